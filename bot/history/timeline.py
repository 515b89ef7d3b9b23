"""An index of a file's issues that moves through time, so that a back-test never sees what came later."""

import heapq
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from datetime import datetime
from itertools import islice, tee

from bot.fixes.records import as_it_stood
from bot.history.parallel import Readers
from bot.match.index import Index
from bot.report import Report
from bot.triage import Analysis, Triager

_AHEAD = 64
"""The changes before so many filings are read together, so that every core has work."""

Changes = tuple[list[Report], list[Report]]
"""Issues as they stand at a moment: those of which only the state has changed, and those with new comments."""
Filing = tuple[Report, Analysis, Changes]


class Timeline:
    def __init__(self, triager: Triager) -> None:
        self.index = Index()
        self._readers = Readers(triager)
        self._next: list[tuple[datetime, int, int, Report]] = []
        """A heap of each issue's next comment or closing, with its number and how many comments have been seen."""

    def file(
        self, reports: Iterable[Report], needs_index: Callable[[Analysis], bool] = lambda analysis: False
    ) -> Iterator[tuple[Report, Analysis]]:
        """Yield each report with its analysis as it was filed. It joins the index when the next one is asked for.

        For one that `needs_index`, the index is first advanced to its filing.
        """
        filings = self._filings(reports, needs_index)
        # The next block is read and embedded while the caller judges this one.
        with self._readers, ThreadPoolExecutor(1) as reader:
            coming = reader.submit(self._read_block, filings)
            while (read := coming.result())[0]:
                block, read_again = read
                coming = reader.submit(self._read_block, filings)
                for report, analysis, changes in block:
                    self._apply(changes, read_again)
                    yield report, analysis
                    self.index.add(analysis.fingerprint)

    def advance(self, moment: datetime | None) -> None:
        """Take in the comments and closings up to a moment. An issue with a new comment is read again."""
        changes = self._changes(moment)
        self._apply(changes, self._readers.analyse_all(changes[1]))

    def _read_block(self, filings: Iterator[Filing]) -> tuple[list[Filing], Iterator[Analysis]]:
        """Read the next filings, and once more the issues that got a comment before one of them."""
        block = list(islice(filings, _AHEAD))
        return block, iter(list(self._readers.analyse_all(it for *_, (_, commented) in block for it in commented)))

    def _filings(self, reports: Iterable[Report], needs_index: Callable[[Analysis], bool]) -> Iterator[Filing]:
        reports, again = tee(reports)
        analyses = self._readers.analyse_all(as_it_stood(each, each.created_at) for each in again)
        for report, analysis in zip(reports, analyses, strict=True):
            yield report, analysis, self._changes(report.created_at if needs_index(analysis) else None)
            self._watch(report, analysis.report, report.created_at)

    def _changes(self, moment: datetime | None) -> Changes:
        changes: Changes = [], []
        while moment and self._next and self._next[0][0] <= moment:
            *_, seen, report = heapq.heappop(self._next)
            then = as_it_stood(report, moment)
            changes[len(then.comments) > seen].append(then)
            self._watch(report, then, moment)
        return changes

    def _apply(self, changes: Changes, read_again: Iterator[Analysis]) -> None:
        for then in changes[0]:
            before = self.index.get(then.number or 0)
            assert before
            self.index.add(
                replace(before, state=then.state, state_reason=then.state_reason, duplicate_of=then.duplicate_of)
            )
        for analysis in islice(read_again, len(changes[1])):
            self.index.add(analysis.fingerprint)

    def _watch(self, report: Report, then: Report, moment: datetime | None) -> None:
        dates = (report.closed_at, *(comment.created_at for comment in report.comments))
        if moment and (later := [date for date in dates if date and date > moment]):
            heapq.heappush(self._next, (min(later), report.number or 0, len(then.comments), report))
