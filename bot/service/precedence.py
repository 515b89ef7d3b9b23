"""Let deliveries and new issues go ahead of the other jobs. Python gives all threads equal turns."""

import threading
import time
from collections.abc import Hashable, Iterator
from contextlib import contextmanager

_HEAD_START, _LONGEST_PAUSE = 1.0, 0.1
"""In seconds. They are short, so that jobs only slow down in a flood, and never stop."""
_ahead: dict[Hashable, float] = {}


@contextmanager
def ahead(key: Hashable) -> Iterator[None]:
    """Have other threads give way to the block. A job's key is its thread."""
    _ahead[key] = time.monotonic() + _HEAD_START
    try:
        yield
    finally:
        del _ahead[key]


def give_way(*_: object) -> None:
    """Pause while other work is ahead. Jobs call it when they turn to the store, before any transaction."""
    until = 0 if threading.current_thread() in _ahead else time.monotonic() + _LONGEST_PAUSE
    while time.monotonic() < min(until, max(_ahead.copy().values(), default=0)):
        time.sleep(0.005)
