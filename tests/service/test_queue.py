"""Events merge, nobody's events take all of the workers' time, and a missed night is made up for."""

import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import contextmanager
from types import SimpleNamespace

import pytest

from bot.service import precedence, runner
from bot.service.jobs import Job, ScheduledJob
from bot.service.queue import Consumer
from tests.support.process import queue_of, wait_for
from tests.support.samples import NO_TRACE


@pytest.fixture
def queue(database_url):
    with queue_of(database_url) as queue:
        queue.create_tables()
        yield queue


@contextmanager
def consuming(queue, schedule=None, work=lambda: None):
    """Run the queue's jobs, with a minute that outlasts the test. Gives the list of those that have started."""
    started = []
    consumer = Consumer(queue, "only", lambda job, _: (started.append(job), work(), [])[-1])
    consumer.start(4, schedule, minute=3600)
    try:
        yield started
    finally:
        consumer.stop(5)


def edit(number, sender=1, **more):
    return Job(kind="issue", repository_id=1, number=number, sender=sender, **more)


def test_events_for_an_issue_merge_with_a_job_that_is_ready_but_not_with_one_that_waits(queue):
    for key in "ab":
        queue.put(ScheduledJob.gathered(edit(2, delivery=key), 10**10), key)
    for key, job in zip("cdef", (edit(1), edit(1, delivery="d"), edit(1, opened=True), edit(2)), strict=True):
        queue.put(ScheduledJob(job), key)
    counts = {place: count for place, count in queue.depths().items() if count}
    assert counts == {("new", "ready"): 1, ("changes", "ready"): 2, ("changes", "waiting"): 1}


def test_a_crowds_events_for_one_issue_share_a_job(queue, monkeypatch):
    monkeypatch.setattr("bot.service.queue._CROWD_SECONDS", 10**10)
    for job in (*(edit(1, sender) for sender in range(1, 30)), edit(2, 30), edit(1, 31, command=True)):
        queue.put(ScheduledJob(job), "key")
    counts = {place: count for place, count in queue.depths().items() if count}
    assert counts == {("changes", "ready"): 4, ("retries", "waiting"): 1}


@pytest.mark.system
def test_a_repeated_delivery_hides_no_new_one_that_is_stored_with_it(queue):
    with consuming(queue) as started:
        queue.put(ScheduledJob(edit(1)), "old")
        wait_for(lambda: started)
        queue.put_all([(ScheduledJob(edit(1)), key) for key in ("old", "new", "old")])
        wait_for(lambda: len(started) == 2)


@pytest.mark.system
def test_one_account_cannot_take_a_repositorys_turns(queue):
    for job in (*map(edit, range(1, 26)), edit(26, sender=2), edit(1, command=True)):
        queue.put(ScheduledJob(job), "key")
    with consuming(queue) as started:
        wait_for(lambda: len(started) >= 12)
        time.sleep(1)
    assert Counter((job.sender, job.command) for job in started) == {(1, False): 10, (2, False): 1, (1, True): 1}


@pytest.mark.system
def test_an_event_that_arrives_while_its_work_is_running_is_not_lost(queue):
    released = threading.Event()
    with consuming(queue, work=lambda: released.wait(60)) as started:
        queue.put(ScheduledJob(edit(1, delivery="a")), "a")
        wait_for(lambda: started)
        queue.put(ScheduledJob(edit(1, delivery="b")), "b")
        released.set()
        wait_for(lambda: len(started) == 2)


@pytest.mark.system
def test_a_night_on_which_the_service_was_down_is_made_up_for(queue):
    nightly = f"0 {(time.gmtime().tm_hour + 12) % 24} * * *"
    with consuming(queue, nightly):
        yesterday = time.strftime("%Y-%m-%dT%H:%M:%S+00:00", time.gmtime(time.time() - 86_400))
        queue._client._sys_db.update_last_fired_at("nightly", yesterday)
    with consuming(queue, nightly) as started:
        assert [job.kind for job in wait_for(lambda: started, seconds=30)] == ["nightly"]


def test_a_job_does_not_hold_a_worker_while_another_has_its_issue(service, repo):
    issue = repo.open_issue(*NO_TRACE)
    service.receive()
    with service.runtime.database.lock("issue", repo.id, issue.number):
        for _ in range(8):
            service.step()
    assert [(each.job.number, each.job.failures) for each in service.jobs] == [(issue.number, 0)]
    service.settle()
    assert len(issue.replies) == 1


@pytest.mark.parametrize(("head_start", "is_new"), [(60, True), (60, False), (0, True)])
def test_other_jobs_give_way_to_a_new_issue_for_a_while(github, service, repo, monkeypatch, head_start, is_new):
    monkeypatch.setattr(precedence, "_LONGEST_PAUSE", 60)
    monkeypatch.setattr(precedence, "_HEAD_START", head_start)
    with github.quiet():
        old = repo.open_issue(*NO_TRACE)
    repo.open_issue(*NO_TRACE) if is_new else old.comment("Me too.", "bob")
    service.receive()
    paused, [job] = [], [each.job for each in service.jobs]

    def handle(*_):
        precedence.give_way()
        paused.append(not wait([other.submit(precedence.give_way)], 0.5).done)

    with ThreadPoolExecutor(1) as other:
        runner.run(SimpleNamespace(runtime=service.runtime, handle=handle), job)
    assert paused == [is_new and head_start > 0]
