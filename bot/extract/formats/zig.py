"""Zig's panics, faults and error return traces."""

import re
from collections.abc import Iterator

from bot.extract.document import Document
from bot.extract.model import Trace
from bot.extract.scan import blocks
from bot.extract.signals import signal_name

# /src/main.zig:4:5: 0x1034a1c in inner (app)    ???:?:?: 0x7f1c2a04527e in ??? (libc.so.6)
_FRAME = re.compile(
    r"(?:\?\?\?|(?P<file>(?:[A-Za-z]:)?[^:]++)):(?:(?P<line>\d+):\d+|\?:\?): 0x[0-9a-f]+ in (?P<function>.+?)"
    r"(?: \((?P<module>[^()]*)\))?$"
)
_HEADER = re.compile(
    r"(?:thread \d+ )?panic: (?P<message>.*)|^error: (?P<error>[A-Z]\w+)$|^(?P<signal>[A-Z][a-z]+ [a-z]+) at address 0x"
    r"|^(?P<protection>General protection exception)"
)


def find(document: Document) -> Iterator[Trace]:
    for block in blocks(document, _FRAME, gap=4, stop=_HEADER):
        said = header.groupdict() if (header := block.above(_HEADER, 4)) else {}
        signal = "SIGSEGV" if said.get("protection") else signal_name(said.get("signal"))
        kind = "panic" if said.get("message") else said.get("error") or signal
        yield block.trace("zig", kind=kind, message=said.get("message"), native=True)
