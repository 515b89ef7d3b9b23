"""A unit of work, as the queue stores it: ids and names, never an issue's text or a token."""

import math
import time
from dataclasses import dataclass
from typing import Literal, Self

from bot.github.events import EventFields

Kind = Literal["issue", "files", "installation", "sync", "retriage", "recheck", "start", "nightly"]

# Live events have workers of their own, so that no backfill can delay them.
LIVE, BULK, UPKEEP = "live", "bulk", "upkeep"
_QUEUES = {"issue": LIVE, "files": LIVE, "installation": LIVE, "sync": BULK, "retriage": BULK}


class Job(EventFields):
    """An event, or a task that the service has set itself."""

    kind: Kind
    for_each: Kind | None = None
    """What an `installation` job starts for each repository. By default, a sync for those that never had one."""
    delivery: str = ""
    """The id of the webhook that caused it, for the log."""
    asked_at: float = 0.0
    """Of a gathered job: the end of its period, in seconds since the epoch."""
    failures: int = 0
    capped: bool = False
    """It is waiting for room under the cap on first comments."""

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
    """Of the jobs with one key, only the first is queued."""

    @classmethod
    def gathered(cls, job: Job, seconds: float) -> Self:
        """Schedule a job for the end of the current period. All who ask for the same within it share that job."""
        period = math.floor(time.time() / seconds) + 1
        job = job.model_copy(update={"asked_at": period * seconds})
        return cls(job, job.asked_at, f"{job.kind}:{job.repository_id}:{period}")
