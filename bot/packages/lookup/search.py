"""Find the releases nearest to the reporter's that have a name, opening few of them.

A name can leave and come back, so no bisection over all releases is sound. The search steps outwards from the
reporter's release in growing strides, and bisects only between one that lacks the name and one that has it.
"""

from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass

from packaging.version import Version

from bot.packages.lookup.index import Release
from bot.packages.lookup.limits import Spent
from bot.packages.lookup.names import State
from bot.packages.question import Answer

Probe = Callable[[Release], State]

_STRIDE = 3
_MOST_UNSURE = 3


@dataclass(slots=True)
class _Side:
    """The releases on one side of the reporter's, nearest first."""

    releases: Sequence[Release]
    probe: Probe
    has: int | None = None
    lacks: int = -1
    """The place of the last release before `has` that lacks the name. The reporter's own is at -1."""
    unsure: int = 0

    def look(self, place: int) -> None:
        state = self.probe(self.releases[place])
        if state == "has":
            self.has = place
        elif state == "lacks":
            self.lacks = place
        else:
            self.unsure += 1

    def stride(self) -> None:
        place, last = 0, len(self.releases) - 1
        while self.has is None and self.unsure < _MOST_UNSURE and last >= 0:
            self.look(min(place, last))
            if place >= last:
                break
            place = (place + 1) * _STRIDE - 1

    def narrow(self) -> None:
        tried = set()
        while self.has is not None and self.unsure < _MOST_UNSURE:
            left = [place for place in range(self.lacks + 1, self.has) if place not in tried]
            if not left:
                break
            tried.add(place := left[len(left) // 2])
            self.look(place)

    @property
    def found(self) -> Release | None:
        return None if self.has is None else self.releases[self.has]

    def neighbour(self, own: Release | None) -> Release | None:
        """The release next to `found` that was read and lacks the name."""
        return None if self.has != self.lacks + 1 else self.releases[self.lacks] if self.lacks >= 0 else own


def search(releases: Sequence[Release], version: Version | None, probe: Probe) -> Answer:
    """Answer from `probe`. Only final releases that are not yanked are named. Out of budget, it keeps what it found."""
    final = [release for release in releases if not release.yanked and not release.version.is_prerelease]
    if not final:
        return Answer(outcome="unsure")
    own = next((release for release in releases if release.version == version and release.url), None)
    if version is None:
        return _without_version(final, probe)
    if own and (state := probe(own)) != "lacks":
        return Answer(outcome="present" if state == "has" else "unsure")
    place = bisect_left(final, version, key=lambda release: release.version)
    older, newer = (
        _Side(final[:place][::-1], probe),
        _Side([each for each in final[place:] if each.version != version], probe),
    )
    in_latest = False
    with _keeping(older, newer):
        # An upgrade is the better advice, so the newer side is settled first.
        in_latest = bool(newer.releases) and probe(final[-1]) == "has"
        if in_latest:
            newer.has = len(newer.releases) - 1
            newer.narrow()
        older.stride()
        older.narrow()
        newer.stride()
        newer.narrow()
    if not own and older.lacks < 0 and newer.lacks < 0:
        # The reporter's build is not on the index, and nothing near it was seen to lack the name.
        return Answer(outcome="unsure")
    removed = older.neighbour(own) or (newer.releases[0] if _is_next(older, newer) else None)
    added = bool(newer.neighbour(own)) or _is_next(newer, older)
    return _answer(older, removed, newer.found, added=added, in_latest=in_latest, unsure=newer.unsure)


@contextmanager
def _keeping(*sides: _Side) -> Iterator[None]:
    """End the search when the budget is spent. That is an error only if it has found nothing."""
    try:
        yield
    except Spent:
        if not any(side.found for side in sides):
            raise


def _is_next(side: _Side, other: _Side) -> bool:
    """Whether the change lies at the reporter's own build, which is not on the index."""
    return side.has == 0 and bool(other.releases) and other.lacks >= 0 and other.probe(other.releases[0]) == "lacks"


def _without_version(final: Sequence[Release], probe: Probe) -> Answer:
    """Find the last change: where the name left for good, or where it came."""
    state = probe(final[-1])
    if state == "unsure":
        return Answer(outcome="unsure")
    flipped: dict[State, State] = {"has": "lacks", "lacks": "has", "unsure": "unsure"}
    older = _Side(final[-2::-1], probe if state == "lacks" else lambda release: flipped[probe(release)])
    with _keeping(older):
        older.stride()
        older.narrow()
    if state == "lacks":
        return _answer(older, older.neighbour(final[-1]), None)
    if not older.found:
        return Answer(outcome="unsure" if older.unsure else "present")
    first = older.releases[older.lacks] if older.lacks >= 0 else final[-1]
    added = bool(older.neighbour(final[-1]))
    return Answer(outcome="found", after=str(first.version), added=added, in_latest=True, python=first.python)


def _answer(
    older: _Side,
    removed: Release | None,
    after: Release | None,
    *,
    added: bool = False,
    in_latest: bool = False,
    unsure: int = 0,
) -> Answer:
    before = older.found
    if not before and not after:
        return Answer(outcome="unsure" if older.unsure or unsure else "nowhere")
    return Answer(
        outcome="found",
        before=str(before.version) if before else None,
        removed=str(removed.version) if removed else None,
        after=str(after.version) if after else None,
        added=added,
        in_latest=in_latest,
        python=after.python if after else None,
    )
