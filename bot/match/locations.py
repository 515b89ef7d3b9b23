"""The identity of a native frame without its name: the binary, its build id and the offset in it."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.extract.images import PAGE
from bot.extract.model import Frame, Trace
from bot.extract.paths import library_stem

_MOST = 20
_LOWEST_ADDRESS = 0x10000  # below it lies no code, only a jump through a bad pointer
_MAX_NAME = 200


class Location(NamedTuple):
    """One instruction of a stack. The fields' order is stored."""

    binary: str
    """Without its version. Empty where the trace does not say."""
    build_id: str
    offset: int
    """From the load address if `exact`, or else from the start of its page."""
    exact: bool
    function: str

    @property
    def term(self) -> str:
        """What the index finds it by, whichever format printed it."""
        return f"{self.binary or self.function}+{self.offset % PAGE:x}"

    def may_be(self, other: "Location") -> bool:
        """Tell whether the two agree in all that both give."""
        given = (self.binary, other.binary), (self.build_id, other.build_id), (self.function, other.function)
        distance = self.offset - other.offset
        return all(ours == theirs for ours, theirs in given if ours and theirs) and not (
            distance if self.exact and other.exact else distance % PAGE
        )


def locations(trace: Trace) -> tuple[Location, ...]:
    """List the distinct instructions of a trace outside the noise, innermost first."""
    placed = (it for it in trace.frames if it.offset is not None or (it.address or 0) >= _LOWEST_ADDRESS)
    distinct: dict[Location, Location] = {}
    for location in (_location(frame) for frame in placed if not frame.noise):
        distinct.setdefault(location._replace(function=""), location)  # inlined calls share an instruction
    return tuple(distinct.values())[:_MOST]


def same_instructions(stripped: Sequence[Location], other: Sequence[Location], depth: int) -> list[Location]:
    """Give the other stack's frames if a stripped one passes through the same instructions, down to `depth`.

    One frame proves it with build ids, two with offsets, and three with addresses alone.
    """
    if not (stripped and other):
        return []
    wanted = list(other[: min(depth, len(stripped))])
    if other[0].function:
        # Names show more frames to be noise, so the stripped stack may have others in between.
        rest = iter(stripped)
        agree = all(any(each.may_be(location) for each in rest) for location in wanted)
    else:
        agree = all(map(Location.may_be, stripped, wanted))
    enough = 1 if stripped[0].build_id and other[0].build_id else 2 if stripped[0].exact and other[0].exact else 3
    return wanted if agree and len(wanted) >= enough else []


def _location(frame: Frame) -> Location:
    offset = (frame.address or 0) % PAGE if frame.offset is None else frame.offset
    binary, function = library_stem(frame.module or "")[:_MAX_NAME], (frame.function or "")[:_MAX_NAME]
    return Location(binary, frame.build_id or "", offset, frame.offset is not None, function)
