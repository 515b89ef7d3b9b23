"""The crashes in a report, reduced to what is compared."""

import re
import sys
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import lru_cache
from itertools import islice
from typing import Literal
from zlib import crc32

from bot.extract.cause import is_uninformative
from bot.extract.messages import MessageRules
from bot.extract.model import Extraction, Frame, Trace
from bot.match import terms
from bot.match.common_words import COMMON_WORDS
from bot.match.locations import Location, locations, same_instructions
from bot.text.redact import redact

READING = 3
"""Raise it whenever a report would get another fingerprint. Stored ones stay in use until they are made again."""
MAX_FRAMES = 40

_MAX_CRASHES = 3
_MAX_STRIPPED = 10
_SOURCES = 8
_RARE_WORDS = 3
_MAX_PASSAGE = 300
_MAX_NAME = 200
_MAX_MESSAGE = 400
# OMP: Error #15: Initializing    ValueError: bad    Assertion `n > 0' failed
_TOOL_OUTPUT = re.compile(r"(?:error|exception|fatal|panic|failed)\b[^:.]{0,12}: |assertion .+ failed", re.IGNORECASE)
# Functions that every program has.
_ANY_PROGRAM = re.compile(r"<.*>|main|_*(?:run|start|init|call|wrapper|inner)_*", re.IGNORECASE)
# panicked at src/lib.rs:12:5    panicked at 'it broke', src/lib.rs:12
_PANIC = re.compile(r"(?:panicked|failed) at (?s:(?!panicked at).){0,600}")
_IN_LIBRARY = re.compile(r"registry[/\\]src|[/\\]rustc[/\\]|\blibrary[/\\](?:core|std|alloc)|\blib(?:core|std)[/\\]")
_QUOTED = re.compile(r"`([^`]{20,})`")
# The file and the macro, which all of a project's checks share.
_AROUND_A_CHECK = re.compile(r"\S+\.\w{1,4}:\d+|\b[A-Z_]*(?:ASSERT|CHECK|ABORT)[A-Z_]*")
_ASSERTION = re.compile(r"(?i)assert|check failed|unreachable|fatal error|abort")


class Code(StrEnum):
    """Whose code a frame is. The letters are stored."""

    PROJECT = "p"
    LIBRARY = "l"
    OTHER = "o"
    """Named code that is neither: the reporter's, or the project's where that is not known."""
    NONE = "-"
    """Unnamed, the runtime's, or a function that every program has."""


_NAMED = Code.PROJECT + Code.LIBRARY + Code.OTHER

Origin = Literal["primary", "secondary", "stranger"]


@dataclass(frozen=True, slots=True)
class Crash:
    """One trace, or the line that tells of a crash which has none. The fields' names are stored."""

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
    """A `Code` for each of `frames`."""
    origin: Origin = "primary"
    """`secondary` is another trace of the same report, and `stranger` one that someone else pasted."""
    generic: bool = False
    """Many unrelated bugs end in its message."""
    check: str = ""
    """The file and the line of the assertion or panic that failed."""
    slip: bool = False
    """It is a programming mistake that the runtime caught. Unlike a failed check of the input, that has one cause."""
    missing_module: bool = False
    guessed: bool = False
    """No parser knew the stack's format, so its frames are a guess."""
    sources: tuple[int, ...] = ()
    """A hash of the line of source code for each of the innermost `frames`, or 0."""
    ending: int = 0
    """A hash of the class and place of the last exception that was raised while this one was handled, or 0."""
    locations: tuple[Location, ...] = ()

    @property
    def is_stripped(self) -> bool:
        """Whether it fails at a known instruction that has no name."""
        return bool(self.locations) and not self.locations[0].function and self.owners[:1] in ("", Code.NONE)

    @property
    def is_signal(self) -> bool:
        return (self.kind or "").startswith("SIG")

    def same_instructions(self, other: "Crash") -> list[Location]:
        """List the instructions of one build through which both pass, if one is stripped. Named ones are preferred."""
        stripped, compared = (self, other) if self.is_stripped else (other, self)
        if not stripped.is_stripped:
            return []
        # The innermost frames of an abort, or of a handler's own backtrace, are the same whatever the cause.
        is_at_fault = stripped.kind in ("SIGSEGV", "SIGBUS", "SIGFPE") and stripped.locations[0].build_id
        return same_instructions(stripped.locations, compared.locations, 3 if is_at_fault else 16)

    def is_another_kind(self, other: "Crash") -> bool:
        """Tell whether the kinds differ, apart from a class's module, which one report may leave out."""
        return bool(self.kind and other.kind) and _unqualified(self.kind) != _unqualified(other.kind)

    def passes_on(self, other: "Crash") -> bool:
        """Tell whether one has the other's whole message without its stack: in prose, or in another exception."""
        inner, outer = sorted((self, other), key=lambda crash: (not crash.printed, len(crash.keywords)))
        if not inner.printed or inner.generic or len(inner.keywords) < _RARE_WORDS:
            return False
        is_apart = not (self.frames and other.frames) or self.is_another_kind(other)
        return is_apart and " ".join(inner.keywords) in " ".join(outer.keywords)

    @property
    def named(self) -> list[str]:
        """The frames that say something, innermost first."""
        return list(_frames_of(self.frames, self.owners, _NAMED))

    def source_of(self, frame: str) -> int:
        """Give the hash of a frame's line of source code, or 0."""
        return dict(zip(self.frames, self.sources, strict=False)).get(frame, 0)

    def innermost(self, depth: int | None) -> "Crash":
        """Give the crash with only so many frames."""
        if depth is None or depth >= len(self.frames):
            return self
        return replace(self, frames=self.frames[:depth], names=self.names[:depth], owners=self.owners[:depth])

    def frames_of(self, *owners: Code) -> list[str]:
        """List the frames that are such code, innermost first."""
        return list(_frames_of(self.frames, self.owners, "".join(owners)))


def crashes(extraction: Extraction, rules: MessageRules) -> tuple[Crash, ...]:
    """List the report's crashes, its own first. Wrappers, aftermath and idle threads look alike anywhere, and go."""
    own = [trace for trace in extraction.traces if not trace.by_stranger]
    telling = [trace for trace in own if trace.role == "fault" or (trace is own[0] and trace.role == "bystander")]
    later = [trace for trace in own if trace.role == "consequence" and not rules.aftermath.has_trace(trace)]
    found = [_crash(trace, "secondary", extraction.text) for trace in (telling + later)[:_MAX_CRASHES]]
    if is_uninformative(extraction, rules):
        found = [Crash(extraction.kind)]
    elif telling and not (extraction.cause and not extraction.native_fault):
        first = _with_message(found[0], extraction.cause) if extraction.cause else found[0]
        found[0] = replace(first, origin="primary", ending=_ending(later[-1]) if later else 0)
    elif extraction.is_crash and (own or not extraction.traces):
        found = [_without_trace(extraction, rules), *found][:_MAX_CRASHES]
    found += _other_views(telling, extraction.text)
    pasted = [trace for trace in extraction.traces if trace.by_stranger and trace.role == "fault"]
    found += [_crash(trace, "stranger", "") for trace in pasted[:_MAX_CRASHES]]
    return tuple(_with_sort(each, rules) for each in found)


def passage(extraction: Extraction, found: Sequence[Crash]) -> str:
    """Give the text to embed."""
    parts = [extraction.title]
    if found and found[0].origin == "primary":
        parts += [found[0].kind or "", terms.template(found[0].message), *found[0].names[:5]]
    # A tokenizer refuses half of a surrogate pair, which JSON can carry.
    return one_line(" ".join([*parts, extraction.prose[:1000]]), _MAX_PASSAGE).encode(errors="replace").decode()


def one_line(text: str | None, length: int) -> str:
    return " ".join((text or "")[: 4 * length].split())[:length]


def interned(names: Iterable[str]) -> tuple[str, ...]:
    """Share the strings in memory, since thousands of traces hold the same frames."""
    return tuple(map(sys.intern, names))


@lru_cache(maxsize=4096)
def _frames_of(frames: tuple[str, ...], owners: str, wanted: str) -> tuple[str, ...]:
    return tuple(frame for frame, owner in zip(frames, owners, strict=True) if owner in wanted)


def _other_views(traces: list[Trace], text: str) -> list[Crash]:
    """Keep what a later report may have alone: the primary trace's Python frames, and every stripped trace."""
    python = [replace(it, frames=[frame for frame in it.frames if frame.interpreted]) for it in traces[:1]]
    views = [_crash(trace, "secondary", text) for trace in python if trace.frames]
    further = (_crash(trace, "secondary", text) for trace in traces[_MAX_CRASHES:] if trace.native)
    return views + list(islice((each for each in further if each.is_stripped), _MAX_STRIPPED))


def _without_trace(extraction: Extraction, rules: MessageRules) -> Crash:
    line = extraction.message or ""
    written = not extraction.cause and (line in extraction.prose or line in extraction.title)
    written = written and line not in rules.loader_warnings and not extraction.failed_check
    if written and (quoted := _QUOTED.search(line[: 4 * _MAX_MESSAGE])) and quoted[1].count(" ") > 2:
        line, written = quoted[1], False
    # The wrapper's class says nothing of a compiler's error.
    wrapped = extraction.primary and extraction.cause and extraction.primary.kind == extraction.kind
    crash = _with_message(Crash(None if wrapped else extraction.kind), line)
    printed = not written or _TOOL_OUTPUT.search(line[:_MAX_MESSAGE]) or f"{extraction.kind}: {line}" in extraction.text
    return replace(crash, printed=bool(printed and line))


def _crash(trace: Trace, origin: Origin, text: str) -> Crash:
    distinct: dict[str, Frame] = {}
    for frame in trace.frames:
        if frame.identity and not frame.noise:
            distinct.setdefault(frame.identity[:_MAX_NAME], frame)
            if len(distinct) == MAX_FRAMES:
                break
    frames = list(distinct.values())
    crash = Crash(
        kind=trace.kind,
        frames=interned(distinct),
        names=interned(map(_name, frames)),
        owners="".join(map(_owner, frames)),
        origin=origin,
        guessed=trace.traits.general,
        check=_panic_place(trace.message, text) if trace.kind == "panic" else "",
        sources=tuple(_hash(frame.source) for frame in frames[:_SOURCES]) if not trace.native else (),
        locations=locations(trace),
    )
    return _with_message(crash, trace.message)


def _with_sort(crash: Crash, rules: MessageRules) -> Crash:
    error = crash.kind, crash.message
    return replace(
        crash,
        generic=rules.generic.has(*error),
        slip=rules.slips.has(*error),
        missing_module=rules.failed_imports.has(*error),
    )


def _with_message(crash: Crash, text: str | None) -> Crash:
    message = _message(text)
    check = crash.check or (_place(message) if _ASSERTION.search(message) else "")
    return replace(
        crash,
        message=message,
        printed=bool(message),
        keywords=_keywords(_AROUND_A_CHECK.sub(" ", message) if check else message),
        check=check,
    )


def _panic_place(message: str | None, text: str) -> str:
    """Find where a panic says that it happened, unless that is in a library, which all its callers share."""
    banners = (found[0] for found in islice(_PANIC.finditer(text), 10))
    banner = next((banner for banner in banners if message and message[:30] in banner), "")
    place = _place(banner)
    return "" if _IN_LIBRARY.search(banner.partition(place or " ")[0]) else place


def _place(text: str) -> str:
    return next((place for place in terms.places(text) if ":" in place), "")


def _ending(trace: Trace) -> int:
    return _hash(f"{trace.kind} {trace.frames[0].function if trace.frames else ''}")


def _hash(text: str | None) -> int:
    return crc32("".join(text.split()).encode(errors="replace")) if text else 0


def _name(frame: Frame) -> str:
    """Name a frame, with its file where the language has no qualified names."""
    if "/" not in frame.identity:
        return (frame.function if frame.function and frame.function[0] != "<" else frame.identity)[:_MAX_NAME]
    last = frame.identity.rpartition("/")[2]
    return (frame.identity if last.startswith("__") else last)[:_MAX_NAME]


def _owner(frame: Frame) -> Code:
    if not frame.function or frame.owner == "runtime":
        return Code.NONE
    # In a package's own file, even `__init__` is a place.
    if _ANY_PROGRAM.fullmatch(frame.function) and not (frame.installed and "init" in frame.function):
        return Code.NONE
    return {"library": Code.LIBRARY, "project": Code.PROJECT}.get(frame.owner, Code.OTHER)


def _message(text: str | None) -> str:
    """Redact a message before it is split into words, in which a secret could not be recognised any more."""
    return redact(one_line(text, 4 * _MAX_MESSAGE))[:_MAX_MESSAGE]


def _keywords(message: str) -> tuple[str, ...]:
    return interned(word for word in dict.fromkeys(terms.words(terms.template(message))) if word not in COMMON_WORDS)


def _unqualified(kind: str | None) -> str:
    return (kind or "").rpartition(".")[2].rpartition(":")[2]
