"""Lists in pages. As on GitHub, page numbers stop working in a long list, and the `next` link carries a cursor."""

from bisect import bisect_left
from datetime import datetime
from itertools import islice
from urllib.parse import urlencode

from tests.fake_github.messages import Answer, Refusal

_DEEPEST = 10_000
_NEAR_THE_EPOCH = 8 * 3600


def numbered(call, url, items, shape):
    size, page = _size(call), int(call.query.get("page", 1))
    more = {"page": page + 1} if len(items) > page * size else None
    return _answer(call, url, map(shape, items[(page - 1) * size : page * size]), more)


def by_time(call, url, by_update, shape, keep=lambda item: True, direction="desc"):
    size, page, after = _size(call), int(call.query.get("page", 1)), call.query.get("after")
    if not after and page * size >= _DEEPEST:
        raise Refusal(422, "Pagination with the page parameter is not supported for large datasets")
    rows = by_update.rows
    since = datetime.fromisoformat(call.query["since"]).timestamp() if "since" in call.query else 0
    if "since" in call.query and since < _NEAR_THE_EPOCH:
        return Answer(200, [])
    low, high = bisect_left(rows, (since,)), len(rows)
    if call.query.get("sort", "created") == "created":
        rows = sorted((item.created_at, item.id, item) for _, _, item in rows[low:])
        low, high = 0, len(rows)
    ascending = call.query.get("direction", direction) == "asc"
    if after:
        moment, key = map(int, after.split("-"))
        if ascending:
            low = max(low, bisect_left(rows, (moment, key + 1)))
        else:
            high = bisect_left(rows, (moment, key))
    places = range(low, high) if ascending else range(high - 1, low - 1, -1)
    skip = 0 if after else (page - 1) * size
    found = list(islice((rows[place] for place in places if keep(rows[place][2])), skip, skip + size + 1))
    more = {"page": page + 1, "after": "{}-{}".format(*found[size - 1])} if len(found) > size else None
    return _answer(call, url, (shape(item) for _, _, item in found[:size]), more)


def by_cursor(call, url, items):
    size, start = _size(call), int(call.query.get("cursor", 0))
    more = {"cursor": start + size} if len(items) > start + size else None
    return _answer(call, url, items[start : start + size], more)


def _size(call):
    return min(int(call.query.get("per_page", 30)), 100)


def _answer(call, url, items, more):
    return Answer(200, list(items), {"link": f'<{url}?{urlencode(call.query | more)}>; rel="next"'} if more else {})
