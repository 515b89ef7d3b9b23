"""Python tracebacks as IPython, Jupyter and Colab print them."""

import re
from collections.abc import Iterator

from bot.extract.document import Document
from bot.extract.formats.exceptions import PYTHON_BOUNDARY, python_exception, python_role
from bot.extract.model import Trace
from bot.extract.scan import blocks, frame_of, line_number
from bot.extract.signals import class_name

_FUNCTION = r"(?P<function><[^<>]*>|[\w.<>]+)"
_LAYOUTS = (
    # File ~/env/lib/python3.11/json/decoder.py:337, in JSONDecoder.decode(self, s)
    re.compile(rf"File (?P<file>[^\"]+?):(?P<line>\d+)(?:, in {_FUNCTION}|$)"),
    # Cell In[3], line 5, in load(path)    Input In [3], in <cell line: 1>()
    re.compile(rf"(?P<file>(?:Cell|Input) In ?\[\d*\])(?:, line (?P<line>\d+))?(?:, in {_FUNCTION})?"),
    # /usr/lib/python3.8/json/decoder.py in decode(self, s)    <ipython-input-8-1e92> in <module>
    re.compile(rf"(?P<file><ipython-input[^>]*>|(?:[A-Za-z]:\\[^:]*|\S+)\.py[cx]?) in {_FUNCTION}(?:\(|$)"),
)
_ARROW = re.compile(r"-*-> ?(\d+) (.*)")
_HEADER = re.compile(r"^([\w.]+)\s+Traceback \(most recent call last\)")
_LONE_CLASS = re.compile(r"^([\w.]+(?:Error|Exception|Interrupt))$")


def find(document: Document) -> Iterator[Trace]:
    for block in blocks(document, *_LAYOUTS, gap=30, stop=PYTHON_BOUNDARY):
        kind, message, end = python_exception(block, within=30)
        frames = [frame_of(match) for match in block.matches]
        ends = [*block.places[1:], end if kind else block.end + 8]
        for frame, start, stop in zip(frames, block.places, ends, strict=True):
            if arrow := next(filter(None, (_ARROW.match(line.text) for line in document.lines[start:stop])), None):
                frame.line, frame.source = line_number(arrow[1]), arrow[2].strip()
        header = block.above(_HEADER, 2) or block.above(_LONE_CLASS, 2)
        if kind or header or any(frame.source for frame in frames):
            named = kind or (class_name(header[1]) if header else None)
            trace = block.trace(
                "python", frames, kind=named, message=message, role=python_role(block), outermost_first=True, end=end
            )
            trace.truncated = kind is None
            yield trace
