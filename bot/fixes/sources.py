"""Find an issue's fix in the best evidence that still stands: no reopening and no denial has come after it."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from typing import Literal

from bot.fixes.graph import TracedFix
from bot.fixes.statements import LONGEST_COMMENT, VERSION, Statement, read_statements
from bot.fixes.tags import named_versions
from bot.report import Comment, Report
from bot.text.markers import duplicate_reference
from bot.text.references import Reference, repository_of
from bot.text.releases import Releases, line_of, read_version
from bot.text.versions import Release
from bot.verdict import Mark

FixSource = Literal["command", "commit", "comment", "milestone"]

# v2.4.0 | 2.4 | Release 3.1.0 | 2.0.0-rc1
_MILESTONE = re.compile(rf"(?i)(?<![\w.])({VERSION})(?:\.(?:GA|final))?(?![\w.+])")
_NO_RELEASE = re.compile(r"(?i)sprint|iteration|week|backlog|after|post|beyond|before|pre\b|later|\bq[1-4]\b")
# stale[bot] | app/stale | k8s-triage-robot | pytorchbot | github-actions
_ROBOT = re.compile(r"(?i)(?:\[bot\]|bot|butler)$|^(?:app/|github-actions$|stale$)")
_SLIPPED = timedelta(days=30)
"""An issue that stayed open for so long after its milestone was released has missed that release."""


@dataclass(frozen=True, slots=True)
class KnownFix:
    source: FixSource
    versions: tuple[Release, ...] = ()
    """The first release of each line that has the fix."""
    unreleased: bool = False
    """No tag holds it, and nobody has said that it is out. Without this or `versions`, its release is not known."""
    onward: bool | None = None
    """Whether the lines after the last of `versions` have it. None where no history tells."""
    at: datetime | None = None
    commit: str | None = None
    pull_request: int | None = None
    comment_url: str | None = None
    """The maintainer's comment that names the version."""


def known_fix(
    report: Report, traced_fix: TracedFix | None, taught: Sequence[str], releases: Releases, project: Collection[str]
) -> KnownFix | None:
    """Give an issue's fix. None if it has none, if the fix was taken back, or if the sources disagree.

    A `/crashbot fixed-in` is `taught`, and corrects the rest. Then come the commit, a maintainer's "fixed in X", and
    a milestone that has been released.
    """
    statements = _statements(report, project)
    if (versions := named_versions(taught)) and _command_stands(versions, report, statements, releases):
        return KnownFix("command", versions, pull_request=traced_fix.pull_request if traced_fix else None)
    if not may_be_fixed(report) or (traced_fix and traced_fix.reverted):
        return None
    said = _last_word(report, statements, releases)
    fix = _by_commit(report, traced_fix)
    if fix and _is_taken_back(fix, report, statements, releases):
        if not said:
            return None
        fix = None
    if fix and (fix.versions or fix.unreleased):
        named = (*(said.versions if said else ()), *named_versions(report.fixed_in))
        fix = replace(fix, unreleased=fix.unreleased and not (said and said.says_released))
        return fix if all(_agrees(fix, each, releases) for each in named) else None
    fix = fix or KnownFix("comment", at=report.closed_at)
    if said:
        unreleased = not said.says_released and any(map(releases.is_next, said.versions))
        return replace(
            fix, source="comment", versions=said.versions, unreleased=unreleased, comment_url=said.comment.url
        )
    # A statement that is not `said` was taken back, and the milestone is no better.
    if not any(each.kind != "denial" for each in statements) and (planned := _milestone(report, releases)):
        by_milestone = replace(fix, source="milestone", versions=(planned,))
        return None if _is_taken_back(by_milestone, report, statements, releases) else by_milestone
    return fix if fix.commit or fix.pull_request else None


def package_fix(report: Report, package: str) -> KnownFix | None:
    """Give the fix in a package of which the repository's releases say nothing: only "fixed in PACKAGE X" tells."""
    said = _last_word(report, _statements(report, [package], bare=False), Releases()) if may_be_fixed(report) else None
    return said and KnownFix("comment", said.versions, at=report.closed_at, comment_url=said.comment.url)


def may_be_fixed(report: Report) -> bool:
    """Whether the issue was closed, and neither as a duplicate nor as not planned."""
    stated = bool(report.closing_commit or report.fixed_in)
    return report.state == "closed" and (stated or (report.state_reason or "completed") == "completed")


def original_elsewhere(report: Report) -> Mark | None:
    """Give the original in another repository that a maintainer named, with the releases that they say fix it."""
    closed_as = Reference.read(report.duplicate_elsewhere) if report.duplicate_elsewhere else None
    comments = _since_reopening(report) if report.state_reason != "reopened" else []
    for place, comment in reversed(list(enumerate(comments))):
        original = _original(comment)
        if isinstance(original, int) and not closed_as:
            return None
        if isinstance(original, Reference) and original.number == (closed_as or original).number:
            names = [original.place.short]
            statements = [it for each in comments[place:] for it in read_statements(each, names, bare=each is comment)]
            said = _last_word(report, statements, Releases())
            versions = tuple(each.shown for each in said.versions) if said else ()
            return Mark(closed_as or original, True, report.number or 0, versions)
    return Mark(closed_as, True, report.number or 0) if closed_as else None


def _since_reopening(report: Report) -> list[Comment]:
    return [each for each in report.comments if _is_since_reopening(each.created_at, report)]


def _is_since_reopening(moment: datetime | None, report: Report) -> bool:
    """Whether the issue has not been reopened since. What has no date may be from before."""
    return moment is not None and moment > report.reopened_at if report.reopened_at else True


def _statements(report: Report, project: Collection[str], *, bare: bool = True) -> list[Statement]:
    # In "Duplicate of other/repo#250, fixed in 0.1.13", the version is the other project's.
    return [
        statement
        for comment in report.comments
        for statement in read_statements(comment, project, bare=bare and not isinstance(_original(comment), Reference))
    ]


def _last_word(report: Report, statements: list[Statement], releases: Releases) -> Statement | None:
    """Give the last "fixed in X", unless a reopening or a denial followed it."""
    for place, said in reversed(list(enumerate(statements))):
        if said.kind == "fixed":
            is_denied = any(_denies(each, said.versions, releases) for each in statements[place:])
            return said if _is_since_reopening(said.comment.created_at, report) and not is_denied else None
    return None


def _command_stands(
    versions: tuple[Release, ...], report: Report, statements: list[Statement], releases: Releases
) -> bool:
    """Whether no reopening or denial followed the command. One that no statement shows counts as the oldest."""
    given = [place for place, each in enumerate(statements) if (each.kind, each.versions) == ("command", versions)]
    if report.state_reason == "reopened" and not report.reopened_at:
        return False
    is_denied = any(_denies(each, versions, releases) for each in statements[max(given, default=0) :])
    return not is_denied and _is_since_reopening(statements[given[-1]].comment.created_at if given else None, report)


def _is_taken_back(fix: KnownFix, report: Report, statements: list[Statement], releases: Releases) -> bool:
    """Whether the issue was reopened after one of the fix's releases, or a denial names one or followed the fix."""
    shipped = filter(None, map(releases.date, fix.versions))
    later = [it for it in statements if it.versions or (fix.at and (at := it.comment.created_at) and at >= fix.at)]
    is_denied = any(_denies(each, fix.versions, releases) for each in later)
    return is_denied or not all(_is_since_reopening(each, report) for each in shipped)


def _denies(statement: Statement, fixed_in: Sequence[Release], releases: Releases) -> bool:
    """Whether it is a denial that bears on these releases. "Still crashes on 1.4.1" says nothing against 1.4.2."""
    found = [releases.nearest(each, fixed_in) for each in statement.versions] if fixed_in else []
    bears = not statement.versions or any(not each or each[1] != "affected" for each in found)
    return statement.kind == "denial" and bears


def _by_commit(report: Report, traced_fix: TracedFix | None) -> KnownFix | None:
    """Give the fix as the history has it, or else as an issues file states it."""
    if traced_fix:
        at = min(traced_fix.at, report.closed_at or traced_fix.at)
        versions = named_versions(traced_fix.versions)
        return KnownFix(
            "commit", versions, not versions, traced_fix.onward, at, traced_fix.commit, traced_fix.pull_request
        )
    if report.closing_commit or report.closing_pull_request or report.fixed_in:
        commit, pull_request = report.closing_commit, report.closing_pull_request
        return KnownFix(
            "commit", named_versions(report.fixed_in), at=report.closed_at, commit=commit, pull_request=pull_request
        )
    return None


def _agrees(fix: KnownFix, named: Release, releases: Releases) -> bool:
    """Whether a release that someone named has the fix, or still may."""
    if not releases.is_out(named):
        return True
    found = releases.nearest(named, fix.versions) if fix.versions else None
    if not found:
        return False
    nearest, status = found
    on_its_line = line_of(nearest[0]) == line_of(named)
    if status == "past-fix":
        return on_its_line or fix.onward is not False
    return status == "unknown" or (on_its_line and named.is_snapshot)


def _original(comment: Comment) -> int | Reference | None:
    if not comment.by_maintainer or comment.attachment:
        return None
    return duplicate_reference(comment.body[:LONGEST_COMMENT], repository_of(comment.url))


def _milestone(report: Report, releases: Releases) -> Release | None:
    """Give the released version for which an issue was planned, if a maintainer closed it in time."""
    if report.state_reason != "completed" or not report.milestone or _NO_RELEASE.search(report.milestone):
        return None
    # A reporter who closes their own issue may just have given up on it, and a robot closes what has gone quiet.
    closer = report.closed_by
    if closer and (_ROBOT.search(closer) or (closer == report.author and not report.by_maintainer)):
        return None
    named = _MILESTONE.findall(report.milestone)
    if len(named) != 1 or not (planned := read_version(named[0])) or not releases.is_out(planned):
        return None
    shipped = releases.date(planned)
    has_slipped = shipped and report.closed_at and report.closed_at - shipped > _SLIPPED
    return planned if _is_since_reopening(shipped, report) and not has_slipped else None
