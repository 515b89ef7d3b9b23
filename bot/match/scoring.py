"""One score for each earlier issue: the estimated chance that it is the same crash."""

from collections.abc import Mapping

import numpy as np

from bot.match.arrays import Floats

Weights = Mapping[str, float]

WEIGHTS: Weights = {
    "bias": -7.4,
    "site": 1.0,
    "frames_differ": -1.5,
    "names": 2.1,
    "shape": 1.6,
    "locations": 2.1,
    "places": 1.1,
    "messages_differ": -1.7,
    "kinds_differ": -2.6,
    "quoted": 3.9,
    "text": 0.2,
    "title": 2.9,
    "embedding": 2.8,
    "time": 4.0,
}
"""How alike two issues are, in log odds, as `python -m benchmarks.matching.fit` prints them."""

CLUE_WEIGHTS: Weights = {
    "bias": -1.9,
    "similarity": 0.4,
    "time": 1.7,
    "embedding": 1.4,
    "names": 1.5,
    "places": 0.4,
    "frames_differ": -2.0,
    "messages_differ": -1.7,
    "site": 0.2,
    "check": 2.0,
    "slip": 0.8,
    "generic": -0.9,
    "missing_module": -0.4,
    "secondary": -0.6,
    "illustration": -1.3,
    "no_stack": -0.4,
    "releases_differ": -1.0,
}
"""What a pair's clues say, in log odds, as `python -m benchmarks.matching.confidence` prints them."""

# Likeness with no evidence for it is right about one time in four at best.
_WITHOUT_EVIDENCE = 0.25
# Not fitted, as no labelled tracker has enough known crashes. Similarity still orders such matches.
_KNOWN_CRASH = 0.95


def similarities(features: Mapping[str, Floats], weights: Weights = WEIGHTS) -> Floats:
    """Tell, from 0 to 1, how alike each candidate is. That orders them, and is one of the clues."""
    odds = weights["bias"] + sum(weight * features[name] for name, weight in weights.items() if name != "bias")
    alike: Floats = 1 / (1 + np.exp(-odds))
    return alike


def first_scores(alike: Floats, known: Floats) -> Floats:
    """Score the candidates before their evidence is weighed, which can only raise a score."""
    return np.where(known, _KNOWN_CRASH + (1 - _KNOWN_CRASH) * alike, _WITHOUT_EVIDENCE * alike)


def chance(clues: Mapping[str, float], weights: Weights = CLUE_WEIGHTS) -> float:
    """Estimate the chance that a pair with evidence is one crash."""
    odds = weights["bias"] + sum(weight * clues[name] for name, weight in weights.items() if name != "bias")
    return float(1 / (1 + np.exp(-odds)))
