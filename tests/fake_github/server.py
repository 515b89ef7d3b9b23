"""HTTP on loopback, and a request's way through faults, authentication and limits to its route."""

import json
import re
import socket
import sys
import time
import traceback
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlsplit

from tests.fake_github import apps, auth, graph, rest
from tests.fake_github.messages import Answer, Call, Refusal, not_found

_API_VERSIONS = (None, "2022-11-28", "2026-03-10")


class HttpServer(ThreadingHTTPServer):
    request_queue_size = 128

    def __init__(self, github):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.github = github
        self.connections = set()

    def handle_error(self, request, client_address):
        # A client that was killed, or that gave up waiting, is no fault of the fake's.
        if not isinstance(sys.exception(), OSError):
            self.github.breaches.append(traceback.format_exc())

    def stop(self):
        self.shutdown()
        self.server_close()
        for connection in list(self.connections):
            with suppress(OSError):
                connection.shutdown(socket.SHUT_RDWR)


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def handle(self):
        self.server.connections.add(self.connection)
        try:
            super().handle()
        finally:
            self.server.connections.discard(self.connection)

    def respond(self):
        url, length = urlsplit(self.path), int(self.headers.get("content-length", 0))
        body = self.rfile.read(length)
        if len(body) < length:
            raise ConnectionResetError
        if body and "json" in self.headers.get("content-type", ""):
            body = json.loads(body)
        headers = {name.lower(): value for name, value in self.headers.items()}
        answer = _answer(
            self.server.github, Call(self.command, url.path, dict(parse_qsl(url.query)), headers, body or None)
        )
        if answer.status == 0:
            self.close_connection = True
            return
        data = answer.body if isinstance(answer.body, bytes | None) else json.dumps(answer.body).encode()
        self.send_response(answer.status)
        for name, value in {"content-type": "application/json; charset=utf-8", **answer.headers}.items():
            self.send_header(name, value)
        self.send_header("content-length", str(len(data or b"")))
        self.end_headers()
        self.wfile.write(data or b"")

    do_GET = do_POST = do_PATCH = do_PUT = do_DELETE = respond

    def date_time_string(self, timestamp=None):
        return super().date_time_string(self.server.github.now())

    def log_message(self, *_):
        pass


def _answer(github, call):
    if call.path in github.hosted:
        github.downloads.append(call)
        return github.hosted[call.path]
    if re.fullmatch(r"(/organizations/[\w-]+)?/settings/apps/new", call.path):
        github.downloads.append(call)
        return apps.register(github, call)
    if github.enterprise:
        if not call.path.startswith("/api/v3/") and call.path != "/api/graphql":
            return not_found().answer
        call.path = call.path.removeprefix("/api").removeprefix("/v3")
    with github.mutex:
        github.calls.append(call)
        fault = next((fault for fault in github.faults if fault.strikes(call, github.random)), None)
    answer = _with_fault(github, call, fault) if fault else _serve(github, call)
    call.status = answer.status
    return answer


def _with_fault(github, call, fault):
    answer = _serve(github, call) if fault.after else None
    time.sleep(fault.delay)
    if fault.run:
        fault.run()
    return fault.answer() if fault.status is not None else answer or _serve(github, call)


def _serve(github, call):
    quota = {}
    with github.mutex:
        try:
            answer = _route(github, call, quota)
        except Refusal as refusal:
            answer = refusal.answer
        call.took_effect = answer.status < 300
    answer.headers.update(quota)
    if github.contract:
        github.breaches += github.contract.check_call(call, answer)
    return answer


def _route(github, call, quota):
    if (version := call.headers.get("x-github-api-version")) not in _API_VERSIONS:
        raise Refusal(410, f"API version {version} is not supported")
    token = auth.identify(github, call.headers.get("authorization"))
    call.actor = token.login
    is_query = call.path == "/graphql"
    if token.kind != "app":
        headers, allowed = github.limits.spend(token, "graphql" if is_query else "core")
        quota.update(headers)
        if not allowed and is_query:
            return Answer(200, {"errors": [{"type": "RATE_LIMITED", "message": "API rate limit exceeded"}]})
        if not allowed:
            raise Refusal(403, "API rate limit exceeded")
    if call.is_write:
        github.limits.write(token)
    return (graph.handle if is_query else apps.find(call) or rest.handle)(github, call, token)
