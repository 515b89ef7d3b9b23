"""Find what shells, launchers and runtimes print when a process dies. `signatures/facts/fatal-lines.yml` lists it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Literal, get_args

from bot.extract.document import lower, spans_with
from bot.extract.facts import table
from bot.extract.literals import ByLiteral
from bot.extract.signals import FAULTS, KIND_READERS, class_name

Reading = Literal["signal", "status", "python", "sanitizer", "thrown", "class"]
"""What a rule's group `what` holds, as a key of `KIND_READERS`."""
Says = Literal["check", "reason", "last-words", "death", "message"]
"""What a line says, the most useful first: a failed check with its file and line; another reason for an abort; a last
message with a source line, which counts only beside an abort; only that the process died; an exception's message."""


@dataclass(frozen=True, slots=True)
class FatalLine:
    kind: str | None
    message: str
    native: bool = False
    """A fault that a debugger can catch."""
    hang: bool = False
    says: Says = "death"

    @property
    def explains(self) -> bool:
        """Whether the line says more than the signal's name."""
        return self.says != "death"


@dataclass(frozen=True, slots=True)
class Rule:
    words: Sequence[str]
    pattern: str
    kind: str | None = None
    read: Reading | None = None
    hang: bool = False
    says: Says = "death"


_EXCEPTION = re.compile(
    r"(?<![\w./-])(?<!except )(?<!raise )(?<!catch \()(?<!class )"
    r"(?P<kind>(?:\w++\.)*+(?:[A-Z]\w*(?:Error|Exception)))(?: \[\w+\])?: (?P<message>[^\s=].*)"
)
_WHAT = re.compile(r"\nwhat\(\):\s*(.*)")
_REACH = 1000


def find_fatal_lines(text: str) -> list[FatalLine]:
    """Return the fatal lines, the most informative first: a fault, an abort, then a kill. All may report one death."""
    lines = list(_matches(text, _rules(messages=False)))
    if not any(line.kind == "SIGABRT" and line.says != "last-words" for line in lines):
        lines = [line for line in lines if line.says != "last-words"]
    title = text[:_REACH].partition("\n")[0]  # A title may quote a line only in part, so its lines rank lower.
    return sorted(lines, key=lambda line: (*_rank(line), line.explains and line.message in title))


def find_exceptions(text: str) -> Iterator[FatalLine]:
    """Yield lines such as `KeyError: 'a'` in the order of the text, and then well-known messages without a class."""
    for start, place, end in sorted([*spans_with(text, "Error"), *spans_with(text, "Exception")]):
        if found := _EXCEPTION.search(text[max(start, place - 200) : min(end, place + _REACH)]):
            yield FatalLine(class_name(found["kind"]), found["message"].rstrip("` "))
    yield from _matches(text, _rules(messages=True))


def _rank(line: FatalLine) -> tuple[int, int]:
    by_kind = {None: 4, "SIGABRT": 1, "SIGKILL": 3}.get(line.kind or None, 0 if line.native else 2)
    return by_kind, get_args(Says).index(line.says)


@cache
def _rules(*, messages: bool) -> ByLiteral[Rule]:
    rules = [Rule(**row) for row in table("fatal-lines")]
    return ByLiteral((word, rule) for rule in rules if (rule.says == "message") == messages for word in rule.words)


def _matches(text: str, rules: ByLiteral[Rule]) -> Iterator[FatalLine]:
    lowered = lower(text)
    for word, rule in rules.present(lowered):
        for start, place, end in spans_with(lowered, word):
            line = text[max(start, place - _REACH) : min(end, place + _REACH)]
            if not (found := re.compile(rule.pattern).search(line)):
                continue
            if "message" in found.re.groupindex:
                stop = found.start("end") if "end" in found.re.groupindex else None
                line = line[found.start("message") : stop].rstrip("` ")
            kind = KIND_READERS[rule.read]((found["what"] or "").strip()) if rule.read else rule.kind
            if rule.read == "thrown":
                what = _WHAT.match(text, end, end + _REACH)
                yield FatalLine(kind, what[1] if what else line, native=True)
            elif rule.read in (None, "python", "sanitizer") or (kind and kind != "SIGTERM"):
                yield FatalLine(kind, line, kind in FAULTS or rule.read == "sanitizer", rule.hang, rule.says)
