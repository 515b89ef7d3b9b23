"""Copy comments from the repository-wide list. On a large repository GitHub often fails to give that list."""

import logging
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from itertools import islice

from bot.github.errors import Denied, Gone, Moved, Rejected, Transient
from bot.github.listing import Page, cursor_at
from bot.github.models import IssueComment
from bot.store import gaps, mirror
from bot.store.tables import now
from bot.tracker.runtime import Tracker

log = logging.getLogger(__name__)

_SMALL_PAGE = 20
_SMALL_PAGES_AFTER_FAILURE = 10


@dataclass(slots=True)
class CommentSync:
    """One sync of the comments. It raises only at a rate limit, and records any other failure in `problem`."""

    tracker: Tracker
    max_pages: int | None = None
    max_issues: int = 50
    """If the list is not read to its end, this many of the latest issues get their comments with a call each."""
    since: datetime | None = None
    """Read only what has changed since then, and leave the stored cursor alone."""
    problem: str | None = None
    """Why the list was not read to its end."""
    has_failed: bool = False
    """Whether GitHub failed, as opposed to `max_pages` being reached."""

    def read(self) -> Iterator[int]:
        """Store the comments, and yield how many each call brought."""
        self.problem, asked_at = "it is long", now()
        try:
            for page in islice(self._pages(), self.max_pages):
                with self.tracker.write() as (session, row):
                    mirror.save_listed_comments(session, row, page.items, asked_at)
                    row.comment_cursor = row.comment_cursor if self.since else page.cursor
                self.problem = None if page.last else self.problem
                yield sum(not each.on_pull_request for each in page.items)
                asked_at = now()
        except (Transient, Denied, Gone, Rejected) as error:
            self.problem, self.has_failed = str(error), True
            log.warning("%s: the list of comments is left for the next sync: %s", self.tracker.repo.full_name, error)
        if self.problem:
            yield from self.read_by_issue()

    def read_by_issue(self) -> Iterator[int]:
        """Fetch the comments that the latest issues lack, until GitHub fails on that as well."""
        numbers = self.tracker.query(gaps.with_missing_comments, self.since, self.max_issues)
        with suppress(Transient, Denied, Rejected):
            for number in numbers:
                with suppress(Gone, Moved):
                    asked_at, comments = now(), self.tracker.repo.comments(number)
                    self.tracker.store(mirror.save_listed_comments, comments, asked_at)
                    yield len(comments)

    def _pages(self) -> Iterator[Page[IssueComment]]:
        """Walk the list. After a failure, which is mostly a timeout, ask for smaller pages for a while."""
        repo, cursor = self.tracker.repo, cursor_at(self.since) if self.since else self.tracker.row().comment_cursor
        while True:
            with suppress(Transient):
                for page in repo.comment_pages(cursor):
                    cursor = page.cursor
                    yield page
                return
            for page in islice(repo.comment_pages(cursor, _SMALL_PAGE), _SMALL_PAGES_AFTER_FAILURE):
                cursor = page.cursor
                yield page
                if page.last:
                    return
