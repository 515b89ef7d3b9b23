"""What Python's faulthandler prints when the interpreter dies, or after a timeout."""

import re
from collections.abc import Iterator

from bot.extract.document import Document
from bot.extract.model import Role, Trace
from bot.extract.scan import Banners, blocks
from bot.extract.signals import fatal_error_signal

_PYTHON = (
    # File "/app/train.py", line 12 in main
    re.compile(r'File "?(?P<file>[^"]+?)"?, line (?:(?P<line>\d+)|\?\?\?) in (?P<function><[^<>]*>|[\w.]+)'),
    # app/train.py line 12 in main    (retyped)
    re.compile(r"(?P<file>[^\s\"]+\.py),? line (?P<line>\d+) in (?P<function><[^<>]*>|\w+)"),
)
# Binary file "/lib/libc.so.6", at gsignal+0x1e [0x7f1c2a04527e]    (Python 3.14 and later)
_C = re.compile(r'Binary file "(?P<module>[^"]+)"(?:, at (?P<function>[^\s+]*)\+0x[0-9a-f]+)? \[0x')
_BANNER = re.compile(r"(?:Fatal Python error|Windows fatal exception): (?P<what>.+)|Timeout \([\d:.]+\)!")
_THREAD = re.compile(r"^(?:(?P<other>Thread) 0x|Current thread|Stack \(most recent call first)")


def find(document: Document) -> Iterator[Trace]:
    banners = Banners(document, _BANNER)
    for layouts, native in ((_PYTHON, False), ((_C,), True)):
        for block in blocks(document, *layouts, gap=2, stop=_THREAD):
            banner = banners.before(block.start)
            what = banner["what"] if banner else None
            thread = block.above(_THREAD, 3)
            role: Role = "bystander" if (thread and thread["other"]) or (banner and not what) else "fault"
            kind = fatal_error_signal(what) if what else None
            yield block.trace(
                "faulthandler", kind=kind, message=what or (banner[0] if banner else None), native=native, role=role
            )
