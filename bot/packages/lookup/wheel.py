"""A wheel on the index, of which only the list of files and the wanted modules are fetched."""

import io
import re
import struct
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipInfo

from remotezip import PartialBuffer, RemoteZip, RemoteZipError  # type: ignore[import-untyped]

from bot.packages.lookup.index import Index, Release
from bot.packages.lookup.limits import Unreadable

# torch/nn/__init__.py, torch/_C.cpython-311-x86_64-linux-gnu.so, foo-1.0.data/purelib/foo.py
_MODULE = re.compile(r"(?:[^/]+\.data/(?:pure|plat)lib/)?((?:\w+/){0,15}\w+)(\.pyi?|(?:\.[\w-]+)?\.(?:so|pyd|pyc))")
_TAIL = 256
"""The first fetch, which holds the record that tells where the list of files is."""
_HEAD = 12_000
_LOCAL_HEADER = struct.Struct("<26xHH")


class Wheel:
    """Raises `Unreadable` if it is damaged or too large."""

    def __init__(self, index: Index, release: Release) -> None:
        self._index, self._release, self.budget = index, release, index.budget
        self.budget.spend(wheels=1)
        self._whole = index.begin(release)
        with _damage():
            self._zip = RemoteZip(release.url, _TAIL, fetcher=lambda *_, **__: self)
        self.sources: dict[str, ZipInfo] = {}
        self.stubs: dict[str, ZipInfo] = {}
        self.modules: set[str] = set()
        """Every module and package, whether source, compiled or a bare folder."""
        for file in self._zip.infolist():
            if len(file.filename) < 500 and (found := _MODULE.fullmatch(file.filename)):
                parts = found[1].removesuffix("/__init__").split("/")
                self.modules.update(".".join(parts[:size]) for size in range(1, len(parts) + 1))
                if found[2] in (".py", ".pyi"):
                    (self.sources if found[2] == ".py" else self.stubs)[".".join(parts)] = file

    def read(self, file: ZipInfo) -> bytes:
        # The other methods unpack without a limit, and no wheel uses them.
        if file.file_size > self.budget.limits.source or file.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
            raise Unreadable(f"{file.filename} is too large, or packed in an unusual way")
        self.budget.spend(unpacked=file.file_size)
        with _damage(), self._zip.open(file) as opened:
            data: bytes = opened.read(file.file_size + 1)
        return data

    def head(self, file: ZipInfo) -> bytes | None:
        """Give the beginning of a long module, or None for one that is best read whole."""
        if file.compress_type != ZIP_DEFLATED or file.compress_size < 2 * _HEAD:
            return None
        with _damage():
            packed = self._bytes(file.header_offset, file.header_offset + _HEAD)
            start = _LOCAL_HEADER.size + sum(_LOCAL_HEADER.unpack_from(packed))
            data = zlib.decompressobj(-zlib.MAX_WBITS).decompress(packed[start:], self.budget.limits.source)
        self.budget.spend(unpacked=len(data))
        return data

    def fetch(self, span: tuple[int, int | None], stream: bool = False) -> PartialBuffer:
        """Serve `RemoteZip` a range. One that counts from the end is worked out here, since not every server can."""
        size = self._whole if isinstance(self._whole, int) else len(self._whole)
        first, last = (max(0, size + span[0]), size - 1) if span[1] is None else (span[0], min(span[1], size - 1))
        data = self._bytes(first, last)
        return PartialBuffer(io.BytesIO(data), first, len(data), False)

    def _bytes(self, first: int, last: int) -> bytes:
        if not 0 <= first <= last < first + self.budget.limits.piece:
            raise Unreadable("a part of it is too large, or lies outside it")
        if isinstance(self._whole, int):
            return self._index.part(self._release, first, last)
        return self._whole[first : last + 1]


@contextmanager
def _damage() -> Iterator[None]:
    try:
        yield
    # zipfile raises RuntimeError for a password, and its subclass NotImplementedError for an unknown feature.
    except (BadZipFile, RemoteZipError, zlib.error, struct.error, EOFError, OSError, RuntimeError, ValueError) as error:
        raise Unreadable(f"it is damaged ({type(error).__name__})") from None
