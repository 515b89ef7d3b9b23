from datetime import UTC, datetime, timedelta, timezone

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.history.views.charts import bar_plot, calendar

ZONES = st.sampled_from([UTC, timezone(timedelta(hours=-11))])


@given(st.lists(st.datetimes(datetime(1970, 1, 1), datetime(2100, 1, 1), timezones=ZONES), min_size=1))
def test_every_moment_is_counted_once_and_drawn_inside_the_plot(moments):
    span = calendar(moments)
    assert sum(span.counts(moments)) == len(moments)
    for bar in bar_plot(span, {"a": moments, "b": moments[:1]}).bars:
        assert 0 <= bar.x <= bar.x + bar.width <= 100
        assert 0 <= bar.y <= bar.y + bar.height <= 100.001


@pytest.mark.parametrize(
    ("days", "unit"), [(0, "day"), (100, "week"), (900, "month"), (4000, "quarter"), (9000, "year")]
)
def test_the_unit_fits_the_span(days, unit):
    start = datetime(2001, 2, 3, tzinfo=UTC)
    assert calendar([start, start + timedelta(days=days)]).unit == unit
