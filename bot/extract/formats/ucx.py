"""The backtraces of UCX's signal handler, which NVIDIA's containers and HPC-X install."""

import re
from collections.abc import Iterator

from bot.extract.document import Document
from bot.extract.formats.layouts import compiled
from bot.extract.model import Trace
from bot.extract.scan import Banners, blocks
from bot.extract.signals import signal_name

_LAYOUTS = (
    # 1 0x000000000006ce20 PMPI_Comm_create()  /build/ompi/mpi/c/comm_create.c:81
    re.compile(
        r"(?P<n>\d+) 0x[0-9a-f]{16} (?P<function>.+?)(?:(?<!\s)\s++(?:\?\?\?|(?P<file>[^\s:()<>]*)):(?P<line>\d+))?$"
    ),
    # 0  /usr/lib/libucs.so.0(ucs_handle_error+0x2e4) [0x7f1c2a04527e]
    compiled(r"(?P<n>\d+) +{glibc-symbol}"),
)
_BANNER = re.compile(r".{0,100}?Caught signal (?P<signal>\d+ \([^:)]*)(?:: (?P<message>[^)]*))?")
_HEADER = re.compile(r"==== backtrace(?: \(tid: *(?P<thread>\d+)\))?")
_THREAD = re.compile(r"(\d+) *\]$")


def find(document: Document) -> Iterator[Trace]:
    banners = Banners(document, _BANNER)
    # Every rank announces its signal before any prints its frames.
    by_thread = {
        thread[1]: banner
        for place, banner in banners.found.items()
        if (thread := _THREAD.search(document.lines[place].stream))
    }
    for block in blocks(document, *_LAYOUTS, gap=2):
        header = block.above(_HEADER, 3)
        banner = by_thread.get(header["thread"] if header else "") or banners.before(block.start)
        if header or banner or (block.matches[0].re is _LAYOUTS[0] and "()" in block.matches[0].string):
            kind, message = (signal_name(banner["signal"]), banner["message"]) if banner else (None, None)
            yield block.trace("ucx", kind=kind, message=message, native=True)
