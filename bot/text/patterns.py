"""Regular expressions from data files. A repository may supply them, so their memory and time are limited."""

import logging
import math
import re
import sys
import threading
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from dataclasses import dataclass
from typing import Annotated

import regex
from pydantic import AfterValidator, Field, ValidationInfo

log = logging.getLogger(__name__)

TIMEOUT_SECONDS = 0.25
"""For one search."""
BUDGET_SECONDS = 1.0
"""For all the searches in one `budget` block."""
_SECONDS_PER_CHARACTER = 2e-7  # Extra time for long texts, since even a sound pattern is slow on a 25 MB log.
_MAX_LENGTH = 2000
_MAX_SIZE = 20_000
_MAX_TOTAL_SIZE = 300_000
_CACHE_BYTES = 48 * 1024**2

_PART = re.compile(r"\\.|\[\^?\]?(?:\\.|\[:\^?\w+:\]|[^\]])*+\]|\{(\d+)[,\d]*\}|.", re.DOTALL)
_OTHER_SYNTAX = re.compile(r"\(\?(?:[a-zA-Z0-9-]*[xfV]|#)|\[:[^\]]*[^\w^:\]]")


@dataclass(slots=True)
class _Spent:
    size: int = 0
    seconds: float = 0.0
    longest: int = 0
    """The longest text that was searched."""


_spent: ContextVar[_Spent | None] = ContextVar("patterns_spent", default=None)
_cache: dict[str, "regex.Pattern[str]"] = {}
_cache_lock = threading.Lock()


@contextmanager
def budget() -> Iterator[None]:
    """Give all patterns that are loaded or searched in the block one shared limit. Nested blocks share it too."""
    token = _spent.set(_spent.get() or _Spent())
    try:
        yield
    finally:
        _spent.reset(token)


def search(pattern: str, text: str) -> "regex.Match[str] | None":
    r"""Find the first match, with `^` and `$` at each line. A search that runs out of time warns and finds nothing.

    >>> search(r"^b(\d)", "a\nb1")[1]
    '1'
    """
    spent = _spent.get() or _Spent()
    spent.longest = max(spent.longest, len(text))
    if spent.seconds > BUDGET_SECONDS + 10 * spent.longest * _SECONDS_PER_CHARACTER:
        if spent.seconds < math.inf:
            log.warning("the patterns together ran out of time on a report, and the rest count as not matching")
        spent.seconds = math.inf
        return None
    started, limit = time.thread_time(), TIMEOUT_SECONDS + len(text) * _SECONDS_PER_CHARACTER
    try:
        # The library's timeout counts the time of all threads, so on a busy machine a sound search may be cut off.
        while time.thread_time() - started < limit / 4:
            with suppress(TimeoutError):
                return _compiled(pattern).search(text, timeout=limit)
        raise TimeoutError
    except (TimeoutError, MemoryError):
        log.warning("the pattern %r ran out of time and counts as not matching", pattern)
        return None
    finally:
        spent.seconds += time.thread_time() - started


def expand(pattern: str, parts: Mapping[str, str]) -> str:
    r"""Join the lines of a bundled pattern, and put one of the `parts` for each `{name}`.

    >>> expand("at {place}\n$", {"place": "{file}:[0-9]{1,6}", "file": "[a-z.]+"})
    'at [a-z.]+:[0-9]{1,6}$'
    """
    return re.sub(r"\{([a-z-]+)\}", lambda name: expand(parts[name[1]], parts), pattern.replace("\n", ""))


def _compiled(pattern: str) -> "regex.Pattern[str]":
    """Compile a pattern, through a cache that is limited in bytes. The library's own is limited only in entries."""
    if (compiled := _cache.get(pattern)) is None:
        compiled = regex.compile(pattern, regex.MULTILINE, cache_pattern=False)
        with _cache_lock:
            if len(_cache) % 8 == 0 and sum(map(sys.getsizeof, _cache.values())) > _CACHE_BYTES:
                _cache.clear()
            _cache[pattern] = compiled
    return compiled


def _size(pattern: str) -> int:
    """Estimate a pattern's size with its repeats unrolled. The engine unrolls them when compiling, with no timeout.

    >>> _size("ab{100}"), _size("(ab){100}"), _size(".{0,500}")
    (102, 303, 1)
    """
    if _OTHER_SYNTAX.search(pattern):
        # Spaces, comments and nested sets hide the structure, and full case folding makes a set 150 times as large.
        spellings = (pattern, re.sub(r"\s|#.*", "", pattern))
        counts = (re.findall(r"\{(\d+)|\)\+", each) for each in spellings)
        repeats: int = max(math.prod(int(count or 1) + 1 for count in found) for found in counts)
        return (len(pattern) + 150 * pattern.count("[") * bool(re.search(r"\(\?[\w-]*[fV]", pattern))) * repeats
    groups, last = [0], 0
    for part in _PART.finditer(pattern):
        if part[0] == "(":
            groups.append(1)
        elif part[0] == ")" and len(groups) > 1:
            last = groups.pop()
            groups[-1] += last
        elif part[1] or part[0] == "+":
            groups[-1] += last * int(part[1] or 1)
        else:
            last = 1 + len(part[0]) // 4
            groups[-1] += last
    return sum(groups)


def _checked(pattern: str, info: ValidationInfo) -> str:
    if info.context and info.context.get("bundled"):
        return pattern
    if (size := _size(pattern)) > _MAX_SIZE:
        raise ValueError("its counted repeats are too large")
    spent = _spent.get() or _Spent()
    spent.size += size + len(pattern) + 20
    if spent.size > _MAX_TOTAL_SIZE:
        raise ValueError("the repository's regular expressions are too many or too large together")
    try:
        _compiled(pattern)
    except (regex.error, RecursionError, OverflowError) as error:
        raise ValueError(f"not a valid regular expression: {error}") from None
    return pattern


Pattern = Annotated[str, Field(min_length=1, max_length=_MAX_LENGTH), AfterValidator(_checked)]
"""A field of a data file that holds a regular expression."""
