"""Let the answer to a webhook go ahead of the jobs in the same process, and a new issue ahead of other jobs.

Python runs one thread at a time and gives each the same turn. Storing a job takes a millisecond of work, but many
turns, and among busy jobs a burst of deliveries would wait for seconds.
"""

import gc
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy import event

from bot.tracker.runtime import Runtime

_MAX_PAUSE = 0.1
"""The longest pause in seconds, so that jobs slow down under a flood of deliveries, and never stop."""
_HEAD_START = 1.0
"""For so many seconds a new issue goes first. One that takes longer is then a job like any other."""


class Priority:
    def __init__(self) -> None:
        self._claims = 0
        self._head_starts: dict[int, float] = {}
        """When each ends, by thread."""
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

    @contextmanager
    def head_start(self) -> Iterator[None]:
        with self._changed:
            self._head_starts[threading.get_ident()] = time.monotonic() + _HEAD_START
        try:
            yield
        finally:
            with self._changed:
                del self._head_starts[threading.get_ident()]
                self._changed.notify_all()

    def govern(self, runtime: Runtime) -> None:
        """Make jobs give way whenever they turn to the store, which is often, and never inside a transaction."""
        event.listen(runtime.database.engine, "checkout", self._give_way)
        runtime.give_way = self._give_way

    def _give_way(self, *_: object) -> None:
        with self._changed:
            self._changed.wait_for(self._may_go_on, _MAX_PAUSE)

    def _may_go_on(self) -> bool:
        ahead = [thread for thread, end in self._head_starts.items() if end > time.monotonic()]
        return not self._claims and (not ahead or threading.get_ident() in ahead)


def shorten_pauses() -> None:
    """Tune the garbage collector, once everything is imported."""
    # A full collection stops every thread for tenths of a second, and by default a backfill sets one off constantly.
    gc.freeze()
    gc.set_threshold(10_000, 10, 100)
