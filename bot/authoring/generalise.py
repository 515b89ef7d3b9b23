"""Find what several reports of one crash share, and leave out what changes from run to run."""

import re
from collections.abc import Sequence
from difflib import SequenceMatcher
from typing import Any

from bot.extract.facts import phrasing
from bot.extract.model import Frame
from bot.knowledge.evaluate import evaluate
from bot.knowledge.report_facts import Failure, ReportFacts
from bot.knowledge.signature import Pattern
from bot.text.quote import GAP, fixed_words
from bot.text.redact import has_secret

_FRAMES = 3
_FRAMES_BESIDE_MESSAGE = 2
_DEPTH = 8
_WORDS = 30
_LETTERS_BESIDE_FRAMES = 6
_LETTERS_ALONE = 20
_LETTERS_OF_STOCK = 70
_LONGEST = 200
_GAP = "..."

# What a quotation leaves out, and numbers, but not `utf8` or `float32`.
_VARIES = re.compile(rf"{GAP}|(?<![A-Za-z_\d])\d")


def common_pattern(crashes: Sequence[ReportFacts]) -> dict[str, Any] | None:
    """Make a `match` entry that holds for every report, or None if what they share would fit other crashes too."""
    failures = [crash.failures[0] for crash in crashes]
    kinds = {crash.extraction.kind for crash in crashes}
    kind = {"kind": only} if len(kinds) == 1 and (only := kinds.pop()) and len(only) <= _LONGEST else {}
    if len(kinds - {None}) > 1:
        return None
    messages = [_words(crash.extraction.message, crash.extraction.kind) for crash in crashes]
    phrase = _phrase(messages)
    letters = sum(map(str.isalpha, phrase))
    distinctive = letters >= (_LETTERS_OF_STOCK if phrasing("stock-message").search(phrase) else _LETTERS_ALONE)
    candidates = []
    if distinctive or (letters >= _LETTERS_BESIDE_FRAMES and _stack(failures, _FRAMES)):
        candidates.append(kind | {"message": phrase} | _stack(failures, _FRAMES_BESIDE_MESSAGE))
    # The same frames with different messages are different errors, as imports are.
    if (stack := _stack(failures, _FRAMES)) and (len(crashes) == 1 or not all(messages) or letters):
        candidates.append(kind | stack)
    return next((pattern for pattern in candidates if _holds(pattern, crashes)), None)


def _holds(pattern: dict[str, Any], crashes: Sequence[ReportFacts]) -> bool:
    parsed = Pattern.model_validate(pattern)
    return all((hit := evaluate(parsed, crash)) and not hit.doubted for crash in crashes)


def _stack(failures: Sequence[Failure], size: int) -> dict[str, Any]:
    stacks = [_named_frames(failure) for failure in failures]
    shared = stacks[0]
    for stack in stacks[1:]:
        shared = [frame for frame in _common(shared, stack) if frame != _GAP]
    if shared and all(stack[0] == shared[0] for stack in stacks):
        callers = [_frame_pattern(name) for name in shared[1:size] if name != "<module>"]
        return {"innermost": _frame_pattern(shared[0])} | ({"frames": callers} if callers else {})
    # Callers alone are shared by unrelated crashes, unless they lie just below the fault in every report.
    if len(shared) >= _FRAMES and all(shared[0] in stack[:_FRAMES] for stack in stacks):
        return {"frames": [_frame_pattern(name) for name in shared[:_FRAMES]]}
    return {}


def _named_frames(failure: Failure) -> list[str]:
    trace = failure.trace
    if not trace:
        return []
    names = (_name(frame, native=trace.native) for frame in trace.frames if frame.function and not frame.noise)
    return list(dict.fromkeys(name for name in names if len(name) <= _LONGEST and not has_secret(name)))[:_DEPTH]


def _name(frame: Frame, *, native: bool) -> str:
    """Name the function and, after a line break, its file where the name alone (`__init__`, `run`) says little."""
    function = frame.function or ""
    if native or not frame.file or re.search(r"\w\.\w|::", function):
        return function
    *folders, file = frame.file.replace("\\", "/").split("/")
    if file.startswith("<"):  # a notebook's cell, or standard input
        return function
    return f"{function}\n{folders[-1] + '/' if folders and file.startswith(('__', 'index.')) else ''}{file}"


def _frame_pattern(name: str) -> str | dict[str, str]:
    function, _, file = name.partition("\n")
    return {"function": function, "file": file} if file else function


def _words(message: str | None, kind: str | None) -> list[str]:
    line = (message or "").strip().partition("\n")[0][:2000]
    if kind and kind.startswith("SIG") and phrasing("any-signal").search(line):
        return []
    line = fixed_words(line.split(f"{kind}: ", 1)[-1])
    return [_GAP if _VARIES.search(word) else word for word in line.split()[:_WORDS]]


def _phrase(messages: Sequence[list[str]]) -> str:
    shared = messages[0]
    for words in messages[1:]:
        shared = _common(shared, words)
    kept = sum(word != _GAP for word in shared)
    if 2 * kept <= min(sum(word != _GAP for word in words) for words in messages):
        return ""
    phrase = re.sub(r"(?:\.\.\. ?)+", "... ", " ".join(shared))[:_LONGEST]
    return phrase.strip(". ")


def _common(first: list[str], second: list[str]) -> list[str]:
    """Keep the items that both have, in order, with a gap wherever they differ."""
    shared = []
    for change, start, end, _, _ in SequenceMatcher(None, first, second, autojunk=False).get_opcodes():
        shared += first[start:end] if change == "equal" else [_GAP]
    return shared
