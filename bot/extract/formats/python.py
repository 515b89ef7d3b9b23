"""Python's own tracebacks, with chained exceptions and exception groups."""

import re
from collections.abc import Iterator

from bot.extract.document import Document
from bot.extract.formats.exceptions import PYTHON_BOUNDARY, TRACEBACK, is_source, python_exception, python_role
from bot.extract.model import Frame, Trace
from bot.extract.scan import Block, blocks, frame_of

# File "/app/train.py", line 12, in main
FRAME = re.compile(
    r"""(?:E\s+|[-*] )?File ["']?(?P<file>[^"]+?)["']?, line (?P<line>\d+)"""
    r"(?:,? in (?P<function><[^<>]*>|[\w.<>]+)\s*(?P<source>.*)|,?$)"
)
# File "/app/views.py" in index    (Django's debug page, up to 2.2)
_DJANGO = re.compile(r'File "(?P<file>[^"]+)" in (?P<function>[\w<>]+)(?P<source>)$')
# Stacks that are printed for information: by logging, by warnings, by autograd and by asyncio.
_INFORMATION = re.compile(
    r"^(?:Call stack:|Stack \(most recent call last\)|Object (?:allocated|created) at)|Traceback of forward call"
)
_LONGEST_INTERRUPTION = 8


def find(document: Document) -> Iterator[Trace]:
    loose: list[Trace] = []
    end = 0
    for block in blocks(document, FRAME, _DJANGO, gap=12, stop=PYTHON_BOUNDARY):
        if block.lines[block.start].taken:  # a part of the message of the exception above
            continue
        headed = block.above(TRACEBACK, 2)
        role = "bystander" if block.above(_INFORMATION, 1) else python_role(block)
        if headed or block.start - end > _LONGEST_INTERRUPTION:
            yield from loose
            loose = []
        kind, message, end = python_exception(block, within=14)
        trace = block.trace(
            "python", _frames(block), kind=kind, message=message, role=role, outermost_first=True, end=end
        )
        trace.truncated = kind is None and trace.role != "bystander"
        if headed:
            yield trace
        elif kind is None and loose and all(each.kind == loose[0].kind for each in loose):
            yield _joined([*loose, trace])
            loose = []
        else:
            loose.append(trace)
    yield from loose


def _frames(block: Block) -> list[Frame]:
    frames = []
    for place, match in zip(block.places, block.matches, strict=True):
        frame = frame_of(match)
        source = match["source"] or block.following(place)
        frame.source = source if source and is_source(source) else None
        frames.append(frame)
    return frames


def _joined(pieces: list[Trace]) -> Trace:
    """Join a traceback that ranks printed at different speeds, leaving their exception lines between its frames."""
    whole = pieces[0]
    whole.frames = [frame for piece in reversed(pieces) for frame in piece.frames]
    whole.unread = [number for piece in pieces for number in piece.unread]
    whole.last_line = max(piece.last_line for piece in pieces)
    return whole
