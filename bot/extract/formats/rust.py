"""Rust panics, in every layout since the language had tasks that failed."""

import re
from collections.abc import Iterator

from bot.extract.document import Document, Line
from bot.extract.formats.layouts import compiled
from bot.extract.model import Frame, Trace
from bot.extract.scan import Banners, Block, blocks, line_number

# 2: helix_core::ChangeSet::update    7:     0x7f1c2a04527e - std::rt::lang_start::h0123456789abcdef
_FRAME = re.compile(
    r"(?P<n>\d+):\s+(?:0x[0-9a-f]+ - ?(?P<function>.*)|(?P<function2><.+|[\w$]+(?:\[\w+\])?(?:::.+|<.+>::.+)?)$)"
)
_GLIBC = compiled("{glibc-frame}")
_AT = re.compile(r"at (?P<file>.+?):(?P<line>\d+)(?::\d+)?$")
_BANNER = re.compile(
    r".{0,80}?\b(?:(?:thread|task)(?: '.{0,100}?'| <\w+>)?(?: \(\d+\))? (?:panicked|failed)|^panicked) at ?(?P<rest>.*)"
)
_NEW = re.compile(r"(?P<file>(?:[A-Za-z]:)?[^:']+):(?P<line>\d+):\d+:?\s*(?P<message>.*)")
_OLD = re.compile(r"'(?P<message>.*)', ?(?P<file>\S+?\.r[sc]):(?P<line>\d+)")
_AFTER_MESSAGE = re.compile(r"\s*(?:note: [rR]un with|[sS]tack backtrace:).*")
_HEADER = re.compile(r"[sS]tack backtrace:")
_HIDING = re.compile(r"BACKTRACE ━|frames? hidden")  # color-eyre leaves out the panic's own frames
# The compiler prints its own message, and then panics with one that says nothing.
_COMPILER = re.compile(r"internal compiler error:? (?!unexpected (?:failure|panic))(.+)")
_EMPTY_PAYLOAD = re.compile(r"Box<(?:dyn )?Any>|~Any|explicit (?:failure|panic)")
_LONGEST_DISTANCE = 40


def find(document: Document) -> Iterator[Trace]:
    banners = Banners(document, _BANNER)
    unused = dict(banners.found) if "ed at" in document.text else {}
    for block in blocks(document, _FRAME, *([_GLIBC] if unused else []), gap=3):
        place = banners.place_before(block.start) if unused else -1
        banner = place in unused and block.start - place <= (3 if block.matches[0].re is _GLIBC else _LONGEST_DISTANCE)
        qualified = sum("::" in match.string for match in block.matches if match.re is _FRAME)
        if not (block.above(_HEADER, 1) or qualified > 1 or (banner and len(block.matches) > 2)):
            continue
        frames = block.frames(_AT)
        message, site = _panic(document.lines, place, unused.pop(place)["rest"]) if banner else (None, None)
        if not banner and (own := block.above(_COMPILER, _LONGEST_DISTANCE)):
            message = own[1]
        panicked = banner or any("panic" in (frame.function or "") for frame in frames)
        trace = block.trace("rust", frames, kind="panic" if panicked else None, message=message, native=True)
        if site and not any("::" in (frame.function or "") or "_ZN" in (frame.function or "") for frame in frames):
            trace.frames.insert(0, site)
        trace.truncated &= not block.above(_HIDING, 2)
        yield trace
    for place, found in unused.items():
        message, site = _panic(document.lines, place, found["rest"])
        if site or found["rest"].startswith("'"):
            yield Block(document.lines, [place], [found]).trace(
                "rust", [site] if site else [], kind="panic", message=message, native=True
            )


def _panic(lines: list[Line], place: int, rest: str) -> tuple[str | None, Frame | None]:
    """Return the message, and the line of code that panicked."""
    following = [line.text for line in lines[place + 1 : place + 5]]
    found = _NEW.match(rest)
    # The older layout has the place last, after a message that may span lines or be wrapped by the terminal.
    for count in range(len(following) + 1):
        found = found or _OLD.match("".join([rest, *following[:count]]))
    if not found:
        return rest.strip("',") or None, None
    message = _AFTER_MESSAGE.sub("", found["message"] or "".join(following[:1]))
    if _EMPTY_PAYLOAD.fullmatch(message):
        near = [*lines[max(place - _LONGEST_DISTANCE, 0) : place][::-1], *lines[place + 1 : place + 3]]
        message = next((own[1] for line in near if (own := _COMPILER.search(line.text))), message)
    return message, Frame(file=found["file"], line=line_number(found["line"]))
