"""A wheel on the index, of which only the list of files and the wanted modules are fetched."""

import io
import re
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipInfo

from remotezip import PartialBuffer, RemoteZip  # type: ignore[import-untyped]

from bot.packages.lookup.index import Index
from bot.packages.lookup.limits import Unreadable

# torch/nn/__init__.py, torch/_C.cpython-311-x86_64-linux-gnu.so, foo-1.0.data/purelib/foo.py
_MODULE = re.compile(r"(?:[^/]+\.data/(?:pure|plat)lib/)?((?:\w+/){0,15}\w+)(\.pyi?|(?:\.[\w-]+)?\.(?:so|pyd|pyc))")
_TAIL = 256
"""The first fetch, which holds the record that tells where the list of files is."""


class Wheel:
    """A damaged wheel raises whatever `zipfile` makes of it."""

    def __init__(self, index: Index, url: str) -> None:
        self._index, self._url, self.budget = index, url, index.budget
        self.budget.spend(wheels=1)
        response, body = index.get(url, {"Range": "bytes=0-0", "Accept-Encoding": "identity"})
        self._whole = None if response.status_code == 206 else body
        self._size = len(self._whole) if self._whole else int(response.headers["Content-Range"].partition("/")[2])
        self._zip = RemoteZip(url, _TAIL, fetcher=lambda *_, **__: self)
        self._read: dict[ZipInfo, bytes] = {}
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
        if file.file_size > self.budget.module_bytes or file.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
            raise Unreadable(f"{file.filename} is too large, or packed in an unusual way")
        self.budget.spend(unpacked=0 if file in self._read else file.file_size)
        if file not in self._read:
            with self._zip.open(file) as opened:
                self._read[file] = opened.read(file.file_size + 1)
        return self._read[file]

    def fetch(self, span: tuple[int, int | None], stream: bool = False) -> PartialBuffer:
        """Serve `RemoteZip` a range. One that counts from the end is worked out here, since not every server can."""
        first, last = (max(0, self._size + span[0]), self._size - 1) if span[1] is None else (span[0], span[1])
        headers = {"Range": f"bytes={first}-{last}", "Accept-Encoding": "identity"}
        data = self._whole[first : last + 1] if self._whole else self._index.get(self._url, headers)[1]
        return PartialBuffer(io.BytesIO(data), first, len(data), False)
