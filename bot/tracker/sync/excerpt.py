"""Cut a large log down to the parts that bear on a crash. This is done once, so that judging its issue stays cheap."""

import time
from collections.abc import Hashable, Iterator

from bot.report import Comment, Report
from bot.triage import Triager

MAX_CHARACTERS = 256_000

_PIECE = 12_000
_MAX_PIECES = 20
_MAX_SECONDS = 20
"""Of processor time for one log. It is read from both ends, so it is the middle that may go unread."""
_GAP = "\n\n[...]\n\n"


def excerpt(text: str, triager: Triager) -> str:
    """Keep a log's start, its end, and the surroundings of each distinct trace, known crash and version in it."""
    if len(text) <= MAX_CHARACTERS:
        return text
    pieces = list(_pieces(text))
    last, deadline = len(pieces) - 1, time.thread_time() + _MAX_SECONDS
    seen: set[Hashable] = set()
    ranked: list[tuple[int, int]] = []
    for place in sorted(range(len(pieces)), key=lambda place: min(place, last - place - 0.5)):
        if time.thread_time() > deadline:
            break
        if news := {finding: rank for finding, rank in _findings(pieces[place], triager) if finding not in seen}:
            seen.update(news)
            ranked.append((min(news.values()), place))
    wanted = [0, last, last - 1]
    for _, place in sorted(ranked, key=lambda each: each[0]):
        # With its neighbours, since a trace may go on in them, and its cause is often printed above it.
        wanted += [near for near in (place, place - 1, place + 1) if 0 <= near <= last]
    kept = set(list(dict.fromkeys(wanted))[:_MAX_PIECES])
    return "".join(pieces[place] + ("" if place + 1 in kept or place == last else _GAP) for place in sorted(kept))


def _pieces(text: str) -> Iterator[str]:
    start = 0
    while start < len(text):
        end = text.rfind("\n", start + _PIECE // 2, start + _PIECE) + 1 or start + _PIECE
        yield text[start:end]
        start = end


def _findings(piece: str, triager: Triager) -> Iterator[tuple[Hashable, int]]:
    """Yield what a piece of a log shows, each with a rank: the lowest is kept first."""
    analysis = triager.read(Report("", comments=(Comment(piece, attachment="log"),)))
    found = analysis.extraction
    for trace in found.traces:
        yield (trace.kind, *(frame.identity for frame in trace.frames)), 0 if trace.ends_in_signal else 2
    yield from ((match.id, 1) for match in analysis.signatures)
    if found.is_crash:
        yield found.kind, 1
    yield from ((version, 3) for version in found.versions.items())
