"""What the bot asks of a package index about a missing name, and what it gets back. Both are stored."""

import hashlib
from collections.abc import Callable
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field

IDENTIFIER = r"[A-Za-z_][A-Za-z0-9_]{0,99}"
DOTTED = rf"{IDENTIFIER}(?:\.{IDENTIFIER}){{0,11}}"
DISTRIBUTION = r"[a-z0-9](?:[a-z0-9-]{0,98}[a-z0-9])?"

Dotted = Annotated[str, Field(pattern=rf"^{DOTTED}$")]
Version = Annotated[str, Field(pattern=r"^[0-9][0-9a-z.!]{0,59}$")]
Kind = Literal["name", "module", "attribute", "keyword", "origin", "yanked"]


class _Stored(BaseModel):
    """A field may be added, with a default, but never renamed. Every value is safe in an address and in a reply."""

    model_config = ConfigDict(frozen=True, defer_build=True)


class Question(_Stored):
    """Which releases of a distribution have a name.

    The kind `origin` asks instead where `module` gets `owner` from, and `yanked` whether the `version` was yanked.
    """

    kind: Kind
    distribution: Annotated[str, Field(pattern=rf"^{DISTRIBUTION}$")]
    version: Version | None = None
    """The reporter's, around which the search begins."""
    module: Dotted
    owner: Dotted | None = None
    """The class that lacks an attribute, or the function that lacks a keyword, by its path in the module."""
    name: Dotted
    reported_at: float = Field(0, exclude=True)
    """When the report was filed, in seconds since the epoch. It is no part of the key."""

    def key(self, index: str) -> str:
        """Give the key under which the answer of this index is stored."""
        return hashlib.sha256(f"{index} {self.model_dump_json(exclude_defaults=True)}".encode()).hexdigest()[:32]


class Answer(_Stored):
    """What the wheels showed. A release is named only if its own wheel was read."""

    outcome: Literal["found", "present", "nowhere", "unsure", "failed"]
    """`present`: the reporter's release has the name. `nowhere`: none that was read has it. `unsure`: the source does
    not tell. `failed`: the index did not answer."""
    before: Version | None = None
    """The nearest release below the reporter's that has the name."""
    removed: Version | None = None
    """The release that follows `before`, if it surely lacks the name."""
    after: Version | None = None
    """The nearest release above the reporter's that has the name."""
    added: bool = False
    """The release that precedes `after` surely lacks the name."""
    in_latest: bool = False
    python: Version | None = None
    """The oldest Python on which `after` can be installed."""
    origin: Dotted | None = None
    """For the kind `origin`: the module from which the class or function is imported."""
    reason: str = ""
    """For the kind `yanked`: what the release's owner wrote. It alone is not safe in a reply."""


Ask = Callable[[Question], Answer | None]
"""Gives a question's answer, or None while there is none."""
