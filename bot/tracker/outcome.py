"""What came of a look at an issue."""

from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import Literal

from bot.errors import BotError
from bot.verdict import Verdict

Result = Literal["done", "dry-run", "silent", "ignored", "locked", "gone", "pull-request"]


@dataclass(frozen=True, slots=True)
class Changes:
    """Writes to one issue. False if there are none."""

    before: str | None = None
    """Our comment as it stands, without its marker."""
    after: str | None = None
    """The text to post, or to put in its place. None leaves it as it is."""
    add: tuple[str, ...] = ()
    remove: tuple[str, ...] = ()

    def __bool__(self) -> bool:
        return bool(self.after or self.add or self.remove)

    def __str__(self) -> str:
        """Without the comment's text, which quotes the issue, so that it can be logged.

        >>> print(Changes(after="Hello", add=("crash",)))
        post a comment, add the label crash
        """
        comment = [] if self.after is None else ["post a comment" if self.before is None else "edit the comment"]
        labels = [
            *(f"add the label {name}" for name in self.add),
            *(f"remove the label {name}" for name in self.remove),
        ]
        return ", ".join([*comment, *labels]) or "no change"


@dataclass(slots=True)
class Outcome:
    result: Result
    """`silent`: closed or from before the installation, and so without a first comment."""
    verdict: Verdict | None = None
    changes: Changes = field(default_factory=Changes)
    follow_ups: list[int] = field(default_factory=list)
    """Issues whose verdict may rest on an earlier state of this one."""
    behind: bool = False
    """More issues were missed than one look may read. A sync is needed."""


class Postponed(BotError):
    """Nothing is wrong, but the job must wait until `until`, in seconds since the epoch."""

    def __init__(self, reason: str, until: float) -> None:
        super().__init__(f"{reason}: try again after {datetime.fromtimestamp(until, UTC):%Y-%m-%d %H:%M:%S} UTC")
        self.until = until


class HourIsFull(Postponed):
    """The repository's cap on first comments is reached."""


class NotStored(BotError):
    """The repository is not in the store, or was erased while a job worked on it."""
