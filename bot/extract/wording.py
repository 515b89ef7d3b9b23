"""What the reporter's own words say: that something crashed or hung, or that this is a wish or a question."""

import re

from bot.extract.document import lower, spans_with
from bot.extract.facts import phrasing, table
from bot.extract.fatal_lines import FatalLine
from bot.extract.literals import ByLiteral
from bot.extract.signals import FAULTS, class_name, signal_name

_REQUEST_WORDS = ("suggestion", "proposal", "feature", "describe the solution")

_FAULT, _CRASH, _TITLED = ("".join(table("phrasing")[key]) for key in ("fault", "crash", "crash-in-title"))
_IN_PROSE = re.compile(rf"(?P<fault>{_FAULT})|{_CRASH}")
_IN_TITLE = re.compile(rf"(?P<fault>{_FAULT}|\bcore[ -]?dump|\bdouble[ -]free|\bheap corruption)|{_CRASH}|{_TITLED}")
_EXCEPTION_IN_TITLE = re.compile(r"(?<![\w.])((?:\w++\.)*+[A-Z]\w*[a-zSOF](?:Error|Exception))\b(?::\s*(.*))?")
_WORDS = ByLiteral((word, None) for word in table("phrasing")["clues"])


def is_request(title: str, prose: str) -> bool:
    """Whether the issue is a wish, a task or a proposal. It may well speak of crashes, and show a sample of one."""
    title = title[:300]
    asks = phrasing("imperative").match(title) and not phrasing("complaint").search(title)
    if asks or phrasing("request-tag").search(title):
        return True
    opening = lower(prose[:2000])
    return any(word in opening for word in _REQUEST_WORDS) and bool(phrasing("request-heading").search(opening))


def speaks_of_hang(title: str, prose: str) -> bool:
    return bool(phrasing("hang").search(lower(f"{title[:300]}\n{prose[:3000]}")))


def said_in_title(title: str) -> FatalLine | None:
    """Return the crash that a title tells of.

    >>> said_in_title("Segfault on start").kind, said_in_title("Don't use the crash reporter")
    ('SIGSEGV', None)
    """
    title = title[:500]
    lowered = lower(title)
    told = [found for found in _IN_TITLE.finditer(lowered) if not _is_unreal(lowered, found.start(), in_title=True)]
    if fault := next((found for found in told if found["fault"]), None):
        return _fault(fault[0], title)
    exception = _EXCEPTION_IN_TITLE.search(title)
    if exception and (exception[2] or phrasing("raised").search(title) or exception[0] == title or told):
        return FatalLine(class_name(exception[1]), exception[2] or title)
    if told or phrasing("crash-acronym").search(title):
        return FatalLine("panic" if told and told[0][0].startswith("panic") else None, title)
    return None


def said_in_prose(prose: str) -> FatalLine | None:
    """Return the crash that the text tells of. One with a signal is preferred."""
    lowered = lower(prose)
    vague = None
    for start, place, end in sorted(
        span for word, _ in _WORDS.present(lowered) for span in spans_with(lowered, word, most=20)
    ):
        start, end = max(start, place - 300), min(end, place + 300)
        if phrasing("instruction").match(lowered[start:end]):
            continue
        for found in _IN_PROSE.finditer(lowered, start, end):
            if not _is_unreal(lowered, found.start(), in_title=False):
                if found["fault"]:
                    return _fault(found[0], prose[start:end])
                vague = vague or FatalLine(None, prose[start:end])
    return None if vague and phrasing("wish").search(lowered) else vague


def _fault(word: str, line: str) -> FatalLine:
    kind = "SIGSEGV" if word.startswith("seg") else signal_name(word.upper())
    return FatalLine(kind, line, native=kind in FAULTS or kind is None)


def _is_unreal(text: str, place: int, *, in_title: bool) -> bool:
    before = text[max(place - 60, 0) : place]
    if phrasing("general").search(before) and not text.startswith(("sig", "0x", "c0", "exc_"), place):
        return True
    unreal = phrasing("unreal").search(before)
    # In a title, "should not crash" and "may crash" report one.
    return unreal is not None and not (in_title and not unreal[0].startswith(("without", "no ", "in case")))
