"""The output of glibc's `backtrace_symbols`, from its own heap checks or from a program's signal handler."""

import re
from collections.abc import Iterator

from bot.extract.document import Document
from bot.extract.formats.exceptions import thrown_or_bare
from bot.extract.model import Trace
from bot.extract.scan import blocks

# /usr/lib/libmpdclient.so.2(mpd_settings_free+0xc)[0x7fd4f644c4bc]    ncmpc[0x407d39]
SYMBOL = (
    r"(?P<module>[^\s()\[\]]*+)(?: \S*:\d+)? ?(?:\( *+(?P<function>.*?)(?: {0,60}[+-] ?(?:0x[0-9a-f]+|\d+) *)?\))?"
    r" {0,2}\[0x[0-9a-f]+\]"
)
# Programs number the lines in their own ways: `3: `, `#3 `, `[bt] (3) `.
FRAME = re.compile(
    rf"(?=.*\[0x)(?:(?:\[bt\]:? )?[#(\[]?(?P<n>\d+)[:#)\].]* +)?{SYMBOL}"
    r"(?: \(?(?:\?\?|(?P<file>[^\s(]+)):(?:(?P<line>\d+)|\?)(?: \(discriminator \d+\))?\)?)?$"
)
_HEAP = re.compile(
    r"\*\*\* (?:Error in `.*?': |glibc detected \*\*\* (?:\S+: )?)(.*?)(?:: 0x[0-9a-f]+)? \*\*\*"
    r"|\*\*\* (.* detected) \*\*\*"
)


def find(document: Document) -> Iterator[Trace]:
    for block in blocks(document, FRAME):
        if len(block.matches) > 1 or block.matches[0]["function"]:
            if heap := block.above(_HEAP, 3):
                yield block.trace("glibc", kind="SIGABRT", message=heap[1] or heap[2], native=True)
            else:
                yield thrown_or_bare(block, "glibc")
