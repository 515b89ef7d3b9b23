"""Exceptions and thread dumps of Java, Kotlin, Scala and Android."""

import re
from collections.abc import Iterator
from dataclasses import replace

from bot.extract.document import Document
from bot.extract.formats.exceptions import class_name
from bot.extract.model import Frame, Trace
from bot.extract.scan import blocks

# at java.base/java.lang.Class.forName(Class.java:416)    at org.app.Main.run(Main.kt:12) ~[app.jar:1.0]
_FRAME = re.compile(
    r"(?P<at>at )?(?:[\w.@-]*/){0,2}(?P<function>[\w$]+\.[\w$.<>/ -]*?[\w$>]) ?\("
    r"(?:Native [Mm]ethod|(?<! \()(?:[^():]+\.js:\d+)|Unknown Source(?::-?\d+)?|native|SourceFile(?::\d+)?"
    r"|(?P<file>[^():]*\.(?!js\b|ts\b|cs\b)\w+(?=:[-~]?\d|\))|[\w$ <>-]*(?=:-?\d))(?::(?:~?(?P<line>\d+)"
    r"|-\d))?)\)(?(at)|$)"
)
_HEADER = re.compile(
    r"(?P<link>Caused by|Suppressed)?:? ?(?<![\w.$])"
    r"(?P<kind>(?:[a-z_][\w$]*+\.)++[A-Z][\w$]*(?:Exception|Error|Throwable|Failure)[\w$]*"
    r"|(?:(?<=^)|(?<=by: )|(?<=\" ))(?:[a-z_][\w$]*+\.)++[A-Z][\w$]*+(?=:|$))(?::\s*(?P<message>.*))?"
)
_DUMP = re.compile(r'java\.lang\.Thread\.State|^"[^"]+" .*(?:prio|tid)=')
_BOUNDARY = re.compile(r'Caused by|Suppressed|Exception in thread|"|\.\.\. \d+ |[\w.$]+(?:Exception|Error)\b')
_MORE = re.compile(r"\.\.\. (\d{1,5}) (?:more|common frames omitted)")
_LONGEST_MESSAGE = 12
_MOST_SHARED = 20


def find(document: Document) -> Iterator[Trace]:
    traces: list[Trace] = []
    effect: Trace | None = None
    for block in blocks(document, _FRAME, gap=2, stop=_BOUNDARY):
        dump = block.above(_DUMP, 5)
        header = None if dump else block.above(_HEADER, _LONGEST_MESSAGE)
        if not any(match["at"] for match in block.matches) and (len(block.matches) < 2 or not block.matches[0]["line"]):
            continue
        kind, message = (class_name(header["kind"]), header["message"]) if header else (None, None)
        trace = block.trace("java", kind=kind, message=message, role="bystander" if dump else "fault")
        link = header["link"] if header else None
        if link == "Suppressed":
            trace.role = "consequence"
        else:
            if link and effect:
                effect.role = "consequence"
                trace.frames += _shared(block.following(block.end - 1), effect)
            effect = trace
        traces.append(trace)
    return iter(traces)


def _shared(text: str, effect: Trace) -> list[Frame]:
    """Return what `... 3 more` stands for: the last frames of the exception that this one caused."""
    count = int(more[1]) if (more := _MORE.match(text)) else 0
    return (
        [replace(frame) for frame in effect.frames[-count:][:_MOST_SHARED]] if 0 < count <= len(effect.frames) else []
    )
