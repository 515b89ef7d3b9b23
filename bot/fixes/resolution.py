"""Work out what became of the earlier issues that match a report, and what that means for its reporter."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from bot.extract.versions.names import filed_name
from bot.fixes.answers import by_lines, by_upgrade, resolve
from bot.fixes.bursts import is_burst
from bot.fixes.records import FixHistory, IssueRecord
from bot.fixes.sources import KnownFix
from bot.fixes.taught import members, naming
from bot.fixes.threads import named_answers
from bot.knowledge.notes import project_package
from bot.knowledge.signature import split_fix
from bot.report import Comment, Report, time_order
from bot.settings import Settings
from bot.verdict import Answer, Duplicate, Resolution, SignatureMatch, Verdict

VersionOf = Callable[[Report], str | None]
"""Reads a report's version of the project."""

_WEAK_SOURCES = ("milestone", "comment")
_CURES = ("upgrade", "unreleased", "ask")
_MOST_READ = 10


def own_fix(findings: Verdict, settings: Settings) -> SignatureMatch | None:
    """Give the best known crash, if a release of the project itself fixes it."""
    project = project_package(findings.versions, settings) or filed_name(settings.project.name or "")
    return next((it for it in findings.known[:1] if it.fixed_in and split_fix(it.fixed_in)[0] == project), None)


def is_regression(findings: Verdict, settings: Settings) -> bool:
    """Tell whether the reporter has the release that fixed the crash. A signature outranks an earlier issue."""
    if (signature := own_fix(findings, settings)) and signature.status != "unknown":
        return signature.status == "past-fix"
    return any(match.resolution.answer == "regression" for match in findings.same[:1])


def burst_root(findings: Verdict, report: Report, version_of: VersionOf, fix_history: FixHistory) -> int | None:
    """Give the open issue that stands for a crash of the project, if this report makes or continues a burst of it."""
    is_own = findings.fault.is_ours and findings.fault.owner == "project" and not findings.is_answered
    return _Reader(report, version_of, fix_history).burst_root(findings.same) if is_own and findings.same else None


def resolve_all(
    matches: list[Duplicate], report: Report, version_of: VersionOf, fix_history: FixHistory, upgrade: Comment | None
) -> list[Duplicate]:
    """Give each match its resolution, and put first the one that helps the reporter most."""
    resolved = [_Reader(report, version_of, fix_history, upgrade).resolved(match) for match in matches]
    return _best_first([_with_shared_answers(match, resolved) for match in resolved])


@dataclass(frozen=True, slots=True)
class _Reader:
    """Reads the fix history for one report."""

    report: Report
    version_of: VersionOf
    fix_history: FixHistory
    upgrade: Comment | None = None
    """In which the reporter says that an upgrade has not helped."""

    def resolved(self, match: Duplicate) -> Duplicate:
        """Point the match at the report that has the answer or, failing that, at the one that is still open."""
        group = members(match, self.fix_history.records)[: None if match.confidence == "likely" else 1]
        if not group or group[0].number != match.number:
            return match
        named, resolution = _with_the_fix(group) or group[0], Resolution()
        if named.fix:
            reported = (self.upgrade or self.report).created_at
            resolution = resolve(named.fix, self.version_of(self.report), reported, self.fix_history)
            # The trace is from before an upgrade, so its lines tell nothing then.
            resolution = (by_upgrade if self.upgrade else by_lines)(resolution, named.fix, reported, self.fix_history)
        # An old fix casts doubt on the bot's own match, but not on a maintainer's.
        if match.is_marked and resolution.answer == "long-ago":
            resolution = replace(resolution, answer="regression" if resolution.version else "ask")
        resolution = replace(resolution, answers=self._answers(group, resolution) if match.confidence != "weak" else ())
        if resolution.answer in _CURES:
            return replace(naming(match, named), resolution=resolution)
        if group[0].report.state == "open":
            return replace(match, resolution=Resolution(answers=resolution.answers))
        later = self._returns(group, named.fix) if named.fix else _successors(group, named)
        ongoing = next(filter(_is_worked_on, later), None)
        if ongoing and (resolution.answer == "long-ago" or not (resolution.answer or _is_settled(named))):
            return replace(naming(match, ongoing), resolution=Resolution(answers=resolution.answers))
        return replace(
            naming(match, named), resolution=replace(resolution, ongoing=ongoing.number if ongoing else None)
        )

    def burst_root(self, same: list[Duplicate]) -> int | None:
        """Give the open issue that stands for the crash, if this report makes or continues a burst of it.

        If the crash has a fix, only the reports from people who have that fix count.
        """
        best = same[0]
        if best.resolution.answer in (*_CURES, "long-ago"):
            return None
        earlier = list({it.number: it for match in same for it in members(match, self.fix_history.records)}.values())
        if earlier and (fix := earlier[0].fix) and best.state == "closed":
            earlier = self._returns(earlier, fix)
        if not is_burst(self.report, [each.report for each in earlier]):
            return None
        return best.number if best.state == "open" else next((it.number for it in earlier if _is_worked_on(it)), None)

    def _answers(self, group: list[IssueRecord], fix: Resolution) -> tuple[Answer, ...]:
        """Gather a group's answers. A fix makes its explanations needless, and a released one all but workarounds."""
        needless = ["fixed", "cause", "pull_request"] * fix.is_fixed + ["cure", "advice"] * bool(fix.fixed_in)
        found = [answer for each in _by_age(group) for answer in each.answers if answer.kind not in needless]
        own = self.fix_history.records.get(self.report.number or 0)
        for each in (*_by_age(group), own):
            if each and each.corrections.answer:
                found += named_answers(each.report, each.corrections.answer, (it.report for it in group))
        return tuple(found)

    def _returns(self, group: list[IssueRecord], fix: KnownFix) -> list[IssueRecord]:
        """List the reports from people who had the fix, oldest first. Only the latest few are read for a version."""
        later = [each for each in _by_age(group) if not each.fix]
        readable = {each.number for each in later[-_MOST_READ:] if each.report.body}

        def has_the_fix(report: Report) -> bool:
            return resolve(fix, self.version_of(report), report.created_at, self.fix_history).status == "past-fix"

        return [it for it in later if it.is_regression or (it.number in readable and has_the_fix(it.report))]


def _with_shared_answers(match: Duplicate, matches: list[Duplicate]) -> Duplicate:
    """Pool the answers of unfixed matches with the very same evidence, such as those that a long silence parts."""
    unfixed = (it for it in matches if it.confidence == "likely" and not it.resolution.is_fixed)
    alike = [it for it in unfixed if it.evidence == match.evidence]
    shared = tuple(answer for each in alike for answer in each.resolution.answers)
    return replace(match, resolution=replace(match.resolution, answers=shared)) if match in alike else match


def _is_settled(record: IssueRecord) -> bool:
    is_named = record.corrections.answer or (record.fix and record.fix.comment_url)
    return bool(is_named) or any(answer.settles for answer in record.answers)


def _with_the_fix(group: list[IssueRecord]) -> IssueRecord | None:
    """Pick the report with the latest fix from the best source. If several share that fix, pick the first."""

    def rank(fix: KnownFix) -> tuple[bool, bool, bool, float]:
        names_release, is_newest = bool(fix.versions or fix.unreleased), fix.source == "command" or fix.unreleased
        return names_release, fix.source not in _WEAK_SOURCES, is_newest, fix.at.timestamp() if fix.at else 0

    if not (best := max((each.fix for each in group if each.fix), key=rank, default=None)):
        return None
    return next(it for it in group if it.fix and (it.fix.versions, it.fix.commit) == (best.versions, best.commit))


def _successors(group: list[IssueRecord], closed: IssueRecord) -> list[IssueRecord]:
    """List the reports that may have taken a closed one's place, oldest first.

    If it was answered, or its reporter closed it, the duplicates that were already open then do not count.
    """
    issue = closed.report
    if not issue.closed_at or not (_is_settled(closed) or issue.closed_by == (issue.author or "")):
        return _by_age(group)
    return [each for each in _by_age(group) if not each.report.created_at or each.report.created_at > issue.closed_at]


def _is_worked_on(record: IssueRecord) -> bool:
    return record.report.state == "open" and not (record.report.duplicate_of or record.corrections.same)


def _by_age(group: list[IssueRecord]) -> list[IssueRecord]:
    return sorted(group, key=lambda each: time_order(each.report))


def _best_first(matches: list[Duplicate]) -> list[Duplicate]:
    """Put first a maintainer's match, then a `likely` one whose fix the reporter lacks, then one that came back.

    An open issue keeps its place before a regression, since the work goes on there.
    """
    is_open = any(match.state == "open" and match.confidence == "likely" for match in matches[:1])

    def rank(match: Duplicate) -> tuple[int, float]:
        answer = match.resolution.answer
        if match.is_marked:
            return -1, 0
        if match.confidence != "likely" or answer == "long-ago":
            return 3, -match.score
        return 0 if answer in ("upgrade", "unreleased") else 1 if answer and not is_open else 2, -match.score

    return sorted(matches, key=rank) if any(match.resolution.answer for match in matches) else matches
