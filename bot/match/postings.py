"""An inverted index over one kind of term. An issue is known by its slot, a small number."""

from array import array
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, TypeVar, cast

import numpy as np
from numpy.typing import NDArray

from bot.match.terms import COMMON, Hashes

Ids = NDArray[np.int32]
Floats = NDArray[np.float64]
Slots = NDArray[np.intp]
Mask = NDArray[np.bool_]

_Array = TypeVar("_Array", bound=NDArray[Any])

UNSEEN = [0, COMMON]
"""The ids of all the terms that no issue holds: one for the rare, and one for the common."""
NO_IDS: Ids = np.empty(0, dtype=np.int32)

_NOBODY = array("i")
# The rarest terms decide which issues are worth a closer look, so a search stops once it has read this many postings.
_MAX_POSTINGS = 60_000
# As if 30 more issues had been seen, of which 10 hold each common word and none any other term.
# In a young tracker, one of two is not half.
_PRIOR_ISSUES, _PRIOR_HOLDERS = 30.0, 10.0


def with_room(rows: _Array, length: int) -> _Array:
    """Give the array or, if it is shorter than `length`, a longer copy padded with zeros."""
    if len(rows) >= length:
        return rows
    longer = np.zeros_like(rows, shape=(length + length // 2, *rows.shape[1:]))
    longer[: len(rows)] = rows
    return cast(_Array, longer)


@dataclass(frozen=True, slots=True)
class Rarity:
    """How many of the earlier issues hold each term of one kind."""

    counts: Ids
    total: int
    common: Mask

    def share(self, ids: Ids) -> Floats:
        return (self.counts[ids] + _PRIOR_HOLDERS * self.common[ids]) / (self.total + _PRIOR_ISSUES)

    def idf(self, ids: Ids) -> Floats:
        return -np.log(self.share(ids) + 1 / (self.total + _PRIOR_ISSUES))


class Postings:
    def __init__(self) -> None:
        self._ids: dict[int, int] = {}
        # Most terms have one holder. Those of an issue share one array, which is replaced and never changed.
        self._holders = [_NOBODY for _ in UNSEEN]
        self._counts = np.zeros(len(UNSEEN), dtype=np.int32)
        self._common: Mask = np.array(UNSEEN, dtype=np.bool_)
        self._total = 0
        self._sizes = np.zeros(1)
        self.rows: dict[int, Ids] = {}

    def ids(self, hashes: Hashes) -> Ids:
        return np.array([self._ids.get(term, term & COMMON) for term in hashes.tolist()], dtype=np.int32)

    def add(self, slot: int, hashes: Hashes) -> None:
        """Make an issue findable. It has no part in the terms' rarity until it is counted."""
        row, alone = [], array("i", [slot])
        self._common = with_room(self._common, len(self._holders) + len(hashes))
        for term in dict.fromkeys(hashes.tolist()):
            if (found := self._ids.get(term)) is None:
                found = self._ids[term] = len(self._holders)
                self._holders.append(_NOBODY)
                self._common[found] = term & COMMON
            if len(holders := self._holders[found]) > 1:
                holders.append(slot)
            else:
                self._holders[found] = holders + alone if holders else alone
            row.append(found)
        self._counts = with_room(self._counts, len(self._holders))
        self._sizes = with_room(self._sizes, slot + 1)
        self._sizes[slot] = len(row)
        if row:
            self.rows[slot] = np.array(row, dtype=np.int32)

    def remove(self, slot: int) -> None:
        for term in self.rows.pop(slot, NO_IDS).tolist():
            if len(holders := self._holders[term]) > 1:
                holders[int(np.argmax(np.frombuffer(holders, dtype=np.int32) == slot))] = holders[-1]
                holders.pop()
            else:
                self._holders[term] = _NOBODY

    def count(self, slot: int, change: int) -> None:
        """Count an issue towards the terms' frequency (1), or cease to (-1)."""
        if slot in self.rows:
            self._counts[self.rows[slot]] += change
            self._total += change

    def rarity(self, without: Iterable[int]) -> Rarity:
        """Give the terms' rarity, leaving out some of the counted issues."""
        rows = [self.rows[slot] for slot in without if slot in self.rows]
        if not rows:
            return Rarity(self._counts, self._total, self._common)
        counts = self._counts.copy()
        np.subtract.at(counts, np.concatenate(rows), np.int32(1))
        return Rarity(counts, self._total - len(rows), self._common)

    def overlap(self, ids: Ids, weights: Floats, counts: Ids, slots: int) -> Floats:
        """Sum, for each slot, the weight of the rarest given terms that it holds, discounted for a long row."""
        order = np.argsort(counts[ids], kind="stable")
        order = order[np.cumsum(counts[ids[order]]) <= _MAX_POSTINGS]
        holders = [self._holders[term] for term in ids[order].tolist()]
        hits = np.frombuffer(b"".join(holders), dtype=np.int32)
        sums = np.bincount(hits, np.repeat(weights[order], [len(each) for each in holders]), minlength=slots)
        return sums / np.sqrt(self._sizes[:slots] + 10)
