"""Find the releases nearest to the reporter's that have a name, opening few of them.

A name can leave and come back, so no bisection over all releases is sound. The search steps outwards from the
reporter's release in growing strides, and bisects only between one that lacks the name and one that has it.
"""

from collections.abc import Callable, Sequence
from functools import cache

from packaging.version import Version

from bot.packages.lookup.index import Release
from bot.packages.lookup.names import State
from bot.packages.question import Answer

Probe = Callable[[Release], State]

_STRIDES = [3**power - 1 for power in range(10)]


def search(releases: Sequence[Release], version: Version | None, read: Probe) -> Answer:
    """Answer from the states that `read` gives. Only final releases that are not yanked are named."""
    states: list[State] = []

    @cache
    def probe(release: Release | None) -> State:
        states.append(read(release) if release else "unsure")
        return states[-1]

    final = [each for each in releases if each.yanked is None and not each.version.is_prerelease]
    own = next((each for each in releases if each.version == version), None) if version else next(reversed(final), None)
    # A final version that the index lacks belongs to another distribution.
    if not final or not (own or (version and version.is_prerelease)):
        return Answer(outcome="unsure")
    if own and not version and probe(own) == "has":
        own = _nearest(final[-2::-1], probe, "lacks")
        if not own:
            return Answer(outcome="unsure" if "unsure" in states else "present")
    elif own and (own.url or not version) and probe(own) != "lacks":
        return Answer(outcome="present" if probe(own) == "has" else "unsure")
    here = own.version if own else version or final[-1].version
    older, newer = [each for each in final if each.version < here], [each for each in final if each.version > here]
    if not (own and own.url) and "lacks" not in map(probe, (*older[-1:], *newer[:1])):
        return Answer(outcome="unsure")  # The reporter's build cannot be read, and none beside it lacks the name.
    # An upgrade is the better advice, so the newer side is searched first, from the latest release.
    in_latest = bool(newer) and probe(newer[-1]) == "has"
    after = _nearest(newer, probe, "has", from_end=in_latest)
    before = _nearest(older[::-1], probe, "has") if version or not after else None
    if not (before or after):
        return Answer(outcome="unsure" if "unsure" in states else "nowhere")
    line = [None, *older, *([own] if own and own.url else []), *newer, None]
    removed = line[line.index(before) + 1] if before else None
    return Answer(
        outcome="found",
        before=str(before.version) if before else None,
        removed=str(removed.version) if removed and probe(removed) == "lacks" else None,
        after=str(after.version) if after else None,
        added=bool(after) and probe(line[line.index(after) - 1]) == "lacks",
        in_latest=in_latest,
        python=after.python if after else None,
    )


def _nearest(releases: Sequence[Release], probe: Probe, wanted: State, *, from_end: bool = False) -> Release | None:
    """Give the first release in the wanted state that strides and a bisection meet. `from_end`: the last one is."""
    start, last = 0, len(releases) - 1
    for end in sorted({last if from_end else min(each, last) for each in _STRIDES}) if releases else ():
        if probe(releases[end]) == wanted:
            found, between = releases[end], list(releases[start:end])
            while between:
                state = probe(release := between.pop(middle := len(between) // 2))
                if state == wanted:
                    found, between = release, between[:middle]
                elif state != "unsure":
                    between = between[middle:]
            return found
        start = start if probe(releases[end]) == "unsure" else end + 1
    return None
