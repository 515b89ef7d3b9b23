"""PHP's exceptions, and the stacks of Xdebug and Symfony's console."""

import re
from collections.abc import Iterator

from bot.extract.document import Document
from bot.extract.model import Frame, Role, Trace
from bot.extract.scan import Block, Match, blocks, frame_of

_CALL = r"(?P<function>[\w\\{$][^(]*?(?:\{closure[^}]*\})?)"
_LAYOUTS = (
    # #0 /app/src/Cart.php(12): Shop\Cart->total(Array)    #1 [internal function]: {closure}()    #2 {main}
    re.compile(
        r"#?(?P<n>\d+) (?:(?:(?P<file>\S.*?)\((?P<line>\d+)\)(?:\S* : eval\(\)'d code\(\d+\))?|\[internal function\]): "
        rf"{_CALL}(?:\(|$)|(?P<function2>\{{main\}}))"
    ),
    # Shop\Cart->total() at /app/src/Cart.php:12
    re.compile(rf"(?:{_CALL}\(.*\) )?at (?P<file>\S+\.php|n/a):(?:(?P<line>\d+)|n/a)$"),
)
# PHP   2. Shop\Cart->total() /app/index.php:4    0.0012  393856  2. Shop\Cart->total() /app/index.php:4
_XDEBUG = re.compile(rf"(?:PHP +|[\d.]+ +\d+ +)(?P<n>\d+)\. {_CALL}\(.*\) (?P<file>\S.*):(?P<line>\d+)$")
_THROWN = re.compile(
    r"(?P<link>Next |\[previous exception\] \[object\] \()?(?:exception ')?(?<![\w\\])"
    r"(?P<kind>(?:\w++\\++)*+\w*(?:Exception|Error)|(?<=Uncaught )(?!exception)[\w\\]++)"
    r"(?:\(code: \w+\))?(?:: |' with message '| (?=in /))(?P<message>.*)"
)
_FATAL = re.compile(r"(?P<level>Fatal error|Parse error|Warning|Notice|Deprecated|Strict Standards): +(?P<message>.*)")
_SITE = re.compile(
    r"'? ?\b(?:in|at) (?P<file>(?:[A-Za-z]:|phar:)?[^\s:]++)(?::| on line )(?P<line>\d+)\)?(?: Stack trace:)?$"
)


def find(document: Document) -> Iterator[Trace]:
    previous: Trace | None = None
    for block in blocks(document, *_LAYOUTS, gap=2, stop=_THROWN):
        header = block.above(_THROWN, 10)
        if not any(".php" in match.string or match.groupdict().get("function2") for match in block.matches):
            continue
        if not header and len(block.matches) < 2:
            continue
        link = header["link"] if header else None
        trace = _trace(block, header or block.above(_FATAL, 3), "consequence" if link == "Next " else "fault")
        if link and link != "Next " and previous:
            previous.role = "consequence"
        yield (previous := trace)
    for block in blocks(document, _XDEBUG):
        yield _trace(block, block.above(_THROWN, 2) or block.above(_FATAL, 4), "fault")


def _trace(block: Block, header: Match | None, role: Role) -> Trace:
    said = header.groupdict() if header else {}
    message = said.get("message") or ""
    site = _SITE.search(message)
    kind = said["kind"].rpartition("\\")[2] if said.get("kind") else None
    message = message[: site.start()] if site else message
    trace = block.trace("php", kind=kind, message=message, role=role, outermost_first=block.matches[0].re is _XDEBUG)
    if said.get("level") not in (None, "Fatal error", "Parse error"):
        trace.role, trace.warning = "bystander", True
    # PHP prints each function with the place of its call, which is a place in the next function.
    inner = frame_of(site) if site else Frame()
    for frame in trace.frames:
        (frame.file, frame.line), inner = (inner.file, inner.line), Frame(file=frame.file, line=frame.line)
    if trace.frames[1:] and not trace.frames[0].function and not trace.frames[0].file:
        del trace.frames[0]  # Symfony gives the place of the `throw` on a line of its own
    return trace
