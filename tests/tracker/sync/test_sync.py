"""The backfill, `bot sync` and `bot classify owner/repo#N`."""

import json
import time
from functools import partial

import pytest
from sqlalchemy import select
from typer.testing import CliRunner

from bot.cli import load_command
from bot.errors import BotError, InputError
from bot.files.issues import read_issues
from bot.match.crash import READING
from bot.store import issues
from bot.store.tables import Entry
from bot.tracker import installations
from bot.tracker import profile as profile_module
from bot.tracker.classify import classify_remote
from bot.tracker.profile import load_profile
from bot.tracker.sync.indexing import current_index
from bot.tracker.sync.pages import sync
from tests.fake_github import Fault
from tests.support.samples import NO_TRACE, backtrace, crash


def bot_sync(*arguments):
    return CliRunner().invoke(load_command("sync"), [str(each) for each in arguments], catch_exceptions=False).output


@pytest.fixture
def large(github, settings, monkeypatch):
    """Several pages of each kind."""
    monkeypatch.setenv("CRASHBOT_MODEL", "none")
    github.contract = None
    repo = github.create_repo()
    repo.fill(issues=130, pull_requests=130, comments=520)
    return repo


def test_a_sync_goes_on_where_it_was_stopped(github, service, large):
    tracker = service.runtime.tracker(installations.enrol(service.runtime, "acme/widgets"))
    setup, turns = load_profile(tracker), 0
    while not sync(tracker, setup, stop=partial(next, iter([False] * turns), True)):
        turns += 1
    with tracker.read() as session:
        reports = list(issues.reports(session, tracker.id))
    assert len(reports) == len(current_index(tracker)) == 130
    assert sum(len(report.comments) for report in reports) == 260
    assert len([call for call in github.calls if call.path.endswith("/issues") and "since" not in call.query]) == 1
    assert not github.writes


def test_a_spent_quota_stops_a_sync_short_of_the_share_for_live_events(github, service, large):
    github.limits.quota = 10
    service.settle()
    [waiting] = service.jobs
    assert (waiting.job.kind, waiting.not_before > time.time() + 3000) == ("sync", True)
    assert not [call for call in github.calls if call.status >= 400]
    github.calls.clear()
    large.open_issue(*NO_TRACE)
    service.settle()
    assert github.calls[0].status == 200


def test_the_command_waits_out_faults_and_limits(github, settings, large):
    github.faults += [Fault(502, path="/issues$", skip=1, times=2), Fault(429, path="/comments$", skip=1)]
    assert "acme/widgets: 130 issues, 0 of them crash reports" in bot_sync()
    github.faults.append(Fault(429, path="/comments$", retry_after=600))
    with pytest.raises(BotError, match=r"rate limit is reached until .* the next sync goes on"):
        bot_sync("--no-wait")


def test_an_export_holds_comments_and_all_three_kinds_of_duplicate_mark(github, settings, tmp_path):
    repo = github.create_repo()
    original, closed, declared, private, guessed = (repo.open_issue(*crash(1)) for _ in range(5))
    original.comment(backtrace(2))
    original.comment("Beep", author="ci[bot]")
    closed.close(duplicate_of=original)
    declared.comment("Duplicate of #1", author="maria")
    private.comment("Duplicate of #2", author="hidden-member")
    private.mark_duplicate(closed)
    guessed.comment("Duplicate of #1", author="mallory")
    repo.open_issue("A change", "", pull_request=True).comment("Looks good")
    for name in ("issues.jsonl", "issues.jsonl.gz"):
        assert "Wrote 5 issues" in bot_sync("https://github.com/acme/widgets", "--export", tmp_path / name)
        reports = read_issues(tmp_path / name)
        assert [report.duplicate_of for report in reports] == [None, 1, 1, 2, None]
        assert [comment.body for comment in reports[0].comments] == [backtrace(2)]
    assert json.loads((tmp_path / "issues.jsonl").read_text().splitlines()[1])["state"] == "closed"


def test_a_restart_and_new_settings_embed_nothing_again(github, service, repo, opened, monkeypatch):
    opened(*crash(2))
    service.restart()
    embedder, texts = service.runtime.embedder(), []
    embed = embedder.embed
    monkeypatch.setattr(embedder, "embed", lambda batch: texts.extend(batch) or embed(batch))
    service.run("start")
    repo.push({".github/crashbot.yml": "project:\n  packages: [gizmo]"})
    repo.issues[2].label("bug")
    service.settle()
    assert texts == []
    opened(*crash(3))
    assert len(texts) == 1


def test_a_new_reading_of_reports_keeps_the_index_and_embeds_nothing_again(service, repo, opened, monkeypatch):
    def readings():
        with service.runtime.database.read() as session:
            return set(session.scalars(select(Entry.reading).where(Entry.number == 1)))

    before = readings()
    monkeypatch.setattr("bot.profile.READING", READING + 1)
    profile_module._built.cache_clear()
    service.restart()
    embedder, texts = service.runtime.embedder(), []
    embed = embedder.embed
    monkeypatch.setattr(embedder, "embed", lambda batch: texts.extend(batch) or embed(batch))
    assert 1 in current_index(service.runtime.tracker(repo.id))
    service.run("start")
    profile_module._built.cache_clear()
    assert readings().isdisjoint(before)
    assert texts == []
    assert "**Same crash as** #1" in opened(*crash(1)).replies[0].body


def test_a_stale_page_neither_undoes_an_edit_nor_brings_back_a_deleted_issue(github, service, repo, opened):
    edited, deleted = opened("Old title", "Text"), opened("Doomed", "Text")
    deleted.comment("Doomed as well")
    tracker = service.runtime.tracker(repo.id)
    pages = tracker.repo.issue_pages

    def overtaken(cursor):
        for page in pages(cursor):
            edited.edit(title="New title")
            deleted.delete()
            service.settle(github.take_webhooks(), patience=0)
            yield page

    tracker.repo.issue_pages = overtaken
    assert sync(tracker, load_profile(tracker))
    assert "New title" in service.stored()
    assert "Doomed" not in service.stored()
    assert "Old title" not in service.stored()


def test_classify_uses_the_synced_index_and_posts_nothing(github, service, repo):
    issue = repo.open_issue(*crash(1))
    for reference in ("Acme/Widgets#2", "https://github.com/acme/widgets/issues/2#issuecomment-9"):
        verdict = classify_remote(reference, 5, {})
        assert (verdict.number, verdict.duplicates[0].number) == (issue.number, 1)
    assert not github.writes
    repo.open_issue("A change", "", pull_request=True)
    for reference, cause in {
        "acme/widgets#3": "pull request",
        "acme/widgets#9": "no such issue",
        "acme/x#1": "no such repo",
    }.items():
        with pytest.raises(InputError, match=cause):
            classify_remote(reference, 5, {})


def test_a_token_will_do_and_an_unsynced_repository_is_not_stored(github, service, monkeypatch, caplog):
    monkeypatch.delenv("CRASHBOT_APP_ID")
    monkeypatch.delenv("CRASHBOT_PRIVATE_KEY_FILE")
    monkeypatch.setenv("GITHUB_TOKEN", github.user_token())
    repo = github.create_repo(installed=False, private=True)
    repo.open_issue(*crash(1))
    repo.open_issue(*crash(1))
    assert classify_remote("acme/widgets#2", 5, {}).duplicates[0].number == 1
    assert "run `bot sync acme/widgets`" in caplog.text
    assert service.stored() == ""
    assert "2 issues, 2 of them crash reports" in bot_sync("acme/widgets")


@pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
def test_bad_usage_is_named(settings, tmp_path):
    for arguments, cause in [
        (["widgets"], "expected OWNER/REPO"),
        (["acme/missing"], "no such repository"),
        ([], "installed nowhere"),
        (["--export", "a.jsonl"], "needs one repository"),
        (["acme/widgets", "--export", tmp_path], "is a folder"),
        (["acme/widgets", "--export", tmp_path / "no" / "a.jsonl"], "no such folder"),
    ]:
        with pytest.raises(InputError, match=cause):
            bot_sync(*arguments)
