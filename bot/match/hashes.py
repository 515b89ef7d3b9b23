"""Hashing the terms that the index counts."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import pairwise
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from bot.match.common_words import COMMON_WORDS
from bot.match.terms import template, words

Hashes = NDArray[np.uint32]

NO_HASHES: Hashes = np.empty(0, dtype=np.uint32)
COMMON = 1
"""The bit that is set in the hash of a term made of common words alone."""

_MAX_MESSAGE_WORDS = 40


def hashed(terms: Iterable[str]) -> Hashes:
    """Hash the terms, in the same way on every machine."""
    return np.array(hashes, dtype=np.uint32) if (hashes := list(map(_hash, terms))) else NO_HASHES


@lru_cache(maxsize=16_384)
def _hash(term: str) -> int:
    return crc32(term.encode(errors="replace")) & ~COMMON | COMMON_WORDS.issuperset(term.split())


def phrase_terms(text: str) -> Hashes:
    """Hash the words of a message or a title, and each pair of adjacent words."""
    found = words(template(text))[:_MAX_MESSAGE_WORDS]
    return hashed(dict.fromkeys([*found, *map(" ".join, pairwise(found))]))
