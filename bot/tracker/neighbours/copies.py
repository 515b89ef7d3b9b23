"""Copy an upstream's issues, the comments on its crash reports, and its fixes. It can stop after any step."""

from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import suppress
from datetime import datetime

from bot.github.errors import Denied, Gone, Moved, Rejected
from bot.github.listing import cursor_at
from bot.github.models import Issue
from bot.store import issues, links, memos, mirror, tables
from bot.store.tables import now
from bot.tracker.profile import stored_profile
from bot.tracker.runtime import Tracker
from bot.tracker.sync import deletions, edits, fetch, indexing
from bot.tracker.sync.fixes import learn_all, learn_now
from bot.tracker.sync.pages import Step, index_outdated

MAX_ISSUES = 50_000
"""The first copy goes back no further, so that an upstream takes a bounded share of the memory."""

_OLDER = "copy.older"
"""The memo of GitHub's link to the next older page."""


def changes(copy: Tracker) -> Iterator[Step]:
    """Copy what has changed since the last poll. The first poll begins with the newest page."""
    row = copy.row()
    if row.issue_cursor is None and row.synced_at is None:
        yield _older_page(copy)
    else:
        asked_at = now()
        for page in copy.repo.issue_pages(row.issue_cursor):
            _save(copy, page.items, asked_at)
            with copy.write() as (_, row):
                row.issue_cursor = page.cursor
            yield "issues", len(page.items)
            asked_at = now()
    yield from index_outdated(copy, stored_profile(copy))


def older_issues(copy: Tracker) -> Iterator[Step]:
    """Continue the first copy, from new issues to old. `changes` picks up any that change meanwhile."""
    while copy.row().synced_at is None:
        yield _older_page(copy)


def comments(copy: Tracker) -> Iterator[Step]:
    """Fetch the comments of crash reports only, since they may hold the backtrace or the fix."""
    for number in copy.query(links.with_unread_comments):
        try:
            found = copy.repo.comments(number)
        except (Gone, Moved):
            _erase(copy, number)
            continue
        with copy.write() as (session, row):
            if issue := session.get(tables.Issue, (copy.id, number)):
                mirror.save_comments(session, row, issue, found)
        indexing.index_changed(copy, stored_profile(copy), [number])
        yield "comments", len(found)
    yield from edits.check_all(copy)


def fixes(copy: Tracker) -> Iterator[Step]:
    """Find the upstream's fixes. That needs GraphQL, and so a token."""
    return learn_all(copy, stored_profile(copy)) if not copy.repo.is_anonymous else iter(())


def refresh(copy: Tracker, numbers: Collection[int]) -> None:
    """Fetch these issues as they are now, with their fixes, and erase those that have been deleted or moved away."""
    for number in numbers:
        try:
            fetch.store_thread(copy, number)
        except (Gone, Moved):
            _erase(copy, number)
    indexing.index_changed(copy, stored_profile(copy), numbers)
    if not copy.repo.is_anonymous:
        learn_now(copy, stored_profile(copy), numbers)


def forget_deleted(copy: Tracker, named: Collection[int], stop: Callable[[], bool]) -> None:
    """Erase the issues that GitHub no longer has: the `named` ones at once, and any others until `stop` says so."""
    if not copy.repo.is_anonymous:
        with suppress(Denied, Rejected):
            for number in copy.repo.missing_issues(named):
                _erase(copy, number)
            deletions.forget_issues(copy, lambda number: _erase(copy, number), stop)


def _older_page(copy: Tracker) -> Step:
    link = copy.query(memos.get, _OLDER)
    asked_at = now()
    try:
        page = copy.repo.older_issues(link)
    except Rejected:  # The link has expired.
        page = copy.repo.older_issues()
    _save(copy, page.items, asked_at)
    with copy.write() as (session, row):
        memos.put(session, copy.id, _OLDER, page.cursor)
        row.synced_at = now() if page.last or issues.counts(session, copy.id)[0] >= MAX_ISSUES else None
        if page.items and row.issue_cursor is None:
            row.issue_cursor = cursor_at(page.items[0].updated_at)
    return "issues", len(page.items)


def _save(copy: Tracker, listed: Sequence[Issue], asked_at: datetime) -> None:
    with copy.write() as (session, row):
        links.mark_comments_unread(session, copy.id, listed)
        mirror.save_listed_issues(session, row, listed, asked_at)
    indexing.index_changed(copy, stored_profile(copy), [each.number for each in listed])


def _erase(copy: Tracker, number: int) -> None:
    copy.store(mirror.erase_issue, number)
