"""The versions on which a group's crash was reported, as bars."""

from collections.abc import Mapping
from typing import NamedTuple

_MOST_BARS = 6
_BLOCKS = 8


class VersionBar(NamedTuple):
    label: str
    """A version as a reporter wrote it, so it must be escaped."""
    reports: int
    share: float
    """The bar's length, as a share of the longest."""

    @property
    def blocks(self) -> str:
        return "█" * max(1, round(_BLOCKS * self.share))


def version_bars(versions: Mapping[str, int], most: int = _MOST_BARS) -> list[VersionBar]:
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
