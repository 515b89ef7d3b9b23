"""systemd's `coredumpctl info`, and its entries in the journal."""

import re
from collections.abc import Iterator

from bot.extract.document import Document
from bot.extract.model import Role, Trace
from bot.extract.scan import Banners, blocks
from bot.extract.signals import signal_name

# #2  0x000055655bf0d1ca handle_surface (sway + 0x1d1ca)
_FRAME = re.compile(
    r"#(?P<n>\d+) +0x[0-9a-f]{8,16} (?!in )(?P<function>\S.*?) \((?:n/a|(?P<module>[^\s()]+?))(?: \+ 0x[0-9a-f]+)?"
    r"(?<!\+0x)\)$"
)
_SIGNAL = re.compile(r"Signal: (\d+ \(\w+\))")
_PROCESS = re.compile(r"dumped core|^Signal: ")
_THREAD = re.compile(r"Stack trace of thread")


def find(document: Document) -> Iterator[Trace]:
    signals = Banners(document, _SIGNAL)
    end = None
    for block in blocks(document, _FRAME):
        if any("+0x" in (match["module"] or "") for match in block.matches):  # LLVM's layout
            continue
        # The thread that died is listed first.
        further = (
            end is not None and block.start - end <= 2 and block.above(_THREAD, 1) and not block.above(_PROCESS, 2)
        )
        role: Role = "bystander" if further else "fault"
        signal, end = signals.before(block.start), block.end
        yield block.trace("coredumpctl", kind=signal_name(signal[1]) if signal else None, native=True, role=role)
