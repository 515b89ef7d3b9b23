"""What five upstreams add to a warm verdict and to a quiet night: python -m benchmarks.upstreams.

They are copied from the fake GitHub as the App does it. Exits 1 if a verdict takes more than twice as long as without
them, or a night with nothing new more than three calls for each.
"""

import argparse
import sys
import tempfile
from dataclasses import replace
from functools import partial
from pathlib import Path

import numpy as np
from sqlalchemy import delete

from benchmarks.matching.data import CASES
from benchmarks.matching.filler import filler
from benchmarks.matching.scale import milliseconds
from bot.files.text import read_report
from bot.store.tables import Checkpoint
from bot.tracker.profile import stored_profile
from bot.tracker.reply.records import StoredLookup
from bot.tracker.reply.search import Search
from bot.tracker.sync.indexing import current_index
from bot.triage import Sources, Triager
from tests.fake_github import FakeGitHub
from tests.fake_github.history import History
from tests.tracker.neighbours.support import calls_to
from tests.tracker.nightly.support import Stage

MOST_TIMES = 2
MOST_CALLS = 3
_ROUNDS = 3


def fill(repo, count, seed, folder):
    """Give it made-up issues and a release. Most of the timed made-up crashes are in every one of the repositories."""
    reports = list(filler(count, seed))
    repo.fill(count, text=lambda at: (reports[at].title, reports[at].body))
    History(repo, folder / str(seed)).release("v1.0.0")
    for number in range(5, count, 50):
        repo.issues[number].close(milestone="1.0.0", at=repo.issues[number].created_at + 60)


def verdict(tracker, profile, report, *, elsewhere):
    triager = Triager(profile, tracker.runtime.embedder())
    analysis = triager.analyse(report)
    sources = Sources(current_index(tracker), StoredLookup(tracker, profile))
    found = triager.judge(
        analysis, replace(sources, neighbours=Search(tracker, profile).stored) if elsewhere else sources
    )
    return found, found.reply


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--issues", type=int, default=20_000, help="in each upstream")
    count = parser.parse_args().issues
    with (
        tempfile.TemporaryDirectory(prefix="crashbot-bench-") as name,
        FakeGitHub(check=False) as github,
        Stage(github, folder := Path(name)) as stage,
        github.quiet(),
    ):
        upstreams = [github.create_repo(f"lib/part{nth}", installed=False) for nth in range(5)]
        for seed, repo in enumerate(upstreams, 10):
            fill(repo, count, seed, folder)
        fill(stage.repo, count // 4, 1, folder)
        stage.settings(f"upstream: [{', '.join(repo.full_name for repo in upstreams)}]")
        polls, is_unfinished = [], True
        while is_unfinished:
            is_unfinished = any("copied further" in note for note in stage.night().notes)
            polls.append(sum(len(calls_to(github, repo)) for repo in upstreams))
            with stage.runtime.database.write() as session:
                session.execute(delete(Checkpoint))  # An hour has passed.
        stage.night()
        quiet = max(len(calls_to(github, repo)) for repo in upstreams)
        print(f"five upstreams of {count:,} issues: copied in {len(polls)} polls, with {polls} calls")
        print(f"a quiet night: {quiet} calls for each (at most {MOST_CALLS})")
        tracker = stage.runtime.tracker(stage.id)
        judge = partial(verdict, tracker, stored_profile(tracker))
        cases = [read_report(file) for file in sorted(CASES.glob("*.md")) if file.with_suffix(".json").exists()]
        made_up = [replace(each, number=None, created_at=None) for each in filler(500, 2) if each.number % 5 == 0]
        reports = cases + made_up
        matched = sum(bool(judge(each, elsewhere=True)[0].same_elsewhere) for each in reports)
        times = [
            [milliseconds(partial(judge, each, elsewhere=elsewhere)) for elsewhere in (False, True)]
            for each in reports * _ROUNDS
        ]
    print(f"a warm verdict on {len(reports)} reports, of which {matched} are found upstream")
    figures = {"median": np.median(times, axis=0), "mean": np.mean(times, axis=0)}
    figures["95th percentile"] = np.percentile(times, 95, axis=0)
    for name, (alone, beside) in figures.items():
        print(f"  {name}: {alone:.1f} ms alone, {beside:.1f} ms with them: {beside / alone:.2f} (at most {MOST_TIMES})")
    return quiet > MOST_CALLS or any(beside > MOST_TIMES * alone for alone, beside in figures.values())


if __name__ == "__main__":
    sys.exit(bool(main()))
