"""JavaScript errors, and the native stack that Node.js prints when it aborts."""

import re
from collections.abc import Iterator

from bot.extract.document import Document
from bot.extract.model import Trace
from bot.extract.scan import blocks

_PLACE = r"(?P<file>.+?):(?P<line>\d+)"
_SCRIPT = (
    # at Server.emit (node:events:518:28)    at Array.map (<anonymous>)
    re.compile(
        rf"at (?P<function>[^()]+?(?:\(anonymous function\)[^()]*?)?) ?\((?:{_PLACE}(?::\d+)?|native|<anonymous>"
        rf"|index \d+|unknown source)\)[ ,{{]*$"
    ),
    # at /app/lib/file.js:45:7
    re.compile(r"at (?:async )?(?P<file>(?:[A-Za-z]:\\[^:]+|\S+?)(?<!\.rs)):(?P<line>\d+):\d+[ ,{]*$"),
    # render@https://example.org/app.js:12:3    (Firefox and Safari)
    re.compile(r"(?P<function>[\w$./<>]*+)@(?P<file>\S+?\.(?:[cm]?jsx?|tsx?|bundle)\S*?):(?P<line>\d+)(?::\d+)?$"),
)
_HEADER = re.compile(
    r"(?P<cause>\[cause\]: |Caused by: )?\b(?P<kind>(?:[A-Z]\w*)?(?:Error|Exception))(?: \[\w+\])?"
    r"(?::\s*(?P<message>.*)|$)"
)
_BOUNDARY = re.compile(r".{0,60}?(?:Error|Exception)\b")
_NATIVE = (
    # 2: 0x10257ed80 node::fs::InternalModuleStat(v8::FunctionCallbackInfo<v8::Value> const&) [/usr/bin/node]
    re.compile(
        r"(?P<n>\d+): (?:0x[0-9a-f]+|[0-9A-F]{16})(?: +(?P<function>[^\s\[].*?))??(?: *\[(?P<module>[^\[\]]+)\])?$"
    ),
    re.compile(r"(?P<n>\d+): (?P<function>[\w:]+.*?) \[(?P<module>[^\[\]]*node[^\[\]]*)\]$"),
)
_ABORT = re.compile(
    r"(?:FATAL ERROR: |Assertion failed: |Assertion `|Check failed: |Fatal (?:error|JavaScript|process) ).*"
)


def find(document: Document) -> Iterator[Trace]:
    traces: list[Trace] = []
    for block in blocks(document, *_SCRIPT, gap=2, stop=_BOUNDARY):
        header = block.above(_HEADER, 12)
        if header or len(block.matches) > 1:
            if header and header["cause"] and traces:
                traces[-1].role = "consequence"
            traces.append(
                block.trace(
                    "node", kind=header["kind"] if header else None, message=header["message"] if header else None
                )
            )
    for block in blocks(document, *_NATIVE):
        abort = block.above(_ABORT, 8)
        if any("node" in match.string or "v8::" in match.string for match in block.matches):
            traces.append(
                block.trace("node", kind="SIGABRT" if abort else None, message=abort[0] if abort else None, native=True)
            )
    return iter(traces)
