"""From a match's score to how surely it is stated."""

from bot.verdict import Confidence

LIKELY = 0.55
RELATED = 0.4
CONTRADICTED = 0.5
"""The factor on the score of a pair with a contradiction. It keeps the pair below `likely`."""


def confidence(score: float) -> Confidence:
    """Put a score into a word.

    >>> [confidence(score) for score in (0.9, 0.5, 0.1)]
    ['likely', 'related', 'weak']
    """
    return "likely" if score >= LIKELY else "related" if score >= RELATED else "weak"
