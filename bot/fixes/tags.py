"""Pick a project's releases out of its tags."""

import re
from collections.abc import Collection, Iterable
from datetime import datetime
from typing import NamedTuple

from bot.text.packages import package_name
from bot.text.releases import read_version
from bot.text.versions import Release

# v1.2.3 | release/1.2 | widgets-1.2.3-rc1 | @acme/widgets@1.2.3 | REL_16_2 | go1.21.0 | 2024-05-01 | 7_5_0_GA | b4567
_TAG = re.compile(
    r"(?a)(?P<prefix>|.*?[-_/@]|[A-Za-z]+?)(?:[vV]\.?)?(?P<numbers>\d+(?:(?:\.\d+)+|(?:_\d+)+|(?:-\d+)+)?)"
    r"(?P<suffix>(?:[-_.+]?[A-Za-z]++[-_.]?\d*+|[-+]\d++){0,3})"
)
_BUILD_TAG = re.compile(r"[br]\d+")
_FINAL = re.compile(r"(?i)|[-_.]?(?:final|ga|release|stable|lts|post\.?\d+)|\+.*")
_PREVIEW = re.compile(r"(?i)[-_.]?(?:a|b|c|rc|alpha|beta|pre|preview)[-_.]?\d+|[-_.]?(?:rc|alpha|beta)")
_PLAIN_WORDS = {"", "v", "r", "rel", "release", "releases", "ver", "version", "tag", "tags", "stable"}
_MANY_BUILDS = 3
_LONGEST_NAME = 100


class Tag(NamedTuple):
    name: str
    commit: str
    at: datetime
    """When it was made or, for a lightweight tag, when its commit was."""


class _Read(NamedTuple):
    tag: Tag
    family: str
    """What the name has before its version, without words such as "release"."""
    release: Release


def named_version(name: str) -> Release | None:
    """Read a version, as it is or as a tag spells it.

    >>> [named_version(name).shown for name in ("v1.4.3", "curl-8_5_0", "@acme/widgets@2.0.0-rc.1")]
    ['1.4.3', '8.5.0', '2.0.0rc1']
    """
    found = _split(name.strip())
    return found[1] if found else read_version(name)


def release_tags(tags: Iterable[Tag], project: Collection[str] = ()) -> dict[str, Tag]:
    """Give the project's releases by version. `project` has the names that its tags may start with.

    Left out are the tags of other packages in the repository, moving tags such as `v1`, and previews, unless the
    project has made nothing else.
    """
    read = [_Read(tag, *found) for tag in sorted(tags, key=lambda tag: tag.at) if (found := _split(tag.name))]
    dotted = [each for each in read if len(each.release.public.release) > 1]
    counted = [each for each in read if len(each.release.public.release) == 1 and "/" not in each.tag.name]
    names = {"", *map(package_name, project)}
    ours = _of_project(dotted, names)
    if not ours or len(counted) >= _MANY_BUILDS:
        builds = _of_project(counted, names)
        ours += builds if not ours or _apart(builds, ours) or len(builds) > 10 * len(ours) else []
    ours = _without_moving(sorted(ours, key=lambda each: each.tag.at))
    final = [each for each in ours if not each.release.is_snapshot] or ours
    first = {each.release.public: each for each in reversed(final)}
    return {each.release.shown: each.tag for each in reversed(first.values())}


def _split(name: str) -> tuple[str, Release] | None:
    if _BUILD_TAG.fullmatch(name) and (build := read_version(name)):
        return "", build
    found = _TAG.fullmatch(name) if len(name) <= _LONGEST_NAME else None
    if not found or not (_FINAL.fullmatch(found["suffix"]) or _PREVIEW.fullmatch(found["suffix"])):
        return None
    release = read_version(re.sub(r"[-_]", ".", found["numbers"]) + found["suffix"].replace("_", "."))
    words = re.split(r"[-_/.@]", re.sub(r"^@[^/]+/", "", found["prefix"]).lower())
    return ("-".join(word for word in words if word not in _PLAIN_WORDS), release) if release else None


def _of_project(read: list[_Read], names: Collection[str]) -> list[_Read]:
    """A family under another name counts if it is the only one of its time, as before the project was renamed."""
    ours = [each for each in read if each.family in names]
    others: dict[str, list[_Read]] = {}
    for each in read:
        if each.family not in names:
            others.setdefault(each.family, []).append(each)
    for family in sorted(others.values(), key=len, reverse=True):
        if not ours or (len(family) > 1 and _apart(family, ours) and _continues(family, ours)):
            ours += family
    return ours


def _apart(some: list[_Read], others: list[_Read]) -> bool:
    times, other_times = [each.tag.at for each in some], [each.tag.at for each in others]
    return bool(times) and (max(times) < min(other_times) or min(times) > max(other_times))


def _continues(some: list[_Read], others: list[_Read]) -> bool:
    """Whether the later family's versions go on from the earlier one's."""
    earlier, later = sorted((some, others), key=lambda family: family[0].tag.at)
    return max(each.release.public for each in earlier) < min(each.release.public for each in later)


def _without_moving(read: list[_Read]) -> list[_Read]:
    """`v1.4` is a release if it came before 1.4.1, and otherwise a pointer to the latest 1.4.x."""
    first_below: dict[tuple[int, ...], _Read] = {}
    for each in read:
        numbers = each.release.public.release
        for length in range(1, len(numbers)) if not each.release.is_snapshot else ():
            first_below.setdefault(numbers[:length], each)
    commits = {each.tag.commit: each for each in sorted(read, key=lambda each: len(each.release.public.release))}

    def moves(each: _Read) -> bool:
        longer = first_below.get(each.release.public.release)
        return longer is not None and (longer.tag.at < each.tag.at or commits[each.tag.commit] is not each)

    return [each for each in read if not moves(each)]
