"""Bound how often an issue, an account and a repository get a worker's time and GitHub's calls."""

import math
import threading
import time
from collections import Counter
from collections.abc import Hashable, Iterator
from contextlib import contextmanager

from bot.github.transport import Budget
from bot.service.jobs import Job
from bot.tracker.outcome import Postponed

_PERIOD = 30
"""In units of `retry_seconds`, so a minute by default."""
_JOBS_A_PERIOD = {"sender": 10, "issue": 5, "repository": 20}
_OTHER_JOBS_A_PERIOD = 6
"""Of each kind that is about a whole repository."""


class SenderMustWait(Postponed):
    """One account causes events faster than its share. Its jobs wait apart, so that they hold up nobody else's."""


class Pace:
    """Counts one process's jobs. New issues, commands and other events are counted apart."""

    def __init__(self, retry_seconds: float) -> None:
        self._seconds, self._period = _PERIOD * retry_seconds, 0
        self._counts: Counter[Hashable] = Counter()
        self._lock = threading.Lock()

    @contextmanager
    def turn(self, job: Job, budget: Budget) -> Iterator[None]:
        """Count the job, or raise `Postponed` until the next period. Waiting for an index or a lock does not count."""
        owners = {"sender": job.sender, "issue": job.number, "repository": job.repository_id}
        kind = job.repository_id, job.kind, job.opened, job.command
        keys = {party: (kind, party, owner) for party, owner in owners.items() if owner}
        with self._lock:
            if (period := math.floor(time.time() / self._seconds)) != self._period:
                self._period, self._counts = period, Counter()
            for party, key in keys.items():
                if self._counts[key] >= (_JOBS_A_PERIOD[party] if job.kind == "issue" else _OTHER_JOBS_A_PERIOD):
                    wait = SenderMustWait if party == "sender" else Postponed
                    raise wait(f"the {party} has had its share of this minute's jobs", (period + 1) * self._seconds)
            (counts := self._counts).update(keys.values())
        try:
            yield
        except Postponed:
            if job.number and not budget.calls:
                with self._lock:
                    counts.subtract(keys.values())
            raise
