"""Complete a verdict with what became of the earlier issues: their fixes, and what maintainers taught."""

from collections.abc import Collection
from dataclasses import replace

from bot.fixes.answers import resolve
from bot.fixes.bursts import burst_root
from bot.fixes.ledger import Archive, IssueRecord, Ledger, Lookup, no_lookup
from bot.fixes.taught import corrected, members, naming
from bot.report import Report, time_order
from bot.verdict import Confidence, Duplicate, Fix, Resolution, Verdict

_WEAK_SOURCES = ("milestone", "comment")
_LONG_AGO_SCORE = 0.4
"""The share of its score that a match keeps when it was fixed long before the reporter's version."""


def settle(
    verdict: Verdict, report: Report, version: str | None, lookup: Lookup, rejected: Collection[int], top: int
) -> Verdict:
    """Give the verdict with each match's resolution. `version` is the reporter's version of the project."""
    needed = [number for match in verdict.same for number in (match.number, *match.others)]
    own = [] if report.number is None else [report.number]
    ledger = lookup(needed, [*own, *(match.number for match in verdict.duplicates)])
    if lookup is no_lookup:
        ledger = _by_milestones(verdict)
    matches = corrected(verdict.duplicates, report.number, ledger.records, rejected)
    teachers = [ledger.records[number] for number in own if number in ledger.records]
    teachers += [
        each for match in matches[:1] if match.confidence == "likely" for each in members(match, ledger.records)
    ]
    if teacher := next((each for each in teachers if each.lesson.not_a_crash), None):
        decisions = [*verdict.extraction.decisions[:-1], f"It is no crash: a maintainer said so on #{teacher.number}."]
        return Verdict(verdict.number, replace(verdict.extraction, is_crash=False, decisions=decisions))
    if any(each.lesson.no_backtrace for each in teachers):
        verdict = replace(verdict, requests=[request for request in verdict.requests if not request.backtrace])
    matches = _best_first([_resolved(match, report, version, ledger) for match in matches])[:top]
    fixes = {
        match.number: Fix(found.fixed_in, found.status)
        for match in matches
        if (found := match.resolution).fixed_in and found.status
    }
    verdict = replace(verdict, duplicates=matches, fixes=fixes)
    if verdict.same:
        verdict = replace(verdict, regression=verdict.same[0].resolution.answer == "regression")
    return replace(verdict, burst=burst_root(verdict, report, ledger.records))


def _by_milestones(verdict: Verdict) -> Ledger:
    """Without a ledger, the index still knows each match's milestone."""
    reports = (
        Report(it.title, number=it.number, state=it.state, state_reason=it.state_reason, milestone=it.milestone)
        for it in verdict.duplicates
    )
    return Archive(reports, ()).lookup()((), [match.number for match in verdict.duplicates])


def _resolved(match: Duplicate, report: Report, version: str | None, ledger: Ledger) -> Duplicate:
    """Name the report that has the answer or, failing one, the open one where the work goes on."""
    group = members(match, ledger.records)[: None if match.confidence == "likely" else 1]
    if not group or group[0].number != match.number:
        return match
    named, resolution = _with_the_fix(group) or group[0], Resolution()
    if named.fix:
        resolution = resolve(named.fix, version, report.created_at, ledger)
    resolution = replace(resolution, comment_url=named.answer_url)
    if resolution.answer in ("upgrade", "unreleased", "ask"):
        return replace(naming(match, named), resolution=resolution)
    ongoing = _ongoing(group, named)
    if ongoing and (ongoing is group[0] or not (resolution.answer == "regression" or resolution.comment_url)):
        return naming(match, ongoing)
    if resolution.answer == "long-ago":
        if ongoing:
            return naming(match, ongoing)
        confidence: Confidence = "weak" if match.confidence == "weak" else "related"
        match = replace(match, score=round(match.score * _LONG_AGO_SCORE, 4), confidence=confidence)
    return replace(naming(match, named), resolution=replace(resolution, ongoing=ongoing.number if ongoing else None))


def _with_the_fix(group: list[IssueRecord]) -> IssueRecord | None:
    """The report with the latest fix from the best source. Of those that share one fix, the first."""
    fixed = [(each, each.fix) for each in group if each.fix]
    if not fixed:
        return None
    _, best = max(
        fixed,
        key=lambda pair: (
            bool(pair[1].versions or pair[1].unreleased),
            pair[1].source not in _WEAK_SOURCES,
            pair[1].source == "command" or bool(pair[1].unreleased),
            pair[1].at.timestamp() if pair[1].at else 0,
        ),
    )
    return next(each for each, fix in fixed if (fix.versions, fix.commit) == (best.versions, best.commit))


def _ongoing(group: list[IssueRecord], named: IssueRecord) -> IssueRecord | None:
    """The oldest open report that is nobody's duplicate.

    Copies that were open when a reporter closed their own issue, or when it was answered, are only left over.
    """
    if group[0].report.state == "open":
        return group[0]
    closed = named.report
    is_handed_over = not (named.fix or named.answer_url) and closed.closed_by != (closed.author or "")
    for each in sorted(group, key=lambda each: time_order(each.report)):
        issue = each.report
        is_later = not (issue.created_at and closed.closed_at) or issue.created_at > closed.closed_at
        if issue.state == "open" and not (issue.duplicate_of or each.lesson.same) and (is_later or is_handed_over):
            return each
    return None


def _best_first(matches: list[Duplicate]) -> list[Duplicate]:
    """A match that has lost its confidence falls back, and a later fix that the reporter lacks explains a return."""
    is_back = any(match.resolution.answer == "regression" for match in matches[:1])

    def rank(match: Duplicate) -> int:
        answer = match.resolution.answer
        if is_back and match.confidence == "likely" and answer in ("upgrade", "unreleased"):
            return 0
        return 1 if match.confidence == "likely" else 2

    return sorted(matches, key=rank) if any(match.resolution.answer for match in matches) else matches
