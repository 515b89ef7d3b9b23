"""Put line breaks back where the tool had them: some were escaped or lost, and others added by a terminal."""

import re
from itertools import pairwise

from bot.extract.clean.landmarks import Landmarks
from bot.extract.document import Line

LONGEST_LINE = 1200

_ESCAPED_TRACE = re.compile(r"\\n(?:\\+t| {2}|\s{0,9}(?:at |File |#\d|frame #|goroutine |Traceback ))")
_ESCAPE = re.compile(r"\\(u00[2-7][0-9a-fA-F]|[nrt\"'/\\])")
_ESCAPES = {"n": "\n", "r": "", "t": "\t"}
_OPENING = re.compile(r'[:=(\[,] ?b?"')
_CLOSING = re.compile(r'(?<!\\)"(?=[,}\]](?! line)|\s\w+=|$)')
# time=2024-05-12T10:00:01Z level=error msg="  at run (/app/main.js:3:7)" app=shop    Quoted fields after it say more.
_LOGFMT = re.compile(r'(?:[\w.]++=(?:"[^"]*+"|\S*+) ){1,12}?msg="((?:[^"\\]|\\[^n])*+)"(?: [\w.]++=[^\s"]*+)*+$')
_LISTED_FRAME = re.compile(r"""["'], ?["'](?=\s{0,9}(?:at |File ))""")
_QUOTED_FRAME = re.compile(r"""["']\s*(at .*?\d\)?|[A-Z]\w*Error\b.*?)(?:\\n)?["'](?:,| \+)?""")

_EXCEPTION = re.compile(r"(?<=\s)(?:[a-z_][\w.]{0,200}\.)?[A-Z]\w{0,80}(?:Error|Exception)(?:: |$)")
_PYTHON_FRAME = re.compile(r'File "[^"]+", line \d+,? in \S')
_UNFINISHED = re.compile(r'File(?: "[^"]*(?:",?(?: l?i?n?e?(?: \d+(?:,(?: in?)?)?)?)?)?)?')
_BRACKET = re.compile(r"[<>]")


def unescape(lines: list[Line]) -> list[Line]:
    """Unpack traces that were logged as a JSON string, a list of strings or a Python literal."""
    result: list[Line] = []
    for line in lines:
        text = line.text
        if '"' not in text and "'" not in text and "\\" not in text and "#012" not in text:
            result.append(line)
            continue
        if text[0] in "\"'" and len(text) < LONGEST_LINE and (quoted := _QUOTED_FRAME.fullmatch(text)):
            text = text if "\\n" in quoted[1] else quoted[1]
        if 'msg="' in text and (record := _LOGFMT.match(text)):
            text = _ESCAPE.sub(_unescaped, record[1])
        if "at " in text and (listed := _LISTED_FRAME.search(text)):
            text = _cut_out(_LISTED_FRAME.sub(r"\\n", text), listed.start())
            text = _ESCAPE.sub(_unescaped, text)
        if "#012" in text:  # syslog
            text = text.replace("#012", "\n").replace("#011", "\t")
        for _ in range(2):
            if "\\n" in text and (first := _ESCAPED_TRACE.search(text)):
                text = _ESCAPE.sub(_unescaped, _cut_out(text, first.start()))
        if text is line.text:
            result.append(line)
        else:
            result += [line.piece(piece.strip()) for piece in text.split("\n") if piece.strip()]
    return result


def split_glued(lines: list[Line], landmarks: Landmarks) -> list[Line]:
    """Start a new line at each landmark."""
    if not (starts := landmarks.starts([line.text for line in lines])):
        return lines
    result: list[Line] = []
    for index, line in enumerate(lines):
        if not (cuts := starts.get(index)) or not any(cuts):
            result.append(line)
            continue
        if len(cuts) > 1 and 'File "' in line.text and (last := _EXCEPTION.search(line.text, max(cuts))):
            cuts.add(last.start())
        pieces = [line.text[start:end].strip() for start, end in pairwise(sorted({0, *cuts, len(line.text)}))]
        result += [line.piece(piece) for piece in pieces if piece]
    return result


def mend_wrapped(lines: list[Line]) -> list[Line]:
    """Join the pieces of a Python frame that was wrapped, between words or within one."""
    if not any(line.text.startswith("File") for line in lines):
        return lines
    result: list[Line] = []
    index = 0
    while index < len(lines):
        line = lines[index]
        index += 1
        result.append(line)
        text = line.text
        for used, following in enumerate(lines[index : index + 4] if text.startswith("File") else (), 1):
            if not _UNFINISHED.fullmatch(text):
                break
            inside = text.count('"') == 1 or text.endswith(('"', " l", " li", " lin", " i")) or following.text[0] == ","
            text += following.text if inside else " " + following.text
            if _PYTHON_FRAME.match(text):
                line.text = text
                index += used
                break
    return result


def shorten(text: str) -> str:
    """Shorten a very long line by dropping template arguments, and then its middle. Its ends hold the frame."""
    if len(text) <= LONGEST_LINE:
        return text
    kept, depth, start = [], 0, 0
    for bracket in _BRACKET.finditer(text):
        if bracket[0] == "<":
            depth += 1
            if depth == 1:
                kept.append(text[start : bracket.end()])
                start = bracket.end()
        elif depth:
            depth -= 1
            if not depth:
                start = bracket.start()
    text = "".join([*kept, text[start:]])
    return text if len(text) <= LONGEST_LINE else f"{text[: LONGEST_LINE - 400]} … {text[-397:]}"


def _cut_out(text: str, inside: int) -> str:
    """Put the string that holds the offset `inside` on lines of its own, apart from the record around it."""
    start = max((opening.end() for opening in _OPENING.finditer(text, 0, inside)), default=0)
    closing = _CLOSING.search(text, text.rfind("\\n"))
    end = closing.start() if closing else len(text)
    return f"{text[:start]}\n{text[start:end]}\n{text[end:]}"


def _unescaped(escape: re.Match[str]) -> str:
    code = escape[1]
    return chr(int(code[1:], 16)) if len(code) > 1 else _ESCAPES.get(code, code)
