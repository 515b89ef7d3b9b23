"""How long a new crash waits while other repositories have a bad day: python -m benchmarks.fairness.

Exits 1 if its reply takes more than five times as long as from an idle service.
"""

import argparse
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from itertools import cycle
from pathlib import Path
from random import Random
from statistics import median

from tests.fake_github import FakeGitHub
from tests.service.storm import Hostile, Storm, by_people, installed
from tests.store.databases import KINDS, empty_database
from tests.support.process import SCALED_DOWN, Service, wait_for
from tests.support.samples import NO_TRACE, backtrace, chatter, crash

RATE = 50
MOST_TIMES_IDLE = 5


class Day:
    def __init__(self, github):
        self.github, self.random = github, Random(0)
        self.storm, self.hostile, self.heavy = Storm(github, 130), Hostile(github), installed(github, "acme/logs")
        self.calm = cycle([installed(github, f"acme/calm{nth}") for nth in range(4)])
        while not self.storm.has_begun:
            self.storm.act(self.random)

    def send(self, act):
        with self.github.mutex:
            done, hooks = act(), by_people(self.github.take_webhooks())
        for hook in hooks:
            self.github.deliver(hook)
        return done

    def reply(self):
        """Seconds from a new crash in a calm repository to its comment."""
        time.sleep(self.random.uniform(0.6, 1))
        began = time.perf_counter()
        issue = self.send(lambda: next(self.calm).open_issue(*crash(0), author=f"user{self.random.randrange(1000)}"))
        wait_for(lambda: issue.replies, every=0.005)
        return time.perf_counter() - began

    def replies_beside(self, work):
        with ThreadPoolExecutor(1) as pool:
            running, seconds = pool.submit(work), []
            while not running.done():
                seconds.append(self.reply())
            running.result()
        return seconds

    def rage(self, seconds=25):
        start = time.perf_counter()
        for nth in range(RATE * seconds):
            time.sleep(max(0, start + nth / RATE - time.perf_counter()))
            actor = self.hostile if nth % 50 == 0 else self.storm
            self.send(lambda actor=actor: actor.act(self.random))

    def large_logs(self):
        log = chatter(4_900_000)
        urls = [self.github.attach(f"{nth}.log", f"{log}{backtrace(0)}".encode()) for nth in range(5)]
        issue = self.send(lambda: self.heavy.open_issue(NO_TRACE[0], "\n\n".join([NO_TRACE[1], *urls])))
        for name in "abcd":
            self.send(lambda name=name: issue.label(name))
        wait_for(lambda: issue.replies, seconds=300)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--database", choices=KINDS, action="append")
    missed = False
    for kind in parser.parse_args().database or KINDS:
        with tempfile.TemporaryDirectory(prefix="crashbot-bench-") as folder, FakeGitHub(check=False) as github:
            day = Day(github)
            settings = github.app_env(Path(folder)) | SCALED_DOWN
            settings["CRASHBOT_DATABASE_URL"] = empty_database(kind, folder, durable=True)
            # The 130 reports are answered with the clock scaled down. The measured service keeps the real one.
            with Service(settings | {"CRASHBOT_RETRY_SECONDS": "0.02"}, folder) as service:
                github.deliver_all(service.ready().webhook_url)
                service.idle(600)
                service.stop()
            del settings["CRASHBOT_RETRY_SECONDS"], settings["CRASHBOT_HEARTBEAT_SECONDS"]
            with Service(settings, folder) as service:
                github.webhook_url = service.ready().webhook_url
                service.idle(600)
                times = {"idle": [day.reply() for _ in range(16)][4:]}
                times["beside five 5 MB logs"] = day.replies_beside(day.large_logs)
                before = len(github.calls)
                times[f"in a storm of {RATE} deliveries a second"] = day.replies_beside(day.rage)
        print(kind)
        stormy = sum("/busy/" in call.path or "/hostile/" in call.path for call in github.calls[before:])
        print(f"  REST calls for the storm's repositories: {stormy}")
        for name, seconds in times.items():
            ratio = median(seconds) / median(times["idle"])
            figures = f"median {median(seconds):.2f} s, slowest of {len(seconds)} {max(seconds):.2f} s"
            print(f"  {name}: {figures}, {ratio:.1f} times idle", flush=True)
            missed |= ratio > MOST_TIMES_IDLE
    return missed


if __name__ == "__main__":
    sys.exit(main())
