"""The chance that a maintainer welcomes a claim: as measured on other trackers, and as learned on this one."""

import math
from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

UNMEASURED = 0.5
"""The chance of a kind that has too few labels to fit."""
_SUREST = 0.95
"""No estimate is higher, since two readings of the labels agree no more often. So a review can outweigh any."""
_SPREAD = 0.6
"""How far trackers differ in log odds. It is the standard deviation of the prior on a repository's shift."""
_STEPS = 30


class Vote(NamedTuple):
    """A maintainer's word on one claim."""

    kind: str
    estimate: float
    """The claim's chance before anything was learned in the repository."""
    is_welcome: bool
    weight: float = 1.0
    """Less than 1 for a sign that may mean something else, such as a thumb on a whole comment."""


def estimate(weights: Mapping[str, float] | None, features: Mapping[str, float]) -> float:
    """Give a claim's chance on a tracker that the bot has never seen, by its kind's logistic model."""
    if weights is None:
        return UNMEASURED
    log_odds = sum(weight * features.get(name, name == "bias") for name, weight in weights.items())
    return min(shifted(0.5, log_odds), _SUREST)


def shifted(chance: float, log_odds: float) -> float:
    """Add log odds to a chance.

    >>> round(shifted(0.5, math.log(4)), 2), shifted(0, 9), shifted(1, -9)
    (0.8, 0.0, 1.0)
    """
    scaled = chance * math.exp(log_odds)
    return scaled / (scaled + (1 - chance))


@lru_cache(maxsize=64)
def learned_shifts(votes: tuple[Vote, ...]) -> Mapping[str, float]:
    """Give the log odds to add to each kind's chances in a repository.

    A shift is the most probable one under a narrow prior, so one vote moves little and thirty can move a lot. It is
    rounded, so that not every vote has the repository's issues judged again.

    >>> [learned_shifts((Vote("same", 0.7, True),) * count) for count in (1, 30)]
    [{'same': 0.1}, {'same': 1.2}]
    """
    by_kind: dict[str, list[Vote]] = {}
    for vote in votes:
        by_kind.setdefault(vote.kind, []).append(vote)
    return {kind: round(_most_probable(some), 1) for kind, some in sorted(by_kind.items())}


def _most_probable(votes: list[Vote]) -> float:
    """Find by bisection the shift at which the votes' pull and the prior's are equal."""
    low, high = -4.0, 4.0
    for _ in range(_STEPS):
        shift = (low + high) / 2
        pull = sum(vote.weight * (vote.is_welcome - shifted(vote.estimate, shift)) for vote in votes)
        low, high = (shift, high) if pull > shift / _SPREAD**2 else (low, shift)
    return low
