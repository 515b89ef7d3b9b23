"""Python tracebacks in Rich's boxes."""

import re
from collections.abc import Iterator

from bot.extract.document import Document
from bot.extract.formats.exceptions import PYTHON_BOUNDARY, python_exception, python_role
from bot.extract.model import Frame, Trace
from bot.extract.scan import Block, blocks, line_number

# /app/train.py:19 in main    The box wraps it anywhere, so a frame is found by its end.
_END = re.compile(r"(?:(?:[A-Za-z]:\\[^:]*|[^\s:]*+)(?::\d+)? )?in(?: [\w<>.]+)?$|[^\s:]*+:\d+$")
_WHOLE = re.compile(r"(?P<file>.+\.pyx?|<\w[^<>]*>):(?P<line>\d+) ?in ?(?P<function>[\w<>.]+)$")
_PIECE = re.compile(r"(?:[A-Za-z]:\\[^:]*|[^\s─]++)(?::\d+)?$")
_ARROW = re.compile(r"❱ *\d+ [│ ]*(.*)")


def find(document: Document) -> Iterator[Trace]:
    for block in blocks(document, _END, gap=60, stop=PYTHON_BOUNDARY):
        read = {place: frame for place in block.places if (frame := _frame(block, place))}
        if read:
            block.places = list(read)
            kind, message, end = python_exception(block, within=60)
            frames = list(read.values())
            trace = block.trace(
                "python", frames, kind=kind, message=message, role=python_role(block), outermost_first=True, end=end
            )
            trace.truncated = kind is None
            yield trace


def _frame(block: Block, place: int) -> Frame | None:
    text = block.lines[place].text
    if text.endswith(" in"):
        text += block.following(place)
    for above in reversed(block.lines[max(place - 3, 0) : place]):
        wrapped = len(above.text) > 40 and _PIECE.match(above.text) and not _WHOLE.match(above.text)
        if not wrapped:
            break
        text = above.text + text
    if not (whole := _WHOLE.match(text)):
        return None
    arrow = next(filter(None, (_ARROW.match(line.text) for line in block.lines[place + 1 : place + 8])), None)
    return Frame(whole["function"], None, whole["file"], line_number(whole["line"]), arrow[1] if arrow else None)
