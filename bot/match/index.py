"""The issues of one repository, searchable for the same crash."""

import threading
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import islice
from typing import BinaryIO, NamedTuple, Self

import numpy as np

from bot.match.across import NeighbourQuery, PairAcross
from bot.match.catalogue import Catalogue
from bot.match.claim_features import claim_features
from bot.match.crash import READING
from bot.match.evidence import evidence
from bot.match.features import Comparison, compare
from bot.match.fingerprint import Fingerprint, age_order
from bot.match.overuse import find_overuse
from bot.match.pair import Pair
from bot.match.same_crash import crash_key, first_report, known_key, marked_key, without_long_gaps
from bot.match.scoring import CONTRADICTED, LIKELY, WEIGHTS, Weights, chance, confidence, first_scores, similarities
from bot.verdict import Duplicate

_VERSION = [1, READING]
"""Of a saved index. Raise the first number when the catalogue's terms, keys or arrays change."""
_NEGLIGIBLE = 0.015
"""Below this score, an issue that is no crash report and shares no word with the report is not even listed."""


class Candidate(NamedTuple):
    pair: Pair
    score: float
    clues: dict[str, float] | None
    """What the score rests on, if the pair has evidence."""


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
            return _first(self._entries(self.candidates(fingerprint, weights)), top, exclude)

    def receive(
        self,
        query: NeighbourQuery,
        *,
        top: int = 5,
        exclude: Collection[int] = (),
        fixed: Callable[[list[int]], Collection[int]] = lambda numbers: (),
    ) -> list[Duplicate]:
        """Search for a report of another repository, as `search` does. Only matches with evidence are given.

        `fixed` picks the issues that have a fix, which shows that an exception was their project's bug.
        """
        with self._lock:
            weighed = self._weighed(query.fingerprint, query.compare(self._catalogue), WEIGHTS, PairAcross)
        found = [each for each in weighed if each.clues]
        doubted = [
            pair.earlier.number or 0
            for pair, score, _ in found
            if score >= LIKELY and isinstance(pair, PairAcross) and pair.may_be_misuse
        ]
        misused = set(doubted).difference(fixed(doubted) if doubted else ())
        found = [
            Candidate(it.pair, it.score * CONTRADICTED, {**(it.clues or {}), "misuse": 1})
            if it.pair.earlier.number in misused
            else it
            for it in found
        ]
        with self._lock:
            return _first(self._entries(sorted(found, key=lambda each: -each.score)), top, exclude)

    def candidates(self, report: Fingerprint, weights: Weights = WEIGHTS) -> list[Candidate]:
        """Score the earlier issues that are worth it, best first. The evidence of the most alike ones is weighed."""
        with self._lock:
            return self._weighed(report, self.compare(report), weights, Pair)

    def _weighed(
        self, report: Fingerprint, comparison: Comparison | None, weights: Weights, paired: type[Pair]
    ) -> list[Candidate]:
        if not comparison:
            return []
        overuse = find_overuse(report, self._catalogue, comparison.commonplace)
        features = comparison.features
        alike = similarities(features, weights)
        scores = first_scores(alike, features["known"])
        found = []
        for rank, place in enumerate(np.argsort(-scores, kind="stable").tolist()):
            ours, theirs = comparison.pairs[place]
            pair = paired(report, comparison.candidates[place], ours, theirs, overuse)
            score, clues = float(scores[place]), None
            if rank < paired.WEIGHED and (pair.has_evidence or pair.known):
                clues = pair.clues() | {name: float(features[name][place]) for name in features}
                clues["similarity"] = float(alike[place])
                score = max(score, pair.has_evidence * chance(clues) * (CONTRADICTED if pair.is_contradicted else 1))
            found.append(Candidate(pair, score, clues))
        return sorted(found, key=lambda candidate: -candidate.score)

    def _entries(self, candidates: Sequence[Candidate]) -> Iterator[Duplicate]:
        """Make one entry of all the reports of one crash."""
        shown: set[int | None] = set()
        for pair, score, clues in candidates:
            report, best, level = pair.report, pair.earlier, confidence(round(score, 4))
            if best.number in shown or (not best.is_crash and score < _NEGLIGIBLE and not pair.shares_a_word):
                continue
            reports = (
                [each for each in self._same_crash(pair) if each.number not in shown] if level != "weak" else [best]
            )
            root = self._root(min(reports, key=age_order) if pair.known else first_report(reports, best), report)
            members = {each.number: each for each in (*reports, *self._marked(root, report))}
            if root.number not in shown:
                others = (it.pair for it in candidates if it.clues and it.pair.earlier.number not in members)
                yield Duplicate(
                    root.number or 0,
                    root.title,
                    round(score, 4),
                    level,
                    _evidence(pair, root, is_same=level == "likely"),
                    tuple(sorted(number for number in members if number is not None and number != root.number)),
                    root.state,
                    root.state_reason,
                    features=claim_features(pair, clues, others) if clues else {},
                )
            shown.update(members)

    def _same_crash(self, pair: Pair) -> list[Fingerprint]:
        """List the earlier issue, and the others that show the very crash which it shares with the report."""
        known = [each for id in pair.known for each in self._catalogue.having(known_key(id), pair.report)]
        alike = self._catalogue.having(crash_key(pair.earlier), pair.report) if pair.theirs.origin == "primary" else []
        return known or without_long_gaps(alike or [pair.earlier], pair.earlier)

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


def _first(entries: Iterable[Duplicate], top: int, exclude: Collection[int]) -> list[Duplicate]:
    rejected = set(exclude)
    return list(islice((each for each in entries if rejected.isdisjoint((each.number, *each.others))), top))


def _evidence(pair: Pair, root: Fingerprint, *, is_same: bool) -> tuple[str, ...]:
    """Word the evidence, and say so when it is in another issue than the one named."""
    best = pair.earlier
    if root is best:
        return evidence(pair, is_same=is_same)
    same_key = crash_key(best) is not None and crash_key(best) == crash_key(root)
    if root.own_crash and (same_key or not root.known.keys().isdisjoint(pair.known)):
        return evidence(replace(pair, earlier=root, theirs=root.own_crash), is_same=is_same)
    first, *rest = evidence(pair, is_same=is_same)
    return f"by way of its duplicate #{best.number}, {first}", *rest
