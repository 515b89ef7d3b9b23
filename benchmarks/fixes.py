"""Resolve 5,000 fixes among 50,000 commits and 300 tags: `python -m benchmarks.fixes`.

The history has 100 release branches with three releases each. Some fixes are backported, and some are reverted.
"""

import os
import subprocess
import sys
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from bot.cli.fixes import fixed_issues
from bot.fixes.clone import read_clone
from bot.fixes.records import Archive
from bot.report import Report
from bot.tracker.profile import load_profile
from bot.tracker.reply.records import StoredLookup
from bot.tracker.sync.pages import sync
from tests.fake_github import FakeGitHub
from tests.fake_github.history import History
from tests.fake_github.limits import points
from tests.support.git import START, Git
from tests.tracker.nightly.support import Stage

QUOTA = 5000
LINES, COMMITS_A_LINE, FIXES = 100, 496, 5000
_PERSON = "Maria <maria@example.com>"
_BODY = "The reader kept a pointer into a buffer that the next call could free.\nIt now takes a copy.\n"


def build(git: Git) -> dict[int, tuple[str, list[str]]]:
    """Write the history, and give each issue's closing commit and the releases that should be found for it."""
    stream: list[str] = []
    expected: dict[int, tuple[int, list[str]]] = {}
    marks = 0

    def commit(branch: str, message: str, parent: int | None = None) -> int:
        nonlocal marks
        marks += 1
        stream.append(
            f"commit refs/heads/{branch}\nmark :{marks}\ncommitter {_PERSON} {START + 600 * marks} +0000\n"
            f"data {len(message)}\n{message}\n{f'from :{parent}' if parent else ''}\n"
        )
        return marks

    def tag(name: str, mark: int) -> None:
        stream.append(f"tag v{name}\nfrom :{mark}\ntagger {_PERSON} {START + 600 * marks} +0000\ndata 0\n")

    for line in range(LINES):
        numbers = range(line * FIXES // LINES + 1, (line + 1) * FIXES // LINES + 1)
        for place in range(COMMITS_A_LINE - 1):
            number = numbers[place // 9] if place % 9 == 0 and place // 9 < len(numbers) else None
            claim = f"\nFixes #{number}\n" if number else ""
            mark = commit("main", f"Copy the buffer (#{FIXES + (number or FIXES + marks)})\n\n{_BODY}{claim}")
            if number:
                expected[number] = mark, [f"1.{line}.0"]
        tip = commit("main", f'Revert "Copy the buffer"\n\nReverts acme/widgets#{FIXES + numbers[-1]}\n')
        expected[numbers[-1]][1].clear()
        tag(f"1.{line}.0", commit(f"1.{line}", "Branch for the release", tip))
        # The last line has no successor from which to backport, so its branch gets commits of its own.
        for older in [line - 1] * (line > 0) + [line] * (line == LINES - 1):
            for patch in (1, 2):
                is_backport = older < line
                mark = commit(f"1.{older}", f"Backport #{FIXES + numbers[patch]}" if is_backport else "Tidy up")
                tag(f"1.{older}.{patch}", mark)
                expected[numbers[patch]][1][:0] = [f"1.{older}.{patch}"] * is_backport
        commit("main", "Open the next version")
    git.run("fast-import", "--quiet", "--export-marks=.git/marks", stdin="".join(stream))
    hashes = dict(each.split() for each in (git.folder / ".git/marks").read_text().splitlines())
    return {number: (hashes[f":{mark}"], versions) for number, (mark, versions) in expected.items()}


def from_clone(git: Git, expected: dict[int, tuple[str, list[str]]]) -> bool:
    """Half of the issues name their commit, and the others are found by "Fixes #N"."""
    reports = [
        Report("Crash", number=number, state="closed", closing_commit=commit if number % 2 else None)
        for number, (commit, _) in expected.items()
    ]
    logs, ours = [], []
    for _ in range(5):
        began = time.perf_counter()
        subprocess.run(["git", "-C", git.folder, "log", "--all"], capture_output=True, check=True)
        between = time.perf_counter()
        rows = list(fixed_issues(reports, Archive(reports, [], read_clone(git.folder))))
        logs.append(between - began)
        ours.append(time.perf_counter() - between)
    right = sum(row["fixed_in"] == expected[row["number"]][1] for row in rows)
    ratio = median(ours) / median(logs)
    print(f"clone: {right:,} right in {median(ours):.2f} s, {ratio:.1f} times `git log --all` (limit 3)")
    return right == FIXES and ratio <= 3


def through_api(stage: Stage, history: History, expected: dict[int, tuple[str, list[str]]]) -> bool:
    """Each issue was closed by a pull request. The issues are synced first, and that is not counted."""
    github, tracker = stage.github, stage.runtime.tracker(stage.id)
    times = dict(line.split() for line in history.git.run("log", "--all", "--format=%H %ct").splitlines())
    with github.quiet():
        for number, (commit, _) in expected.items():
            history.closers[number] = FIXES + number, commit
            stage.repo.open_issue("Segfault on start", at=START).close(at=int(times[commit]))
    profile = load_profile(tracker)
    sync(tracker, profile, fixes=False)
    github.calls.clear()
    sync(tracker, profile)
    queries = [call for call in github.calls if call.path == "/graphql"]
    records = StoredLookup(tracker, profile)((), expected).records
    found = {number: [each.shown for each in it.fix.versions] if it.fix else [] for number, it in records.items()}
    right, cost = (
        sum(found[number] == versions for number, (_, versions) in expected.items()),
        sum(map(points, queries)),
    )
    print(f"API: {right:,} right in {len(queries):,} queries, for {cost:,} points (an hour has {QUOTA:,})")
    return right == FIXES and cost <= QUOTA


def main() -> None:
    os.environ["CRASHBOT_MODEL"] = "none"
    with TemporaryDirectory() as folder, FakeGitHub(check=False) as github, Stage(github, Path(folder)) as stage:
        history = History(stage.repo, Path(folder, "widgets"))
        expected = build(git := history.git)
        commits, tags = git.run("rev-list", "--all", "--count"), len(git.run("tag").split())
        print(f"{len(expected):,} fixes, {int(commits):,} commits, {tags} tags")
        results = [from_clone(git, expected), through_api(stage, history, expected)]
    sys.exit(not all(results))


if __name__ == "__main__":
    main()
