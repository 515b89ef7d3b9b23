"""Recognise the bot's hidden markers, quotations of its comments, and maintainers' duplicate marks.

Issues files and the store both read comments by these rules. Markers live on GitHub, so their form can never change.
"""

import hashlib
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Self

from bot.text.references import ISSUE, Reference, target

DIGEST_MARKER = "<!-- crashbot:digest"
"""An issue whose body holds this is the bot's digest, and no crash report."""
WAITS = " waits=release"
ELSEWHERE = " elsewhere="

# <!-- crashbot:comment v=1 repo=42 text=9f86d081884c same=12,40 not=7 -->
_MARKER = re.compile(r"^<!-- crashbot:comment v=\d+(?P<fields>(?: \w+=[\w,]*)*) -->", re.MULTILINE)
_MAX_REJECTED = 200
"""A reporter can reject any number of issues, and a comment's length is limited."""

_QUOTE = re.compile(r"(?:^ {0,3}>.*\n?)+", re.MULTILINE)
_OURS = re.compile(r"\A[>\s]*\*\*\w[^*\n]{0,200}\*\* +\S|<!-- crashbot:")  # no program prints a bold lead-in
_CODE = re.compile(r"(`{1,9})[^`]+\1")
# Duplicate of #12 | duplicate of acme/widgets#12 | Duplicate of: https://github.com/acme/widgets/issues/12
DUPLICATE_OF = re.compile(rf"^ {{0,3}}duplicate of:? +{ISSUE}\b(?! *\?)", re.IGNORECASE | re.MULTILINE)


@dataclass(frozen=True, slots=True)
class Marker:
    """The hidden first line of our comment. It holds the state that must survive a lost database."""

    repository_id: int
    """The repository that the issue numbers refer to. A transferred issue takes its comment to another."""
    text: str
    """A hash of what we wrote, so that a person's edit of the comment stands until the verdict changes."""
    same: tuple[int, ...] = ()
    rejected: tuple[int, ...] = ()
    waits: bool = field(default=False, repr=False)
    """The comment is to be edited when a fix is released or its answer changes, even if its issue is closed."""
    elsewhere: tuple[int, int] | None = field(default=None, repr=False)
    """The id of the other repository that the comment names, and the number of the issue there."""
    passed: tuple[str, ...] = field(default=(), repr=False)
    """The seals of the claims in it that a maintainer has passed."""
    reviews: tuple[str, ...] = field(default=(), repr=False)
    """The reviewer's verdicts, each as the hash of its question, `_` and the verdict."""
    mentioned: bool = field(default=False, repr=False)
    """An edit has mentioned the reporter, which happens only once."""

    @classmethod
    def of(cls, repository_id: int, text: str, same: Iterable[int] = (), rejected: Iterable[int] = ()) -> Self:
        digest = hashlib.sha256(text.encode(errors="replace")).hexdigest()[:12]
        return cls(repository_id, digest, tuple(sorted(same)), tuple(sorted(rejected))[:_MAX_REJECTED])

    @classmethod
    def find(cls, body: str) -> Self | None:
        """Read the marker in a comment. Unknown fields are a later release's, and are passed over.

        >>> Marker.find("<!-- crashbot:comment v=2 repo=42 text=9f86 not=7,9 new=x -->")
        Marker(repository_id=42, text='9f86', same=(), rejected=(7, 9))
        """
        if not (found := _MARKER.search(body)):
            return None
        fields = dict(each.split("=") for each in found["fields"].split())
        repository, same, rejected, named = (
            _numbers(fields.get(it, "")) for it in ("repo", "same", "not", "elsewhere")
        )
        own, elsewhere = repository[0] if repository else 0, (named[0], named[1]) if len(named) == 2 else None
        passed, reviews = (tuple(filter(None, fields.get(it, "").split(","))) for it in ("passed", "reviews"))
        waits, mentioned = "waits" in fields, "mentioned" in fields
        return cls(own, fields.get("text", ""), same, rejected, waits, elsewhere, passed, reviews, mentioned)

    def __str__(self) -> str:
        lists = {"same": self.same, "not": self.rejected, "elsewhere": self.elsewhere, "passed": self.passed}
        lists |= {"reviews": self.reviews}
        fields = "".join(f" {name}={','.join(map(str, numbers))}" for name, numbers in lists.items() if numbers)
        fields += " mentioned=1" * self.mentioned
        return f"<!-- crashbot:comment v=1 repo={self.repository_id} text={self.text}{fields}{WAITS * self.waits} -->"


def without_marker(body: str) -> str:
    return _MARKER.sub("", body).strip()


def without_our_quotes(body: str, ours: Sequence[str]) -> str:
    r"""Remove quotations of the bot from a comment, since its "fixed in 2.4.0" would pass for the reporter's version.

    `ours` are the bot's comments on the issue. One that has since been edited is still known by a bold lead-in.

    >>> without_our_quotes("> Please try 2.4.0\n\nDone:\n> Aborted", ["It is fixed. Please try **2.4.0** or later."])
    '\nDone:\n> Aborted'
    """

    def is_ours(quote: str) -> bool:
        lines = list(filter(None, map(_words, _CODE.sub("", quote).splitlines()[:200])))
        return bool(_OURS.search(quote)) or 2 * sum(line in said for line in lines) > len(lines)

    # Code in our comments repeats the reporter, who may have written it as a quotation.
    said = _words(_CODE.sub("", " ".join(ours))) if ">" in body else ""
    return _QUOTE.sub(lambda quote: "" if is_ours(quote[0]) else quote[0], body)


def duplicate_reference(body: str, repository: str | None) -> int | Reference | None:
    """Find the issue that a comment in `repository` declares to be the original. A guess or a quotation is none.

    >>> [str(duplicate_reference(f"Duplicate of {it}", "acme/widgets")) for it in ("#12.", "#12?", "other/repo#12")]
    ['12', 'None', 'other/repo#12']
    """
    found = list(filter(None, (target(each, repository) for each in DUPLICATE_OF.finditer(body))))
    return min(found, key=lambda each: isinstance(each, Reference), default=None)


def marked_original(said: Sequence[str], number: int, state_reason: str | None, repository: str | None) -> int | None:
    """Find an issue's original in its maintainers' comments. The last mark counts, and reopening undoes it."""
    marks = (duplicate_reference(body, repository) for body in reversed(said) if state_reason != "reopened")
    return next((mark for mark in marks if isinstance(mark, int) and mark != number), None)


def _words(text: str) -> str:
    return " ".join(re.findall(r"[^\W_]+", text))


def _numbers(text: str) -> tuple[int, ...]:
    return tuple(int(each) for each in text.split(",") if each.isdecimal() and len(each) < 19)
