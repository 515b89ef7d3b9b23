"""JavaScript errors, and the native stack that Node.js prints when it aborts."""

import re
from collections.abc import Iterator

from bot.extract.document import Document
from bot.extract.model import Trace
from bot.extract.scan import blocks

_PLACE = r"(?P<file>.+?):(?P<line>\d+)"
_END = r"""[ ,{'"\]>]*$"""  # what is left of a record around the stack
_WASM = r"\S*?wasm-function\[\d+\](?::\w+)?"
_SCRIPT = (
    # at f (eval at run (/app/main.js:1:19), <anonymous>:1:20)
    re.compile(rf"at (?P<function>[^()]+?) \(eval at .*\){_END}"),
    # at Server.emit (node:events:518:28)    at Array.map (<anonymous>)    at render (address at index.bundle:1:2345)
    re.compile(
        rf"at (?P<function>[^()]+?(?:\(anonymous function\)[^()]*?)?) ?\((?:{_WASM}|(?:address at )?{_PLACE}(?::\d+)?"
        rf"|native"
        rf"|<anonymous>|index \d+|unknown source|\[native code\])\){_END}"
    ),
    # at /app/lib/file.js:45:7    at wasm://wasm/0145fffe:wasm-function[0]:0x1e
    re.compile(
        rf"at (?:async )?(?:{_WASM}|(?P<file>(?:[A-Za-z]:\\[^:]+|\S+?"
        rf"|/[^:]+\.[cm]?[jt]sx?)(?<!\.rs)):(?P<line>\d+):\d+){_END}"
    ),
    # render@https://example.org/app.js:12:3    forEach@[native code]    global code@app.js:1    value@12:345
    # (Firefox, Safari, GJS and React Native)
    re.compile(
        r"(?:[\w ]{1,30}\*)?(?P<function>(?:global|module|eval) code|(?:[gs]et )?[\w$./<>\[\]#?-]*+)@(?:\[(?:native"
        r"|wasm) code\]"
        rf"|{_WASM}|-?\d+:-?\d+|(?P<file>(?![\w.-]+:\d+$)\S+?|\S+\.[cm]?js|debugger eval code)(?: line \d+ > \w+)*"
        r":(?P<line>\d+)(?::\d+)?)$"
    ),
    # Safari prints neither a name nor `@` for a function that has none.
    re.compile(r"\[native code\]$|(?:global|eval) code$|(?P<file>(?:https?|file)://\S+?):(?P<line>\d+):\d+$"),
)
_HEADER = re.compile(
    r"(?P<cause>\[cause\]: |Caused by: )?\b(?P<kind>(?:[A-Z]\w*)?(?:Error|Exception))(?: \[\w+\])?"
    r"(?::\s*(?P<message>.*)|$)"
)
_HEADER_OR_WARNING = re.compile(
    rf"{_HEADER.pattern}|(?:[a-z]|^|\d\) )Warning: (?!.*(?:Error|Exception)\b)|^Trace(?::|$)"
)
_BOUNDARY = re.compile(r".{0,60}?(?:Error|Exception|Warning)\b")
_NATIVE = (
    # 2: 0x10257ed80 node::fs::InternalModuleStat(v8::FunctionCallbackInfo<v8::Value> const&) [/usr/bin/node]
    re.compile(
        r"(?P<n>\d+): (?:0x[0-9a-f]+|[0-9A-F]{16})(?: +(?P<function>[^\s\[].*?))??(?: *\[(?P<module>[^\[\]]+)\])?$"
    ),
    re.compile(r"(?P<n>\d+): (?P<function>[\w:].*?) \[(?P<module>[^\[\]]*node[^\[\]]*)\]$"),
)
_ABORT = re.compile(
    r"(?:FATAL ERROR: |Assertion failed: |Assertion `|Check failed: |Fatal (?:error|JavaScript|process) ).*"
)


def find(document: Document) -> Iterator[Trace]:
    traces: list[Trace] = []
    for block in blocks(document, *_SCRIPT, gap=2, stop=_BOUNDARY):
        header = block.above(_HEADER_OR_WARNING, 12)
        if header and not header["kind"]:
            traces.append(block.trace("node", role="bystander"))
            traces[-1].warning = True
        elif any(match.re is not _SCRIPT[-1] for match in block.matches) and (header or len(block.matches) > 1):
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
