"""Place native frames in their binaries: the offset from the load address, and the build id."""

import re
from bisect import bisect_left, bisect_right
from collections import defaultdict
from dataclasses import dataclass
from pathlib import PureWindowsPath

from bot.extract.document import Document
from bot.extract.model import Frame, Trace
from bot.extract.paths import library_stem

PAGE = 0x1000
"""Binaries are loaded at multiples of it, so an address's remainder is the same in every run of one build."""

_MOST_OFFSETS = 10
_HEX = "[0-9a-fA-F]{1,16}"
# #3  0x00007fb4f0425080 in    3 libfoo.dylib 0x1a2b3c4d5    a.so(f+0x4b)[0x7f65d031fdab]    (0x7f3b6e71a8d2 in a.so)
_ADDRESS = re.compile(rf"^[^(=+]*?\b0x({_HEX})\b|[\[(]0x({_HEX})(?:\]| in )")
# <unknown function> + 0x1a2b    #00 pc 0004a1f8    0x000000010d11156f 0x10d000000 + 1119599
_OFFSET = re.compile(rf"<unknown function> \+ (0x{_HEX})\b|^#\d+ +pc (?:0x)?({_HEX})\b| 0x{_HEX} \+ ([1-9]\d{{0,15}})$")
# What follows the binary's name in    a.so(+0x1a2b)    (a.so+0x1a2b)    (a.so + 0x1a2b)    a.dylib + 6699
_AFTER_BINARY = re.compile(rf"\(? ?\+ ?(0x{_HEX}|[1-9]\d{{0,15}})\b")
_BUILD_ID = re.compile(r"\(BuildId: ([0-9a-f]{16,64})\)")
_RANGE = rf"0x(?P<start>{_HEX})[\s-]+0x(?P<end>{_HEX})\s"
# Build 71ef6232…  0x7ffff7476000  0x7ffff7477000  0x1000  0x0  r--p  /env/_ops.so    (from the command of our request)
_GDB_IMAGE = re.compile(rf"Build (?P<id>\w+)\s+{_RANGE}[^/]*(?P<path>/.*)")
# 0x10d000000 - 0x10d0fffff +nvim (0) <3F2504E0-4F89-11D3-9A0C-0305E82C3301> /usr/local/bin/nvim
_MACOS_IMAGE = re.compile(rf"{_RANGE}[^<]*<(?P<id>[\w-]{{32,36}})> (?P<path>.+)")


@dataclass(frozen=True, slots=True)
class StrippedBuild:
    """The stripped binary in which a trace fails."""

    binary: str
    id: str
    """The start of its build id."""
    function: str = ""
    """Where it fails, once a debug file has named the frame."""
    atos: str = ""
    """For a Mach-O binary, the command that names its frames."""


def stripped_build(trace: Trace) -> StrippedBuild | None:
    """Give the binary in which a trace fails, if it is stripped there and its build id is known."""
    top = next((frame for frame in trace.frames if not frame.noise and frame.owner != "runtime"), Frame())
    if not (top.build_id and (top.nameable or top.from_debug_file)):
        return None
    offsets = [f"{it.offset:#x}" for it in trace.frames if it.nameable and it.build_id == top.build_id]
    atos = f"atos -i -o YOUR.dSYM -offset {' '.join(offsets[:_MOST_OFFSETS])}" if trace.format == "macos" else ""
    return StrippedBuild(top.module or "", top.build_id[:12], top.function or "", atos)


def read_location(frame: Frame, line: str) -> None:
    """Set the address, the offset and the build id that the frame's own line gives."""
    if found := _ADDRESS.search(line):
        frame.address = int(found[1] or found[2], 16)
    binary = (frame.module or "").rpartition("/")[2]
    if found := _OFFSET.search(line):
        frame.offset = int(found[3]) if found[3] else int(found[1] or found[2], 16)
    elif binary and binary != frame.function and (found := _AFTER_BINARY.match(line.rpartition(binary)[2])):
        frame.offset = int(found[1], 0)
    if frame.offset == frame.address:  # a sanitizer gives the address twice for a program that is not relocatable
        frame.offset = None
    if found := _BUILD_ID.search(line):
        frame.build_id = found[1]


def place_in_images(traces: list[Trace], document: Document) -> None:
    """Place the frames of each stack that died in the images that are listed below it, short of the next such stack."""
    if "Build " not in document.text and "> /" not in document.text:
        return
    died = [trace for trace in traces if trace.native and trace.role == "fault" and len(trace.frames) > 1]
    lists: dict[int, list[re.Match[str]]] = defaultdict(list)
    for line in document.lines:
        if image := _GDB_IMAGE.match(line.text) or _MACOS_IMAGE.match(line.text):
            line.taken = True
            lists[bisect_left(died, line.number, key=lambda trace: trace.last_line) - 1].append(image)
    for place, trace in enumerate(died):
        images = sorted(lists[place], key=_start)
        load_addresses = {image["path"]: _start(image) for image in reversed(images)}
        for frame in trace.frames if images else ():
            image = images[bisect_right(images, frame.address or 0, key=_start) - 1]
            is_its = not frame.module or _stem(frame.module) == _stem(image["path"])
            if is_its and frame.address and _start(image) <= frame.address < int(image["end"], 16):
                frame.module, frame.offset = (
                    frame.module or image["path"],
                    frame.address - load_addresses[image["path"]],
                )
                frame.build_id = build_id(image["id"])


def build_id(printed: str | None) -> str | None:
    """Spell a build id or a UUID in one way. One of zeros stands for none."""
    digits = (printed or "").replace("-", "").lower()
    return digits if re.fullmatch("[0-9a-f]{16,64}", digits) and digits.strip("0") else None


def _start(image: re.Match[str]) -> int:
    return int(image["start"], 16)


def _stem(path: str) -> str:
    return library_stem(PureWindowsPath(path).name)
