"""The backtraces of Swift's own crash handler. Apple's crash reports are another format."""

import re
from collections.abc import Iterator

from bot.extract.document import Document
from bot.extract.model import Role, Trace
from bot.extract.scan import Banners, blocks
from bot.extract.signals import signal_name

# 2 [ra] [inlined] 0x00007f8606c48e33 Sequence.contains(where:) + 242 in libswiftCore.so at /src/Sequence.swift:12:3
_FRAME = re.compile(
    r"(?P<n>\d+) ++(?:\[\w+\] +)*+(?:0x[0-9a-f]++ ?|(?=.* at \S+\.swift:|.* \+ \d+ in ))"
    r"(?P<function>.*?)(?: \+ \d+)?(?: in (?P<module>[\w.+-]+))?(?: at (?P<file>[/<].*?)(?::(?P<line>\d+)(?::\d+)?)?)?$"
)
_THREAD = re.compile(r'^Thread \d+(?: "[^"]*")?(?P<crashed> crashed)?:$')
_BANNER = re.compile(r"(?:\*\*\* Program crashed|💣 Program crashed): (?P<what>.*?)(?: at 0x.*| \*\*\*)?$")
_FATAL = re.compile(r".{0,300}?\b(?:Fatal error|Precondition failed|Assertion failed)(?:: (?P<message>.*))?$")
_FAILURE = "Swift runtime failure: "


def find(document: Document) -> Iterator[Trace]:
    banners, errors = Banners(document, _BANNER), Banners(document, _FATAL)
    for block in blocks(document, _FRAME, gap=10, stop=_THREAD):
        thread, banner = block.above(_THREAD, 1), banners.before(block.start)
        if not (thread and (banner or thread["crashed"])) and not any("[ra]" in m.string for m in block.matches):
            continue
        what = banner["what"] if banner else ""
        kind = "SIGTRAP" if what == "System trap" else signal_name(what.removeprefix("Signal "))
        error, frames = errors.before(block.start), block.frames()
        message = error["message"] if error else None
        if (frames[0].function or "").startswith(_FAILURE):
            message, frames[0].function = block.matches[0]["function"].removeprefix(_FAILURE), "swift_runtime_failure"
        role: Role = "bystander" if thread and not thread["crashed"] else "fault"
        yield block.trace("swift", frames, kind=kind, message=message, native=True, role=role)
