"""Find the cause that was printed before an error which only says that something failed."""

import re
from collections.abc import Iterator, Sequence
from itertools import chain, islice

from bot.extract.document import Document, Line
from bot.extract.facts import phrasing
from bot.extract.fatal_lines import find_exceptions
from bot.extract.messages import MessageRules, Phrases
from bot.extract.model import Extraction

_MOST_LINES = 3000
_LAST_WORDS_WITHIN = 4
_LONGEST_CAUSE = 600

_BARE_SIGNAL = phrasing("bare-signal")
_DEBUGGER = phrasing("debugger-chatter")
_SENTENCE = phrasing("written-line")
_QUOTED_NAME = re.compile(r"'(\w{2,})[\w.]*'")
# A title that is a program's line, or quotes one.
_QUOTED_OUTPUT = re.compile(r'^\w+_\w+: .+|(?<=["`])\w[^"`]{20,}(?=["`])')
_WARNING = re.compile(r"(?i)\bwarn(?:ing)?\b|\binfo\b")


def find_cause(found: Extraction, documents: Sequence[Document], rules: MessageRules) -> None:
    """Set `cause`, and make it the crash's message, if the last error is a wrapper or a bare signal."""
    if not found.is_crash or found.hang:
        return
    lines = [line for document in documents for line in document.lines][1:]  # without the title
    if is_uninformative(found, rules):
        cause = _first(lines, rules.causes, rules) or _other_exception(found, rules)
    elif rules.failed_imports.has(found.kind, found.message) and (found.message or "") not in rules.loader_warnings:
        names = _imported_names(found)
        about = [line for line in _before(lines, found.message) if any(name in line.text for name in names)]
        cause = _first(about, rules.loader_warnings, rules)
    elif found.primary and found.primary.truncated and found.kind and not found.message:
        # The trace lacks its last line, which the report may quote elsewhere.
        quoted = (line.message for line in islice(find_exceptions(found.text), 20) if line.kind == found.kind)
        found.message = found.primary.message = next(quoted, None)
        return
    elif found.native_fault and _is_bare(found, rules):
        said = chain(_above_the_signal(lines), _QUOTED_OUTPUT.findall(found.title[:_LONGEST_CAUSE]))
        cause = next((text for text in said if text in rules.last_words and not _BARE_SIGNAL.search(text)), None)
    else:
        return
    if cause and cause.removeprefix("what():").strip() != found.message:
        found.cause = found.message = cause[:_LONGEST_CAUSE]
        found.decisions.append(f"Its cause is printed before the last error: {cause[:100]}")


def is_uninformative(found: Extraction, rules: MessageRules) -> bool:
    """Tell whether all that is known of the crash is that something else went wrong."""
    primary = found.primary
    if found.cause or found.native_fault:
        return False
    if primary and (primary.kind, primary.message) == (found.kind, found.message):
        return rules.wrappers.has_trace(primary) or rules.aftermath.has_trace(primary)
    return rules.is_uninformative(found.kind, found.message)


def _first(lines: Sequence[Line], phrases: Phrases, rules: MessageRules) -> str | None:
    """Find the first line with one of the phrases that a program printed, and that is no wrapper itself."""
    texts = (line.text for line in lines[-_MOST_LINES:])
    return next(
        (
            text
            for text in texts
            if text in phrases and not _SENTENCE.search(text) and not rules.is_uninformative(None, text)
        ),
        None,
    )


def _other_exception(found: Extraction, rules: MessageRules) -> str | None:
    for line in islice(find_exceptions(found.text.partition("\n")[2]), 20):
        if line.kind != found.kind and not rules.is_uninformative(line.kind, line.message):
            found.kind = line.kind
            return line.message
    return None


def _before(lines: Sequence[Line], message: str | None) -> Sequence[Line]:
    places = (at for at in reversed(range(len(lines))) if message and message[:60] in lines[at].text)
    return lines[: next(places, 0)]


def _imported_names(found: Extraction) -> set[str]:
    """Give the packages that a failed import names, and the importing one. Only their warnings can be its cause."""
    frames = [frame for frame in (found.primary.frames if found.primary else ()) if not frame.noise]
    return {*_QUOTED_NAME.findall(found.message or ""), *(frame.module for frame in frames[:1] if frame.module)}


def _is_bare(found: Extraction, rules: MessageRules) -> bool:
    """Tell whether the crash's message says no more than that a signal came."""
    message = found.message or ""
    written = message == found.title or _SENTENCE.search(message)
    return bool(not message or written or _BARE_SIGNAL.search(message)) or rules.generic.has(found.kind, message)


def _above_the_signal(lines: Sequence[Line]) -> Iterator[str]:
    """Give the last few lines of output above each line that reports a signal, the earliest of them first."""
    for place, line in islice(enumerate(lines), _MOST_LINES):
        if _BARE_SIGNAL.search(line.text[:_LONGEST_CAUSE]) and not _SENTENCE.search(line.text[:_LONGEST_CAUSE]):
            above = (each for each in reversed(lines[max(place - 100, 0) : place]) if not each.taken)
            output = (each for each in above if not _DEBUGGER.match(each.text[:_LONGEST_CAUSE]))
            for each in list(islice(output, _LAST_WORDS_WITHIN))[::-1]:
                text = each.text[:_LONGEST_CAUSE]
                if each.fenced == line.fenced and not any(
                    it.search(text) for it in (_SENTENCE, _WARNING, _BARE_SIGNAL)
                ):
                    yield text
