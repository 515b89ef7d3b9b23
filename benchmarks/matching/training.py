"""Fitting the blend's weights to labelled trackers."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np
from scipy.optimize import minimize

from benchmarks.matching.data import Tracker
from bot.match.fingerprint import Fingerprint
from bot.match.index import Index

_SHRINK = 0.0005


@dataclass(frozen=True)
class Query:
    """A crash report and its shortlist."""

    number: int
    features: dict[str, np.ndarray]
    groups: np.ndarray
    """The labelled group of each candidate."""
    own: int


@dataclass(frozen=True)
class Sample:
    queries: Sequence[Query]
    complete: bool
    """Every duplicate is labelled, so a report without a label can teach what no match looks like."""


def queries(tracker: Tracker, fingerprints: Sequence[Fingerprint]) -> list[Query]:
    index, found = Index(), []
    for each in fingerprints:
        if each.is_crash and each.number in tracker.scored and (comparison := index.compare(each)):
            groups = np.array([tracker.group[other.number] for other in comparison.candidates])
            found.append(Query(each.number, comparison.features, groups, tracker.group[each.number]))
        index.add(each)
    return found


def fit(samples: Sequence[Sample], names: Sequence[str]) -> dict[str, float]:
    """The weights under which each report most probably picks its own group, or none if it is the first.

    A tracker counts by the square root of its size, so that the largest does not decide alone.
    A signal named `..._differ` can only lower a score, and any other can only raise it.
    """
    shares = [np.sqrt(sum(query.own in query.groups for query in sample.queries)) for sample in samples]
    losses = [_loss(sample, names) for sample in samples]

    def total(weights: np.ndarray) -> tuple[float, np.ndarray]:
        values, slopes = zip(*(loss(weights) for loss in losses), strict=True)
        value, slope = np.average(values, weights=shares), np.average(slopes, axis=0, weights=shares)
        shrunk = np.r_[0, weights[1:]]
        return value + _SHRINK * shrunk @ shrunk, slope + 2 * _SHRINK * shrunk

    bounds = [(None, None), *((None, 0) if name.endswith("_differ") else (0, None) for name in names)]
    start = np.r_[-5.0, [-1.0 if name.endswith("_differ") else 1.0 for name in names]]
    best = minimize(total, start, jac=True, method="L-BFGS-B", bounds=bounds).x
    return {name: round(float(weight), 1) for name, weight in zip(["bias", *names], best, strict=True)}


def _loss(sample: Sample, names: Sequence[str]) -> Callable[[np.ndarray], tuple[float, np.ndarray]]:
    """Cross-entropy of a choice among groups, each as good as its best member, and "none", whose score is 0."""
    used = [query for query in sample.queries if sample.complete or query.own in query.groups]
    rows, group_starts, query_starts, right = [], [], [], []
    length = 0
    for query in used:
        order = np.argsort(query.groups, kind="stable")
        groups, starts = np.unique(query.groups[order], return_index=True)
        rows.append(np.column_stack([np.ones(len(order)), *(query.features[name][order] for name in names)]))
        query_starts.append(len(group_starts))
        group_starts += list(starts + length)
        right += list(groups == query.own)
        length += len(order)
    features, target = np.concatenate(rows), np.array(right)
    group_of = np.repeat(np.arange(len(group_starts)), np.diff([*group_starts, length]))
    query_of = np.repeat(np.arange(len(used)), np.diff([*query_starts, len(target)]))

    def loss(weights: np.ndarray) -> tuple[float, np.ndarray]:
        scores = features @ weights
        best = np.maximum.reduceat(scores, group_starts)
        members = np.maximum.reduceat(np.where(scores == best[group_of], np.arange(length), 0), group_starts)
        totals = np.logaddexp.reduceat(best, query_starts)
        if sample.complete:
            totals = np.logaddexp(totals, 0)
        slope = (np.exp(best - totals[query_of]) - target) @ features[members]
        return (totals.sum() - best[target].sum()) / len(used), slope / len(used)

    return loss
