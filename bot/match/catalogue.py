"""The index's tables, and the retrieval of the few earlier issues that are worth scoring."""

import math
from collections.abc import Hashable, Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import compress
from typing import Self

import numpy as np
from numpy.typing import NDArray

from bot.match import terms
from bot.match.arrays import Arrays, Floats, Ids, Mask, Ragged, Slots, with_room
from bot.match.crash import Crash
from bot.match.fingerprint import Fingerprint, age_order
from bot.match.hashes import NO_HASHES, Hashes, hashed, phrase_terms
from bot.match.postings import Postings, Rarity
from bot.match.same_crash import group_keys
from bot.match.vectors import Sketches

# How many candidates are retrieved by each kind of term.
_STACKS = {"frames": 20, "names": 10, "shape": 15, "locations": 10}
_SHORTLIST = _STACKS | {"places": 10, "phrases": 20, "words": 20, "known": 20}
_WHOLE_ISSUE = ("shape", "places", "words")  # the others are compared crash by crash
_COLUMNS = ("_created", "_numbers", "_used", "_counted")
_NEAREST_VECTORS = 20
_NAMED = 10  # the innermost frames whose names are split into words
_COMMONPLACE = 0.1
_DAY = 86_400


@dataclass(frozen=True, slots=True)
class CrashTerms:
    frames: Ids
    names: Ids
    message: Ids
    locations: Ids

    def of_part(self, part: Crash) -> "CrashTerms":
        """Give the terms of the crash's innermost frames, which `part` has."""
        return replace(self, frames=self.frames[: len(part.frames)], names=self.names[: len(_name_parts(part))])


@dataclass(frozen=True, slots=True)
class IndexedIssue:
    """A fingerprint, with its terms as one catalogue numbers them."""

    fingerprint: Fingerprint
    terms: Mapping[str, Ids]
    title: Ids
    """The ids of the title's words."""
    crashes: tuple[CrashTerms, ...]


@dataclass(frozen=True, slots=True)
class Shortlist:
    query: IndexedIssue
    candidates: list[IndexedIssue]
    """Oldest first."""
    rarity: Mapping[str, Rarity]
    message_words: Ids
    """The ids of the words in the message of the report's own crash."""
    commonplace: frozenset[str]
    """The report's frames and words that more than a tenth of the earlier issues have."""


def closeness_in_time(created: float | None, others: Floats) -> Floats:
    """Give 1 for the same day, 0.5 for two months apart or an unknown date, and 0 from eight years."""
    days = np.abs(others - (math.nan if created is None else created)) / _DAY
    return np.maximum(1 - np.log1p(np.where(np.isfinite(days), days, 60)) / 8, 0)


class Catalogue:
    def __init__(self) -> None:
        self.slots: dict[int, int] = {}
        self._entries: dict[int, IndexedIssue] = {}
        self._saved = Ragged.of([], np.uint8)
        """The serialised fingerprints of a saved index. Each is parsed when it is first needed."""
        self._free: list[int] = []
        self._postings = {field: Postings() for field in _SHORTLIST}
        self._groups = Postings()
        self._sketches = Sketches()
        self._created = np.zeros(1)
        self._numbers = np.zeros(1)
        self._used: Mask = np.zeros(1, dtype=np.bool_)
        # Only the first report of a crash counts towards rarity. Otherwise the frames of the crash that is
        # reported most would pass for boilerplate.
        self._counted: Mask = np.zeros(1, dtype=np.bool_)

    def arrays(self) -> Arrays:
        """Copy the arrays that `restore` needs. They hold no text of a removed issue."""
        size = len(self.slots) + len(self._free)
        arrays = {name: getattr(self, name)[:size].copy() for name in _COLUMNS}
        arrays |= Ragged.of([self._stored(slot) for slot in range(size)], np.uint8).arrays("fingerprints")
        for field, postings in (*self._postings.items(), ("groups", self._groups)):
            arrays |= postings.arrays(field, size)
        return {**arrays, **self._sketches.arrays()}

    @classmethod
    def restore(cls, arrays: Arrays) -> Self:
        self = cls()
        for name in _COLUMNS:
            setattr(self, name, arrays[name])
        self._saved = Ragged.restore(arrays, "fingerprints")
        self._postings = {field: Postings.restore(arrays, field) for field in _SHORTLIST}
        self._groups, self._sketches = Postings.restore(arrays, "groups"), Sketches.restore(arrays)
        used = np.flatnonzero(self._used)
        self.slots = dict(zip(self._numbers[used].astype(np.int64).tolist(), used.tolist(), strict=True))
        self._free = np.flatnonzero(~self._used).tolist()
        return self

    def get(self, number: int) -> Fingerprint | None:
        return self._at(self.slots[number]).fingerprint if number in self.slots else None

    def add(self, number: int, fingerprint: Fingerprint) -> None:
        """Add an issue, or change only the terms in which it differs from the one with its number."""
        former_key = None
        if (slot := self.slots.get(number)) is None:
            slot = self.slots[number] = self._free.pop() if self._free else len(self.slots)
        else:
            former_key = _repeat_key(self._at(slot).fingerprint)
            self._count(slot, False)
        hashes = _Hashes(fingerprint)
        for field, postings in self._postings.items():
            postings.put(slot, hashes.fields[field])
        self._entries[slot] = self._entry_in(slot, fingerprint, hashes)
        self._sketches.put(slot, fingerprint.model, fingerprint.vector)
        for name in _COLUMNS:
            setattr(self, name, with_room(getattr(self, name), slot + 1))
        self._created[slot], self._numbers[slot] = age_order(fingerprint)
        self._used[slot] = True
        key = _repeat_key(fingerprint)
        self._groups.put(slot, _hashed(filter(None, [key, *group_keys(fingerprint)])))
        if former_key and former_key != key:
            self._count_first(former_key)
        if key:
            self._count_first(key)
        else:
            self._count(slot, True)

    def remove(self, number: int) -> None:
        if (slot := self.slots.pop(number, None)) is None:
            return
        key = _repeat_key(self._at(slot).fingerprint)
        del self._entries[slot]
        self._count(slot, False)
        for postings in (*self._postings.values(), self._groups):
            postings.put(slot, NO_HASHES)
        self._used[slot] = False
        self._free.append(slot)
        if key:
            self._count_first(key)

    def shortlist(self, fingerprint: Fingerprint) -> Shortlist:
        """Find the earlier issues that are worth scoring. Later ones have no part in it, so matches do not drift."""
        size = len(self.slots) + len(self._free)
        earlier = self._earlier(fingerprint, slice(size))
        earlier_firsts = earlier & self._counted[:size]
        recent = earlier * (1 + closeness_in_time(fingerprint.created, self._created[:size]))
        rarity, hashes = self._rarity(earlier), _Hashes(fingerprint)
        rows = {field: postings.ids(hashes.fields[field]) for field, postings in self._postings.items()}
        found = [
            self._best(self._sketches.nearness(fingerprint.model, fingerprint.vector, size) * earlier, _NEAREST_VECTORS)
        ]
        for field, ids in rows.items():
            if len(ids):
                weights = rarity[field].idf(ids) ** 2
                if field in _STACKS:
                    weights /= np.arange(1, len(ids) + 1)
                overlap = self._postings[field].overlap(ids, weights, rarity[field].counts, size)
                # Also search among each crash's first report, so that one much-reported crash cannot fill the list.
                found += [self._best(overlap * mask, _SHORTLIST[field]) for mask in (recent, earlier_firsts)]
        slots = self._oldest_first(np.unique(np.concatenate(found)))
        return self._listed(self._entry(fingerprint, hashes, rows), slots.tolist(), rarity)

    def holding(self, report: Fingerprint, wanted: Mapping[str, Hashes], count: int) -> dict[int, Fingerprint]:
        """Find, by slot, the earlier issues with the most `wanted` terms: the best `count` for each kind of term."""
        size, found = len(self.slots) + len(self._free), set[int]()
        held = {field: self._postings[field].held(hashes) for field, hashes in wanted.items()}
        if not any(map(len, held.values())):
            return {}
        earlier = self._earlier(report, slice(size))
        for field, ids in held.items():
            if len(ids):
                rarity = self._postings[field].rarity(())
                overlap = self._postings[field].overlap(ids, rarity.idf(ids) ** 2, rarity.counts, size) * earlier
                found.update(*(self._best(each, count).tolist() for each in (overlap, overlap * self._counted[:size])))
        return {slot: self._at(slot).fingerprint for slot in found}

    def shortlist_of(self, report: Fingerprint, slots: Iterable[int]) -> Shortlist:
        """Make a shortlist of the issues in these slots."""
        hashes = _Hashes(report)
        query = self._entry(report, hashes, {it: self._postings[it].ids(hashes.fields[it]) for it in _WHOLE_ISSUE})
        rarity = self._rarity(self._earlier(report, slice(len(self.slots) + len(self._free))))
        return self._listed(query, self._oldest_first(np.fromiter(slots, np.intp)).tolist(), rarity)

    def ids(self, field: str, found: Iterable[str]) -> Ids:
        return self._postings[field].ids(hashed(dict.fromkeys(found)))

    def having(self, key: Hashable, before: Fingerprint, latest: int | None = None) -> list[Fingerprint]:
        """Find the earlier issues that have this among their `group_keys`, or only the `latest` of them."""
        slots = self._members(key)
        slots = self._oldest_first(slots[self._earlier(before, slots)])[-(latest or 0) :]
        found = (self._at(slot).fingerprint for slot in slots.tolist())
        return [each for each in found if key in group_keys(each)]  # another key may have the same hash

    def earlier(self, number: int, than: Fingerprint) -> Fingerprint | None:
        found = number in self.slots and self._earlier(than, np.array([self.slots[number]]))[0]
        return self.get(number) if found else None

    def _rarity(self, earlier: Mask) -> dict[str, Rarity]:
        later = np.flatnonzero(self._counted[: len(earlier)] & ~earlier).tolist()
        return {field: postings.rarity(later) for field, postings in self._postings.items()}

    def _listed(self, query: IndexedIssue, slots: list[int], rarity: Mapping[str, Rarity]) -> Shortlist:
        own = query.fingerprint.own_crash
        message_words = self.ids("words", terms.words(terms.template(own.message)) if own else [])
        commonplace = frozenset(self._commonplace(query.fingerprint, rarity))
        return Shortlist(query, [self._at(slot) for slot in slots], rarity, message_words, commonplace)

    def _commonplace(self, fingerprint: Fingerprint, rarity: Mapping[str, Rarity]) -> Iterator[str]:
        frames = [frame for crash in fingerprint.crashes for frame in crash.frames]
        words = [*terms.words(fingerprint.title), *(word for crash in fingerprint.crashes for word in crash.keywords)]
        for field, found in (("frames", dict.fromkeys(frames)), ("words", dict.fromkeys(words))):
            yield from compress(found, rarity[field].share(self.ids(field, found)) > _COMMONPLACE)

    def _earlier(self, fingerprint: Fingerprint, slots: Slots | slice) -> Mask:
        created, number = age_order(fingerprint)
        dates, numbers = self._created[slots], self._numbers[slots]
        if fingerprint.created is None:
            before = numbers < number
        else:
            before = (dates < created) | ((dates == created) & (numbers < number))
        earlier: Mask = before & (numbers != number) & self._used[slots]
        return earlier

    def _best(self, scores: Floats, count: int) -> Slots:
        """Give the slots with the highest scores above zero. A tie goes to the older issue."""
        slots = np.flatnonzero(scores > 0)
        if len(slots) > count:
            values = scores[slots]
            slots = slots[values >= np.partition(values, -count)[-count]]
        slots = self._oldest_first(slots)
        return slots[np.argsort(-scores[slots], kind="stable")[:count]]

    def _oldest_first(self, slots: Slots) -> Slots:
        return slots[np.lexsort((self._numbers[slots], self._created[slots]))]

    def _at(self, slot: int) -> IndexedIssue:
        if slot not in self._entries:
            fingerprint = Fingerprint.from_bytes(self._saved[slot].tobytes())
            self._entries[slot] = self._entry_in(slot, fingerprint, _Hashes(fingerprint))
        return self._entries[slot]

    def _stored(self, slot: int) -> NDArray[np.uint8]:
        if slot in self._entries:
            return np.frombuffer(self._entries[slot].fingerprint.to_bytes(), dtype=np.uint8)
        return self._saved[slot] if self._used[slot] else np.empty(0, dtype=np.uint8)

    def _members(self, key: Hashable) -> Slots:
        return self._groups.holders(int(self._groups.ids(_hashed([key]))[0])).astype(np.intp)

    def _count_first(self, key: Hashable) -> None:
        """Count the oldest of the reports of one crash towards rarity, and no other."""
        slots = self._oldest_first(self._members(key))
        for slot in slots[1:][self._counted[slots[1:]]].tolist():
            self._count(slot, False)
        for slot in slots[:1].tolist():
            self._count(slot, True)

    def _entry_in(self, slot: int, fingerprint: Fingerprint, hashes: "_Hashes") -> IndexedIssue:
        return self._entry(fingerprint, hashes, {field: self._postings[field].row(slot) for field in _WHOLE_ISSUE})

    def _count(self, slot: int, counted: bool) -> None:
        if self._counted[slot] != counted:
            self._counted[slot] = counted
            for postings in self._postings.values():
                postings.count(slot, 1 if counted else -1)

    def _entry(self, fingerprint: Fingerprint, hashes: "_Hashes", rows: Mapping[str, Ids]) -> IndexedIssue:
        tables = [self._postings[field] for field in ("frames", "names", "phrases", "locations")]
        crashes = tuple(CrashTerms(*map(Postings.ids, tables, crash)) for crash in hashes.crashes)
        return IndexedIssue(
            fingerprint,
            {field: rows[field] for field in _WHOLE_ISSUE},
            self.ids("words", terms.words(terms.template(fingerprint.title))),
            crashes,
        )


class _Hashes:
    """A fingerprint's hashed terms. Titles and messages share a table, since a title often quotes a message."""

    def __init__(self, fingerprint: Fingerprint) -> None:
        self.crashes = [
            (
                hashed(each.frames),
                hashed(_name_parts(each)),
                phrase_terms(each.message),
                hashed(dict.fromkeys(location.term for location in each.locations)),
            )
            for each in fingerprint.crashes
        ]
        self.fields = {
            "frames": _union([frames for frames, *_ in self.crashes]),
            "names": _union([names for _, names, *_ in self.crashes]),
            "phrases": _union([phrase_terms(fingerprint.title), *(message for _, _, message, _ in self.crashes)]),
            "words": fingerprint.words,
            "places": fingerprint.places,
            "shape": fingerprint.shape,
            "locations": _union([locations for *_, locations in self.crashes]),
            "known": hashed(fingerprint.known),
        }


def _name_parts(crash: Crash) -> list[str]:
    return terms.name_parts(crash.frames[:_NAMED])


def _union(rows: list[Hashes]) -> Hashes:
    return np.array(list(dict.fromkeys(term for row in rows for term in row.tolist())), dtype=np.uint32)


def _hashed(keys: Iterable[Hashable]) -> Hashes:
    return hashed(map(str, keys))


def _repeat_key(fingerprint: Fingerprint) -> Hashable | None:
    crash = fingerprint.own_crash
    return ("repeat", crash.frames[:3], crash.keywords) if crash and crash.frames else None
