"""Find landmarks: text that only ever starts a line of a trace, so that a prefix or another line stands before it."""

import re
from collections.abc import Iterator
from functools import cache

from bot.extract.facts import lazy, table

Landmarks = list[tuple[str, re.Pattern[str]]]


@cache
def _all() -> Landmarks:
    return [
        (word, lazy(pattern)) for format in table("formats").values() for word, pattern in format.get("landmarks", ())
    ]


def present(text: str) -> Landmarks:
    """Return the landmarks that may occur in a text."""
    return [landmark for landmark in _all() if landmark[0] in text]


def starts(line: str, landmarks: Landmarks) -> Iterator[int]:
    """Yield where landmarks start in a line, in no particular order."""
    for literal, pattern in landmarks:
        if literal in line:
            # Most such lines are whole, and start with their only landmark.
            if line.count(literal) == 1 and pattern.match(line):
                yield 0
            else:
                yield from (found.start() for found in pattern.finditer(line))
