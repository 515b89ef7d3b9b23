"""Turning text into the terms that the index counts."""

import re
from collections.abc import Iterable
from functools import lru_cache
from itertools import islice

from bot.extract.facts import pattern_in
from bot.text.redact import REDACTED

_MAX_WORDS = 200
_MAX_TEXT = 20_000
_MAX_PLACES = 16
_MAX_QUOTED = 3

_VARYING = pattern_in("unstable-names", "in-a-message")
_SOME_LINES = re.compile(r"(?s:.{1,500}).*")
# Scripts without spaces between words count by the character.
_WORD = re.compile(r"[\u3040-\u30ff\u3400-\u9fff]|[^\W\d][^\W\u3040-\u30ff\u3400-\u9fff]+")
_QUOTED_NAME = re.compile(r"""(?<!\w)['"`‘“]([a-z_][\w.]{0,60})['"`’”]""")
_NAME_PART = re.compile(r"[A-Z]?[a-z]{2,}|[A-Z]{2,}")
# trans/callee.rs:745    "wheel.py", line 848
_PLACE = re.compile(r"(?<![\w-])([\w-]{1,60}\.[a-z]{1,5})(?::|\", line )(\d{1,6})\b")


@lru_cache(maxsize=256)
def template(message: str) -> str:
    """Give a message without its paths, ids and numbers.

    >>> template("cannot open '/home/ann/a.txt': error 13 at 0x7f00 in utf8_decode")
    "cannot open '': error at in utf8_decode"
    """
    return " ".join(_VARYING.sub("", message.replace(REDACTED, "0")).split())


def words(text: str) -> list[str]:
    """Split a text into lower-case words.

    >>> words("KeyError: 'batch_size' in a 2nd call, 崩溃")
    ['keyerror', 'batch_size', 'in', 'nd', 'call', '崩', '溃']
    """
    return _WORD.findall(text.lower())


def quoted_names(message: str) -> list[str]:
    """List the first identifiers that a message quotes, in lower case.

    >>> quoted_names("'Tensor' object has no attribute 'to'")
    ['tensor', 'to']
    """
    return _QUOTED_NAME.findall(message.lower())[:_MAX_QUOTED]


def name_parts(names: Iterable[str]) -> list[str]:
    """Split identifiers into their words, which often survive a renaming or a move.

    >>> name_parts(["ty::lookupItemType", "GL_lookup"])
    ['ty', 'lookup', 'item', 'type', 'gl']
    """
    return list(dict.fromkeys(part.lower() for name in names for part in _NAME_PART.findall(name)))


def places(text: str) -> list[str]:
    """List the first source files that a text points into, each without and with its line.

    >>> places("failed at /src/trans/callee.rs:745")
    ['callee.rs', 'callee.rs:745']
    """
    found = (place for each in _PLACE.finditer(text[:_MAX_TEXT]) for place in (each[1], f"{each[1]}:{each[2]}"))
    return list(dict.fromkeys(islice(found, _MAX_PLACES)))


def first_words(text: str) -> list[str]:
    """List the first distinct words of a text, without paths, ids and numbers."""
    found: dict[str, None] = {}
    for lines in _SOME_LINES.finditer(text, 0, _MAX_TEXT):
        if len(found) < _MAX_WORDS:
            found |= dict.fromkeys(words(_VARYING.sub(" ", lines[0])))
    return list(islice(found, _MAX_WORDS))
