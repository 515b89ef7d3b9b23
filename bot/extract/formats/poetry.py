"""Python tracebacks as Poetry prints them, with the exception above its last frame."""

import re
from collections.abc import Iterator

from bot.extract.document import Document
from bot.extract.model import Trace
from bot.extract.scan import Block, blocks

# 3  ~/env/poetry/console/app.py:327 in run    at ~/env/poetry/core/file.py:33 in __init__
_FRAME = re.compile(r"(?:(?P<last>at)|\d+) +(?P<file>\S[^│]*\.py):(?P<line>\d+) in (?P<function>[\w<>]+)$")
_CLASS = re.compile(r"^[A-Z]\w*[a-z]\w*$")
_LISTING = re.compile(r"(?:→ *)?\d+[│|]")


def find(document: Document) -> Iterator[Trace]:
    for run in blocks(document, _FRAME, gap=24):
        start = 0
        for index, match in enumerate(run.matches):
            if match["last"]:
                block = Block(document.lines, run.places[start : index + 1], run.matches[start : index + 1])
                kind, message = _exception(document, run.places[index])
                yield block.trace("python", kind=kind, message=message, outermost_first=True)
                start = index + 1


def _exception(document: Document, place: int) -> tuple[str | None, str | None]:
    for above in range(place - 1, max(place - 12, -1), -1):
        text = document.lines[above].text
        if _LISTING.match(text):
            break
        if _CLASS.match(text):
            return text, document.lines[above + 1].text if above + 1 < place else None
    return None, None
