"""Find literal phrases in text that terminals, mail and Markdown have re-spaced and wrapped."""

from bisect import bisect_right
from collections.abc import Iterator
from functools import cached_property, lru_cache
from itertools import accumulate, islice

_GAP = 300
_MOST_STARTS = 2000  # Only this many occurrences of a phrase's first part are tried.
# Markdown eats backticks, asterisks and backslashes; Rich draws boxes; editors curl quotes.
_IGNORED = "`*\\│\"'“”‘’\0"


def squeeze(text: str) -> str:
    """Give text without its case, spaces and quotes."""
    return "".join(_plain(text).split())


@lru_cache(maxsize=4096)
def phrase_parts(phrase: str) -> tuple[str, ...]:
    return tuple(part for part in map(squeeze, phrase.split("...")) if part)


class Haystack:
    r"""A text prepared for many searches for phrases.

    >>> list(Haystack("first\nworker (pid 7) is kil\n  led").find("Worker (pid ...) is killed"))
    [(1, 2)]
    """

    def __init__(self, text: str) -> None:
        self.text = text
        self._squeezed = squeeze(text)

    @cached_property
    def lines(self) -> list[str]:
        return self.text.split("\n")

    @cached_property
    def _line_ends(self) -> list[int]:
        return list(accumulate(len("".join(line.split())) for line in _plain(self.text).split("\n")))

    def has(self, phrase: str) -> bool:
        return phrase_parts(phrase)[0] in self._squeezed and any(self._spans(phrase))

    def find(self, phrase: str) -> Iterator[tuple[int, int]]:
        """Give the indexes of the first and the last line of each occurrence."""
        for start, end in self._spans(phrase):
            yield bisect_right(self._line_ends, start), bisect_right(self._line_ends, end - 1)

    def _spans(self, phrase: str) -> Iterator[tuple[int, int]]:
        head, *rest = phrase_parts(phrase)
        for start in islice(self._starts(head), _MOST_STARTS):
            end = start + len(head)
            for part in rest:
                at = self._squeezed.find(part, end, end + _GAP + len(part))
                if at < 0:
                    break
                end = at + len(part)
            else:
                if not self._splits_a_number(end):
                    yield start, end

    def _starts(self, head: str) -> Iterator[int]:
        at = self._squeezed.find(head)
        while at >= 0:
            yield at
            at = self._squeezed.find(head, at + len(head))

    def _splits_a_number(self, end: int) -> bool:
        """Tell whether a match ends inside a number: `error 12` is not in `error 126`."""
        pair = self._squeezed[end - 1 : end + 1]
        if len(pair) < 2 or not pair.isdigit():
            return False
        number = bisect_right(self._line_ends, end - 1)
        start = self._line_ends[number - 1] if number else 0
        return end - start not in accumulate(map(len, _plain(self.lines[number]).split()))


def _plain(text: str) -> str:
    text = text.lower()
    for character in _IGNORED:  # many times faster than str.translate on a long log
        text = text.replace(character, "")
    return text
