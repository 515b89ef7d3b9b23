"""Ruby's backtraces, in either order."""

import re
from bisect import bisect
from collections.abc import Iterator
from itertools import pairwise

from bot.extract.document import Document
from bot.extract.model import Role, Trace
from bot.extract.scan import Banners, Block, blocks
from bot.extract.signals import signal_name

# lib/liquid/variable.rb:124:in `check': undefined method `tainted?' (NoMethodError)
# from lib/app.rb:89:in 'App#render'
_FRAME = re.compile(
    r"(?:\d+: )?(?P<from>from )?(?:# |\S+ \([\d.]+\) )?(?P<file>(?:[^:]|:(?!\s|\d++:in ))++):"
    r"(?P<line>\d+):in [`']?(?P<function>[^']+)'"
    r"(?:: (?P<message>.*?)(?: \((?P<kind>[A-Z][\w:]*)\))?)?$"
)
_CLASS = r"(?P<kind>(?:[A-Z]\w*+::)*+[A-Z]\w*(?:Error|Exception)|(?:[A-Z]\w*+::)++[A-Z]\w*)"
_HEADER = re.compile(rf"(?<![\w:]){_CLASS}(?:: |:$| \(| - )(?P<message>.*?)(?:\):)?$")
_LATE_CLASS = re.compile(rf"\({_CLASS}\)$")
_OUTERMOST_FIRST = re.compile(r"Traceback \(most recent call last\)|Ruby level backtrace")
_BUG = re.compile(r".{0,300}?\[BUG\] (Segmentation fault|Bus Error|Illegal instruction|Aborted)")


def find(document: Document) -> Iterator[Trace]:
    bugs = Banners(document, _BUG)
    for run in blocks(document, _FRAME, gap=6, stop=_OUTERMOST_FIRST):
        turned = bool(run.above(_OUTERMOST_FIRST, 1)) or (
            bool(run.matches[0]["from"]) and bool(run.matches[-1]["message"])
        )
        parts = _split(run, turned)
        for place, block in enumerate(parts):
            head = block.matches[-1 if turned else 0]
            header = head if head["message"] else block.above(_HEADER, 4)
            kind, message = (header["kind"], header["message"]) if header else (None, None)
            if header is head and not kind and (late := _LATE_CLASS.search(block.following(block.start))):
                kind = late["kind"]
            if not header and (bug := bugs.before(block.start)):
                kind = signal_name(bug[1])
            if header or len(block.matches) > 1:
                # An exception's cause is printed after it, or before it where the whole order is turned.
                original = place == (0 if turned else len(parts) - 1)
                role: Role = "fault" if original else "consequence"
                yield block.trace("ruby", kind=kind, message=message, role=role, outermost_first=turned)


def _split(run: Block, turned: bool) -> list[Block]:
    """Split a run into one block for each exception, whose message is on the line of its innermost frame."""
    cuts = {index + turned for index, match in enumerate(run.matches) if match["message"]} | {0, len(run.matches)}
    edges = sorted(cuts)
    parts = [Block(run.lines, run.places[a:b], run.matches[a:b]) for a, b in pairwise(edges)]
    starts = [part.start for part in parts]
    for place in run.unread:
        parts[max(bisect(starts, place) - 1, 0)].unread.append(place)
    return parts
