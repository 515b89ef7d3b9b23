"""Learning fixes through the API."""

import json

import pytest

from bot.fixes.clone import read_clone
from bot.store import commits
from bot.tracker.export import exported_lines
from bot.tracker.profile import load_profile
from bot.tracker.reply.records import StoredLookup
from bot.tracker.sync import fixes, indexing
from tests.fake_github import Fault
from tests.fake_github.history import History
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
    assert [name for name in queries(stage) if name in ("Refs", "Closings", "Log", "Beside")] == ["Refs"]


def test_a_maintainers_word_and_a_milestone_wait_for_their_tags(stage):
    stage.issue.close(milestone="1.5.0")
    assert learned(stage) is None
    stage.history.release("v1.5.0")
    assert learned(stage) == ["1.5.0"]
    stage.issue.comment("Fixed in 1.3.0"), stage.issue.comment("This was already fixed in 1.4.0.", "maria")
    assert learned(stage) == ["1.4.0"]


def test_without_the_permission_for_pull_requests_the_rest_works_and_it_is_made_up_for(stage):
    stage.repo.private = True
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
