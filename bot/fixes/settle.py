"""Complete a verdict with what became of the earlier issues: their fixes, and what maintainers taught."""

from collections.abc import Callable, Collection
from dataclasses import dataclass, replace

from bot.fixes.answers import resolve
from bot.fixes.bursts import is_burst
from bot.fixes.records import FixHistory, IssueRecord, Lookup
from bot.fixes.sources import KnownFix
from bot.fixes.taught import corrected, members, naming
from bot.match.confidence import CONTRADICTED, confidence
from bot.report import Report, time_order
from bot.verdict import Duplicate, Fix, Resolution, Verdict

VersionOf = Callable[[Report], str | None]
"""Reads a report's version of the project."""

_WEAK_SOURCES = ("milestone", "comment")
_CURES = ("upgrade", "unreleased", "ask")
_MOST_READ = 10


def settle(
    verdict: Verdict, report: Report, version_of: VersionOf, lookup: Lookup, rejected: Collection[int], top: int
) -> Verdict:
    """Give the verdict with each match's resolution, and with what maintainers taught about its crash."""
    needed = [number for match in verdict.same for number in (match.number, *match.others)]
    own = [] if report.number is None else [report.number]
    fix_history = lookup(needed, [*own, *(match.number for match in verdict.duplicates)])
    matches = corrected(verdict.duplicates, report.number, fix_history.records, rejected)
    teachers = [fix_history.records[number] for number in own if number in fix_history.records]
    teachers += [
        it for match in matches[:1] if match.confidence == "likely" for it in members(match, fix_history.records)
    ]
    if teacher := next((each for each in teachers if each.corrections.not_a_crash), None):
        decisions = [*verdict.extraction.decisions[:-1], f"It is no crash: a maintainer said so on #{teacher.number}."]
        return Verdict(verdict.number, replace(verdict.extraction, is_crash=False, decisions=decisions))
    if any(each.corrections.no_backtrace for each in teachers):
        verdict = replace(verdict, requests=[request for request in verdict.requests if not request.backtrace])
    matches = resolve_all(matches, report, version_of, fix_history)[:top]
    fixes = {
        it.number: Fix(fix.fixed_in, fix.status) for it in matches if (fix := it.resolution).fixed_in and fix.status
    }
    # On the report itself, a duplicate mark is no news.
    latest_first = sorted(teachers, key=lambda each: (each.number not in own, -each.number))
    marks = tuple(mark for each in latest_first for mark in each.marks(commands_only=each.number in own))
    verdict = replace(verdict, duplicates=matches, fixes=fixes, marks=marks)
    if same := verdict.same:
        is_own = verdict.fault.is_ours and verdict.fault.owner == "project"
        burst = _Reader(report, version_of, fix_history).burst_root(same) if is_own else None
        verdict = replace(verdict, regression=same[0].resolution.answer == "regression", burst=burst)
    return verdict


def resolve_all(
    matches: list[Duplicate], report: Report, version_of: VersionOf, fix_history: FixHistory
) -> list[Duplicate]:
    """Give each match its resolution, and put first the one that helps the reporter most."""
    return _best_first([_Reader(report, version_of, fix_history).resolved(match) for match in matches])


@dataclass(frozen=True, slots=True)
class _Reader:
    """Reads the ledger for one report."""

    report: Report
    version_of: VersionOf
    fix_history: FixHistory

    def resolved(self, match: Duplicate) -> Duplicate:
        """Name the report that has the answer or, failing one, the open one where the work goes on."""
        group = members(match, self.fix_history.records)[: None if match.confidence == "likely" else 1]
        if not group or group[0].number != match.number:
            return match
        named, resolution = _with_the_fix(group) or group[0], Resolution()
        if named.fix:
            resolution = resolve(named.fix, self.version_of(self.report), self.report.created_at, self.fix_history)
        resolution = replace(resolution, comment_url=named.answer_url)
        if resolution.answer in _CURES:
            return replace(naming(match, named), resolution=resolution)
        if group[0].report.state == "open":
            return match
        later = self._returns(group, named.fix) if named.fix else _successors(group, named)
        ongoing = next(filter(_is_worked_on, later), None)
        if ongoing and (resolution.answer == "long-ago" or not (resolution.answer or resolution.comment_url)):
            return naming(match, ongoing)
        if resolution.answer == "long-ago":
            score = round(match.score * CONTRADICTED, 4)
            match = replace(match, score=score, confidence=confidence(score))
        return replace(
            naming(match, named), resolution=replace(resolution, ongoing=ongoing.number if ongoing else None)
        )

    def burst_root(self, same: list[Duplicate]) -> int | None:
        """Give the open issue that stands for the crash, if this report makes or continues a burst of it.

        Of a crash that has a fix, only the reports from people who have that fix are news.
        """
        best = same[0]
        if best.resolution.answer in _CURES:
            return None
        earlier = list({it.number: it for match in same for it in members(match, self.fix_history.records)}.values())
        if earlier and (fix := earlier[0].fix) and best.state == "closed":
            earlier = self._returns(earlier, fix)
        if not is_burst(self.report, [each.report for each in earlier]):
            return None
        return best.number if best.state == "open" else next((it.number for it in earlier if _is_worked_on(it)), None)

    def _returns(self, group: list[IssueRecord], fix: KnownFix) -> list[IssueRecord]:
        """The reports from people who had the fix, oldest first. Of those that must be read for it, the latest."""
        later = [each for each in _by_age(group) if not each.fix]
        readable = {each.number for each in later[-_MOST_READ:] if each.report.body}

        def has_the_fix(report: Report) -> bool:
            return resolve(fix, self.version_of(report), report.created_at, self.fix_history).status == "past-fix"

        return [it for it in later if it.is_regression or (it.number in readable and has_the_fix(it.report))]


def _with_the_fix(group: list[IssueRecord]) -> IssueRecord | None:
    """The report with the latest fix from the best source. Of those that share one fix, the first."""

    def rank(fix: KnownFix) -> tuple[bool, bool, bool, float]:
        names_release, is_newest = bool(fix.versions or fix.unreleased), fix.source == "command" or fix.unreleased
        return names_release, fix.source not in _WEAK_SOURCES, is_newest, fix.at.timestamp() if fix.at else 0

    if not (best := max((each.fix for each in group if each.fix), key=rank, default=None)):
        return None
    return next(it for it in group if it.fix and (it.fix.versions, it.fix.commit) == (best.versions, best.commit))


def _successors(group: list[IssueRecord], closed: IssueRecord) -> list[IssueRecord]:
    """The reports that may have taken a closed one's place, oldest first.

    Copies that were already open when it was answered, or when its reporter closed it, are only left over.
    """
    issue = closed.report
    if not issue.closed_at or not (closed.answer_url or issue.closed_by == (issue.author or "")):
        return _by_age(group)
    return [each for each in _by_age(group) if not each.report.created_at or each.report.created_at > issue.closed_at]


def _is_worked_on(record: IssueRecord) -> bool:
    return record.report.state == "open" and not (record.report.duplicate_of or record.corrections.same)


def _by_age(group: list[IssueRecord]) -> list[IssueRecord]:
    return sorted(group, key=lambda each: time_order(each.report))


def _best_first(matches: list[Duplicate]) -> list[Duplicate]:
    """Of the `likely` matches, put first one whose fix the reporter lacks, and then one that came back.

    An open issue keeps its place before a regression, since the work goes on there.
    """
    is_open = any(match.state == "open" and match.confidence == "likely" for match in matches[:1])

    def rank(match: Duplicate) -> tuple[int, float]:
        answer = match.resolution.answer
        if match.confidence != "likely":
            return 3, -match.score
        return 0 if answer in ("upgrade", "unreleased") else 1 if answer and not is_open else 2, -match.score

    return sorted(matches, key=rank) if any(match.resolution.answer for match in matches) else matches
