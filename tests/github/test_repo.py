import pytest

from bot.errors import InputError
from bot.github.errors import Denied, Gone, Moved, ReadOnly, Rejected
from bot.github.models import Issue, IssueComment
from bot.text.markers import duplicate_reference
from tests.fake_github import BOT


def test_an_issue_with_no_body_and_no_author(github, hosted, repo):
    with github.quiet():
        hosted.open_issue("Crash", None, author=None, labels=["bug"]).close("not_planned", milestone="1.2")
    issue = repo.issue(1)
    assert (issue.body, issue.author, issue.labels, issue.milestone) == ("", "ghost", ("bug",), "1.2")
    assert (issue.state, issue.state_reason, issue.closed_at) == ("closed", "not_planned", issue.updated_at)


def test_a_webhook_parses_like_an_answer(github, hosted, repo):
    hosted.open_issue("Crash").comment("Seen it", "maria")
    payload = github.take_webhooks()[-1].payload
    assert Issue.model_validate(payload["issue"]) == repo.issue(1)
    assert [IssueComment.model_validate(payload["comment"])] == repo.comments(1)
    assert repo.comments(1)[0].by_maintainer


def test_pull_requests_are_told_from_issues(hosted, repo):
    hosted.open_issue("Change", pull_request=True).comment("Fine"), hosted.open_issue("Crash").comment("Fine")
    assert [repo.issue(n).is_pull_request for n in (1, 2)] == [True, False]
    assert [repo.comments(n)[0].on_pull_request for n in (1, 2)] == [True, False]


def test_all_pages_of_comments_are_read(github, hosted, repo):
    hosted.fill(1, comments=200)
    repo.edit_comment(repo.create_comment(1, "Hello").id, "Goodbye")
    comments = repo.comments(1)
    assert len(comments) == 201
    assert (comments[-1].author, comments[-1].author_is_bot, comments[-1].body) == (BOT, True, "Goodbye")


@pytest.mark.parametrize("name", ["crash", "type: crash/hang", "needs info?", "50% #1", "💥 崩溃"])
def test_labels_come_and_go_beside_other_peoples(hosted, repo, name):
    issue = hosted.open_issue("Crash", labels=["bug"])
    repo.add_labels(1, [name])
    assert issue.labels == ["bug", name]
    repo.remove_label(1, name), repo.remove_label(1, name)
    assert issue.labels == ["bug"]


@pytest.mark.parametrize(
    ("happening", "error"),
    [
        (lambda issue: issue.lock(), ReadOnly),
        (lambda issue: issue.repo.archive(), ReadOnly),
        (lambda issue: issue.delete(), Gone),
        (lambda issue: issue.repo.delete(), Gone),
        (lambda issue: setattr(issue.repo, "has_issues", False), Gone),
        (lambda issue: issue.repo.installation.permissions.update(issues="read"), Denied),
    ],
)
def test_a_comment_that_cannot_be_made(hosted, repo, happening, error):
    happening(hosted.open_issue("Crash"))
    with pytest.raises(error, match="issues=write" if error is Denied else "GitHub answered POST"):
        repo.create_comment(1, "Hello")


def test_a_comment_that_is_too_long(hosted, repo):
    hosted.open_issue("Crash")
    with pytest.raises(Rejected, match="Body is too long"):
        repo.create_comment(1, "x" * 65_537)


@pytest.mark.parametrize("first", [lambda repo: None, lambda repo: repo.issue(1), lambda repo: repo.comments(1)])
def test_a_renamed_repository_is_followed(hosted, repo, first):
    issue = hosted.open_issue("Crash")
    issue.comment("Me too")
    hosted.rename("acme/gadgets")
    first(repo)
    repo.create_comment(1, "Hello")
    assert (repo.full_name, len(issue.replies)) == ("acme/gadgets", 1)


def test_a_transferred_issue_is_not_followed_even_if_it_keeps_its_number(github, hosted, repo):
    issue = hosted.open_issue("Crash")
    issue.comment("Me too")
    moved = issue.transfer(github.create_repo("acme/gadgets"))
    for read in (repo.issue, repo.comments):
        with pytest.raises(Moved, match="moved to acme/gadgets#1"):
            read(1)
    with pytest.raises(Moved):
        repo.create_comment(1, "Same crash as #7")
    assert (repo.full_name, moved.replies) == ("acme/widgets", [])


@pytest.mark.parametrize(
    ("role", "allowed"), [("admin", True), ("maintain", True), ("write", True), ("triage", True), ("read", False)]
)
def test_who_can_triage(hosted, repo, role, allowed):
    hosted.roles["tom"] = role
    assert repo.can_triage("tom") is allowed
    assert not repo.can_triage("stranger")
    assert not repo.can_triage("other[bot]")


def test_our_own_issue_is_found_again(hosted, repo):
    hosted.open_issue("Digest"), hosted.open_issue("Digest", author=BOT, pull_request=True)
    repo.edit_issue(repo.create_issue("Digest", "Monday").number, "Tuesday")
    assert [(issue.number, issue.body) for issue in repo.issues_by(BOT)] == [(3, "Tuesday")]


@pytest.mark.parametrize("name", ["widgets", "acme/", "acme/..", "../user", "a/b/c", "acme/widgets?x", "acme/w\n"])
def test_a_bad_name(client, name):
    with pytest.raises(InputError, match="OWNER/REPO"):
        client.repo(name)


@pytest.mark.parametrize(
    ("body", "number"),
    [
        ("duplicate of ACME/Widgets#12", 12),
        ("Duplicate of https://github.com/acme/widgets/issues/12#issuecomment-1", 12),
        ("Thanks.\r\n\r\nDuplicate of #12\r\n", 12),
        ("> Duplicate of #12", None),
        ("Not a duplicate of #12", None),
        ("Duplicate of #123?", None),
    ],
)
def test_a_duplicate_declared_in_a_comment(body, number):
    assert duplicate_reference(body, "acme/widgets") == number
