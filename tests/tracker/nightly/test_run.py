import time
from pathlib import Path

import pytest

from tests.fake_github import Fault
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
)


@pytest.fixture
def stage(github, tmp_path):
    with Stage(github, tmp_path) as stage, github.quiet():
        yield stage


def changed(result):
    assert result.failures == []
    return [number for number, _ in result.changes]


def stored_text(stage):
    stage.runtime.database.close()
    return Path(stage.runtime.database.path).read_bytes()


def test_an_issue_whose_webhook_was_lost_gets_its_reply_and_the_next_run_writes_nothing(stage):
    stage.repo.open_issue(*CRASH, at=days_ago(100))
    stage.night()
    missed, question = stage.repo.open_issue(*SAME_CRASH), stage.repo.open_issue(*QUESTION)
    assert changed(stage.night()) == [2]
    assert "Same crash as" in missed.replies[0].body and "#1" in missed.replies[0].body
    assert (missed.labels, question.replies) == (["crash", "possible-duplicate"], [])

    again = stage.night()
    assert (changed(again), again.judged, stage.github.writes) == ([], 0, [])
    assert again.calls == len(stage.github.calls) < 10


def test_a_new_signature_updates_just_the_comments_that_it_matches(stage):
    stage.repo.open_issue(*CRASH, at=days_ago(100)), stage.repo.open_issue(*OTHER_CRASH, at=days_ago(100))
    matching, _, _ = (stage.repo.open_issue(*report) for report in (SAME_CRASH, OTHER_CRASH, NO_TRACE))
    assert changed(stage.night()) == [3, 4, 5]

    stage.repo.push({SIGNATURE_FILE: SIGNATURE})
    assert changed(stage.night()) == [3]
    (reply,) = matching.replies
    assert "fixed in widgets 1.4.0" in reply.body
    assert [(call.method, call.path) for call in stage.github.writes] == [
        ("PATCH", f"/repos/acme/widgets/issues/comments/{reply.id}")
    ]
    assert (changed(stage.night()), stage.github.writes) == ([], [])


def test_what_the_service_wrote_is_left_as_it_is(stage):
    for report in (CRASH, SAME_CRASH, NO_TRACE):
        stage.webhook(stage.repo.open_issue(*report))
    assert (changed(stage.night()), stage.github.writes) == ([], [])


@pytest.mark.parametrize("attached", [False, True])
def test_an_answered_request_is_dropped(stage, attached):
    issue = stage.repo.open_issue(*NO_TRACE)
    stage.night()
    assert "needs-backtrace" in issue.labels and "gdb" in issue.replies[0].body
    issue.comment(f"[gdb.txt]({stage.github.attach('gdb.txt', BACKTRACE.encode())})" if attached else BACKTRACE)
    assert changed(stage.night()) == [1]
    assert issue.labels == ["crash"] and "gdb -" not in issue.replies[0].body
    assert (changed(stage.night()), stage.github.writes) == ([], [])


def test_a_missed_close_and_a_missed_command_are_caught_up(stage):
    original, second, third = (stage.repo.open_issue(*report) for report in (CRASH, SAME_CRASH, SAME_CRASH))
    stage.night()
    original.close(milestone="1.4.0"), third.comment("/crashbot ignore", "maria")
    assert changed(stage.night()) == [2]
    assert "1.4.0" in second.replies[0].body


def test_old_issues_get_a_first_comment_only_if_the_repository_opts_in(stage):
    old, closed = (stage.repo.open_issue(*NO_TRACE, at=days_ago(11)) for _ in range(2))
    closed.close()
    assert (changed(stage.night()), stage.github.writes) == ([], [])
    stage.settings("retriage:\n  comment_on_old_issues: true")
    assert changed(stage.night()) == [1]
    assert (len(old.replies), closed.replies) == (1, [])


def test_the_cap_on_writes_serves_new_issues_first_and_the_next_run_goes_on(stage):
    stage.settings("retriage:\n  comment_on_old_issues: true\n  max_writes: 3")
    issues = [stage.repo.open_issue(*NO_TRACE, at=days_ago(age)) for age in (30, 20, 1)]
    first = stage.night()
    assert (len(stage.github.writes), first.failures, len(issues[2].replies)) == (3, [], 1)
    assert first.notes == ["the cap of 3 writes is reached: 2 issues are left for the next run"]
    assert (stage.night().notes, len(stage.github.writes)) == ([], 3)
    assert all(len(issue.replies) == 1 and "needs-backtrace" in issue.labels for issue in issues)


def test_the_hourly_cap_holds_first_comments_back_without_a_call_for_each(stage):
    stage.settings("comments:\n  first_per_hour: 1")
    issues = [stage.repo.open_issue(*NO_TRACE) for _ in range(12)]
    result = stage.night()
    assert (changed(result), result.out_of_quota, sum(len(issue.replies) for issue in issues)) == ([1], False, 1)
    assert result.notes[0].startswith("11 issues wait for an hourly limit until")
    assert result.resume_at.timestamp() > time.time() + 3000
    assert all("crash" in issue.labels for issue in stage.repo.issues.values())
    assert stage.night().calls < 10


@pytest.mark.parametrize("by_settings", [False, True])
def test_a_dry_run_writes_nothing_and_hides_nothing_from_the_real_run(stage, by_settings):
    issue = stage.repo.open_issue(*NO_TRACE)
    stage.settings(f"dry_run: {by_settings}\nretriage:\n  digest_issue: true")
    planned = stage.night(dry_run=not by_settings)
    assert (planned.dry_run, changed(planned), stage.github.writes) == (True, [1, None], [])
    stage.settings("")
    assert changed(stage.night()) == [1]
    assert issue.replies[0].body.endswith(planned.changes[0][1].after)


def test_one_issue_that_fails_does_not_stop_the_pass(stage):
    issues = [stage.repo.open_issue(*NO_TRACE) for _ in range(3)]
    stage.github.faults.append(Fault(500, "GET", "/issues/2$", times=None))
    (failure,) = stage.night().failures
    assert failure.startswith("acme/widgets#2: GitHub answered GET")
    assert [len(issue.replies) for issue in issues] == [1, 0, 1]
    stage.github.faults.clear()
    assert changed(stage.night()) == [2]


def test_a_bug_on_one_issue_is_listed_without_the_issues_text(stage, monkeypatch):
    from bot import triage

    render = triage.render_comment
    monkeypatch.setattr(
        triage,
        "render_comment",
        lambda verdict, *rest: render(verdict, *rest) if verdict.number > 1 else {}["private"],
    )
    stage.repo.open_issue(*NO_TRACE), stage.repo.open_issue(*NO_TRACE)
    result = stage.night()
    assert result.failures == [
        "acme/widgets#1: unexpected KeyError, which is a bug in crashbot; CRASHBOT_LOG_LEVEL=debug shows its stack"
    ]
    assert [number for number, _ in result.changes] == [2]


def test_passing_faults_cost_nothing_and_an_accepted_write_is_not_repeated(stage):
    issue = stage.repo.open_issue(*NO_TRACE)
    stage.github.faults += [Fault(502, "GET", "/issues$"), Fault(502, "POST", "/comments$", after=True)]
    assert stage.night().failures == []
    assert (len(issue.replies), issue.labels) == (1, ["crash", "needs-backtrace"])


def test_an_outage_ends_the_pass(stage):
    for _ in range(25):
        stage.repo.open_issue(*NO_TRACE)
    stage.github.faults.append(Fault(503, "GET", r"/issues/\d+$", times=None))
    assert stage.night().failures[20:] == ["acme/widgets: stopped, because GitHub failed on 20 issues in a row"]


def test_out_of_quota_it_says_when_to_come_back_and_goes_on_from_there(stage):
    stage.repo.fill(1, pull_requests=800)
    issue = stage.repo.open_issue(*NO_TRACE)
    stage.github.faults.append(Fault(429, "GET", "/issues$", skip=5, retry_after=1))
    first = stage.night()
    assert (first.out_of_quota, first.failures, issue.replies) == (True, [], [])
    assert f"until {first.resume_at:%Y-%m-%d %H:%M:%S} UTC" in first.notes[0]
    time.sleep(max(first.resume_at.timestamp() - time.time(), 0))
    assert changed(stage.night()) == [issue.number]
    assert sum(call.path.endswith("/issues") for call in stage.github.calls) <= 5


def test_a_stopped_pass_goes_on_where_it_was(stage):
    issues = [stage.repo.open_issue(*NO_TRACE) for _ in range(3)]
    assert changed(stage.night(stop=lambda: bool(issues[0].replies))) == [1]
    assert changed(stage.night()) == [2, 3]


@pytest.mark.parametrize("transferred", [False, True])
def test_an_issue_that_vanished_unannounced_is_erased_and_no_longer_named(stage, transferred):
    original = stage.repo.open_issue("Export crashes on zanzibar.doc", CRASH[1], at=days_ago(30))
    stage.repo.fill(120)
    repeat = stage.repo.open_issue(*SAME_CRASH)
    stage.night(digest=True)
    assert "#1" in repeat.replies[0].body and b"zanzibar" in stored_text(stage)
    original.transfer(stage.github.create_repo("acme/gadgets")) if transferred else original.delete()
    assert changed(stage.night()) == [repeat.number]
    assert "#1" not in repeat.replies[0].body and b"zanzibar" not in stored_text(stage)
    assert stage.night().calls < 10


def test_a_comment_that_was_deleted_unannounced_is_erased(stage):
    issue = stage.repo.open_issue(*QUESTION, at=days_ago(100))
    comment = issue.comment("My password is zanzibar")
    stage.night()
    assert b"zanzibar" in stored_text(stage)
    comment.delete()
    stage.night()
    assert b"zanzibar" not in stored_text(stage)


def test_a_count_that_stays_too_low_is_looked_into_once(stage, monkeypatch):
    stage.repo.fill(3)
    monkeypatch.setattr("bot.github.repo.Repo.issue_count", lambda self: 2)
    searches = [
        stage.night() and sum("query Existing" in str(call.body) for call in stage.github.calls) for _ in range(2)
    ]
    assert searches == [1, 0]


def test_a_broken_settings_file_is_named_and_the_pass_goes_on(stage):
    stage.settings("retriage:\n  max_wrties: 3")
    stage.repo.open_issue(*NO_TRACE)
    result = stage.night()
    assert changed(result) == [1]
    assert result.notes[0].startswith(".github/crashbot.yml:2")
