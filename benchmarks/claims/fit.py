"""Fit each kind's weights to the committed table, and write them into `signatures/facts/claims.yml`.

    python -m benchmarks.claims.fit

It prints how each kind does on trackers that are left out of the fit in turn.
"""

import json
import re
from collections import Counter
from pathlib import Path
from typing import NamedTuple

import numpy as np

from bot.claims.calibration import estimate
from bot.claims.decide import Policy, floor_of
from bot.extract.facts import bundled_folder

TABLE = Path(__file__).with_name("table.jsonl")
"""A line for each model-labelled claim, with the fields of `Row`. It holds no text of an issue."""
ANSWERS = TABLE.with_name("answers.jsonl")
"""The same for answers, which `benchmarks.claims.answers` collects."""
KINDS = bundled_folder() / "facts" / "claims.yml"
FEWEST_LABELS = 20
"""A kind with fewer gets no weights, and is held."""
_VARIANCE = {"same": 0.6, "backtrace": 0.6}
"""Of the prior on each weight, where it is not 1. Each was chosen by the log loss on left-out trackers."""
_FULL_SAY = 60
"""A tracker with more labels of a kind than this counts for hardly more than one with so many."""

# The means of the priors that are not 0. The trackers have too few such claims to fit, so these are our judgement.
PRIORS = {
    "same": {
        "known_bug": 4.0,
        "recent_copy": 1.5,
        "same_instructions": 3.0,
        "names_differ": -1.5,
        "unproven": -3.0,
        "misuse": -2.0,
        "fixed_long_ago": -1.5,
    },
    "known": {"one_bug": 2.0, "near_miss": -2.5},
    "answer": {"maintainer": 0.7, "reporter": 0.3, "stranger": -0.7, "vouched": 1.0, "thumbs": 1.5}
    | {"open": -0.7, "no_offer": -1.5, "refuted": -1.0},
    "note": {"checked": 2.5},
    "backtrace": {"beside_fix": 2.0, "printed": 1.0, "ready_to_paste": 1.0},
}


class Row(NamedTuple):
    tracker: str
    number: int
    key: str
    kind: str
    is_welcome: bool
    features: dict


def read_table(path=TABLE):
    return [Row(*json.loads(line)) for line in path.read_text().splitlines()] if path.exists() else []


def fit(rows, kind):
    """Give the most probable weights by Newton's method, or None if there are too few labels."""
    rows, priors = [row for row in rows if row.kind == kind], PRIORS.get(kind, {})
    if len(rows) < FEWEST_LABELS:
        return None
    names = ["bias", *sorted({name for row in rows for name in row.features} | priors.keys())]
    x = np.array([[row.features.get(name, name == "bias") for name in names] for row in rows], dtype=float)
    y = np.array([row.is_welcome for row in rows], dtype=float)
    counts = Counter(row.tracker for row in rows)
    say = np.array([min(1, _FULL_SAY / counts[row.tracker]) ** 0.75 for row in rows])
    mean = np.array([priors.get(name, 0.0) for name in names])
    pull = np.array([0.01 if name == "bias" else 1 / _VARIANCE.get(kind, 1) for name in names])
    weights = np.zeros(len(names))
    for _ in range(25):
        chances = 1 / (1 + np.exp(-x @ weights))
        slope = x.T @ (say * (y - chances)) - pull * (weights - mean)
        weights += np.linalg.solve((x.T * (say * chances * (1 - chances))) @ x + np.diag(pull), slope)
    return {name: round(float(weight), 2) for name, weight in zip(names, weights, strict=True)}


def left_out(rows, kind):
    """Give each claim of a kind with its chance by a model that was fitted without its tracker."""
    models = {name: fit([row for row in rows if row.tracker != name], kind) for name in {row.tracker for row in rows}}
    return [(row, estimate(models[row.tracker], row.features)) for row in rows if row.kind == kind]


def at_the_floor(rows, kind):
    """Give how many left-out claims reach the default floor, the share that is welcome, and their share of those."""
    scored = left_out(rows, kind)
    said = [row.is_welcome for row, chance in scored if chance >= floor_of(kind, Policy().floor)]
    return len(said), sum(said) / max(len(said), 1), sum(said) / max(sum(row.is_welcome for row, _ in scored), 1)


def with_weights(text, rows):
    """Give the text of the file of kinds with the `weights` lines that the table gives."""
    for kind in sorted({row.kind for row in rows}):
        weights = fit(rows, kind)
        line = "{" + ", ".join(f"{name}: {value}" for name, value in weights.items()) + "}" if weights else "null"
        text = re.sub(rf"(?m)(^{kind}:\n(?:  .*\n)*?  weights: (?:&\w+ )?)(?:\{{.*|null)$", rf"\g<1>{line}", text)
    return text


def main():
    rows = read_table() + read_table(ANSWERS)
    KINDS.write_text(with_weights(KINDS.read_text(), rows))
    for kind, labels in sorted(Counter(row.kind for row in rows).items()):
        print(
            "{:<10}{:>5} labels; left out, {} reach the floor: right {:.2f}, keeps {:.2f}".format(
                kind, labels, *at_the_floor(rows, kind)
            )
        )


if __name__ == "__main__":
    main()
