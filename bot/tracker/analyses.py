"""The latest analyses of one process, so that an issue whose text is unchanged is not parsed again."""

import threading
from collections.abc import Collection
from copy import copy
from dataclasses import replace

from bot.report import Report
from bot.triage import Analysis

_MAX_CHARACTERS = 10_000_000
_OVERHEAD = 2_000
"""What an analysis counts for besides its text."""
_STATE = ("state", "state_reason", "milestone", "duplicate_of")
"""What a fingerprint copies from the report, and does not read from its text."""


class Analyses:
    def __init__(self) -> None:
        self._kept: dict[tuple[int, int | None], tuple[str, Analysis]] = {}
        """By repository and number, each with its profile's hash, from the least to the most recently used."""
        self._size = 0
        self._lock = threading.Lock()

    def get(self, repository_id: int, profile_hash: str, report: Report) -> Analysis | None:
        """Give the analysis of a report whose text has been read before, whatever has become of its state."""
        made_with, kept = self._kept.get((repository_id, report.number), (None, None))
        if kept is None or made_with != profile_hash or _text(kept.report) != _text(report):
            return None
        made = replace(kept.fingerprint, **{name: getattr(report, name) for name in _STATE})
        return replace(kept, report=report, facts=copy(kept.facts), fingerprint=made)

    def put(self, repository_id: int, profile_hash: str, analysis: Analysis) -> None:
        # Copy the facts, because judging uses up their time budget.
        kept = replace(analysis, facts=copy(analysis.facts))
        with self._lock:
            self._drop((repository_id, kept.report.number))
            self._kept[repository_id, kept.report.number] = profile_hash, kept
            self._size += _size(kept)
            while self._size > _MAX_CHARACTERS:
                self._drop(next(iter(self._kept)))

    def forget(self, repository_id: int, number: int) -> None:
        with self._lock:
            self._drop((repository_id, number))

    def keep_only(self, repository_ids: Collection[int]) -> None:
        with self._lock:
            for key in [key for key in self._kept if key[0] not in repository_ids]:
                self._drop(key)

    def _drop(self, key: tuple[int, int | None]) -> None:
        if found := self._kept.pop(key, None):
            self._size -= _size(found[1])


def _text(report: Report) -> tuple[object, ...]:
    return report.title, report.body, report.comments, report.author, report.by_maintainer, report.created_at


def _size(analysis: Analysis) -> int:
    return _OVERHEAD + len(analysis.report.body) + sum(len(each.body) for each in analysis.report.comments)
