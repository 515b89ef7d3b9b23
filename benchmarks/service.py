"""How fast and how thrifty `bot serve` is: python -m benchmarks.service. Exits 1 if a target is missed.

The service, the fake GitHub and the sender of webhooks are three processes on this machine. The fake answers at
once, so each call to the real GitHub adds its own time.
"""

import argparse
import multiprocessing
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from pathlib import Path
from statistics import median, quantiles

from tests.fake_github import FakeGitHub
from tests.fake_github.webhooks import Webhook
from tests.store.databases import KINDS, empty_database
from tests.support.process import Service, wait_for
from tests.support.samples import NO_TRACE, crash

RATE = 50
DEADLINE = 10
QUOTA = 5000


def send_at_rate(hooks, url):
    """Each is timed from the moment at which it was due, so a stall counts against all that it holds up."""
    start = time.perf_counter() + 0.2

    def send(place):
        due = start + place / RATE
        time.sleep(max(0, due - time.perf_counter()))
        assert hooks[place].send(url) in (200, 202)
        return time.perf_counter() - due

    with ThreadPoolExecutor(64) as pool:
        return list(pool.map(send, range(len(hooks))))


def history(nth):
    return crash(1000 + nth // 15) if nth % 5 == 0 else (f"Question {nth}", f"How do I set option {nth} of the viewer?")


class Bench:
    def __init__(self, github, service, seconds):
        self.github, self.service, self.count = github, service, RATE * seconds
        self.missed = []
        # The bursts alone would spend an hour's quota, so the backfill's calls are counted instead of limited.
        github.limits.quota = 1_000_000
        self.live = github.create_repo("busy/widgets")
        self.live.push({".github/crashbot.yml": "comments:\n  first_per_hour: 100000"})
        github.deliver_all()
        service.idle()

    def report(self, what, figure, met=True):
        print(f"  {what}: {figure}{'' if met else '  MISSED'}", flush=True)
        self.missed += [] if met else [what]

    def replies(self, repo, count):
        """Seconds from each webhook to its comment, and the calls that the issue cost with the echoes of our writes."""
        seconds, calls = [], []
        for nth in range(count):
            with self.github.quiet():
                repo.open_issue("A change", "Pull requests leave gaps in the numbers.", pull_request=True)
            issue = repo.open_issue(*(crash(0) if nth % 2 else NO_TRACE), author=f"user{self.github.next_id()}")
            before, began = len(self.github.calls), time.perf_counter()
            self.github.deliver_all()
            wait_for(lambda issue=issue: issue.replies, every=0.005)
            seconds.append(time.perf_counter() - began)
            wait_for(lambda issue=issue: issue.labels)
            self.github.deliver_all()
            time.sleep(1.2)  # GitHub asks for a second between writes, and this is about an idle service.
            calls.append(len(self.github.calls) - before)
        return seconds, calls

    def idle_replies(self):
        with self.github.quiet():
            self.live.open_issue(*crash(0), at=self.github.now() - 86_400)
        seconds, calls = self.replies(self.live, 10)
        figure = f"median {median(seconds):.2f} s, slowest {max(seconds):.2f} s"
        self.report("webhook to comment, idle", figure, median(seconds) <= 2)
        self.report("API calls for a new issue", f"median {median(calls):.0f}, most {max(calls)}", max(calls) <= 8)

    def acknowledgements(self, what):
        """One in twenty is a new crash report, and the others are comments."""
        for nth in range(self.count):
            if nth % 20 == 0:
                issue = self.live.open_issue(*crash(self.github.next_id()), author=f"user{nth}")
            else:
                issue.comment("I see this too.", author=f"user{nth}")
        hooks = [hook for hook in self.github.take_webhooks() if hook.payload["sender"]["type"] != "Bot"]
        seconds = self._timed(hooks)
        worst = quantiles(seconds, n=100)[98]
        figure = f"median {median(seconds) * 1000:.0f} ms, 99th percentile {worst * 1000:.0f} ms"
        self.report(f"acknowledgement at {RATE}/s, {what}", figure, worst < DEADLINE / 20)

    def baseline(self):
        seconds = self._timed([Webhook("ping", {}, self.github.webhook_secret)] * 200)
        self.report(
            "baseline, a ping that stores nothing", f"99th percentile {quantiles(seconds, n=100)[98] * 1000:.0f} ms"
        )

    def backfill(self, issues):
        repo = self.github.create_repo("large/widgets", installed=False)
        repo.fill(issues=issues, pull_requests=issues, comments=6 * issues, text=history)
        self.github.install(repo)
        before, began = len(self.github.calls), time.perf_counter()
        self.github.deliver_all()
        for stage, name in (("issues", "reads"), ("index", "indexes")):
            wait_for(lambda stage=stage: self._synced(stage) > 200, seconds=3600, every=0.5)
            if stage == "index":
                self.report("backfill read", f"{self._calls(before):,} REST calls, {time.perf_counter() - began:.0f} s")
            self.acknowledgements(f"while a backfill {name}")
            wait_for(lambda: not self._events_queued(), seconds=600, every=0.5)
        if self._synced("index") < issues:
            seconds, _ = self.replies(self.live, 4)
            self.report("webhook to comment, during the backfill", f"median {median(seconds):.2f} s")
        wait_for(
            lambda: any("large/widgets: in sync" in line["message"] for line in self.service.log()),
            seconds=7200,
            every=2,
        )
        calls = self._calls(before)
        allowed = QUOTA * issues / 50_000 + 20 * (issues < 50_000)
        what = f"backfill of {issues:,} issues, as many pull requests and {6 * issues:,} comments"
        figure = f"{calls:,} REST calls of {allowed:,.0f}, {time.perf_counter() - began:.0f} s"
        self.report(what, figure, calls <= allowed and self._synced("index") >= issues)

    def _calls(self, start):
        """The backfill's, against the REST quota. GraphQL has one of its own."""
        return sum("busy/" not in call.path and call.path != "/graphql" for call in self.github.calls[start:])

    def _events_queued(self):
        return sum(self.service.metric("crashbot_queued_jobs", queue=name) for name in ("new", "changes", "retries"))

    def _synced(self, stage):
        return self.service.metric("crashbot_synced_items_total", stage=stage)

    def _timed(self, hooks):
        with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
            return pool.submit(send_at_rate, hooks, self.service.webhook_url).result()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--database", choices=KINDS, action="append")
    parser.add_argument("--issues", type=int, default=50_000, help="the size of the backfill, at least 2000")
    parser.add_argument("--seconds", type=int, default=20, help="the length of each burst of deliveries")
    options = parser.parse_args()
    missed = []
    for kind in options.database or KINDS:
        print(kind, flush=True)
        with tempfile.TemporaryDirectory(prefix="crashbot-bench-") as folder, FakeGitHub(check=False) as github:
            settings = github.app_env(Path(folder)) | {
                "CRASHBOT_DATABASE_URL": empty_database(kind, folder, durable=True),
                "CRASHBOT_WRITE_INTERVAL": "1",
                "CRASHBOT_REDELIVERY_SECONDS": "0",
                "CRASHBOT_RETRIAGE_SCHEDULE": "none",
            }
            with Service(settings, folder) as service:
                github.webhook_url = service.ready().webhook_url
                bench = Bench(github, service, options.seconds)
                bench.baseline()
                bench.idle_replies()
                bench.acknowledgements("no backfill")
                service.idle(600)
                bench.backfill(max(options.issues, 2000))
                missed += bench.missed
    return bool(missed)


if __name__ == "__main__":
    sys.exit(main())
