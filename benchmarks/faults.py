"""The fault run at full size, and then a timed flood of commands: python -m benchmarks.faults.

Exits 1 if any report lacks its one right comment, or if a reply in the flood takes over three times its idle time.
"""

import argparse
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from random import uniform
from statistics import median

from tests.fake_github import FakeGitHub
from tests.service.fault_run import fault_run
from tests.service.storm import Strangers, by_people
from tests.store.databases import KINDS, empty_database
from tests.support.process import Service, wait_for

COMMANDS, RATE = 260, 10
MOST_TIMES_IDLE = 3


def timed_flood(kind, folder):
    """Give the seconds to a reply when idle and in a flood on its repository, with the default clock and shares."""
    with FakeGitHub(check=False) as github:
        strangers = Strangers(github)

        def send(act):
            with github.mutex:
                done, hooks = act(), by_people(github.take_webhooks())
            for hook in hooks:
                github.deliver(hook)
            return done

        def reply():
            time.sleep(uniform(2, 2.5))  # The last reply's label is written a second after its comment.
            began, issue = time.perf_counter(), send(lambda: strangers.report(2))
            wait_for(lambda: issue.replies, "a reply", every=0.005)
            return time.perf_counter() - began

        def flood():
            for _ in range(COMMANDS):
                send(strangers.flood)
                time.sleep(1 / RATE)

        settings = github.app_env(folder) | {"CRASHBOT_DATABASE_URL": empty_database(kind, folder, durable=True)}
        del settings["CRASHBOT_HOURLY_WRITES"], settings["CRASHBOT_WRITE_INTERVAL"]
        with Service(settings, folder) as service, ThreadPoolExecutor(1) as pool:
            github.webhook_url = service.ready().webhook_url
            github.deliver_all()
            service.idle(600)
            idle, flooding, during = [reply() for _ in range(10)][2:], pool.submit(flood), []
            while not flooding.done():
                during.append(reply())
            flooding.result()
    return idle, during


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--database", choices=KINDS, action="append")
    parser.add_argument("--deliveries", type=int, default=10_000)
    parser.add_argument("--kills", type=int, default=6)
    parser.add_argument("--restarts", type=int, default=6, help="of the database")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--keep", type=Path, metavar="DIR", help="leave the service's logs in this folder")
    options = parser.parse_args()
    failed = False
    for kind in options.database or KINDS:
        with tempfile.TemporaryDirectory(prefix="crashbot-faults-") as scratch:
            url = empty_database(kind, scratch)
            sizes = options.deliveries, options.kills, options.restarts
            run = fault_run(url, options.keep or Path(scratch), *sizes, options.seed)
        faults = ", ".join(f"{count} x {status or 'no answer'}" for status, count in sorted(run.faults.items()))
        print(f"{kind}, {run.seconds:.0f} s")
        print(f"  {run.deliveries} deliveries: {run.repeats} repeats, {run.unanswered} not taken")
        print(f"  {run.kills} kills, {run.restarts} restarts of the database, {run.healed} second comments deleted")
        print(f"  faults: {faults}; {run.accepted_despite_error} of them after an accepted write")
        print(f"  strangers: {run.commands} commands, {run.swaps} swapped crashes")
        print(f"  {run.reports} crash reports, {len(run.problems)} problems", *run.problems, sep="\n  ", flush=True)
        with tempfile.TemporaryDirectory(prefix="crashbot-flood-") as scratch:
            idle, during = timed_flood(kind, Path(scratch))
        ratio = median(during) / median(idle)
        print(f"  a reply: {median(idle):.2f} s when idle, {median(during):.2f} s among {COMMANDS} commands", end="")
        print(f" ({ratio:.1f} times; slowest of {len(during)} {max(during):.2f} s)", flush=True)
        failed |= bool(run.problems) or ratio > MOST_TIMES_IDLE
    return failed


if __name__ == "__main__":
    sys.exit(main())
