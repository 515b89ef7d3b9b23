"""A repository whose files cannot all be used."""

import pytest

from bot.tracker.profile import load_profile
from tests.fake_github import Fault
from tests.tracker.nightly.support import CRASH, NO_TRACE, SIGNATURE, Stage

FILE = ".github/crashbot.yml"


@pytest.fixture
def stage(github, tmp_path):
    with Stage(github, tmp_path) as stage, github.quiet():
        yield stage


@pytest.mark.parametrize("encoding", ["utf-16", "latin-1"])
def test_settings_in_another_encoding_are_obeyed(stage, encoding):
    stage.settings("# réglages\r\ndry_run: true\r\n".encode(encoding))
    issue = stage.repo.open_issue(*NO_TRACE)
    assert (stage.night().notes, stage.github.writes) == ([], [])
    stage.settings("labels:\n  crash: planté\n".encode(encoding))
    stage.night()
    assert "planté" in issue.labels


@pytest.mark.parametrize(
    ("path", "content", "cause"),
    [
        (".github/crashbot.yaml", "dry_run: true", "must be named .github/crashbot.yml"),
        (".github/Crashbot.yml", "dry_run: true", "must be named"),
        (".github/crashbot.yml.txt", "dry_run: true", "must be named"),
        (".github/crashbot/config.yml", "dry_run: true", "must be named"),
        (f"{FILE}/file", "dry_run: true", "not text"),
        (FILE, bytes(range(256)) * 8, "not text"),
        (FILE, "#" * 600_000, "too large"),
        (FILE, "{dryrun: yes please}", "unknown key"),
    ],
    ids=lambda value: str(value)[:24],
)
def test_nothing_is_written_until_a_settings_file_has_been_read(stage, path, content, cause):
    stage.repo.push({path: content})
    issue = stage.repo.open_issue(*NO_TRACE)
    stage.webhook(issue)
    (note,) = stage.night().notes
    assert (issue.replies, issue.labels) == ([], [])
    assert cause in note and note.endswith("nothing is written until this is mended")
    stage.repo.push({path: None})
    stage.night()
    assert len(issue.replies) == 1


def test_nothing_is_written_while_the_contents_are_denied(stage):
    stage.repo.private = True
    stage.settings("dry_run: true")
    del stage.repo.installation.permissions["contents"]
    stage.webhook(stage.repo.open_issue(*NO_TRACE))
    assert stage.github.writes == []
    assert "cannot be read" in stage.night().notes[0]


def test_good_settings_outlast_a_rename_and_a_denial_but_not_a_wish_for_a_dry_run(stage):
    def settings():
        return load_profile(stage.runtime.tracker(stage.id), refresh=True).settings

    stage.settings("labels: {crash: boom}")
    good = settings()
    stage.github.faults.append(Fault(403, path="graphql", message="Resource not accessible by integration"))
    assert settings() == good
    stage.repo.push({FILE: None, ".github/crashbot.yaml": "labels: {crash: boom}"})
    assert settings() == good
    stage.settings("dry_run: true\nlabel: {}")
    assert (settings().dry_run, settings().labels.crash) == (True, "boom")


def test_any_number_of_broken_signatures_leave_the_good_one_and_are_shown_in_the_digest(stage):
    stage.settings("retriage: {digest_issue: true}")
    folder = ".github/crashbot/signatures"
    stage.repo.push({f"{folder}/a{n}.yml": "title: [" for n in range(60)} | {f"{folder}/z.yml": SIGNATURE})
    issue = stage.repo.open_issue(*CRASH)
    notes = stage.night().notes
    assert "PDF export reads a margin" in issue.replies[0].body
    assert (len(notes), notes[-1]) == (21, "and 40 more")
    assert f"{folder}/a0.yml:2" in stage.repo.issues[2].body
