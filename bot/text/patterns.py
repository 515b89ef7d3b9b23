"""Regular expressions from data files. A repository may supply them, so each search has a time limit."""

import logging
from functools import lru_cache
from typing import Annotated

import regex
from pydantic import AfterValidator, Field

log = logging.getLogger(__name__)

TIMEOUT_SECONDS = 0.25
_SECONDS_PER_CHARACTER = 2e-7  # a sound pattern needs longer on a 25 MB log, and must not be blamed for it
_MAX_LENGTH = 2000
_MAX_REPEATS = 100_000
_REPEAT = regex.compile(r"\{(\d+)")


@lru_cache(maxsize=4096)
def _compiled(pattern: str) -> "regex.Pattern[str]":
    return regex.compile(pattern, regex.MULTILINE)


def _checked(pattern: str) -> str:
    # The engine unrolls counted repeats while it compiles, where no timeout applies.
    repeats = 1
    for count in _REPEAT.findall(pattern):
        repeats *= max(1, int(count))
    if repeats > _MAX_REPEATS:
        raise ValueError("its counted repeats are too large")
    try:
        _compiled(pattern)
    except (regex.error, RecursionError, OverflowError) as error:
        raise ValueError(f"not a valid regular expression: {error}") from None
    return pattern


Pattern = Annotated[str, Field(min_length=1, max_length=_MAX_LENGTH), AfterValidator(_checked)]
"""A field of a data file that holds a regular expression."""


def search(pattern: str, text: str) -> "regex.Match[str] | None":
    r"""Find the first match, with `^` and `$` at each line. A search that runs out of time warns and finds nothing.

    >>> search(r"^b(\d)", "a\nb1")[1]
    '1'
    """
    try:
        return _compiled(pattern).search(text, timeout=TIMEOUT_SECONDS + len(text) * _SECONDS_PER_CHARACTER)
    except TimeoutError:
        log.warning("the pattern %r ran out of time and counts as not matching", pattern)
        return None
