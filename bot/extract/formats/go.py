"""Go's panics, fatal errors and goroutine dumps."""

import re
from collections.abc import Iterator

from bot.extract.document import Document
from bot.extract.model import Frame, Role, Trace
from bot.extract.scan import Banners, Block, blocks, line_number
from bot.extract.signals import signal_name

# A frame is two lines:    main.(*Server).handle(0x0?, {0xc000128080?, 0x1})    /src/app/server.go:724 +0x29
_PLACE = re.compile(
    r"(?:(?P<call>\S+\(.*\))\s+)?(?P<file>(?:(?:[A-Za-z]:)?/[^:]+|[^\s:]+)\.(?:go|s)):(?P<line>\d+)"
    r"(?: \+0x[0-9a-f]+.*| \(0x\w+\))?$"
)
_CALL = re.compile(r"([\w./~%-]+(?:\(\*?[\w.\[\]]+\)\.[\w.\[\]-]+|\[\.\.\.\][\w.-]*)*+)(?:\(.*\))?$")
_GOROUTINE = re.compile(r"^goroutine \d+ .*\[(?P<state>[^\]]+)\]|^runtime stack:")
_BANNER = re.compile(
    r"(?:.{0,100}?panic(?: serving \S+| recovered)?|fatal error): (?P<message>.*)|(?P<signal>SIG[A-Z]+): "
    r"(?P<what>[a-z].*)"
)


def find(document: Document) -> Iterator[Trace]:
    banners = Banners(document, _BANNER)
    answered = None
    for block in blocks(document, _PLACE, gap=2, stop=_GOROUTINE):
        frames = _frames(block)
        goroutine = block.above(_GOROUTINE, 3)
        if not frames or not (goroutine or len(frames) > 1):
            continue
        place = banners.place_before(block.start)
        banner = banners.found.get(place)
        state = goroutine["state"] if goroutine else None
        # The goroutine that failed is printed first, except after the runtime's own stack.
        running = state in (None, "running") or (state or "").startswith("running")
        role: Role = "fault" if running or (banner and place != answered) else "bystander"
        answered = place if state and not state.startswith("idle") else answered
        kind = "panic" if banner or any(frame.function in ("panic", "runtime.gopanic") for frame in frames) else None
        if banner and banner["signal"]:
            kind = signal_name(banner["signal"])
            role = role if kind else "bystander"  # SIGQUIT asks for a dump
        message = (banner["message"] or banner["what"] or "").removesuffix(" [recovered]") if banner else None
        if role == "fault" and goroutine and not state:
            role = "consequence"
        yield block.trace("go", frames, kind=kind, message=message, role=role)


def _frames(block: Block) -> list[Frame]:
    frames = []
    for place, match in zip(block.places, block.matches, strict=True):
        if call := _CALL.match(match["call"] or (block.lines[place - 1].text if place else "")):
            frames.append(Frame(call[1], None, match["file"], line_number(match["line"])))
    return frames
