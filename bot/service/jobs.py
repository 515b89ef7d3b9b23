"""A unit of work, as the queue stores it: ids and names, never an issue's text or a token."""

import hashlib
import math
import time
from dataclasses import dataclass
from enum import StrEnum
from typing import Literal, Self

from pydantic import Field, field_validator

from bot.github.events import EventFields, EventKind

Kind = Literal[EventKind, "sync", "retriage", "recheck", "questions", "held", "upstream", "start", "nightly"]

MAX_INTERRUPTIONS = 2
"""A job under which the process dies so often moves to the suspects' lane. There it gets one try more than this."""


class Lane(StrEnum):
    """A queue with workers of its own, so that no other kind of work can delay it. Its name is stored with each job."""

    NEW = "new"
    CHANGES = "changes"
    RETRIES = "retries"  # Events that had to wait, or failed.
    LIVE = "live"  # Changes to installations.
    BULK = "bulk"
    RECHECK = "recheck"
    PACKAGES = "packages"  # All slow questions.
    UPKEEP = "upkeep"
    SUSPECTS = "suspects"  # One job at a time, so that a job which kills the process takes no other with it.


_LANES = {
    **dict.fromkeys(("issue", "files", "release"), Lane.CHANGES),
    **dict.fromkeys(("sync", "retriage", "upstream"), Lane.BULK),
    "installation": Lane.LIVE,
    **dict.fromkeys(("recheck", "held"), Lane.RECHECK),
    "questions": Lane.PACKAGES,
}


class Job(EventFields):
    """An event, or a task that the service has set itself."""

    kind: Kind
    for_each: Kind | None = None
    """What an `installation` job starts for each repository. By default, a sync for those that never had one."""
    delivery: str = ""
    """The id of the webhook that caused it, for the log."""
    asked_at: float = 0.0
    """When the round that it belongs to began. An upstream that has been polled since then is not polled again."""
    failures: int = 0
    capped: bool = False
    """Its issue has been fetched, and it is waiting for room under an hourly limit on writes."""
    suspect: bool = False
    """It was running each time that the process died."""
    was_cut_off: bool = Field(default=False, exclude=True)
    """The process died while running it. This is not stored, so the jobs that follow start afresh."""
    again: bool = False
    """It is the second and last try at a question that was left open."""

    @field_validator("kind", mode="before")
    @classmethod
    def _read_stored_kind(cls, kind: object) -> object:
        """Read the name under which an earlier release queued the job."""
        return "questions" if kind == "package" else kind

    @property
    def lane(self) -> Lane:
        if self.suspect:
            return Lane.SUSPECTS
        if self.for_each:
            return Lane.UPKEEP
        if self.kind == "issue" and not self.sender:
            return Lane.RETRIES
        return Lane.NEW if self.opened else _LANES.get(self.kind, Lane.UPKEEP)

    @property
    def task(self) -> str:
        """A hash of what the job does. Of two jobs with the same hash, the later one does the work of both."""
        fields = self.model_dump_json(exclude={"delivery", "asked_at", "suspect", "sender"})
        return hashlib.sha256(fields.encode()).hexdigest()[:20]

    @property
    def work(self) -> str:
        """The task with its sender. Jobs merge by this, so that nobody waits behind another account's limit."""
        return f"{self.task}-{self.sender}"


@dataclass(frozen=True, slots=True)
class ScheduledJob:
    """A job to be queued."""

    job: Job
    not_before: float = 0.0
    """Seconds since the epoch."""
    key: str | None = None
    """Of the jobs with one key, only the first is queued."""

    @classmethod
    def gathered(cls, job: Job, seconds: float, after: float = 0.0) -> Self:
        """Schedule a job for the end of the current period, or that of `after`. Equal jobs in a period merge."""
        period = math.floor(max(time.time(), after) / seconds) + 1
        return cls(job, period * seconds, f"{job.work}:{period}")
