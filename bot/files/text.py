"""Read users' files as text, whatever saved them."""

import sys
from pathlib import Path

from charset_normalizer import from_bytes

from bot.errors import InputError
from bot.report import Report

MAX_BYTES = 25 * 1024 * 1024
STANDARD_INPUT = "-"

# The lowest rank wins: by its own score, the library reads some valid UTF-8 as cp1252. Mac Roman has a character for
# every byte, so a damaged UTF-8 log keeps all of its ASCII.
_RANKS = {"utf_8": 0, "utf_16": 0, "utf_32": 0, "cp1252": 1, "mac_roman": 2, "utf_16_le": 3, "utf_16_be": 3}
_BINARY = 2.5
"""The library's "mess" from which a file is binary. Its default, 0.2, refuses logs with colours and progress bars."""


def decode(data: bytes, name: str) -> str:
    r"""Turn a file's bytes into text with `\n` line ends. Raises `InputError` for a binary file.

    >>> decode("café\r\n".encode("utf-16"), "a.md") == decode("café\n".encode("latin-1"), "b.md") == "café\n"
    True
    """
    matches = from_bytes(data, 1, 4096, _BINARY, cp_isolation=list(_RANKS), preemptive_behaviour=False)
    if not matches:
        raise InputError("a binary file, not text", path=name)
    return str(min(matches, key=lambda match: _RANKS[match.encoding])).replace("\r\n", "\n").replace("\r", "\n")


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
