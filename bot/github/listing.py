"""A resumable walk over all of a repository's issues or comments, oldest update first.

Page numbers fail past about 10,000 items, and they skip an item whenever an earlier one is updated during the walk.
So each request starts afresh from the time of the last item seen. Only where many items share that time, as after
a bulk edit, does the walk follow GitHub's link to the next page.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Generic, TypeVar

from bot.github.models import Json, format_time
from bot.github.transport import PAGE_SIZE, Response

T = TypeVar("T")

_MAX_REPEATED = 10
"""How many items may be fetched twice: starting afresh repeats those of the last two seconds."""
_MAX_DEPTH = 50


@dataclass(frozen=True, slots=True)
class Page(Generic[T]):
    items: list[T]
    """The page's items. One can come again on a later page, or in a later walk."""
    cursor: str
    """The cursor from which a later walk gives the items after these, and everything that has changed since."""
    last: bool


def cursor_at(moment: datetime) -> str:
    """Make the cursor from which a walk gives everything updated at this moment or later."""
    # GitHub's documents leave open whether `since` includes its own second.
    return format_time(moment - timedelta(seconds=1))


def walk(
    get: Callable[[str, Json | None], Response], url: str, query: Json, parse: Callable[[Json], T], cursor: str | None
) -> Iterator[Page[T]]:
    # A cursor is "SINCE", or "SINCE DEPTH LINK" in the middle of a run of equal times.
    since, depth, link = [*cursor.split(" "), "0", ""][:3] if cursor else ("", "0", "")
    query = {"per_page": PAGE_SIZE, **query, "sort": "updated", "direction": "asc"}
    seen: list[Json] = []
    while True:
        response = get(link, None) if link else get(url, {**query, "since": since} if since else query)
        rows: list[Json] = response.data
        repeated = {row["id"]: row for row in seen}
        items = [parse(row) for row in rows if repeated.get(row["id"]) != row]
        seen = rows
        restart = cursor_at(datetime.fromisoformat(rows[-1]["updated_at"])) if rows else since
        if not response.next_url:
            yield Page(items, restart, last=True)
            return
        overlap = sum(row["updated_at"] >= restart for row in rows)
        if restart > since and (overlap <= _MAX_REPEATED or int(depth) >= _MAX_DEPTH):
            since, depth, link = restart, "0", ""
        else:
            depth, link = str(int(depth) + 1), response.next_url
        yield Page(items, f"{since} {depth} {link}" if link else since, last=False)
