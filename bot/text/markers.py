"""The hidden lines by which the bot knows its own writing. They live on GitHub, so their form can never change."""

import hashlib
import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

DIGEST_MARKER = "<!-- crashbot:digest"
"""An issue whose body holds this is the bot's digest, and no crash report."""

# <!-- crashbot:comment v=1 repo=42 text=9f86d081884c same=12,40 not=7 -->
_MARKER = re.compile(r"^<!-- crashbot:comment v=\d+(?P<fields>(?: \w+=[\w,]*)*) -->", re.MULTILINE)
_MAX_REJECTED = 200
"""A reporter can reject any number of issues, and a comment's length is limited."""


@dataclass(frozen=True, slots=True)
class Marker:
    """The first line of our comment. It repeats what must outlive a lost database."""

    repository_id: int
    """Whose issues the numbers are. The comment moves along when its issue is transferred."""
    text: str
    """A digest of what we wrote, so that a person's edit of the comment stands until the verdict changes."""
    same: tuple[int, ...] = ()
    rejected: tuple[int, ...] = ()

    @classmethod
    def of(cls, repository_id: int, text: str, same: Iterable[int] = (), rejected: Iterable[int] = ()) -> Self:
        digest = hashlib.sha256(text.encode(errors="replace")).hexdigest()[:12]
        return cls(repository_id, digest, tuple(sorted(same)), tuple(sorted(rejected))[:_MAX_REJECTED])

    @classmethod
    def find(cls, body: str) -> Self | None:
        """Unknown fields are a later release's, and are passed over.

        >>> Marker.find("<!-- crashbot:comment v=2 repo=42 text=9f86 not=7,9 new=x -->")
        Marker(repository_id=42, text='9f86', same=(), rejected=(7, 9))
        """
        if not (found := _MARKER.search(body)):
            return None
        fields = dict(field.split("=") for field in found["fields"].split())
        repository, same, rejected = (_numbers(fields.get(name, "")) for name in ("repo", "same", "not"))
        return cls(repository[0] if repository else 0, fields.get("text", ""), same, rejected)

    def __str__(self) -> str:
        lists = {"same": self.same, "not": self.rejected}
        fields = "".join(f" {name}={','.join(map(str, numbers))}" for name, numbers in lists.items() if numbers)
        return f"<!-- crashbot:comment v=1 repo={self.repository_id} text={self.text}{fields} -->"


def without_marker(body: str) -> str:
    return _MARKER.sub("", body).strip()


def _numbers(field: str) -> tuple[int, ...]:
    return tuple(int(each) for each in field.split(",") if each.isdecimal() and len(each) < 19)
