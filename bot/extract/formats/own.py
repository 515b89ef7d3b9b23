"""Formats that a repository describes as data, with a pattern for the banner and one for a frame."""

from dataclasses import dataclass

from bot.extract.document import Document
from bot.extract.model import Format, Frame, Trace
from bot.extract.scan import Block, line_number
from bot.extract.signals import signal_name
from bot.text import patterns

_LONGEST_PREAMBLE = 30
_LONGEST_GAP = 3
_MOST_BANNERS = 20
_MOST_LINES = 1000


@dataclass(frozen=True, slots=True)
class Example:
    report: str
    kind: str | None
    frames: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class OwnFormat:
    name: str
    traits: Format
    banner: str
    frame: str
    outermost_first: bool
    examples: tuple[Example, ...]

    def find(self, document: Document) -> list[Trace]:
        """Return a trace for each banner that frames follow. All the searches share one time limit."""
        traces, rest, place = [], document.text, 0
        with patterns.budget():
            for _ in range(_MOST_BANNERS):
                if not (banner := patterns.search(self.banner, rest)):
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
            if place >= end or line.taken or patterns.search(self.banner, line.text):
                break
            if found := patterns.search(self.frame, line.text):
                frames[place], end = _frame(found.groupdict()), place + 2 + _LONGEST_GAP
        if not frames:
            return None
        return Block(document.lines, list(frames), []).trace(
            self.name,
            list(frames.values()),
            kind=signal_name(banner.get("signal")) or (banner.get("kind") or "")[:100] or None,
            message=banner.get("message"),
            native=self.traits.language == "native",
            outermost_first=self.outermost_first,
        )


def _frame(groups: dict[str, str | None]) -> Frame:
    function, module, file, line = (groups.get(name) or "" for name in ("function", "module", "file", "line"))
    return Frame(function or None, module or None, file or None, line_number(line) if line.isdecimal() else None)
