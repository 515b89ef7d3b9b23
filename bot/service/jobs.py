"""A unit of work, as the queue stores it: ids and names, never an issue's text or a token."""

import math
import time
from dataclasses import dataclass
from typing import Literal, Self

from pydantic import BaseModel, ConfigDict

from bot.github.events import Event

Kind = Literal["issue", "files", "installation", "sync", "retriage", "recheck", "start", "nightly"]

# Live events have workers of their own, so that no backfill can delay them.
LIVE, BULK, UPKEEP = "live", "bulk", "upkeep"
_QUEUES = {"issue": LIVE, "files": LIVE, "installation": LIVE, "sync": BULK, "retriage": BULK}


class Job(BaseModel):
    """Jobs outlive an upgrade, so a field may be added, with a default, but never renamed. See `Event`."""

    model_config = ConfigDict(frozen=True)

    kind: Kind
    installation_id: int = 0
    repository_id: int = 0
    full_name: str = ""
    number: int = 0
    opened: bool = False
    bot: str | None = None
    added: tuple[int, ...] = ()
    for_each: Kind | None = None
    """What an `installation` job starts for each repository. By default, a sync for those that never had one."""
    delivery: str = ""
    """The id of the webhook that caused it, for the log."""
    asked_at: float = 0.0
    """Of a gathered job: the end of its period, in seconds since the epoch."""
    failures: int = 0
    capped: bool = False
    """It is waiting for room under the cap on first comments."""

    @classmethod
    def of(cls, event: Event, delivery: str) -> Self:
        return cls(**event.model_dump(), delivery=delivery)

    @property
    def queue(self) -> str:
        return UPKEEP if self.for_each else _QUEUES.get(self.kind, UPKEEP)


@dataclass(frozen=True, slots=True)
class ScheduledJob:
    """A job to be queued."""

    job: Job
    not_before: float = 0.0
    """Seconds since the epoch."""
    key: str | None = None
    """Of the orders with one key, only the first is queued."""

    @classmethod
    def gathered(cls, job: Job, seconds: float) -> Self:
        """All who ask for the same within one period share one job, which starts when the period is over."""
        period = math.floor(time.time() / seconds) + 1
        job = job.model_copy(update={"asked_at": period * seconds})
        return cls(job, job.asked_at, f"{job.kind}:{job.repository_id}:{period}")
