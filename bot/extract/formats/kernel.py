"""The Linux kernel's oopses, panics and warnings."""

import re
from collections.abc import Iterator

from bot.extract.document import Document
from bot.extract.model import Frame, Role, Trace
from bot.extract.scan import Banners, Block, Match, blocks, frame_of

_SYMBOL = r"(?P<function>[A-Za-z_][\w.]*+)(?:\+0x[0-9a-f]+/0x[0-9a-f]+|(?= \S+:\d+ \[inline\]))"
_REST = r"(?: \(?(?P<file>[\w./-]+):(?P<line>\d+)\)?)?(?: \[(?!inline)(?P<module>[\w-]+))?"
_ADDRESS = r"(?:\(?\[<?[0-9a-f]{8,16}>?\] +)*+"
# RIP: 0010:ring_fill+0xd1/0x200 [atlantic]    pc : ring_fill+0xd1/0x200    PC is at ring_fill+0xd1/0x200
_COUNTER = re.compile(rf"(?:(?:[RE]?IP|NIP|e?pc) ?:? +(?:[0-9a-f]{{4}}:)?|(?:PC|EIP) is at ){_ADDRESS}{_SYMBOL}{_REST}")
_CALLS = (
    # [<ffffffff8108e5a7>] ring_init+0x2a/0x80 drivers/net/ring.c:12 [atlantic]
    re.compile(rf"{_ADDRESS}(?P<stale>\? )?{_SYMBOL}{_REST}"),
    # [<c0112f10>] (ring_init) from [<c010d2c4>] (nic_start+0x10/0x14)    (32-bit ARM)
    re.compile(
        r"(?P<stale>)(?:\[<[0-9a-f]+>\] \()?(?P<function>\w[\w.]*+)\S*(?: \["
        r"(?P<module>\w+)\])?\)? from .*\+0x[0-9a-f]+/0x"
    ),
)
_BANNER = re.compile(
    r"(?P<message>(?:watchdog: )?BUG: .*|kernel BUG at .*|Unable to handle kernel .*"
    r"|(?:Oops: )?general protection fault.*"
    r"|divide error: .*|(?P<panic>Kernel panic - not syncing: .*)|(?P<hung>INFO: (?:task .* blocked|rcu_\w+ .*stall).*)"
    r"|(?P<warning>WARNING: (?:CPU: |at ).*))"
)
_BOUNDARY = re.compile(rf"Call [Tt]race:|---\[ end|Allocated by|Freed by|{_BANNER.pattern}")
_ELSEWHERE = re.compile(r"^(?:Allocated|Freed) by")
_LONGEST_DUMP = 60


def find(document: Document) -> Iterator[Trace]:
    banners, counters = Banners(document, _BANNER), Banners(document, _COUNTER)
    answered: set[int] = set()
    for block in blocks(document, *_CALLS, gap=16, stop=_BOUNDARY):
        # A `?` marks an address that only lay on the stack.
        sure = {place: frame_of(m) for place, m in zip(block.places, block.matches, strict=True) if not m["stale"]}
        start = banners.place_before(block.start)
        counter = counters.place_before(block.start)
        if counter > start and block.start - counter <= _LONGEST_DUMP and not document.lines[counter].taken:
            top = frame_of(counters.found[counter])
            sure = sure if top.function in [frame.function for frame in sure.values()][:1] else {counter: top} | sure
        if sure and (start >= 0 or len(sure) > 1):
            role: Role = "bystander" if block.above(_ELSEWHERE, 1) else "consequence" if start in answered else "fault"
            answered.add(start)
            yield _trace(Block(document.lines, list(sure), []), list(sure.values()), banners.found.get(start), role)
    for place, match in counters.found.items():
        if (start := banners.place_before(place)) not in answered and not document.lines[place].taken:
            answered.add(start)
            yield _trace(Block(document.lines, [place], []), [frame_of(match)], banners.found.get(start), "fault")


def _trace(block: Block, frames: list[Frame], banner: Match | None, role: Role) -> Trace:
    said = banner.groupdict() if banner else {}
    trace = block.trace(
        "kernel",
        frames,
        kind="panic" if said.get("panic") else None,
        message=said.get("message"),
        native=True,
        role=role,
    )
    if said.get("warning") or said.get("hung"):
        trace.role, trace.warning = "bystander", bool(said["warning"])
    return trace
