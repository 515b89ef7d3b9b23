"""No issue, reporter or repository takes all of an installation's writes."""

import time
from datetime import timedelta

import pytest
from sqlalchemy import select

from bot.service.jobs import ScheduledJob
from bot.store.issues import DIGEST_TITLE
from bot.store.tables import Write
from tests.support.samples import NO_TRACE, QUESTION, backtrace, crash


@pytest.fixture
def hourly(github, service, monkeypatch):
    """Begin an hour with so many writes, both at GitHub and in the service's settings."""

    def begin(writes):
        with service.runtime.database.write() as session:
            for each in session.scalars(select(Write)):
                each.at -= timedelta(hours=1)
        github.limits.reset()
        github.limits.writes_per_hour = writes
        github.calls.clear()
        monkeypatch.setenv("CRASHBOT_HOURLY_WRITES", str(writes))
        service.restart()
        waiting, service.jobs = service.jobs, []
        for each in waiting:
            service.put(ScheduledJob(each.job))

    return begin


def test_a_busy_crash_leaves_writes_for_another_repository_and_is_caught_up_later(github, service, repo, hourly):
    other = github.create_repo("acme/gadgets")
    copies = [repo.open_issue(*crash(1), author=f"user{nth}") for nth in range(6)]
    service.settle()
    hourly(20)
    for family in (2, 1, 2, 1, 2):
        repo.issues[1].edit(title=crash(family)[0], body=crash(family)[1])
        service.settle()
    assert len(github.writes) <= 7
    new = other.open_issue(*NO_TRACE)
    service.settle()
    assert len(new.replies) == 1
    hourly(500)
    repo.issues[1].edit(title=crash(1)[0], body=crash(1)[1])
    service.settle()
    assert all("**Same crash as** #1" in each.replies[0].body for each in copies)


def test_one_issue_gets_a_few_edits_an_hour_and_then_its_last_one(github, service, opened, hourly, caplog):
    hourly(100)
    issue = opened(*NO_TRACE)
    for body in (crash(1)[1], NO_TRACE[1]) * 3:
        issue.edit(body=body)
        service.settle()
    assert len([call for call in github.writes if call.method == "PATCH"]) == 1
    assert "the issue has had its share of this hour's writes" in caplog.text
    [waiting] = service.jobs
    assert 3000 < waiting.not_before - time.time() < 3601
    hourly(100)
    service.settle()
    assert "needs-backtrace" in issue.labels


def test_one_reporter_cannot_use_up_the_first_comments(opened, hourly):
    hourly(50)
    flood = [opened(*NO_TRACE, author="mallory") for _ in range(4)]
    assert [len(issue.replies) for issue in flood] == [1, 1, 0, 0]
    assert len(opened(*NO_TRACE).replies) == 1


def test_a_repositorys_own_cap_cannot_be_raised_past_its_share(github, service, repo, opened, hourly):
    repo.push({".github/crashbot.yml": "comments: {first_per_hour: 100000}"})
    hourly(8)
    assert sum(len(opened(*NO_TRACE, author=f"user{nth}").replies) for nth in range(5)) == 2
    new = github.create_repo("acme/gadgets").open_issue(*NO_TRACE)
    service.settle()
    assert len(new.replies) == 1


def test_an_issue_over_the_cap_gets_the_crash_label_and_no_other(repo, opened):
    repo.push({".github/crashbot.yml": "comments: {first_per_hour: 1}"})
    opened(*NO_TRACE)
    waiting = opened(*crash(1))
    assert (waiting.replies, waiting.labels) == ([], ["crash"])


def test_a_flood_of_commands_holds_up_no_reply(github, service, opened, hourly):
    hourly(500)
    issue = opened(*QUESTION, author="mallory")
    with github.quiet():
        for nth in range(259):
            issue.comment(f"/crashbot not #{nth + 10}", "mallory")
    issue.comment("/crashbot not #9", "mallory")
    service.settle()
    assert len(github.writes) == 3
    assert len(opened(*NO_TRACE).replies) == 1


def test_reactions_draw_on_their_authors_share_and_on_nobody_elses(github, service, repo, opened, hourly):
    theirs = [opened(*QUESTION) for _ in range(3)]
    hourly(100)

    def reactions(author):
        comments = [issue.comment("/crashbot ignore", author) for issue in theirs]
        service.settle()
        return sum(bool(each.reactions) for each in comments)

    assert [reactions(f"stranger{nth}") for nth in range(4)] == [2, 2, 0, 0]
    assert reactions("maria") == 3
    assert [len(opened(*NO_TRACE).replies) for _ in range(3)] == [1, 1, 1]


def test_edits_that_a_stranger_causes_leave_the_reporters_share_alone(github, service, opened, hourly):
    hourly(100)
    issue = opened(*NO_TRACE)
    for _ in range(4):
        github.advance(2)
        comment = issue.comment(f"Me too:\n```\n{backtrace(2)}\n```", "mallory")
        service.settle()
        github.advance(2)
        comment.edit("Never mind.")
        service.settle()
    assert [call for call in github.writes if call.method == "PATCH"]
    github.advance(2)
    issue.edit(body=crash(1)[1])
    service.settle()
    assert "**Same crash as** #1" in issue.replies[0].body


def test_the_list_of_held_claims_has_an_issues_share(github, service, repo, opened, hourly):
    opened(*crash(1))
    repo.push({".github/crashbot.yml": "say: {floor: 1}\n"})
    service.settle()
    hourly(100)
    held = [opened(*crash(1), author=f"user{nth}") for nth in range(5)]
    [digest] = (each for each in repo.issues.values() if each.title == DIGEST_TITLE)
    assert [f"<!-- post {each.number} " in digest.body for each in held] == [True] * 3 + [False] * 2
    hourly(100)
    service.settle()
    assert all(f"<!-- post {each.number} " in digest.body for each in held)
