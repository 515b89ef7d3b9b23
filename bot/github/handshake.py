"""The local web server of `bot setup`. It sends the browser to GitHub with a manifest, and receives the code."""

import json
import queue
import secrets
import threading
from collections.abc import Callable
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlsplit

from bot.errors import BotError
from bot.github.manifest import Registration
from bot.github.models import Json
from bot.render.views import render_view


class Handshake(ThreadingHTTPServer):
    """The local web server for one registration. `finish` turns GitHub's code into a saved registration."""

    def __init__(self, manifest: Json, github_page: str, port: int, finish: Callable[[str], Registration]) -> None:
        try:
            super().__init__(("127.0.0.1", port), _Handler)
        except OSError as error:
            raise BotError(f"cannot listen on port {port}: {error.strerror}") from None
        # Anyone who knows the state could register their own App here, so even the first page requires it.
        self._state = secrets.token_urlsafe(16)
        origin = f"http://127.0.0.1:{self.server_port}"
        self.start_url = f"{origin}/?state={self._state}"
        self.form_url = f"{github_page}?state={self._state}"
        self.manifest = json.dumps({**manifest, "redirect_url": f"{origin}/done"})
        self._finish = finish
        self._finishing = threading.Lock()
        self.results: queue.Queue[Registration | BotError] = queue.Queue()

    def wait(self, seconds: float) -> Registration:
        threading.Thread(target=self.serve_forever, args=(0.05,), daemon=True).start()
        try:
            result = self.results.get(timeout=seconds)
        except queue.Empty:
            raise BotError("the browser did not come back from GitHub in time") from None
        finally:
            self.shutdown()
        if isinstance(result, BotError):
            raise result
        return result

    def answer(self, path: str, query: dict[str, str]) -> tuple[int, Registration | BotError | None]:
        """Give the page's status, and the result if this request ends the registration."""
        if not secrets.compare_digest(query.get("state", "").encode(), self._state.encode()):
            return 400, None
        if path != "/done" or "code" not in query:
            return 200, None
        # Never released: the code works once, and a reload must not turn a success into a failure.
        if not self._finishing.acquire(blocking=False):
            return 409, None
        try:
            return 200, self._finish(query["code"])
        except BotError as error:
            return 502, error


class _Handler(BaseHTTPRequestHandler):
    server: Handshake

    def do_GET(self) -> None:
        url = urlsplit(self.path)
        status, result = self.server.answer(url.path, dict(parse_qsl(url.query)))
        try:
            page = render_view("bot.github", "setup.html", status=status, result=result, server=self.server).encode()
            self.send_response(status)
            self.send_header("Content-Type", "text/html; charset=utf-8")
            self.send_header("Content-Length", str(len(page)))
            self.send_header("Referrer-Policy", "no-referrer")
            self.end_headers()
            self.wfile.write(page)
        finally:
            # Report the result only after the page is sent, because it ends the process.
            if result:
                self.server.results.put(result)

    def log_message(self, format: str, *args: object) -> None:
        """Log nothing, because the request line holds the code."""
