"""The fatal errors of the Zephyr RTOS."""

import re
from collections.abc import Iterator

from bot.extract.document import Document
from bot.extract.model import Frame, Trace
from bot.extract.scan import Block, blocks, frame_of

_LOG = r"(?:<err> \w+: +|E: +)?"
# 0: ra: 20028846 [sensor_read+0x30]    1: fp: 0000000040058e70 lr: 000000004000123c [main+0x1c]
_CALL = re.compile(rf"{_LOG}(?P<n>\d+): (?:(?:fp|sp|ra|lr): (?:0x)?[0-9a-f]+ *)++(?:\[(?P<function>[^\]+]+)\+0x)?")
_COUNTER = re.compile(rf"{_LOG}(?:Faulting instruction address|mepc:|ELR_ELn:)")
_FATAL = re.compile(r"ZEPHYR FATAL ERROR \d+: (?P<message>.*?)(?: on CPU \d+)?$")
_FAULT = re.compile(r"\*{5} (?P<message>[A-Z ]+ FAULT) \*{5}")
_ASSERTION = re.compile(r"(?P<message>ASSERTION FAIL .*@ (?P<file>\S+):(?P<line>\d+))")


def find(document: Document) -> Iterator[Trace]:
    for block in blocks(document, _CALL):
        yield _trace(block, block.frames())
    for block in blocks(document, _COUNTER, gap=0):
        if not any(line.taken for line in document.lines[block.end : block.end + 12]):
            yield _trace(block, [Frame()])


def _trace(block: Block, frames: list[Frame]) -> Trace:
    check = block.above(_ASSERTION, 30)
    said = check or block.above(_FAULT, 30) or block.below(_FATAL, 12)
    trace = block.trace("zephyr", frames, kind="panic", message=said["message"] if said else None, native=True)
    if check and not trace.frames[0].function:
        trace.frames[0] = frame_of(check)
    return trace
