"""Copy a repository's issues, comments and duplicate marks into the store, and index them. Nothing is posted.

Each page is stored together with the cursor after it, so a sync can be cut off anywhere and goes on from there.
Comments and marks are optional: the index is built whether GitHub gives them or not.
"""

import logging
from collections.abc import Callable, Iterator, Sequence
from itertools import chain, islice

from bot.github.errors import Denied, Gone, RateLimited, Rejected, Transient
from bot.github.transport import PAGE_SIZE
from bot.profile import Profile
from bot.store import entries, gaps, mirror
from bot.store.tables import now
from bot.tracker.installations import confirm
from bot.tracker.runtime import Tracker
from bot.tracker.sync import edits, indexing
from bot.tracker.sync.comments import CommentSync
from bot.tracker.sync.fixes import learn_all

log = logging.getLogger(__name__)

Step = tuple[str, int]
"""A stage such as `issues` or `index`, and how many items this step dealt with."""

_PAGES_BEFORE_INDEX = 10
"""This many pages of comments are read before indexing, so that an ordinary day's issues are analysed only once."""


def sync(
    tracker: Tracker,
    profile: Profile,
    *,
    stop: Callable[[], bool] = lambda: False,
    progress: Callable[[str, int], None] | None = None,
    comments: CommentSync | None = None,
    fixes: bool = True,
) -> bool:
    """Copy and index what has changed. Then learn the `fixes`. Gives False if `stop` ended it early."""
    with tracker.runtime.database.lock("sync", tracker.id):
        steps = _steps(tracker, profile, comments or CommentSync(tracker))
        for stage, count in chain(steps, *([_edits(tracker), learn_all(tracker, profile)] if fixes else [])):
            if progress:
                progress(stage, count)
            if stop():
                return False
    return True


def _steps(tracker: Tracker, profile: Profile, comments: CommentSync) -> Iterator[Step]:
    has_issues, limit = confirm(tracker).has_issues, None
    comment_steps = (("comments", count) for count in comments.read())
    if has_issues:
        yield from _issues(tracker)
        try:
            yield from islice(comment_steps, _PAGES_BEFORE_INDEX)
            yield from _marks(tracker)
        except RateLimited as error:
            limit = error
    yield from index_outdated(tracker, profile)
    with tracker.write() as (_, row):
        row.synced_at = now()
    if limit:
        raise limit
    if has_issues and (step := next(comment_steps, None)):
        yield step
        yield from comment_steps
        yield from _marks(tracker)
        yield from index_outdated(tracker, profile)


def position(tracker: Tracker) -> tuple[str | None, str | None]:
    """Tell how far the sync has got."""
    row = tracker.row()
    return row.issue_cursor, row.comment_cursor


def catch_up(tracker: Tracker, pages: int = 3) -> bool:
    """Store the issues that changed last. False if these pages did not reach back to what the store has."""
    listed_through = highest = tracker.row().listed_through
    asked_at, complete = now(), False
    for page in islice(tracker.repo.newest_issues(), pages):
        with tracker.write() as (session, row):
            mirror.save_listed_issues(session, row, page, asked_at)
            # The list is in order of the last update, and an issue is never updated before it is opened.
            complete = len(page) < PAGE_SIZE or gaps.opened_after(session, row.id, listed_through, page[-1].updated_at)
        highest = max([highest, *(each.number for each in page)])
        if complete:
            break
    with tracker.write() as (_, row):
        # Skip over a gap only before the first sync, which will fill it.
        if complete or row.synced_at is None:
            row.listed_through = max(row.listed_through, highest)
    return complete


def read_marks(tracker: Tracker, numbers: Sequence[int]) -> bool:
    """Ask which issues the maintainers named as the originals of these. Gives False if GitHub fails for now."""
    try:
        marks = tracker.repo.duplicate_marks(numbers)
    except (Denied, Gone, Rejected) as error:
        log.warning("%s: duplicate marks are read from comments alone: %s", tracker.repo.full_name, error)
        marks = dict.fromkeys(numbers)
    except (Transient, RateLimited) as error:
        log.warning("%s: duplicate marks are left for the next sync: %s", tracker.repo.full_name, error)
        return False
    tracker.store(mirror.save_marks, marks)
    return True


def _issues(tracker: Tracker) -> Iterator[Step]:
    asked_at = now()
    for page in tracker.repo.issue_pages(tracker.row().issue_cursor):
        with tracker.write() as (session, row):
            mirror.save_listed_issues(session, row, page.items, asked_at)
            row.issue_cursor = page.cursor
            if page.last:
                highest = gaps.highest_number(session, tracker.id)
                row.listed_through = max([row.listed_through, highest, *(each.number for each in page.items)])
        yield "issues", sum(not each.is_pull_request for each in page.items)
        asked_at = now()


def _marks(tracker: Tracker) -> Iterator[Step]:
    unread = tracker.query(gaps.with_unread_marks)
    for start in range(0, len(unread), PAGE_SIZE):
        if not read_marks(tracker, batch := unread[start : start + PAGE_SIZE]):
            return
        yield "marks", len(batch)


def _edits(tracker: Tracker) -> Iterator[Step]:
    try:
        yield from edits.check_all(tracker)
    except Transient as error:
        log.warning("%s: the issues' edits are left for the next sync: %s", tracker.repo.full_name, error)


def index_outdated(tracker: Tracker, profile: Profile) -> Iterator[Step]:
    """Index what is outdated, newest first: new reports most often repeat recent ones."""
    outdated = tracker.query(entries.outdated, indexing.index_key(tracker, profile))
    for start in range(0, len(outdated), indexing.BATCH):
        indexing.index_numbers(tracker, profile, batch := outdated[start : start + indexing.BATCH])
        yield "index", len(batch)
