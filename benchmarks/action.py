"""Time the Action's answer to one event with an empty cache and with a warm one: `python -m benchmarks.action`.

The steps of action.yml run against a fake GitHub on loopback, with a real installation from the package index.
GitHub's cache is a local folder here, so fetching and unpacking it are not counted. Exits with 1 unless the warm run
installs nothing.
"""

import os
import sys
import tempfile
from pathlib import Path

from tests.deploy.runner import Runner
from tests.fake_github import FakeGitHub
from tests.tracker.nightly.support import CRASH, SAME_CRASH, days_ago


def answer(runner: Runner) -> tuple[float, float]:
    """Give the processor seconds of the steps for one new issue, and the megabytes that were installed for it."""
    issue = runner.repo.open_issue(*SAME_CRASH)
    start = os.times()
    run = runner.run("issues", runner.github.take_webhooks()[-1].body)
    end = os.times()
    seconds = end.children_user + end.children_system - start.children_user - start.children_system
    if run.status or not issue.replies:
        sys.exit(f"the run failed:\n{run.log}")
    files = [path for path in (runner.temp / "crashbot/venv").rglob("*") if path.is_file() and not path.is_symlink()]
    return seconds, sum(path.stat().st_size for path in files) / 1e6 if run.installed else 0


def main() -> None:
    with FakeGitHub(check=False) as github, tempfile.TemporaryDirectory() as folder:
        runner = Runner(Path(folder), github, github.create_repo(installed=False), install=True)
        runner.repo.open_issue(*CRASH, at=days_ago(100))
        cold = answer(runner)
        if (night := runner.run("schedule")).status:
            sys.exit(f"the nightly run failed:\n{night.log}")
        runner.env["PIP_NO_INDEX"] = "1"
        warm = answer(runner)
    for name, (seconds, megabytes) in (("Empty cache", cold), ("Warm cache", warm)):
        print(f"{name}: {seconds:.1f} CPU s ({seconds / cold[0]:.2f} of the baseline), {megabytes:.0f} MB installed")
    sys.exit(warm[1] > 0)


if __name__ == "__main__":
    main()
