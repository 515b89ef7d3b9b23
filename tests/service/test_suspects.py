"""A job that kills the process."""

import pytest

from bot.service import runner
from bot.service.jobs import Job
from tests.fake_github import Fault
from tests.support.process import SCALED_DOWN, Service, wait_for
from tests.support.samples import NO_TRACE

pytestmark = pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)


def test_it_is_set_aside_and_named_and_the_job_beside_it_is_not(github, settings, tmp_path):
    repo = github.create_repo()
    with Service(settings | SCALED_DOWN | {"CRASHBOT_MODEL": "none"}, tmp_path) as service:
        github.deliver_all(service.ready().webhook_url)
        service.idle()
        deadly, beside = repo.open_issue(*NO_TRACE), repo.open_issue(*NO_TRACE)
        github.faults.append(Fault(502, path=f"/issues/{deadly.number}$", times=None, delay=0.5, run=service.kill))
        github.faults.append(Fault(path=f"/issues/{beside.number}$", times=None, delay=1))
        github.deliver_all(service.webhook_url)
        deaths = 0

        def is_set_aside():
            nonlocal deaths
            if service.process.poll() is not None:
                deaths += 1
                assert deaths <= 4
                service.start()
            return "set aside the issue job of acme/widgets#1" in service.log_file.read_text()

        wait_for(is_set_aside, seconds=180)
        wait_for(lambda: beside.replies)
        deadly.comment("Hello?")
        github.deliver_all(service.webhook_url)
        wait_for(lambda: "not run: this work killed the process" in service.log_file.read_text())
        assert service.process.poll() is None


def test_three_set_the_repository_aside_until_its_settings_change(github, service, repo, opened):
    for kind in ("sync", "recheck", "retriage"):
        assert runner.run(service.handlers, Job(kind=kind, repository_id=repo.id, suspect=True), 2) == []
    service.restart()
    issue = opened(*NO_TRACE)
    assert not github.calls
    repo.push({".github/crashbot.yml": "ignore: {titles: []}"})
    issue.comment("Hello?")
    service.settle()
    assert len(issue.replies) == 1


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
