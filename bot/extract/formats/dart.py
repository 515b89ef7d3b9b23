"""Exceptions of Dart and Flutter."""

import re
from collections.abc import Iterator
from itertools import pairwise

from bot.extract.document import Document
from bot.extract.model import Trace
from bot.extract.scan import Block, Match, blocks

_LAYOUTS = (
    # #0      Board.build.<anonymous closure> (package:board/board.dart:570:53)
    re.compile(
        r"#?(?P<n>\d+) +(?P<function>[^\s(][^(]*?) \((?P<file>(?:dart:|package:)[^\s:)]+|\S+?\.dart)"
        r"(?::(?P<line>\d+)(?::\d+)?)?\)$"
    ),
    # package:board/board.dart 570:53  Board.build    (package:stack_trace, and Flutter on the web)
    re.compile(
        r"(?P<file>dart:[\w/.-]+|\S+\.dart)(?: (?P<line>\d+)(?::\d+)?\s+|\s\s+)(?P<function>[\w$<\[][\w$.<>\[\]=| -]*)$"
    ),
    # #00 abs 000000723d6346d7 virt 00000000001ed6d7 _kDartIsolateSnapshotInstructions+0x1e26d7    (obfuscated)
    re.compile(r"#(?P<n>\d+) +abs [0-9a-f]+ .*_kDart"),
)
_UNHANDLED = re.compile(r"Unhandled [Ee]xception:(?: (?P<said>.*))?$|The following (?P<class>\w+) was thrown")
_HEADER = re.compile(
    rf"{_UNHANDLED.pattern}"
    r"|^(?P<bare>(?:[\w$]*(?:Error|Exception)\b|Bad state: |Null check operator|type '.*' is not a subtype).*)"
)
_CLASS = re.compile(r"(?P<kind>[\w$]*(?:Error|Exception))\b(?:: )?(?P<message>.*)")
# These errors print no class.
_WORDINGS = {
    "Bad state: ": "StateError",
    "Invalid argument": "ArgumentError",
    "Unsupported operation": "UnsupportedError",
    "Concurrent modification": "ConcurrentModificationError",
    "Stack Overflow": "StackOverflowError",
    "Failed assertion": "AssertionError",
}


def find(document: Document) -> Iterator[Trace]:
    for block in blocks(document, *_LAYOUTS, gap=2, stop=_HEADER):
        header = block.above(_UNHANDLED, 40) or block.above(_HEADER, 12)
        if header or len(block.matches) > 1:
            kind, message = _exception(block, header) if header else (None, None)
            yield block.trace("dart", kind=kind, message=message)


def _exception(block: Block, header: Match) -> tuple[str | None, str]:
    said = header["said"] or header.groupdict().get("bare")
    if not said:
        # The message is on the line below the header, which Flutter wraps and ends with a colon.
        texts = [line.text for line in block.preceding(40)]
        below = texts[texts.index(header.string) :]
        said = next((text for above, text in pairwise(below) if above[-1] == ":" != text[-1]), "")
    named = _CLASS.match(said)
    thrown = "AssertionError" if header["class"] == "assertion" else header["class"]
    worded = next((kind for words, kind in _WORDINGS.items() if words in said), None)
    kind = thrown or (named["kind"] if named else worded)
    return kind and kind.lstrip("_"), named["message"] if named else said
