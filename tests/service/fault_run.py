"""Deliveries in disorder, a failing GitHub and a service that gets killed. Then every report is checked.

On SQLite one process is killed and started again. On PostgreSQL there are two, and each that is killed comes back
under a new name, so its jobs must be taken over. `benchmarks/faults.py` runs this at full size.
"""

import time
from collections import Counter
from contextlib import ExitStack
from dataclasses import dataclass
from datetime import UTC, datetime
from random import Random

from bot.history.replay import replay
from bot.match.embedding import load_embedder
from bot.profile import build_profile
from bot.render.comment import render_comment
from bot.report import Comment, Report
from bot.settings import Settings
from bot.text.markers import without_marker
from bot.tracker.reply.labels import wanted
from bot.triage import Triager
from tests.fake_github import FakeGitHub, Fault
from tests.support.process import SCALED_DOWN, Service, wait_for
from tests.support.samples import NO_TRACE, QUESTION, backtrace, crash

_FAMILIES = 8
_BACKLOG = 25
"""Deliveries are drawn at random from a backlog of about this many."""


@dataclass
class Result:
    deliveries: int
    repeats: int
    unanswered: int
    """Deliveries that met a dead process. The service has to ask for them again."""
    kills: int
    faults: Counter
    accepted_despite_error: int
    reports: int
    seconds: float
    problems: list


def fault_run(database_url, folder, deliveries, kills, seed=0):
    began, random = time.monotonic(), Random(seed)
    with FakeGitHub(check=False, seed=seed) as github, ExitStack() as stack:
        repo = _repository(github)
        _break(github)
        settings = github.app_env(folder) | SCALED_DOWN
        settings |= {"CRASHBOT_DATABASE_URL": database_url, "CRASHBOT_REDELIVERY_SECONDS": "2"}
        services = [stack.enter_context(Service(settings, folder)) for _ in range(1 + database_url.startswith("post"))]
        for service in services:
            github.webhook_url = service.ready().webhook_url
        kill_at = {deliveries * (nth + 1) // (kills + 1) for nth in range(kills)}
        backlog, sent, statuses, victim = [], [], [], None
        for count in range(deliveries):
            while len(backlog) < min(_BACKLOG, deliveries - count):
                _act(repo, random)
                backlog += _by_people(github.take_webhooks())
            hook = (
                random.choice(sent) if sent and random.random() < 0.2 else backlog.pop(random.randrange(len(backlog)))
            )
            sent.append(hook)
            statuses.append(github.deliver(hook, random.choice(services).webhook_url))
            if count in kill_at:
                victim = _kill_at_work(github, random.choice(services))
            elif victim and count - 3 in kill_at:
                victim.start()
                victim.ready()
            time.sleep(0.02)
        # What is left of the backlog has happened at GitHub, and a comment cannot be current without it.
        statuses += [github.deliver(hook) for hook in backlog]
        sent += backlog
        wait_for(lambda: _all_acknowledged(github), "the failed deliveries to be sent again", 600)
        services[0].idle(1800)
        problems, reports = _check(repo)
        problems += [line["message"] for service in services for line in service.log() if line["level"] == "error"]
        failed = [call for call in github.calls if call.status in (0, 403, 429) or call.status >= 500]
        return Result(
            deliveries=len(sent),
            repeats=len(sent) - len({hook.guid for hook in sent}),
            unanswered=statuses.count(0),
            kills=len(kill_at),
            faults=Counter(call.status for call in failed),
            accepted_despite_error=sum(call.is_write and call.took_effect for call in failed),
            reports=reports,
            seconds=time.monotonic() - began,
            problems=problems,
        )


def _repository(github):
    repo = github.create_repo(installed=False)
    with github.quiet():
        repo.push({".github/crashbot.yml": "comments:\n  first_per_hour: 10000"})
        for family in range(_FAMILIES):
            repo.open_issue(*crash(family), author="olga", at=github.now() - 86_400 + family)
    github.install(repo)
    return repo


def _break(github):
    """An hour lasts 6 s here, and a token 5 s."""
    github.limits.window, github.limits.quota, github.token_seconds = 6, 300, 5
    github.faults += [
        Fault(502, method="POST", path="/comments$", after=True),
        *(Fault(status, path="/(comments|labels)", after=True, chance=0.05, times=None) for status in (502, 504, 0)),
        *(Fault(status, chance=0.02, times=None) for status in (500, 503)),
        *(Fault(status, chance=0.004, times=None) for status in (403, 429)),
    ]


def _act(repo, random):
    """Somebody does something. Every crash report has something to be told, whatever is done to it later."""
    reports = [issue for issue in repo.issues.values() if issue.number > _FAMILIES and issue.title != QUESTION[0]]
    issue, roll, family = random.choice(reports or [None]), random.random(), random.randrange(_FAMILIES)
    if issue is None or roll < 0.3:
        repo.open_issue(*crash(family))
    elif roll < 0.5:
        repo.open_issue(*NO_TRACE)
    elif roll < 0.55:
        repo.open_issue(*QUESTION)
    elif roll < 0.7 and "SIGSEGV" not in issue.body + "".join(
        each.body for each in issue.comments if each.author == "alice"
    ):
        issue.comment(f"Here is the backtrace:\n```\n{backtrace(family)}\n```")
    elif roll < 0.8:
        issue.edit(title=crash(family)[0], body=crash(family)[1])
    elif roll < 0.97:
        issue.comment("I see this too.", author="bob")
    elif (original := repo.issues[1 + family]).state == "open":
        original.close()
    else:
        original.reopen()


def _by_people(hooks):
    return [hook for hook in hooks if hook.payload["sender"]["type"] != "Bot"]


def _kill_at_work(github, service):
    """At the worst moment if one comes soon: when GitHub has taken a write, and has not said so yet."""
    fault = Fault(method="POST", path="/(comments|labels)$", after=True, run=service.kill)
    github.faults.insert(0, fault)
    deadline = time.monotonic() + 3
    while fault.times and time.monotonic() < deadline:
        time.sleep(0.02)
    with github.mutex:
        fault.times = 0
    service.kill()
    return service


def _all_acknowledged(github):
    attempts = [attempt for attempt, _ in list(github.deliveries)]
    return {each["guid"] for each in attempts} == {each["guid"] for each in attempts if each["status"] == "OK"}


def _check(repo):
    """Against a replay of the repository's final state, which uses neither the store nor the workflows."""
    settings = Settings().for_project("widgets")
    history = [_report(issue) for _, issue in sorted(repo.issues.items())]
    problems, reports = [], 0
    for report, verdict in replay(history, Triager(build_profile(project=settings.project.name), load_embedder())):
        issue, is_new = repo.issues[report.number], report.number > _FAMILIES
        text = render_comment(verdict) if is_new else None
        reports += is_new and verdict.is_crash
        found = [without_marker(reply.body) for reply in issue.replies]
        if is_new and verdict.is_crash and not text:
            problems.append(f"#{issue.number} was meant to deserve a comment")
        if found != ([text] if text else []):
            problems.append(f"#{issue.number} has {found!r}, not {text!r}")
        if sorted(issue.labels) != sorted(wanted(verdict, settings.labels) if is_new else []):
            problems.append(f"#{issue.number} has the labels {issue.labels}")
    return problems, reports


def _report(issue):
    return Report(
        issue.title,
        issue.body,
        issue.number,
        datetime.fromtimestamp(issue.created_at, UTC),
        issue.author,
        tuple(Comment(each.body, each.author) for each in issue.comments if each not in issue.replies),
        issue.state,
        issue.state_reason,
    )
