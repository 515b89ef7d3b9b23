"""Read users' files as text, whatever saved them."""

import codecs
import sys
from pathlib import Path

from bot.errors import InputError
from bot.report import Report

MAX_BYTES = 25 * 1024 * 1024
STANDARD_INPUT = "-"

# UTF-32's little-endian mark starts with UTF-16's, so it is tried first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
_BINARY_STARTS = (b"\x7fELF", b"\x89PNG", b"\xff\xd8\xff", b"GIF8", b"%PDF-", b"PK\x03\x04", b"\x1f\x8b", b"MDMP")
_CONTROLS = bytes([*range(1, 7), *range(14, 27), *range(28, 32)])
_SAMPLE = 8192


def decode(data: bytes, name: str) -> str:
    r"""The text of a file, with `\n` line ends. Raises `InputError` for a binary file.

    >>> decode("é\r\n".encode("utf-16"), "a.md") == decode("é\n".encode("latin-1"), "b.md") == "é\n"
    True
    """
    encoding = next((encoding for mark, encoding in _MARKS if data.startswith(mark)), None) or _unmarked_utf16(data)
    if encoding:
        text = data.decode(encoding, errors="replace")
    elif _is_binary(data):
        raise InputError("a binary file, not text", path=name)
    else:
        text = _eight_bit(data)
    return text.replace("\r\n", "\n").replace("\r", "\n")


def read_text(path: Path | str) -> str:
    """The text of a file, or of standard input for `-`. Raises `InputError` with the name and the cause."""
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
    r"""The first line is the title, with or without `# `.

    >>> parse_report("# It crashes\nHere.").title
    'It crashes'
    """
    title, _, body = text.removeprefix("\ufeff").partition("\n")
    return Report(title=title.removeprefix("# ").strip(), body=body)


def display_name(path: Path | str) -> str:
    return "standard input" if path == STANDARD_INPUT else str(path)


def _unmarked_utf16(data: bytes) -> str | None:
    sample = data[:_SAMPLE]
    even, odd, pairs = sample[::2].count(0), sample[1::2].count(0), len(sample) // 2
    if max(even, odd) > 0.6 * pairs and min(even, odd) < 0.02 * pairs:
        return "utf-16-le" if odd > even else "utf-16-be"
    return None


def _is_binary(data: bytes) -> bool:
    """A log may hold a few stray control bytes, and the run of zeros that a crash leaves in an open file."""
    sample = data[:_SAMPLE]
    parts = [part for part in sample.split(b"\0") if part]
    odd = len(parts) - 1 + len(sample) - len(sample.translate(None, _CONTROLS))
    return data.startswith(_BINARY_STARTS) or odd > max(2, len(sample) // 50) or (bool(data) and not parts)


def _eight_bit(data: bytes) -> str:
    try:
        return data.decode()
    except UnicodeDecodeError:
        text = data.decode(errors="replace")
    # A UTF-8 log with a damaged byte still has more whole multi-byte characters than broken ones.
    broken = text.count("\ufffd")
    if len(text) - len(text.encode("ascii", errors="ignore")) - broken >= broken:
        return text
    try:
        return data.decode("cp1252")
    except UnicodeDecodeError:
        return data.decode("latin-1")
