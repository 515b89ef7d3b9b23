"""Check a frame against a file: by the line of code that the trace shows, or else by the function's name."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache

from bot.extract.model import Frame
from bot.source.model import Reader, Revision
from bot.source.paths import Located

# Pasting changes white space, and Markdown takes the marks out of `__init__` and `**kwargs`.
_MANGLED = re.compile(r"[\s\\\u200b]+|__|\*\*")
# What follows the code in a trace that was pasted on one line: load(path) ^^^^^^^^^^ KeyError: 'a'
_RUN_ON = re.compile(r"(?: [~^]{2,}+)?(?: [\w.]*(?:Error|Exception): .*)?[`…]*$")
_CUT_AT = 60
"""Rich cuts a line off at the edge of its box, which is never left of this column."""
_NO_CODE = re.compile(r'\s*(?:$|#|//|/\*|""")')
_ENDS_FUNCTION = re.compile(r"\s*(?:\}|end\b|(?:async )?def |class )")
_PANICS = re.compile(r"\.(?:unwrap|expect)(?:_err)?\(|\b(?:panic|assert\w*|unreachable|todo|unimplemented)!")


class Files:
    """The files of frames at several commits, under whichever path they have there."""

    def __init__(self, reader: Reader) -> None:
        self.reader = reader
        self._texts: dict[tuple[str, str], str] = {}
        self._wanted: set[tuple[str, str]] = set()

    def want(self, commits: Iterable[str], frames: Sequence[Located]) -> None:
        """Have the next fetch bring these too, which saves a call."""
        self._wanted |= {(commit, path) for commit in commits if commit for each in frames for path in each.paths}

    def fetch(self, commits: Iterable[str], frames: Sequence[Located]) -> None:
        self.want(commits, frames)
        if new := sorted(self._wanted - self._texts.keys()):
            self._texts |= dict.fromkeys(new, "") | dict(self.reader.read(new))

    def path(self, commit: str, located: Located) -> str:
        return next((path for path in located.paths if self._texts.get((commit, path))), "")

    def text(self, commit: str, located: Located) -> str:
        return self._texts.get((commit, self.path(commit, located)), "")

    def narrow(self, revisions: Sequence[Revision], frames: Sequence[Located]) -> list[Revision]:
        """Keep the revisions that all these frames fit."""
        self.fetch((each.commit for each in revisions), frames)
        return [it for it in revisions if all(fits(each.frame, self.text(it.commit, each)) for each in frames)]


@lru_cache(maxsize=32)
def lines_of(text: str) -> list[str]:
    """Split a file as compilers do, for which a form feed ends no line."""
    return text.removeprefix("\ufeff").replace("\r\n", "\n").split("\n")


def line_at(text: str, frame: Frame) -> str:
    return "".join(lines_of(text)[(frame.line or 0) - 1 : frame.line])


def fits(frame: Frame, text: str) -> bool:
    """Tell whether the frame may have come from this file."""
    line = line_at(text, frame)
    if frame.source:
        shown, actual = (_MANGLED.sub("", _RUN_ON.sub("", each[:500].strip())) for each in (frame.source, line))
        is_cut = frame.source.endswith("…") or _indent(line) + len(frame.source) >= _CUT_AT
        return bool(shown) and (shown == actual or (is_cut and actual.startswith(shown)))
    name, has_def = name_of(frame), (frame.file or "").endswith((".py", ".rb"))
    return not _NO_CODE.match(line) and (not name or _is_inside(name, lines_of(text)[: frame.line], has_def=has_def))


def is_confirmed(frame: Frame, callee: Frame | None, text: str) -> bool:
    """Tell whether the very line of a fitting frame is borne out: it is shown, calls the next frame, or panics."""
    line = line_at(text, frame)
    return bool(frame.source or (name_of(callee) in re.findall(r"\w+", line) if callee else _PANICS.search(line)))


def name_of(frame: Frame) -> str | None:
    """Give a function's name as its definition spells it. A module's body, a lambda and an operator have none."""
    name = re.split(r"::|[.#]", frame.function or "")[-1]
    return name if name.isidentifier() and not re.fullmatch(r"func\d+", name) else None


def _is_inside(name: str, lines: list[str], *, has_def: bool) -> bool:
    """Tell by indentation whether the last line lies in a function of this name."""
    definition = re.compile(rf"\bdef (?:self\.)?{name}\b" if has_def else rf"^[^={{]*(?<![\w.]){name}\s*[(<](?!.*;$)")
    depth = _indent(lines[-1])
    for line in reversed(lines):
        if (_indent(line) < depth or line is lines[-1]) and definition.search(line[:500].rstrip()):
            return True
        depth = min(depth, _indent(line)) if _ENDS_FUNCTION.match(line) and line is not lines[-1] else depth
    return False


def _indent(line: str) -> int:
    return len(line[: -len(line.lstrip()) or None].expandtabs())
