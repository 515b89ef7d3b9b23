"""Learn through the API which releases hold each issue's fix.

The history is copied back to the oldest fix in question, and then read as a clone's is. Each step is stored with what
is still missing, so learning can stop anywhere. It is optional: what GitHub refuses is logged and left for later.
"""

import hashlib
import logging
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from datetime import timedelta
from itertools import islice
from typing import Any

from bot.fixes.graph import Graph
from bot.fixes.tags import Tag, release_tags, tag_families
from bot.github.errors import GitHubError, Transient
from bot.github.history import MOST_TAGS, PAGE, Refs
from bot.profile import Profile
from bot.store import commits, fixes
from bot.tracker.runtime import Tracker

log = logging.getLogger(__name__)

Step = tuple[str, int]

_CLOSERS_A_CALL = 40
_TAG_CALLS_A_STEP = 10
_FIRST_TAG_CALLS = 3
"""For a reply that finds no tags stored, as in a workflow run without a cache."""
_FIXES_A_STEP = 500
_STEPS_FOR_A_REPLY = 6
_ALWAYS = 2**40
"""The time under which the default branch's tip is wanted, so that it is copied whatever its date."""
_LEAD = timedelta(days=30)
"""How long before an issue's close its fix, or a copy of it on a release branch, may have been committed."""


def learn_all(tracker: Tracker, profile: Profile) -> Iterator[Step]:
    """Learn the fixes of all crash reports, a call or a batch a step."""
    try:
        yield from _learn(tracker, profile, None)
    except GitHubError as error:
        log.warning("%s: fixes are learned later: %s", tracker.repo.full_name, error)


def learn_now(tracker: Tracker, profile: Profile, numbers: Collection[int], *, is_taught: bool = False) -> bool:
    """Learn these issues' fixes as far as a reply can wait for. False if a sync must do the rest.

    `is_taught` reads the releases even if none of the issues is closed.
    """
    try:
        steps = [name for name, _ in islice(_learn(tracker, profile, numbers, is_taught), _STEPS_FOR_A_REPLY)]
    except GitHubError as error:
        log.warning("%s: fixes are learned later: %s", tracker.repo.full_name, error)
        return not isinstance(error, Transient)
    return len(steps) < _STEPS_FOR_A_REPLY and "tags" not in steps


def read_refs(tracker: Tracker, profile: Profile, *, is_sync: bool = False) -> tuple[Refs, dict[str, Tag]]:
    """Read the newest tags, and give all that are stored with the releases among them. A reply reads one page."""
    before = tracker.query(commits.refs)
    if before is None:
        refs = tracker.repo.history.refs(Refs(), _TAG_CALLS_A_STEP if is_sync else _FIRST_TAG_CALLS)
    elif is_sync and not before.cursor:
        # A page that had to be halved may do in full today.
        refs = tracker.repo.history.refs(replace(before, page_size=min(2 * before.page_size, PAGE)), _TAG_CALLS_A_STEP)
    else:
        refs = tracker.repo.history.refs(replace(before, cursor=None), 1)
        if refs.cursor and before.cursor:
            refs = replace(refs, cursor=before.cursor, read=before.read)
    return refs, _save_refs(tracker, profile, before, refs)


def _save_refs(tracker: Tracker, profile: Profile, before: Refs | None, refs: Refs) -> dict[str, Tag]:
    """Store the tags, and give the releases among them. A list that is cut off shows none."""
    names = [*profile.settings.project.names, tracker.repo.full_name.partition("/")[2]]
    tags = [] if refs.is_cut else list(filter(None, refs.tags.values()))
    releases = release_tags(tags, names)
    tips = {tag.commit: int(tag.at.timestamp()) for tag in releases.values()}
    if refs.total > MOST_TAGS:
        log.warning("%s has more than %d tags, so no release is read from them", tracker.repo.full_name, MOST_TAGS)
    with tracker.write() as (session, row):
        if refs != before:
            commits.save_refs(session, tracker.id, refs)
        if before and refs.sees_pull_requests and not before.sees_pull_requests:
            fixes.read_closers_without_commit_again(session, tracker.id)
        # A tip that a later push has replaced is still copied, as an ancestor of the new one.
        replaced = {before.head} - {refs.head, *tips} if before and before.head else set()
        commits.want(session, tracker.id, tips | ({refs.head: _ALWAYS} if refs.head else {}), replaced)
        if not refs.is_cut:
            dates = {version: tag.at.isoformat() for version, tag in releases.items()}
            fixes.save_releases(session, row, dates, fixes.TagSummary(tag_families(tags, releases)))
        elif refs.total <= MOST_TAGS and (summary := fixes.tag_summary(session, tracker.id)):
            # The releases of the last whole list stand, but more may have come.
            fixes.save_releases(session, row, fixes.releases(session, tracker.id), replace(summary, is_current=False))
        else:
            fixes.save_releases(session, row, {}, None)
    return releases


def _learn(
    tracker: Tracker, profile: Profile, among: Collection[int] | None, is_taught: bool = False
) -> Iterator[Step]:
    # The issues are listed before the branch is read, so that it has the commits which closed them.
    with tracker.read() as session:
        listed = {row.number: row.closed_at for row in fixes.closed(session, tracker.id, among)}
        # Once a command has needed the releases, a sync keeps them up to date.
        if not (listed or is_taught or (among is None and commits.refs(session, tracker.id))):
            return
    yield from _read_closers(tracker, listed)
    refs, releases = read_refs(tracker, profile, is_sync=among is None)
    while refs.cursor and among is None:
        yield "tags", refs.read
        before, refs = refs, tracker.repo.history.refs(refs, _TAG_CALLS_A_STEP)
        releases = _save_refs(tracker, profile, before, refs)
    if refs.cursor and refs.is_cut:
        yield "tags", refs.read
    yield from _read_closers(tracker, listed, only_again=True)
    fixed = [row for row in _closed(tracker, listed) if row.Closing and row.state_reason != "not_planned"]
    if not (fixed and refs.head and releases):
        return
    yield from _copy_history(tracker, _start(fixed))
    yield from _trace(tracker, refs.head, releases, fixed)


def _closed(tracker: Tracker, listed: Mapping[int, object]) -> list[Any]:
    return [row for row in tracker.query(fixes.closed, listed) if row.closed_at == listed[row.number]]


def _start(fixed: Sequence[Any]) -> int:
    return int((min(row.Closing.began_at for row in fixed) - _LEAD).timestamp())


def _read_closers(tracker: Tracker, listed: Mapping[int, object], *, only_again: bool = False) -> Iterator[Step]:
    rows = _closed(tracker, listed)
    unread = [row for row in rows if (row.Closing.basis == fixes.READ_AGAIN if row.Closing else not only_again)]
    for first in range(0, len(unread), _CLOSERS_A_CALL):
        closed_at = {row.number: row.closed_at for row in unread[first : first + _CLOSERS_A_CALL]}
        closers = tracker.repo.history.closers(list(closed_at))
        tracker.store(fixes.save_closers, {number: (closed_at[number], each) for number, each in closers.items()})
        yield "closings", len(closers)


def _copy_history(tracker: Tracker, start: int) -> Iterator[Step]:
    """Copy from the newest missing commit down: first the default branch, and then each release branch."""
    while True:
        with tracker.read() as session:
            start = max(start, commits.horizon(session, tracker.id))
            due = {oid: at for oid, at in commits.missing(session, tracker.id).items() if at >= start}
        if not due:
            return
        yield from _walk(tracker, max(due, key=due.__getitem__), start)


def _walk(tracker: Tracker, tip: str, start: int) -> Iterator[Step]:
    for count, page in enumerate(tracker.repo.history.log(tip), 1):
        with tracker.write() as (session, _):
            new = commits.save(session, tracker.id, page)
        yield "commits", len(new)
        if not page or page[-1].oid not in new or page[-1].at < start or count * len(page) > commits.MOST_COMMITS:
            break
    with tracker.write() as (session, _):
        commits.want(session, tracker.id, {}, [tip])


def _trace(tracker: Tracker, head: str, releases: Mapping[str, Tag], fixed: Sequence[Any]) -> Iterator[Step]:
    """Trace again the fixes that a new release or a new revert may have changed."""
    with tracker.read() as session:
        reverts = commits.count_reverts(session, tracker.id)
        tagged = sorted((version, tag.commit) for version, tag in releases.items())
        basis = hashlib.sha256(repr((tagged, reverts)).encode()).hexdigest()[:16]
        if not (stale := [row for row in fixed if row.Closing.basis not in (basis, fixes.READ_AGAIN)]):
            return
        start = max(_start(stale), commits.horizon(session, tracker.id))
        graph = Graph(commits.since(session, tracker.id, start), [head], releases)
    for first in range(0, len(stale), _FIXES_A_STEP):
        traced_fixes = {
            it.number: (it.commit, graph.traced_fix(it.number, it.commit, it.pull_request, opened, it.reopened_at))
            for row in stale[first : first + _FIXES_A_STEP]
            for it, opened in [(row.Closing, row.created_at)]
        }
        tracker.store(fixes.save_traced_fixes, basis, traced_fixes)
        yield "fixes", sum(traced_fix is not None for _, traced_fix in traced_fixes.values())
