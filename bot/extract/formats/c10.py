"""The C++ frames that PyTorch adds to an exception."""

import re
from collections.abc import Iterator
from itertools import chain

from bot.extract.document import Document
from bot.extract.formats.exceptions import class_name
from bot.extract.model import Trace
from bot.extract.scan import Block, blocks

_LAYOUTS = (
    # frame #1: c10d::Work::wait() + 0x1d2 (0x7f3b6e71a8d2 in /env/torch/lib/libtorch_cuda.so)
    re.compile(r"frame #(?P<n>\d+): (?P<function>.*?) \+ (?:0x[0-9a-f]+|\d+) \(0x[0-9a-f]+ in (?P<module>[^()]*)"),
    # frame #7: python() [0x4fd8a0]    frame #9: PyObject_Call + 0x5c
    re.compile(r"frame #(?P<n>\d+): (?P<module>[^\s(]+)\(\) \[0x"),
    re.compile(r"frame #(?P<n>\d+): (?!0x)(?P<function>[^`]+)$"),
    # #6 c10::detail::torchCheckFail(char const*) from ??:0    (TORCH_SHOW_CPP_STACKTRACES)
    re.compile(r"#(?P<n>\d+) (?!\s|0x)(?P<function>.+) from (?:\?\?|(?P<file>[^\s:]*)):(?P<line>\d+)$"),
)
# c10.dll!c10::Error::Error [<unknown file> @ <unknown line number>]
_WINDOWS = re.compile(
    r"(?:[0-9A-F]{16} ?){0,2}(?P<module>[\w.]+)!(?P<function>.+) \[(?:<unknown file>|(?P<file>.+)) @ .*\]$"
)
_CAUSE = re.compile(
    r"terminate called after throwing an instance of '(?P<thrown>[^']+)'"
    r"|terminating (?:with|due to) uncaught exception of type (?P<type>[\w:]+): (?P<why>.*)"
    r"|what\(\):\s*(?P<what>.*)"
    r"|(?P<python>[\w.]*(?:Error|Exception)): (?P<message>.*)"
)
_RAISED = re.compile(r"\s*(?:Exception raised from .*|C\+\+ CapturedTraceback:)")
_LONGEST_MESSAGE = 14


def find(document: Document) -> Iterator[Trace]:
    on_windows = (block for block in blocks(document, _WINDOWS, gap=2) if block.above(_RAISED, 2))
    for block in chain(blocks(document, *_LAYOUTS, gap=2), on_windows):
        kind, message, in_python = _cause(block)
        trace = block.trace("c10", kind=kind, message=message, native=True)
        # A Python traceback above shows the same error, nearer to the user's code.
        trace.role = "consequence" if in_python else "fault"
        yield trace


def _cause(block: Block) -> tuple[str | None, str | None, bool]:
    message = nearest = None
    for line in reversed(block.lines[max(block.start - _LONGEST_MESSAGE, 0) : block.start]):
        cause = _CAUSE.search(line.text) if "rror" in line.text or "at" in line.text or "xcep" in line.text else None
        if cause and (cause["thrown"] or cause["type"]):
            return cause["thrown"] or cause["type"], message or cause["why"], False
        if cause and cause["what"] is not None:
            message = _RAISED.sub("", cause["what"])
        elif cause and not message and not cause.start() and not cause["python"].startswith("nccl"):
            return class_name(cause["python"]), _RAISED.sub("", cause["message"]), line.taken
        elif line.taken:
            break
        nearest = nearest or _RAISED.sub("", line.text)
    return None, message or (None if block.lacks_top else nearest), False
