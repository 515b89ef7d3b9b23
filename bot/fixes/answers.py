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
_MANY_LINES = 3
"""Where no dates are known, a fix from more than so many lines before the reporter's counts as long ago."""


def resolve(fix: KnownFix, version: str | None, reported: datetime | None, fix_history: FixHistory) -> Resolution:
    """Hold a fix against the reporter's `version`. The result has no answer where nothing can be claimed."""
    releases, yours = fix_history.releases, read_version(version)
    plain = Resolution(pull_request=fix.pull_request, commit=fix.commit, comment_url=fix.comment_url)
    out = [each for each in fix.versions if releases.is_out(each, fix_history.as_of)]
    waiting = replace(plain, answer="unreleased")
    if not out:
        # A named version that no tag shows is on its way only if it is newer than all that are out.
        return waiting if fix.unreleased or any(_is_coming(each, releases) for each in fix.versions) else plain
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
        return waiting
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


def _is_coming(release: Release, releases: Releases) -> bool:
    own_line = [each for each in releases.ordered if line_of(each) == line_of(release)]
    latest = (own_line or releases.ordered)[-1:]
    found = releases.nearest(latest[0], [release]) if latest else None
    return releases.date(release) is not None or bool(found and found[1] == "affected")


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
