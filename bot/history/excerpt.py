"""Cut an issue down to what a maintainer needs to judge a reply."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from bot.extract.model import Extraction

_PROSE = 500
_FRAMES = 4
_BEFORE, _AFTER = 14, 10
_LONGEST_LINE = 260
_SENTENCE = re.compile(r"(?<!\S)(?:[^\W\d_]+[,.]? ){5}|[\u3040-\u9fff]{5}")
# A form's headings and check boxes are the same in every issue, and a table of the environment is no prose.
_NOT_SAID = re.compile(r"#|- \[|.{1,40}(?::  | = )|Vulnerability ")


class Excerpt(NamedTuple):
    """Pieces of the reporter's text, not yet redacted."""

    crash: str = ""
    """The message and the innermost frames, as the bot read them."""
    prose: str = ""
    """The first sentences."""
    lines: str = ""
    """The issue's own lines around the crash."""


def excerpt(extraction: Extraction, source: Iterable[str]) -> Excerpt:
    said = (line.strip() for line in extraction.prose[: 40 * _PROSE].split("\n"))
    prose = " ".join(line for line in said if _SENTENCE.search(line) and not _NOT_SAID.match(line))
    if not extraction.is_crash:
        return Excerpt(prose=_cut(prose, 2 * _PROSE))
    message = (extraction.message or "").strip()
    frames = [each for each in (extraction.primary.frames if extraction.primary else ()) if not each.noise][:_FRAMES]
    crash = [message if (extraction.kind or "") in message else f"{extraction.kind}: {message}".strip(": ")]
    for frame in frames:
        file = re.split(r"[/\\]", frame.file or frame.module or "")[-1]
        crash.append(f"  in {frame.function or '?'} {file}{f':{frame.line}' if frame.line else ''}")
    crash += source
    lines = [line for line in extraction.text.split("\n")[1:] if line.strip()]
    clues = filter(None, (message.partition("\n")[0][:60], *(each.function for each in frames[:1])))
    place = next((place for clue in clues for place, line in enumerate(lines) if clue in line), 0)
    return Excerpt(_joined(crash), _cut(prose, _PROSE), _joined(lines[max(0, place - _BEFORE) : place + _AFTER]))


def _joined(lines: list[str]) -> str:
    return "\n".join(_cut(line, _LONGEST_LINE) for line in lines)


def _cut(text: str, limit: int) -> str:
    """Cut between words, because the first part of a secret might no longer be recognised as one."""
    return text if len(text) <= limit else re.sub(r"[!-~]+$", "", text[:limit]) + "…"
