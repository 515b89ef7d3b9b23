"""Learning fixes through the API."""

import json
from functools import cache

import pytest

from bot.fixes.clone import read_clone
from bot.github.events import parse_event
from bot.store import commits
from bot.tracker.export import exported_lines
from bot.tracker.profile import load_profile
from bot.tracker.reply.records import StoredLookup
from bot.tracker.sync import fixes, indexing
from tests.fake_github import Fault
from tests.fake_github.history import History
from tests.fake_github.limits import points
from tests.support.git import DAY
from tests.tracker.nightly.support import Stage, export_crash


@pytest.fixture
def stage(github, tmp_path):
    with Stage(github, tmp_path) as stage:
        stage.history = History(stage.repo, tmp_path / "git")
        stage.history.release("v1.4.0")
        stage.issue = stage.repo.open_issue(*export_crash())
        yield stage


def record(stage, number=1):
    tracker = stage.runtime.tracker(stage.id)
    return StoredLookup(tracker, load_profile(tracker))((), [number]).records[number]


def learned(stage, number=1):
    assert stage.night().failures == []
    fix = record(stage, number).fix
    return fix and [each.shown for each in fix.versions]


def queries(stage):
    return [call.body["query"].split()[1].partition("(")[0] for call in stage.github.calls if call.path == "/graphql"]


@pytest.mark.parametrize("closer", ["pull request", "linked pull request", "commit", "message"])
def test_each_way_of_closing(stage, closer):
    history, issue = stage.history, stage.issue
    if closer == "pull request":
        history.merge("Mend it", closes=issue)
    elif closer == "commit":
        history.close(issue, history.git.commit())
    else:
        history.git.commit("Fixes #1") if closer == "message" else history.merge("Mend it", linked=issue)
        issue.close()
    assert learned(stage) == []
    history.release("v1.5.0")
    assert learned(stage) == ["1.5.0"]
    assert record(stage).traced_fix == read_clone(history.git.folder).traced_fix(1, record(stage).traced_fix.commit)
    assert json.loads(next(exported_lines(stage.runtime.tracker(stage.id))))["fixed_in"] == ["1.5.0"]


def test_a_revert_or_a_reopening_takes_the_fix_back(stage):
    fix = stage.history.merge("Mend it", closes=stage.issue)
    assert learned(stage) == []
    revert = stage.history.git.revert(fix)
    assert learned(stage) is None
    stage.history.git.revert(revert), stage.history.release("v1.5.0")
    assert learned(stage) == ["1.5.0"]
    stage.issue.reopen()
    assert learned(stage) is None


def test_a_release_has_no_issue_read_again_and_a_quiet_night_costs_one_query(stage, monkeypatch):
    stage.history.merge("Mend it", closes=stage.issue)
    learned(stage)
    monkeypatch.setattr(indexing, "_analyse", lambda *_: pytest.fail("an issue was read again"))
    stage.history.release("v1.5.0")
    assert learned(stage) == learned(stage) == ["1.5.0"]
    assert [name for name in queries(stage) if name in ("Refs", "Closings", "Log")] == ["Refs"]


def test_a_maintainers_word_and_a_milestone_wait_for_their_tags(stage):
    stage.issue.close(milestone="1.5.0")
    assert learned(stage) is None
    stage.history.release("v1.5.0")
    assert learned(stage) == ["1.5.0"]
    stage.issue.comment("Fixed in 1.3.0"), stage.issue.comment("This was already fixed in 1.4.0.", "maria")
    assert learned(stage) == ["1.4.0"]


@pytest.mark.parametrize("is_hidden", [False, True], ids=["refused", "left out"])
def test_without_the_permission_for_pull_requests_the_rest_works_and_it_is_made_up_for(stage, is_hidden):
    stage.repo.private, stage.history.hides_pull_requests = True, is_hidden
    permissions = stage.repo.installation.permissions
    del permissions["pull_requests"]
    stage.github.revoke_tokens()
    stage.history.merge("Mend it", closes=stage.issue), stage.history.release("v1.5.0")
    other = stage.repo.open_issue(*export_crash())
    stage.history.close(other, stage.history.git.commit()), stage.history.release("v1.5.1")
    assert (learned(stage), learned(stage, other.number)) == (None, ["1.5.1"])
    permissions["pull_requests"] = "read"
    stage.github.revoke_tokens()
    assert learned(stage) == ["1.5.0"]


def test_an_unknown_commit_costs_only_its_own_issue(stage):
    stage.history.git.switch("lost", "main")
    stage.history.merge("Never merged into the default branch", closes=stage.issue), stage.history.git.switch("main")
    other = stage.repo.open_issue(*export_crash())
    stage.history.merge("Mend it", closes=other), stage.history.release("v1.5.0")
    assert learned(stage, other.number) == ["1.5.0"]
    assert record(stage).traced_fix is None and not record(stage).fix.unreleased


def lengthen(stage, count):
    """Add empty commits to the default branch, a second apart."""
    entry = "commit refs/heads/main\ncommitter M <m@example.com> {} +0000\ndata 4\nTidy\n{}\n"
    stream = (entry.format(stage.github.now() + n, "" if n else "from main^0") for n in range(count))
    stage.history.git.run("fast-import", "--quiet", stdin="".join(stream))
    stage.github.advance(count)


def test_a_reply_does_not_wait_for_a_long_history_and_is_edited_later(stage, monkeypatch):
    monkeypatch.setattr(fixes, "_STEPS_FOR_A_REPLY", 2)
    stage.history.merge("Mend it", closes=stage.issue), lengthen(stage, 250), stage.history.release("v1.5.0")
    copy = stage.repo.open_issue(*export_crash(version="1.4.0"))
    assert stage.webhook(copy).behind
    assert "(fixed by #2)" in copy.replies[0].body and "released" not in copy.replies[0].body
    learned(stage)
    assert "please upgrade to 1.5.0" in copy.replies[0].body and queries(stage).count("Log") == 2


def test_history_is_read_only_as_far_back_as_needed_and_allowed(stage, monkeypatch):
    lengthen(stage, 300), stage.github.advance(40 * DAY)
    stage.history.merge("Mend it", closes=stage.issue), stage.history.release("v1.5.0")
    assert learned(stage) == ["1.5.0"] and queries(stage).count("Log") == 1
    monkeypatch.setattr(commits, "MOST_COMMITS", 50)
    lengthen(stage, 300), stage.history.release("v1.6.0")
    learned(stage)
    assert queries(stage).count("Log") == 1


def test_failing_queries_never_hold_up_the_reply(stage):
    stage.history.merge("Mend it", closes=stage.issue)
    stage.github.faults.append(Fault(502, when=lambda call: "query Refs" in str(call.body), times=99))
    copy = stage.repo.open_issue(*export_crash(version="1.4.0"))
    stage.webhook(copy)
    assert "#1" in copy.replies[0].body and stage.night().failures == []


def add_tags(stage, names):
    head, now = stage.history.git.run("rev-parse", "HEAD"), stage.github.now()
    stage.history.more_tags |= {name: (head, now + place) for place, name in enumerate(names, 1)}
    stage.github.advance(len(stage.history.more_tags) + 1)


def builds(first, count):
    return [f"ciflow/trunk/{number}" for number in range(first, first + count)]


def test_a_page_of_tags_that_takes_too_long_is_halved(stage):
    stage.history.merge("Mend it", closes=stage.issue), stage.history.release("v1.5.0")
    add_tags(stage, builds(0, 150))
    stage.github.limits.tags_a_page = 20
    assert learned(stage) == ["1.5.0"]
    learned(stage)
    assert queries(stage).count("Refs") == 2


def test_reading_tags_goes_on_where_it_failed_and_a_part_of_them_names_no_release(stage):
    stage.history.merge("Mend it", closes=stage.issue), stage.history.release("v1.5.0")
    add_tags(stage, builds(0, 450)), stage.history.release("v1.6.0")
    outage = Fault(502, when=lambda call: "query Refs" in str(call.body), skip=3, times=None)
    stage.github.faults.append(outage)
    assert learned(stage) == [] and record(stage).fix.pull_request == 2 and not record(stage).fix.unreleased
    outage.times = 0
    assert learned(stage) == ["1.5.0"] and queries(stage).count("Refs") == 3


def test_past_the_limit_on_tags_no_release_is_named_and_one_page_is_read(stage):
    stage.history.merge("Mend it", closes=stage.issue), stage.history.release("v1.5.0")
    add_tags(stage, builds(0, 50_000)), stage.history.release("v1.6.0")
    stage.issue.milestone = "1.7.0"
    stage.history.tags = cache(stage.history.tags)
    assert learned(stage) == [] and queries(stage).count("Refs") == 1


def test_a_deleted_tag_costs_a_reply_one_page_and_a_deleted_release_is_forgotten(stage):
    stage.history.merge("Mend it", closes=stage.issue), stage.history.release("v1.5.0")
    add_tags(stage, builds(0, 450)), stage.history.release("v1.6.0")
    assert learned(stage) == ["1.5.0"]
    del stage.history.more_tags["ciflow/trunk/7"]
    stage.github.calls.clear()
    copy = stage.repo.open_issue(*export_crash(version="1.4.0"))
    assert not stage.webhook(copy).behind
    assert "upgrade to 1.5.0" in copy.replies[0].body and queries(stage).count("Refs") == 1
    stage.history.git.run("tag", "--delete", "v1.5.0")
    assert learned(stage) == ["1.6.0"]


def test_nothing_is_called_unreleased_while_tags_are_unread(stage):
    stage.history.merge("Mend it", closes=stage.issue)
    learned(stage)
    stage.history.release("v1.5.0"), add_tags(stage, builds(0, 150))
    copy = stage.repo.open_issue(*export_crash(version="1.4.0"))
    assert stage.webhook(copy).behind and "released" not in copy.replies[0].body


@pytest.mark.parametrize(("tag", "starts"), [("v1.5.0", True), ("widgets/1.5", True), ("ciflow/trunk/165180", False)])
def test_only_a_tag_that_may_be_a_release_starts_a_sync(tag, starts):
    push = {"ref": f"refs/tags/{tag}", "repository": {"id": 1, "full_name": "acme/widgets", "default_branch": "main"}}
    assert bool(parse_event("push", push)) == starts


def test_no_query_costs_more_than_the_one_call_that_it_is_counted_as(stage):
    fix = stage.history.merge("Mend it", closes=stage.issue)
    for line in range(3):
        stage.github.advance(1)
        stage.history.git.switch(f"1.{line}", "v1.4.0"), stage.history.git.pick(fix, "-x")
        stage.history.release(f"v1.{line}.1")
    stage.history.git.switch("main")
    for _ in range(50):
        stage.repo.open_issue("Segfault on start").close()
    assert learned(stage) == ["1.0.1", "1.1.1", "1.2.1"]
    asked = [call for call in stage.github.calls if call.path == "/graphql" and "query Marks" not in str(call.body)]
    assert set(map(points, asked)) == {1}
