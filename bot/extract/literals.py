"""Search a text for many literals in one pass, so that more formats and rules do not slow a report down."""

from collections.abc import Iterable
from typing import Generic, TypeVar

import ahocorasick

Value = TypeVar("Value")


class ByLiteral(Generic[Value]):
    """Entries of a table, each under a literal without which it cannot apply."""

    def __init__(self, entries: Iterable[tuple[str, Value]]) -> None:
        self._entries = list(entries)
        self._automaton = ahocorasick.Automaton()
        for place, (literal, _) in enumerate(self._entries):
            self._automaton.add_word(literal, (*self._automaton.get(literal, ()), place))
        self._automaton.make_automaton()

    def present(self, text: str) -> list[tuple[str, Value]]:
        """Return the entries whose literal is in the text, in the table's order.

        >>> ByLiteral([("signal", 1), ("abort", 2), ("sig", 3)]).present("got a signal")
        [('signal', 1), ('sig', 3)]
        """
        found = {places for _, places in self._automaton.iter(text)}
        return [self._entries[place] for place in sorted(place for places in found for place in places)]
