"""The one notion of a fix, from the best source that an issue has."""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from typing import Literal

from bot.fixes.commands import without_hidden
from bot.fixes.graph import TracedFix
from bot.fixes.tags import named_version
from bot.report import Comment, Report
from bot.text.markers import duplicate_reference
from bot.text.packages import package_name
from bot.text.references import Reference, repository_of
from bot.text.releases import Releases, line_of, read_version
from bot.text.versions import Release
from bot.verdict import Mark

FixSource = Literal["command", "commit", "comment", "milestone"]

_VERSION = r"(?:v?\d+(?:\.\d+)+(?:[-.]?(?:a|b|rc|alpha|beta)\.?\d+)?|b\d{3,9})"
# v2.4.0 | 2.4 | Release 3.1.0 | 2.0.0-rc1
_MILESTONE = re.compile(rf"(?i)(?<![\w.])({_VERSION})(?:\.(?:GA|final))?(?![\w.+])")
_NO_RELEASE = re.compile(r"(?i)sprint|iteration|week|backlog|after|post|beyond|before|pre\b|later|\bq[1-4]\b")
# Fixed in 1.4.3 | resolved as of widgets v1.4.3 and 1.5.1 | the fix was released in version 1.4.3 | fixed by #7 in 1.4
_FIXED_IN = re.compile(
    r"(?i)\b(?:fixed|resolved|solved|addressed|fix (?:is|was|has been|has|will be|went)(?: \w+){0,2}?)"
    r"(?: (?:this|it|now))?(?: (?:by|in|with|via) #\d+,?(?: (?:and |which is |which was )?(?:released|shipped))?)?!?"
    r" (?:in|on|with|as of|since) (?:the )?(?:(?:latest |next )?(?:version|release),? )?(?:(?P<name>[a-z][\w.-]*) )??"
    rf"(?P<versions>{_VERSION}(?:(?:,|,? and|,? and backported to) {_VERSION}){{0,5}})(?!\w|\.\w)"
    r"(?: of (?P<owner>[\w.-]*\w))?"
)
_DOUBT = re.compile(
    r"(?i)\?|n't\b|\b(?:not|never|if|whether|may|might|maybe|perhaps|probably|possibly|hope\w*|thought|think|seems?"
    r"|supposed\w*|but|partial\w*|partly|similar|another|other|different|upstream|revert\w*)\b"
)
_REFERENCE = re.compile(r"(?<!\S)\S+(?:#|/issues/)\d+")  # whose name may hold any word
_SENTENCE = re.compile(r"(?<=[.?])\s+|\n")
_QUOTED = re.compile(r"(?m)^ {0,3}>.*")
_NO_ANSWER = re.compile(r"(?i)\?\s*$|^\s*/crashbot|^\s*duplicate of|\b(?:stale|inactiv\w+|no (?:response|activity))\b")
_AFTERWORD = timedelta(hours=1)
_SHORTEST_ANSWER = 40
_LONGEST_COMMENT = 5000


@dataclass(frozen=True, slots=True)
class KnownFix:
    source: FixSource
    versions: tuple[Release, ...] = ()
    """The first release of each line that has the fix."""
    unreleased: bool = False
    """No release has it. With no `versions` and without this, nothing is known of its release."""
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
    """Give an issue's fix. None if it has none, if the fix was reverted, or if the sources disagree.

    A `/crashbot fixed-in` is `taught`, and corrects the rest. Then come the commit, a maintainer's "fixed in X", and
    a milestone that has been released.
    """
    if versions := _read(taught):
        return KnownFix("command", versions, pull_request=traced_fix.pull_request if traced_fix else None)
    if not may_be_fixed(report) or (traced_fix and traced_fix.reverted):
        return None
    said, comment = next(_said(report, project), ((), None))
    fix = _by_commit(report, traced_fix)
    if fix and (fix.versions or fix.unreleased):
        return fix if all(_agrees(fix, each, releases) for each in (*said, *_read(report.fixed_in))) else None
    fix = fix or KnownFix("comment", at=report.closed_at)
    if said and comment:
        return replace(fix, source="comment", versions=said, comment_url=comment.url)
    if (planned := _milestone(report)) and releases.is_out(planned):
        return replace(fix, source="milestone", versions=(planned,))
    return fix if fix.commit or fix.pull_request else None


def may_be_fixed(report: Report) -> bool:
    """Whether the issue was closed, and neither as a duplicate nor as not planned."""
    stated = bool(report.closing_commit or report.fixed_in)
    return report.state == "closed" and (stated or (report.state_reason or "completed") == "completed")


def original_elsewhere(report: Report) -> Mark | None:
    """Give the original in another repository that a maintainer named, with the releases that they say fix it."""
    closed_as = Reference.read(report.duplicate_elsewhere) if report.duplicate_elsewhere else None
    for comment in reversed(report.comments if report.state_reason != "reopened" else ()):
        original = _original(comment)
        if isinstance(original, int) and not closed_as:
            return None
        if isinstance(original, Reference) and original.number == (closed_as or original).number:
            versions = next(_statements(comment, [original.place.short]), ())
            return Mark(closed_as or original, True, report.number or 0, tuple(each.shown for each in versions))
    return Mark(closed_as, True, report.number or 0) if closed_as else None


def settling_comment(report: Report) -> Comment | None:
    """Give the last thing of substance that a maintainer said before a closed issue came to rest."""
    for comment in reversed(report.comments if report.state == "closed" else ()):
        is_late = report.closed_at and comment.created_at and comment.created_at > report.closed_at + _AFTERWORD
        text = _QUOTED.sub("", comment.body[:_LONGEST_COMMENT]).strip()
        if comment.by_maintainer and not comment.attachment and not is_late and len(text) >= _SHORTEST_ANSWER:
            return None if _NO_ANSWER.search(text) else comment
    return None


def _by_commit(report: Report, traced_fix: TracedFix | None) -> KnownFix | None:
    """By the history, or else by what an issues file says of it."""
    if traced_fix:
        at = min(traced_fix.at, report.closed_at or traced_fix.at)
        versions = _read(traced_fix.versions)
        return KnownFix(
            "commit", versions, not versions, traced_fix.onward, at, traced_fix.commit, traced_fix.pull_request
        )
    if report.closing_commit or report.closing_pull_request or report.fixed_in:
        commit, pull_request = report.closing_commit, report.closing_pull_request
        return KnownFix("commit", _read(report.fixed_in), at=report.closed_at, commit=commit, pull_request=pull_request)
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


def _said(report: Report, project: Collection[str]) -> Iterator[tuple[tuple[Release, ...], Comment]]:
    """Each maintainer's plain statement that versions of the project fix the issue, latest first."""
    for comment in reversed(report.comments):
        # In "Duplicate of other/repo#250, fixed in 0.1.13", the version is the other project's.
        bare = not isinstance(_original(comment), Reference)
        yield from ((versions, comment) for versions in _statements(comment, project, bare=bare))


def _statements(comment: Comment, project: Collection[str], *, bare: bool = True) -> Iterator[tuple[Release, ...]]:
    """The versions that a maintainer's comment says have the fix. With `bare`, one without a name is the project's."""
    names = {*[None] * bare, *map(package_name, project)}
    if comment.by_maintainer and not comment.attachment:
        text = _QUOTED.sub("", without_hidden(comment.body[:_LONGEST_COMMENT]))
        for sentence in _SENTENCE.split(re.sub(r"[`*\[]|\]\([^()\s]*\)", "", text)):
            found = _FIXED_IN.search(sentence)
            whose = found and (found["name"] or found["owner"])
            if found and (whose and package_name(whose)) in names and not _DOUBT.search(_REFERENCE.sub("", sentence)):
                yield _read(re.findall(_VERSION, found["versions"].lower()))


def _original(comment: Comment) -> int | Reference | None:
    if not comment.by_maintainer or comment.attachment:
        return None
    return duplicate_reference(comment.body[:_LONGEST_COMMENT], repository_of(comment.url))


def _milestone(report: Report) -> Release | None:
    if report.state_reason != "completed" or not report.milestone or _NO_RELEASE.search(report.milestone):
        return None
    # A reporter who closes their own issue may just have given up on it.
    if report.closed_by and report.closed_by == report.author and not report.by_maintainer:
        return None
    named = _MILESTONE.findall(report.milestone)
    return read_version(named[0]) if len(named) == 1 else None


def _read(versions: Sequence[str]) -> tuple[Release, ...]:
    return tuple(filter(None, map(named_version, versions)))
