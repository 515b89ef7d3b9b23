"""Godot's crash handler, and the errors of its scripts."""

import re
from collections.abc import Iterator

from bot.extract.document import Document
from bot.extract.formats.glibc import FRAME as GLIBC
from bot.extract.formats.macos import COLUMNS
from bot.extract.model import Frame, Role, Trace
from bot.extract.scan import Banners, Match, blocks, frame_of
from bot.extract.signals import signal_name

# [2] Node::notify(int) (/src/scene/main/node.cpp:318)    [1] 183fe8144 (libsystem.dylib+4144) - _sigtramp + 56
# [1] error(-1): no debug info in PE/COFF executable
_NATIVE = re.compile(
    r"\[(?P<n>\d+)\] (?!.*\.gd:\d+\)$)(?:error\(-?\d+\).*|<couldn't map.*|"
    r"(?:[0-9a-f]+ \((?P<module>[^()]+?)\+[0-9a-f]+\) - )?(?P<function>.*?)(?: \(in (?P<image>[^()]+)\))?(?: \+ \d+)?"
    r"(?: \((?:\?\?|(?P<file>[^()]+?)):(?:(?P<line>\d+)|\?)?(?: \(discriminator \d+\))?\))?)$"
)
_COLUMNS = re.compile(rf"\[\d+\] \d+ +{COLUMNS}")
_DUMP = re.compile(r"^Dumping the backtrace")
_CRASH = re.compile(r".{0,60}?Program crashed(?: with signal (?P<signal>\d+))?")
_SCRIPT = (
    # at: _ready (res://main.gd:12)    [0] _ready (res://main.gd:12)
    re.compile(
        r"(?:at:|\[(?P<n>\d+)\]) (?P<function>[\w@.<> ]+?) \((?P<file>[^()]+\.gd|res://[^()]+):(?P<line>\d+)\)$"
    ),
    # <Stack Trace> main.gd:12 @ _ready()    (the editor's debugger)
    re.compile(r"(?:<Stack Trace> *)?(?P<file>\S+\.gd):(?P<line>\d+) @ (?P<function>[\w@<> ]+)\(\)$"),
)
_ERROR = re.compile(r"^(?:(?:USER )?SCRIPT ERROR: (?!Parse)|E \d+:[\d:.]+ +(?:[\w.:@ ]+: )?)(?P<message>.*)")
_BOUNDARY = re.compile(r".{0,20}?(?:ERROR|WARNING|GDScript backtrace)")
_BACKTRACE = re.compile(r"GDScript backtrace")


def find(document: Document) -> Iterator[Trace]:
    crashes = Banners(document, _CRASH)
    for block in blocks(document, _NATIVE):
        # Where no line has more than `backtrace_symbols` gives, the stack is in glibc's format.
        if not (block.above(_DUMP, 2) or sum(bool(match["file"]) for match in block.matches) > 1):
            continue
        if not all(GLIBC.match(match.string) for match in block.matches):
            crash = crashes.before(block.start)
            kind = signal_name(crash["signal"]) if crash else None
            yield block.trace("godot", [_frame(match) for match in block.matches], kind=kind, native=True)
    for block in blocks(document, *_SCRIPT, stop=_BOUNDARY):
        error = block.above(_ERROR, 5)
        crashed = block.above(_BACKTRACE, 1) and crashes.before(block.start)
        # A backtrace repeats the frame that the error names, and goes on from there.
        if (error or crashed) and not _BACKTRACE.match(block.following(block.end - 1)):
            role: Role = "fault" if error else "consequence"
            yield block.trace("godot", message=error["message"] if error else None, role=role)


def _frame(match: Match) -> Frame:
    frame = frame_of(GLIBC.match(match.string) or _COLUMNS.match(match.string) or match)
    frame.module = frame.module or match["image"]
    return frame
