from datetime import UTC, datetime

import pytest

from bot.files.dates import parse_date


@pytest.mark.parametrize(
    "spelling",
    [
        "2024-01-31T09:00:00Z",
        "2024-01-31T10:00:00+01:00",
        "2024-01-31T01:00:00.000-0800",
        "2024-01-31 09:00:00",
        "2024-01-31 09:00:00 UTC",
        " 2024/01/31 09:00 ",
        "20240131T090000Z",
        "31.01.2024 09:00",
        "1/31/2024 9:00 AM",
        "Jan 31, 2024 09:00",
        "Wed, 31 Jan 2024 09:00:00 GMT",
        1706691600,
        1706691600.0,
        "1706691600000",
    ],
)
def test_spellings_of_one_moment(spelling):
    assert parse_date(spelling) == datetime(2024, 1, 31, 9, tzinfo=UTC)


def test_the_month_follows_a_leading_year():
    assert parse_date("2024/01/02") == datetime(2024, 1, 2, tzinfo=UTC)


def test_an_ambiguous_date_is_not_guessed():
    with pytest.raises(ValueError, match="day or the month first"):
        parse_date("01/02/2024 09:00")


@pytest.mark.parametrize("text", ["yesterday", "12", "March 2024", "2024-13-45", "9" * 400, "2024-01-31 09:00 XYZ"])
def test_what_is_no_whole_date_is_refused(text):
    with pytest.raises(ValueError, match="is not a date"):
        parse_date(text)
