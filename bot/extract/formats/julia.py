"""Julia's exceptions, and the stack that it prints on a signal."""

import re
from collections.abc import Iterator

from bot.extract.document import Document
from bot.extract.formats.exceptions import class_name
from bot.extract.model import Frame, Trace
from bot.extract.scan import Block, Match, blocks, line_number
from bot.extract.signals import signal_name

_PLACE = r"(?P<file>\S.*?):(?P<line>-?\d+)(?: \[[\w ]+\])*$"
_NAME = r"(?P<function>top-level scope|macro expansion|\(::.*?\)(?=\()|[^\s({]++|\(.*?\)(?=\())"
_LAYOUTS = (
    # [1] isdir(::Nothing) at ./stat.jl:311 [inlined]    Since 1.6 the place is on the next line: @ Base ./stat.jl:311
    re.compile(rf"\[(?P<n>\d+)\] {_NAME}(?:[({{].*?)?(?: (?:at|@(?: [\w.]+)?) {_PLACE}|$)"),
    # in isdir(::Void) at ./stat.jl:311    (before 0.6)
    re.compile(rf"in {_NAME}(?:\(.*\))? at (?=.*\.jl:){_PLACE}"),
)
_AT = re.compile(rf"@ (?:[\w.]+ )?{_PLACE}")
_HEADER = re.compile(r"^Stacktrace:")
_ERROR = re.compile(
    r"(?:^(?P<cause>caused by:|nested task error:)|ERROR:|^Got exception outside of a @test|^(?=[\w.]+(?:Error"
    r"|Exception)\b)) ?"
    r"(?:(?:LoadError|InitError): )*(?:(?P<kind>[\w.]*(?:Error|Exception|Mismatch))\b(?:\{.*?\})?:? ?)?(?P<message>.*)"
)
_SIGNAL = re.compile(r"(?:\[\d+\] )?signal (?:\d+ )?\([-\d.]+\): (?P<what>.*)")
# jl_apply at /src/julia.h:1880 [inlined]    strlen at /lib/libc.so.6 (unknown line)    unknown function (ip: 0x7f12)
_NATIVE = re.compile(
    r"unknown function \(ip: .*|(?P<function>\S+|top-level scope|macro expansion) at "
    rf"(?:(?P<module>\S.*) \(unknown line\)$|{_PLACE})"
)


def find(document: Document) -> Iterator[Trace]:
    previous: Trace | None = None
    for block in blocks(document, *_LAYOUTS, gap=2, stop=_HEADER):
        frames = [_frame(block, place, match) for place, match in zip(block.places, block.matches, strict=True)]
        if (
            not (block.above(_HEADER, 1) and any(f.file for f in frames))
            and sum(".jl" in (f.file or "") for f in frames) < 2
        ):
            continue
        error = block.above(_ERROR, 40)
        if error and error["cause"] and previous:
            previous.role = "consequence"
        kind = error and class_name(error["kind"] or "ErrorException")
        yield (previous := block.trace("julia", frames, kind=kind, message=error["message"] if error else None))
    for block in blocks(document, _NATIVE) if "signal " in document.text else ():
        if signal := block.above(_SIGNAL, 3):
            yield block.trace("julia", kind=signal_name(signal["what"]), native=True)


def _frame(block: Block, place: int, match: Match) -> Frame:
    where = match if match["file"] else _AT.match(block.following(place))
    if not where:
        return Frame(match["function"])
    return Frame(match["function"], None, where["file"], line_number(where["line"].lstrip("-")))
