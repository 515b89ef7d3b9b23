"""An index of a file's issues that moves through time, so that a back-test never sees what came later."""

import heapq
from collections.abc import Iterable, Iterator
from dataclasses import replace
from datetime import datetime
from itertools import tee

from bot.fixes.records import as_it_stood
from bot.match.index import Index
from bot.report import Report
from bot.triage import Analysis, Triager


class Timeline:
    def __init__(self, triager: Triager) -> None:
        self.index = Index()
        self._triager = triager
        self._issues: dict[int, tuple[Report, int]] = {}
        """Each issue as the file has it, and how many of its comments the index has seen."""
        self._changes: list[tuple[datetime, int]] = []
        """A heap of the next comment or closing of each issue."""

    def file(self, reports: Iterable[Report]) -> Iterator[Analysis]:
        """Yield the analysis of each report as it was filed. It joins the index when the next one is asked for."""
        reports, again = tee(reports)
        analyses = self._triager.analyse_all(as_it_stood(each, each.created_at) for each in again)
        for report, analysis in zip(reports, analyses, strict=True):
            yield analysis
            self.index.add(analysis.fingerprint)
            self._watch(report, analysis.report, report.created_at)

    def advance(self, moment: datetime | None) -> None:
        """Take in the comments and closings up to a moment. An issue with a new comment is read again."""
        commented, stored = [], {}
        while moment and self._changes and self._changes[0][0] <= moment:
            number = heapq.heappop(self._changes)[1]
            (report, seen), before = self._issues.pop(number), self.index.get(number)
            assert before
            then = as_it_stood(report, moment)
            if len(then.comments) > seen:
                commented.append(then)
                stored[number] = before
            else:
                state = {name: getattr(then, name) for name in ("state", "state_reason", "duplicate_of")}
                self.index.add(replace(before, **state))
            self._watch(report, then, moment)
        for analysis in self._triager.analyse_all(commented, stored):
            self.index.add(analysis.fingerprint)

    def _watch(self, report: Report, then: Report, moment: datetime | None) -> None:
        dates = (report.closed_at, *(comment.created_at for comment in report.comments))
        if moment and (later := [date for date in dates if date and date > moment]):
            self._issues[report.number or 0] = report, len(then.comments)
            heapq.heappush(self._changes, (min(later), report.number or 0))
