"""A repository's own files, from its default branch."""

import time
from datetime import timedelta

from sqlalchemy import update

from bot.service.jobs import ScheduledJob
from bot.store.tables import IssueState, now
from tests.fake_github import Fault
from tests.support.samples import NO_TRACE, crash, functions

FILE = ".github/crashbot.yml"


def signature(family, title):
    return f"title: {title}\ntype: bug\ncause: A null pointer.\nmatch:\n  - innermost: {functions(family)[0]}\n"


def test_a_dry_run_only_logs(github, service, repo, opened, caplog):
    repo.push({FILE: "dry_run: true"})
    opened(*crash(1))
    assert not github.writes
    assert "acme/widgets#2: dry run, would post a comment, add the label crash" in caplog.text


def test_labels_can_be_renamed_and_switched_off(service, repo, opened):
    issue = opened(*crash(1))
    repo.push({FILE: "labels:\n  crash: 'kind: crash/💥'\n  possible_duplicate: null"})
    issue.comment("Any news?")
    service.settle()
    assert issue.labels == ["kind: crash/💥"]


def test_authors_labels_titles_and_bots_are_ignored(github, service, repo, opened):
    repo.push({FILE: "ignore:\n  authors: [Fuzzer]\n  labels: [Tracking]\n  titles: ['^\\[CI\\]']"})
    opened(*NO_TRACE, author="fuzzer")
    opened(*NO_TRACE, author="dependabot[bot]")
    opened("[CI] Segfault", NO_TRACE[1])
    labelled = opened(*NO_TRACE, labels=["tracking"])
    assert not github.writes
    labelled.unlabel("tracking")
    service.settle()
    assert len(labelled.replies) == 1


def test_first_comments_beyond_the_cap_wait_for_their_hour(github, service, repo, opened):
    repo.push({FILE: "comments:\n  first_per_hour: 1"})
    first, second = opened(*NO_TRACE), opened(*NO_TRACE)
    assert (len(first.replies), len(second.replies)) == (1, 0)
    [waiting] = service.jobs
    assert waiting.job.number == second.number
    assert 3000 < waiting.not_before - time.time() < 3601
    github.calls.clear()
    service.put(ScheduledJob(service.jobs.pop().job))
    service.settle()
    assert not github.calls
    asked = opened(*NO_TRACE)
    asked.comment("/crashbot retriage", author="maria")
    service.settle()
    assert len(asked.replies) == 1
    with service.runtime.database.write() as session:
        session.execute(update(IssueState).values(posting_at=now() - timedelta(minutes=61)))
    service.put(ScheduledJob(waiting.job))
    service.settle()
    assert len(second.replies) == 1


def test_a_broken_file_is_logged_with_its_line_and_the_last_good_one_stays(service, repo, opened, caplog):
    repo.push({FILE: "labels:\n  crash: boom"})
    service.settle()
    repo.push({FILE: "labels:\n  crash: bang\n  duplicat: x"})
    service.settle()
    assert ".github/crashbot.yml:3: labels.duplicat: unknown key; the last good version stays in force" in caplog.text
    service.restart()
    assert opened(*crash(2)).labels == ["boom"]
    repo.push({FILE: None})
    assert opened(*crash(3)).labels == ["crash"]


def test_a_broken_first_file_that_asks_for_a_dry_run_gets_one(github, repo, opened):
    repo.push({FILE: "dry_run: true\nlabel: {}"})
    opened(*crash(1))
    assert not github.writes


def test_other_branches_and_other_files_cost_nothing(github, service, repo):
    repo.push({FILE: "dry_run: true"}, branch="feature")
    repo.push({"README.md": "Hello"})
    service.settle()
    assert not github.calls


def test_one_broken_signature_leaves_the_others_in_force(service, repo, opened, caplog):
    folder = ".github/crashbot/signatures"
    repo.push({f"{folder}/a.yml": signature(2, "The first bug")})
    service.settle()
    repo.push(
        {
            f"{folder}/a.yml": "title: [",
            f"{folder}/b.yml": signature(3, "The second bug"),
            f"{folder}/c.yml": bytes(range(256)),
        }
    )
    assert "The first bug" in opened(*crash(2)).replies[0].body
    assert "The second bug" in opened(*crash(3)).replies[0].body
    assert f"{folder}/a.yml:" in caplog.text
    assert f"{folder}/c.yml: too large, or not text" in caplog.text


def test_a_template_is_used_and_a_broken_one_is_not(repo, opened, caplog):
    folder = ".github/crashbot/templates"
    repo.push({f"{folder}/comment.md": "Hello!\n\n{{ sections.duplicates }}", f"{folder}/duplicates.md": "{% if %}"})
    assert "Hello!\n\n**Same crash as** #1" in opened(*crash(1)).replies[0].body
    assert f"{folder}/duplicates.md:1" in caplog.text


def test_files_that_cannot_be_read_leave_the_last_good_ones(github, service, repo, opened, caplog):
    repo.push({FILE: "labels:\n  crash: boom"})
    service.settle()
    github.faults.append(Fault(403, path="graphql", times=None, message="Resource not accessible by integration"))
    repo.push({FILE: "labels:\n  crash: bang"})
    assert opened(*crash(2)).labels == ["boom"]
    assert "cannot be read" in caplog.text


def test_a_repositorys_own_request_for_a_backtrace_earns_the_label(repo, opened):
    own = "requests:\n  - {id: our-trace, summary: Trace it, when: native-fault, backtrace: true, recipes: [text: Run it.]}"
    repo.push({FILE: "signatures: {disable: [native-backtrace]}", ".github/crashbot/signatures/requests/own.yml": own})
    issue = opened(*NO_TRACE)
    assert "Run it." in issue.replies[0].body
    assert "gdb" not in issue.replies[0].body
    assert issue.labels == ["crash", "needs-backtrace"]
