"""Escape reporters' text, so that it makes no link, mention or markup.

GitHub links and notifies outside code only, and no escape stops a mention. So in Markdown, everything that a reporter
wrote goes into a code span or a fenced block that it cannot close.
"""

import re
import unicodedata

from bot.text.redact import redact

__all__ = ["code", "fenced", "never_marks_duplicate", "plain", "printable", "quoting", "redact"]

# The sequences that a terminal acts on: CSI (colours, cursor), and OSC (links, the clipboard, the title).
_ESCAPE = re.compile(r"\x1b\[[0-?]*[ -/]*[@-~]|\x1b\][^\x07\x1b\n]{0,2000}(?:\x07|\x1b\\)")
_DUPLICATE_OF = re.compile(r"(dup)licate(?=[\W_]*of(?![a-z]))", re.IGNORECASE)
_BACKTICKS = re.compile(r"`+")
_LOOK_AHEAD = 2000
"""Read this far past a limit, so that a secret which the cut would split is still recognised."""


def printable(text: str) -> str:
    r"""Drop escape sequences, control characters and invisible ones, such as those that reverse the text.

    >>> printable("\x1b[31mred\x1b[0m\u202e\n")
    'red\n'
    """
    if text.isprintable():
        return text
    return "".join(
        char if char == "\n" else " " if char.isspace() else char
        for char in _ESCAPE.sub("", text)
        if char.isspace() or unicodedata.category(char) not in ("Cc", "Cf", "Cs")
    )


def plain(text: str, limit: int = 200) -> str:
    """Make one printable line of at most `limit` characters, with no secret."""
    line = redact(" ".join(printable(text[: limit + _LOOK_AHEAD]).split()))
    return line if len(line) <= limit else line[: limit - 1].rstrip() + "…"


def code(text: str, limit: int = 200) -> str:
    """Make a code span, which is safe in a paragraph, a list item or a table's cell. Empty for empty text.

    >>> code("ping @all | `now`")
    "`ping @all ¦ 'now'`"
    """
    # A table splits its cells at `|` before it looks for code spans.
    line = _defused(plain(text, limit)).replace("`", "'").replace("|", "¦")
    return f"`{line}`" if line else ""


def fenced(text: str, language: str = "text", limit: int = 8000) -> str:
    """Make a block of code, to be placed at the start of a line."""
    body = _defused(redact(printable(text[: limit + _LOOK_AHEAD])))[:limit].strip("\n")
    fence = "`" * max([3, *(len(run) + 1 for run in _BACKTICKS.findall(body))])
    return f"{fence}{language}\n{body}\n{fence}"


def quoting(phrase: str, limit: int = 300) -> str:
    """Turn a phrase with quotations in backticks into Markdown. Any word that GitHub might link becomes code.

    >>> quoting("same message `a @b`, on Python 3.12 by @c")
    'same message `a @b`, on Python 3.12 by `@c`'
    >>> quoting("by way of #3, shared frames")
    'by way of `#3`, shared frames'
    """
    words: list[tuple[str, bool]] = []
    for place, part in enumerate(plain(phrase, limit).split("`")):
        pieces = [part] if place % 2 else re.split(r"(,? )", part)
        for piece in filter(None, pieces):
            is_code = bool(place % 2) or not _PLAIN_WORD.fullmatch(piece)
            if not piece.strip():
                is_code = False
            if is_code and words and words[-1][1]:  # two spans that touch would read as a double backtick
                piece = words.pop()[0] + piece
            words.append((piece, is_code))
    return never_marks_duplicate("".join(code(word, limit) if is_code else word for word, is_code in words))


# Words, numbers and versions, with the punctuation of a sentence. Not `GH-1`, `www.a.b`, `:emoji:` or a commit's hash.
_PLAIN_WORD = re.compile(r",? |\(?(?![0-9a-f]{7})(?:[^\W\d_]+(?:['-][^\W\d_]+)*\d*|\d+(?:\.\d+)*%?|'s)?\)?[.,;:]?")


def never_marks_duplicate(markdown: str) -> str:
    """Defuse the words "duplicate of", on which GitHub acts, perhaps even inside code."""
    # Change only the letters, because a code span may end between the two words.
    return _DUPLICATE_OF.sub(r"\1.", markdown)


def _defused(text: str) -> str:
    # Programs, the bot among them, search a comment's source for hidden markers.
    return never_marks_duplicate(text).replace("<!--", "<! --")
