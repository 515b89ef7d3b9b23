"""Choose a label by the path of the innermost frame that is the project's."""

import re
from collections.abc import Iterator, Mapping
from fnmatch import fnmatchcase

from bot.extract.model import Extraction, Frame

_MOST_FOLDERS = 40


def path_label(extraction: Extraction, labels: Mapping[str, str]) -> str | None:
    """Give the label of the first pattern that fits. A pattern starts at any folder, and takes all below it."""
    frames = extraction.primary.frames if extraction.primary and labels else []
    frame = next((each for each in frames if each.owner == "project" and not each.noise), None)
    tails = list(_tails(frame)) if frame else []
    for pattern, label in labels.items():
        glob = pattern.replace("\\", "/").removeprefix("./").strip("/")
        globs = {each + inside for each in (glob, glob.replace("**/", "")) for inside in ("", "/*")}
        if any(fnmatchcase(tail, each) for tail in tails for each in globs):
            return label
    return None


def _tails(frame: Frame) -> Iterator[str]:
    """A trace shows the reporter's own folders above the repository's. Java shows none, but has them as the package."""
    parts = re.split(r"[/\\]+", (frame.file or "")[-1000:])
    if len(parts) == 1:
        parts = [*re.split(r"\.|::", frame.function or "")[: -2 if frame.file else None], *filter(None, parts)]
    parts = parts[-_MOST_FOLDERS:]
    return ("/".join(parts[start:]) for start in range(len(parts)))
