"""Load the files of `signatures/frames/`."""

from collections.abc import Iterable, Mapping
from functools import cache, lru_cache, partial
from typing import Annotated, Literal

from pydantic import Field, field_validator

from bot.extract.formats.own import Example, OwnFormat
from bot.extract.model import Format, Language
from bot.extract.rules import FrameRules, FrameSet, Globs, LanguageRules
from bot.files import yaml_model
from bot.files.yaml_model import Strict
from bot.text.patterns import Pattern

_BUNDLED = "bot/signatures/"

Glob = Annotated[str, Field(min_length=1, max_length=200)]
FormatName = Annotated[str, Field(pattern=r"^[a-z][a-z0-9_-]{0,29}$")]


class Frames(Strict):
    """Frames that have any of these names. `*` stands for any text."""

    functions: tuple[Glob, ...] = ()
    modules: tuple[Glob, ...] = ()
    """A binary's file name, or the top-level package of interpreted code."""
    files: tuple[Glob, ...] = ()
    """Source paths, with forward slashes."""
    identities: tuple[Glob, ...] = ()
    """As `bot classify --explain` shows them, for example `threading.py:run`."""


class FormatExample(Strict):
    report: Annotated[str, Field(min_length=1, max_length=20_000)]
    """The text of a crash in this format."""
    kind: str | None = None
    """The kind that must be read."""
    frames: Annotated[tuple[str, ...], Field(min_length=1)]
    """The names of the innermost frames that must be read, in order."""


class FormatRule(Strict):
    """A trace format of the repository's own."""

    banner: Pattern
    """Finds the line above the frames. It may have the groups `signal` (in any wording) or `kind`, and `message`."""
    frame: Pattern
    """Finds a frame in one line, with any of the groups `function`, `module`, `file` and `line`."""
    order: Literal["innermost-first", "outermost-first"] = "innermost-first"
    examples: tuple[FormatExample, ...] = ()
    """`bot signatures check` runs them."""

    @field_validator("frame")
    @classmethod
    def _names_a_frame(cls, pattern: str) -> str:
        if not any(f"<{group}>" in pattern for group in ("function", "module", "file")):
            raise ValueError("it needs a group (?P<function>…), (?P<module>…) or (?P<file>…)")
        return pattern


class FramesFile(Strict):
    language: Language | None = None
    """Whose frames the file describes. `native` is C, C++, Rust and all other machine code. The default is all."""
    noise: Frames = Field(default_factory=Frames)
    """Frames that unrelated crashes share."""
    handlers: Frames = Field(default_factory=Frames)
    """Frames that start the handling of a fault. They, and all that they called, are noise."""
    runtime: Frames = Field(default_factory=Frames)
    """The language's and the system's own code, which is seldom to blame."""
    idle: Frames = Field(default_factory=Frames)
    """Where a thread waits."""
    keep: Frames = Field(default_factory=Frames)
    """Frames that are neither noise nor the runtime's, whatever another file says."""
    libraries: dict[Annotated[str, Field(pattern=r"^\w[\w .+-]*$", max_length=50)], Frames] = Field(
        default_factory=dict
    )
    """Third-party libraries, by the name to show."""
    formats: Annotated[dict[FormatName, FormatRule], Field(max_length=10)] = Field(default_factory=dict)
    """Trace formats that the bot does not know, by name. Their frames are of the file's `language`, or else `other`."""


def load_frame_rules(files: Mapping[str, str]) -> FrameRules:
    """Load the rules of all `files`, which map a name to its text. Raises `InputError` with the file and the line."""
    return _load(tuple(files.items()))


@lru_cache(maxsize=32)
def _load(files: tuple[tuple[str, str], ...]) -> FrameRules:
    # A repository's files are validated now. Each bundled one is parsed when its language is first needed.
    bundled = {name: text for name, text in files if name.startswith(_BUNDLED)}
    read = [yaml_model.load(name, text, FramesFile) for name, text in files if name not in bundled]
    return FrameRules(
        partial(_rules_of, bundled, read, {}),  # No closure, since it is pickled for worker processes.
        tuple(
            OwnFormat(
                name,
                Format(language=file.language or "other"),
                rule.banner,
                rule.frame,
                rule.order == "outermost-first",
                tuple(Example(each.report, each.kind, each.frames) for each in rule.examples),
            )
            for file in read
            for name, rule in file.formats.items()
        ),
    )


def _rules_of(
    bundled: dict[str, str], read: list[FramesFile], made: dict[Language, LanguageRules], language: Language
) -> LanguageRules:
    if language not in made:
        ours = [_parse(name, text) for name, text in bundled.items() if f"language: {language}" in text.splitlines()]
        made[language] = _language_rules([*ours, *(file for file in read if file.language in (None, language))])
    return made[language]


@cache
def _parse(name: str, text: str) -> FramesFile:
    return yaml_model.load(name, text, FramesFile)


def _language_rules(files: list[FramesFile]) -> LanguageRules:
    libraries: dict[str, list[Frames]] = {}
    for file in reversed(files):  # a repository's files come last, and their names win
        for name, frames in file.libraries.items():
            libraries.setdefault(name, []).append(frames)
    return LanguageRules(
        noise=_union(file.noise for file in files),
        handlers=_union(file.handlers for file in files),
        runtime=_union(file.runtime for file in files),
        idle=_union(file.idle for file in files),
        keep=_union(file.keep for file in files),
        libraries={name: _union(parts) for name, parts in libraries.items()},
        any_library=_union(part for parts in libraries.values() for part in parts),
    )


def _union(sets: Iterable[Frames]) -> FrameSet:
    parts = list(sets)
    return FrameSet(
        **{key: Globs(glob for part in parts for glob in getattr(part, key)) for key in Frames.model_fields}
    )
