"""Remove Markdown, HTML, Jira markup, terminal colours and drawn boxes."""

import html
import re

from bot.extract.document import Line

# The escape character is often pasted as a substitute, or lost.
_COLOUR = re.compile(r"\x1b(?:\[[0-9;?]{0,30}[A-Za-z]|\][^\x07\x1b\n]{0,500}(?:\x07|\x1b\\)|\(B)")
_PASTED_COLOUR = re.compile(r"(?:[\ufffd␛←]|\^\[|\\(?:x1[bB]|033|u001[bB]|e)|#033)\[[0-9;]{0,30}[mK]")
_BARE_COLOUR = re.compile(r"\[\d{1,3}(?:;\d{1,3}){0,9}m(?![\]s]\W|\]| \d+s)")
_INVISIBLE = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f\u200b-\u200f\u202a-\u202e\u2060\ufeff]")
_LOOK_ALIKES = {"\xa0": " ", "\u202f": " ", "\u3000": " ", "\u2028": " ", "\x85": " ", "“": '"', "”": '"', "：": ": "}
_SURROGATE = re.compile("[\ud800-\udfff]")

_TAG = re.compile(
    r"</?(?:details|summary|pre|code|tt|strong|em|b|p|div|span|blockquote|li|ul|a|img)(?: [^<>\n]{0,2000})?>"
)
_BREAK = re.compile(r"<br ?/?>")
_ENTITY = re.compile(r"&(?:lt|gt|quot|amp|nbsp|apos|#\d{2,3}|#x[0-9a-fA-F]{2});")
_LINK = re.compile(r"\[([^\[\]\n]{0,500})\]\((?:https?|file|vscode[\w-]{0,30}):[^\s)]{0,2000}\)")
_IMAGE = re.compile(r"!\[[^\[\]\n]{0,500}\]\([^\s)]{0,2000}\)")
_OTHER_IMAGES = re.compile(r"(?m)<img\b|^https://github\.com/user-attachments/assets/")
_JIRA_FENCE = re.compile(r"\{(?:code|noformat|quote|panel)(?::[^{}\n]{0,80})?\}")

_FENCE = re.compile(r"(?:> ?){0,9}\s*(?:`{3,}+|~{3,}+(?![~^]*\^|\s*$)|~~~$) ?(?:[a-zA-Z][\w+#-]{0,15}$)?")
_ESCAPED = re.compile(r"\\([#_*\[\]<>()`~|.+-])")
_WINDOWS_PATH = re.compile(r"\\(?:[A-Za-z0-9]|__)")
# Markdown shows `__init__` in bold, and copying it back gives `**init**`.
_DUNDER = re.compile(r"(?:(?<=['\"/\\.])|(?<=\bin ))\*\*([a-z][a-z_]{1,30})\*\*")
_BOX = "│┃║╭╮╰╯├└╎ \t"


def plain_lines(text: str) -> list[Line]:
    lines: list[Line] = []
    fenced = False
    for number, written in enumerate(_plain_text(text).split("\n"), 1):
        for piece in _BREAK.split(written) if "<br" in written else (written,):
            line = piece.strip(_BOX)
            closes = False
            if "```" in line or "~~~" in line:
                if fence := _FENCE.match(line):
                    line, fenced = line[fence.end() :], not fenced
                if closes := line.endswith("```"):
                    line = line.rstrip("`")
            if line := line.strip():
                lines.append(Line(line, number, fenced))
            fenced ^= closes
    return lines


def strip_emphasis(line: str) -> str:
    """Remove Markdown's escapes, bold and code spans from a line that is free of its prefixes.

    >>> strip_emphasis("**TypeError: no attribute '**getitem**'**")
    "TypeError: no attribute '__getitem__'"
    """
    line = line.strip(_BOX)
    if "\\" in line and not _WINDOWS_PATH.search(line):
        line = _ESCAPED.sub(r"\1", line)
    elif "\\`" in line:  # within WinDbg's addresses, on a line that has a path too
        line = line.replace("\\`", "`")
    if "**" in line:
        line = _DUNDER.sub(r"__\1__", line)
        if "***" not in line and not line.startswith("** ("):  # Elixir's exceptions start so
            line = line.replace("**", "") if line.startswith("**") else line.removesuffix("**")
    if "`" in line:
        inner = line.strip("`")
        # One backtick at an end opens or closes a span of several lines. A pair further in belongs to the text.
        if "`" not in inner:
            line = inner
        elif line.count("`") % 2:
            line = line[1:] if line.startswith("`") else line.removesuffix("`")
    return line.strip()


def count_images(text: str) -> int:
    linked = len(_IMAGE.findall(text)) if "![" in text else 0
    return linked + (len(_OTHER_IMAGES.findall(text)) if "<img" in text or "/assets/" in text else 0)


def _plain_text(text: str) -> str:
    text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    if "\x1b" in text:
        text = _COLOUR.sub("", text)
    if "[0m" in text or "[39m" in text or "[m" in text or "[00m" in text:
        text = _PASTED_COLOUR.sub("", text)
        if "[0m" in text or "[39m" in text:
            text = _BARE_COLOUR.sub("", text)
    if "&" in text:
        text = _ENTITY.sub(lambda entity: html.unescape(entity[0]).replace("\n", " ").replace("\r", " "), text)
    text = _INVISIBLE.sub("", text)
    if not text.isascii():
        text = _SURROGATE.sub("\ufffd", text)
        for odd, plain in _LOOK_ALIKES.items():
            text = text.replace(odd, plain)
    if "](" in text:
        text = _LINK.sub(r"\1", _IMAGE.sub("", text))
    text = _TAG.sub("", _without_comments(text)) if "<" in text else text
    return _JIRA_FENCE.sub("```", text) if "{" in text else text


def _without_comments(text: str) -> str:
    """Remove HTML comments, where issue templates keep their instructions and samples. The line numbers stay."""
    kept, place = [], 0
    while (start := text.find("<!--", place)) >= 0 and (end := text.find("-->", start)) >= 0:
        kept += [text[place:start], "\n" * text.count("\n", start, end)]
        place = end + 3
    return "".join([*kept, text[place:]])
