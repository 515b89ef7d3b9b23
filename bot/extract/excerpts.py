"""Cut a report down to the lines that a maintainer would read first, without its secrets."""

import re
from collections.abc import Sequence

from bot.extract.clean import clean
from bot.extract.document import Line
from bot.extract.model import Extraction
from bot.report import Report
from bot.text.redact import redact

# Tokenizers split words, and give most digits, signs and bytes of other scripts a token each.
_TOKEN = re.compile(rb"[A-Za-z][a-z]{0,5}|[^ ]")
_SENTENCE = re.compile(r"(?<!\S)(?:[^\W\d_]+[,.']?\w? ){3}|[\u3040-\u9fff]{4}")
_BOILERPLATE = re.compile(r"[-*] \[[ xX]\] |\[(?:pip3?|conda)\] |\W*$|_No response_")
_INSTALL_PATH = re.compile(r"""(?<![^\s"'(])[^\s"'(]*-packages(?=[/\\])""")
_FAILURE = re.compile(r"(?i)error\b|exception\b|seg\w* ?fault|\bsig[a-z]{3,4}\b|abort|core dumped|fatal|killed")
_LINE_TOKENS = 130
_LAST_RANK = 60


def count_tokens(text: str) -> int:
    """Estimate a text's tokens, on the high side.

    >>> count_tokens("Segmentation fault at 0x28")
    8
    """
    return len(_TOKEN.findall(text.encode(errors="replace")))


def shorten(text: str, tokens: int) -> str:
    """Hide a text's secrets and cut it to so many tokens. Hiding comes first, since half a secret looks harmless."""
    whole = text = _INSTALL_PATH.sub("…", redact(text[: 40 * tokens]))
    while count_tokens(text) > tokens:
        text = text[: len(text) * 9 // 10]
    return text if text == whole else f"{text}…"


def excerpt(report: Report, found: Extraction, tokens: int, evidence: Sequence[str] = ()) -> str:
    """Give the title and the most useful lines in their order, within so many tokens.

    `evidence` quotes more lines to show, with … for their values. A comment or an attached log is read only if it has
    a part of the crash that the body lacks, so that a discussion does not change the excerpt.
    """
    frames = [each for each in (found.primary.frames if found.primary else ()) if not each.noise]
    frames = frames[:1] + [each for each in frames if each.owner == "project"][:1]
    clues = [(text or "").strip().partition("\n")[0][:60] for text in (found.message, found.cause)]
    clues += [max(each.split("…"), key=len).strip()[:60] for each in evidence[:2]]
    clues = [clue for clue in (*clues, *(each.source or each.function for each in frames)) if clue]
    body = clean(report.body)
    lines = body.lines
    if absent := [clue for clue in clues if clue not in body.text]:
        parts = (clean(each.body) for each in report.comments if not report.is_stranger(each))
        lines += next((part.lines for part in parts if any(clue in part.text for clue in absent)), [])
    lines = [line for line in lines if not _BOILERPLATE.match(line.text)]
    title = f"Title: {shorten(' '.join(report.title.split()), 60)}"
    title += f"\nPictures in the report, not shown here: {body.images}" if body.images else ""
    tokens -= count_tokens(title)
    kept: dict[int, str] = {}
    for place in _best_first(lines, clues):
        if (text := shorten(lines[place].text, _LINE_TOKENS)) in kept.values():
            continue
        if (tokens := tokens - count_tokens(text) - 2) < 0:
            break
        kept[place] = text
    shown = (kept.get(place, "…") for place in range(len(lines)) if place in kept or place - 1 in kept)
    return "\n".join([title, *shown])


def _best_first(lines: list[Line], clues: list[str]) -> list[int]:
    """Order the lines' places: those around the error and the first sentences by turns, and then the top lines."""
    errors = [next((place for place, line in enumerate(lines) if clue in line.text), -1) for clue in clues]
    # The prose may quote the error before the pasted output shows it.
    errors += [place for clue in clues[:1] for place, line in enumerate(lines) if line.fenced and clue in line.text][:1]
    if max(errors, default=-1) < 0:
        failures = [place for place, line in enumerate(lines) if _FAILURE.search(line.text)]
        errors = failures[:1] + failures[-1:]
    ranks, sentences = {}, 0
    for place, line in enumerate(lines):
        near = (error - place if place <= error else 1.5 * (place - error) for error in errors if error >= 0)
        ranks[place] = min([15 + place, *near])
        if not (line.fenced or line.text.startswith("#")) and _SENTENCE.search(line.text):
            ranks[place], sentences = min(ranks[place], sentences), sentences + 1
    return sorted((place for place in ranks if ranks[place] <= _LAST_RANK), key=ranks.__getitem__)
