from dataclasses import replace

import pytest

from bot.history.model import Record
from bot.tracker.nightly import digest as digest_store
from tests.fake_github import BOT, Fault
from tests.tracker.nightly.support import (
    BACKTRACE,
    CRASH,
    NO_TRACE,
    OTHER_CRASH,
    QUESTION,
    SAME_CRASH,
    SIGNATURE,
    SIGNATURE_FILE,
    Stage,
    days_ago,
    export_crash,
)

KEEP_ISSUE = "retriage:\n  digest_issue: true"


@pytest.fixture
def stage(github, tmp_path, request):
    with Stage(github, tmp_path, getattr(request, "param", "sqlite")) as stage, github.quiet():
        yield stage


def digest(stage):
    result = stage.night(digest=True)
    assert result.failures == []
    return result.digest


def numbers(entries):
    return [each.issue.number for each in entries]


def test_groups_with_their_versions_and_a_draft_that_works(stage):
    for age, version in ((300, "1.2.0"), (200, "1.3.0"), (5, "1.3.0")):
        stage.repo.open_issue(*export_crash(version=version), at=days_ago(age))
    stage.repo.issues[1].close("not_planned")
    (
        stage.repo.open_issue(*OTHER_CRASH),
        stage.repo.open_issue(*QUESTION),
        stage.repo.open_issue("A change", pull_request=True),
    )
    found = digest(stage)
    assert (found.issues, len(found.crash_dates), found.open_crashes) == (5, 4, 3)
    assert found.url == f"{stage.github.web_url}/acme/widgets"
    (group,) = found.groups
    assert [(issue.number, issue.state) for issue in group.issues] == [(1, "closed"), (2, "open"), (3, "open")]
    assert (group.kind, group.frames[0], group.versions) == (
        "KeyError",
        "measure_margin",
        {"widgets 1.3.0": 2, "widgets 1.2.0": 1},
    )

    stage.repo.push({SIGNATURE_FILE: group.draft})
    (group,) = digest(stage).groups
    assert group.signature and group.draft is None


def test_a_draft_that_would_match_other_crashes_is_not_offered(stage):
    for _ in range(3):
        stage.repo.open_issue(*CRASH, at=days_ago(100))
    assert digest(stage).groups[0].draft
    unrelated = stage.repo.open_issue(*OTHER_CRASH, at=days_ago(90))
    for _ in range(2):
        stage.repo.open_issue(*CRASH, at=days_ago(80)).close(duplicate_of=unrelated)
    assert [group.draft for group in digest(stage).groups if group.issues[0].number == 1] == [None]


@pytest.mark.parametrize("known_by", ["signature", "milestone"])
def test_a_version_tells_a_crash_that_came_back_from_one_that_a_fix_covers(stage, known_by):
    stage.repo.open_issue(*CRASH, at=days_ago(50)).close(
        milestone="1.4.0" if known_by == "milestone" else None, at=days_ago(40)
    )
    stage.repo.push({SIGNATURE_FILE: SIGNATURE if known_by == "signature" else None})
    for version in ("1.3.0", "1.5.0", "1.3.0"):
        stage.repo.open_issue(*export_crash(version=version))
    stage.repo.issues[4].close("not_planned")
    found = digest(stage)
    assert (numbers(found.covered), numbers(found.came_back)) == ([2], [3])
    assert found.came_back[0].fixed_in.endswith("1.4.0") and found.came_back[0].version == "1.5.0"


def test_a_closing_alone_shows_no_fix(stage):
    for age in (400, 350, 290, 1):
        stage.repo.open_issue(*CRASH, at=days_ago(age))
    stage.repo.issues[1].close("completed", at=days_ago(300))
    found = digest(stage)
    assert (numbers(found.covered), numbers(found.came_back)) == ([], [])


def test_only_requests_that_we_made_and_nobody_answered_are_waiting(stage):
    stage.repo.open_issue(*NO_TRACE, at=days_ago(100))
    _, answered, closed = (stage.repo.open_issue(*NO_TRACE) for _ in range(3))
    stage.night()
    answered.comment(BACKTRACE), closed.close()
    (waiting,) = digest(stage).waiting
    assert (waiting.issue.number, waiting.request) == (2, "native-backtrace")


def test_the_bots_record(stage):
    original = stage.repo.open_issue(*CRASH, at=days_ago(100))
    stage.repo.open_issue(*OTHER_CRASH, at=days_ago(90)).close(duplicate_of=original)
    confirmed, declared, rejected, unlabelled, undecided = (stage.repo.open_issue(*SAME_CRASH) for _ in range(5))
    missed = stage.repo.open_issue(*NO_TRACE)
    stage.night()
    (
        confirmed.close(duplicate_of=original),
        declared.comment("Duplicate of #1", "maria"),
        missed.close(duplicate_of=original),
    )
    rejected.comment("/crashbot not #3", "maria"), unlabelled.unlabel("possible-duplicate")
    undecided.replies[0].react("+1"), confirmed.replies[0].react("+1"), rejected.replies[0].react("-1")
    assert digest(stage).record == Record(matches=5, confirmed=2, rejected=2, missed=1, thumbs_up=2, thumbs_down=1)
    assert sum("query Reactions" in str(call.body) for call in stage.github.calls) == 1


def test_a_quiet_night_searches_nothing_and_gives_the_same_digest(stage, monkeypatch):
    stage.settings(KEEP_ISSUE)
    for _ in range(3):
        stage.repo.open_issue(*CRASH)
    first = digest(stage)
    monkeypatch.delattr(digest_store, "survey")
    assert replace(digest(stage), as_of=first.as_of) == first


def test_one_issue_holds_the_digest_and_is_written_only_when_that_changes(stage):
    stage.settings(KEEP_ISSUE)
    stage.repo.open_issue("Crash digest", "<!-- crashbot:digest v=1 --> Mine", at=days_ago(200))
    stage.repo.open_issue(*CRASH, at=days_ago(100))
    stage.github.faults.append(Fault(502, "POST", "/issues$", after=True))
    assert "(digest)" in stage.night().failures[0]
    assert (stage.night().failures, stage.github.writes) == ([], [])
    (kept,) = (issue for issue in stage.repo.issues.values() if issue.author == BOT)

    before = kept.body
    stage.repo.open_issue(*SAME_CRASH)
    assert [number for number, _ in stage.night().changes] == [4, 3]
    assert (kept.body != before, kept.replies, kept.labels, len(stage.repo.issues)) == (True, [], [], 4)
    assert (stage.night().failures, stage.github.writes) == ([], [])

    kept.close(), stage.repo.open_issue(*QUESTION)
    assert (stage.night().failures, stage.github.writes) == ([], [])


@pytest.mark.parametrize("stage", ["postgresql"], indirect=True)
def test_every_step_on_postgresql(stage):
    stage.settings(KEEP_ISSUE)
    original, deleted = (stage.repo.open_issue(*report, at=days_ago(100)) for report in (CRASH, OTHER_CRASH))
    repeat, _ = stage.repo.open_issue(*SAME_CRASH), stage.repo.open_issue(*NO_TRACE)
    remark = original.comment("Me too")
    stage.night()
    deleted.delete(), remark.delete(), repeat.replies[0].react("+1"), repeat.close(duplicate_of=original)
    found = digest(stage)
    assert (found.issues, numbers(found.waiting), found.record) == (3, [4], Record(1, confirmed=1, thumbs_up=1))
    assert (replace(digest(stage), as_of=found.as_of), stage.github.writes) == (found, [])


def test_a_backlog_does_not_hold_the_digest_up(stage):
    stage.settings(f"{KEEP_ISSUE}\n  max_writes: 3")
    for _ in range(3):
        stage.repo.open_issue(*NO_TRACE)
    stage.night()
    assert (len(stage.github.writes), stage.repo.issues[4].title) == (3, "Crash digest")
