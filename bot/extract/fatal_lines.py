"""Find what shells, launchers and runtimes print when a process dies. `signatures/facts/fatal-lines.yml` lists it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Literal

from bot.extract.document import lower, spans_with
from bot.extract.facts import lazy, table
from bot.extract.formats.exceptions import class_name
from bot.extract.signals import FAULTS, fatal_error_signal, signal_name, signal_of_status

Reading = Literal["signal", "status", "python", "sanitizer", "thrown", "class"]
"""What a rule's group `what` holds: a signal in any wording, an exit status, the text of Python's fatal error,
a sanitizer's finding, the class of a C++ exception whose `what()` follows, or any other exception's class."""


@dataclass(frozen=True, slots=True)
class FatalLine:
    kind: str | None
    message: str
    native: bool = False
    """A fault that a debugger can catch."""
    hang: bool = False


@dataclass(frozen=True, slots=True)
class Rule:
    words: Sequence[str]
    pattern: str
    kind: str | None = None
    read: Reading | None = None
    hang: bool = False


_EXCEPTION = lazy(
    r"(?<![\w./-])(?<!except )(?<!raise )(?<!catch \()(?<!class )"
    r"(?P<kind>(?:\w++\.)*+(?:[A-Z]\w*(?:Error|Exception)))(?: \[\w+\])?: (?P<message>[^\s=].*)"
)
_WHAT = lazy(r"\nwhat\(\):\s*(.*)")
_REACH = 1000


def find_fatal_lines(text: str) -> list[FatalLine]:
    """Return the fatal lines, the most telling first: a fault, an abort, then a kill, which may all be one death."""
    return sorted(
        _fatal_lines(text, lower(text)),
        key=lambda line: {None: 4, "SIGABRT": 1, "SIGKILL": 3}.get(line.kind or None, 0 if line.native else 2),
    )


def find_exceptions(text: str) -> Iterator[FatalLine]:
    """Yield lines such as `KeyError: 'a'`, in the order of the text."""
    for start, place, end in sorted([*spans_with(text, "Error"), *spans_with(text, "Exception")]):
        if found := _EXCEPTION.search(text[max(start, place - 200) : min(end, place + _REACH)]):
            yield FatalLine(class_name(found["kind"]), found["message"].rstrip("` "))


@cache
def _rules() -> list[tuple[str, Rule]]:
    return [(word, Rule(**row)) for row in table("fatal-lines") for word in row["words"]]


def _fatal_lines(text: str, lowered: str) -> Iterator[FatalLine]:
    for word, rule in _rules():
        for start, place, end in spans_with(lowered, word) if word in lowered else ():
            line = text[max(start, place - _REACH) : min(end, place + _REACH)]
            if not (found := lazy(rule.pattern).search(line)):
                continue
            kind = _kind(rule.read, found["what"] or "") if rule.read else rule.kind
            if rule.read == "thrown":
                what = _WHAT.match(text, end, end + _REACH)
                yield FatalLine(kind, what[1] if what else line, native=True)
            elif rule.read in (None, "python", "sanitizer") or (kind and kind != "SIGTERM"):
                yield FatalLine(kind, line, native=kind in FAULTS or rule.read == "sanitizer", hang=rule.hang)


def _kind(reading: Reading, what: str) -> str | None:
    match reading:
        case "signal" | "sanitizer":
            return signal_name(what.strip())
        case "status":
            return signal_of_status(int(what))
        case "python":
            return fatal_error_signal(what)
        case "thrown" | "class":
            return what.partition("<")[0]
