"""A job that kills the process."""

from datetime import timedelta

import pytest

from bot.service import runner
from bot.service.jobs import Job, ScheduledJob
from tests.fake_github import Fault
from tests.support.process import SCALED_DOWN, Service, queue_of, wait_for
from tests.support.samples import NO_TRACE

pytestmark = pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)


def test_it_is_set_aside_and_named_and_the_job_beside_it_is_not(github, settings, tmp_path, monkeypatch):
    repo = github.create_repo()
    with Service(settings | SCALED_DOWN | {"CRASHBOT_MODEL": "none"}, tmp_path) as service:
        github.deliver_all(service.ready().webhook_url)
        service.idle()
        deadly, beside = repo.open_issue(*NO_TRACE), repo.open_issue(*NO_TRACE)
        github.faults.append(Fault(502, path=f"/issues/{deadly.number}$", times=None, delay=0.5, run=service.kill))
        github.faults.append(Fault(path=f"/issues/{beside.number}$", times=None, delay=1))
        hooks = github.take_webhooks()
        for hook in hooks:
            github.deliver(hook, service.webhook_url)
        deaths = 0

        def is_set_aside():
            nonlocal deaths
            if service.process.poll() is not None:
                deaths += 1
                assert deaths <= 5
                service.start()
            with queue_of(settings["CRASHBOT_DATABASE_URL"]) as queue:
                return queue.depths()["suspects", "set_aside"]

        wait_for(is_set_aside, seconds=180)
        wait_for(lambda: beside.replies)
        [error] = [line for line in service.log() if line["level"] == "error" and line["logger"].startswith("bot")]
        assert (error["repository"], error["issue"]) == ("acme/widgets", deadly.number)
    job = Job(kind="issue", repository_id=repo.id, installation_id=repo.installation.id, full_name=repo.full_name)
    job = job.model_copy(update={"number": 1, "opened": True, "sender": hooks[0].payload["sender"]["id"]})
    monkeypatch.setattr("bot.service.queue._KEEP_FINISHED", timedelta(0))
    with queue_of(settings["CRASHBOT_DATABASE_URL"]) as queue:
        queue.put(ScheduledJob(job), "within the day")
        assert queue.depths()["new", "ready"] == 0
        queue.prune()
        queue.put(ScheduledJob(job), "after it")
        assert queue.depths()["new", "ready"] == 1


@pytest.mark.parametrize("kind", ["sync", "retriage"])
def test_a_long_job_that_was_cut_off_soon_hands_its_work_to_a_fresh_one(github, service, repo, kind):
    repo.fill(0, pull_requests=250)
    github.faults.append(Fault(path="/issues$", times=None, delay=0.02))
    for issue in list(repo.issues.values()):
        issue.touch(github.now() + issue.number * 3)
    job = Job(kind=kind, repository_id=repo.id)
    [following] = runner.run(service.handlers, job.model_copy(update={"suspect": True}), 1)
    assert Job.model_validate_json(following.job.model_dump_json()) == job
    assert kind not in [each.job.kind for each in runner.run(service.handlers, job)]
