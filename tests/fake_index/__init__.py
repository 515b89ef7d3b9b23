"""A simple package index on loopback, and wheels to put on it."""

from tests.fake_index.server import FakeIndex
from tests.fake_index.wheels import build_wheel

__all__ = ["FakeIndex", "build_wheel"]
