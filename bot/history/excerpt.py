"""Cut an issue down to what a maintainer needs to judge a reply: its first words and the lines around its crash."""

from bot.extract.model import Extraction

_PROSE = 500
_BEFORE, _AFTER = 14, 10
_LONGEST_LINE = 220


def excerpt(extraction: Extraction) -> tuple[str, str]:
    """Give the start of the prose, and the lines around the crash. Both are the reporter's text, as it stands."""
    # An issue form's headings, check boxes and markup are the same in every issue.
    said = (line.strip() for line in extraction.prose[: 40 * _PROSE].split("\n"))
    prose = " ".join(line for line in said if not line.startswith(("#", "- [", "<")) and line.count(" ") >= 2)
    lines = [line for line in extraction.text.split("\n")[1:] if line.strip()]
    frames = [frame for frame in (extraction.primary.frames if extraction.primary else ()) if not frame.noise]
    clues = [(extraction.message or "").strip().partition("\n")[0][:60], *(each.function for each in frames[:1])]
    places = (place for clue in clues if clue for place, line in enumerate(lines) if clue in line)
    if (place := next(places, None)) is None:
        return _cut(prose, 3 * _PROSE), ""
    around = lines[max(0, place - _BEFORE) : place + _AFTER]
    return _cut(prose, _PROSE), "\n".join(_cut(line, _LONGEST_LINE) for line in around)


def _cut(text: str, limit: int) -> str:
    """Cut at a space, so that no secret is left as a stump that could pass for a word."""
    return text if len(text) <= limit else text[:limit].rpartition(" ")[0] + " …"
