"""What a fix means for one reporter: upgrade, wait for the release, or it is back."""

from dataclasses import replace
from datetime import datetime, timedelta

from bot.fixes.records import FixHistory
from bot.fixes.sources import KnownFix
from bot.text.releases import Releases, line_of, read_version
from bot.text.versions import Release
from bot.verdict import Resolution

LONG_AGO = timedelta(days=180)
_SLOW_CYCLE = timedelta(days=540)
"""The limit for the very next line, which in some projects takes a year to come."""
_NO_LONGER_TAGGING = timedelta(days=365)
_SAME_MOMENT = timedelta(seconds=1)
_MANY_LINES = 3
"""Where no dates are known, a fix from more than so many lines before the reporter's counts as long ago."""


def resolve(fix: KnownFix, version: str | None, reported: datetime | None, fix_history: FixHistory) -> Resolution:
    """Hold a fix against the reporter's `version`. The result has no answer where nothing can be claimed."""
    releases, yours = fix_history.releases, read_version(version)
    plain = Resolution(pull_request=fix.pull_request, commit=fix.commit, fix_url=fix.comment_url)
    out = [each for each in fix.versions if releases.is_out(each, fix_history.as_of)]
    waiting = replace(plain, answer="unreleased") if _can_tell_unreleased(fix, yours, reported, fix_history) else plain
    if not out:
        is_coming = fix.source == "command" and any(map(releases.is_next, fix.versions))
        return waiting if fix.unreleased or is_coming or any(map(releases.date, fix.versions)) else plain
    if version is None or (yours and releases.is_far_ahead(yours)):
        newest = max(out, key=lambda each: releases.place(each) or (0, each.public))
        shipped = releases.date(newest) or fix.at
        is_old = reported and shipped and reported - shipped > LONG_AGO
        return replace(plain, answer="long-ago" if is_old else "ask", fixed_in=newest.shown)
    if yours is None or not (found := releases.nearest(yours, fix.versions)):
        return plain
    nearest, status = found
    target = next((each for each in nearest if each in out), None)
    if target is None:
        return waiting if releases.date(nearest[0]) or releases.is_next(nearest[0]) else plain
    told = replace(plain, fixed_in=target.shown, version=yours.shown)
    if status != "past-fix":
        return replace(told, answer="upgrade" if status == "affected" else "ask")
    if line_of(yours) != line_of(target):
        if fix.onward is False:
            return plain if yours.is_snapshot else waiting
        if fix.onward is None and _branched_before(yours, target, releases):
            return plain
    # Nobody has a fix, or a release, before it is made.
    if reported and any(moment and reported < moment for moment in (fix.at, releases.date(yours))):
        return plain
    return replace(told, answer="long-ago" if _is_long_ago(fix, target, yours, reported, releases) else "regression")


def by_lines(told: Resolution, fix: KnownFix, reported: datetime | None, fix_history: FixHistory) -> Resolution:
    """Settle what the version leaves open, if all revisions that the trace fits lie on one side of the fix."""
    span, dates = fix_history.source.span, filter(None, map(fix_history.releases.date, fix.versions))
    made = fix.at if fix.commit else min(dates, default=None)
    if not (span and made and told.answer) or (told.version and told.answer != "ask"):
        return told
    fitting = [resolve(fix, release, reported, fix_history) for release in fix_history.source.fits]
    answers = {each.answer for each in fitting}
    if span[1] <= made.timestamp() and told.fixed_in and answers <= {"upgrade"}:
        return replace(told, answer="upgrade", fixed_in=(fitting or [told])[-1].fixed_in)
    has_it = span[0] >= made.timestamp() and fix.onward is not False and answers <= {"regression"}
    return replace(told, answer="regression") if has_it and told.answer != "long-ago" else told


def by_upgrade(found: Resolution, fix: KnownFix, upgraded: datetime | None, fix_history: FixHistory) -> Resolution:
    """Take it that a reporter who has upgraded since the fix was released, to no stated version, has the fix."""
    release = read_version(found.fixed_in)
    shipped = (release and fix_history.releases.date(release)) or fix.at
    has_it = found.answer == "ask" and not found.version and not (upgraded and shipped and upgraded < shipped)
    return replace(found, answer="regression", has_upgraded=True) if has_it else found


def _can_tell_unreleased(
    fix: KnownFix, yours: Release | None, reported: datetime | None, fix_history: FixHistory
) -> bool:
    """Whether the lack of a tag proves that the fix is not out.

    It does not if the project releases without tags, or if the newest line has had a release since the fix: a squash
    or an unmarked backport may have brought the fix there.
    """
    releases, as_of = fix_history.releases, fix_history.as_of
    if any(releases.date(each) and not releases.is_out(each, as_of) for each in fix.versions):
        return True  # A back-test knows the day on which it came out.
    out = {each: at for each in releases.ordered if (at := releases.date(each)) and releases.is_out(each, as_of)}
    if not (out and releases.complete and releases.is_current):
        return False
    newest, moments = list(out)[-1], [each for each in (fix.at, reported) if each]
    if fix.at and out[newest] - fix.at >= _SAME_MOMENT:
        return False
    if moments and max(moments) - max(out.values()) > _NO_LONGER_TAGGING:
        return False
    found = releases.nearest(newest, [yours]) if yours else None
    is_ahead = yours and found and found[1] == "affected"
    return not is_ahead or bool(yours and yours.is_snapshot and releases.is_next(yours))


def _branched_before(yours: Release, fixed: Release, releases: Releases) -> bool:
    """Whether the fixed release is a backport, so that the reporter's higher version may be the older one."""
    began, shipped = releases.line_began(yours), releases.date(fixed)
    return bool(began and shipped and began < shipped)


def _is_long_ago(fix: KnownFix, fixed: Release, yours: Release, reported: datetime | None, releases: Releases) -> bool:
    if line_of(yours) == line_of(fixed):
        return False
    shipped = releases.date(fixed) or fix.at
    theirs = releases.date(yours) or releases.line_began(yours) or reported
    (major, minor), (fixed_major, fixed_minor) = line_of(yours), line_of(fixed)
    if shipped and theirs:
        return theirs - shipped > (_SLOW_CYCLE if (major, minor) == (fixed_major, fixed_minor + 1) else LONG_AGO)
    return major - fixed_major > 1 or minor - (fixed_minor if major == fixed_major else 0) > _MANY_LINES
