"""The panics of ESP-IDF and Arduino's ESP cores, raw or decoded."""

import re
from collections.abc import Iterator

from bot.extract.document import Document
from bot.extract.model import Frame, Trace
from bot.extract.scan import Banners, Block, blocks

# 0x4008c484: prvIdleTask at /idf/tasks.c:4740    0x400d467a: loop() at /src/app.ino line 12
# #0  0x400d467a:0x3ffb1ea0 in loop() at src/main.cpp:12    (PlatformIO)
_DECODED = re.compile(
    r"(?:--- )?(?:(?:#(?P<n>\d+) +)?0x4[0-9a-f]{7}(?::0x[0-9a-f]{8} in|:| in)|\(inlined by\)) (?P<function>[^\s?].*?)"
    r"(?: (?:at|in) (?:ROM|\?\?:.*|(?P<file>\S.*?)(?::| line )(?:(?P<line>\d+)|\?).*))$"
)
_RAW = re.compile(r"Backtrace: ?(?:0x[0-9a-fA-F]{8}:0x[0-9a-fA-F]{8} ?)+|MEPC +: 0x[0-9a-f]{8}|epc1=0x[0-9a-f]{8}")
_BANNER = re.compile(
    r".{0,80}?(?:Guru Meditation Error: Core +\d panic'ed \((?P<cause>[^)]*)\)"
    r"|(?P<message>assert(?:ion)? (?:\".*\" )?failed: .*"
    r"|abort\(\) was called|A stack overflow in task \S+|ESP_ERROR_CHECK failed: .*|CORRUPT HEAP: \D*"
    r"|Task watchdog got triggered"
    r"|(?:Fatal e|E)xception \(?\d+\)?(?=[:(])))"
)
_STACK = re.compile(r"Backtrace:|Decoding stack results")


def find(document: Document) -> Iterator[Trace]:
    banners, raws = Banners(document, _BANNER), Banners(document, _RAW)
    # The monitor also decodes the addresses among the registers. The longest run after a banner is its stack.
    longest: dict[int, Block] = {}
    for block in blocks(document, _DECODED, stop=_STACK):
        start = banners.place_before(block.start)
        if (start >= 0 or block.above(_STACK, 2)) and len(block.places) >= len(longest.setdefault(start, block).places):
            longest[start] = block
    for start, block in longest.items():
        yield _trace(block, block.frames(), banners, start)
    for place, raw in raws.found.items():
        if (start := banners.place_before(place)) not in longest and (start >= 0 or raw[0].startswith("Backtrace")):
            frames = [Frame() for _ in range(max(raw[0].count(":0x"), 1))]
            yield _trace(Block(document.lines, [place], []), frames, banners, start)


def _trace(block: Block, frames: list[Frame], banners: Banners, start: int) -> Trace:
    banner = banners.found.get(start)
    if banner and banner["message"] == "abort() was called" and 0 <= start - banners.place_before(start) <= 4:
        banner = banners.before(start) or banner  # the line above says why
    message = banner and (banner["cause"] or banner["message"])
    return block.trace("esp-idf", frames, kind="panic", message=message, native=True)
