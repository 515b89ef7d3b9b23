"""The simple repository API (PEP 503 and 691), with range requests and a record of what it served."""

import html
import json
import re
import threading
from contextlib import suppress
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from packaging.utils import canonicalize_name

from tests.fake_index.wheels import build_wheel

JSON = "application/vnd.pypi.simple.v1+json"


@dataclass
class File:
    data: bytes
    yanked: bool | str = False
    """A text is the reason."""
    python: str | None = None
    url: str | None = None
    """Listed in place of its own address."""


@dataclass
class Served:
    path: str
    headers: dict
    size: int = 0


class FakeIndex:
    """Use it in a `with` block. Its address is `url`."""

    def __init__(self, *, ranges=True, form="json", port=0):
        self.ranges, self.form = ranges, form
        self.files: dict[str, File] = {}
        self.served: list[Served] = []
        self.status = None
        """Given for every request, if set."""
        self.redirects = {}
        self.open = threading.Event()
        """Requests wait while it is cleared."""
        self.open.set()
        self.drip_seconds = 0
        """The pause after each byte."""
        self._closing = threading.Event()
        self._server = ThreadingHTTPServer(("127.0.0.1", port), _Handler)
        self._server.index = self
        self.root = f"http://127.0.0.1:{self._server.server_port}"
        self.url = f"{self.root}/simple"

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self._closing.set()
        self.open.set()
        self._server.shutdown()
        self._server.server_close()

    def release(self, name, version, files, *, tag="py3-none-any", metadata="", **listing):
        """Publish a wheel, from its files by path or from its bytes."""
        data = files if isinstance(files, bytes) else build_wheel(name, version, files, metadata)
        self.files[f"{name.replace('-', '_')}-{version}-{tag}.whl"] = File(data, **listing)

    def add(self, path):
        self.files[path.name] = File(path.read_bytes())

    @property
    def bytes_sent(self):
        return sum(each.size for each in self.served)

    @property
    def opened(self):
        """The names of the wheels that were asked for."""
        return {each.path.removeprefix("/files/") for each in self.served if each.path.startswith("/files/")}

    def page(self, project):
        """Give a project's page and its type, or None."""
        files = {name: file for name, file in self.files.items() if canonicalize_name(name.split("-")[0]) == project}
        if not files:
            return None
        rows = [
            {
                "filename": name,
                "url": file.url or f"../../files/{name}",
                "hashes": {},
                "yanked": file.yanked,
                "requires-python": file.python,
            }
            for name, file in files.items()
        ]
        if self.form == "json":
            return json.dumps({"meta": {"api-version": "1.0"}, "name": project, "files": rows}).encode(), JSON
        links = (
            f'<a href="{row["url"]}" data-requires-python="{html.escape(row["requires-python"] or "")}"'
            f"{_yanked(row['yanked'])}>{row['filename']}</a>"
            for row in rows
        )
        return f"<!DOCTYPE html><html><body>{''.join(links)}</body></html>".encode(), "text/html"


def _yanked(reason):
    return f' data-yanked="{html.escape(reason)}"' if isinstance(reason, str) else " data-yanked" * reason


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def handle(self):
        with suppress(ConnectionError):  # a client hangs up on what is too long or too slow
            super().handle()

    def do_GET(self):
        index = self.server.index
        index.served.append(served := Served(self.path, dict(self.headers)))
        index.open.wait()
        status, headers, body = self._answer(index)
        served.size = len(body)
        self.send_response(status)
        for name, value in {**headers, "Content-Length": len(body)}.items():
            self.send_header(name, value)
        self.end_headers()
        for piece in [bytes([byte]) for byte in body] if index.drip_seconds else [body]:
            self.wfile.write(piece)
            index._closing.wait(index.drip_seconds)

    def _answer(self, index):
        if index.status:
            return index.status, {}, b""
        if self.path in index.redirects:
            return 302, {"Location": index.redirects[self.path]}, b""
        if (project := re.fullmatch(r"/simple/([^/]+)/", self.path)) and (page := index.page(project[1])):
            return 200, {"Content-Type": page[1]}, page[0]
        file = index.files.get(self.path.removeprefix("/files/"))
        if not file:
            return 404, {}, b""
        if not index.ranges or "Range" not in self.headers:
            return 200, {}, file.data
        span = re.fullmatch(r"bytes=(\d+)-(\d+)", self.headers["Range"])
        if not span or int(span[1]) >= len(file.data):
            return 416, {}, b""
        first, last = int(span[1]), min(int(span[2]), len(file.data) - 1)
        return 206, {"Content-Range": f"bytes {first}-{last}/{len(file.data)}"}, file.data[first : last + 1]

    def log_message(self, *_):
        pass
