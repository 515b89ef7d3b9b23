"""`py-spy dump`: the threads of a process that is still alive."""

import re
from collections.abc import Iterator

from bot.extract.document import Document
from bot.extract.model import ThreadState, Trace
from bot.extract.scan import blocks

_LAYOUTS = (
    # backward (torch/autograd/__init__.py:266)
    re.compile(r"(?P<function>[\w<>.]+) \((?P<file>[^()]+\.pyx?|<[^()]+>):(?P<line>\d+)\)$"),
    # pthread_cond_wait@@GLIBC_2.3.2 (libpthread-2.31.so)    (with --native)
    re.compile(r"(?P<function>\S.*) \((?P<module>[\w.+-]+\.(?:so|dylib|dll|pyd|cc?|cpp|h)\b[\d.]*)(?::\d+)?\)$"),
)
_THREAD = re.compile(r"^Thread (?:0x)?[0-9A-Fa-f]+ \((?P<state>idle|active)[^)]*\)")


def find(document: Document) -> Iterator[Trace]:
    for block in blocks(document, *_LAYOUTS, gap=30, stop=_THREAD):
        thread = block.above(_THREAD, 2)
        if thread or sum(match.re is _LAYOUTS[0] for match in block.matches) > 2:
            state: ThreadState | None = None if not thread else "idle" if thread["state"] == "idle" else "active"
            yield block.trace("py-spy", message=state, role="bystander", state=state)
