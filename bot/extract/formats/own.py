"""Formats that a repository describes as data, with a pattern for the banner and one for a frame."""

from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field, field_validator

from bot.extract.document import Document
from bot.extract.model import Frame, Language, Trace
from bot.extract.scan import Block, line_number
from bot.extract.signals import signal_name
from bot.files.yaml_model import Strict
from bot.text import patterns
from bot.text.patterns import Pattern

_LONGEST_PREAMBLE = 30
_LONGEST_GAP = 3
_MOST_BANNERS = 20
_MOST_LINES = 1000


class FormatExample(Strict):
    report: Annotated[str, Field(min_length=1, max_length=20_000)]
    """The text of a crash in this format."""
    kind: str | None = None
    """The kind that must be read."""
    frames: Annotated[tuple[str, ...], Field(min_length=1)]
    """The names of the innermost frames that must be read, in order."""


class FormatRule(Strict):
    """A trace format of the repository's own."""

    banner: Pattern
    """Finds the line above the frames. It may have the groups `signal` (in any wording) or `kind`, and `message`."""
    frame: Pattern
    """Finds a frame in one line, with any of the groups `function`, `module`, `file` and `line`."""
    order: Literal["innermost-first", "outermost-first"] = "innermost-first"
    examples: tuple[FormatExample, ...] = ()
    """`bot signatures check` runs them."""

    @field_validator("frame")
    @classmethod
    def _names_a_frame(cls, pattern: str) -> str:
        if not any(f"<{group}>" in pattern for group in ("function", "module", "file")):
            raise ValueError("it needs a group (?P<function>…), (?P<module>…) or (?P<file>…)")
        return pattern


@dataclass(frozen=True, slots=True)
class OwnFormat:
    name: str
    language: Language
    rule: FormatRule

    def find(self, document: Document) -> list[Trace]:
        """Return a trace for each banner that frames follow. All the searches share one time limit."""
        traces, rest, place = [], document.text, 0
        with patterns.budget():
            for _ in range(_MOST_BANNERS):
                if not (banner := patterns.search(self.rule.banner, rest)):
                    break
                end = max(banner.end() - 1, 0)
                place += rest.count("\n", 0, end) + 1
                rest = rest[end:].partition("\n")[2]
                if trace := self._trace(document, place, banner.groupdict()):
                    traces.append(trace)
                if not rest:
                    break
        return traces

    def _trace(self, document: Document, start: int, banner: dict[str, str | None]) -> Trace | None:
        frames: dict[int, Frame] = {}
        end = start + _LONGEST_PREAMBLE
        for place, line in enumerate(document.lines[start : start + _MOST_LINES], start):
            if place >= end or line.taken or patterns.search(self.rule.banner, line.text):
                break
            if found := patterns.search(self.rule.frame, line.text):
                frames[place], end = _frame(found.groupdict()), place + 2 + _LONGEST_GAP
        if not frames:
            return None
        return Block(document.lines, list(frames), []).trace(
            self.name,
            list(frames.values()),
            kind=signal_name(banner.get("signal")) or (banner.get("kind") or "")[:100] or None,
            message=banner.get("message"),
            native=self.language == "native",
            outermost_first=self.rule.order == "outermost-first",
        )


def _frame(groups: dict[str, str | None]) -> Frame:
    function, module, file, line = (groups.get(name) or "" for name in ("function", "module", "file", "line"))
    return Frame(function or None, module or None, file or None, line_number(line) if line.isdecimal() else None)
