"""Read earlier issues, from an issues file or from a folder of reports."""

import gzip
import json
import logging
import re
import zlib
from collections.abc import Iterable, Iterator
from dataclasses import replace
from io import BytesIO
from pathlib import Path

from bot.errors import InputError
from bot.files.issue_rows import read_row
from bot.files.text import decode, display_name, read_bytes, read_report
from bot.report import Report, time_order

log = logging.getLogger(__name__)

REPORT_SUFFIXES = (".md", ".txt", ".log")
MAX_BYTES = 500 * 1024**2

_GZIP = b"\x1f\x8b"
_CONTENT = re.compile(r"[^\s\ufeff]")  # files that were joined end to end keep their byte order marks
_NUMBERED = re.compile(r"(?:issue[-_ ]?|#)?(\d{1,15})(?:[-_ .]|$)", re.IGNORECASE)
_DECODER = json.JSONDecoder(strict=False)


def read_issues(path: Path | str, without: Iterable[Path | str] = ()) -> list[Report]:
    """Read the issues, oldest first. `-` is standard input. A folder is read `without` the given files.

    Raises `InputError` with the file and the line of the first mistake.
    """
    return read_export(path, without)[0]


def read_export(path: Path | str, without: Iterable[Path | str] = ()) -> tuple[list[Report], str | None]:
    """Read the issues as `read_issues` does, with their repository's web address if the file gives exactly one."""
    if str(path) != "-" and Path(path).is_dir():
        return _read_folder(Path(path), {Path(file).resolve() for file in without}), None
    name = display_name(str(path))
    if not (text := decode(_unpacked(path, name), name)) or text.isspace():
        raise InputError("the file is empty", path=name)
    found: dict[int | None, tuple[int, Report]] = {}
    urls: set[str] = set()
    for line, row in _rows(text, name):
        try:
            read = read_row(row)
        except ValueError as error:
            raise InputError(str(error), path=name, line=line) from None
        if read is None:
            continue
        report, url = read
        urls |= {url} if url else set()
        if report.number in found:
            first, earlier = found[report.number]
            if (earlier.created_at or earlier.title) != (report.created_at or report.title):
                raise InputError(
                    f"another issue, on line {first}, has the number {report.number}", path=name, line=line
                )
            log.warning("%s:%d: #%s is also on line %d; using this later copy", name, line, report.number, first)
        found[report.number] = line, report
    undated = [line for line, report in found.values() if report.created_at is None]
    if 0 < len(undated) < len(found):
        raise InputError("`created_at` is missing", path=name, line=undated[0])
    if not found:
        log.warning("%s holds no issues", name)
    return sorted((report for _, report in found.values()), key=time_order), urls.pop() if len(urls) == 1 else None


def _unpacked(path: Path | str, name: str) -> bytes:
    """Read the file and unpack it, but no further than the limit."""
    data = read_bytes(str(path), MAX_BYTES, missing="no such file or folder")
    try:
        if data.startswith(_GZIP) and len(data) <= MAX_BYTES:
            data = gzip.GzipFile(fileobj=BytesIO(data)).read(MAX_BYTES + 1)
    except (gzip.BadGzipFile, EOFError, zlib.error) as error:
        raise InputError(f"damaged gzip data: {error}", path=name) from None
    if len(data) > MAX_BYTES:
        raise InputError(f"holds more than {MAX_BYTES // 1024**2} MB of text: export fewer issues", path=name)
    return data


def _rows(text: str, name: str) -> Iterator[tuple[int, object]]:
    """Yield each row with its line: from JSON Lines, from an array, or from pages of arrays as `gh api` prints them."""
    place = counted = depth = 0
    line = 1
    while found := _CONTENT.search(text, place):
        place = found.start()
        line += text.count("\n", counted, place)
        counted = place
        if text[place] in ("[]," if depth else "[,"):
            depth += {"[": 1, "]": -1, ",": 0}[text[place]]
            place += 1
            continue
        try:
            row, place = _DECODER.raw_decode(text, place)
        except json.JSONDecodeError as error:
            raise InputError(_mistake(error, line), path=name, line=line) from None
        except (ValueError, RecursionError):
            raise InputError("a value is too long or too deeply nested", path=name, line=line) from None
        page = row.get("items") if isinstance(row, dict) and "number" not in row else None  # the search API
        for each in page if isinstance(page, list) else [row]:
            yield line, each
    if depth:
        raise InputError("the file ends inside a list, so it may have been cut off", path=name, line=line)


def _mistake(error: json.JSONDecodeError, line: int) -> str:
    """Describe a JSON error in the row that starts on `line`. A row that was cut off fails further down."""
    where = f"column {error.colno}" if error.lineno == line else f"line {error.lineno}"
    return f"not valid JSON: {error.msg.removesuffix(' at').lower()} at {where}"


def _read_folder(folder: Path, without: set[Path]) -> list[Report]:
    """Read the reports, numbered by their names (`41-segfault.md`). The others are numbered after those."""
    files = [
        file
        for file in sorted(folder.rglob("*"))
        if file.suffix.lower() in REPORT_SUFFIXES
        and file.stem.lower() != "readme"
        and file.is_file()
        and not any(part.startswith(".") for part in file.relative_to(folder).parts)
    ]
    if not files:
        raise InputError(f"no reports in this folder ({', '.join(REPORT_SUFFIXES)})", path=folder)
    numbered: dict[int, Path] = {}
    rest = []
    for file in files:
        if (found := _NUMBERED.match(file.stem)) and int(found[1]) not in numbered:
            numbered[int(found[1])] = file
        else:
            rest.append(file)
    numbered.update(enumerate(rest, max(numbered, default=0) + 1))
    return [
        replace(read_report(file), number=number)
        for number, file in sorted(numbered.items())
        if file.resolve() not in without
    ]
