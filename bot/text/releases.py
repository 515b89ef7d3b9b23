"""A project's releases in order, and where a version stands to the releases that have a fix.

A line is the releases that share their first two numbers: 1.4.0 and 1.4.3 are on one, and 1.5.0 is on the next.
"""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from datetime import datetime

from packaging.version import Version

from bot.text.versions import Release, Status, parse, standing

Line = tuple[int, ...]
SortKey = tuple[int, Version]
"""Sorts releases across a change of scheme: the period in which the scheme was used, and then the version."""

_BUILD = re.compile(r"[br](\d{1,9})")
_FIRST_YEAR = 1990


def read_version(text: str | None) -> Release | None:
    """Read a version, or a build number such as `b4567`.

    >>> [read_version(text).shown for text in ("v1.4.3", "b4567")]
    ['1.4.3', 'b4567']
    """
    build = _BUILD.fullmatch(text or "")
    release = parse(build[1] if build else text or "")
    return replace(release, shown=build[0]) if build and release else release


def line_of(release: Release) -> Line:
    return (*release.public.release, 0)[:2]


def scheme_of(release: Release) -> str:
    """Versions of different schemes say nothing of each other: 2024.5 may be older than 1.0."""
    first, *rest = release.public.release
    if not rest and first >= 100:
        return "date" if first >= _FIRST_YEAR * 10_000 else "build"
    return "year" if first >= _FIRST_YEAR else "dotted"


class Releases:
    """Versions with the time of their release.

    `complete` says that a version which is not among them is not out, and `is_current` that none has come since.
    """

    def __init__(
        self, dates: Mapping[str, datetime] | None = None, *, complete: bool = False, is_current: bool = True
    ) -> None:
        dated = [(release, at) for text, at in (dates or {}).items() if (release := read_version(text))]
        dated.sort(key=lambda each: (each[1], each[0].public))
        self.complete, self.is_current = complete and bool(dated), is_current
        self._dates = {release.public: at for release, at in reversed(dated)}
        self._began: dict[Line, datetime] = {}
        self._period_of: dict[Line, int] = {}
        self._periods: list[Release] = []
        """The lowest version of each period."""
        for release, at in dated:
            if (line := line_of(release)) not in self._began:
                self._began[line], self._period_of[line] = at, self._enter(release)
        self.ordered = sorted(
            {release.public: release for release, _ in dated}.values(),
            key=lambda release: (self._period_of[line_of(release)], release.public),
        )

    def _enter(self, first: Release) -> int:
        """A new line starts a period if it has another scheme, or if the numbers begin again, as from 24.04 to 1.0."""
        lowest = self._periods[-1] if self._periods else None
        if not lowest or scheme_of(lowest) != scheme_of(first) or first.public.major < lowest.public.major - 1:
            self._periods.append(first)
        return len(self._periods) - 1

    def date(self, release: Release) -> datetime | None:
        return self._dates.get(release.public)

    def line_began(self, release: Release) -> datetime | None:
        return self._began.get(line_of(release))

    def is_out(self, release: Release, moment: datetime | None = None) -> bool:
        """Whether it had been released by then, or by today. Without a full list, an unknown version counts as out."""
        if date := self.date(release):
            return moment is None or date <= moment
        return not self.complete

    def is_next(self, release: Release) -> bool:
        """Whether a version that is not out would directly follow one that is, as 1.4.3, 1.5 and 2.0 follow 1.4.2."""
        numbers = (*release.public.release, 0, 0)[:3]
        own_line = [each for each in self.ordered if line_of(each) == line_of(release)]
        if self.is_out(release) or not (latest := (own_line or self.ordered)[-1:]):
            return False
        major, minor, patch = (*latest[0].public.release, 0, 0)[:3]
        return numbers in ((major, minor, patch + 1), (major, minor + 1, 0), (major + 1, 0, 0))

    def is_far_ahead(self, release: Release) -> bool:
        """Whether a version lies more than one major number beyond all releases, and so is some other program's."""
        majors = [each.public.major for each in self.ordered if scheme_of(each) == scheme_of(release) == "dotted"]
        return bool(majors) and release.public.major > max(majors) + 1

    def place(self, release: Release) -> SortKey | None:
        """None for a version in a scheme that the project is not known to have used."""
        if (period := self._period_of.get(line_of(release))) is None:
            alike = [at for at, lowest in enumerate(self._periods) if scheme_of(lowest) == scheme_of(release)]
            below = [at for at in alike if self._periods[at].public <= release.public]
            period = max(below, key=lambda at: self._periods[at].public, default=alike[0] if alike else None)
        return None if period is None else (period, release.public)

    def in_order(self, versions: Iterable[str]) -> list[str]:
        """Sort versions as reporters wrote them, with those that cannot be read last."""
        read = {text: read_version(text) for text in versions}
        places = {text: self.place(each) or (0, each.public) for text, each in read.items() if each}
        return [*sorted(places, key=places.__getitem__), *(text for text in read if text not in places)]

    def nearest(self, version: Release, fixes: Sequence[Release]) -> tuple[list[Release], Status] | None:
        """Say where a version stands to the first fixed release of each line. None if they cannot be compared.

        For an affected version, the releases are those that it can move to, nearest first. Otherwise there is one: the
        release that it should have the fix from.

        >>> fixes = [parse("1.4.3"), parse("1.6.0")]
        >>> for text in ("1.4.1", "1.4.3", "1.5.0", "2.0.0"):
        ...     found, status = Releases().nearest(parse(text), fixes)
        ...     print(text, status, *(each.shown for each in found))
        1.4.1 affected 1.4.3 1.6.0
        1.4.3 past-fix 1.4.3
        1.5.0 affected 1.6.0
        2.0.0 past-fix 1.6.0
        """
        places = {each: self.place(each) for each in (version, *fixes)}
        if None in places.values():
            if len(set(map(scheme_of, places))) > 1:
                return None
            places = {each: (0, each.public) for each in places}
        order = {each: place for each, place in places.items() if place}
        ranked = sorted(fixes, key=order.__getitem__)
        later = [each for each in ranked if order[each] > order[version]]
        own = next((each for each in ranked if line_of(each) == line_of(version)), None)
        if own and (status := standing(version, own)) != "affected":
            return [own], status
        if not later:
            return ranked[-1:], "past-fix"
        # A bare "2" may be any 2.x.
        return later, "unknown" if standing(version, later[0]) == "unknown" else "affected"
