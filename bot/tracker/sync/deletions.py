"""Find the deletions whose webhooks were lost. No list of GitHub's tells of one, but its counts do."""

from collections.abc import Callable
from contextlib import suppress

from sqlalchemy import func, select

from bot.github.errors import Gone, Moved
from bot.profile import Profile
from bot.store import memos
from bot.store.tables import Comment, Issue
from bot.tracker.runtime import Tracker
from bot.tracker.sync import fetch, indexing

_A_CALL = 100
_SURPLUS = "retriage.surplus"
"""By how many the stored issues outnumbered GitHub's count when all of them were last found to exist."""


def forget_deleted(tracker: Tracker, profile: Profile, stop: Callable[[], bool]) -> None:
    """For just after a sync. One call if nothing was deleted."""
    if tracker.row().writable:
        _forget_issues(tracker, profile, stop)
    stored = select(func.count()).where(Comment.repository_id == tracker.id, Comment.number == Issue.number)
    shrunk = select(Issue.number).where(
        Issue.repository_id == tracker.id, Issue.comment_count < stored.scalar_subquery()
    )
    with tracker.read() as session:
        numbers = session.scalars(shrunk).all()
    for number in numbers:
        if not stop():
            _fetch_again(tracker, profile, number)


def _forget_issues(tracker: Tracker, profile: Profile, stop: Callable[[], bool]) -> None:
    with tracker.read() as session:
        newest_first = select(Issue.number).where(Issue.repository_id == tracker.id).order_by(Issue.number.desc())
        numbers, harmless = session.scalars(newest_first).all(), memos.get(session, tracker.id, _SURPLUS) or 0
    surplus = len(numbers) - tracker.repo.issue_count()
    for start in range(0, len(numbers), _A_CALL):
        if surplus <= harmless or stop():
            return
        batch = numbers[start : start + _A_CALL]
        for number in sorted(set(batch) - tracker.repo.duplicate_marks(batch).keys()):
            surplus -= not _fetch_again(tracker, profile, number)
    with tracker.write() as (session, _):
        memos.put(session, tracker.id, _SURPLUS, max(surplus, 0))


def _fetch_again(tracker: Tracker, profile: Profile, number: int) -> bool:
    """False if the issue is gone, and with that erased."""
    with tracker.runtime.database.lock("issue", tracker.id, number), suppress(Gone, Moved):
        if thread := fetch.fetch_thread(tracker, number):
            indexing.index_threads(tracker, profile, [thread])
        return True
    return False
