"""Where a report's frames lie in a repository, and what must be read to find that out."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import asdict, dataclass, field
from typing import Any, Protocol

from bot.extract.model import Frame

LARGEST_FILE = 500_000
NEVER = 4_000_000_000
"""A time in 2096. Git cannot read a date after 2099."""


@dataclass(frozen=True, slots=True)
class SourceQuestion:
    """Where do these frames, innermost first, lie in the history up to `until`? Equal traces have one `key`."""

    key: str
    frames: Sequence[Frame] = field(compare=False)
    version: str | None
    until: int


@dataclass(frozen=True, slots=True)
class Revision:
    commit: str
    at: int
    """When it was committed or released, in seconds since the epoch."""
    release: str | None = None
    pull_request: int | None = None
    parent: str = ""
    pull_url: str = ""

    def __str__(self) -> str:
        pull_request = f" (#{self.pull_request})" if self.pull_request else ""
        return self.commit[:9] + pull_request + (f" in {self.release}" if self.release else "")


@dataclass(frozen=True, slots=True)
class PlacedFrame:
    path: str
    line: int
    commit: str
    release: str | None
    url: str | None
    changed_by: tuple[Revision, ...]
    """The later commits that changed the line, oldest first, each with the first release that has the change."""

    def __str__(self) -> str:
        changes = ", ".join(map(str, self.changed_by))
        return f"{self.path}:{self.line} at {self.release or self.commit[:9]}{changes and f', changed by {changes}'}"

    def as_json(self) -> dict[str, Any]:
        names = ("commit", "pull_request", "release")
        return asdict(self) | {"changed_by": [{name: getattr(it, name) for name in names} for it in self.changed_by]}


@dataclass(frozen=True, slots=True)
class Placement:
    frames: tuple[PlacedFrame, ...] = ()
    """Innermost first. Empty where the place is not sure."""
    fits: tuple[str, ...] = ()
    """The releases that the lines fit."""
    span: tuple[int, int] | None = None
    """The times between which all revisions that fit lie. None if they fit the release that the report names."""

    def lines(self) -> list[str]:
        """Put the frames into plain words, with the releases that were told from them."""
        ends = " to ".join(dict.fromkeys((*self.fits[:1], *self.fits[-1:])))
        return [*map(str, self.frames), *([f"The lines fit {ends}."] if self.span and ends else [])]


class Reader(Protocol):
    """A clone or GitHub's API, where each method but `tip` costs one call."""

    url: str | None
    tagged: Sequence[Revision]
    most: int
    """How many releases, and how many commits, may be read of one file."""

    def tip(self, until: int) -> str:
        """Name the default branch's commit at a time."""

    def paths(self, commit: str) -> Sequence[str]:
        """List a commit's files."""

    def read(self, files: Collection[tuple[str, str]]) -> Mapping[tuple[str, str], str]:
        """Read files by commit and path. One that is missing or larger than `LARGEST_FILE` is left out."""

    def log(self, paths: Collection[str], since: int, until: int, after: str | None = None) -> list[Revision]:
        """List the default branch's commits to these files, oldest first: the last `most`, or the first `after` one."""
