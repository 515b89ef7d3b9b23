"""Failures that a test asks for."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from tests.fake_github.limits import secondary_limit
from tests.fake_github.messages import Answer, Refusal


@dataclass
class Fault:
    status: int | None = None
    """What to answer. 0 drops the connection, 403 and 429 are secondary rate limits, and None answers as usual."""
    method: str | None = None
    path: str = ""
    """A regular expression to find in the path."""
    when: Callable[[object], bool] = lambda call: True
    """A further condition on the call."""
    times: int | None = 1
    """None is for ever."""
    chance: float = 1.0
    skip: int = 0
    """Let this many matching requests pass first."""
    after: bool = False
    """Carry the request out first, as GitHub may have done when it answers 502."""
    retry_after: float | None = 1
    delay: float = 0.0
    run: Callable[[], object] | None = None
    message: str | None = None
    body: bytes | None = None

    def strikes(self, call, random):
        if self.times == 0 or self.method not in (None, call.method) or not re.search(self.path, call.path):
            return False
        if not self.when(call):
            return False
        if self.skip:
            self.skip -= 1
            return False
        if random.random() >= self.chance:
            return False
        if self.times:
            self.times -= 1
        return True

    def answer(self):
        if self.body is not None:
            return Answer(self.status, self.body, {"content-type": "text/html"})
        if self.status in (403, 429) and not self.message:
            return secondary_limit(self.status, self.retry_after).answer
        return Refusal(self.status, self.message or "Server Error").answer
