"""Apple's crash reports as text, and the call stacks of Objective-C exceptions."""

import re
from collections.abc import Iterator

from bot.extract.document import Document
from bot.extract.formats.exceptions import thrown_or_bare
from bot.extract.model import Role, Trace
from bot.extract.scan import Banners, blocks
from bot.extract.signals import signal_name

COLUMNS = (
    r"(?P<module>[^\s:]++(?: [^\s:]++){0,4}?)\s+0x[0-9a-fA-F]{4,16}(?:\s+(?P<function>.+?))??"
    r"(?: \+ \d+)?(?: \((?P<file>[^\s():]+):(?P<line>\d+)\))?(?: \[inlined\])?$"
)
# 1   nvim                          	0x000000010d11156f regtry + 8668 (regexp.c:3612)
FRAME = re.compile(rf"(?P<n>\d+)\s+(?!0x){COLUMNS}")
_THREAD = re.compile(
    r"^(?:Thread \d+(?P<crashed> Crashed)?(?: name)?\b"
    r"|(?P<thrown>Last Exception Backtrace|Application Specific Backtrace))|(?P<first>First throw call stack)"
)
_TYPE = re.compile(r"Exception Type:\s*(.*)")
_CRASHLYTICS = re.compile(r"^(?:Fatal|Non-fatal) Exception: (?P<kind>[\w:.]+)")
_UNCAUGHT = re.compile(
    r".{0,200}?uncaught exception (?:'(?P<kind>\w+)', reason: '(?P<message>.*?)'?$"
    r"|of type (?P<type>(?!NSException)[\w:]*\w)(?:: (?P<what>.*))?)"
)


def find(document: Document) -> Iterator[Trace]:
    types, uncaught = Banners(document, _TYPE), Banners(document, _UNCAUGHT)
    for block in blocks(document, FRAME):
        thread = block.above(_THREAD, 2)
        if not thread and len(block.matches) < 2:
            continue
        role: Role = "bystander" if thread and not any(thread.groups()) else "fault"
        signal = types.before(block.start)
        kind, message = signal_name(signal[1]) if signal else None, None
        if (
            kind in (None, "SIGABRT")
            and "uncaught exception" in document.text
            and (thrown := uncaught.before(block.start))
        ):
            kind, message = thrown["kind"] or thrown["type"], thrown["message"] or thrown["what"]
        elif named := block.above(_CRASHLYTICS, 3):
            kind = named["kind"]
        frames = block.frames()
        for frame in frames:
            # Without symbols, the image's name or its address stands in for the function's.
            unnamed = frame.function == frame.module or (frame.function or "").startswith("(Missing")
            frame.function = None if unnamed else frame.function
        if kind or thread:
            yield block.trace("macos", frames, kind=kind, message=message, native=True, role=role)
        else:
            yield thrown_or_bare(block, "macos", frames)
