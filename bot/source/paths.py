"""Find the files of a repository that a trace's paths may mean."""

import re
from collections.abc import Iterable, Iterator, Sequence
from os.path import commonprefix
from typing import NamedTuple

from bot.extract.model import Frame

_MOST_FOLDERS = 40
_MOST_NAMESAKES = 3
_VENDORED = re.compile(r"(?i)(?:^|/)_?(?:vendor(?:ed)?|(?:third|3rd)[-_]?party|extern(?:als?)?|deps)/")


class Located(NamedTuple):
    frame: Frame
    paths: list[str]
    """Where its file may be at one revision or another, likeliest first."""


class _Match(NamedTuple):
    frame: Frame
    path: str
    shared: int
    """How many parts at the end of the frame's path and of `path` are the same."""

    def root(self, below: int = 0) -> list[str]:
        """Give the reporter's folder above the shared parts, with the first `below` of them."""
        return path_parts(self.frame)[: below - self.shared]


def path_parts(frame: Frame) -> list[str]:
    """Split a frame's path into folders and file. Java prints no folders, so its package stands for them."""
    parts = re.split(r"[/\\]+", (frame.file or "")[-1000:])
    if len(parts) == 1:
        parts = [*re.split(r"\.|::", frame.function or "")[: -2 if frame.file else None], *filter(None, parts)]
    return [part for part in parts[-_MOST_FOLDERS:] if part not in (".", "..")]


def locate(frames: Sequence[Frame], listings: Iterable[Sequence[str]]) -> list[Located]:
    """Pick the frames that lie in the reporter's copy of the project, given the files of some of its revisions.

    A frame in one of the project's folders is kept even if no listing has its file: it may show a fork.
    """
    names = tuple({path_parts(frame)[-1] for frame in frames})
    namesakes = [[path for path in listing if path.endswith(names)] for listing in listings]
    matches = [match for frame in frames for paths in [*namesakes, _usual(frame)] for match in _matches(frame, paths)]
    if not matches:
        return []
    best = max(matches, key=lambda it: (it.shared > 1, it.frame.owner == "project", it.frame.installed))
    # A relative path names the same copy, unless it is a script beside an installed package.
    is_relative = [not it.root() and (it.shared > 1 or not best.frame.installed) for it in matches]
    matches = [it for it, relative in zip(matches, is_relative, strict=True) if relative or _is_beside(it, best)]
    folders = [(it.root(1), it.path.split("/")[: 1 - it.shared]) for it in matches if it.shared > 1]
    located = []
    for frame in frames:
        parts = path_parts(frame)
        paths = [it.path for it in matches if it.frame is frame]
        paths += ["/".join(ours + parts[len(theirs) :]) for theirs, ours in folders if parts[: len(theirs)] == theirs]
        located.append(Located(frame, list(dict.fromkeys(paths))))
    return [each for each in located if each.paths]


def _is_beside(match: _Match, best: _Match) -> bool:
    return match.frame.installed == best.frame.installed and (match.frame.installed or match.root() == best.root())


def _usual(frame: Frame) -> list[str]:
    """Give the two usual places of an installed Python package's file, since the listings may be of other times."""
    parts = path_parts(frame)
    if not (frame.installed and frame.owner == "project" and frame.module in parts and parts[-1].endswith(".py")):
        return []
    path = "/".join(parts[-1 - parts[::-1].index(frame.module) :])
    return [path, f"src/{path}"]


def _matches(frame: Frame, paths: Sequence[str]) -> Iterator[_Match]:
    """Yield the paths that share the longest end with the frame's, if that is enough to mean the same file."""
    parts = path_parts(frame)
    shared = {path: len(commonprefix([parts[::-1], path.split("/")[::-1]])) for path in paths}  # noqa: RUF071
    most = max(shared.values(), default=0)
    is_bare = not re.search(r"\w[/\\]|\.py$", frame.file or "")
    for path in sorted((path for path in paths if most and shared[path] == most), key=len)[:_MOST_NAMESAKES]:
        if frame.owner == "library":  # The project's name may differ from its package's, as Pillow's does from PIL.
            is_same = frame.module in parts[-most:] and not _VENDORED.search(path)
        else:
            is_same = most > 1 or is_bare or ("/" not in path and not frame.installed)
        if is_same:
            yield _Match(frame, path, most)
