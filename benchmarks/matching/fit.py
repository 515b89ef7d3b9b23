"""Fit the weights of similarity, and show how they do on reports that they were not fitted to."""

import argparse
import statistics
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from benchmarks.matching.data import CASES, Tracker, fingerprints, load
from benchmarks.matching.figures import cell, figures, rankings, table
from benchmarks.matching.training import Query, Sample, fit, queries
from bot.match.scoring import WEIGHTS, similarities

SIGNALS = [name for name in WEIGHTS if name != "bias"]

_ORDERS = (7, 1, 2)  # the cases have no dates, so no one order of them may teach anything
_BANDS = (0.0, 0.2, 0.35, 0.5, 0.7, 0.9, 1.01)


def arguments(description: str | None) -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("trackers", nargs="*", type=Path, help="issues files with `duplicate_of`, besides the cases")
    parser.add_argument(
        "--partly-labelled", action="append", default=[], metavar="NAME", help="a tracker with unlabelled duplicates"
    )
    return parser.parse_args()


def samples(trackers: Sequence[Tracker], partly_labelled: Sequence[str]) -> dict[str, Sample]:
    found = {}
    for tracker in trackers:
        orders = [load(CASES, seed) for seed in _ORDERS] if tracker.name == CASES.name else [tracker]
        asked = [query for each in orders for query in queries(each, fingerprints(each))]
        found[tracker.name] = Sample(asked, tracker.name not in partly_labelled)
    return found


def main() -> None:
    args = arguments(__doc__)
    trackers = [load(path) for path in (CASES, *args.trackers)]
    data = samples(trackers, args.partly_labelled)
    weights = fit(list(data.values()), SIGNALS)
    print(f"likeness: {weights}\n")

    # The cases have no later half, so they are in every earlier one.
    starts = {each.name: statistics.median(each.duplicates()) for each in trackers[1:]}
    early = fit([_before(sample, starts.get(name, np.inf)) for name, sample in data.items()], SIGNALS)
    rows: dict[str, list[str]] = {"Every set": [], "The other sets only": [], "The earlier halves, on the later": []}
    for tracker in trackers:
        made = fingerprints(tracker)
        others = fit([sample for name, sample in data.items() if name != tracker.name] or [*data.values()], SIGNALS)
        own, held_out, halves = rankings(tracker, made, [weights, others, early])
        second_half = [number for number in tracker.scored if number >= starts.get(tracker.name, np.inf)]
        scored = figures(tracker, own), figures(tracker, held_out), figures(tracker, halves, second_half)
        for cells, values in zip(rows.values(), scored, strict=True):
            cells.append(cell(values))
    print(table("Fitted on", trackers, rows), end="\n\n")
    complete = [tracker for tracker in trackers if data[tracker.name].complete]
    bands = [_calibration(data[tracker.name].queries, weights) for tracker in complete]
    print(table("Score of the best match", complete, {band: [each[band] for each in bands] for band in bands[0]}))


def _before(sample: Sample, number: float) -> Sample:
    return Sample([query for query in sample.queries if query.number < number], sample.complete)


def _calibration(asked: Sequence[Query], weights: dict[str, float]) -> dict[str, str]:
    """How often the best match is right, by its score."""
    scores = [similarities(query.features, weights) for query in asked]
    right = np.array([query.groups[each.argmax()] == query.own for query, each in zip(asked, scores, strict=True)])
    bands = np.digitize([each.max() for each in scores], _BANDS) - 1
    return {
        f"{low:.2f} to {min(_BANDS[band + 1], 1):.2f}": f"{right[bands == band].sum()} of {(bands == band).sum()}"
        for band, low in enumerate(_BANDS[:-1])
    }


if __name__ == "__main__":
    main()
