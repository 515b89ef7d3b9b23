"""Let the answer to a webhook go ahead of the jobs in the same process.

Python runs one thread at a time and gives each the same turn. Storing a job takes a millisecond of work, but many
turns, and among busy jobs a burst of deliveries would wait for seconds.
"""

import gc
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy import event

from bot.tracker.runtime import Runtime

_MAX_PAUSE = 0.1
"""The longest pause in seconds, so that jobs slow down under a flood of deliveries, and never stop."""


class Priority:
    def __init__(self) -> None:
        self._claims = 0
        self._changed = threading.Condition()

    @contextmanager
    def claim(self) -> Iterator[None]:
        with self._changed:
            self._claims += 1
        try:
            yield
        finally:
            with self._changed:
                self._claims -= 1
                if not self._claims:
                    self._changed.notify_all()

    def govern(self, runtime: Runtime) -> None:
        """Make jobs give way whenever they turn to the store, which is often, and never inside a transaction."""
        event.listen(runtime.database.engine, "checkout", self._give_way)
        runtime.give_way = self._give_way

    def _give_way(self, *_: object) -> None:
        with self._changed:
            self._changed.wait_for(lambda: not self._claims, _MAX_PAUSE)


def shorten_pauses() -> None:
    """Tune the interpreter, once everything is imported."""
    # A thread that returns from the database waits this long for one that is parsing a report. The default is 5 ms.
    sys.setswitchinterval(0.0005)
    # A full collection stops every thread for tenths of a second, and by default a backfill sets one off constantly.
    gc.freeze()
    gc.set_threshold(10_000, 10, 100)
