"""Exceptions of .NET and Mono."""

import re
from collections.abc import Iterator

from bot.extract.document import Document
from bot.extract.model import Role, Trace
from bot.extract.scan import Block, blocks
from bot.extract.signals import class_name

# at App.Loader.Read(String path) in C:\src\Loader.cs:line 27    The first word is in the user's language.
_FRAME = re.compile(
    r"(?:at|bei|à|en|em|in|w|в|在|於|場所|위치:) (?:\(wrapper [^)]*\) )?(?:(?:async |static )?[\w<>.\[\]]+ )??"
    r"(?P<function>[\w<>`+|$\[\],]++[.:][\w<>`+|$\[\],.:]++) ?\([^()]*\)"
    r"(?:\+\w+(?:\(\))?)?(?: [\[<]0x[^\]>]*[\]>])?(?: \S{1,6} (?:<\w+>|(?P<file>.+?)):(?:\w+ )?(?P<line>\d+)\.?)?$"
)
# Player.Update () (at Assets/Scripts/Player.cs:12)    (Unity)
_UNITY = re.compile(r"(?P<function>[\w<>`+\[\],.:]++) ?\([^()]*\) \(at (?:<\w+>|(?P<file>.+)):(?P<line>\d+)\)$")
_EXCEPTION = re.compile(r"(?<![\w.])((?:\w++\.)*+\w*Exception)(?: \(0x\w+\)| \(\d+\))?(?:: ?(.*)|$)")
_END_OF_INNER = re.compile(
    r"--- (?!End of stack trace from)(?:End of inner|Ende der internen|Fin de la trace de la pile d'exception|内部"
    r"|Конец трассировки внутреннего)"
)
_BOUNDARY = re.compile(rf"{_END_OF_INNER.pattern}|.{{0,80}}?\w+Exception\b")


def find(document: Document) -> Iterator[Trace]:
    outer: list[tuple[str, str | None]] = []
    for block in blocks(document, _FRAME, _UNITY, gap=2, stop=_BOUNDARY):
        # The exceptions are named from the outside in, and their frames follow from the inside out.
        role: Role = "consequence" if outer and block.above(_END_OF_INNER, 1) else "fault"
        if role == "fault":
            outer = _exceptions(block)
        if outer or len(block.matches) > 1:
            kind, message = outer.pop() if outer else (None, None)
            yield block.trace("dotnet", kind=kind, message=message, role=role)


def _exceptions(block: Block) -> list[tuple[str, str | None]]:
    found: list[tuple[str, str | None]] = []
    for line in reversed(block.preceding(12)):
        if line.taken:
            break
        named = list(filter(None, map(_EXCEPTION.search, line.text.split("--->"))))
        found[:0] = [(class_name(each[1]), each[2]) for each in named]
        if named and not line.text.startswith("--->"):
            break
    return found
