"""One score from the features."""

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
    "addresses": 2.1,
    "places": 1.1,
    "messages_differ": -1.7,
    "kinds_differ": -2.6,
    "quoted": 3.9,
    "text": 0.2,
    "title": 2.9,
    "embedding": 2.8,
    "time": 4.0,
}
"""In log odds, as `python -m benchmarks.matching.fit` prints them."""

LIKELY = 0.5
"""The score from which a match with hard evidence is `likely`."""
RELATED = 0.3

# Not fitted, as no labelled tracker has enough known crashes. The other features still order such matches.
_DOUBT_OF_A_KNOWN_CRASH = 0.05


def probabilities(features: Mapping[str, Floats], weights: Weights = WEIGHTS) -> Floats:
    """For each candidate, the estimated chance that it is the same crash."""
    odds = weights["bias"] + sum(weight * features[name] for name, weight in weights.items() if name != "bias")
    doubt = 1 / (1 + np.exp(odds))
    scores: Floats = 1 - np.where(features["known"], _DOUBT_OF_A_KNOWN_CRASH * doubt, doubt)
    return scores
