"""Native frames in the layout of Python's tracebacks, as TVM's signal handler prints them for any program it is in."""

import re
from collections.abc import Iterator

from bot.extract.document import Document
from bot.extract.formats.exceptions import TRACEBACK
from bot.extract.model import Trace
from bot.extract.scan import blocks

# File "misc/cudawrap.cc", line 92, in ncclCuMemHostEnable()    File "<unknown>", in tvm::Run(int)
_FRAME = re.compile(r'File "(?:<unknown>|(?P<file>[^"]+))", (?:line (?P<line>\d+), )?in (?P<function>.+)')
_INTERPRETED = re.compile(r"\.(?:py\w?|px[di]|ml)$|^[^.]*$|>$")
_TRAMPOLINE = "sigaction.c"


def find(document: Document) -> Iterator[Trace]:
    for block in blocks(document, _FRAME, gap=2):
        files = [match["file"] for match in block.matches]
        if len(files) < 2 or block.above(TRACEBACK, 2) or any(file and _INTERPRETED.search(file) for file in files):
            continue
        # Some releases print the innermost frame last, and so end where the signal was caught.
        yield block.trace("tvm", native=True, outermost_first=(files[-1] or "").endswith(_TRAMPOLINE))
