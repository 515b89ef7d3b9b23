"""What came of reconciling an issue."""

from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import Literal

from bot.errors import BotError
from bot.verdict import Verdict

Result = Literal["done", "dry-run", "waiting", "silent", "ignored", "locked", "gone", "pull-request", "digest"]


@dataclass(frozen=True, slots=True)
class Changes:
    """Writes to one issue. False if there are none."""

    before: str | None = None
    """Our comment as it stands, without its marker."""
    after: str | None = None
    """The text to post, or to put in its place. None leaves it as it is."""
    add: tuple[str, ...] = ()
    remove: tuple[str, ...] = ()
    delete: tuple[int, ...] = ()
    """The ids of our comments besides the first."""
    author: str | None = None
    """Whose share of the hour's writes they draw on, besides the repository's."""
    mentioned: bool = False
    """This edit, or an earlier one, mentions the reporter."""

    def __bool__(self) -> bool:
        return bool(self.after or self.add or self.remove or self.delete)

    def __str__(self) -> str:
        """Describe the writes for a log, without the comment's text, which quotes the issue.

        >>> print(Changes(after="Hello", add=("crash",)))
        post a comment, add the label crash
        """
        comment = [] if self.after is None else ["post a comment" if self.before is None else "edit the comment"]
        labels = [f"{verb} the label {name}" for verb in ("add", "remove") for name in getattr(self, verb)]
        return ", ".join(comment + ["delete a second comment"] * len(self.delete) + labels) or "no change"


@dataclass(slots=True)
class Outcome:
    result: Result
    """`waiting`: for a slow answer. `silent`: closed or from before the installation, so with no first comment."""
    verdict: Verdict | None = None
    changes: Changes = field(default_factory=Changes)
    follow_ups: list[int] = field(default_factory=list)
    """Other issues that should now be judged again."""
    behind: bool = False
    """More issues were missed than one event may read. A sync is needed."""
    has_asked: bool = False
    """Slow questions were asked for it."""
    bears_on_list: bool = False
    """The issue has or had a held claim, so the list of those may have to change."""


class Postponed(BotError):
    """Nothing is wrong, but the job must wait until `until`, in seconds since the epoch."""

    def __init__(self, reason: str, until: float) -> None:
        super().__init__(f"{reason}: try again after {datetime.fromtimestamp(until, UTC):%Y-%m-%d %H:%M:%S} UTC")
        self.until = until


class LimitReached(Postponed):
    """A write must wait, because others of the last hour leave no room for it."""


class HourIsFull(LimitReached):
    """The repository's cap on first comments is reached."""


class NotStored(BotError):
    """The repository is not in the store, or was erased while a job worked on it."""


class NeedsGitHub(Exception):
    """The store alone is not enough: there is something to fetch or to write."""
