"""Fit the weights of a pair's clues, and show how "same crash" does on each tracker when it is left out of the fit."""

import argparse
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from pathlib import Path

import numpy as np
from scipy.optimize import minimize
from scipy.special import expit

from benchmarks.matching.data import CASES, Tracker, fingerprints, load
from bot.history.groups import connected
from bot.match.index import Index
from bot.match.scoring import CLUE_WEIGHTS, LIKELY, Weights, chance

_SHRINK = 0.002
_PAIRS_A_REPORT = 3
_MARKED_SHARE = 0.4
"""What a tracker with duplicate marks weighs beside one with judged claims: its marks answer another question."""
# Too few pairs share a failed check to measure it, so its weight has a floor.
_BOUNDS = {name: (0, None) if weight > 0 else (None, 0) for name, weight in CLUE_WEIGHTS.items()} | {
    "bias": (None, None),
    "check": (2, None),
}
_BANDS = (0, 0.4, LIKELY, 0.7, 0.85, 1.01)

Judge = Callable[[int, int], bool | None]


@dataclass(frozen=True)
class Sample:
    """For each report, its pairs that have evidence and no contradiction, with their labels."""

    pairs: dict[int, list[tuple[dict[str, float], bool | None]]]
    wanted: int
    """How many reports have an earlier one with the same crash."""
    share: float = 1.0


def judgements(path: Path) -> tuple[Judge, int]:
    """Read lines of a number, `same:N`, `yes` or `no`, and a reason. A judgement holds for all reports of one crash."""
    rows = [line.split("\t") for line in path.read_text(encoding="utf-8").splitlines()]
    said = {(int(row[0]), int(row[1][5:])): row[2] for row in rows if row[1].startswith("same:")}
    crash: dict[int, int] = {}
    for (later, earlier), answer in said.items():
        if answer == "yes":
            ends = crash.setdefault(later, later), crash.setdefault(earlier, earlier)
            crash = connected(crash | {ends[0]: ends[1]})
    apart = {frozenset(crash.get(each, each) for each in pair) for pair, answer in said.items() if answer == "no"}

    def judge(*pair: int) -> bool | None:
        if pair in said:
            return {"yes": True, "no": False}.get(said[pair])
        crashes = frozenset(crash.get(each, each) for each in pair)
        return True if len(crashes) == 1 else False if crashes in apart else None

    return judge, len({later for (later, _), answer in said.items() if answer == "yes"})


def sample(tracker: Tracker, judge: Judge, wanted: int) -> Sample:
    index, pairs = Index(), defaultdict(list)
    for each in fingerprints(tracker):
        for pair, _, clues in index.candidates(each) if each.is_crash else ():
            if clues and not pair.is_contradicted:
                pairs[each.number].append((clues | {"bias": 1}, judge(each.number, pair.earlier.number)))
        index.add(each)
    return Sample(pairs, wanted)


def marked(tracker: Tracker) -> Sample:
    return sample(
        tracker, lambda later, earlier: tracker.group[later] == tracker.group[earlier], len(tracker.duplicates())
    )


def fit(samples: Iterable[Sample]) -> dict[str, float]:
    """Fit a logistic model in which each tracker counts alike, and no weight can change its sign."""
    rows, labels, shares = [], [], []
    for each in samples:
        judged = ([pair for pair in pairs if pair[1] is not None][:_PAIRS_A_REPORT] for pairs in each.pairs.values())
        used = [pair for pairs in judged for pair in pairs]
        rows += [[clues[name] for name in CLUE_WEIGHTS] for clues, _ in used]
        labels += [label for _, label in used]
        shares += [each.share / len(used)] * len(used)
    clues, target, share = np.array(rows), np.array(labels, dtype=float), np.array(shares) / sum(shares)

    def loss(weights: np.ndarray) -> tuple[float, np.ndarray]:
        odds, shrunk = clues @ weights, np.r_[0, weights[1:]]
        value = share @ (np.logaddexp(0, odds) - target * odds) + _SHRINK * shrunk @ shrunk / 2
        return value, clues.T @ (share * (expit(odds) - target)) + _SHRINK * shrunk

    best = minimize(loss, np.zeros(len(CLUE_WEIGHTS)), jac=True, method="L-BFGS-B", bounds=list(_BOUNDS.values())).x
    return dict(zip(CLUE_WEIGHTS, best.round(1).tolist(), strict=True))


def best_pairs(each: Sample, weights: Weights) -> list[tuple[float, bool]]:
    """Give the score and the label of each report's best pair, where that is judged."""
    scored = (((chance(clues, weights), label) for clues, label in pairs) for pairs in each.pairs.values())
    return [best for pairs in scored if (best := max(pairs, key=lambda pair: pair[0]))[1] is not None]


def cell(best: Sequence[tuple[float, bool]], wanted: int) -> str:
    claims = [label for score, label in best if score >= LIKELY]
    return f"{np.mean(claims):.2f} / {sum(claims) / wanted:.2f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--judged", nargs=3, action="append", required=True, metavar=("ISSUES", "JUDGEMENTS", "PROJECT")
    )
    parser.add_argument(
        "--marked", action="append", default=[], type=Path, help="an issues file with every duplicate marked"
    )
    args = parser.parse_args()
    judged = {
        project: sample(replace(load(Path(issues)), project=project), *judgements(Path(labels)))
        for issues, labels, project in args.judged
    }
    others = [marked(load(CASES)), *(replace(marked(load(path)), share=_MARKED_SHARE) for path in args.marked)]
    weights = fit([*judged.values(), *others])
    print(f"clues: {weights}\n\nright / covers\n\n| Tracker | In the fit | Left out |\n|---|---|---|")
    inside, outside = [], []
    for name, each in judged.items():
        without = fit([*(other for other in judged.values() if other is not each), *others])
        own, held_out = best_pairs(each, weights), best_pairs(each, without)
        print(f"| {name} | {cell(own, each.wanted)} | {cell(held_out, each.wanted)} |")
        inside, outside = inside + own, outside + held_out
    wanted = sum(each.wanted for each in judged.values())
    print(f"| all | {cell(inside, wanted)} | {cell(outside, wanted)} |\n\n| Score, left out | Right |\n|---|---|")
    for low, high in pairwise(_BANDS):
        labels = [label for score, label in outside if low <= score < high]
        print(f"| {low:.2f} to {min(high, 1):.2f} | {sum(labels)} of {len(labels)} |")


if __name__ == "__main__":
    main()
