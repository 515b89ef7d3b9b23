"""One score for each earlier issue: the estimated chance that it is the same crash, and its word."""

from collections.abc import Mapping

import numpy as np

from bot.extract.facts import table
from bot.match.arrays import Floats
from bot.verdict import Confidence

Weights = Mapping[str, float]

WEIGHTS: Weights = table("matching")["likeness"]
CLUE_WEIGHTS: Weights = table("matching")["clues"]

LIKELY = 0.55
RELATED = 0.4
CONTRADICTED = 0.5
"""The score of a pair with a contradiction is multiplied by this, which keeps it below `likely`."""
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


def confidence(score: float) -> Confidence:
    """Put a score into a word.

    >>> [confidence(score) for score in (0.9, 0.5, 0.1)]
    ['likely', 'related', 'weak']
    """
    return "likely" if score >= LIKELY else "related" if score >= RELATED else "weak"
