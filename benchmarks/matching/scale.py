"""The time of a whole warm verdict, and the memory, with 10,000 and with 100,000 issues indexed."""

import argparse
import resource
import sys
import time
from collections.abc import Callable
from dataclasses import replace
from functools import partial

import numpy as np

from benchmarks.matching.data import CASES
from benchmarks.matching.filler import filler
from bot.files.text import read_report
from bot.match.embedding import load_embedder
from bot.match.fingerprint import Fingerprint
from bot.match.index import Index
from bot.profile import build_profile
from bot.report import Report
from bot.triage import Sources, Triager

_MOST_EMBEDDINGS = 4
_MOST_GROWTH = 3
_MOST_MEGABYTES = 1024
_ROUNDS = 3


def milliseconds(work: Callable[[], object]) -> float:
    """Processor time. All the work is on one thread, so on an idle machine this is the time on the clock."""
    start = time.process_time()
    work()
    return 1000 * (time.process_time() - start)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--issues", type=int, default=100_000)
    count = parser.parse_args().issues
    if (embedder := load_embedder()) is None:
        raise SystemExit("this benchmark needs an embedding model")
    profile, random = build_profile(), np.random.default_rng(0)
    dimensions = embedder.embed(["a"]).shape[1]

    def verdict(report: Report, index: Index) -> str | None:
        triager = Triager(profile, embedder)
        return triager.judge(triager.analyse(report), Sources(index)).reply

    def with_vector(fingerprint: Fingerprint) -> Fingerprint:
        return replace(fingerprint, model=embedder.name, vector=random.integers(-127, 128, dimensions, dtype=np.int8))

    # Real reports, and new ones in the filler's own words, which are what the index has most work with.
    cases = [read_report(file) for file in sorted(CASES.glob("*.md")) if file.with_suffix(".json").exists()]
    reports = cases + [
        replace(each, number=None, created_at=None) for each in filler(500, seed=2) if each.number % 5 == 0
    ]
    index, costs = Index(), []
    for analysis in Triager(profile).analyse_all(filler(count)):
        index.add(with_vector(analysis.fingerprint))
        if len(index) in (count // 10, count):
            verdict(reports[0], index)
            times = [
                (milliseconds(partial(verdict, each, index)), milliseconds(partial(embedder.embed, ["word " * 254])))
                for each in reports * _ROUNDS
            ]
            (median, bare), slow = np.median(times, axis=0), np.percentile(times, 95, axis=0)[0]
            costs.append(slow / bare)
            print(
                f"{len(index):,} issues: median {median:.1f} ms, 95th percentile {slow:.1f} ms,"
                f" which is {slow / bare:.2f} bare 256-token embeddings of {bare:.1f} ms"
            )
    megabytes = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    print(f"embeddings a verdict: {costs[1]:.2f} (at most {_MOST_EMBEDDINGS})")
    print(f"growth with ten times the issues: {costs[1] / costs[0]:.2f} (at most {_MOST_GROWTH})")
    print(f"peak memory: {megabytes:.0f} MB (at most {_MOST_MEGABYTES})")
    sys.exit(bool(costs[1] > _MOST_EMBEDDINGS or costs[1] / costs[0] > _MOST_GROWTH or megabytes > _MOST_MEGABYTES))


if __name__ == "__main__":
    main()
