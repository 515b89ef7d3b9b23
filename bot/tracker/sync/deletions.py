"""Find the deletions whose webhooks were lost, by comparing GitHub's counts with the store's."""

from collections.abc import Callable
from contextlib import suppress

from bot.github.errors import Gone, Moved
from bot.github.transport import PAGE_SIZE
from bot.profile import Profile
from bot.store import gaps, memos
from bot.tracker.runtime import Tracker
from bot.tracker.sync import fetch, indexing

_SURPLUS = "retriage.surplus"
"""The memo of a harmless surplus of stored issues over GitHub's count: one at which every issue was found to exist."""


def forget_deleted(tracker: Tracker, profile: Profile, stop: Callable[[], bool]) -> None:
    """Erase deleted issues and comments, just after a sync. It takes one call if nothing was deleted."""
    if tracker.row().writable:
        forget_issues(tracker, lambda number: _fetch_again(tracker, profile, number), stop)
    for number in tracker.query(gaps.with_deleted_comments):
        if not stop():
            _fetch_again(tracker, profile, number)


def forget_issues(tracker: Tracker, erase: Callable[[int], bool | None], stop: Callable[[], bool]) -> None:
    """Call `erase` for each stored issue that GitHub does not show. It gives True if the issue exists after all."""
    if stop():
        return
    numbers, harmless = tracker.query(gaps.numbers), tracker.query(memos.get, _SURPLUS) or 0
    surplus = len(numbers) - tracker.repo.issue_count()
    for start in range(0, len(numbers), PAGE_SIZE):
        if surplus <= harmless or stop():
            return
        batch = numbers[start : start + PAGE_SIZE]
        for number in tracker.repo.missing_issues(batch):
            surplus -= not erase(number)
    tracker.remember(_SURPLUS, max(surplus, 0))


def _fetch_again(tracker: Tracker, profile: Profile, number: int) -> bool:
    """Fetch and index an issue. Gives False if it is gone, which erases it."""
    with tracker.runtime.database.lock("issue", tracker.id, number), suppress(Gone, Moved):
        if thread := fetch.fetch_thread(tracker, number):
            indexing.index_threads(tracker, profile, [thread])
        return True
    return False
