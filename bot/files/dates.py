"""Parse dates as exports and spreadsheets spell them."""

import re
import warnings
from contextlib import suppress
from datetime import UTC, datetime

_EPOCH = re.compile(r"\d{9,13}(?:\.\d+)?")
_YEAR_FIRST = re.compile(r"\d{4}")
_MILLISECONDS_FROM = 1e11  # as seconds, the year 5138
_HOW = "write it like 2024-01-31T09:00:00Z"


def parse_date(value: object) -> datetime:
    """Parse a date into UTC, which is assumed where no zone is given. Raises `ValueError` rather than guess.

    >>> str(parse_date("Wed, 31 Jan 2024 10:00:00 +0100"))
    '2024-01-31 09:00:00+00:00'
    >>> parse_date("01/02/2024")
    Traceback (most recent call last):
    ValueError: '01/02/2024' may have the day or the month first: write it like 2024-01-31T09:00:00Z
    """
    text = str(value).strip()
    try:
        if _EPOCH.fullmatch(text):
            seconds = float(text)
            return datetime.fromtimestamp(seconds / 1000 if seconds > _MILLISECONDS_FROM else seconds, UTC)
        with suppress(ValueError):
            return _in_utc(datetime.fromisoformat(text))
        moments = _interpretations(text)
    except (ValueError, ArithmeticError, OSError, Warning):
        raise ValueError(f"{text[:40]!r} is not a date: {_HOW}") from None
    if len(moments) > 1:
        raise ValueError(f"{text[:40]!r} may have the day or the month first: {_HOW}")
    return moments.pop()


def _interpretations(text: str) -> set[datetime]:
    from dateutil.parser import parse

    with warnings.catch_warnings():
        warnings.simplefilter("error")  # an unknown time zone
        # The parser takes whatever the text lacks from the default.
        if parse(text, default=datetime(2000, 1, 1)) != parse(text, default=datetime(2004, 3, 3)):
            raise ValueError("incomplete")
        orders = (False,) if _YEAR_FIRST.match(text) else (False, True)
        return {_in_utc(parse(text, dayfirst=day_first)) for day_first in orders}


def _in_utc(moment: datetime) -> datetime:
    return moment.astimezone(UTC) if moment.tzinfo else moment.replace(tzinfo=UTC)
