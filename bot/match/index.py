"""The issues of one repository, searchable for the same crash."""

import threading
from collections.abc import Collection, Iterable, Iterator
from itertools import islice
from typing import BinaryIO, Self

import numpy as np

from bot.match.catalogue import Catalogue
from bot.match.evidence import Pair
from bot.match.features import Comparison, compare
from bot.match.fingerprint import READING, Fingerprint, age_order
from bot.match.same_crash import burst, crash_key, first_report, known_key, marked_key
from bot.match.scoring import WEIGHTS, Weights, probabilities
from bot.verdict import Duplicate

_VERSION = [1, READING]
"""Of a saved index. Raise the first number when the catalogue's terms, keys or arrays change."""


class Index:
    """The searchable issues, safe to share between threads. A search sees only those older than its report."""

    def __init__(self, fingerprints: Iterable[Fingerprint] = ()) -> None:
        self._catalogue = Catalogue()
        self._lock = threading.RLock()
        for each in fingerprints:
            self.add(each)

    def dump(self, file: BinaryIO) -> None:
        """Write the index in a form that `load` reads in a moment. Searches wait while it is copied."""
        with self._lock:
            arrays = self._catalogue.arrays()
        np.savez(file, allow_pickle=False, version=np.array(_VERSION), **arrays)

    @classmethod
    def load(cls, file: BinaryIO) -> Self:
        """Read what `dump` wrote. Raises `ValueError` if its checksums fail, or another release wrote it."""
        index = cls()
        try:
            with np.load(file) as arrays:
                if arrays["version"].tolist() != _VERSION:
                    raise ValueError("another release wrote it")
                index._catalogue = Catalogue.restore(arrays)
        except Exception as error:  # NumPy and zipfile raise many types, by where the damage is.
            raise ValueError(f"unusable index: {error}") from error
        return index

    def __len__(self) -> int:
        return len(self._catalogue.slots)

    def __contains__(self, number: int) -> bool:
        return number in self._catalogue.slots

    def get(self, number: int) -> Fingerprint | None:
        with self._lock:
            return self._catalogue.get(number)

    def add(self, fingerprint: Fingerprint) -> None:
        """Add an issue, or replace the one with its number."""
        if fingerprint.number is None:
            raise ValueError("only an issue with a number can be indexed")
        with self._lock:
            self._catalogue.add(fingerprint.number, fingerprint)

    def remove(self, number: int) -> None:
        with self._lock:
            self._catalogue.remove(number)

    def compare(self, fingerprint: Fingerprint) -> Comparison | None:
        """Compute the features of the earlier issues that are worth scoring, if there are any."""
        with self._lock:
            shortlist = self._catalogue.shortlist(fingerprint)
            return compare(shortlist) if shortlist.candidates else None

    def search(
        self, fingerprint: Fingerprint, *, top: int = 5, exclude: Collection[int] = (), weights: Weights = WEIGHTS
    ) -> list[Duplicate]:
        """Find the earlier crashes most like this one, best first. An entry with an excluded issue is left out."""
        with self._lock:
            comparison = self.compare(fingerprint)
            entries = self._entries(fingerprint, comparison, weights) if comparison else iter(())
            rejected = set(exclude)
            return list(islice((each for each in entries if rejected.isdisjoint((each.number, *each.others))), top))

    def _entries(self, report: Fingerprint, comparison: Comparison, weights: Weights) -> Iterator[Duplicate]:
        scores = probabilities(comparison.features, weights)
        shown: set[int | None] = set()
        for place in np.argsort(-scores, kind="stable").tolist():
            best, score = comparison.candidates[place], float(scores[place])
            if best.number in shown:
                continue
            ours, theirs = comparison.pairs[place]
            pair = Pair(report, best, ours, theirs, comparison.commonplace)
            if pair.is_far_fetched(score):
                continue
            confidence = pair.confidence(score)
            same_crash = (
                [best]
                if confidence == "weak"
                else [each for each in self._same_crash(pair) if each.number not in shown]
            )
            root = self._root(min(same_crash, key=age_order) if pair.known else first_report(same_crash, best), report)
            members = {each.number: each for each in (*same_crash, *self._marked(root, report))}
            if root.number not in shown:
                evidence = self._evidence(pair, root, comparison)
                others = tuple(sorted(number for number in members if number is not None and number != root.number))
                yield Duplicate(
                    root.number or 0,
                    root.title,
                    round(score, 4),
                    confidence,
                    evidence,
                    others,
                    root.state,
                    root.state_reason,
                    root.milestone,
                )
            shown.update(members)

    def _same_crash(self, pair: Pair) -> list[Fingerprint]:
        """List the earlier issue, and the others that show the very crash which it shares with the report."""
        known = [each for id in pair.known for each in self._catalogue.having(known_key(id), pair.report)]
        alike = self._catalogue.having(crash_key(pair.earlier), pair.report) if pair.theirs.origin == "primary" else []
        return known or burst(alike or [pair.earlier], pair.earlier)

    def _root(self, issue: Fingerprint, report: Fingerprint) -> Fingerprint:
        """Find the end of the maintainers' chain of marks, as far as it stays among the report's earlier issues."""
        chain = [issue]
        while (number := chain[-1].duplicate_of) and (original := self._catalogue.earlier(number, report)):
            if original in chain:
                return min(chain, key=age_order)
            chain.append(original)
        return chain[-1]

    def _marked(self, root: Fingerprint, report: Fingerprint) -> list[Fingerprint]:
        """List the root, and every issue whose marks lead to it."""
        found = [root]
        for each in found:
            found += [copy for copy in self._catalogue.having(marked_key(each.number or 0), report) if copy is not root]
        return found

    def _evidence(self, pair: Pair, root: Fingerprint, comparison: Comparison) -> tuple[str, ...]:
        """Word the evidence, and say so when it is in another issue than the one named."""
        best = pair.earlier
        if root is best:
            return pair.evidence()
        same_key = crash_key(best) is not None and crash_key(best) == crash_key(root)
        if root.own_crash and (same_key or not root.known.keys().isdisjoint(pair.known)):
            return Pair(pair.report, root, pair.ours, root.own_crash, comparison.commonplace).evidence()
        first, *rest = pair.evidence()
        return f"by way of its duplicate #{best.number}, {first}", *rest
