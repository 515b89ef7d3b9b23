"""Find landmarks: text that only ever starts a line of a trace. What stands before one is a prefix or another line."""

import re

from bot.extract.facts import table
from bot.extract.literals import ByLiteral

_ALL = ByLiteral[str](landmark for format in table("formats").values() for landmark in format.get("landmarks", ()))


class Landmarks:
    """Where landmarks start in the lines of one text. A line is searched once, however often it is asked about."""

    def __init__(self) -> None:
        self._seen: set[str] = set()
        self._starts: dict[str, set[int]] = {}

    def starts(self, texts: list[str]) -> dict[int, set[int]]:
        """Return the places for each line that has any, by the line's index."""
        new = set(texts) - self._seen
        self._seen |= new
        for literal, source in _ALL.present("\n".join(new)):
            pattern = re.compile(source)
            for text in [text for text in new if literal in text]:
                # Most such lines are whole, and start with their only landmark.
                whole = text.count(literal) == 1 and pattern.match(text)
                if places := {0} if whole else {found.start() for found in pattern.finditer(text)}:
                    self._starts.setdefault(text, set()).update(places)
        known = self._starts
        return {index: known[text] for index, text in enumerate(texts) if text in known} if known else {}
