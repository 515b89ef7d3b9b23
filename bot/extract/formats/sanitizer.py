"""Reports of AddressSanitizer and its relatives."""

import re
from collections.abc import Iterator

from bot.extract.document import Document
from bot.extract.model import Role, Trace
from bot.extract.scan import Banners, blocks
from bot.extract.signals import signal_name

PLACE = (
    r"(?:(?P<file>(?:[A-Za-z]:)?[^\s:()]+\.\w+)(?::(?P<line>\d+)(?::\d+)?)?|<null>)? ?"
    r"(?:\((?P<module>[^()]+?)(?::\w+)?\+0x[0-9a-f]+\)|\(<unknown module>\))?(?: \(BuildId: \w+\))?$"
)
"""The end of a frame line of LLVM's symbolizer."""
# #1 0x7f63db98956a in xdg_output_destroy ../src/monitor.c:201    #5 0x7f63dc3963db  (/usr/lib/libgobject.so.0+0x133db)
_FRAME = re.compile(
    r"#(?P<n>\d+) (?:0x[0-9a-f]+ +(?P<in>in )?)?(?:(?P<function>[^\s(].*?|\(anon.*?)(?<! at)(?<! from)(?<! )"
    rf"(?: ++|$))??{PLACE}"
)
_BANNER = re.compile(
    r"(?:ERROR|WARNING): (?P<tool>\w+Sanitizer): (?P<what>.*)|\S+:\d+: runtime error: (?P<undefined>.*)"
)
_ELSEWHERE = re.compile(
    r"(?:allocated|freed|created) by|leak of \d|is located in stack|^Previous |was (?:created|stored)|^Mutex M"
)
_ADDRESSES = re.compile(r" (?:on (?:unknown )?address|at pc|\(pc|\(pid=).*")
_GDB = re.compile(r" \((?:\)|\w+=)| (?:at|from) \S+$")


def find(document: Document) -> Iterator[Trace]:
    banners = Banners(document, _BANNER)
    for block in blocks(document, _FRAME, gap=2):
        banner = banners.before(block.start)
        placed = any(match["in"] and (match["line"] or match["module"]) for match in block.matches)
        if not (banner or placed) or any(_GDB.search(match.string) for match in block.matches[:5]):
            continue
        what = (banner["what"] or banner["undefined"] or "") if banner else ""
        role: Role = "bystander" if block.above(_ELSEWHERE, 1) or "memory leaks" in what else "fault"
        kind = signal_name(what.partition(" ")[0])
        yield block.trace("sanitizer", kind=kind, message=_ADDRESSES.sub("", what), native=True, role=role)
