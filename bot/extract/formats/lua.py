"""Tracebacks of Lua and LuaJIT."""

import re
from collections.abc import Iterator

from bot.extract.document import Document
from bot.extract.model import Frame, Trace
from bot.extract.scan import blocks, line_number

# ui.lua:64: in function 'find_pair'    [C]: in field 'sort'    [string "init"]:3: in main chunk    ui.lua:9: in ?
_FRAME = re.compile(
    r"(?P<file>\[string \".*?\"\]|(?:[A-Za-z]:)?[^:]++)(?::(?P<line>-?\d+))?: (?:"
    r"in (?:function|method|local|upvalue|field|global|metamethod|hook|for iterator) [`'](?P<function>[^']*)'"
    r"|in function <.*>|in (?P<main>main chunk)|(?:in )?\?|at 0x[0-9a-f]+)$"
)
_HEADER = re.compile(r"^(?:stack traceback:|Traceback$)")
_ERROR = re.compile(r"^(?:.*\.lua|.*\"\]|\w+):\d+: (?!in )(?P<message>.*)")
_LAST = re.compile(r"^(?!stack traceback:|Traceback$)(?:[\w.-]+: )?(?P<message>.+)")


def find(document: Document) -> Iterator[Trace]:
    for block in blocks(document, _FRAME, gap=2, stop=_HEADER):
        headed = block.above(_HEADER, 1)
        if headed or (len(block.matches) > 1 and any(".lua" in match["file"] for match in block.matches)):
            error = block.above(_ERROR, 12) or (headed and block.above(_LAST, 2))
            frames = [
                Frame(
                    match["function"] or match["main"],
                    None,
                    match["file"],
                    line_number((match["line"] or "").lstrip("-")),
                )
                for match in block.matches
            ]
            yield block.trace("lua", frames, message=error["message"] if error else None)
