"""Events merge, and nobody's events take all of the workers' time."""

import pytest

from bot.service.jobs import Job, ScheduledJob
from tests.support.process import queue_of
from tests.support.samples import NO_TRACE, QUESTION, crash


@pytest.fixture
def slow(service, repo, monkeypatch):
    """A service whose period of pacing outlasts the test."""
    monkeypatch.setattr("bot.service.pace._PERIOD", 10**11)
    service.restart()
    return service


def fetches(github, issue):
    return len([call for call in github.calls if call.path.endswith(f"/issues/{issue.number}")])


def test_events_for_an_issue_merge_with_a_job_that_is_ready_but_not_with_one_that_waits(service, settings):
    def edit(number, **more):
        return Job(kind="issue", repository_id=1, number=number, **more)

    with queue_of(settings["CRASHBOT_DATABASE_URL"]) as queue:
        queue.create_tables()
        queue.put(ScheduledJob.gathered(edit(2), 10**10), "a")
        queue.put(ScheduledJob.gathered(edit(2, delivery="b"), 10**10), "b")
        queue.put_all({name: edit(1, delivery=name) for name in "cde"})
        queue.put_all({"f": edit(1, delivery="f"), "g": edit(1, opened=True), "h": edit(2)})
        assert (queue.depths()["live", "ready"], queue.depths()["live", "waiting"]) == (3, 1)


def test_a_storm_on_one_issue_costs_a_few_fetches_and_one_waiting_job(github, slow, repo, opened):
    issue = opened(*NO_TRACE)
    for nth in range(12):
        issue.comment("Me too", author=f"user{nth}")
        slow.settle()
    assert fetches(github, issue) == 1 + 5
    assert [each.job.number for each in slow.jobs] == [issue.number]
    issue.comment("/crashbot not #1")
    slow.settle()
    assert fetches(github, issue) == 1 + 5 + 1


def test_one_account_cannot_take_a_repositorys_turns(github, slow, repo, opened):
    with github.quiet():
        many = [repo.open_issue(*QUESTION, author="mallory") for _ in range(25)]
    issue = opened(*NO_TRACE)
    for each in many:
        each.edit(body="Well?")
    issue.edit(body=crash(1)[1])
    slow.settle()
    assert sum(fetches(github, each) for each in many) == 10
    assert "Same crash as" in issue.replies[0].body


def test_a_job_does_not_hold_a_worker_while_another_has_its_issue_and_loses_no_turn(slow, repo):
    issue = repo.open_issue(*NO_TRACE)
    slow.receive()
    with slow.runtime.database.lock("issue", repo.id, issue.number):
        for _ in range(8):
            slow.step()
    assert [(each.job.number, each.job.failures) for each in slow.jobs] == [(issue.number, 0)]
    slow.settle()
    assert len(issue.replies) == 1
