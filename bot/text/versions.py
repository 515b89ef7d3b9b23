"""Compare the versions that reports give with those that data files name.

A report may give half a version (`3.12`) or a snapshot (`2.4.0a0`), so an answer is yes, no or None: cannot tell.
"""

import re
from dataclasses import dataclass
from functools import lru_cache
from typing import Annotated, Literal

from packaging.version import InvalidVersion, Version
from pydantic import AfterValidator, WithJsonSchema

from bot.text.packages import package_name

Status = Literal["affected", "past-fix", "unknown"]
"""Whether a reporter's version has a fix."""

# v2.3.0a0+6ddf5cf, 550.90.07, 2.4.x, 1.2.0-SNAPSHOT
_VERSION = re.compile(
    r"[vV]?([0-9]{1,9}(?:\.[0-9]{1,9}){0,5})(?![0-9])(?:\.[xX*])?([\w.~-]{0,60})(?:\+([\w.-]{1,80}))?"
)
_UNRELEASED = re.compile(r"(?i)snapshot|nightly|canary|insider|dev|pre|alpha|beta|rc|git|^[.-]?(?:m|v|ea)\d*\b")
_BUILD = re.compile(r"cu[0-9]{2,3}|cpu|rocm[0-9.]{1,7}")
_COMPARISON = re.compile(r"\s*(<=|>=|==|!=|<|>|)\s*(\S+)\s*")
_ACCEPTS = {"<": {-1}, "<=": {-1, 0}, "==": {0}, "": {0}, "!=": {-1, 1}, ">=": {0, 1}, ">": {1}}
_WORDS = {"<": "below {}", "<=": "{} or earlier", "!=": "not {}", ">=": "{} or later", ">": "above {}"}


@dataclass(frozen=True, slots=True)
class Release:
    public: Version
    local: str | None
    shown: str
    """Rebuilt from digits and known words, so that it is safe in a reply whatever the reporter wrote."""

    @property
    def is_snapshot(self) -> bool:
        return self.public.is_prerelease


@lru_cache(maxsize=2048)
def parse(text: str) -> Release | None:
    """Read a version of any common scheme.

    >>> [parse(text).shown for text in ("v2.3.0a0+6ddf5cf", "2.3.1+cu121", "24.04", "7.5.0.GA", "1.2-SNAPSHOT")]
    ['2.3.0a0', '2.3.1+cu121', '24.04', '7.5.0', '1.2.dev0']
    """
    found = _VERSION.fullmatch(text.strip())
    if not found:
        return None
    numbers, suffix, local = found.groups()
    try:
        # PEP 440 reads `-1` as a post-release, but it is a distribution's package revision.
        public = Version(numbers + ("" if re.fullmatch(r"-\d+", suffix) else suffix))
    except InvalidVersion:
        public = Version(numbers + (".dev0" if _UNRELEASED.search(suffix) else ""))
    build = f"+{local}" if local and _BUILD.fullmatch(local) else ""
    return Release(public, local, numbers + str(public).removeprefix(public.base_version) + build)


def within(version: Release, wanted: str) -> bool | None:
    """Tell whether a version is in a range. A bound stands for every version that starts with it.

    >>> [within(parse(text), ">=2.2, <=2.3") for text in ("2.3.1+cu121", "2.4.0", "2")]
    [True, False, None]
    """
    answers = [_compare(version, operator, bound) for operator, bound in _comparisons(wanted)]
    return False if False in answers else None if None in answers else True


def standing(version: Release | None, fix: Release) -> Status:
    """Tell whether a version has a fix. A snapshot from before the fixed release may lack it.

    >>> [standing(parse(text), parse("2.4.1")) for text in ("2.4.0", "2.4.1a0", "2.4", "2.4.1+cpu")]
    ['affected', 'affected', 'unknown', 'past-fix']
    """
    if version is None:
        return "unknown"
    if version.public >= fix.public:
        return "past-fix"
    given = version.public.release
    partial = not version.is_snapshot and fix.public.release[: len(given)] == given and given != fix.public.release
    return "unknown" if partial else "affected"


def is_snapshot_of(version: Release, release: Release) -> bool:
    return version.is_snapshot and not release.is_snapshot and Version(version.public.base_version) == release.public


def in_words(wanted: str) -> str:
    """Put a range into words.

    >>> in_words(">=3.8, <=3.11"), in_words(">=525"), in_words("0.18")
    ('3.8 to 3.11', '525 or later', '0.18')
    """
    comparisons = _comparisons(wanted)
    if [operator for operator, _ in comparisons] == [">=", "<="]:
        return " to ".join(bound.shown for _, bound in comparisons)
    return " and ".join(_WORDS.get(sign, "{}").format(bound.shown) for sign, bound in comparisons) or "any version"


def _compare(version: Release, operator: str, bound: Release) -> bool | None:
    possible = _orders(version, bound)
    if bound.local and 0 in possible and version.local != bound.local:
        return None if version.local is None else operator == "!="
    accepted = _ACCEPTS[operator]
    return True if possible <= accepted else None if possible & accepted else False


def _orders(version: Release, bound: Release) -> set[int]:
    """List how the version may compare with the bound: -1 below, 0 inside, 1 above."""
    given, named = version.public.release, bound.public.release
    if bound.is_snapshot or bound.public.is_postrelease:
        if len(given) < len(named) and named[: len(given)] == given and not version.is_snapshot:
            return {-1, 0, 1}
        return {(version.public > bound.public) - (version.public < bound.public)}
    shared = min(len(given), len(named))
    if given[:shared] != named[:shared]:
        return {1 if given[:shared] > named[:shared] else -1}
    if len(named) > 2 and is_snapshot_of(version, bound):
        return {-1, 0}
    if len(given) < len(named):
        return {-1, 0, 1} if any(named[shared:]) else {0, 1}
    return {0}


@lru_cache(maxsize=2048)
def _comparisons(wanted: str) -> tuple[tuple[str, Release], ...]:
    if wanted.strip() == "*":
        return ()
    comparisons = []
    for part in wanted.split(","):
        found = _COMPARISON.fullmatch(part)
        bound = parse(found[2]) if found else None
        if not found or not bound:
            raise ValueError(f'{wanted!r} is not a version range such as ">=2.2, <2.4" or "3.12"')
        comparisons.append((found[1], bound))
    return tuple(comparisons)


def _checked_range(wanted: str) -> str:
    _comparisons(wanted)
    return wanted


def _checked_version(text: str) -> str:
    if not parse(text):
        raise ValueError(f"{text!r} is not a version such as 2.4.0")
    return text


# An editor's YAML parser takes an unquoted 3.12 for a number.
_TEXT_OR_NUMBER = WithJsonSchema({"type": ["string", "number"]})
Range = Annotated[str, AfterValidator(_checked_range), _TEXT_OR_NUMBER]
VersionText = Annotated[str, AfterValidator(_checked_version), _TEXT_OR_NUMBER]
Package = Annotated[str, AfterValidator(package_name)]
