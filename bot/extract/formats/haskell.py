"""The call stacks of GHC's programs, and of its own panics."""

import re
from collections.abc import Iterator

from bot.extract.document import Document
from bot.extract.formats.exceptions import class_name
from bot.extract.model import Trace
from bot.extract.scan import blocks

_LAYOUTS = (
    # error, called at src/Cart.hs:12:9 in shop-0.1-inplace:Shop.Cart
    re.compile(r"(?P<function>\S+), called at (?P<file>.+?):(?P<line>\d+):\d+ in (?P<module>[\w.+-]+):[\w.']+"),
    # Shop.Cart.total (src/Cart.hs:(10,1)-(12,20))    (with profiling)
    re.compile(r"(?P<function>[A-Z][\w']*+\.\S+) \((?:(?P<file>\S+\.l?hs):\(?(?P<line>\d+).*|<[\w -]+>)\)$"),
    # --> evaluated by: Main.main,    called from Shop.Cart.total,    (with +RTS -xc)
    re.compile(r"(?:called from|--> evaluated by:) (?P<function>[A-Z][\w']*+\.[^\s,]+),?$"),
)
_HEADER = re.compile(
    r"(?:CallStack \(from [\w-]+\)|HasCallStack backtrace|Cost-centre stack backtrace|Call stack|stack trace):$"
)
_PANIC = re.compile(r"panic! \(the 'impossible' happened\)")
_CLASS = re.compile(r"Uncaught exception [\w.-]+:(?P<kind>[\w.]+):")
_MESSAGE = re.compile(
    r"^(?!.*(?:CallStack|backtrace:$|Call stack:|GHC version|, called at ))(?:\*\*\* Exception: "
    r"|[\w.<>-]+: )?(?P<message>.+)"
)


def find(document: Document) -> Iterator[Trace]:
    for block in blocks(document, *_LAYOUTS, stop=_HEADER):
        if block.above(_HEADER, 2) or len(block.matches) > 1:
            thrown, said = block.above(_CLASS, 8), block.above(_MESSAGE, 3)
            kind = "panic" if block.above(_PANIC, 30) else class_name(thrown["kind"]) if thrown else None
            yield block.trace("haskell", kind=kind, message=said["message"] if said else None)
