"""Read the formats that `signatures/facts/layouts.yml` describes as data."""

import re
from collections.abc import Callable, Iterator
from functools import cache, partial
from typing import cast, get_args

from pydantic import Field

from bot.extract.document import Document
from bot.extract.facts import table
from bot.extract.formats import quirks
from bot.extract.model import Frame, Role, ThreadState, Trace
from bot.extract.scan import Banners, Block, Match, blocks
from bot.extract.signals import KIND_READERS
from bot.files.yaml_model import Strict
from bot.text.patterns import expand


class FrameLine(Strict):
    pattern: str
    like: tuple[str, ...]
    """Sample lines."""


class Banner(Strict):
    """A line that tells something about the frames near it.

    Unless a place is given, it is the last line above the frames, however far, that starts with the pattern.
    """

    pattern: str
    means: tuple[str, ...] = ()
    """Names for the whole match, which count as groups do."""
    above: int = 0
    """It is the nearest line that holds the pattern, within so many and short of another trace."""
    below: int = 0
    second_line: bool = False
    """It follows the first frame."""
    anywhere: bool = False
    """It is the text's first line that starts with the pattern."""
    beside: str | None = None
    """It counts only if an earlier banner gave this name."""
    without: str | None = None
    """It counts only if none did."""

    def find(self, block: Block, distant: Callable[[re.Pattern[str]], Banners]) -> Match | None:
        pattern = compiled(self.pattern)
        if self.above or self.below:
            return block.above(pattern, self.above) or block.below(pattern, self.below)
        if self.second_line:
            return pattern.search(block.following(block.start))
        if self.anywhere:
            return next(iter(distant(pattern).found.values()), None)
        return distant(pattern).before(block.start)


class Condition(Strict):
    """A test of a run of frame lines. It holds when all of its keys do."""

    banners: tuple[str, ...] = ()
    """Names that the banners must give."""
    lines: int = 1
    """The least number of frame lines."""
    holding: dict[str, int] = Field(default_factory=dict)
    """Patterns, each with the least number of frame lines that hold it."""
    giving: dict[str, int] = Field(default_factory=dict)
    """Groups of the frames' patterns, each with the least number of frame lines that fill it."""
    files: dict[str, int] = Field(default_factory=dict)
    """Patterns, each with the least number of frames whose file holds it."""
    no_trace_below: int = 0
    """No other trace starts within so many lines."""
    within: int | None = None
    """`holding` and `giving` look only at so many lines from the top."""

    def holds(self, block: Block, frames: list[Frame], said: dict[str, str]) -> bool:
        top = block.matches[: self.within]
        return (
            len(frames) >= self.lines
            and all(name in said for name in self.banners)
            and all(sum(bool(it.groupdict().get(group)) for it in top) >= n for group, n in self.giving.items())
            and not any(line.taken for line in block.lines[block.end : block.end + self.no_trace_below])
            and _hold([match.string for match in top], self.holding)
            and _hold([frame.file for frame in frames if frame.file], self.files)
        )


class Layout(Strict):
    """One way in which a tool prints a stack."""

    frames: tuple[FrameLine, ...]
    place_below: str | None = None
    """The pattern of a line that gives the `file` and the `line` of the frame above it."""
    gap: int = 1
    """The most other lines between two frames."""
    stop: str | None = None
    """The pattern of a line that ends a run of frames."""
    first: str | None = None
    """The pattern of a frame that starts one."""
    banners: tuple[Banner, ...] = ()
    when: tuple[Condition, ...] = (Condition(),)
    """A run is a trace if any of these holds, and none of `unless`."""
    unless: tuple[Condition, ...] = ()
    kind: str | None = None
    role: Role = "fault"
    """These two are for a trace whose banners give none."""
    native: bool = False
    """Its frames are machine code's, though the format's language is another."""
    outermost_first: bool = False
    quirk: str | None = None
    """A function of `quirks.py` that corrects each trace."""

    def find(self, document: Document, format: str, *, native: bool) -> Iterator[Trace]:
        distant = cache(partial(Banners, document))
        stop, first, below = (compiled(it) if it else None for it in (self.stop, self.first, self.place_below))
        patterns = [compiled(frame.pattern) for frame in self.frames]
        previous: Trace | None = None
        for block in blocks(document, *patterns, gap=self.gap, stop=stop, first=first):
            frames, said = block.frames(below), self._read_banners(block, distant)
            is_wanted = any(each.holds(block, frames, said) for each in self.when)
            if not is_wanted or any(each.holds(block, frames, said) for each in self.unless):
                continue
            trace = block.trace(
                format,
                frames,
                kind=next(filter(None, map(_kind, said, said.values())), self.kind),
                message=said.get("message"),
                native=native or self.native,
                role=next((cast(Role, name) for name in said if name in get_args(Role)), self.role),
                state=cast(ThreadState | None, said.get("state")),
                outermost_first=self.outermost_first,
            )
            if "warning" in said:
                trace.role, trace.warning = "bystander", True
            if "cause" in said and previous:
                previous.role = "consequence"
            if self.quirk:
                getattr(quirks, self.quirk)(trace, quirks.Context(block, said, previous))
            previous = previous if "consequence" in said else trace
            yield trace

    def _read_banners(self, block: Block, distant: Callable[[re.Pattern[str]], Banners]) -> dict[str, str]:
        """Return the text under each name that a banner gives, in the banners' order."""
        said: dict[str, str] = {}
        for banner in self.banners:
            counts = (not banner.beside or banner.beside in said) and banner.without not in said
            if counts and (found := banner.find(block, distant)):
                for name, text in (found.groupdict() | dict.fromkeys(banner.means, found[0])).items():
                    if text is not None:
                        said.setdefault(name.removesuffix("2"), text)
        return said


@cache
def layouts_of(parser: str) -> list[Layout]:
    """Return a parser's layouts. One that is written in Python has none."""
    return [Layout(**row) for row in table("layouts")["parsers"].get(parser, ())]


@cache
def compiled(pattern: str) -> re.Pattern[str]:
    """Compile a pattern that may use the `parts` of the layouts."""
    return re.compile(expand(pattern, table("layouts")["parts"]))


def _hold(texts: list[str], counts: dict[str, int]) -> bool:
    return all(sum(bool(compiled(pattern).search(text)) for text in texts) >= n for pattern, n in counts.items())


def _kind(name: str, text: str) -> str | None:
    if name in KIND_READERS:
        return KIND_READERS[name](text)
    return name if name == "panic" or name[0].isupper() else None
