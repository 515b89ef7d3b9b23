import json
import re
import shutil
import sqlite3
import tempfile
from contextlib import closing
from datetime import timedelta
from pathlib import Path

import pytest
from typer.testing import CliRunner

from bot.cli import load_command
from bot.errors import InputError
from tests.fake_github import Fault
from tests.tracker.nightly.support import BACKTRACE, CRASH, NO_TRACE, QUESTION, SAME_CRASH, days_ago


class Workflow:
    """Runs on fresh machines, with a cache that only the nightly run writes."""

    def __init__(self, github, folder):
        self.github, self.folder, self.cache = github, folder, None
        self.repo = github.create_repo(installed=False)

    def run(self, name, event=b"{}", *options, **env):
        machine = Path(tempfile.mkdtemp(dir=self.folder))
        (machine / "event.json").write_bytes(event)
        if self.cache:
            shutil.copytree(self.cache, machine / "cache")
        self.summary = machine / "summary.md"
        env = self.github.token_env(self.repo) | {
            "GITHUB_EVENT_NAME": name,
            "GITHUB_EVENT_PATH": str(machine / "event.json"),
            "GITHUB_REPOSITORY": self.repo.full_name,
            "GITHUB_STEP_SUMMARY": str(self.summary),
            "CRASHBOT_RETRY_SECONDS": "0.01",
            **env,
        }
        self.github.calls.clear()
        done = CliRunner().invoke(
            load_command("action"), ["--cache", str(machine / "cache"), *options], env=env, catch_exceptions=False
        )
        if name == "schedule":
            self.cache = machine / "cache"
        return done

    def event(self, status=0):
        """The run for the last thing that happened."""
        hook = self.github.take_webhooks()[-1]
        done = self.run(hook.event, hook.body)
        assert done.exit_code == status, done.output
        return done

    def night(self):
        done = self.run("schedule")
        assert done.exit_code == 0, done.output
        return done


@pytest.fixture
def workflow(github, tmp_path):
    return Workflow(github, tmp_path)


@pytest.fixture
def an_hour_ago(github):
    github.advance(-3600)


def test_a_run_catches_up_on_the_day_within_twenty_calls(github, workflow):
    workflow.repo.fill(40, pull_requests=500, comments=300)
    workflow.night()
    original = workflow.repo.open_issue(*CRASH)
    with github.quiet():
        for _ in range(120):
            workflow.repo.open_issue("A change", pull_request=True).comment("Fine")
    repeat = workflow.repo.open_issue(*SAME_CRASH)
    workflow.event()
    assert f"#{original.number}" in repeat.replies[0].body
    assert len(github.calls) <= 20


@pytest.mark.parametrize("stale_cache", [False, True])
def test_a_run_never_backfills(github, workflow, stale_cache):
    if stale_cache:
        workflow.night()
    workflow.repo.fill(5, pull_requests=2500)
    issue = workflow.repo.open_issue(*NO_TRACE)
    workflow.event()
    assert len(issue.replies) == 1
    assert len(github.calls) <= 20


def test_a_lost_cache_repeats_no_comment_and_forgets_no_choice(github, workflow, an_hour_ago):
    workflow.repo.open_issue(*CRASH, at=days_ago(100))
    workflow.night()
    issues = []
    for _ in range(5):
        issues.append(workflow.repo.open_issue(*SAME_CRASH))
        workflow.event()
    untouched, rejected, unlabelled, silenced, ignored = issues
    command = rejected.comment("/crashbot not #1", "maria")
    workflow.event()
    command.delete(), unlabelled.unlabel("possible-duplicate"), silenced.replies[0].delete()
    ignored.comment("/crashbot ignore", "maria"), ignored.edit(body=NO_TRACE[1])

    def state():
        assert "#1" in untouched.replies[0].body and "#1" not in rejected.replies[0].body
        return [([reply.id for reply in issue.replies], list(issue.labels)) for issue in issues], ignored.replies[
            0
        ].body

    before, workflow.cache = state(), None
    for issue in issues:
        issue.comment("Any news?")
        workflow.event()
    assert state() == before
    workflow.night()
    assert state() == before


def test_the_night_after_a_lost_cache_answers_what_was_dropped_since_our_first_comment(github, workflow, an_hour_ago):
    old = workflow.repo.open_issue(*NO_TRACE, at=days_ago(1))
    workflow.repo.open_issue(*NO_TRACE)
    workflow.event()
    dropped = workflow.repo.open_issue(*NO_TRACE)
    github.advance(3600)
    under_way = workflow.repo.open_issue(*NO_TRACE)
    workflow.night()
    assert [len(issue.replies) for issue in (old, dropped, under_way)] == [0, 1, 0]


def test_a_backtrace_in_a_comment_ends_the_request(workflow):
    issue = workflow.repo.open_issue(*NO_TRACE)
    workflow.event()
    issue.comment(BACKTRACE)
    workflow.event()
    assert (len(issue.replies), issue.labels) == (1, ["crash"])


def test_closing_an_original_updates_the_comments_that_name_it(workflow):
    original = workflow.repo.open_issue(*CRASH)
    workflow.night()
    repeat = workflow.repo.open_issue(*SAME_CRASH)
    workflow.event()
    original.close(milestone="1.4.0")
    workflow.event()
    assert "1.4.0" in repeat.replies[0].body


@pytest.mark.parametrize("cached", [False, True])
def test_the_hourly_cap_holds_though_runs_share_no_store(workflow, cached):
    workflow.repo.push({".github/crashbot.yml": "comments:\n  first_per_hour: 1"})
    if cached:
        workflow.night()
    workflow.repo.open_issue(*NO_TRACE)
    workflow.event()
    second = workflow.repo.open_issue(*NO_TRACE)
    assert "::warning title=crashbot::#2 is left for the nightly run" in workflow.event().output
    assert second.replies == []


@pytest.mark.parametrize(
    "fault",
    [Fault(502, "POST", "/comments$", after=True), Fault(0, "POST", "/comments$"), Fault(429, "GET", "/issues/1$")],
)
def test_faults_are_waited_out_and_the_comment_is_made_once(github, workflow, fault):
    issue = workflow.repo.open_issue(*NO_TRACE)
    github.faults.append(fault)
    workflow.event()
    assert (fault.times, len(issue.replies), issue.labels) == (0, 1, ["crash", "needs-backtrace"])


def test_the_nightly_run_waits_a_short_limit_out(github, workflow):
    github.faults.append(Fault(403, "GET", "/issues$"))
    assert "::warning" not in workflow.night().output
    assert "Crashes in" in workflow.summary.read_text()


def test_a_spent_quota_is_a_warning_and_a_missing_permission_is_an_error(github, workflow):
    workflow.repo.open_issue(*NO_TRACE)
    (hook,) = github.take_webhooks()
    denied = workflow.run(hook.event, hook.body, GITHUB_TOKEN=github.workflow_token(workflow.repo, issues="read"))
    assert denied.exit_code == 1 and re.search("::error .*it needs issues=write", denied.output)
    github.limits.workflow_quota = 0
    for done in (workflow.run(hook.event, hook.body), workflow.run("schedule")):
        assert done.exit_code == 0 and re.search("::warning .*rate limit is reached until", done.output)


def test_the_digest_goes_to_the_summary(workflow):
    workflow.repo.open_issue(*CRASH, at=days_ago(3)), workflow.repo.open_issue(*SAME_CRASH, at=days_ago(2))
    workflow.night()
    assert "KeyError" in workflow.summary.read_text()


def test_issue_text_reaches_no_log_and_no_workflow_command(workflow, monkeypatch):
    marked = "::error::zanzibar $(zanzibar)"
    workflow.repo.push({".github/crashbot.yml": "dry_run: true"})
    issue = workflow.repo.open_issue(marked, f"{NO_TRACE[1]}\n{marked}\n")
    assert "zanzibar" not in workflow.event().output + workflow.night().output
    workflow.repo.open_issue(*NO_TRACE)
    workflow.event()
    assert "Dry run" in workflow.summary.read_text() and issue.replies == []

    monkeypatch.setattr("bot.triage.render_comment", lambda *_: exec("raise ValueError(text)", {"text": f"\n{marked}"}))
    workflow.repo.open_issue(*NO_TRACE)
    first, *inside, last = workflow.event(status=1).output.splitlines()
    assert (marked in inside, last) == (True, f"::{first.removeprefix('::stop-commands::')}::")


def test_a_damaged_cache_counts_as_lost(workflow):
    workflow.night()
    (workflow.cache / "crashbot.db").write_bytes(b"not a database" * 1000)
    issue = workflow.repo.open_issue(*NO_TRACE)
    assert "Starting without the cached store" in workflow.event().output
    assert len(issue.replies) == 1


@pytest.mark.parametrize("checksums", [True, False])
def test_one_damaged_page_does_not_outlive_the_run_that_finds_it(workflow, checksums):
    workflow.repo.open_issue(*CRASH, at=days_ago(100))
    workflow.night()
    path = workflow.cache / "crashbot.db"
    with closing(sqlite3.connect(path)) as connection:
        [(page,)] = connection.execute("SELECT rootpage FROM sqlite_master WHERE name = 'issues'")
    with path.open("r+b") as file:
        file.seek((page - 1) * 4096)
        file.write(b"\xff" * 4096)
    if not checksums:
        (workflow.cache / "checksums.json").unlink(missing_ok=True)
    issue = workflow.repo.open_issue(*SAME_CRASH)
    workflow.event()
    assert "#1" in issue.replies[0].body
    assert ["Starting without" in workflow.night().output for _ in range(2)] == [True, False]


def test_damage_that_sqlite_cannot_see_and_a_damaged_model_are_found_too(workflow):
    workflow.repo.open_issue(*CRASH, at=days_ago(100))
    workflow.night()
    weights = workflow.cache / "model/hub/a-model/snapshots/1/weights"
    weights.parent.mkdir(parents=True), weights.write_text("good")
    workflow.night()
    database = workflow.cache / "crashbot.db"
    database.write_bytes(database.read_bytes().replace(b"Exporting", b"\xff" * 9))
    (workflow.cache / "model/hub/a-model/snapshots/1/weights").write_text("evil")
    output = workflow.night().output
    assert "without the cached store" in output and "without the cached model" in output
    assert not (workflow.cache / "model").exists()


def test_an_issue_whose_first_run_was_cancelled_is_answered_by_the_next(workflow, an_hour_ago):
    old, new = workflow.repo.open_issue(*NO_TRACE, at=days_ago(2)), workflow.repo.open_issue(*NO_TRACE)
    for issue in (old, new):
        issue.comment("Any news?")
        workflow.event()
    assert (len(old.replies), len(new.replies)) == (0, 1)


@pytest.mark.parametrize("cached", [False, True])
@pytest.mark.parametrize("trouble", ["busy", "no list"])
def test_the_hourly_cap_holds_when_the_hours_comments_are_many_or_cannot_be_listed(github, workflow, cached, trouble):
    workflow.repo.push({".github/crashbot.yml": "comments:\n  first_per_hour: 1"})
    if cached:
        workflow.night()
    github.advance(-1800)
    with github.quiet():
        change = workflow.repo.open_issue("A change", pull_request=True)
        for _ in range(1000 if trouble == "busy" else 0):
            change.comment("Fine"), github.advance(1)
    if trouble == "no list":
        github.faults.append(Fault(502, "GET", "/issues/comments$", times=None))
    issues = []
    for _ in range(2):
        issues.append(workflow.repo.open_issue(*NO_TRACE))
        workflow.event()
    assert [len(issue.replies) for issue in issues] == [1, 0]
    assert len(github.calls) <= 25


def test_a_reply_does_not_wait_for_a_catch_up_that_fails(github, workflow):
    workflow.night()
    github.faults.append(Fault(502, "GET", "/issues$", when=lambda call: call.query["direction"] == "asc", times=None))
    issue = workflow.repo.open_issue(*NO_TRACE)
    assert "::warning" in workflow.event().output and len(issue.replies) == 1


def test_the_night_stays_until_the_reports_behind_the_hourly_cap_are_answered(github, workflow, monkeypatch):
    monkeypatch.setattr("bot.tracker.reply.limits.HOUR", timedelta(seconds=1))
    monkeypatch.setattr("bot.tracker.action._EVENT_RUN_TIME", timedelta(seconds=2))
    workflow.repo.push({".github/crashbot.yml": "comments:\n  first_per_hour: 2"})
    github.advance(-7200)
    issues = [workflow.repo.open_issue(*NO_TRACE) for _ in range(7)]
    github.advance(1800)
    workflow.event()
    github.advance(5400)
    done = workflow.run("schedule", b"{}", "--wait-hours", "4")
    assert [len(issue.replies) for issue in issues] == [1] * 7
    assert done.exit_code == 0 and done.output.count("post a comment") == 6 and "::warning" not in done.output


def test_the_night_does_not_stay_longer_than_it_may(github, workflow, an_hour_ago):
    workflow.repo.push({".github/crashbot.yml": "comments:\n  first_per_hour: 1"})
    github.advance(1800)
    workflow.repo.open_issue(*NO_TRACE), workflow.repo.open_issue(*NO_TRACE)
    workflow.event()
    assert "::warning title=crashbot::1 issue" in workflow.run("schedule", b"{}", "--wait-hours", "0.1").output


def test_a_broken_file_is_shown_in_the_summary_of_every_run(workflow):
    workflow.repo.push({".github/crashbot.yml": "labels:\n  crahs: boom"})
    workflow.repo.open_issue(*NO_TRACE)
    for run in (workflow.event, workflow.night):
        assert "::warning title=crashbot::.github/crashbot.yml:2" in run().output
        assert workflow.summary.read_text().count(".github/crashbot.yml:2: labels.crahs: unknown key") == 1


def test_a_comment_on_a_pull_request_costs_no_call_and_a_question_gets_no_reply(github, workflow):
    workflow.repo.open_issue("A change", pull_request=True).comment(BACKTRACE)
    assert (workflow.event().output, github.calls) == ("Nothing to do for this event.\n", [])
    workflow.repo.open_issue(*QUESTION)
    workflow.event()
    assert github.writes == []


@pytest.mark.parametrize(
    ("name", "event", "env", "cause"),
    [
        ("", b"{}", {}, "GITHUB_EVENT_NAME is not set"),
        ("pull_request", b"{}", {}, "not on pull_request"),
        ("issues", b"{", {}, "not JSON"),
        ("issues", b"{}", {"GITHUB_EVENT_PATH": "missing.json"}, "No such file"),
        ("issues", json.dumps({"action": "opened"}).encode(), {}, "lacks 'issue'"),
        ("schedule", b"{}", {"GITHUB_TOKEN": ""}, "GITHUB_TOKEN is not set"),
    ],
)
def test_bad_input(github, workflow, name, event, env, cause):
    with pytest.raises(InputError, match=cause):
        workflow.run(name, event, **env)
    assert github.calls == []
