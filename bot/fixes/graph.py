"""Find the releases that hold a fix, in a history that came from a clone or from the API.

Each release is one bit. One pass from children to parents gives every commit the bits of the releases that descend from
it, so a fix then costs a few operations on integers, however long the history is.
"""

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import cached_property, reduce
from itertools import chain, groupby
from operator import or_

from bot.fixes.commits import Commit
from bot.fixes.tags import Tag
from bot.text.releases import Releases, line_of

_MAIN = 1
"""The default branch's bit."""
_SHORT = 7
_CLOCK_SKEW = 86_400
_MOST_REVERTS = 6


@dataclass(frozen=True, slots=True)
class TracedFix:
    """A fix as the history has it."""

    commit: str
    at: datetime
    pull_request: int | None = None
    versions: tuple[str, ...] = ()
    """The first release of each line that holds it, lowest first. Lines that simply inherit it are left out."""
    onward: bool = True
    """The lines after the last of `versions` have it too. False while only a backport has been released."""
    reverted: bool = False


class Graph:
    """`heads` are the tips of the default branch, and `tags` the releases by version."""

    def __init__(self, commits: Iterable[Commit], heads: Collection[str], tags: Mapping[str, Tag]) -> None:
        self.heads, self.tags = heads, tags
        self._commits = {commit.oid: commit for commit in commits}
        self.releases = Releases({version: tag.at for version, tag in tags.items()}, complete=True)
        self._versions = ["", *(release.shown for release in self.releases.ordered)]
        lines = groupby(enumerate(self.releases.ordered, 1), key=lambda each: line_of(each[1]))
        bits = [[bit for bit, _ in line] for _, line in lines]
        self._lines = [(line[0], line[-1]) for line in bits]
        """The first and the last bit of each line."""
        self._reach = dict.fromkeys(self._commits, 0) | dict.fromkeys(heads, _MAIN)
        for bit, version in enumerate(self._versions[1:], 1):
            self._reach[tags[version].commit] = self._reach.get(tags[version].commit, 0) | 1 << bit
        self._spread()
        self._closers: dict[int, list[Commit]] = defaultdict(list)
        self._copies: dict[str, list[tuple[str, Commit]]] = defaultdict(list)
        self._reverts: dict[str, list[tuple[str, Commit]]] = defaultdict(list)
        self._beside_main: dict[str | int, list[Commit]] = defaultdict(list)
        """The commits that only release branches have, by their change and by their pull request."""
        self._firsts: dict[tuple[int, ...], tuple[tuple[str, ...], bool]] = {}
        self._link()

    def traced_fix(
        self,
        number: int,
        commit: str | None = None,
        pull_request: int | None = None,
        opened: datetime | None = None,
        reopened: datetime | None = None,
    ) -> TracedFix | None:
        """Follow the commit that closed an issue or, without one, those that say "Fixes #N". None if there is none.

        A commit from before the issue was `opened` means another tracker's issue, as in a fork. One from before
        it was `reopened` did not fix it, and nor do its copies.
        """
        since = opened.timestamp() - _CLOCK_SKEW if opened else 0
        claims = [each for each in self._closers.get(number, ()) if self._reach[each.oid] and each.at >= since]
        failed = [each for each in claims if reopened and each.at <= reopened.timestamp()]
        void = {copy.oid for each in failed for copy in self._with_copies([each], each, each.pull_request)}
        claims = [each for each in claims if each.oid not in void and all(each.change != it.change for it in failed)]
        if commit:
            if not (closer := self.find(commit)):
                return None
            is_undone = not self._holders(closer, pull_request) & _MAIN
            roots = [closer, *(each for each in claims if is_undone or self._is_copy(each, closer))]
        elif claims:
            roots = self._last_attempts(claims)
            closer = max(roots, key=lambda each: (self._holders(each) & _MAIN, -each.at))
        else:
            return None
        pull_request = pull_request or closer.pull_request
        copies = self._with_copies(roots, closer, pull_request)
        holders = tuple(self._holders(each, pull_request if each is closer else None) for each in copies)
        held, reached = reduce(or_, holders), reduce(or_, (self._reach[each.oid] for each in copies))
        at = datetime.fromtimestamp(closer.at, UTC)
        if (reached & _MAIN and not held & _MAIN) or (reached and not held):
            return TracedFix(closer.oid, at, pull_request, reverted=True)
        if holders not in self._firsts:
            self._firsts[holders] = self._first_releases(holders)
        return TracedFix(closer.oid, at, pull_request, *self._firsts[holders])

    def find(self, reference: str) -> Commit | None:
        """Give the one commit whose hash starts so."""
        reference = reference.strip().lower()
        if reference in self._commits or len(reference) < _SHORT:
            return self._commits.get(reference)
        start = bisect_left(self._sorted, reference)
        found = [oid for oid in self._sorted[start : start + 2] if oid.startswith(reference)]
        return self._commits[found[0]] if len(found) == 1 else None

    @cached_property
    def _sorted(self) -> list[str]:
        return sorted(self._commits)

    def _spread(self) -> None:
        commits, reach = self._commits, self._reach
        children = Counter(chain.from_iterable(commit.parents for commit in commits.values()))
        ready = [oid for oid in commits if oid not in children]
        for oid in ready:
            for parent in commits[oid].parents:
                if parent in commits:
                    reach[parent] = reach[parent] | reach[oid] if reach[parent] else reach[oid]
                    children[parent] -= 1
                    if not children[parent]:
                        ready.append(parent)
        self._age = {oid: place for place, oid in enumerate(ready)}
        """Higher for an ancestor than for its descendants."""

    def _link(self) -> None:
        for commit in self._commits.values():
            for number in commit.closes:
                self._closers[number].append(commit)
            for reference in commit.copies:
                self._copies[reference[:_SHORT]].append((reference, commit))
            for reference in commit.reverts:
                for each in (reference, *self._merged_by(reference)):
                    self._reverts[each[:_SHORT]].append((each, commit))
            if (reach := self._reach[commit.oid]) and not reach & _MAIN:
                self._beside_main[commit.change].append(commit)
                if commit.pull_request:
                    self._beside_main[commit.pull_request].append(commit)

    def _merged_by(self, reference: str) -> Iterator[str]:
        """Give the commits that a merge brought in, since reverting it undoes them all."""
        merge = self.find(reference)
        if merge is None or len(merge.parents) < 2:
            return
        sides = dict.fromkeys(merge.parents[1:], True) | {merge.parents[0]: False}
        while any(sides.values()):
            oid = min(sides, key=lambda each: self._age.get(each, len(self._age)))
            if is_merged := sides.pop(oid):
                yield oid
            for parent in self._commits[oid].parents if oid in self._commits else ():
                sides[parent] = is_merged and sides.get(parent, True)

    def _is_copy(self, commit: Commit, of: Commit) -> bool:
        return commit.change == of.change or not self._reach[commit.oid] & _MAIN

    def _last_attempts(self, claims: list[Commit]) -> list[Commit]:
        """Drop each commit that a later one on the same branches followed: it did not fix the issue after all."""

        def follows(later: Commit, earlier: Commit) -> bool:
            inside = not self._reach[later.oid] & ~self._reach[earlier.oid]
            is_later = self._age[later.oid] < self._age[earlier.oid]
            return inside and is_later and later.change != earlier.change and bool(self._holders(later))

        return [each for each in claims if not any(follows(other, each) for other in claims)]

    def _with_copies(self, roots: list[Commit], closer: Commit, pull_request: int | None) -> list[Commit]:
        found = list({each.oid: each for each in roots}.values())
        # A backport of a merged pull request picks its commits, and not the merge.
        picked = [self._commits[oid] for oid in closer.parents[1:] if oid in self._commits]
        seen = {each.oid for each in (*found, *picked)}
        for commit in chain(picked, found):
            pull = pull_request if commit is closer else commit.pull_request
            named = (self.find(each) for each in commit.copies)
            alike = (self._beside_main.get(key, ()) for key in (commit.change, pull or ""))
            for copy in chain(_naming(self._copies, commit, pull), filter(None, named), *alike):
                if copy.oid not in seen:
                    seen.add(copy.oid)
                    found.append(copy)
        return found

    def _holders(self, commit: Commit, pull_request: int | None = None, depth: int = 0) -> int:
        """The releases that descend from the commit, but not from a revert of it that still stands."""
        held = self._reach[commit.oid]
        for revert in _naming(self._reverts, commit, pull_request or commit.pull_request):
            if depth < _MOST_REVERTS and revert is not commit:
                held &= ~self._holders(revert, None, depth + 1)
        return held

    def _first_releases(self, holders: tuple[int, ...]) -> tuple[tuple[str, ...], bool]:
        held = reduce(or_, holders)
        # A copy brings nothing to a release that inherits an earlier one, as after a release branch was merged back.
        arrivals, earlier = set(), 0
        for each in sorted(filter(None, (each & ~_MAIN for each in holders)), key=_lowest):
            if not earlier >> _lowest(each) & 1:
                arrivals.add(_lowest(each))
            earlier |= each
        firsts: list[int] = []
        needed, inherits = 0, False
        for first, last in self._lines[max(bisect_left(self._lines, (_lowest(held & ~_MAIN),)) - 1, 0) :]:
            lacking = (~held & (2 << last) - (1 << first)).bit_length()
            if lacking <= last:
                firsts.append(max(lacking, first))
                if lacking or first in arrivals or not inherits:
                    needed = len(firsts)
            inherits = lacking <= last
        return tuple(self._versions[bit] for bit in firsts[:needed]), inherits or not firsts


def _naming(links: Mapping[str, list[tuple[str, Commit]]], commit: Commit, pull_request: int | None) -> list[Commit]:
    """The commits whose message names this one, by its hash or by its pull request."""
    pull = f"#{pull_request}"
    by_hash = [each for name, each in links.get(commit.oid[:_SHORT], ()) if commit.oid.startswith(name)]
    return by_hash + [each for name, each in links.get(pull[:_SHORT], ()) if name == pull]


def _lowest(bits: int) -> int:
    return (bits & -bits).bit_length() - 1
