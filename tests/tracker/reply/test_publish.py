"""One comment, even when the issue's lock does not hold."""

from contextlib import nullcontext

import pytest

from bot.tracker.profile import load_profile
from bot.tracker.reply.reconcile import reconcile
from tests.fake_github import Fault
from tests.store.databases import KINDS
from tests.support.samples import NO_TRACE, crash
from tests.support.service import InlineService

pytestmark = pytest.mark.parametrize("database_url", KINDS, indirect=True)


@pytest.fixture
def rival(github, repo):
    """Have another process reconcile an issue, as it would once the lock has been lost."""
    with InlineService(github) as other:
        other.runtime.database.lock = lambda *_, **__: nullcontext()
        tracker = other.runtime.tracker(repo.id)
        yield lambda issue: lambda: reconcile(tracker, issue.number, load_profile(tracker))


@pytest.mark.parametrize("path", ["/issues/2$", "graphql"])
def test_of_two_workers_on_one_issue_only_one_posts(github, service, repo, rival, path):
    issue = repo.open_issue(*NO_TRACE)
    github.faults.append(Fault(path=path, after=True, run=rival(issue)))
    service.settle()
    assert len([call for call in github.writes if call.path.endswith("/comments")]) == 1
    assert issue.labels == ["crash", "needs-backtrace"]


def test_a_post_that_outlasts_its_claim_is_healed_at_once(github, service, repo, rival):
    issue = repo.open_issue(*NO_TRACE)
    github.faults.append(Fault(method="POST", path="/comments$", delay=0.1, run=rival(issue)))
    service.settle()
    assert len([call for call in github.writes if call.path.endswith("/comments")]) == 2
    [reply] = issue.replies
    issue.edit(body=crash(1)[1])
    service.settle()
    assert "Same crash as" in reply.body


def test_of_two_comments_the_first_stays_and_a_quotation_under_our_login_is_left(service, opened):
    issue = opened(*NO_TRACE)
    [first] = issue.replies
    issue.comment(first.body, author=first.author)
    quotation = issue.comment(f"Another workflow saw this:\n{first.body}", author=first.author)
    issue.edit(body=crash(1)[1])
    service.settle()
    assert issue.replies == [first, quotation]
    assert "Same crash as" in first.body
