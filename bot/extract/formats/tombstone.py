"""Android's native crash dumps, from logcat, the Play console or `ndk-stack`."""

import re
from collections.abc import Iterator

from bot.extract.document import Document
from bot.extract.model import Role, Trace
from bot.extract.scan import Banners, blocks
from bot.extract.signals import signal_name

_START = r"(?:Stack frame )?#(?P<n>\d+)\s+(?:pc|lr) (?:0x)?[0-9a-f]++\s*+"
_LAYOUTS = (
    # Stack frame #00  pc 000f7748  /data/app/lib/libjsc.so: Routine JSC::Heap::mark() at Heap.cpp:12
    re.compile(
        rf"{_START}(?P<module>[^\s:]++).*?: Routine (?P<function>.+?)(?: (?:at|in) (?P<file>\S+?):(?P<line>\d+)?\S*)?$"
    ),
    # #01 pc 00143fe8  /data/app/lib/libjsc.so (JSC::Heap::mark()+48) (BuildId: 1f2e)
    re.compile(
        rf"{_START}(?P<module>\S*)(?: \((?:deleted|offset 0x[0-9a-f]+)\))*"
        r"(?: \((?!BuildId)(?P<function>.+?)(?:\+\d+)?\)(?= \(BuildId|$))?"
    ),
)
_SIGNAL = re.compile(r"(?:Fatal )?signal \d+ \((?P<name>SIG\w+)\)(?:, code \S+ \((?P<code>\w+))?")
_ABORT = re.compile(r"Abort message: '(.*?)'?$")
_OTHER_THREAD = re.compile(r"^(?:--- ){4}")


def find(document: Document) -> Iterator[Trace]:
    signals = Banners(document, _SIGNAL)
    for block in blocks(document, *_LAYOUTS, gap=2):
        signal, abort = signals.before(block.start), block.above(_ABORT, 30)
        role: Role = "bystander" if block.above(_OTHER_THREAD, 20) else "fault"
        message = abort[1] if abort else signal["code"] if signal else None
        yield block.trace(
            "tombstone", kind=signal_name(signal["name"]) if signal else None, message=message, native=True, role=role
        )
