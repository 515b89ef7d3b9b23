"""The index's tables, and the retrieval of the few earlier issues that are worth scoring."""

import math
from bisect import insort
from collections.abc import Hashable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from itertools import compress

import numpy as np

from bot.match import terms
from bot.match.fingerprint import Fingerprint, age_order
from bot.match.postings import NO_IDS, Floats, Ids, Mask, Postings, Rarity, Slots, with_room
from bot.match.same_crash import group_keys
from bot.match.vectors import Sketches

# How many issues each kind of term puts forward.
_SHORTLIST = {
    "frames": 20,
    "names": 10,
    "shape": 15,
    "addresses": 10,
    "places": 10,
    "phrases": 20,
    "words": 20,
    "known": 20,
}
_STACKS = ("frames", "names", "shape", "addresses")
_WHOLE_ISSUE = ("shape", "addresses", "places", "words")  # the others are compared crash by crash
_NEAREST_VECTORS = 20
_NAMED = 10  # the innermost frames whose names are split into words
_COMMONPLACE = 0.1
_DAY = 86_400


@dataclass(frozen=True, slots=True)
class CrashTerms:
    frames: Ids
    names: Ids
    message: Ids


@dataclass(frozen=True, slots=True)
class Entry:
    """A fingerprint, with its terms as one catalogue numbers them."""

    fingerprint: Fingerprint
    terms: Mapping[str, Ids]
    title: Ids
    """Numbered as words."""
    crashes: tuple[CrashTerms, ...]
    repeat_key: Hashable
    group_keys: tuple[Hashable, ...]


@dataclass(frozen=True, slots=True)
class Shortlist:
    query: Entry
    candidates: list[Entry]
    """Oldest first."""
    rarity: Mapping[str, Rarity]
    message_words: Ids
    """Those of the report's own crash, numbered as words."""
    commonplace: frozenset[str]
    """The report's frames and words that more than a tenth of the earlier issues have."""


def closeness_in_time(created: float | None, others: Floats) -> Floats:
    """Give 1 for the same day, 0.5 for two months apart or an unknown date, and 0 from eight years."""
    days = np.abs(others - (math.nan if created is None else created)) / _DAY
    return np.maximum(1 - np.log1p(np.where(np.isfinite(days), days, 60)) / 8, 0)


class Catalogue:
    def __init__(self) -> None:
        self.slots: dict[int, int] = {}
        self._entries: dict[int, Entry] = {}
        self._free: list[int] = []
        self._postings = {field: Postings() for field in _SHORTLIST}
        self._sketches = Sketches()
        self._created = np.zeros(1)
        self._numbers = np.zeros(1)
        self._used: Mask = np.zeros(1, dtype=np.bool_)
        self._counted: Mask = np.zeros(1, dtype=np.bool_)
        # Only the first report of a crash counts towards rarity. Otherwise the frames of the crash that is
        # reported most would pass for boilerplate.
        self._repeats: dict[Hashable, list[int]] = {}
        self._groups: dict[Hashable, set[int]] = {}

    def get(self, number: int) -> Fingerprint | None:
        return self._entries[self.slots[number]].fingerprint if number in self.slots else None

    def add(self, number: int, fingerprint: Fingerprint) -> None:
        self.remove(number)
        slot = self.slots[number] = self._free.pop() if self._free else len(self.slots)
        hashes = _Hashes(fingerprint)
        for field, postings in self._postings.items():
            postings.add(slot, hashes.fields[field])
        rows = {field: postings.rows.get(slot, NO_IDS) for field, postings in self._postings.items()}
        self._entries[slot] = self._entry(fingerprint, hashes, rows)
        self._sketches.put(slot, fingerprint.model, fingerprint.vector)
        self._created, self._numbers = with_room(self._created, slot + 1), with_room(self._numbers, slot + 1)
        self._used, self._counted = with_room(self._used, slot + 1), with_room(self._counted, slot + 1)
        self._created[slot], self._numbers[slot] = age_order(fingerprint)
        self._used[slot] = True
        for key in self._entries[slot].group_keys:
            self._groups.setdefault(key, set()).add(slot)
        repeats = self._repeats.setdefault(self._entries[slot].repeat_key, [])
        insort(repeats, slot, key=lambda each: age_order(self._entries[each].fingerprint))
        if repeats[0] == slot:
            self._count(slot, True)
            if len(repeats) > 1:
                self._count(repeats[1], False)

    def remove(self, number: int) -> None:
        if (slot := self.slots.pop(number, None)) is None:
            return
        entry = self._entries.pop(slot)
        for key in entry.group_keys:
            self._groups[key].remove(slot)
            if not self._groups[key]:
                del self._groups[key]
        key = entry.repeat_key
        self._repeats[key].remove(slot)
        self._count(slot, False)
        if self._repeats[key]:
            self._count(self._repeats[key][0], True)
        else:
            del self._repeats[key]
        for postings in self._postings.values():
            postings.remove(slot)
        self._used[slot] = False
        self._free.append(slot)

    def shortlist(self, fingerprint: Fingerprint) -> Shortlist:
        """Find the earlier issues that are worth scoring. Later ones have no part in it, so matches do not drift."""
        size = len(self.slots) + len(self._free)
        earlier = self._earlier(fingerprint, slice(size))
        earlier_firsts = earlier & self._counted[:size]
        recent = earlier * (1 + closeness_in_time(fingerprint.created, self._created[:size]))
        later = np.flatnonzero(self._counted[:size] & ~earlier).tolist()
        rarity = {field: postings.rarity(later) for field, postings in self._postings.items()}
        hashes = _Hashes(fingerprint)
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
                # Twice, so that a crash with a thousand reports leaves room for others.
                found += [self._best(overlap * mask, _SHORTLIST[field]) for mask in (recent, earlier_firsts)]
        slots = self._oldest_first(np.unique(np.concatenate(found)))
        candidates = [self._entries[slot] for slot in slots.tolist()]
        own = fingerprint.own_crash
        message_words = self.ids("words", terms.words(terms.template(own.message)) if own else [])
        commonplace = frozenset(self._commonplace(fingerprint, rarity))
        return Shortlist(self._entry(fingerprint, hashes, rows), candidates, rarity, message_words, commonplace)

    def ids(self, field: str, found: Iterable[str]) -> Ids:
        return self._postings[field].ids(terms.hashed(dict.fromkeys(found)))

    def having(self, key: Hashable, before: Fingerprint) -> list[Fingerprint]:
        """Find the earlier issues that have this among their `group_keys`."""
        if key not in self._groups:
            return []
        slots = np.fromiter(self._groups[key], dtype=np.intp)
        return [self._entries[slot].fingerprint for slot in slots[self._earlier(before, slots)].tolist()]

    def earlier(self, number: int, than: Fingerprint) -> Fingerprint | None:
        found = number in self.slots and self._earlier(than, np.array([self.slots[number]]))[0]
        return self.get(number) if found else None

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
        """Give the slots with the highest scores above zero. Of equals the older wins, whatever its slot."""
        slots = np.flatnonzero(scores > 0)
        if len(slots) > count:
            values = scores[slots]
            slots = slots[values >= np.partition(values, -count)[-count]]
        slots = self._oldest_first(slots)
        return slots[np.argsort(-scores[slots], kind="stable")[:count]]

    def _oldest_first(self, slots: Slots) -> Slots:
        return slots[np.lexsort((self._numbers[slots], self._created[slots]))]

    def _count(self, slot: int, counted: bool) -> None:
        if self._counted[slot] != counted:
            self._counted[slot] = counted
            for postings in self._postings.values():
                postings.count(slot, 1 if counted else -1)

    def _entry(self, fingerprint: Fingerprint, hashes: "_Hashes", rows: Mapping[str, Ids]) -> Entry:
        tables = [self._postings[field] for field in ("frames", "names", "phrases")]
        crashes = tuple(CrashTerms(*map(Postings.ids, tables, crash)) for crash in hashes.crashes)
        return Entry(
            fingerprint,
            {field: rows[field] for field in _WHOLE_ISSUE},
            self.ids("words", terms.words(terms.template(fingerprint.title))),
            crashes,
            _repeat_key(fingerprint),
            tuple(group_keys(fingerprint)),
        )


class _Hashes:
    """A fingerprint's hashed terms. Titles and messages share a table, since a title often quotes a message."""

    def __init__(self, fingerprint: Fingerprint) -> None:
        self.crashes = [
            (
                terms.hashed(each.frames),
                terms.hashed(terms.name_parts(each.frames[:_NAMED])),
                terms.phrase_terms(each.message),
            )
            for each in fingerprint.crashes
        ]
        self.fields = {
            "frames": _union([frames for frames, _, _ in self.crashes]),
            "names": _union([names for _, names, _ in self.crashes]),
            "phrases": _union([terms.phrase_terms(fingerprint.title), *(message for _, _, message in self.crashes)]),
            "words": fingerprint.words,
            "places": fingerprint.places,
            "shape": fingerprint.shape,
            "addresses": fingerprint.addresses,
            "known": terms.hashed(fingerprint.known),
        }


def _union(rows: list[terms.Hashes]) -> terms.Hashes:
    return np.array(list(dict.fromkeys(term for row in rows for term in row.tolist())), dtype=np.uint32)


def _repeat_key(fingerprint: Fingerprint) -> Hashable:
    if (crash := fingerprint.own_crash) and crash.frames:
        return crash.frames[:3], crash.keywords
    return fingerprint.number
