"""What is known about frames: which are noise, and whose code they are. The facts are in `signatures/frames/`."""

import fnmatch
import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field

from bot.extract.formats.own import OwnFormat
from bot.extract.model import Frame, Language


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


@dataclass(frozen=True, slots=True, eq=False)
class FrameSet:
    functions: Globs = field(default_factory=Globs)
    modules: Globs = field(default_factory=Globs)
    files: Globs = field(default_factory=Globs)
    """Matched against the path with forward slashes."""
    identities: Globs = field(default_factory=Globs)

    def __contains__(self, frame: Frame) -> bool:
        return (
            frame.function in self.functions
            or frame.module in self.modules
            or frame.identity in self.identities
            or (frame.file is not None and frame.file.replace("\\", "/") in self.files)
        )


@dataclass(frozen=True, slots=True, eq=False)
class LanguageRules:
    """The rules for native code, or for one language's own frames. `abort` is noise in C, and not in Python."""

    noise: FrameSet = field(default_factory=FrameSet)
    handlers: FrameSet = field(default_factory=FrameSet)
    runtime: FrameSet = field(default_factory=FrameSet)
    idle: FrameSet = field(default_factory=FrameSet)
    keep: FrameSet = field(default_factory=FrameSet)
    libraries: Mapping[str, FrameSet] = field(default_factory=dict)
    any_library: FrameSet = field(default_factory=FrameSet)
    """The union of `libraries`, which spares most frames a look at each."""


@dataclass(frozen=True, slots=True, eq=False)
class FrameRules:
    of: Callable[[Language], LanguageRules]
    """Gives a language's rules. They are built on first use, since a report has frames of one language or two."""
    formats: tuple[OwnFormat, ...] = ()
    """The trace formats that a repository describes itself."""
