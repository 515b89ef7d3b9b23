"""What the formats share: finding runs of frame lines, and the banners around them."""

import re
from bisect import bisect_left
from collections.abc import Container, Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property

from bot.extract.document import Document, Line
from bot.extract.images import read_location
from bot.extract.model import Frame, Role, ThreadState, Trace

Match = re.Match[str]

_LONGEST_NUMBERED_GAP = 400
_MOST_UNREAD = 8
_LEAD = re.compile(r"(?:at|by|from|File|in call from|@)\s")
_NUMBER = re.compile(r" *(\d{1,6})(\D)")
_WARNING = re.compile(
    r"(?:Warning|\bWARNING|\bwarning|\bNotice|\bDeprecated|^Trace)(?: \[\w+\])?: (?!.*(?:Error|ERROR|Exception))"
)


@dataclass(slots=True)
class Block:
    """Frame lines that belong together."""

    lines: list[Line]
    places: list[int]
    matches: list[Match]
    unread: list[int] = field(default_factory=list)
    """The places of lines that start like its frames, but that no layout fits."""

    @property
    def start(self) -> int:
        return self.places[0]

    @property
    def end(self) -> int:
        """The index after the last frame line."""
        return self.places[-1] + 1

    @property
    def lacks_top(self) -> bool:
        """Whether the numbering starts too late for the innermost frames to be there."""
        return bool(self.matches) and (_number(self.matches[0]) or 0) > 1

    def frames(self, place_below: re.Pattern[str] | None = None) -> list[Frame]:
        """Return the frames. One without a file takes its place from the next line, if `place_below` fits that."""
        frames = [frame_of(match) for match in self.matches]
        for place, frame in zip(self.places, frames, strict=False):
            if place_below and not frame.file and (where := place_below.match(self.following(place))):
                frame.file, frame.line = where["file"], line_number(where["line"])
        return frames

    def above(self, pattern: re.Pattern[str], within: int) -> Match | None:
        """Find the nearest line above that holds `pattern`, short of another trace."""
        return self._nearest(pattern, range(self.start - 1, max(self.start - within, 0) - 1, -1))

    def below(self, pattern: re.Pattern[str], within: int) -> Match | None:
        return self._nearest(pattern, range(self.end, min(self.end + within, len(self.lines))))

    def preceding(self, count: int) -> list[Line]:
        """Return so many lines above the first frame."""
        return self.lines[max(self.start - count, 0) : self.start]

    def following(self, place: int) -> str:
        """Return the text of the line after the one at `place`, or nothing."""
        return self.lines[place + 1].text if place + 1 < len(self.lines) else ""

    def trace(
        self,
        format: str,
        frames: list[Frame] | None = None,
        *,
        kind: str | None = None,
        message: str | None = None,
        native: bool = False,
        role: Role = "fault",
        state: ThreadState | None = None,
        outermost_first: bool = False,
        end: int = 0,
    ) -> Trace:
        """Make the trace, and claim its lines (up to `end` if that is further) so that no other parser reads them.

        `frames` has one frame for each of `places`, in their order. An unread line adds an unnamed one.
        """
        warning = role == "fault" and not kind and not native and self._follows_warning()
        own = self.lines[self.start : max(self.end, end)]
        for line in own:
            line.taken = True
        numbers = [line.number for line in own]
        frames = self.frames() if frames is None else frames
        for place, frame in zip(self.places, frames, strict=False) if native else ():
            read_location(frame, self.lines[place].text)
        if self.unread:
            placed = [*zip(self.places, frames, strict=True), *((place, Frame()) for place in self.unread)]
            frames = [frame for _, frame in sorted(placed, key=lambda each: each[0])]
        return Trace(
            format,
            frames[::-1] if outermost_first else frames,
            kind,
            (message or "").strip() or None,
            native,
            "bystander" if warning else role,
            truncated=self.lacks_top and not outermost_first,
            first_line=min(numbers),
            last_line=max(numbers),
            state=state,
            warning=warning,
            unread=sorted(self.lines[place].number for place in self.unread),
        )

    def _follows_warning(self) -> bool:
        above = [line.text for line in self.preceding(2) if not line.taken]
        return any(map(_WARNING.search, above)) and not any("Traceback" in text or "rror" in text for text in above)

    def _nearest(self, pattern: re.Pattern[str], places: range) -> Match | None:
        for place in places:
            if self.lines[place].taken:
                break
            if found := pattern.search(self.lines[place].text):
                return found
        return None


def blocks(
    document: Document,
    *layouts: re.Pattern[str],
    gap: int = 1,
    stop: re.Pattern[str] | None = None,
    first: re.Pattern[str] | None = None,
) -> Iterator[Block]:
    """Yield the runs of lines that match one of the `layouts`, with at most `gap` other lines between two of them.

    A run also ends at a line that matches `stop`, before a frame line that matches `first`, and where the frames'
    numbers (the group `n`) start again. Frames with consecutive numbers may be far apart.
    """
    lines = document.lines
    block: Block | None = None
    previous: int | None = None
    for place, line in enumerate(lines):
        if line.taken:
            continue
        for layout in layouts:
            if match := layout.match(line.text):
                break
        else:
            continue
        number = _number(match)
        if block:
            numbered = number is not None and previous is not None
            step = number - previous if number is not None and previous is not None else 0
            between = range(block.end, place)
            unread = _like(lines, between, match, range(1 - step, 0)) if 0 < len(between) <= gap + _MOST_UNREAD else []
            if (
                (numbered and step <= 0)
                or len(between) - len(unread) > (_LONGEST_NUMBERED_GAP if step == 1 else gap)
                or (first and first.match(line.text))
                or (stop and any(stop.match(lines[each].text) for each in between))
            ):
                yield _with_edges(block, layouts)
                block = None
            else:
                block.unread += unread
        if block is None:
            block = Block(lines, [], [])
        block.places.append(place)
        block.matches.append(match)
        previous = number
    if block:
        yield _with_edges(block, layouts)


def _like(lines: list[Line], places: Iterable[int], match: Match, steps: Container[int]) -> list[int]:
    """Return the places of lines that start as a frame does: with its word, or a number `steps` from its own."""
    free = [place for place in places if 0 <= place < len(lines) and not lines[place].taken]
    if (number := _number(match)) is None:
        lead = _LEAD.match(match.string)
        return [
            place for place in free if lead and lines[place].text.startswith(lead[0]) and _is_code(lines[place].text)
        ]
    mark, after = match.string[: match.start("n")].rstrip(), match.string[match.end("n") :][:1]
    numbers = (
        (place, _NUMBER.match(lines[place].text, len(mark))) for place in free if lines[place].text.startswith(mark)
    )
    return [place for place, found in numbers if found and found[2] == after and int(found[1]) - number in steps]


def _is_code(text: str) -> bool:
    """Tell a frame from a sentence that starts with "at" or "from"."""
    return not text.endswith((".", ",", ":")) and any(sign in text for sign in "(:/[<")


def _with_edges(block: Block, layouts: tuple[re.Pattern[str], ...]) -> Block:
    """Add the unread line that stands right above or below a block."""
    for place, match, step in ((block.start - 1, block.matches[0], -1), (block.end, block.matches[-1], 1)):
        for edge in _like(block.lines, [place], match, [step]):
            if not any(layout.match(block.lines[edge].text) for layout in layouts):
                block.unread.append(edge)
    return block


def frame_of(match: Match) -> Frame:
    """Return the frame in the groups `function`, `module`, `file` and `line`, as far as the pattern has them.

    A pattern that has the function or the module in two places calls the second `function2` or `module2`.
    """
    group = match.groupdict().get
    function, module = group("function") or group("function2"), group("module") or group("module2")
    return Frame(function, module, group("file"), line_number(group("line")))


def line_number(digits: str | None) -> int | None:
    return int(digits[:9]) or None if digits else None


class Banners:
    """The lines of a document that start with a pattern, for banners that stand far above their frames."""

    def __init__(self, document: Document, pattern: re.Pattern[str]) -> None:
        self._document, self._pattern = document, pattern

    @cached_property
    def found(self) -> dict[int, Match]:
        matches = enumerate(self._pattern.match(line.text) for line in self._document.lines)
        return {place: match for place, match in matches if match}

    @cached_property
    def _places(self) -> list[int]:
        return list(self.found)

    def place_before(self, place: int) -> int:
        """Return the index of the last banner above `place`, or -1."""
        index = bisect_left(self._places, place)
        return self._places[index - 1] if index else -1

    def before(self, place: int) -> Match | None:
        return self.found.get(self.place_before(place))


def _number(match: Match) -> int | None:
    digits = match["n"] if "n" in match.re.groupindex else None
    return int(digits[:9]) if digits else None
