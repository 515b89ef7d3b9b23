"""The state of a repository's crashes on one day, as plain data. Titles, messages and frames are reporters' text."""

from dataclasses import dataclass, field
from datetime import datetime
from typing import Literal

from bot.extract.fault import Fault
from bot.source.model import PlacedFrame


@dataclass(frozen=True, slots=True)
class IssueHeading:
    number: int
    title: str
    state: Literal["open", "closed"] = "open"
    created_at: datetime | None = None
    repository: str | None = None
    """In an owner's digest, the name of its repository, without the owner."""


@dataclass(frozen=True, slots=True)
class CrashGroup:
    """Two or more reports of one crash."""

    issues: tuple[IssueHeading, ...]
    """Oldest first."""
    kind: str | None = None
    message: str | None = None
    frames: tuple[str, ...] = ()
    """The innermost frames that are not noise."""
    source: PlacedFrame | None = None
    """The innermost line of the latest report that is placed in the repository."""
    versions: dict[str, int] = field(default_factory=dict)
    """How many of the reports ran on each version, lowest first, as in `{"torch 2.3.1": 4}`."""
    signature: str | None = None
    """The id of the known crash that the reports match."""
    draft: str | None = None
    """A signature file's text, if the group deserves a signature and has none."""
    own: bool = False
    """Whether most of its reports show a crash in the project's own code."""
    answered: bool = False
    """Whether it has an explanation and needs no fix."""
    fault: Fault = field(default_factory=Fault)
    """Whose failure most of its reports show."""
    came_back_in: int | None = None
    """The oldest open report from someone who has the crash's fix."""
    burst_at: datetime | None = None
    """The time of its last burst: several people reporting this crash of the project's within two days."""

    @property
    def first_version(self) -> str | None:
        return next(iter(self.versions), None)


@dataclass(frozen=True, slots=True)
class Fixed:
    """A report of a crash that has a fix, known from a signature or from an earlier issue that was closed as fixed."""

    issue: IssueHeading
    fixed_in: str | None = None
    """For example `torch 2.4.0`. None if the earlier issue names no version."""
    signature: str | None = None
    original: int | None = None
    version: str | None = None
    """The version that the reporter ran, if known."""


@dataclass(frozen=True, slots=True)
class Waiting:
    """A request that nobody has answered."""

    issue: IssueHeading
    request: str
    """The request's id."""
    since: datetime | None = None


@dataclass(frozen=True, slots=True)
class HeldClaim:
    """A claim that waits for a maintainer."""

    issue: IssueHeading
    key: str
    seal: str
    chance: float
    text: str
    """Markdown, as a reply would have it."""
    evidence: tuple[str, ...] = ()
    title: str = ""
    """Of the issue that it names."""


@dataclass(frozen=True, slots=True)
class KindRecord:
    """How many claims of one kind were said or only held, and how many maintainers passed or rejected."""

    said: int = 0
    held: int = 0
    passed: int = 0
    rejected: int = 0


@dataclass(frozen=True, slots=True)
class Record:
    """How the bot's `likely` matches compare with the maintainers' decisions."""

    matches: int = 0
    confirmed: int = 0
    rejected: int = 0
    missed: int = 0
    """Crash reports that maintainers marked as duplicates, where the bot had not named that crash."""
    thumbs_up: int = 0
    thumbs_down: int = 0


@dataclass(frozen=True, slots=True)
class Suggestion:
    """A dependency in which many crashes end, and which no followed upstream owns."""

    package: str
    reports: int
    repository: str | None = None
    """Its tracker, where that is known."""


@dataclass(frozen=True, slots=True)
class Digest:
    """Complete lists, in any order: the renderers rank them and cut them short."""

    repository: str
    as_of: datetime
    """Growth and waiting times are measured back from here."""
    url: str | None = None
    """The repository's web address, for links to its issues."""
    issues: int = 0
    crash_dates: tuple[datetime, ...] = ()
    """When each crash report was filed."""
    open_crashes: int = 0
    groups: tuple[CrashGroup, ...] = ()
    came_back: tuple[Fixed, ...] = ()
    """Open reports from someone who already has the fix."""
    covered: tuple[Fixed, ...] = ()
    """Open reports that the fix should cure."""
    waiting: tuple[Waiting, ...] = ()
    held: tuple[HeldClaim, ...] = ()
    record: Record = Record()
    kinds: dict[str, KindRecord] = field(default_factory=dict)
    problems: tuple[str, ...] = ()
    """What is wrong with the repository's settings, signature or template files, each with its file and line."""
    upstreams: tuple[Suggestion, ...] = ()
    repositories: tuple[str, ...] = ()
    """In an owner's digest, the repositories that it covers. `repository` and `url` are then the owner's."""
