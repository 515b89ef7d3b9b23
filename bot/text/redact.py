"""Hide anything in a reporter's text that may be a secret.

Text is hidden if it looks random (`randomness.py`), or stands in a place that carries credentials (`secrets.yml`).
That serves JSON, pages and logs, which need the text whole. What the bot posts is cut down further by `quote.py`.
"""

import re
from functools import cache

from bot.text.bundled import SECRETS, bundled_yaml
from bot.text.patterns import expand
from bot.text.randomness import hide_random

REDACTED = "[redacted]"

_NO_VALUE = re.compile(
    r"(?:\w*\(\[redacted\]\)|None|null|nil|true|false|str|\d{1,3}|\*+|\[redacted\])[,;.)\]}'\"`]*", re.IGNORECASE
)


def redact(text: str) -> str:
    """Replace all that is not plainly harmless with `[redacted]`.

    >>> redact("cannot reach postgresql://me:hunter2@db/x with --api-key abc as q7Zk2Lm9Xc4V")
    'cannot reach postgresql://[redacted]@db/x with --api-key [redacted] as [redacted]'
    """
    lower = text.lower()
    for group in bundled_yaml(SECRETS)["carriers"]:
        for carrier in group["patterns"] if _compiled(group["clue"]).search(lower) else ():
            text = _compiled(f"(?i){carrier}").sub(_hide_value, text)
    return hide_random(text, REDACTED)


def has_secret(text: str) -> bool:
    return redact(text) != text


@cache
def _compiled(pattern: str) -> re.Pattern[str]:
    return re.compile(expand(pattern, bundled_yaml(SECRETS)["parts"]), re.MULTILINE)


def _hide_value(match: re.Match[str]) -> str:
    value = "bare" if match["bare"] is not None else "quoted"
    if _NO_VALUE.fullmatch(match[value]):
        return match[0]
    return match.string[match.start() : match.start(value)] + REDACTED + match.string[match.end(value) : match.end()]
