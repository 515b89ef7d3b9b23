"""What one question may cost. The reporter chooses the package, so every figure has a cap."""

import time
from collections import Counter
from dataclasses import dataclass, field

MEGABYTE = 1_000_000


class Unreadable(Exception):
    """A wheel, or a file in it, is damaged or past a limit."""


class IndexFailed(Exception):
    """The index gave no usable answer, or none in time. A later try may do better."""


@dataclass(frozen=True, slots=True)
class Budget:
    """A question's limits, and what it has `spent` of those that add up."""

    seconds: float = 50
    wheels: int = 20
    fetched: int = 100 * MEGABYTE
    unpacked: int = 40 * MEGABYTE
    response: int = 40 * MEGABYTE
    """For a project's page, a wheel's list of files, or a whole wheel from a server that knows no ranges."""
    module_bytes: int = MEGABYTE
    tokens: int = 400_000
    """For the source that is parsed in one wheel: its words, signs and line ends, which tell the size of its trees."""
    spent: Counter[str] = field(default_factory=Counter)
    began: float = field(default_factory=time.monotonic)

    def spend(self, **costs: int) -> float:
        """Count the costs, and give the seconds that are left. Raises `Unreadable` past a limit."""
        self.spent.update(costs)
        if over := [name for name in costs if self.spent[name] > getattr(self, name)]:
            raise Unreadable(f"the question is past its limit for {over[0]}")
        if (left := self.began + self.seconds - time.monotonic()) <= 0:
            raise IndexFailed(f"it takes more than {self.seconds:g} seconds")
        return left
