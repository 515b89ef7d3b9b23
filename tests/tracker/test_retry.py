import math
import time
from types import SimpleNamespace

import pytest

from bot.github.errors import Denied, RateLimited, Transient
from bot.tracker.retry import with_retries

RUNTIME = SimpleNamespace(config=SimpleNamespace(retry_seconds=0.001))


def failing(errors):
    def step():
        if errors:
            raise errors.pop(0)
        return "done"

    return step


def test_it_gives_up_after_four_failures_at_one_position():
    errors = [Transient("502")] * 10
    with pytest.raises(Transient):
        with_retries(RUNTIME, failing(errors))
    assert len(errors) == 6


def test_a_step_that_gets_on_may_fail_often():
    errors = [Transient("502")] * 10
    assert with_retries(RUNTIME, failing(errors), position=lambda: len(errors) // 3) == "done"


def test_a_limit_is_waited_out_only_within_the_callers_patience():
    limit, waited = RateLimited(time.time() + 0.2), []
    with pytest.raises(RateLimited):
        with_retries(RUNTIME, failing([limit]), 0)
    assert with_retries(RUNTIME, failing([limit]), math.inf, on_wait=waited.append) == "done"
    assert (waited, time.time() >= limit.until) == ([limit], True)


def test_a_refusal_is_not_repeated():
    with pytest.raises(Denied):
        with_retries(RUNTIME, failing([Denied("403")]))
