"""An inverted index over one kind of term. An issue is known by its slot, a small number."""

from array import array
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

import numpy as np

from bot.match.arrays import NO_IDS, Arrays, Floats, Ids, Mask, Ragged, with_room
from bot.match.hashes import COMMON, NO_HASHES, Hashes

UNSEEN = [0, COMMON]
"""The two ids that stand for terms which no issue has: one for rare terms, and one for common words."""

_NOBODY = array("i")
# The rarest terms decide which issues are worth a closer look, so a search stops once it has read this many postings.
_MAX_POSTINGS = 60_000
# The prior: count as if 30 more issues had been seen, 10 of which have each common word and none any other term.
# Without it, a term in one of a new tracker's two issues would look common.
_PRIOR_ISSUES, _PRIOR_HOLDERS = 30.0, 10.0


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
    """The issues that have each term. A saved index stays in flat arrays, and later changes are kept beside them."""

    def __init__(self) -> None:
        self._ids: dict[int, int] = {}
        # Most terms occur in one issue. Such terms share one array for each issue, so it must never be mutated.
        self._holders = [_NOBODY for _ in UNSEEN]
        self._rows: dict[int, Ids] = {}
        self._counts = np.zeros(len(UNSEEN), dtype=np.int32)
        self._common: Mask = np.array(UNSEEN, dtype=np.bool_)
        self._total = 0
        self._sizes = np.zeros(1)
        self._saved_hashes, self._saved_ids = NO_HASHES, NO_IDS
        self._saved_rows = self._saved_holders = Ragged.of([], np.int32)
        self._is_saved: Mask = np.zeros(0, dtype=np.bool_)

    def arrays(self, name: str, slots: int) -> Arrays:
        """Give all that `restore` needs."""
        rows = Ragged.of([self.row(slot) for slot in range(slots)], np.int32)
        hashes = np.concatenate([self._saved_hashes, np.fromiter(self._ids, np.uint32)])
        ids = np.concatenate([self._saved_ids, np.fromiter(self._ids.values(), np.int32)])
        order = np.argsort(hashes)
        return {
            **rows.arrays(f"{name}.rows"),
            **rows.inverted(len(self._holders)).arrays(f"{name}.holders"),
            f"{name}.hashes": hashes[order],
            f"{name}.ids": ids[order],
            f"{name}.counts": self._counts[: len(self._holders)].copy(),
            f"{name}.common": self._common[: len(self._holders)].copy(),
            f"{name}.total": np.array(self._total),
        }

    @classmethod
    def restore(cls, arrays: Arrays, name: str) -> Self:
        self = cls()
        self._saved_rows = Ragged.restore(arrays, f"{name}.rows")
        self._saved_holders = Ragged.restore(arrays, f"{name}.holders")
        self._saved_hashes, self._saved_ids = arrays[f"{name}.hashes"], arrays[f"{name}.ids"]
        self._counts, self._common = arrays[f"{name}.counts"], arrays[f"{name}.common"]
        self._total = int(arrays[f"{name}.total"])
        self._holders = [_NOBODY] * len(self._counts)
        self._sizes = np.diff(self._saved_rows.starts).astype(np.float64)
        self._is_saved = self._sizes > 0
        return self

    def ids(self, hashes: Hashes) -> Ids:
        """Give the terms' ids. A term that no issue has gets one of `UNSEEN`."""
        ids = np.array(list(map(self._ids.get, hashes.tolist(), (hashes & COMMON).tolist())), dtype=np.int32)
        if len(self._saved_hashes):
            places = np.searchsorted(self._saved_hashes[:-1], hashes)
            return np.where(self._saved_hashes[places] == hashes, self._saved_ids[places], ids)
        return ids

    def held(self, hashes: Hashes) -> Ids:
        """Give the ids of only those terms that have been indexed."""
        ids = self.ids(hashes)
        return ids[ids >= len(UNSEEN)]

    def row(self, slot: int) -> Ids:
        """Give the ids of an issue's terms."""
        return self._saved_rows[slot] if self._holds_saved(slot) else self._rows.get(slot, NO_IDS)

    def holders(self, term: int) -> Ids:
        """Give the slots of the issues that hold a term."""
        saved = self._saved_holders[term]
        return np.concatenate([saved[self._is_saved[saved]], np.array(self._holders[term], dtype=np.int32)])

    def put(self, slot: int, hashes: Hashes) -> None:
        """Make an issue findable by these terms alone. It has no part in their rarity until it is counted."""
        if self._holds_saved(slot):
            self._is_saved[slot] = False
        row, alone, before = [], array("i", [slot]), set(self._rows.pop(slot, NO_IDS).tolist())
        self._common = with_room(self._common, len(self._holders) + len(hashes))
        for term, found in dict(zip(hashes.tolist(), self.ids(hashes).tolist(), strict=True)).items():
            if found in UNSEEN:
                found = self._ids[term] = len(self._holders)
                self._holders.append(_NOBODY)
                self._common[found] = term & COMMON
            row.append(found)
            if found in before:
                continue
            if len(holders := self._holders[found]) > 1:
                holders.append(slot)
            else:
                self._holders[found] = holders + alone if holders else alone
        for term in before.difference(row):
            if len(holders := self._holders[term]) > 1:
                holders[int(np.argmax(np.frombuffer(holders, dtype=np.int32) == slot))] = holders[-1]
                holders.pop()
            else:
                self._holders[term] = _NOBODY
        self._counts = with_room(self._counts, len(self._holders))
        self._sizes = with_room(self._sizes, slot + 1)
        self._sizes[slot] = len(row)
        if row:
            self._rows[slot] = np.array(row, dtype=np.int32)

    def count(self, slot: int, change: int) -> None:
        """Add an issue to the terms' document frequencies (1), or subtract it (-1)."""
        if len(row := self.row(slot)):
            self._counts[row] += change
            self._total += change

    def rarity(self, without: Iterable[int]) -> Rarity:
        """Give the terms' rarity, leaving out some of the counted issues."""
        rows = [row for row in map(self.row, without) if len(row)]
        if not rows:
            return Rarity(self._counts, self._total, self._common)
        counts = self._counts.copy()
        np.subtract.at(counts, np.concatenate(rows), np.int32(1))
        return Rarity(counts, self._total - len(rows), self._common)

    def overlap(self, ids: Ids, weights: Floats, counts: Ids, slots: int) -> Floats:
        """Sum, for each slot, the weight of the rarest given terms that it holds, discounted for a long row."""
        order = np.argsort(counts[ids], kind="stable")
        order = order[np.cumsum(counts[ids[order]]) <= _MAX_POSTINGS]
        terms, weights = ids[order].tolist(), weights[order]
        holders = [self._holders[term] for term in terms]
        hits = np.frombuffer(b"".join(holders), dtype=np.int32)
        sums = np.bincount(hits, np.repeat(weights, [len(each) for each in holders]), minlength=slots).astype(float)
        if saved := len(self._is_saved):
            rows = Ragged.of([self._saved_holders[term] for term in terms], np.int32)
            sums[:saved] += np.bincount(rows.values, np.repeat(weights, np.diff(rows.starts)), saved) * self._is_saved
        discounted: Floats = sums / np.sqrt(self._sizes[:slots] + 10)
        return discounted

    def _holds_saved(self, slot: int) -> bool:
        return slot < len(self._is_saved) and bool(self._is_saved[slot])
