"""Remove what quoting, CI, containers, launchers and loggers put before each line."""

import re

from bot.extract.clean.landmarks import Landmarks
from bot.extract.clean.markup import strip_emphasis
from bot.extract.document import Line
from bot.extract.facts import table
from bot.text.patterns import expand

_PREFIXES = table("prefixes")
_PROCESS, _OTHER = (expand("|".join(_PREFIXES[key]), _PREFIXES["parts"]) for key in ("process", "other"))
# For speed: no prefix starts with a capitalised word other than a month, so most lines fail at once.
_KNOWN = re.compile(rf"(?![A-Z][a-z](?![a-z] [ \d]?\d )|[-*+])(?:({_PROCESS})|{_OTHER})\s*")
_MOST_STACKED = 12

_LONGEST_LEARNED = 200
_MOST_LEARNED = 64
_LONGEST_INTERRUPTION = 3
_EXCEPTION = re.compile(r"[\w.]+(?:Error|Exception):")  # its message may be a traceback that ends in the same class
_VARYING = re.compile(r"(\b(?=[a-f]*\d)[0-9a-f]{6,}\b|\s*\d+|\s+)")


def strip_prefixes(lines: list[Line], landmarks: Landmarks) -> list[Line]:
    """Remove well-known prefixes by pattern, and learn any other from the lines on which a landmark follows it."""
    for line in [line for line in lines if _KNOWN.match(line.text)]:
        _strip_known(line)
    _strip_learned(lines, landmarks)
    for line in lines:
        line.text = strip_emphasis(line.text)
    return [line for line in lines if line.text]


def _strip_known(line: Line) -> None:
    place = 0
    for _ in range(_MOST_STACKED):
        if not (prefix := _KNOWN.match(line.text, place)):
            break
        place = prefix.end()
        line.stream += prefix[1] or ""
    line.text = line.text[place:]


def _strip_learned(lines: list[Line], landmarks: Landmarks) -> None:
    shapes: dict[str, re.Pattern[str]] = {}
    done: set[int] = set()
    tried: set[tuple[str, int]] = set()
    for index, places in sorted(landmarks.starts([line.text[:2000] for line in lines]).items()):
        if index in done:
            continue
        prefix = lines[index].text[: min(places)].rstrip()
        if not prefix or len(prefix) > _LONGEST_LEARNED or _EXCEPTION.fullmatch(prefix):
            continue
        shape = _shape(prefix)
        if (shape, index) in tried or (shape not in shapes and len(shapes) == _MOST_LEARNED):
            continue
        if shape not in shapes:
            shapes[shape] = re.compile(shape)
        found = _region(lines, index, shapes[shape], done)
        tried.update((shape, place) for place in found)
        if len(found) > 1:
            _strip_region(lines, found)
            done.update(found)


def _shape(prefix: str) -> str:
    """Return a pattern for the same prefix at another time, or from another rank."""
    parts = _VARYING.split(prefix)
    varying = [
        r"\s++" if part.isspace() else r"\s*+\d++" if len(part.strip()) < 6 else r"\s*+[0-9a-f]++"
        for part in parts[1::2]
    ]
    shape = "".join(re.escape(fixed) + free for fixed, free in zip(parts[::2], [*varying, ""], strict=True))
    return shape + (r"(?!\S)" if prefix[-1].isalnum() or len(prefix) == 1 else "")


def _region(lines: list[Line], index: int, shape: re.Pattern[str], done: set[int]) -> dict[int, str]:
    """Return the prefixes of this shape on the lines around `index`. Elsewhere `0:` may be a frame's number."""
    found: dict[int, str] = {}
    for places in (range(index, len(lines)), range(index - 1, -1, -1)):
        missed = 0
        for place in places:
            if place in done:
                continue
            if prefix := shape.match(lines[place].text):
                found[place], missed = prefix[0], 0
            elif (missed := missed + 1) > _LONGEST_INTERRUPTION:
                break
    return found


def _strip_region(lines: list[Line], found: dict[int, str]) -> None:
    # A prefix that changes on most lines is a clock or a counter. One that recurs names a process.
    names_process = len(set(found.values())) * 3 <= len(found)
    for place, prefix in found.items():
        line = lines[place]
        line.text = line.text[len(prefix) :].lstrip()
        if names_process and len(prefix) > 1:
            line.stream += prefix
        _strip_known(line)
