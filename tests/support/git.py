"""A real git repository whose commits and tags bear the dates that a test gives."""

import os
import subprocess
from datetime import UTC, datetime

START = int(datetime(2024, 1, 1, tzinfo=UTC).timestamp())
DAY = 86_400


class Git:
    """Without a `clock`, each step takes a day."""

    def __init__(self, folder, clock=None):
        self.folder, self._steps = folder, 0
        self._clock = clock or (lambda: START + DAY * self._steps)
        folder.mkdir(exist_ok=True)
        self.run("init", "--quiet", "--initial-branch=main")

    def run(self, *arguments, stdin=None):
        people = {
            f"GIT_{role}_{key}": value
            for role in ("AUTHOR", "COMMITTER")
            for key, value in {"NAME": "Maria", "EMAIL": "maria@example.com", "DATE": f"{self._clock()} +0000"}.items()
        }
        env = {"PATH": os.environ["PATH"], "GIT_CONFIG_GLOBAL": os.devnull, "GIT_CONFIG_NOSYSTEM": "1", **people}
        done = subprocess.run(
            ["git", *arguments], cwd=self.folder, env=env, input=stdin, capture_output=True, text=True
        )
        assert done.returncode == 0, done.stderr
        return done.stdout.strip()

    def step(self, *arguments):
        """Run a command that changes the history, and give the commit that is then checked out."""
        self._steps += 1
        self.run(*arguments)
        return self.run("rev-parse", "HEAD")

    def commit(self, message="Tidy up"):
        (self.folder / f"file{self._steps}").write_text(message)
        self.run("add", "--all")
        return self.step("commit", "--quiet", "--message", message)

    def tag(self, name, annotated=True):
        return self.step("tag", *(["--message", "A release"] if annotated else []), name)

    def release(self, *names):
        for name in names:
            self.commit(f"Prepare {name}"), self.tag(name)

    def switch(self, branch, start=None):
        self.run("switch", "--quiet", *(["--create", branch, start] if start else [branch]))

    def pick(self, commit, *options):
        return self.step("cherry-pick", *options, commit)

    def revert(self, commit, *options):
        return self.step("revert", "--no-edit", *options, commit)

    def merge(self, branch, message="Merge"):
        return self.step("merge", "--no-ff", "--message", message, branch)
