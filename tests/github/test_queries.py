import pytest

from bot.github.client import Client
from bot.github.errors import Denied, Gone, Transient
from bot.github.models import Thumbs
from tests.fake_github import BOT, Fault


def test_the_bots_files_come_in_one_call(github, hosted, repo):
    ours = {".github/crashbot.yml": "a", ".github/crashbot/signatures/gpu/b.yml": "b", ".github/crashbot/empty.yml": ""}
    unreadable = {".github/crashbot/logo.png": b"\x89PNG", ".github/crashbot/huge.yml": "x" * 600_000}
    hosted.push({**ours, **unreadable, ".github/other.yml": "c"})
    found = repo.profile_files()
    assert (found.files, set(found.unreadable), len(github.calls)) == (ours, set(unreadable), 1)

    hosted.push({".github/crashbot.yml": "e"}, branch="topic")
    assert repo.profile_files() == found


def test_files_that_may_not_be_read_are_not_taken_for_missing(github):
    hosted = github.create_repo(private=True)
    client = Client.with_token(github.server(), github.workflow_token(hosted, issues="write"))
    with pytest.raises(Denied):
        client.repo("acme/widgets").profile_files()
    with pytest.raises(Gone):
        client.repo("acme/other").profile_files()


def test_who_removed_a_label_or_a_comment(github, hosted, repo):
    issue = hosted.open_issue("Crash")
    with github.quiet():
        for _ in range(50):
            issue.label("noise", by=None), issue.unlabel("noise")
    repo.add_labels(1, ["crash"]), repo.create_comment(1, "Hello")
    issue.unlabel("crash", by="tom"), issue.replies[0].delete(by="maria")
    events = [(event.kind, event.actor, event.subject) for event in repo.issue_events(1)]
    assert events[0] == ("labeled", "ghost", "noise")
    assert events[100:] == [("labeled", BOT, "crash"), ("unlabeled", "tom", "crash"), ("comment_deleted", "maria", BOT)]
    with pytest.raises(Gone):
        repo.issue_events(2)


@pytest.mark.parametrize("knows_duplicate_of", [True, False])
def test_maintainers_duplicate_marks(github, hosted, repo, knows_duplicate_of):
    github.knows_duplicate_of = knows_duplicate_of
    original, closed, marked, unmarked, foreign, deleted = (hosted.open_issue("Crash") for _ in range(6))
    closed.close(duplicate_of=original)
    marked.mark_duplicate(original), unmarked.mark_duplicate(original), unmarked.unmark_duplicate()
    foreign.close(duplicate_of=github.create_repo("acme/gadgets").open_issue("Crash"))
    deleted.delete()
    assert repo.duplicate_marks(range(1, 7)) == {1: None, 2: 1 if knows_duplicate_of else None, 3: 1, 4: None, 5: None}


def test_thumbs_are_read_a_hundred_at_a_time(github, hosted, repo):
    hosted.fill(1, comments=150)
    ids = [comment.node_id for comment in repo.comments(1)]
    first, *_, last = hosted.issues[1].comments
    for content in ("+1", "+1", "-1", "heart"):
        last.react(content)
    first.delete()
    github.calls.clear()
    thumbs = repo.reactions(ids)
    assert (list(thumbs), thumbs[ids[1]], thumbs[ids[-1]], len(github.calls)) == (
        ids[1:],
        Thumbs(0, 0),
        Thumbs(2, 1),
        2,
    )


def test_a_query_that_timed_out_may_be_asked_again(github, repo):
    github.faults.append(Fault(200, body=b'{"data": null, "errors": [{"message": "Something went wrong"}]}'))
    with pytest.raises(Transient):
        repo.profile_files()
