"""The fault run at full size: python -m benchmarks.faults. Exits 1 if any report lacks its one current comment."""

import argparse
import sys
import tempfile
from pathlib import Path

from tests.service.fault_run import fault_run
from tests.store.databases import KINDS, empty_database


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
        print(f"  {run.reports} crash reports, {len(run.problems)} problems", *run.problems, sep="\n  ", flush=True)
        failed |= bool(run.problems)
    return failed


if __name__ == "__main__":
    sys.exit(main())
