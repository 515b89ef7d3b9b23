"""One part of a report (its body, a comment or an attached log) after cleaning."""

from collections.abc import Iterator
from dataclasses import dataclass


@dataclass(slots=True)
class Line:
    text: str
    """Never empty, and without indentation: neither blank lines nor indentation survive pasting reliably."""
    number: int
    """Where it stands in the text as written. The pieces of one written line share it."""
    fenced: bool = False
    stream: str = ""
    """The process that printed it, as its prefix names it."""
    taken: bool = False
    """It belongs to a trace."""

    def piece(self, text: str) -> "Line":
        return Line(text, self.number, self.fenced, self.stream)


@dataclass(slots=True)
class Document:
    lines: list[Line]
    """For parsers: very long lines are shortened."""
    text: str
    """The same lines in full, one for each of `lines`."""
    origin: str = "body"
    images: int = 0
    attached: bool = False
    """It is an attached file, and so holds no prose."""


def lower(text: str) -> str:
    """Return the text in lower case and at the same length, so that offsets hold in both."""
    return text.replace("İ", "I").lower()


def spans_with(text: str, word: str, most: int = 50) -> Iterator[tuple[int, int, int]]:
    r"""Yield the start of the line, the place of the word and the end of the line, for the first lines with `word`.

    Finding a literal is a hundred times faster than trying a pattern at every character.

    >>> list(spans_with("a\nb word\nc", "word"))
    [(2, 4, 8)]
    """
    end = 0
    for _ in range(most):
        if (place := text.find(word, end)) < 0:
            return
        start = text.rfind("\n", 0, place) + 1
        end = text.find("\n", place)
        end = len(text) if end < 0 else end
        yield start, place, end
