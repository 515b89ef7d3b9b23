"""Bring one issue in the store up to date, and the earlier ones that it may repeat."""

import logging
from collections.abc import Collection
from contextlib import suppress

from bot.github.errors import Gone, Moved, RateLimited, Rejected, Transient
from bot.github.models import IssueComment
from bot.profile import Profile
from bot.store import entries, issues, mirror, states
from bot.store.issues import Thread
from bot.tracker.installations import confirm
from bot.tracker.runtime import Tracker
from bot.tracker.sync import edits, indexing
from bot.tracker.sync.pages import catch_up, read_marks

log = logging.getLogger(__name__)

_INDEX_BEFORE = 300
"""An event indexes the waiting issues up to this many numbers before its own. A sync does the rest."""


def stored_thread(tracker: Tracker, number: int) -> Thread:
    if found := tracker.query(issues.thread, number):
        return found
    raise Gone(f"{tracker.repo.full_name}#{number} is not in the store")


def fetch_thread(tracker: Tracker, number: int) -> Thread | None:
    """Fetch and store an issue, giving None for a pull request. One that is `Gone` or `Moved` is erased first."""
    try:
        return store_thread(tracker, number)
    except (Gone, Moved) as error:
        # The same answers come for a repository that was renamed or uninstalled, or has switched its issues off.
        name = tracker.repo.full_name
        confirm(tracker)
        if tracker.repo.full_name != name:
            return fetch_thread(tracker, number)
        with tracker.write() as (session, row):
            if "disabled" not in str(error).lower():
                mirror.erase_issue(session, row, number)
        tracker.runtime.indexes.snapshots.sweep()
        raise


def prepare_index(tracker: Tracker, profile: Profile, number: int) -> bool:
    """Index the issues just before this one, whose webhooks may be late. False if some are left to a sync."""
    row = tracker.row()
    try:
        complete = number <= row.listed_through or catch_up(tracker, pages=3 if row.synced_at else 1)
    except (Transient, Rejected) as error:
        log.warning("%s: the latest issues cannot be listed: %s", tracker.repo.full_name, error)
        complete = False
    waiting = tracker.query(entries.outdated, None, among=range(number - _INDEX_BEFORE, number))
    indexing.index_numbers(tracker, profile, waiting)
    with suppress(Transient, RateLimited):
        next(edits.check_all(tracker, tracker.row().revision - _INDEX_BEFORE), None)
    return complete


def recall(tracker: Tracker, profile: Profile, numbers: Collection[int]) -> None:
    """Fetch and index these issues if needed, so that a comment keeps its matches after a lost store or an upgrade."""
    missing = tracker.query(entries.unknown, numbers)
    for number in sorted(missing):
        with suppress(Gone, Moved):
            store_thread(tracker, number)
    indexing.index_changed(tracker, profile, numbers)


def store_thread(tracker: Tracker, number: int) -> Thread | None:
    """Fetch and store an issue with its comments, giving None for a pull request."""
    issue = tracker.repo.issue(number)
    if issue.is_pull_request:
        return None
    state = tracker.query(states.get, number)
    # GitHub's count may lag, so it is not trusted where it would hide our own comment.
    listed = issue.comment_count or state.posting_at or state.comment_id
    comments: list[IssueComment] = tracker.repo.comments(number) if listed else []
    tracker.store(mirror.save_thread, issue, comments)
    thread = stored_thread(tracker, number)
    if not (thread.issue.mark_unread or edits.is_due(thread)):
        return thread
    if edits.is_due(thread) and not edits.check(tracker, [thread]):
        raise Transient(f"the edits of {tracker.repo.full_name}#{number} cannot be read for now")
    if thread.issue.mark_unread:
        read_marks(tracker, [number])
    return stored_thread(tracker, number)
