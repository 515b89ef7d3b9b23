import pytest

from bot.github.client import Client
from bot.github.errors import Denied, Gone, RateLimited, Transient
from bot.github.models import Thumbs
from tests.fake_github import BOT, Fault


def test_the_bots_files_come_in_one_call_and_one_for_each_that_is_not_utf8(github, hosted, repo):
    ours = {".github/crashbot.yml": "a", ".github/crashbot/signatures/gpu/b.yml": "b", ".github/crashbot/empty.yml": ""}
    unreadable = {".github/crashbot/logo.png": b"\x89PNG", ".github/crashbot/huge.yml": "x" * 600_000}
    hosted.push({**ours, **unreadable, ".github/other.yml": "c"})
    found = repo.profile_files()
    assert (found.files, set(found.unreadable), len(github.calls)) == (ours, set(unreadable), 2)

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
    assert repo.duplicate_marks(range(1, 7)) == {
        1: None,
        2: 1 if knows_duplicate_of else None,
        3: 1,
        4: None,
        5: "acme/gadgets#1" if knows_duplicate_of else None,
        6: None,
    }
    assert repo.missing_issues(range(1, 7)) == [6]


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
        Thumbs(2, 1, (("alice", True), ("alice", True), ("alice", False))),
        2,
    )


def test_a_query_that_timed_out_may_be_asked_again(github, repo):
    github.faults.append(Fault(200, body=b'{"data": null, "errors": [{"message": "Something went wrong"}]}'))
    with pytest.raises(Transient):
        repo.profile_files()


@pytest.mark.parametrize(
    ("author", "closer", "is_mark"),
    [
        ("alice", "maria", True),
        ("maria", "maria", True),
        ("priya", "priya", True),
        ("alice", "alice", False),
        (None, None, False),
        ("alice", "guesser[bot]", False),
    ],
)
def test_only_a_maintainers_close_as_a_duplicate_is_a_mark(github, hosted, repo, author, closer, is_mark):
    hosted.roles["priya"], hosted.private_members = "triage", {"priya"}
    with github.quiet():
        original, issue = hosted.open_issue("Crash"), hosted.open_issue("Other crash", author=author)
        issue.close(duplicate_of=original, by=closer), issue.mark_duplicate(original, by=closer)
    assert repo.duplicate_marks([2]) == {2: 1 if is_mark else None}


@pytest.fixture
def forty_marks(github, hosted):
    with github.quiet():
        original = hosted.open_issue("Crash")
        for _ in range(40):
            hosted.open_issue("Crash").close(duplicate_of=original)
    return dict.fromkeys(range(2, 42), 1)


def test_a_token_that_is_not_told_who_has_rights_still_reads_the_other_marks(github, hosted, repo, forty_marks):
    hosted.issues[2].close(duplicate_of=hosted.issues[1], by="alice")
    github.faults.append(Fault(403, path="/permission$", message="Must have push access"))
    assert repo.duplicate_marks(forty_marks) == forty_marks | {2: None}


@pytest.mark.parametrize("timeout", [False, True])
def test_a_batch_that_is_cut_off_is_halved_and_never_repeated(github, repo, forty_marks, timeout):
    if timeout:
        github.faults.append(Fault(502, when=lambda call: call.body["query"].count("issue(") > 15, times=None))
    else:
        github.limits.query_items = 15
    assert repo.duplicate_marks(forty_marks) == forty_marks
    assert [call.body["query"].count("issue(") for call in github.calls] == [40, 20, 10, 10, 10, 10]


@pytest.mark.parametrize("error", ["FORBIDDEN", "INTERNAL"])
def test_one_unreadable_item_does_not_cost_the_others(github, hosted, repo, forty_marks, error):
    hosted.issues[7].query_error = error
    assert {number: mark for number, mark in repo.duplicate_marks(forty_marks).items() if mark} == {
        number: 1 for number in forty_marks if number != 7
    }
    assert len(github.calls) < 12
    ids = [f"IC_{hosted.issues[number].comment('Hello').id}" for number in (6, 7, 8)]
    assert list(repo.reactions(ids)) == [ids[0], ids[2]]


def test_halving_gives_up_soon_in_an_outage(github, repo):
    github.faults.append(Fault(502, times=None))
    with pytest.raises(Transient):
        repo.duplicate_marks(range(1, 1000))
    assert len(github.calls) < 10


@pytest.mark.parametrize("body", [b'{"message": "%s"}', b'{"errors": [{"message": "%s"}]}'])
def test_a_secondary_limit_with_status_200(github, repo, body):
    github.faults.append(Fault(200, body=body % b"You have exceeded a secondary rate limit."))
    with pytest.raises(RateLimited):
        repo.duplicate_marks([1, 2])
