"""A sync on a repository that starts empty, or whose comments and marks GitHub does not give."""

import pytest

from bot.store import issues
from tests.fake_github import Fault
from tests.tracker.nightly.support import BACKTRACE, CRASH, NO_TRACE, OTHER_CRASH, SAME_CRASH, Stage, days_ago

LIST = "/issues/comments$"


@pytest.fixture
def stage(github, tmp_path):
    with Stage(github, tmp_path) as stage, github.quiet():
        yield stage


def stored(stage, number):
    with stage.runtime.database.read() as session:
        return issues.thread(session, stage.id, number)


def indexed(stage):
    with stage.runtime.database.read() as session:
        return issues.counts(session, stage.id)[0]


def test_a_repository_that_starts_empty_syncs_later(stage):
    stage.night()
    stage.repo.open_issue(*CRASH, at=days_ago(100)).comment("Me too", at=days_ago(99))
    stage.night()
    assert (indexed(stage), len(stored(stage, 1).comments)) == (1, 1)


@pytest.mark.parametrize("fault", [{"status": 502}, {"status": 0}, {"status": 422}, {"status": 403, "message": "No"}])
def test_without_the_list_of_comments_the_night_still_indexes_and_answers(stage, fault):
    stage.github.faults.append(Fault(method="GET", path=LIST, times=None, **fault))
    stage.repo.open_issue(*CRASH, at=days_ago(100))
    repeat, asked = stage.repo.open_issue(*SAME_CRASH), stage.repo.open_issue(*NO_TRACE)
    result = stage.night()
    assert (result.failures, "#1" in repeat.replies[0].body, "needs-backtrace" in asked.labels) == ([], True, True)
    assert "the list of comments is left for the next run" in result.notes[0]
    asked.comment(BACKTRACE)
    stage.night()
    assert asked.labels == ["crash"]


def test_a_list_that_times_out_is_read_in_smaller_pages(stage):
    stage.repo.fill(1, pull_requests=1, comments=500)
    stage.github.faults.append(Fault(502, path=LIST, when=lambda call: int(call.query["per_page"]) > 30, times=None))
    assert stage.night().notes == []
    assert len(stored(stage, 1).comments) == 250
    assert sum(call.status == 502 for call in stage.github.calls) <= 4


@pytest.mark.parametrize("pages", [0, 11])
def test_the_index_does_not_wait_for_the_quota_that_comments_need(stage, pages):
    stage.repo.fill(2, pull_requests=100, comments=1300)
    stage.github.faults.append(Fault(429, path=LIST, skip=pages, retry_after=3000))
    assert stage.night().out_of_quota
    assert indexed(stage) == 2 and stage.runtime.tracker(stage.id).row().synced_at


def test_marks_that_fail_hold_nothing_up_and_are_read_later(stage):
    original, closed = (stage.repo.open_issue(*report, at=days_ago(100)) for report in (CRASH, OTHER_CRASH))
    closed.close(duplicate_of=original)
    repeat = stage.repo.open_issue(*SAME_CRASH)
    closed.query_error = "RESOURCE_LIMITS_EXCEEDED"
    assert (stage.night().failures, indexed(stage), len(repeat.replies)) == ([], 3, 1)
    closed.query_error = None
    stage.night()
    assert stored(stage, 2).issue.duplicate_of == 1


def test_a_reporters_own_close_promises_nobody_a_fix(stage):
    fixed, unrelated = (stage.repo.open_issue(*report, at=days_ago(100)) for report in (OTHER_CRASH, CRASH))
    fixed.close(milestone="1.4.0"), unrelated.close(duplicate_of=fixed, by=unrelated.author)
    repeat = stage.repo.open_issue(*SAME_CRASH)
    stage.night()
    assert "#2" in repeat.replies[0].body and "1.4.0" not in repeat.replies[0].body
