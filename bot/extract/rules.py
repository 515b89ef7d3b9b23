"""What is known about frames: which are noise, and whose code they are. The facts are in `signatures/frames/`."""

import fnmatch
import re
from collections.abc import Iterable, Mapping
from functools import cache, lru_cache
from typing import Annotated

from pydantic import Field

from bot.extract.formats.own import FormatRule, OwnFormat
from bot.extract.model import Frame, Language
from bot.files import yaml_model
from bot.files.yaml_model import Strict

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


class Globs:
    """Names with `*` for any text. Plain names and prefixes, which most are, need no regular expression."""

    def __init__(self, globs: Iterable[str] = ()) -> None:
        globs = list(globs)
        self._names = {glob for glob in globs if "*" not in glob}
        self._starts = tuple(glob[:-1] for glob in globs if glob.endswith("*") and glob.count("*") == 1)
        self._parts = [glob[1:-1] for glob in globs if glob[0] == glob[-1] == "*" and glob.count("*") == 2]
        simple = {*self._names, *(f"{start}*" for start in self._starts), *(f"*{part}*" for part in self._parts)}
        rest = [fnmatch.translate(re.sub(r"[\[?]", r"[\g<0>]", glob)) for glob in globs if glob not in simple]
        self._rest = re.compile("|".join(rest)) if rest else None

    def __contains__(self, name: str | None) -> bool:
        if not name:
            return False
        if name in self._names or name.startswith(self._starts):
            return True
        for part in self._parts:
            if part in name:
                return True
        return bool(self._rest and self._rest.match(name))


class FrameSet:
    """The union of several lists of frames."""

    def __init__(self, lists: list[Frames]) -> None:
        self.functions = Globs(glob for each in lists for glob in each.functions)
        self.modules = Globs(glob for each in lists for glob in each.modules)
        self.files = Globs(glob for each in lists for glob in each.files)
        self.identities = Globs(glob for each in lists for glob in each.identities)

    def __contains__(self, frame: Frame) -> bool:
        return (
            frame.function in self.functions
            or frame.module in self.modules
            or frame.identity in self.identities
            or (frame.file is not None and frame.file.replace("\\", "/") in self.files)
        )


class LanguageRules:
    """The rules for native code, or for one language's own frames. `abort` is noise in C, and not in Python."""

    def __init__(self, files: list[FramesFile]) -> None:
        self.noise = FrameSet([file.noise for file in files])
        self.handlers = FrameSet([file.handlers for file in files])
        self.runtime = FrameSet([file.runtime for file in files])
        self.idle = FrameSet([file.idle for file in files])
        self.keep = FrameSet([file.keep for file in files])
        # A repository's files come last, and their names win.
        self.libraries = {
            name: FrameSet([each.libraries[name] for each in files if name in each.libraries])
            for name in dict.fromkeys(name for file in reversed(files) for name in file.libraries)
        }
        self.any_library = FrameSet([frames for file in files for frames in file.libraries.values()])
        """The union of `libraries`, which spares most frames a look at each."""


class FrameRules:
    """The rules of all files. A repository's are validated at once, and the bundled ones parsed when first needed."""

    def __init__(self, files: Mapping[str, str]) -> None:
        self._bundled = {name: text for name, text in files.items() if name.startswith(yaml_model.BUNDLED)}
        self._own = [
            yaml_model.load(name, text, FramesFile) for name, text in files.items() if name not in self._bundled
        ]
        self._made: dict[Language, LanguageRules] = {}
        self.formats = tuple(
            OwnFormat(name, file.language or "other", rule) for file in self._own for name, rule in file.formats.items()
        )
        """The trace formats that a repository describes itself."""

    def of(self, language: Language) -> LanguageRules:
        """Return a language's rules. They are built on first use, since a report has frames of one language or two."""
        if language not in self._made:
            line = f"language: {language}"
            bundled = [_parse_bundled(name, text) for name, text in self._bundled.items() if line in text.splitlines()]
            own = [file for file in self._own if file.language in (None, language)]
            self._made[language] = LanguageRules(bundled + own)
        return self._made[language]


def load_frame_rules(files: Mapping[str, str]) -> FrameRules:
    """Load the rules of all `files`, which map a name to its text. Raises `InputError` with the file and the line."""
    return _load(tuple(files.items()))


@lru_cache(maxsize=32)
def _load(files: tuple[tuple[str, str], ...]) -> FrameRules:
    return FrameRules(dict(files))


@cache
def _parse_bundled(name: str, text: str) -> FramesFile:
    return yaml_model.load(name, text, FramesFile)
