"""action.yml's own steps against the fake. In CI they install crashbot and fetch the model, as on GitHub."""

import os
import subprocess
import sys
from pathlib import Path

from tests.deploy.runner import Runner
from tests.fake_github import ACTIONS, BOT
from tests.tracker.nightly.support import CRASH, SAME_CRASH, Stage, days_ago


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
    run = runner.run("issues", github.take_webhooks()[-1].body)
    assert run.status == 0, run.log
    assert (len(runner.caches), list(tmp_path.rglob("ran")), "touch" in run.log) == (1, [], False)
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


def test_the_action_does_without_the_job_queue():
    code = "import sys, bot.cli.action, bot.cli.digest, bot.tracker.action; print({'dbos', 'fastapi'} & {*sys.modules})"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"
