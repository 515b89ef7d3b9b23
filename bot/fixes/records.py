"""What became of earlier issues. It is kept apart from the index, so that a new fix needs no new embedding."""

from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import cached_property
from typing import Self

from bot.fixes.commands import Corrections, corrections_of, parse
from bot.fixes.graph import Graph, TracedFix
from bot.fixes.sources import KnownFix, known_fix, may_be_fixed, original_elsewhere, package_fix
from bot.fixes.tags import are_releases_of, named_version
from bot.fixes.threads import find_answers
from bot.report import Report
from bot.source.model import Placement
from bot.text.markers import marked_original
from bot.text.references import repository_of
from bot.text.releases import Releases
from bot.verdict import Answer, Mark

_LONGEST_CHAIN = 5


@dataclass(frozen=True)
class IssueRecord:
    report: Report
    """Its body may be left out."""
    fix: KnownFix | None = None
    corrections: Corrections = field(default_factory=Corrections)
    project: Collection[str] = ()
    traced_fix: TracedFix | None = None
    is_regression: bool = False
    """It has the regression label. That stands in for the reporter's version where the body is left out."""
    pull_requests: tuple[Answer, ...] = ()
    """The open ones that would close it."""

    @classmethod
    def of(
        cls,
        report: Report,
        traced_fix: TracedFix | None,
        corrections: Corrections,
        releases: Releases,
        project: Collection[str],
    ) -> Self:
        fix = known_fix(report, traced_fix, corrections.fixed_in, releases, project)
        return cls(report, fix, corrections, project, traced_fix)

    @cached_property
    def answers(self) -> tuple[Answer, ...]:
        return *find_answers(self.report, self.project), *self.pull_requests

    @property
    def number(self) -> int:
        return self.report.number or 0

    def marks(self, *, commands_only: bool = False) -> list[Mark]:
        """List what maintainers said here of other repositories' issues. The last word comes first."""
        taught = [Mark(reference, is_same, self.number) for reference, is_same in reversed(self.corrections.elsewhere)]
        original = None if commands_only else original_elsewhere(self.report)
        return [*taught, original] if original else taught


@dataclass(frozen=True, slots=True)
class FixHistory:
    records: Mapping[int, IssueRecord] = field(default_factory=dict)
    releases: Releases = field(default_factory=Releases)
    as_of: datetime | None = None
    """In a back-test, the moment after which releases are not out yet."""
    source: Placement = field(default_factory=Placement)
    """Where the lines of the report that is judged lie in the history."""
    families: Mapping[str, bool] = field(default_factory=dict)
    """The names that the repository's tags bear, each with whether the `releases` are among its tags."""

    def of_package(self, package: str) -> "FixHistory":
        """Give the history as it bears on one package of the repository, whose versions may not be the releases'."""
        if are_releases_of(package, self.families):
            return self
        records = {number: replace(it, fix=package_fix(it.report, package)) for number, it in self.records.items()}
        return FixHistory(records, as_of=self.as_of)


Lookup = Callable[[Collection[int], Collection[int]], FixHistory]
"""Gives the history of the issues that a reply may rest on, and of others for which an older state will do."""


def no_lookup(needed: Collection[int], others: Collection[int]) -> FixHistory:
    return FixHistory()


def gather(numbers: Iterable[int], read: Callable[[set[int]], Iterable[IssueRecord]]) -> dict[int, IssueRecord]:
    """Read the records of these issues, and of those that maintainers called the same."""
    records: dict[int, IssueRecord] = {}
    wanted = set(numbers)
    for _ in range(_LONGEST_CHAIN):
        found = {record.number: record for record in read(wanted)} if wanted else {}
        records |= found
        wanted = {same for record in found.values() if (same := record.corrections.same)} - records.keys()
    return records


class Archive:
    """What became of the issues of a file, by the file and by the project's clone if there is one."""

    def __init__(self, reports: Iterable[Report], project: Collection[str], graph: Graph | None = None) -> None:
        self._reports = {report.number: report for report in reports if report.number is not None}
        self._project, self._graph = project, graph
        # In a file that tells of no closed issue, an open one may just lack its state, and the history decides.
        self._has_states = any(report.state == "closed" for report in self._reports.values())
        self.releases = graph.releases if graph else Releases(_release_dates(self._reports.values()))

    def _traced_fix(self, report: Report) -> TracedFix | None:
        may_have_one = may_be_fixed(report) if self._has_states else report.state_reason is None
        if not (self._graph and may_have_one):
            return None
        commit, pull_request = report.closing_commit, report.closing_pull_request
        return self._graph.traced_fix(report.number or 0, commit, pull_request, report.created_at, report.reopened_at)

    def record(self, report: Report, as_of: datetime | None = None) -> IssueRecord:
        """Give an issue's record as it stood at a moment, or as it stands."""
        if traced_fix := self._traced_fix(report):
            report = report if self._has_states else replace(report, state="closed", closed_at=traced_fix.at)
        if as_of:
            report = as_it_stood(report, as_of)
        said = (each for each in report.comments if each.by_maintainer and not each.attachment)
        given = (parse(it.body, repository_of(it.url), (it.url or "").partition("#issuecomment-")[2]) for it in said)
        corrections = corrections_of(command for each in given for command in each)
        return IssueRecord.of(report, traced_fix, corrections, self.releases, self._project)

    def lookup(self, as_of: datetime | None = None) -> Lookup:
        """Look issues up as they stand or, for a back-test, as they stood at a moment."""

        def read(numbers: set[int]) -> Iterable[IssueRecord]:
            return (self.record(self._reports[each], as_of) for each in numbers if each in self._reports)

        return lambda needed, others: FixHistory(gather((*needed, *others), read), self.releases, as_of)


def as_it_stood(report: Report, moment: datetime | None) -> Report:
    """Give an issue without the comments, the duplicate mark and the closing that came after a moment.

    What has no date counts from the start.
    """
    if moment is None:
        return report
    then = replace(report, comments=tuple(it for it in report.comments if not it.created_at or it.created_at <= moment))
    if len(then.comments) < len(report.comments) and report.duplicate_of == _marked(report):
        then = replace(then, duplicate_of=_marked(then))
    if report.reopened_at and report.reopened_at > moment:
        then = replace(then, reopened_at=None)
    if report.closed_at and report.closed_at > moment:
        then = replace(then, state="open", state_reason=None, closed_at=None, closed_by=None, duplicate_elsewhere=None)
        then = replace(then, duplicate_of=_marked(then), closing_commit=None, closing_pull_request=None, fixed_in=())
    return then


def _marked(report: Report) -> int | None:
    said = [each for each in report.comments if each.by_maintainer]
    repository = next(filter(None, (repository_of(each.url) for each in said)), None)
    return marked_original([each.body for each in said], report.number or 0, report.state_reason, repository)


def _release_dates(reports: Iterable[Report]) -> dict[str, datetime]:
    """Date each version by a file's `released_at`, at best that of an issue which names no other version."""
    dates: dict[str, datetime] = {}
    for report in sorted(reports, key=lambda report: len(report.fixed_in)):
        if report.released_at:
            dates = {each.shown: report.released_at for each in map(named_version, report.fixed_in) if each} | dates
    return dates
