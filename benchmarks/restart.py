"""The first reply after a restart with 100,000 issues indexed: python -m benchmarks.restart.

The baseline is the same service without a saved index, which builds it from the store as release 0.1.0 did at every
start. Times count from the start of the process. Exits 1 if the saved index takes more than a twentieth of that.
"""

import argparse
import compileall
import os
import sys
import tempfile
import time
from dataclasses import replace
from pathlib import Path
from statistics import median
from unittest import mock

import numpy as np
from sqlalchemy import insert

import bot
from benchmarks.matching.filler import filler
from bot.store.tables import Entry, Issue
from bot.tracker.installations import enrol
from bot.tracker.profile import load_profile
from bot.tracker.sync import indexing
from bot.tracker.sync.pages import sync
from bot.triage import Triager
from tests.fake_github import FakeGitHub
from tests.service.storm import by_people, installed
from tests.support.process import Service, wait_for
from tests.support.samples import crash
from tests.support.service import InlineService

MOST = 1 / 20
_ROUNDS = 5


def fill(tracker, count):
    """Store issues 1 to `count` with their fingerprints, as a backfill would.

    Reading takes longer than all that is measured, so made-up issues are used ten times each, with random vectors.
    """
    profile, random = load_profile(tracker), np.random.default_rng(0)
    sync(tracker, profile)
    embedder, reading = tracker.runtime.embedder(), indexing.index_key(tracker, profile)
    dimensions = embedder.embed(["a"]).shape[1]
    with tracker.write() as (session, row):
        for analysis in Triager(profile).analyse_all(filler(count // 10)):
            report, issues, entries = analysis.report, [], []
            issue = {"title": report.title, "body": report.body, "state": "open", "labels": [], "comment_count": 0}
            issue |= dict.fromkeys(("locked", "by_bot"), False)
            issue |= dict.fromkeys(("created_at", "updated_at"), report.created_at)
            for number in range(report.number, count + 1, count // 10):
                vector = random.integers(-127, 128, dimensions, dtype=np.int8)
                stored = replace(analysis.fingerprint, number=number, model=embedder.name, vector=vector)
                row.revision += 1
                this = {"repository_id": tracker.id, "number": number, "version": 1}
                entry = {"revision": row.revision, "reading": reading, "is_crash": stored.is_crash}
                issues.append(this | issue)
                entries.append(this | entry | {"fingerprint": stored.to_bytes()})
            session.connection().execute(insert(Issue), issues)
            session.connection().execute(insert(Entry), entries)


def first_replies(github, service, repos):
    """Start the service with a new crash waiting in each repository, and give the seconds until each has its reply."""
    issues = [repo.open_issue(*crash(0)) for repo in repos]
    began, seconds = time.perf_counter(), {}
    service.start()
    for hook in by_people(github.take_webhooks()):
        wait_for(lambda hook=hook: hook.send(service.webhook_url) == 202, every=0.02)

    def all_are_answered():
        for issue in issues:
            if issue.replies:
                seconds.setdefault(issue, time.perf_counter() - began)
        return len(seconds) == len(issues)

    wait_for(all_are_answered, seconds=1800, every=0.01)
    assert all("Same crash as" in issue.replies[0].body for issue in issues)
    service.idle(1800)
    service.stop()
    return [seconds[issue] for issue in issues]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--issues", type=int, default=100_000)
    count = parser.parse_args().issues
    compileall.compile_dir(Path(bot.__file__).parent, quiet=1)  # As an installed release is.
    with tempfile.TemporaryDirectory(prefix="crashbot-bench-") as folder, FakeGitHub(check=False) as github:
        large, small = installed(github, "acme/large", families=0), installed(github, "acme/small")
        large.open_issue(*crash(0), author="olga", at=github.now() - 86_400, number=count + 1)
        github.take_webhooks()
        settings = github.app_env(Path(folder)) | {"CRASHBOT_DATABASE_URL": f"sqlite:///{folder}/crashbot.db"}
        settings |= {"CRASHBOT_REDELIVERY_SECONDS": "0", "CRASHBOT_RETRIAGE_SCHEDULE": "none"}
        with mock.patch.dict(os.environ, settings), InlineService(github) as inline:
            fill(inline.runtime.tracker(enrol(inline.runtime, large.full_name)), count)
        cache, service = inline.runtime.indexes.snapshots.folder, Service(settings, folder)
        try:
            built = first_replies(github, service, [large, small])
            saved = [first_replies(github, service, [large, small]) for _ in range(_ROUNDS)]
            megabytes = sum(path.stat().st_size for path in cache.iterdir()) / 1e6
        finally:
            service.kill()
    own, other = map(median, zip(*saved, strict=True))
    print(f"{count:,} issues; the first reply there, and in another repository")
    print(f"  without a saved index: {built[0]:.1f} s, {built[1]:.1f} s")
    print(
        f"  with it ({megabytes:.0f} MB, median of {_ROUNDS}): {own:.1f} s, {other:.1f} s; ratio {own / built[0]:.3f}"
    )
    return own / built[0] > MOST


if __name__ == "__main__":
    sys.exit(main())
