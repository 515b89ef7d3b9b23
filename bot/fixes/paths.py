"""Choose a label by the path of the innermost frame that is the project's."""

from collections.abc import Mapping
from fnmatch import fnmatchcase

from bot.extract.model import Extraction
from bot.source.paths import path_parts


def path_label(extraction: Extraction, labels: Mapping[str, str]) -> str | None:
    """Give the label of the first pattern that fits. A pattern starts at any folder, and takes all below it."""
    frames = extraction.primary.frames if extraction.primary and labels else []
    frame = next((each for each in frames if each.owner == "project" and not each.noise), None)
    parts = path_parts(frame) if frame else []
    tails = ["/".join(parts[start:]) for start in range(len(parts))]
    for pattern, label in labels.items():
        glob = pattern.replace("\\", "/").removeprefix("./").strip("/")
        globs = {each + inside for each in (glob, glob.replace("**/", "")) for inside in ("", "/*")}
        if any(fnmatchcase(tail, each) for tail in tails for each in globs):
            return label
    return None
