"""Read users' files as text, whatever saved them."""

import sys
from contextlib import nullcontext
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


def read_bytes(path: Path | str, limit: int, missing: str = "no such file") -> bytes:
    """Read a file, or standard input for `-`, to one byte past the limit. Raises `InputError` with the cause."""
    try:
        with nullcontext(sys.stdin.buffer) if path == STANDARD_INPUT else Path(path).open("rb") as file:
            return file.read(limit + 1)
    except OSError as error:
        causes = {FileNotFoundError: missing, IsADirectoryError: "a folder, not a file"}
        cause = causes.get(type(error)) or (error.strerror or str(error)).lower()
        raise InputError(cause, path=display_name(path)) from None


def read_text(path: Path | str) -> str:
    """Read a file, or standard input for `-`. Raises `InputError` with the name and the cause."""
    if len(data := read_bytes(path, MAX_BYTES)) > MAX_BYTES:
        raise InputError(f"larger than {MAX_BYTES // 1024**2} MB", path=display_name(path))
    return decode(data, display_name(path))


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
