"""The crashes in a report, reduced to what is compared."""

import re
import sys
from collections.abc import Iterable
from dataclasses import dataclass

from bot.extract.model import Extraction, Frame, Trace
from bot.match import terms
from bot.match.common_words import COMMON_WORDS
from bot.text.redact import redact

MAX_FRAMES = 40

_MAX_CRASHES = 3
_MAX_NAME = 200
_MAX_MESSAGE = 400
# OMP: Error #15: Initializing    ValueError: bad    Assertion `n > 0' failed
_TOOL_OUTPUT = re.compile(r"(?:error|exception|fatal|panic|failed)\b[^:.]{0,12}: |assertion .+ failed", re.IGNORECASE)
# Functions that every program has.
_ANY_PROGRAM = re.compile(r"<.*>|main|_*(?:run|start|init|call|wrapper|inner)_*", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Crash:
    """One trace, or the line that tells of a crash which has none."""

    kind: str | None = None
    message: str = ""
    printed: bool = False
    """The message is a program's, and not the reporter's own words."""
    keywords: tuple[str, ...] = ()
    """The message's words, without paths, numbers and common words."""
    frames: tuple[str, ...] = ()
    """Identities, innermost first, without noise or repeats."""
    names: tuple[str, ...] = ()
    """What to call each of `frames`."""
    owners: str = ""
    """A letter for each of `frames`: `l` for a library's, `o` for other named code, `-` for one that says little."""
    origin: str = "primary"
    """`primary`, `secondary` (another trace of the same report) or `stranger` (pasted by someone else)."""

    @property
    def is_signal(self) -> bool:
        return (self.kind or "").startswith("SIG")

    def is_another_kind(self, other: "Crash") -> bool:
        """Tell whether the kinds differ, apart from a class's module, which one report may leave out."""
        return bool(self.kind and other.kind) and _unqualified(self.kind) != _unqualified(other.kind)


def crashes(extraction: Extraction) -> tuple[Crash, ...]:
    """List the report's crashes, its own first, without wrappers and idle threads, which look alike everywhere."""
    own = [trace for trace in extraction.traces if not trace.by_stranger]
    telling = [trace for trace in own if trace.role == "fault" or (trace is own[0] and trace.role == "bystander")]
    telling += [trace for trace in own if trace.role == "consequence"]
    found = [_crash(trace, "secondary" if place else "primary") for place, trace in enumerate(telling[:_MAX_CRASHES])]
    if not extraction.traces and extraction.is_crash:
        found = [_without_trace(extraction)]
    elif not found and own:
        found = [Crash(extraction.kind)]
    pasted = [trace for trace in extraction.traces if trace.by_stranger and trace.role == "fault"]
    return (*found, *(_crash(trace, "stranger") for trace in pasted[:_MAX_CRASHES]))


def one_line(text: str | None, length: int) -> str:
    return " ".join((text or "")[: 4 * length].split())[:length]


def interned(names: Iterable[str]) -> tuple[str, ...]:
    """Share the strings in memory, since thousands of traces hold the same frames."""
    return tuple(map(sys.intern, names))


def _without_trace(extraction: Extraction) -> Crash:
    line = extraction.message or ""
    printed = bool(_TOOL_OUTPUT.search(line[:_MAX_MESSAGE])) or not (
        line in extraction.prose or line in extraction.title
    )
    message = _message(line)
    return Crash(extraction.kind, message, printed, _keywords(message))


def _crash(trace: Trace, origin: str) -> Crash:
    distinct: dict[str, Frame] = {}
    for frame in trace.frames:
        if frame.identity and not frame.noise:
            distinct.setdefault(frame.identity[:_MAX_NAME], frame)
            if len(distinct) == MAX_FRAMES:
                break
    message = _message(trace.message)
    return Crash(
        kind=trace.kind,
        message=message,
        printed=bool(message),
        keywords=_keywords(message),
        frames=interned(distinct),
        names=interned(map(_name, distinct.values())),
        owners="".join(map(_owner, distinct.values())),
        origin=origin,
    )


def _name(frame: Frame) -> str:
    """Name a frame, with its file where the language has no qualified names."""
    if "/" not in frame.identity:
        return (frame.function if frame.function and frame.function[0] != "<" else frame.identity)[:_MAX_NAME]
    last = frame.identity.rpartition("/")[2]
    return (frame.identity if last.startswith("__") else last)[:_MAX_NAME]


def _owner(frame: Frame) -> str:
    if not frame.function or frame.owner == "runtime" or _ANY_PROGRAM.fullmatch(frame.function):
        return "-"
    return "l" if frame.owner == "library" else "o"


def _message(text: str | None) -> str:
    """Redact a message before it is split into words, in which a secret could not be recognised any more."""
    return redact(one_line(text, 4 * _MAX_MESSAGE))[:_MAX_MESSAGE]


def _keywords(message: str) -> tuple[str, ...]:
    return interned(word for word in dict.fromkeys(terms.words(terms.template(message))) if word not in COMMON_WORDS)


def _unqualified(kind: str | None) -> str:
    return (kind or "").rpartition(".")[2].rpartition(":")[2]
