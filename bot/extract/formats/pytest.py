"""Python tracebacks as pytest prints them, in its long and its short style."""

import re
from collections.abc import Iterator

from bot.extract.document import Document, Line
from bot.extract.model import Frame, Role, Trace
from bot.extract.scan import Block, blocks, frame_of
from bot.extract.signals import class_name

# tests/test_io.py:12: in test_load    app/io.py:72:    app/io.py:67: ValueError
_FRAME = re.compile(
    r"(?P<file>(?:[A-Za-z]:)?[^\s:]+\.pyx?|<frozen [\w.]+>):(?P<line>\d+):(?: in (?P<function>[\w<>.]+)"
    r"| (?P<kind>[A-Z]\w+))?$"
)
_CHAINED = re.compile(r"During handling of the above|The above exception was the direct")
_BOUNDARY = re.compile(rf"_{{3,}} .+ _{{3,}}$|={{3,}} |-{{3,}} Captured|{_CHAINED.pattern}")
_ERROR = re.compile(r"E\s+(?:(?P<kind>[\w.]*[A-Z]\w+|\w+\.\w+)(?::\s*|$)|(?=assert ))(?P<message>.*)")
_DEFINITION = re.compile(r"(?:async )?def (\w+)\(")
_LONGEST_LISTING = 300


def find(document: Document) -> Iterator[Trace]:
    floor = 0
    for block in blocks(document, _FRAME, gap=_LONGEST_LISTING, stop=_BOUNDARY):
        floor = max(floor, block.start - _LONGEST_LISTING)
        lead = document.lines[floor : block.start]
        role: Role = "consequence" if any(_CHAINED.match(line.text) for line in lead) else "fault"
        frames = _frames(block, floor)
        last = block.matches[-1]
        # The short style explains below its last frame, and the long style above.
        start = block.end if last["function"] else block.places[-2] if len(block.places) > 1 else floor
        error, source = _error(document.lines[start : block.end + (8 if last["function"] else 0)])
        floor = block.end
        if error or last["kind"]:
            frames[-1].source = frames[-1].source or source
            kind = last["kind"] or class_name((error["kind"] if error else None) or "AssertionError")
            message = error["message"] if error else None
            yield block.trace("python", frames, kind=kind, message=message, role=role, outermost_first=True)


def _frames(block: Block, floor: int) -> list[Frame]:
    frames = []
    for match, start, place in zip(block.matches, [floor, *block.places], block.places, strict=False):
        frame = frame_of(match)
        if frame.function:
            frame.source = block.following(place) or None
        else:
            defined = (_DEFINITION.match(line.text) for line in block.lines[start:place])
            frame.function = next((found[1] for found in defined if found), "?")
        frames.append(frame)
    return frames


def _error(lines: list[Line]) -> tuple[re.Match[str] | None, str | None]:
    source = None
    for line in lines:
        if error := _ERROR.match(line.text):
            return error, source
        source = line.text if line.text.strip("^~") else source
    return None, None
