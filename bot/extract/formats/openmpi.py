"""The backtraces of Open MPI's signal handler."""

import re
from collections.abc import Iterator

from bot.extract.document import Document
from bot.extract.formats.glibc import SYMBOL
from bot.extract.formats.macos import COLUMNS
from bot.extract.model import Trace
from bot.extract.scan import Banners, blocks
from bot.extract.signals import signal_name

_LAYOUTS = (
    # [ 1] /usr/lib/libmpi.so.40(PMPI_Comm_set_errhandler+0x47)[0x7f961ed836b7]
    re.compile(rf"\[ ?(?P<n>\d+)\] {SYMBOL}"),
    # [ 0] 0   libsystem_platform.dylib   0x00007fff6a3d15fd _sigtramp + 29
    re.compile(rf"\[ ?(?P<n>\d+)\] \d+ +{COLUMNS}"),
)
_SIGNAL = re.compile(r"Signal: (.*)")
_CODE = re.compile(r"^Signal code: ([A-Za-z][^(]*)")


def find(document: Document) -> Iterator[Trace]:
    signals = Banners(document, _SIGNAL)
    for block in blocks(document, *_LAYOUTS, gap=4):
        signal, code = signals.before(block.start), block.above(_CODE, 4)
        yield block.trace(
            "openmpi", kind=signal_name(signal[1]) if signal else None, message=code[1] if code else None, native=True
        )
