"""What to show of a trace. It is still the reporter's text, and not yet escaped."""

import re
from pathlib import PureWindowsPath

from bot.extract.model import Extraction, Frame, Trace
from bot.text.quote import fixed_words
from bot.verdict import Verdict

_SIGNAL_IN_WORDS = re.compile(
    r"(?i)(?:segmentation fault|aborted|bus error|illegal instruction|killed)(?:: \d+)?(?: \(core dumped\))?\.?"
)


def key_frames(trace: Trace | None, count: int) -> list[Frame]:
    """Pick the innermost frames that say something about the crash, or the innermost of all if none does."""
    frames = trace.frames if trace else []
    return ([frame for frame in frames if not frame.noise and (frame.function or place(frame))] or frames)[:count]


def message(extraction: Extraction) -> str:
    """Give the fixed words of the crash's message, unless it only repeats the title or spells the signal out."""
    text = extraction.message or ""
    return "" if text == extraction.title or _SIGNAL_IN_WORDS.fullmatch(text) else fixed_words(text)


def place(frame: Frame) -> str:
    """Give the file's name and the line, or else the binary. Folders are left out: they name people and machines."""
    if frame.file:
        name = PureWindowsPath(frame.file).name  # splits at both kinds of slash
        return f"{name}:{frame.line}" if frame.line else name
    return frame.module or ""


def key_versions(verdict: Verdict) -> list[tuple[str, str]]:
    """List the versions. A package list has hundreds, so those that the answer or the stack names come first."""
    answer = [note.text for note in verdict.notes] + [match.fixed_in or "" for match in verdict.signatures]
    named = set(re.findall(r"[\w-]+", " ".join(answer).lower()))
    frames = key_frames(verdict.extraction.primary, 10)
    named |= {frame.module.replace("_", "-") for frame in frames if frame.module}
    listed = {name for name, where in verdict.extraction.readings.items() if where.source == "package list"}
    return sorted(verdict.versions.items(), key=lambda item: (item[0] not in named, item[0] in listed))
