"""A chat-completions server on loopback that stands in for the reviewing model."""

import json
import threading
import time
from contextlib import suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from bot.review.exam import cases

SHORT_EXAM = [
    case
    for kind, most in (("same", 10), ("request", 2), ("answer", 2))
    for wanted in ("keep", "drop")
    for case in [each for each in cases() if (each.kind, each.wanted) == (kind, wanted)][:most]
]
EXAM = len(SHORT_EXAM)


@dataclass
class Reply:
    body: object = ""
    status: int = 200
    headers: dict = field(default_factory=dict)
    drip_seconds: float = 0
    """The pause after each byte."""


def completion(content, finish_reason="stop", usage=None, **message):
    choice = {"message": {"role": "assistant", "content": content, **message}, "finish_reason": finish_reason}
    return Reply({"choices": [choice], "usage": usage or {"total_tokens": 500}})


def verdict(word, reason="The causes were compared."):
    return completion(json.dumps({"reason": reason, "verdict": word}))


class FakeReviewer:
    """Use it in a `with` block. It passes the exam, unless `examined` is changed, and keeps every other claim.

    `examined(case)` and `answer(prompt)` give a verdict or a `Reply`.
    """

    def __init__(self):
        self.examined = lambda case: case.wanted
        self.answer = lambda prompt: "keep"
        self.requests = []
        """The path, headers and JSON of each request."""
        self.prompts = []
        """The user message of each request that is no part of the exam."""
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
        self._server.fake = self
        self.url = f"http://127.0.0.1:{self._server.server_port}/v1"

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self._server.shutdown()
        self._server.server_close()

    def reply_to(self, messages):
        if case := next((each for each in cases() if each.messages == messages), None):
            reply = self.examined(case)
        else:
            self.prompts.append(messages[-1]["content"])
            reply = self.answer(messages[-1]["content"])
        return verdict(reply) if isinstance(reply, str) else reply


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.fake.requests.append((self.path, dict(self.headers), request))
        reply = self.server.fake.reply_to(request["messages"])
        data = (reply.body if isinstance(reply.body, str) else json.dumps(reply.body)).encode()
        with suppress(OSError):
            self.send_response(reply.status)
            for name, value in {"Content-Length": len(data), **reply.headers}.items():
                self.send_header(name, value)
            self.end_headers()
            for piece in [data[at : at + 1] for at in range(len(data))] if reply.drip_seconds else [data]:
                self.wfile.write(piece)
                time.sleep(reply.drip_seconds)

    def log_message(self, *_):
        pass
