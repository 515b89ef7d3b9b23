"""Call stacks from Visual Studio, WinDbg and programs that use DbgHelp."""

import re
from collections.abc import Iterator

from bot.extract.document import Document
from bot.extract.model import Trace
from bot.extract.scan import blocks

# The debugger's columns: a marker, a frame number, addresses and arguments.
_COLUMNS = (
    r"[*>]?\s*(?:(?:#?\d+:?|\[\w+\]|\(Inline(?: Function)?\)|\[Inline Frame\]|(?:0x)?[0-9a-fA-F`-]{2,32}|:)\s+){0,9}"
)
_LAYOUTS = (
    # app.exe!Parser::read(int n) Line 12	C++
    # 00 0000002a`5f8ff8a8 00007ff6`1c2d1234 app!Parser::read+0x1c [C:\src\parser.cpp @ 12]
    re.compile(
        rf"(?=[^!]*!){_COLUMNS}(?P<module>[\w.+-]+)!(?P<function>[\w`?~<].*?)"
        r"(?: ?\+ ?(?:0x[0-9a-fA-F]+|\d+)(?: bytes)?)?"
        r"(?:\s+\[(?P<file>[^\]]+?)(?: @ |:)(?P<line>\d+)\]|\s+\[[^\]]*\]|\s+Line \d+.*|\t.*|\s+(?:Unknown|C\+\+))?$"
    ),
    # 03 0000002a`5f8ff8a8 00007ff6`1c2d1234 nvoglv64+0x8a1c2
    re.compile(rf"(?=[^+]*\+0x[0-9a-f]+$){_COLUMNS}(?P<module>[\w.-]+)\+0x[0-9a-f]+$"),
)
_TELLING = re.compile(r"(?i:\.(?:dll|exe|pyd|sys))!|!\S+\+0x|!\w+::")


def find(document: Document) -> Iterator[Trace]:
    for block in blocks(document, *_LAYOUTS, gap=3):
        if any(_TELLING.search(match.string) for match in block.matches):
            yield block.trace("windows", native=True)
