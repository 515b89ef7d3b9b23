"""The geometry of plots, in percent of their area. `pages/parts.html` draws them as inline SVG."""

import math
from bisect import bisect_right
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from typing import NamedTuple

Tick = tuple[float, str]
_MOST_BARS = 64
_MOST_LABELS = 6
_MOST_VERSIONS = 6
_BLOCKS = 8


@dataclass(frozen=True, slots=True)
class Calendar:
    """A span of time, cut into whole days, weeks, months, quarters or years."""

    unit: str
    edges: tuple[datetime, ...]

    def place(self, moment: datetime) -> float:
        share = (moment - self.edges[0]) / (self.edges[-1] - self.edges[0])
        return round(100 * min(1.0, max(0.0, share)), 2)

    def counts(self, moments: Iterable[datetime]) -> list[int]:
        found = Counter(bisect_right(self.edges, moment) - 1 for moment in moments)
        return [found[period] for period in range(len(self.edges) - 1)]

    def label(self, moment: datetime) -> str:
        if self.unit in ("day", "week"):
            return f"{moment.day} {moment:%b %Y}"
        return str(moment.year) if self.unit == "year" else f"{moment:%b %Y}"

    @property
    def ticks(self) -> list[Tick]:
        starts = self.edges[:-1]
        new_years = [edge for edge in starts if (edge.month, edge.day) == (1, 1)]
        if len(new_years) >= 3:
            return [(self.place(edge), str(edge.year)) for edge in _thinned(new_years)]
        return [
            (self.place(edge), self.label(edge))
            for edge in _thinned(starts, _MOST_LABELS - (3 if self.unit in ("day", "week") else 2))
        ]


@dataclass(frozen=True, slots=True)
class Bar:
    x: float
    y: float
    width: float
    height: float
    series: int
    hint: str


@dataclass(frozen=True, slots=True)
class Plot:
    names: tuple[str, ...]
    x_ticks: list[Tick]
    y_ticks: list[Tick]
    bars: Sequence[Bar] = ()
    lines: Sequence[str] = ()
    """The points of each series."""


class VersionBar(NamedTuple):
    label: str
    """A version as a reporter wrote it, so it must be escaped."""
    reports: int
    share: float
    """The bar's length, as a share of the longest."""

    @property
    def blocks(self) -> str:
        return "█" * max(1, round(_BLOCKS * self.share))


def calendar(moments: Sequence[datetime]) -> Calendar | None:
    """Choose the finest calendar that covers the moments with a readable number of bars.

    >>> calendar([datetime(2024, 1, 5, tzinfo=UTC), datetime(2026, 3, 1, tzinfo=UTC)]).unit
    'month'
    """
    if not moments:
        return None
    first, last = min(moments).astimezone(UTC), max(moments).astimezone(UTC)
    day = first.replace(hour=0, minute=0, second=0, microsecond=0)
    for unit, days in (("day", 1), ("week", 7)):
        start = day - timedelta(days=day.weekday() % days)
        if (count := (last - start).days // days + 1) <= _MOST_BARS:
            return Calendar(unit, tuple(start + timedelta(days=days * step) for step in range(count + 1)))
    since, until = (12 * moment.year + moment.month - 1 for moment in (first, last))
    unit, months = next(
        (fit for fit in (("month", 1), ("quarter", 3)) if until - since < fit[1] * _MOST_BARS), ("year", 12)
    )
    steps = range(since - since % months, until + months + 1, months)
    return Calendar(unit, tuple(_month(step) for step in steps))


def bar_plot(span: Calendar, series: Mapping[str, Iterable[datetime]]) -> Plot:
    """Plot how many moments fall into each period, with the series stacked."""
    periods = list(zip(*(span.counts(moments) for moments in series.values()), strict=True))
    step = _round_step(max(map(sum, periods)) / 4)
    top = step * max(1, math.ceil(max(map(sum, periods)) / step))
    bars = []
    for start, end, counts in zip(span.edges, span.edges[1:], periods, strict=False):
        left, width = span.place(start), span.place(end) - span.place(start)
        hint = f"{span.label(start)}: " + ", ".join(f"{n:,} {name}" for name, n in zip(series, counts, strict=True))
        for index, count in enumerate(counts):
            y = 100 - 100 * sum(counts[: index + 1]) / top
            if count:
                bars.append(Bar(left + 0.08 * width, y, 0.84 * width, 100 * count / top, index, hint))
    y_ticks = [(100 - 100 * value / top, f"{value:,}") for value in range(0, top + 1, step)]
    return Plot(tuple(series), span.ticks, y_ticks, bars=bars)


def share_plot(series: Mapping[str, Iterable[tuple[float, float]]]) -> Plot:
    """Plot lines whose coordinates both run from 0 to 1."""
    lines = [" ".join(f"{100 * x:.1f},{100 - 100 * y:.1f}" for x, y in points) for points in series.values()]
    x_ticks = [(20.0 * step, f"{step / 5:.1f}") for step in range(6)]
    return Plot(tuple(series), x_ticks, [(100.0 - 25 * step, f"{25 * step}%") for step in range(5)], lines=lines)


def version_bars(versions: Mapping[str, int], most: int = _MOST_VERSIONS) -> list[VersionBar]:
    """Give a bar for the first version and the latest ones, and one for all that lie between.

    >>> [bar[:2] for bar in version_bars({"demo 1.0": 1, "demo 1.1": 2, "demo 1.2": 1, "demo 1.3": 6}, most=3)]
    [('1.0', 1), ('1.1 to 1.2', 3), ('1.3', 6)]
    """
    rows = [(name.partition(" ")[2], reports) for name, reports in versions.items()]
    if len(rows) > most:
        between = rows[1 : len(rows) - most + 2]
        rows[1 : len(between) + 1] = [(f"{between[0][0]} to {between[-1][0]}", sum(each for _, each in between))]
    longest = max((reports for _, reports in rows), default=1)
    return [VersionBar(label, reports, reports / longest) for label, reports in rows]


def _month(index: int) -> datetime:
    year, month = divmod(index, 12)
    return datetime(year, month + 1, 1, tzinfo=UTC) if year <= datetime.max.year else datetime.max.replace(tzinfo=UTC)


def _round_step(least: float) -> int:
    power = 10 ** max(0, math.floor(math.log10(max(least, 1))))
    return int(next(factor * power for factor in (1, 2, 5, 10) if factor * power >= least))


def _thinned(edges: Sequence[datetime], most: int = _MOST_LABELS) -> Sequence[datetime]:
    return edges[:: math.ceil(len(edges) / most)]
