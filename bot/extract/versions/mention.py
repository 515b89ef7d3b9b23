"""A version seen in a text, and how far to trust the place where it stood."""

from dataclasses import dataclass
from enum import IntEnum

# 2.3.0a0+6ddf5cf    2.5.0.dev20240720+cu124    1.7.0_51    4.0.0-beta.2
VERSION = (
    r"\d{1,4}(?:\.\d{1,8}){0,4}+(?:_\d{1,3}\b)?"
    r"(?:[.-]?(?:a|b|rc|alpha|beta|dev|post|pre|nightly)(?:\.?\d{1,14})?(?![a-z])){0,2}"
    r"(?:\+(?![A-Z]|py|cuda|nccl|torch)\w{1,40}(?:\.\w{1,40}){0,3})?"
)
END = r"(?=t\b|(?!\w|\.\d))"
"""What follows a whole version. A free-threaded Python's `t` is no part of it."""


class Trust(IntEnum):
    """How far to trust a place. Lower is better."""

    PATTERN = 0
    BANNER = 1
    FIELD = 2
    PACKAGE_LIST = 3
    BARE_FIELD = 4
    """A field called only "Version", which may be another product's."""
    PROSE = 5
    CONTAINER_TAG = 6
    PATH = 7


@dataclass(frozen=True, slots=True)
class Mention:
    name: str
    version: str
    trust: Trust
    place: int
    """The index of its line in the document."""
