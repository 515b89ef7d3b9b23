"""Pick a project's releases out of its tags."""

import re
from collections.abc import Collection, Iterable, Mapping
from datetime import datetime
from typing import NamedTuple

from bot.text.packages import package_name
from bot.text.releases import line_of, read_version
from bot.text.versions import Release

# v1.2.3 | release/1.2 | widgets-1.2.3-rc1 | @acme/widgets@1.2.3 | REL_16_2 | go1.21.0 | 2024-05-01 | 7_5_0_GA | b4567
# widgets==1.2.3
_TAG = re.compile(
    r"(?a)(?P<prefix>|.*?[-_/@=]|[A-Za-z]+?)(?:[vV]\.?)?(?P<numbers>\d+(?:(?:\.\d+)+|(?:_\d+)+|(?:-\d+)+)?)"
    r"(?P<suffix>(?:[-_.+]?[A-Za-z]++[-_.]?\d*+|[-+]\d++){0,3})"
)
_BUILD_TAG = re.compile(r"[br]\d+")
_FINAL = re.compile(r"(?i)|[-_.]?(?:final|ga|release|stable|lts|post\.?\d+)|\+.*")
_PREVIEW = re.compile(r"(?i)[-_.]?(?:a|b|c|rc|alpha|beta|pre|preview)[-_.]?\d+|[-_.]?(?:rc|alpha|beta)")
_PLAIN_WORDS = {"", "v", "r", "rel", "release", "releases", "ver", "version", "tag", "tags", "stable"}
_MANY_BUILDS = 3
_CLEAR_LEAD = 3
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


def named_versions(names: Iterable[str]) -> tuple[Release, ...]:
    return tuple(filter(None, map(named_version, names)))


def may_be_release(name: str) -> bool:
    """Whether a tag names a version. A bare number in a folder is a build job's.

    >>> [may_be_release(name) for name in ("widgets/v1.4", "b4567", "ciflow/trunk/165180")]
    [True, True, False]
    """
    found = _split(name)
    return found is not None and (len(found[1].public.release) > 1 or "/" not in name)


def release_tags(tags: Iterable[Tag], project: Collection[str] = ()) -> dict[str, Tag]:
    """Give the project's releases by version. `project` has the names that its tags may start with, its own first.

    Left out are the tags of other packages in the repository, moving tags such as `v1`, and previews, unless the
    project has made nothing else.
    """
    read = [_Read(tag, *found) for tag in sorted(tags, key=lambda tag: tag.at) if (found := _split(tag.name))]
    dotted = [each for each in read if len(each.release.public.release) > 1]
    counted = [each for each in read if len(each.release.public.release) == 1 and may_be_release(each.tag.name)]
    given = list(map(package_name, project))
    names = list(dict.fromkeys([*given[:1], "", *given[1:]]))
    ours = _of_project(dotted, names)
    if not ours or len(counted) >= _MANY_BUILDS:
        builds = _of_project(counted, names)
        ours += builds if not ours or _apart(builds, ours) or len(builds) > 10 * len(ours) else []
    ours = _without_moving(sorted(ours, key=lambda each: each.tag.at))
    final = [each for each in ours if not each.release.is_snapshot] or ours
    first = {each.release.public: each for each in reversed(final)}
    return {each.release.shown: each.tag for each in reversed(first.values())}


def tag_families(tags: Iterable[Tag], releases: Mapping[str, Tag]) -> dict[str, bool]:
    """Give the names that tags bear before their versions, each with whether the `releases` are among its tags."""
    ours = set(releases.values())
    return {found[0]: tag in ours for tag in sorted(tags, key=ours.__contains__) if (found := _split(tag.name))}


def are_releases_of(package: str, families: Mapping[str, bool]) -> bool:
    """Whether a repository's releases are also those of a package in it.

    >>> [are_releases_of("gramlib", it) for it in ({"": True}, {"": True, "gramlib": False}, {"toolkit": True})]
    [True, False, False]
    >>> are_releases_of("pyarrow", {"apache-arrow": True, "go": False})
    True
    """
    name = package_name(package)
    if name in families:
        return families[name]
    stem = re.sub(r"^(?:python-|py|lib)", "", name)
    return all(not family or family.endswith(stem) for family, is_ours in families.items() if is_ours)


def _split(name: str) -> tuple[str, Release] | None:
    if _BUILD_TAG.fullmatch(name) and (build := read_version(name)):
        return "", build
    found = _TAG.fullmatch(name) if len(name) <= _LONGEST_NAME else None
    if not found or not (_FINAL.fullmatch(found["suffix"]) or _PREVIEW.fullmatch(found["suffix"])):
        return None
    release = read_version(re.sub(r"[-_]", ".", found["numbers"]) + found["suffix"].replace("_", "."))
    words = re.split(r"[-_/.@=]", re.sub(r"^@[^/]+/", "", found["prefix"]).lower())
    return ("-".join(word for word in words if word not in _PLAIN_WORDS), release) if release else None


def _of_project(read: list[_Read], names: list[str]) -> list[_Read]:
    """Join the families that bear the project's names, unless they count their versions apart.

    A family under another name counts if it is the only one of its time, as before the project was renamed, or if no
    family has the project's name and this one clearly leads.
    """
    families: dict[str, list[_Read]] = {}
    for each in read:
        families.setdefault(each.family, []).append(each)
    ours: list[_Read] = []
    for family in (families.pop(name) for name in names if name in families):
        is_stray = len(ours) == 1 and ours[0].tag.at < family[-1].tag.at and len(family) > 1
        ours = ours + family if not ours or _continues(family, ours) else family if is_stray else ours
    others = sorted(families.values(), key=len, reverse=True)
    if others and not ours:
        rivals = sum(len(each) for each in others[1:] if not _apart(each, others[0]))
        if len(others[0]) <= _CLEAR_LEAD * rivals:
            return []
        ours = others.pop(0)
    for family in others:
        ours += family if len(family) > 1 and _apart(family, ours) and _continues(family, ours) else []
    return ours


def _apart(some: list[_Read], others: list[_Read]) -> bool:
    times, other_times = [each.tag.at for each in some], [each.tag.at for each in others]
    return bool(times) and (max(times) < min(other_times) or min(times) > max(other_times))


def _continues(some: list[_Read], others: list[_Read]) -> bool:
    """Whether the later family's versions go on from the earlier one's, which has begun no line since."""
    earlier, later = sorted((some, others), key=lambda family: family[0].tag.at)
    lines = {line_of(each.release) for each in earlier if each.tag.at <= later[0].tag.at}
    is_behind = max(each.release.public for each in earlier) < min(each.release.public for each in later)
    return is_behind and all(line_of(each.release) in lines for each in earlier)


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
