"""Name stripped frames from a folder of binaries, debug files and wheels. GNU binutils read the DWARF."""

import logging
import re
import shutil
import subprocess
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import cached_property
from itertools import islice
from pathlib import Path
from tempfile import NamedTemporaryFile
from zipfile import ZipFile
from zlib import crc32

from bot.errors import InputError
from bot.extract.images import PAGE
from bot.extract.model import Trace
from bot.extract.symbols import function_name

log = logging.getLogger(__name__)

MAX_BYTES = 4 * 2**30  # of one file, unpacked
MAX_SECONDS = 600  # for one run of addr2line or nm
_ELF, _ZIP = b"\x7fELF", b"PK\x03\x04"
_CALL = re.compile(r"(.+)\n(.*):([1-9]\d*).*\n")  # reduce_max\n/src/ops.c:7 (discriminator 2)
_FUNCTION_SYMBOL = re.compile(r"(?m)^([0-9a-f]+) ([0-9a-f]+) [TtWw] (.+)")

Binary = tuple[Path, str]
"""A file, and the member's name if that is a wheel."""
Calls = list[tuple[str | None, str | None, int | None]]
"""The function, file and line of each call at one address, innermost first."""


class SymbolFolder:
    """The ELF files under a folder, by build id. They are read when a trace first needs one, and never run."""

    def __init__(self, folder: Path) -> None:
        if not folder.is_dir():
            raise InputError("not a folder" if folder.exists() else "no such folder", path=folder)
        if not shutil.which("addr2line"):
            raise InputError("naming frames takes addr2line; install GNU binutils")
        self._folder = folder
        self._calls: dict[str, dict[int, Calls]] = defaultdict(dict)

    @cached_property
    def stamp(self) -> str:
        """A hash of the files' names and sizes, which tells when reports have to be read again."""
        files = sorted((it.name, it.stat().st_size) for it in self._folder.rglob("*") if it.is_file())
        return f"{crc32(ascii(files).encode()):08x}"

    def __call__(self, trace: Trace) -> None:
        """Give each frame that has a build id its function, file and line, with a frame for each inlined call."""
        builds = dict.fromkeys(
            it.build_id for it in trace.frames if it.build_id and not function_name(it.function or "")
        )
        if builds.keys() - self._calls.keys() and self._binaries.keys().isdisjoint(builds):
            log.warning("%s: no file has symbols for the build id %s", self._folder, " or ".join(builds))
        places = list(_instructions(trace))
        for id in builds:
            offsets = list({offset for build, offset in places if build == id} - self._calls[id].keys())
            self._calls[id] |= {offset: [] for offset in offsets}
            for _, binary, start in sorted(self._binaries.get(id, ()) if offsets else ()):
                with _reading(*binary), _unpacked(*binary) as path:
                    self._calls[id] |= zip(offsets, list(_calls(path, [start + at for at in offsets])), strict=True)
                    break
        trace.frames = [
            replace(frame, function=function, file=file, line=line, from_debug_file=function != frame.function)
            for frame, (id, offset) in zip(trace.frames, places, strict=True)
            for function, file, line in self._calls.get(id, {}).get(offset)
            or [(frame.function, frame.file, frame.line)]
        ]

    @cached_property
    def _binaries(self) -> dict[str, list[tuple[bool, Binary, int]]]:
        """The files of each build id: whether they lack DWARF, where they are, and their first address."""
        from elftools.elf.elffile import ELFFile  # slow to import, and seldom needed
        from elftools.elf.sections import NoteSection

        found = defaultdict(list)
        for binary in (each for file in self._folder.rglob("*") if file.is_file() for each in _elf_files(file)):
            with _reading(*binary), _unpacked(*binary) as path, path.open("rb") as stream:
                elf = ELFFile(stream)
                notes = (note for it in elf.iter_sections() if isinstance(it, NoteSection) for note in it.iter_notes())
                id = next((note["n_desc"] for note in notes if note["n_type"] == "NT_GNU_BUILD_ID"), None)
                if id and ((has_dwarf := elf.has_section(".debug_info")) or elf.has_section(".symtab")):
                    start = min(segment["p_vaddr"] for segment in elf.iter_segments("PT_LOAD"))
                    found[id].append((not has_dwarf, binary, start - start % PAGE))
        return dict(found)


def _elf_files(path: Path) -> Iterator[Binary]:
    """Yield the file if it is an ELF file, or those within it if it is a wheel or another zip file."""
    with _reading(path, "", path.stat().st_size) as fits, path.open("rb") as file:
        if (magic := fits and file.read(4)) == _ELF:
            yield path, ""
        for member in (archive := ZipFile(file)).infolist() if magic == _ZIP else ():
            with _reading(path, member.filename, member.file_size) as fits:
                if fits and archive.open(member).read(4) == _ELF:
                    yield path, member.filename


@contextmanager
def _reading(path: Path, member: str, size: int = 0) -> Iterator[bool]:
    """Tell whether a file is small enough to read. If not, or if reading it fails, warn and do without it."""
    name = f"{path}: {member}" if member else path
    if size > MAX_BYTES:
        log.warning("%s: skipped: it has %.1f GiB, and the limit is %g GiB", name, size / 2**30, MAX_BYTES / 2**30)
    try:
        yield size <= MAX_BYTES
    except subprocess.TimeoutExpired:
        log.warning("%s: skipped: reading it took more than %d seconds", name, MAX_SECONDS)
    except Exception as error:  # the readers of ELF and zip files raise many types, by where the damage is
        log.warning("%s: skipped: it is damaged or cannot be read (%s)", name, error)


@contextmanager
def _unpacked(path: Path, member: str) -> Iterator[Path]:
    with NamedTemporaryFile() as copy:
        if member:
            with ZipFile(path) as archive:
                shutil.copyfileobj(archive.open(member), copy)
            copy.flush()
        yield Path(copy.name) if member else path.absolute()


def _instructions(trace: Trace) -> Iterator[tuple[str, int]]:
    """Yield the build id and the offset to look up for each frame, or no build id if there is nothing to learn."""
    is_caller = False
    for frame in trace.frames:
        # A caller's address is the one after its call, which may be on the next line or in the next function.
        yield "" if frame.file or frame.offset is None else frame.build_id or "", (frame.offset or 0) - is_caller
        is_caller = frame.function != "__restore_rt" and trace.format not in ("sanitizer", "tombstone")


def _calls(path: Path, addresses: list[int]) -> Iterator[Calls]:
    output = _run("addr2line", "--addresses", "--functions", "--inlines", "--exe", path, *map(hex, addresses))
    found = [_CALL.findall(lines) for lines in re.split(r"(?m)^0x[0-9a-f]+\n", output)[1:]]
    # Without a line, addr2line names the nearest symbol, however far away. Only one that spans the address counts.
    symbols = [] if all(found) else _FUNCTION_SYMBOL.findall(_run("nm", "--print-size", "--no-sort", path))
    for address, calls in zip(addresses, found, strict=True):
        spanning = (name for start, size, name in symbols if 0 <= address - int(start, 16) < int(size, 16))
        yield [(name, file, int(line)) for name, file, line in calls] or [
            (it, None, None) for it in islice(spanning, 1)
        ]


def _run(*command: str | Path) -> str:
    done = subprocess.run(command, capture_output=True, text=True, errors="replace", timeout=MAX_SECONDS)
    if done.returncode or "DWARF error" in done.stderr:
        raise ValueError(done.stderr.partition("\n")[0] or f"{command[0]} failed")
    return done.stdout
