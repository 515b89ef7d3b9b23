"""PaddlePaddle's C++ tracebacks, which list the outermost call first."""

import re
from collections.abc import Iterator

from bot.extract.document import Document
from bot.extract.model import Trace
from bot.extract.scan import blocks
from bot.extract.signals import signal_name

# 8   paddle::framework::ir::Pass::Apply(paddle::framework::ir::Graph*) const
_FRAME = re.compile(r"(?P<n>\d+)\s++(?!.* 0x[0-9a-f]{8})(?P<function>[A-Za-z_].*)")
_HEADER = re.compile(r"C\+\+ (?:Traceback|Call Stacks)")
_SUMMARY = re.compile(
    r"^(?:FatalError: (?:A serious error \(|`)?(?P<signal>[^`)]*)|(?P<kind>\w*Error): (?P<message>.*))"
)


def find(document: Document) -> Iterator[Trace]:
    for block in blocks(document, _FRAME, gap=0):
        if block.above(_HEADER, 3) or sum("paddle::" in m.string or "phi::" in m.string for m in block.matches) > 1:
            summary = block.below(_SUMMARY, 6)
            kind = (summary["kind"] or signal_name(summary["signal"])) if summary else None
            message = summary["message"] if summary else None
            yield block.trace("paddle", kind=kind, message=message, native=True, outermost_first=True)
