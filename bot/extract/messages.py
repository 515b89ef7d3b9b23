"""What is known about errors' messages: which only wrap another, and which many bugs share.

The facts are in `signatures/messages/`. They are phrases and no regular expressions, so that nothing is compiled
and a repository's own cannot be slow.
"""

import re
from collections.abc import Iterable, Mapping
from functools import cache, lru_cache
from typing import Annotated

from pydantic import Field

from bot.extract.facts import bundled_folder
from bot.extract.model import Trace
from bot.extract.rules import Globs
from bot.files import yaml_model
from bot.files.yaml_model import Strict

_LONGEST_LINE = 600

Phrase = Annotated[str, Field(min_length=3, max_length=200, pattern=r"\w")]
PhraseList = Annotated[tuple[Phrase, ...], Field(max_length=500)]


class ErrorList(Strict):
    """Errors that have any of these."""

    kinds: PhraseList = ()
    """Exceptions' classes without their modules, or signals. `*` stands for any text."""
    messages: PhraseList = ()
    """Phrases, in any case. ` ... ` stands for any text, `^` for the start of the line and `$` for its end."""
    functions: PhraseList = ()
    """The function in a trace's outermost frame."""


class MessagesFile(Strict):
    """Errors that do not tell one crash from another, and the lines that do."""

    wrappers: ErrorList = Field(default_factory=ErrorList)
    """Errors that only say that something else failed."""
    aftermath: ErrorList = Field(default_factory=ErrorList)
    """What follows a crash: the survivors' errors, and the noise of shutting down."""
    control_flow: ErrorList = Field(default_factory=ErrorList)
    """Exceptions by which a framework steers itself. The crash is the one that was raised while it was handled."""
    generic: ErrorList = Field(default_factory=ErrorList)
    """Errors in which many unrelated bugs end."""
    exhaustion: ErrorList = Field(default_factory=ErrorList)
    """Errors of a resource that ran out, which can strike anywhere."""
    environment: ErrorList = Field(default_factory=ErrorList)
    """Errors of the reporter's machine or network."""
    failed_imports: ErrorList = Field(default_factory=ErrorList)
    """Errors that are wrappers if one of `loader_warnings` stands before them."""
    slips: ErrorList = Field(default_factory=ErrorList)
    """Errors by which the runtime catches a mistake in the code. One place in the project has one such bug."""
    keep: ErrorList = Field(default_factory=ErrorList)
    """Errors that are none of the above, whatever another file says."""
    causes: PhraseList = ()
    """Lines that name the cause of a wrapper."""
    loader_warnings: PhraseList = ()
    """Lines that say why a native module did not load."""
    last_words: PhraseList = ()
    """Lines that name the cause of a bare signal, if they stand just above it."""


class Phrases:
    """Phrases to look for in a line.

    >>> [line in Phrases(["^worker ... died"]) for line in ("Worker 7 has died", "A worker died")]
    [True, False]
    """

    def __init__(self, phrases: Iterable[str]) -> None:
        self._parts = [re.sub(r"^\^|\$$", "\n", phrase.lower()).split(" ... ") for phrase in phrases]

    def __contains__(self, line: str) -> bool:
        line = f"\n{line[:_LONGEST_LINE].lower()}\n"
        return any(parts[0] in line and end_of_parts(parts, line) >= 0 for parts in self._parts)


class Errors:
    def __init__(self, lists: Iterable[ErrorList], keep: "Errors | None" = None) -> None:
        lists = list(lists)
        self._kinds = Globs(kind for each in lists for kind in each.kinds)
        self._messages = Phrases([phrase for each in lists for phrase in each.messages])
        self._functions = Globs(name for each in lists for name in each.functions)
        self._keep = keep

    def has(self, kind: str | None, message: str | None, function: str | None = None) -> bool:
        if self._keep and self._keep.has(kind, message, function):
            return False
        return kind in self._kinds or function in self._functions or (message or "") in self._messages

    def has_trace(self, trace: Trace) -> bool:
        kind, frames = trace.kind, trace.frames
        if kind is None and frames and (source := frames[0].source or "").startswith("raise "):
            kind = source[len("raise ") :].partition("(")[0].rpartition(".")[2]  # cut off after this line
        return self.has(kind, trace.message, frames[-1].function if frames else None)


class MessageRules:
    """The union of several files. `MessagesFile` explains the sections."""

    def __init__(self, files: list[MessagesFile]) -> None:
        keep = Errors(file.keep for file in files)
        self.wrappers = Errors((file.wrappers for file in files), keep)
        self.aftermath = Errors((file.aftermath for file in files), keep)
        self.control_flow = Errors((file.control_flow for file in files), keep)
        self.generic = Errors((file.generic for file in files), keep)
        self.exhaustion = Errors((file.exhaustion for file in files), keep)
        self.environment = Errors((file.environment for file in files), keep)
        self.failed_imports = Errors((file.failed_imports for file in files), keep)
        self.slips = Errors((file.slips for file in files), keep)
        self.causes = Phrases(phrase for file in files for phrase in file.causes)
        self.loader_warnings = Phrases(phrase for file in files for phrase in file.loader_warnings)
        self.last_words = Phrases(phrase for file in files for phrase in file.last_words)

    def is_uninformative(self, kind: str | None, message: str | None) -> bool:
        """Tell whether an error says only that something else went wrong."""
        return self.wrappers.has(kind, message) or self.aftermath.has(kind, message)


def load_message_rules(own: Mapping[str, str] | None = None) -> MessageRules:
    """Load the bundled rules and a repository's `own` files. Raises `InputError` with the file and the line."""
    return _load(tuple((own or {}).items()))


@cache
def _bundled() -> list[MessagesFile]:
    files = sorted((bundled_folder() / "messages").glob("*.yml"))
    return [
        yaml_model.load(f"{yaml_model.BUNDLED}messages/{file.name}", file.read_text(encoding="utf-8"), MessagesFile)
        for file in files
    ]


@lru_cache(maxsize=32)
def _load(own: tuple[tuple[str, str], ...]) -> MessageRules:
    return MessageRules(_bundled() + [yaml_model.load(name, text, MessagesFile) for name, text in own])


def end_of_parts(parts: Iterable[str], text: str, at: int = 0) -> int:
    """Find the parts one after another, from `at` on. Return where the last one ends, or -1."""
    for part in parts:
        if (at := text.find(part, at)) < 0:
            return -1
        at += len(part)
    return at
