"""The stack dumps of clang and other tools built on LLVM."""

import re
from collections.abc import Iterator

from bot.extract.document import Document
from bot.extract.formats.macos import FRAME as _COLUMNS
from bot.extract.formats.sanitizer import PLACE
from bot.extract.model import Trace
from bot.extract.scan import blocks

# #5 0x00007f5b4dfd6a93 clang::format::align(unsigned int) (/usr/lib/libclang-cpp.so.20+0x31d6a93)
_NUMBERED = re.compile(
    rf"#(?P<n>\d+) 0x[0-9a-f]+(?! +in ) *+(?:(?P<function>[^\s(].*?|\(anon.*?)(?<! )(?: ++|$))??{PLACE}"
)
_HEADER = re.compile(r"^Stack dump|Program arguments: ")
_CAUSE = re.compile(r"Assertion .* failed|LLVM ERROR: .*|UNREACHABLE executed.*")


def find(document: Document) -> Iterator[Trace]:
    for block in blocks(document, _NUMBERED, _COLUMNS):
        own = block.above(_HEADER, 12) or "PrintStackTrace" in block.matches[0].string
        if own or (block.matches[0].re is _NUMBERED and any(match["module"] for match in block.matches)):
            cause = block.above(_CAUSE, 20)
            yield block.trace(
                "llvm", kind="SIGABRT" if cause else None, message=cause[0] if cause else None, native=True
            )
