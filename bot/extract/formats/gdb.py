"""gdb's `bt`, `bt full` and `thread apply all bt`."""

import re
from collections.abc import Iterator

from bot.extract.document import Document, Line
from bot.extract.formats.layouts import compiled
from bot.extract.model import Frame, Role, Trace
from bot.extract.scan import Banners, Block, Match, blocks, frame_of, line_number
from bot.extract.signals import signal_name

# #1  0x0000555555680d1c in get_output (manager=0x81) at src/ipc.c:203
_FRAME = re.compile(
    # Markdown takes the `#` for a heading, and copying the page back loses it.
    r"(?:# ?|(?=\d+\s+(?:0x[0-9a-f]{6,16} in |[\w:~]+ \(.*\) at \S+:\d+$)))(?P<n>\d+)\s+"
    r"(?:(?P<address>0x[0-9a-fA-F]+|\(inlined\) *(?= in ))(?: in\b ?|$)"
    r"|(?=<signal handler|<function called|[\w:~*]+$|[\w(?*~+-].*?[ \w>]\(|\w+::))"
    r"(?P<rest>.*)"
)
# Handlers that imitate gdb fall back on glibc's line for a frame without a name.
_MIXED = compiled(r"(?=#\d+ +[^\s0]){glibc-frame}")
# The line on which gdb stops has no number.
_STOP_FRAME = re.compile(r"(?:(?P<address>0x[0-9a-f]+) in |(?=[\w:~<>]+ \(.*\) at \S+:\d+$))(?P<rest>.+)")
_STOP = re.compile(
    r"(?:Thread (?P<thread>[\d.]+) (?:\"[^\"]*\" )?|Program )(?:received|(?P<core>terminated) with) signal:? "
    r"(?P<signal>.*)"
)
_THREAD = re.compile(r"^Thread (?P<thread>[\d.]+) \((?:Thread|LWP|process|core)")
_PLACE = re.compile(
    r"(?:at (?P<file>\S.*?):(?P<line>\d+)(?::\d+)?|(?:from|at(?= \S+\.so\b)) (?P<module>\S+?)(?:\+0x[0-9a-f]+)?)\s*$"
)
_NOT_GDB = re.compile(r"\((?:package|dart|file):|\.php\b")
_KCRASH = re.compile(r"\[KCrash Handler\]")
_AFTER_DUMP = re.compile(r'Extension modules: |File ".*", line \d+ in |<no Python frame>|Binary file "')
_HANDLER = "<signal handler called>"


def find(document: Document) -> Iterator[Trace]:
    stops = Banners(document, _STOP)
    for block in blocks(document, _MIXED, _FRAME, gap=40, stop=_THREAD):
        if all(match.re is _MIXED for match in block.matches):
            continue
        frames = [
            _frame(document.lines, place, match) for place, match in zip(block.places, block.matches, strict=True)
        ]
        if _is_backtrace(block, frames):
            stop = stops.before(block.start)
            trace = _trace(block, frames, stop, _role(block.above(_THREAD, 2), stop))
            if block.above(_KCRASH, 1):  # KDE leaves out its handler's frames
                trace.role, trace.truncated = "fault", False
            yield trace
    for place, stop in stops.found.items():
        # After `continue`, faulthandler prints the Python stack and raises the signal again.
        if any(_AFTER_DUMP.match(line.text) for line in document.lines[max(place - 2, 0) : place]):
            continue
        for near in range(place + 1, min(place + 4, len(document.lines))):
            if not document.lines[near].taken and (match := _STOP_FRAME.match(document.lines[near].text)):
                # A `bt` right below repeats the frame, and only that copy can get its name from a debug file.
                below = document.lines[near + 1 : near + 2]
                block = Block(document.lines, [near], [match])
                trace = _trace(block, [_frame(document.lines, near, match)], stop, "fault")
                if not any(it.taken and it.text.endswith(match.string) for it in below):
                    yield trace
                break


def _trace(block: Block, frames: list[Frame], stop: Match | None, role: Role) -> Trace:
    kind = signal_name(stop["signal"]) if stop else None
    # Ctrl-C is how one looks at a hang.
    if stop and stop["signal"].startswith("SIGINT"):
        return block.trace("gdb", frames, message="interrupted", native=True, role="bystander", state="interrupted")
    return block.trace("gdb", frames, kind=kind, native=True, role=role)


def _role(thread: Match | None, stop: Match | None) -> Role:
    faulting = stop and (stop["thread"] or ("1" if stop["core"] else None))
    return "fault" if not thread or thread["thread"] == faulting else "bystander"


def _is_backtrace(block: Block, frames: list[Frame]) -> bool:
    """Tell a backtrace from prose, which has lines such as `#12 fixed (again)`."""
    first = block.matches[0].string
    if _NOT_GDB.search(first) or (len(frames) == 1 and first[0] not in "#0"):
        return False
    placed = any(match.groupdict().get("address") for match in block.matches) or any(
        frame.file or frame.module for frame in frames
    )
    return placed or (len(frames) > 1 and block.matches[0]["n"] == "0" and block.matches[0].string.endswith(")"))


def _frame(lines: list[Line], place: int, match: Match) -> Frame:
    if match.re is _MIXED:
        return frame_of(match)
    text = match["rest"]
    if text.startswith(_HANDLER):
        return Frame("__restore_rt")  # the function that other tools show in its place
    where = _place(text)
    for line in lines[place + 1 : place + 16] if not where else ():
        unfinished = not text or text.count("(") > text.count(")") or text.endswith((" at", " from"))
        if line.text[0] == "#" or not (unfinished or line.text.startswith(("at ", "from ", "("))):
            break
        text = f"{text} {line.text}".lstrip()
        if where := _place(text):
            break
    if not where:
        return Frame(text.lstrip("*"))
    return Frame(text[: where.start()].lstrip("*"), where["module"], where["file"], line_number(where["line"]))


def _place(text: str) -> Match | None:
    start = max(text.rfind(" at "), text.rfind(" from "))
    return _PLACE.match(text, start + 1) if start >= 0 else None
