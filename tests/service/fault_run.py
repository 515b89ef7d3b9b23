"""Deliveries in disorder, a failing GitHub, and a service and a database that go away. Then every report is checked.

On SQLite one process is killed and started again. On PostgreSQL there are two, and each that is killed comes back
under a new name, so its jobs must be taken over. `benchmarks/faults.py` runs this at full size.
"""

import sqlite3
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import ExitStack, closing
from dataclasses import dataclass
from datetime import UTC, datetime
from difflib import ndiff
from functools import partial
from random import Random

from bot.fixes.records import Archive
from bot.match.embedding import load_embedder
from bot.match.index import Index
from bot.profile import build_profile
from bot.report import Comment, Report
from bot.settings import Settings
from bot.store import entries
from bot.store.database import Database
from bot.text.markers import without_marker
from bot.tracker.reply.labels import wanted
from bot.triage import Sources, Triager
from tests.fake_github import FakeGitHub, Fault
from tests.service.storm import Hostile, Storm, Strangers, by_people, installed
from tests.store.databases import postgres
from tests.support.process import SCALED_DOWN, Service, wait_for
from tests.support.samples import NO_TRACE, QUESTION, backtrace, crash

_FAMILIES = 8
_IN_FLIGHT = 24
_BACKLOG = 25
"""Deliveries are drawn at random from a backlog of about this many."""


@dataclass
class Result:
    deliveries: int
    repeats: int
    unanswered: int
    """Deliveries that met a dead process or database. The service has to ask for them again."""
    kills: int
    restarts: int
    faults: Counter
    accepted_despite_error: int
    healed: int
    """Second comments that were posted, and deleted again."""
    reports: int
    commands: int
    swaps: int
    """Edits that gave an issue with a fix another crash."""
    seconds: float
    problems: list


def fault_run(database_url, folder, deliveries, kills, restarts, seed=0):
    began, random = time.monotonic(), Random(seed)
    with FakeGitHub(check=False, seed=seed) as github, ExitStack() as stack:
        repo, hostile = installed(github, "acme/widgets", _FAMILIES), Hostile(github)
        storm = Storm(github, copies=min(130, deliveries // 12))
        strangers = Strangers(github)
        # The longer the run, the more of it is the storm: of 10,000 deliveries, over nine in ten.
        actors = {partial(_act, repo): 500, hostile.act: 80, storm.act: deliveries + 300}
        actors[strangers.act] = 450 + deliveries // 10
        _break(github)
        settings = github.app_env(folder) | SCALED_DOWN
        settings |= {"CRASHBOT_DATABASE_URL": database_url, "CRASHBOT_REDELIVERY_SECONDS": "2"}
        settings |= {"CRASHBOT_HEARTBEAT_SECONDS": "1.5"}
        services = [stack.enter_context(Service(settings, folder)) for _ in range(1 + database_url.startswith("post"))]
        for service in services:
            github.webhook_url = service.ready().webhook_url
        # Without a last good version of its settings, the bot would rightly write nothing there.
        wait_for(lambda: any("evil/hostile: in sync" in each.log_file.read_text() for each in services), seconds=300)
        kill_at = {deliveries * (nth + 1) // (kills + 1) for nth in range(kills)}
        restart_at = {deliveries * (2 * nth + 1) // (2 * restarts) for nth in range(restarts)}
        backlog, sent, answers, victim = [], [], [], None
        senders, outages = (stack.enter_context(ThreadPoolExecutor(size)) for size in (_IN_FLIGHT, 1))
        restarted = []
        for count in range(deliveries):
            while len(backlog) < min(_BACKLOG, deliveries - count):
                random.choices(list(actors), list(actors.values()))[0](random)
                backlog += by_people(github.take_webhooks())
            hook = (
                random.choice(sent) if sent and random.random() < 0.2 else backlog.pop(random.randrange(len(backlog)))
            )
            sent.append(hook)
            answers.append(senders.submit(github.deliver, hook, random.choice(services).webhook_url))
            wait(answers[-_IN_FLIGHT : 1 - _IN_FLIGHT])
            if count in restart_at:
                restarted.append(outages.submit(_at_work, github, partial(_restart_database, database_url)))
            if count in kill_at:
                victim = random.choice(services)
                _at_work(github, victim.kill)
            elif victim and count - 3 in kill_at:
                victim.start()
                victim.ready()
            time.sleep(0.02 if deliveries < 1000 else 0.01)
        for each in restarted:
            each.result()
        # What is left of the backlog has happened at GitHub, and a comment cannot be current without it.
        statuses = [each.result() for each in answers] + [github.deliver(hook) for hook in backlog]
        sent += backlog
        wait_for(lambda: _all_acknowledged(github), "the failed deliveries to be sent again", 1200, every=0.5)
        services[0].idle(1800)
        checked = [_check(each) for each in (repo, storm.repo, hostile.repo)]
        problems = [problem for found, _ in checked for problem in found]
        problems += strangers.problems()
        problems += _outdated_in_index(database_url, (repo, storm.repo, hostile.repo))
        problems += [
            line["message"]
            for service in services
            for line in service.log()
            if line["level"] == "error" and line["logger"].startswith("bot")
        ]
        answered = [call for call in list(github.calls) if call.status is not None]
        failed = [call for call in answered if call.status in (0, 403, 429) or call.status >= 500]
        return Result(
            deliveries=len(sent),
            repeats=len(sent) - len({hook.guid for hook in sent}),
            unanswered=len(statuses) - statuses.count(200) - statuses.count(202),
            kills=len(kill_at),
            restarts=len(restart_at),
            faults=Counter(call.status for call in failed),
            accepted_despite_error=sum(call.is_write and call.took_effect for call in failed),
            healed=sum(call.method == "DELETE" and "/comments/" in call.path for call in github.writes),
            reports=sum(count for _, count in checked) + len(strangers.reports),
            commands=len(strangers.flooded.comments),
            swaps=sum(len(issue.revisions[1:]) for issue in strangers.taught),
            seconds=time.monotonic() - began,
            problems=problems,
        )


def _break(github):
    """An hour lasts 6 s here, and a token 5 s."""
    github.limits.window, github.limits.quota, github.token_seconds = 6, 300, 5
    github.faults += [
        Fault(502, method="POST", path="/comments$", after=True),
        *(Fault(status, path="/(comments|labels)", after=True, chance=0.05, times=None) for status in (502, 504, 0)),
        *(Fault(status, chance=0.02, times=None, when=_may_fail) for status in (500, 503)),
        *(Fault(status, chance=0.004, times=None, when=_may_fail) for status in (403, 429)),
    ]


def _may_fail(call):
    """At these rates of failure, nobody could read a log of thousands of deliveries to its end."""
    return not (call.path.endswith("/deliveries") and "cursor" in call.query)


def _act(repo, random):
    """Somebody does something. Every crash report has something to be told, whatever is done to it later."""
    reports = [issue for issue in repo.issues.values() if issue.number > _FAMILIES and issue.title != QUESTION[0]]
    issue, roll, family = random.choice(reports or [None]), random.random(), random.randrange(_FAMILIES)
    author = f"user{random.randrange(200)}"
    if issue is None or roll < 0.3:
        repo.open_issue(*crash(family), author=author)
    elif roll < 0.5:
        repo.open_issue(*NO_TRACE, author=author)
    elif roll < 0.55:
        repo.open_issue(*QUESTION, author=author)
    elif roll < 0.7 and "SIGSEGV" not in issue.body + "".join(
        each.body for each in issue.comments if each.author == issue.author
    ):
        issue.comment(f"Here is the backtrace:\n```\n{backtrace(family)}\n```", author=issue.author)
    elif roll < 0.8:
        issue.edit(title=crash(family)[0], body=crash(family)[1])
    elif roll < 0.97:
        issue.comment("I see this too.", author=f"by{author}")
    elif (original := repo.issues[1 + family]).state == "open":
        original.close()
    else:
        original.reopen()


def _at_work(github, harm):
    """Do harm at the worst moment if one comes soon: when GitHub has taken a write, and has not said so yet."""
    struck = threading.Event()
    fault = Fault(method="POST", path="/(comments|labels)$", after=True, run=lambda: (harm(), struck.set()))
    github.faults.insert(0, fault)
    struck.wait(3)
    with github.mutex:
        missed, fault.times = fault.times, 0
    harm() if missed else struck.wait(90)


def _restart_database(url):
    """SQLite has no server to restart, so another program keeps its files locked instead."""
    if url.startswith("post"):
        postgres().stop()
        time.sleep(1)
        postgres().start()
        return
    with ExitStack() as stack:
        for suffix in ("", "-jobs"):
            file = url.removeprefix("sqlite:///") + suffix
            stack.enter_context(closing(sqlite3.connect(file, timeout=60))).execute("BEGIN EXCLUSIVE")
        time.sleep(6)


def _all_acknowledged(github):
    attempts = [attempt for attempt, _ in list(github.deliveries)]
    return {each["guid"] for each in attempts} == {each["guid"] for each in attempts if each["status"] == "OK"}


def _check(repo):
    """Against verdicts on the repository's final state, which use neither the store nor the service."""
    settings = Settings().for_project(repo.full_name.partition("/")[2])
    history = [_report(issue) for _, issue in sorted(repo.issues.items())]
    problems, reports = [], 0
    triager, index = Triager(build_profile(project=settings.project.name), load_embedder()), Index()
    lookup = Archive(history, [settings.project.name]).lookup()
    for analysis in triager.analyse_all(history):
        report, verdict = analysis.report, triager.judge(analysis, Sources(index, lookup))
        index.add(analysis.fingerprint)
        issue = repo.issues[report.number]
        name, is_new = f"{repo.full_name}#{issue.number}", issue.author != "olga"
        text = verdict.reply if is_new else None
        reports += is_new and verdict.is_crash
        found = [without_marker(reply.body) for reply in issue.replies]
        if is_new and verdict.is_crash and not text:
            problems.append(f"{name} was meant to deserve a comment")
        if found != ([text] if text else []):
            problems.append(f"{name} has {len(found)} comments: {_difference(found, text)}")
        if sorted(issue.labels) != sorted(wanted(verdict, settings.labels, ()) if is_new else []):
            problems.append(f"{name} has the labels {issue.labels}")
    return problems, reports


def _difference(found, text):
    lines = ndiff("\n".join(found).splitlines(), (text or "").splitlines())
    return [line for line in lines if line[0] in "+-"]


def _outdated_in_index(database_url, repos):
    """Few comments depend on the state of the issue that they name, so a lost change of that is looked for here."""
    with closing(Database(database_url)) as database, database.read() as session:
        return [
            f"{repo.full_name}#{number} is not indexed as it stands"
            for repo in repos
            for stored in [entries.stored_fingerprints(session, repo.id, repo.issues)]
            for number, issue in repo.issues.items()
            if number not in stored or (stored[number].state, stored[number].title) != (issue.state, issue.title)
        ]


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
        issue.closed_at and datetime.fromtimestamp(issue.closed_at, UTC),
        closed_by=next((by for event, by, *_ in reversed(issue.timeline) if event == "closed"), None),
    )
