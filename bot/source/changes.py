"""Follow lines through the later releases and commits of their files."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from difflib import SequenceMatcher, get_close_matches
from itertools import pairwise

from packaging.version import Version

from bot.source.check import Files, lines_of
from bot.source.model import Revision
from bot.source.paths import Located
from bot.text.releases import read_version

_MOST_CHANGES = 5
_BRANCH_LEAD = 90 * 86_400
"""How long before the first release of a series its branch may have left the default branch."""


def stops_from(start: Revision, releases: Sequence[Revision], head: Revision, most: int) -> list[Revision]:
    """List a revision, the first few releases after it, and the default branch."""
    order = _versions(releases)
    floor = order.get(start) or max((order[each] for each in order if each.at <= start.at), default=None)
    later = [each for each in order if each.at >= start.at and (floor is None or order[each] > floor)]
    return [start, *sorted(later, key=order.__getitem__)[:most], head]


def later_changes(
    files: Files, frames: Sequence[Located], stops: Sequence[Revision], releases: Sequence[Revision]
) -> list[tuple[Revision, ...]]:
    """List the commits that changed each frame's line. The `stops` show which part of the history has them."""
    start, order = stops[0], _versions(releases)
    files.fetch((each.commit for each in stops), frames)
    steps = [replace(stop, parent=before.commit) for before, stop in pairwise(stops)]
    shipped = [dict(_follow(files, each, start, steps)) for each in frames]
    if not (changed := [steps.index(step) for each in shipped for step in each]):
        return [() for _ in frames]
    base, until = stops[min(changed)], max(steps[place].at for place in changed)
    series = [each.at for each in order if base in order and order[each].release[:2] == order[base].release[:2]]
    moving = [each for each, found in zip(frames, shipped, strict=True) if found]
    paths = {files.path(stop.commit, each) for stop in stops for each in moving} - {""}
    commits = files.reader.log(paths, min([base.at, *series]) - _BRANCH_LEAD, until, base.commit)
    files.fetch((commit for each in commits for commit in (each.parent, each.commit)), moving)
    found = (list(_follow(files, each, start, commits)) for each in frames)
    return [tuple(_released(changes, each))[:_MOST_CHANGES] for changes, each in zip(found, shipped, strict=True)]


def _versions(releases: Iterable[Revision]) -> dict[Revision, Version]:
    return {each: version.public for each in releases if (version := read_version(each.release))}


def _follow(files: Files, it: Located, start: Revision, steps: Iterable[Revision]) -> Iterator[tuple[Revision, str]]:
    """Yield each step that changed the line, with its new text. Moving or indenting a line does not change it.

    A step is compared with its own parent, since it may come from a branch that never had the line.
    """

    def stripped(commit: str) -> list[str]:
        return list(map(str.strip, lines_of(files.text(commit, it))))

    lines, place = stripped(start.commit), (it.frame.line or 0) - 1
    for step in steps:
        old, before, after = lines[place], stripped(step.parent), stripped(step.commit)
        if after == [""] or after.count(old) >= before.count(old):
            continue
        was = before.index(old) if lines.count(old) == before.count(old) == 1 else _moved(lines, place, before)
        if was is None or before[was] != old:
            continue
        if (now := _moved(before, was, after)) is None or after[now] != old:
            yield step, "" if now is None else after[now]
        if now is None:
            return
        lines, place = after, now


def _released(changes: list[tuple[Revision, str]], shipped: dict[Revision, str]) -> Iterator[Revision]:
    """Give each change the first release whose line reads as it, or a later change, left it. That may be a backport."""
    for place, (commit, _) in enumerate(changes):
        results = {"", *(text for _, text in changes[place:])}
        holders = (stop.release for stop, text in shipped.items() if stop.at >= commit.at and text in results)
        yield replace(commit, release=next(holders, None))


def _moved(before: list[str], place: int, after: list[str]) -> int | None:
    """Find a line in another version of its file, or else the most alike of the lines that replaced it."""
    opcodes = SequenceMatcher(None, before, after).get_opcodes()
    kind, start, end, first, last = next(each for each in opcodes if each[1] <= place < each[2])
    if kind == "equal" or end - start == last - first == 1:
        return first + place - start if after[first + place - start] else None
    alike = get_close_matches(before[place], [line for line in after[first:last][:200] if len(line) < 500], 1)
    return after.index(alike[0], first) if alike else None
