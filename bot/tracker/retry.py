"""Retries for the commands that have no job queue."""

import time
from collections.abc import Callable
from typing import TypeVar

from tenacity import RetryCallState, Retrying, retry_if_exception

from bot.github.errors import RateLimited, Transient
from bot.tracker.outcome import Postponed
from bot.tracker.runtime import Runtime

T = TypeVar("T")

PATIENCE_SECONDS = 90
_TRIES = 4


def with_retries(
    runtime: Runtime,
    step: Callable[[], T],
    patience: float = PATIENCE_SECONDS,
    position: Callable[[], object] = lambda: None,
    on_wait: Callable[[BaseException], None] = lambda error: None,
) -> T:
    """Run a step, backing off after a fault and waiting out any limit that ends within `patience` seconds.

    It gives up after four failures at one `position`, so a long step may fail often as long as it progresses.
    """
    positions: list[object] = []

    def is_worth_it(error: BaseException) -> bool:
        if isinstance(error, RateLimited | Postponed) and error.until - time.time() > patience:
            return False
        return isinstance(error, Transient | RateLimited | Postponed)

    def wait(state: RetryCallState) -> float:
        error = state.outcome and state.outcome.exception()
        positions.append(position())
        if isinstance(error, RateLimited | Postponed):
            on_wait(error)
            return max(error.until - time.time(), 0)
        return runtime.config.retry_seconds * 2.0 ** (positions.count(positions[-1]) - 1)

    def is_stuck(_: RetryCallState) -> bool:
        return positions.count(positions[-1]) >= _TRIES

    return Retrying(retry=retry_if_exception(is_worth_it), wait=wait, stop=is_stuck, reraise=True)(step)
