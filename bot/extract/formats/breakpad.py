"""The output of Breakpad's and rust-minidump's `minidump_stackwalk`."""

import re
from collections.abc import Iterator

from bot.extract.document import Document
from bot.extract.model import Role, Trace
from bot.extract.scan import Banners, blocks
from bot.extract.signals import signal_name

# 1  Electron Framework!logging::LogMessage::~LogMessage() [logging.cc : 784 + 0x5]    2  libc.so.6 + 0x3c460
_FRAME = re.compile(
    r"(?P<n>\d+) +(?:0x[0-9a-f]+$|(?P<module>[\w.+-][^!]*?)(?:!(?P<function>.+?))?"
    r"(?: \[(?P<file>[^\[\]]+) : (?P<line>\d+)(?: \+ 0x[0-9a-f]+)?\]| \+ 0x[0-9a-f]+)$)"
)
_THREAD = re.compile(r"^Thread \d+(?P<crashed>.*\((?:crashed|requested dump))?")
_FOUND_BY = re.compile(r"^Found by: ")
_REASON = re.compile(r"Crash reason: +(?P<what>.*)")


def find(document: Document) -> Iterator[Trace]:
    reasons = Banners(document, _REASON)
    for block in blocks(document, _FRAME, gap=20, stop=_THREAD):
        thread, reason = block.above(_THREAD, 1), reasons.before(block.start)
        if (
            reason
            or (thread and thread["crashed"])
            or block.below(_FOUND_BY, 20)
            or any(m["file"] for m in block.matches)
        ):
            role: Role = "bystander" if thread and not thread["crashed"] else "fault"
            yield block.trace("breakpad", kind=signal_name(reason["what"]) if reason else None, native=True, role=role)
