"""lldb's `bt` and `bt all`."""

import re
from collections.abc import Iterator

from bot.extract.document import Document
from bot.extract.model import Role, Trace
from bot.extract.scan import blocks
from bot.extract.signals import signal_name

_SYMBOL = r"(?P<function>.+?)(?: \+ \d+)?(?: at (?P<file>[^\s:]+):(?P<line>\d+)(?::\d+)?)?(?: \[\w+\])*$"
# * frame #0: 0x00000001015e5828 libomp.dylib`__kmp_suspend_64(int) + 44 at kmp.cpp:12:3 [opt]
_FRAME = re.compile(rf"(?:\* )?frame #(?P<n>\d+): (?:0x[0-9a-f]+ ?)?(?:(?P<module>[^`]+)`{_SYMBOL}|(?P<binary>\S*)$)")
# libomp.dylib`__kmp_fork_barrier    (shortened by the reporter)
_BARE = re.compile(rf"(?:\d+:? +)?(?P<module>[\w.+-]+)`(?=[\w:~<(\[+-][^`]*[^`:']$){_SYMBOL}")
_THREAD = re.compile(r"^(?P<current>\* )?thread #\d+(?:.*stop reason = (?P<reason>.*))?")


def find(document: Document) -> Iterator[Trace]:
    for block in blocks(document, _FRAME, gap=2, stop=_THREAD):
        thread = block.above(_THREAD, 2)
        reason = thread["reason"] if thread else None
        kind = signal_name(reason)
        role: Role = "fault" if not thread or kind or thread["current"] else "bystander"
        frames = block.frames()
        for frame, match in zip(frames, block.matches, strict=True):
            frame.module = frame.module or match["binary"] or None
        yield block.trace("lldb", frames, kind=kind, message=reason if kind else None, native=True, role=role)
    for block in blocks(document, _BARE, gap=0):
        if len(block.matches) > 1:
            yield block.trace("lldb", native=True)
