"""Learn through the API which releases hold each issue's fix.

The history is copied back to the oldest fix in question, and then read as a clone's is. Each step is stored with what
is still missing, so learning can stop anywhere. It is optional: what GitHub refuses is logged and left for later.
"""

import hashlib
import logging
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import suppress
from datetime import timedelta
from itertools import islice
from typing import Any

from bot.fixes.graph import Graph
from bot.fixes.tags import Tag, release_tags
from bot.github.errors import GitHubError, Rejected, Transient
from bot.github.history import Refs
from bot.profile import Profile
from bot.store import commits, fixes
from bot.tracker.runtime import Tracker

log = logging.getLogger(__name__)

Step = tuple[str, int]

_CLOSERS_A_CALL = 50
_TAGS_A_CALL = 10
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
        return len(list(islice(_learn(tracker, profile, numbers, is_taught), _STEPS_FOR_A_REPLY))) < _STEPS_FOR_A_REPLY
    except GitHubError as error:
        log.warning("%s: fixes are learned later: %s", tracker.repo.full_name, error)
        return not isinstance(error, Transient)


def read_refs(tracker: Tracker, profile: Profile) -> tuple[Refs, dict[str, Tag]]:
    """Bring the stored tags up to date, and give them with the releases among them."""
    with tracker.read() as session:
        before = commits.refs(session, tracker.id)
    refs = tracker.repo.history.refs(before.tags if before else {})
    names = [*profile.settings.project.names, tracker.repo.full_name.partition("/")[2]]
    releases = release_tags(filter(None, refs.tags.values()), names)
    tips = {tag.commit: int(tag.at.timestamp()) for tag in releases.values()}
    with tracker.write() as (session, row):
        if refs != before:
            commits.save_refs(session, tracker.id, refs)
        if before and refs.sees_pull_requests and not before.sees_pull_requests:
            fixes.forget_closers_without_commit(session, tracker.id)
        # A tip that a later push has replaced is still copied, as an ancestor of the new one.
        replaced = {before.head} - {refs.head, *tips} if before and before.head else set()
        commits.want(session, tracker.id, tips | ({refs.head: _ALWAYS} if refs.head else {}), replaced)
        fixes.save_releases(session, row, {version: tag.at.isoformat() for version, tag in releases.items()})
    return refs, releases


def _learn(
    tracker: Tracker, profile: Profile, among: Collection[int] | None, is_taught: bool = False
) -> Iterator[Step]:
    # The issues are listed before the branch is read, so that it has the commits which closed them.
    with tracker.read() as session:
        listed = {row.number: row.closed_at for row in fixes.closed(session, tracker.id, among)}
        # Once a command has needed the releases, a sync keeps them up to date.
        if not (listed or is_taught or (among is None and commits.refs(session, tracker.id))):
            return
    refs, releases = read_refs(tracker, profile)
    yield from _read_closers(tracker, [row for row in _closed(tracker, listed) if row.Closing is None])
    fixed = [row for row in _closed(tracker, listed) if row.Closing and row.state_reason != "not_planned"]
    if not (fixed and refs.head and releases):
        return
    with tracker.read() as session:
        horizon = commits.horizon(session, tracker.id)
    yield from _copy_history(tracker, refs.head, releases, max(_start(fixed), horizon))
    yield from _trace(tracker, refs.head, releases, fixed)


def _closed(tracker: Tracker, listed: Mapping[int, object]) -> list[Any]:
    with tracker.read() as session:
        return [row for row in fixes.closed(session, tracker.id, listed) if row.closed_at == listed[row.number]]


def _start(fixed: Sequence[Any]) -> int:
    return int((min(row.Closing.began_at for row in fixed) - _LEAD).timestamp())


def _read_closers(tracker: Tracker, unread: list[Any]) -> Iterator[Step]:
    for first in range(0, len(unread), _CLOSERS_A_CALL):
        closed_at = {row.number: row.closed_at for row in unread[first : first + _CLOSERS_A_CALL]}
        closers = tracker.repo.history.closers(list(closed_at))
        with tracker.write() as (session, row):
            fixes.save_closers(session, row, {number: (closed_at[number], each) for number, each in closers.items()})
        yield "closings", len(closers)


def _copy_history(tracker: Tracker, head: str, releases: Mapping[str, Tag], start: int) -> Iterator[Step]:
    """Copy the default branch first. What a release has beside it is then had from a comparison, ten to a call."""
    to_compare = {tag.commit for tag in releases.values()} - {head}
    while True:
        with tracker.read() as session:
            start = max(start, commits.horizon(session, tracker.id))
            due = {oid: at for oid, at in commits.missing(session, tracker.id).items() if at >= start}
        if walk := due.keys() - to_compare:
            yield from _walk(tracker, head if head in walk else max(walk, key=due.__getitem__), start)
        elif batch := sorted(due, key=due.__getitem__, reverse=True)[:_TAGS_A_CALL]:
            to_compare.difference_update(batch)
            found = []
            with suppress(Transient, Rejected):  # They stay missing, and are walked one by one.
                found = tracker.repo.history.beside_default_branch(batch)
            with tracker.write() as (session, _):
                new = commits.save(session, tracker.id, found)
            yield "commits", len(new)
        else:
            return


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
    """Find the landings that a new release or a new revert may have changed."""
    with tracker.read() as session:
        reverts = commits.count_reverts(session, tracker.id)
        tagged = sorted((version, tag.commit) for version, tag in releases.items())
        basis = hashlib.sha256(repr((tagged, reverts)).encode()).hexdigest()[:16]
        if not (stale := [row for row in fixed if row.Closing.basis != basis]):
            return
        start = max(_start(stale), commits.horizon(session, tracker.id))
        graph = Graph(commits.since(session, tracker.id, start), [head], releases)
    for first in range(0, len(stale), _FIXES_A_STEP):
        traced_fixes = {
            row.number: (it.commit, graph.traced_fix(row.number, it.commit, it.pull_request, row.created_at))
            for row in stale[first : first + _FIXES_A_STEP]
            for it in [row.Closing]
        }
        with tracker.write() as (session, repository):
            fixes.save_traced_fixes(session, repository, basis, traced_fixes)
        yield "fixes", sum(traced_fix is not None for _, traced_fix in traced_fixes.values())
