"""Apple's crash reports as JSON: the `.ips` files of macOS 12, iOS 15 and later."""

import json
import re
from collections.abc import Iterator
from typing import Any

from bot.extract.document import Document
from bot.extract.images import build_id
from bot.extract.model import Frame, Trace
from bot.extract.signals import signal_name

_FAULTING = re.compile(r'"faultingThread"\s*:\s*(\d{1,4})')
_SEPARATOR = re.compile(r"\s*,?\s*")


def find(document: Document) -> Iterator[Trace]:
    threads = _items(document.text, "threads")
    faulting = _FAULTING.search(document.text)
    images = _items(document.text, "usedImages")
    exception = re.search(r'"exception"\s*:\s*(\{[^{}]{0,2000})', document.text)
    for number, thread in enumerate(threads):
        listed = thread.get("frames")
        if isinstance(listed, list) and (thread.get("triggered") or (faulting and number == int(faulting[1]))):
            frames = [_frame(frame, images) for frame in listed if isinstance(frame, dict)]
            line = document.lines[document.text.count("\n", 0, document.text.find('"threads"'))].number
            yield Trace(
                "macos",
                frames,
                signal_name(exception[1]) if exception else None,
                native=True,
                first_line=line,
                last_line=line,
            )


def _items(text: str, key: str) -> list[dict[str, Any]]:
    """Return the objects of a list as far as they are whole: these reports are too long for an issue, and get cut."""
    start = re.search(rf'"{key}"\s*:\s*\[', text)
    items, place = [], start.end() if start else len(text)
    decoder = json.JSONDecoder(strict=False)
    while (separator := _SEPARATOR.match(text, place)) and text.startswith("{", separator.end()):
        try:
            item, place = decoder.raw_decode(text, separator.end())
        except (ValueError, RecursionError):
            break
        items.append(item)
    return items


def _frame(frame: dict[str, Any], images: list[dict[str, Any]]) -> Frame:
    index, line, offset = (
        v if isinstance(v, int) else None for v in map(frame.get, ("imageIndex", "sourceLine", "imageOffset"))
    )
    image = images[index] if index is not None and 0 <= index < len(images) else {}
    function, module, file, uuid = (
        v if isinstance(v, str) else None
        for v in (frame.get("symbol"), image.get("name"), frame.get("sourceFile"), image.get("uuid"))
    )
    return Frame(function and function[:1200], module, file, line, offset=offset, build_id=build_id(uuid))
