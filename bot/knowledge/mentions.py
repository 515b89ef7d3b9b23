"""Tell a message that a program printed from one that a person or a script only speaks of."""

import re
from typing import Literal

from bot.extract.facts import phrasing
from bot.knowledge.phrases import squeeze

Use = Literal["output", "sentence", "passing"]

_NEAR = 200


def use_of(line: str, start: str) -> Use:
    """Tell how a line uses the message that begins with `start`, which has been through `squeeze`.

    >>> [use_of(line, "outofmemory") for line in ("Error: out of memory", "I get out of memory", "Not out of memory")]
    ['output', 'sentence', 'passing']
    """
    before, rest = _split(line, start)
    if phrasing("in-code").search(before[-_NEAR:] + rest[: 2 * _NEAR]):
        return "passing"
    lead_in = re.split(r"[.!?]\s+(?=[A-Z])", before[-_NEAR:])[-1]
    if phrasing("aside-before").search(lead_in):
        return "passing"
    quoted = before.rstrip().endswith(("`", '"', "“"))
    if not quoted and not phrasing("personal").search(lead_in):
        return "output"
    return "passing" if phrasing("aside-after").search(rest[: 2 * _NEAR]) else "sentence"


def _split(line: str, start: str) -> tuple[str, str]:
    """Split the line where the message starts. The message may run on into the next line."""
    squeezed = squeeze(line)
    at = squeezed.find(start)
    if at < 0:
        at = next((len(squeezed) - size for size in range(len(start), 0, -1) if squeezed.endswith(start[:size])), 0)
    cut = 0
    for step in (65536, 256, 1):  # the longest prefix that holds nothing of the message
        while cut < len(line) and (size := len(squeeze(line[cut : cut + step]))) <= at:
            cut, at = cut + step, at - size
    return line[:cut], line[cut:]
