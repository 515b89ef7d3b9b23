"""The failure handlers of glog, Abseil and Folly."""

import re
from collections.abc import Iterator

from bot.extract.document import Document
from bot.extract.model import Trace
from bot.extract.scan import blocks
from bot.extract.signals import signal_name

# PC: @     0x7fb01c1021c0  (unknown)  absl::Mutex::Lock()    @     0x7fb01bb7ea5f        192  ray::Node::Handle()
_FRAME = re.compile(r"(?:PC: )?@\s+(?:0x[0-9a-f]+|[0-9a-f]{16})\s+(?:(?:\(unknown\)|\d+)\s+)?(?P<function>.+)")
_FIRST = re.compile(r"PC: ")
_SIGNAL = re.compile(r"\*\*\* (?:Signal \d+ \()?(SIG[A-Z]+)\b")
_CHECK = re.compile(r"Check failed: .*")
_CHECK_HEADER = re.compile(r"\*\*\* Check failure stack trace")


def find(document: Document) -> Iterator[Trace]:
    for block in blocks(document, _FRAME, gap=2, first=_FIRST, stop=_CHECK_HEADER):
        # glog prints the signal between the `PC:` line and the other frames, and Abseil above both.
        signal = _SIGNAL.search(block.following(block.start)) or block.above(_SIGNAL, 3)
        check = block.above(_CHECK, 6)
        kind = signal_name(signal[1]) if signal else "SIGABRT" if check or block.above(_CHECK_HEADER, 2) else None
        trace = block.trace("glog", kind=kind, message=check[0] if check else None, native=True)
        names = [frame.function for frame in trace.frames]
        # The `PC:` frame comes again below the signal handler's frames, if the stack could be unwound that far.
        if _FIRST.match(block.matches[0].string) and names[0] in names[1:6] and names[0] != "(unknown)":
            del trace.frames[: names.index(names[0], 1)]
        yield trace
