"""Installations, renames, transfers and deletions."""

import time

import pytest

from tests.fake_github import Fault
from tests.support.samples import NO_TRACE, crash, functions


def test_an_issue_can_be_the_first_that_is_heard_of_a_repository(github, service):
    with github.quiet():
        repo = github.create_repo()
        repo.open_issue(*crash(1), at=github.now() - 86_400)
    issue = repo.open_issue(*crash(1))
    service.receive()
    service.step()
    assert "**Same crash as** #1" in issue.replies[0].body
    assert {order.job.kind for order in service.jobs} == {"sync", "questions"}


def test_a_reply_during_the_backfill_is_completed_after_it(github, service):
    github.contract = None
    repo = github.create_repo(installed=False)
    with github.quiet():
        repo.open_issue(*crash(1), at=github.now() - 20 * 365 * 86_400)
    repo.fill(issues=1, pull_requests=120)
    github.install(repo)
    issue = repo.open_issue(*crash(1))
    service.receive()
    service.step()
    service.step()
    assert (issue.replies, issue.labels) == ([], ["crash"])
    service.settle()
    assert "**Same crash as** #1" in issue.replies[0].body


def test_a_repository_that_joins_later_has_its_own_date(github, service):
    with github.quiet():
        github.install(github.create_repo("acme/first", installed=False), at=github.now() - 1000)
        repo = github.create_repo("acme/second", installed=False)
        old = repo.open_issue(*NO_TRACE, at=github.now() - 500)
    github.install(repo)
    old.comment("Any news?")
    service.settle()
    assert not github.writes


def test_one_repositorys_issues_never_show_in_anothers(github, service, repo):
    other = github.create_repo("acme/gadgets")
    other.open_issue(*crash(5))
    issue = other.open_issue(*crash(1))
    service.settle()
    assert (issue.replies, issue.labels) == ([], ["crash"])


def test_a_transferred_issue_takes_no_matches_along(github, service, repo, opened):
    other = github.create_repo("acme/gadgets")
    moved = opened(crash(1)[0], f"Trudy's words.\n{crash(1)[1]}").transfer(other)
    service.settle()
    [reply] = moved.replies
    assert "Same crash as" not in reply.body
    assert service.stored().count("Trudy") == 1


@pytest.mark.parametrize("announced", [True, False])
def test_a_renamed_repository_is_told_from_the_one_that_took_its_name(github, service, repo, announced):
    repo.rename("acme/gadgets")
    usurper = github.create_repo("acme/widgets")
    with github.quiet():
        strangers = [usurper.open_issue(*crash(7)) for _ in range(2)]
    if not announced:
        github.take_webhooks()
    issue = repo.open_issue(*crash(1))
    service.settle()
    assert "**Same crash as** #1" in issue.replies[0].body
    assert not any(each.comments or each.labels for each in strangers)


def test_a_deleted_issue_is_erased(github, service, opened):
    url = github.attach("private.log", b"the attachment's secret")
    issue = opened("The title's secret", f"The body's secret\n{crash(2)[1]}\n{url}")
    issue.comment("The comment's secret")
    service.settle()
    assert service.stored().count("'s secret") >= 4
    issue.delete()
    service.settle()
    assert "'s secret" not in service.stored()
    assert functions(2)[0] not in service.stored()
    assert opened(*crash(2)).replies == []


@pytest.mark.parametrize("how", ["uninstall", "remove", "delete"])
def test_a_lost_repository_is_erased_and_a_late_event_does_not_bring_it_back(github, service, repo, how):
    repo.open_issue(*crash(1))
    late = github.take_webhooks()
    {
        "uninstall": lambda: github.uninstall(repo.installation),
        "remove": lambda: github.remove(repo),
        "delete": repo.delete,
    }[how]()
    service.settle()
    service.settle(late)
    assert str(repo.id) not in service.stored()
    assert not service.jobs
    assert not github.writes


def test_an_unannounced_removal_is_found_by_the_next_job(github, service, repo):
    repo.open_issue(*crash(1))
    with github.quiet():
        github.uninstall(repo.installation)
    service.settle()
    assert service.stored() == ""


def test_an_api_that_answers_404_to_everything_erases_nothing(github, service, repo):
    before = service.stored()
    github.faults.append(Fault(404, times=None))
    repo.issues[1].comment("Any news?")
    service.settle()
    assert functions(1)[0] in before
    assert functions(1)[0] in service.stored()


def test_a_suspended_installation_keeps_its_data(github, service, repo):
    issue = repo.open_issue(*crash(1))
    github.suspend(repo.installation)
    service.settle()
    assert not service.jobs
    assert not issue.replies
    github.suspend(repo.installation, False)
    service.settle()
    service.run("nightly")
    assert "**Same crash as** #1" in issue.replies[0].body


@pytest.mark.parametrize("early", [True, False])
@pytest.mark.parametrize("what", ["lock", "archive", "delete", "transfer", "switch off"])
def test_an_issue_out_of_reach_ends_the_job_cleanly(github, service, repo, caplog, what, early):
    with github.quiet():
        other = github.create_repo("acme/gadgets")
    issue = repo.open_issue(*crash(1))
    hooks = github.take_webhooks()
    happen = {
        "lock": issue.lock,
        "archive": repo.archive,
        "delete": issue.delete,
        "transfer": lambda: issue.transfer(other),
        "switch off": lambda: setattr(repo, "has_issues", False),
    }[what]
    if early:
        happen()
    else:
        github.faults.append(Fault(method="POST", path="/comments$", run=happen))
    service.settle(hooks)
    assert not github.writes
    assert not service.jobs
    assert "giving up" not in caplog.text


def test_an_issue_that_github_does_not_show_yet_is_asked_for_again(github, opened):
    github.faults.append(Fault(404, method="GET", path="/issues/2$"))
    assert len(opened(*crash(1)).replies) == 1


@pytest.mark.parametrize("status", [403, 429])
def test_a_rate_limit_delays_a_job_and_holds_through_a_restart(github, service, repo, status):
    github.faults.append(Fault(status, retry_after=600))
    repo.open_issue(*crash(1))
    service.settle()
    service.restart()
    repo.open_issue(*crash(1))
    service.settle()
    assert len(github.calls) == 1
    assert [(order.job.number, order.job.failures) for order in service.jobs] == [(2, 0), (3, 0)]
    assert all(order.not_before > time.time() + 500 for order in service.jobs)


def test_an_expired_token_is_replaced(github, opened):
    github.revoke_tokens()
    assert len(opened(*crash(1)).replies) == 1


def test_a_request_that_github_keeps_refusing_is_given_up(github, service, opened, caplog):
    github.faults.append(Fault(422, method="POST", path="/comments$", times=None, message="Validation Failed"))
    opened(*crash(1))
    assert not service.jobs
    assert "giving up after 5 tries" in caplog.text


def test_pull_requests_and_our_own_comments_are_no_events(github, service, repo):
    repo.open_issue(*crash(1), pull_request=True).comment("/crashbot retriage", author="maria")
    repo.issues[1].comment("Hello", author="crashbot[bot]")
    service.receive()
    assert not service.jobs


def test_many_missed_issues_are_left_to_a_sync_which_completes_the_reply(github, service, repo):
    github.contract = None
    with github.quiet():
        original = repo.open_issue(*crash(2), at=github.now() - 500)
        for _ in range(310):
            repo.open_issue("A change", "", pull_request=True, at=github.now() - 400)
    github.faults.append(Fault(502, path="/labels$"))
    issue = repo.open_issue(*crash(2))
    service.settle()
    assert f"**Same crash as** #{original.number}" in issue.replies[0].body


def test_a_repository_without_issues_is_no_failure(github, service, caplog):
    github.create_repo().has_issues = False
    service.settle()
    service.run("nightly")
    assert [record.getMessage() for record in caplog.records if record.levelname != "INFO"] == []
