"""action.yml's own steps against the fake. In CI they install crashbot and fetch the model, as on GitHub."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.deploy.runner import Runner
from tests.fake_github import ACTIONS, BOT
from tests.tracker.nightly.support import CRASH, SAME_CRASH, Stage, days_ago

pytestmark = pytest.mark.system


def test_the_action_gives_the_same_comment_as_the_service(github, tmp_path):
    stage = Stage(github, tmp_path)
    stage.repo.open_issue(*CRASH, at=days_ago(100))
    runner = Runner(tmp_path, github, stage.repo, install=bool(os.environ.get("CI")))
    night = runner.run("schedule")
    assert night.status == 0, night.log
    assert "acme/widgets" in night.summary
    assert {path.name for path in Path(night.outputs["digest"]).iterdir()} == {
        "digest.md",
        "digest.json",
        "digest.html",
    }

    issue = stage.repo.open_issue(f"{SAME_CRASH[0]} $(touch ran) `touch ran`", SAME_CRASH[1])
    runner.env["PIP_NO_INDEX"] = "1"
    saved = list(runner.caches)
    run = runner.run("issues", github.take_webhooks()[-1].body)
    assert run.status == 0, run.log
    assert (night.installed, run.installed) == (runner.install, False)
    assert (list(runner.caches), list(tmp_path.rglob("ran")), "touch" in run.log) == (saved, [], False)
    labels = list(issue.labels)
    for name in labels:
        issue.unlabel(name)
    (by_action,) = issue.replies
    by_action.delete()
    issue.timeline.clear()

    with stage:
        stage.webhook(issue)
    (by_service,) = issue.replies
    assert (by_action.author, by_service.author) == (ACTIONS, BOT)
    assert (by_action.body, labels) == (by_service.body, issue.labels)
    assert "Same crash as" in by_action.body


@pytest.fixture
def runner(github, tmp_path):
    """With stand-ins for Python, pip and the bot that log their calls, so that the steps' decisions are under test."""
    log, python, source = tmp_path / "log", tmp_path / "python/bin/python", tmp_path / "source"
    python.parent.mkdir(parents=True)
    python.write_text(
        f"""#!/bin/sh
case "$LD_LIBRARY_PATH" in {python.parent}/../lib*) ;; *) exit 127 ;; esac
case "$0 $*" in
  *"-m venv"*) echo venv >>{log}; rm -rf venv; mkdir -p venv/bin; for it in python pip bot; do cp "$0" venv/bin/$it; done ;;
  */pip*) echo pip >>{log} ;;
  */bot\\ action*) mkdir -p cache; echo run >>cache/runs; printf '%s\\n' "$@" >arguments ;;
esac"""
    )
    python.chmod(0o755)
    for name in ("bot/a.py", "signatures/a.yml", "pyproject.toml", "constraints.txt"):
        (source / name).parent.mkdir(parents=True, exist_ok=True)
        (source / name).touch()
    runner = Runner(tmp_path, github, github.create_repo(), install=True)
    runner.action_path, runner.python = source, python
    return runner


@pytest.mark.parametrize("folder", ["", "debug files", "/opt/symbols"])
def test_the_folder_of_symbols_is_found_from_the_workspace(runner, tmp_path, folder):
    runner.symbols = folder
    runner.run("issues")
    given = (runner.temp / "crashbot/arguments").read_text().partition("--symbols\n")[2]
    assert given == (folder and f"{tmp_path / folder}\n")


def test_one_failed_download_does_not_lose_the_index(runner):
    runner.run("schedule")
    runner.failing_downloads = 1
    runner.run("schedule")
    assert runner.run("issues").status == 0
    assert (runner.temp / "crashbot/cache/runs").read_text() == "run\n" * 3


def test_the_installation_is_made_again_only_when_something_has_changed(runner, tmp_path):
    log, source = tmp_path / "log", runner.action_path

    def calls(event):
        log.write_text("")
        run = runner.run(event)
        assert run.status == 0, run.log
        return log.read_text().split()

    assert [calls(event) for event in ("issues", "schedule", "issues")] == [["venv", "pip"], ["venv", "pip"], []]
    (source / "signatures/a.yml").write_text("new")
    assert [calls(event) for event in ("schedule", "issues", "schedule")] == [["pip"], [], []]
    saved = [path for key, path in runner.caches.items() if "venv" in key]
    assert len(saved) == 2
    (saved[-1] / "bin/python").unlink()
    assert [calls(event) for event in ("schedule", "issues")] == [["venv", "pip"], []]
    (source / "constraints.txt").write_text("new")
    assert calls("issues") == ["venv", "pip"]


def test_the_action_does_without_the_job_queue():
    code = "import sys, bot.cli.action, bot.cli.digest, bot.tracker.action; print({'dbos', 'fastapi'} & {*sys.modules})"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"
