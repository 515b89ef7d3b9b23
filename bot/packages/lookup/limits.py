"""What one question may cost. The reporter chooses the package, so every figure has a cap."""

import time
from dataclasses import dataclass, field

MEGABYTE = 1_000_000


class Spent(Exception):
    """The question has used up one of its limits."""


class TimeUp(Spent):
    """It has used up its time, which on another day may be enough."""


class Unreadable(Exception):
    """One wheel, or one file in it, is damaged or too large."""


class IndexFailed(Exception):
    """The index gave no usable answer. A later try may do better."""


@dataclass(frozen=True, slots=True)
class Limits:
    seconds: float = 60
    wheels: int = 20
    fetched: int = 100 * MEGABYTE
    unpacked: int = 40 * MEGABYTE
    wheel: int = 40 * MEGABYTE
    """For a wheel that must be fetched whole, because its server knows no ranges."""
    piece: int = 10 * MEGABYTE
    """For a project's page, and for a wheel's list of files."""
    source: int = MEGABYTE
    """For one unpacked module."""
    parsed: int = 3 * MEGABYTE
    """For the modules that are parsed in one wheel. Their trees take a hundred times as much memory."""


@dataclass(slots=True)
class Budget:
    """What a question has spent so far."""

    limits: Limits = field(default_factory=Limits)
    wheels: int = 0
    fetched: int = 0
    unpacked: int = 0
    _began: float = field(default_factory=time.monotonic)

    def spend(self, *, wheels: int = 0, fetched: int = 0, unpacked: int = 0) -> float:
        """Count the cost, and give the seconds that are left. Raises `Spent` past any limit."""
        limits = self.limits
        if self.wheels + wheels > limits.wheels:
            raise Spent(f"more than {limits.wheels} wheels")
        self.wheels, self.fetched, self.unpacked = (
            self.wheels + wheels,
            self.fetched + fetched,
            self.unpacked + unpacked,
        )
        if self.fetched > limits.fetched or self.unpacked > limits.unpacked:
            raise Spent("too many bytes")
        left = self._began + limits.seconds - time.monotonic()
        if left <= 0:
            raise TimeUp(f"more than {limits.seconds:g} seconds")
        return left
