"""Read users' files as text, whatever saved them."""

import sys
from pathlib import Path

import chardet

from bot.errors import InputError
from bot.report import Report

MAX_BYTES = 25 * 1024 * 1024
STANDARD_INPUT = "-"
_ENCODINGS = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")


def decode(data: bytes, name: str) -> str:
    r"""Turn a file's bytes into text with `\n` line ends. Raises `InputError` for a binary file.

    >>> decode("café\r\n".encode("utf-16"), "a.md") == decode("café\n".encode("latin-1"), "b.md") == "café\n"
    True
    """
    found = chardet.detect(data, max_bytes=len(data) + 1, include_encodings=_ENCODINGS, no_match_encoding="utf-8")
    # chardet names no encoding for a log with many colour codes, which is text all the same.
    text = data.decode(found["encoding"] or "utf-8", errors="replace")
    if {"\0", "\ufffd"} <= set(text[:4096]):
        raise InputError("a binary file, not text", path=name)
    return text.replace("\r\n", "\n").replace("\r", "\n")


def read_text(path: Path | str) -> str:
    """Read a file, or standard input for `-`. Raises `InputError` with the name and the cause."""
    name = display_name(path)
    try:
        if path == STANDARD_INPUT:
            data = sys.stdin.buffer.read(MAX_BYTES + 1)
        else:
            with Path(path).open("rb") as file:
                data = file.read(MAX_BYTES + 1)
    except FileNotFoundError:
        raise InputError("no such file", path=name) from None
    except IsADirectoryError:
        raise InputError("a folder, not a file", path=name) from None
    except OSError as error:
        raise InputError((error.strerror or str(error)).lower(), path=name) from None
    if len(data) > MAX_BYTES:
        raise InputError(f"larger than {MAX_BYTES // 1024**2} MB", path=name)
    return decode(data, name)


def read_report(path: Path | str) -> Report:
    text = read_text(path)
    if not text.strip():
        raise InputError("the file is empty", path=display_name(path))
    return parse_report(text)


def parse_report(text: str) -> Report:
    r"""Make a report of a text. The first line is the title, with or without `# `.

    >>> parse_report("# It crashes\nHere.").title
    'It crashes'
    """
    title, _, body = text.removeprefix("\ufeff").partition("\n")
    runs_on = not title.startswith("# ") and not body.lstrip().startswith(("# ", "##", "```"))
    return Report(title=title.removeprefix("# ").strip(), body=body, title_runs_on=runs_on)


def display_name(path: Path | str) -> str:
    return "standard input" if path == STANDARD_INPUT else str(path)
