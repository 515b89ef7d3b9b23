"""Valgrind's error reports."""

import re
from collections.abc import Iterator

from bot.extract.document import Document
from bot.extract.model import Role, Trace
from bot.extract.scan import Banners, blocks
from bot.extract.signals import signal_name

# by 0x10C9BB: main (qtest.c:1066)    at 0x483B7F3: malloc (in /usr/lib/vgpreload_memcheck.so)
_FRAME = re.compile(
    r"(?:at|by) 0x[0-9A-Fa-f]+: (?P<function>.+?)(?: \((?:(?:with)?in (?P<module>[^()]+)|(?P<file>[^\s():]+):"
    r"(?P<line>\d+))\))?$"
)
_FIRST = re.compile(r"at ")
_FAULT = re.compile(
    r"^(?:Invalid (?:read|write|free)|Mismatched free|Jump to the invalid|Process terminating|Stack overflow).*"
)
_DEATH = re.compile(r"Process terminating with default action of signal (.*)")


def find(document: Document) -> Iterator[Trace]:
    death = next(iter(Banners(document, _DEATH).found.values()), None)
    for block in blocks(document, _FRAME, gap=0, first=_FIRST):
        fault = block.above(_FAULT, 3)
        # Leak records, allocation sites and uses of uninitialised values stop no program.
        role: Role = "fault" if fault else "bystander"
        kind = signal_name(death[1]) if death and fault else None
        yield block.trace("valgrind", kind=kind, message=fault[0] if fault else None, native=True, role=role)
