"""The HTTP routes. A webhook is verified, stored as a job and answered; nothing here calls GitHub."""

import asyncio
import hashlib
import hmac
import json
import logging
import re
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from typing import Any, TypeVar
from urllib.parse import parse_qs

from fastapi import FastAPI, HTTPException, Request, Response
from fastapi.responses import JSONResponse
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from starlette.requests import ClientDisconnect

from bot.errors import BotError, InputError
from bot.github.events import parse_event
from bot.service import metrics, precedence
from bot.service.jobs import Job, ScheduledJob
from bot.service.queue import Queue

log = logging.getLogger(__name__)

T = TypeVar("T")

MAX_BYTES = 25 * 1024 * 1024
STORE_SECONDS = 5.0
"""GitHub waits ten seconds. A clear 503 before that is better than no answer."""


def create_app(queue: Queue, secret: str | None) -> FastAPI:
    """Build the routes. Without a secret there is no `/webhook`, only the health checks and the metrics."""
    app = FastAPI(openapi_url=None)
    intake, probing = ThreadPoolExecutor(1, "intake"), ThreadPoolExecutor(2, "probe")
    unstored: dict[object, tuple[ScheduledJob, str]] = {}

    def write(ticket: object) -> None:
        """Store a delivery's job with all others that wait, so that a busy disk is waited for once."""
        if ticket in (batch := unstored.copy()):
            queue.put_all(list(batch.values()))
            for each in batch:
                unstored.pop(each, None)

    async def store(job: Job, key: str) -> None:
        unstored[ticket := object()] = ScheduledJob(job), key
        try:
            with precedence.ahead(ticket):
                await _from_database(intake.submit(write, ticket))
        finally:
            unstored.pop(ticket, None)

    @app.get("/healthz")
    async def healthz() -> dict[str, str]:
        return {"status": "ok"}

    @app.get("/readyz")
    async def readyz() -> dict[str, str]:
        await _from_database(probing.submit(queue.check))
        return {"status": "ready"}

    @app.get("/metrics")
    async def show_metrics() -> Response:
        with suppress(HTTPException):
            for labels, count in (await _from_database(probing.submit(queue.depths))).items():
                metrics.QUEUED.labels(*labels).set(count)
        return Response(generate_latest(), media_type=CONTENT_TYPE_LATEST)

    if secret:

        @app.post("/webhook")
        async def webhook(request: Request) -> Response:
            seen = {name: _loggable(request.headers.get(f"x-github-{name}", "")) for name in ("event", "delivery")}
            with metrics.ACK_SECONDS.time():
                try:
                    body = await _verified_body(request, secret)
                    job = _job(request, body, seen)
                    if job:
                        # With the body's hash, so that no sender's reuse of an id can hide an event.
                        key = f"{seen['delivery']}:{hashlib.sha256(body).hexdigest()[:16]}"
                        await store(job, key)
                    response = JSONResponse({"status": "queued" if job else "ignored"}, 202 if job else 200)
                    log.debug("received a delivery", extra=seen | {"status": response.status_code})
                except HTTPException as refusal:
                    response = JSONResponse({"detail": refusal.detail}, refusal.status_code, refusal.headers)
                    log.warning("refused a delivery: %s", refusal.detail, extra=seen | {"status": refusal.status_code})
            metrics.DELIVERIES.labels(str(response.status_code)).inc()
            return response

    return app


async def _verified_body(request: Request, secret: str) -> bytes:
    too_large = HTTPException(413, "the body is larger than 25 MB", {"Connection": "close"})
    if int(request.headers.get("content-length", 0)) > MAX_BYTES:
        raise too_large
    signature = request.headers.get("x-hub-signature-256")
    if not signature:
        raise HTTPException(401, "the header X-Hub-Signature-256 is missing: give the App a webhook secret")
    body, digest = bytearray(), hmac.new(secret.encode(), digestmod="sha256")
    try:
        async for chunk in request.stream():
            if len(body) + len(chunk) > MAX_BYTES:
                raise too_large
            body += chunk
            digest.update(chunk)
    except ClientDisconnect:
        raise HTTPException(400, "the body was cut off") from None
    if not hmac.compare_digest(signature.encode("latin-1"), f"sha256={digest.hexdigest()}".encode()):
        raise HTTPException(401, "the signature is wrong: the App's secret is not CRASHBOT_WEBHOOK_SECRET")
    return bytes(body)


def _job(request: Request, body: bytes, seen: dict[str, str]) -> Job | None:
    is_form = request.headers.get("content-type", "").startswith("application/x-www-form-urlencoded")
    try:
        event = parse_event(seen["event"], _payload(body, is_form))
    except InputError as error:
        raise HTTPException(400, str(error)) from None
    return Job(**event.model_dump(), delivery=seen["delivery"]) if event else None


def _payload(body: bytes, is_form: bool) -> dict[str, Any]:
    try:
        # curl calls whatever it sends a form.
        payload = json.loads(parse_qs(body.decode())["payload"][0] if is_form and body[:8] == b"payload=" else body)
    except (ValueError, KeyError, RecursionError):
        raise InputError("the body is not valid JSON") from None
    if not isinstance(payload, dict):
        raise InputError("the body is not a JSON object")
    return payload


async def _from_database(work: Future[T]) -> T:
    try:
        return await asyncio.wait_for(asyncio.wrap_future(work), STORE_SECONDS)
    except Exception as error:  # DBOS raises the driver's errors, SQLAlchemy's and its own.
        cause = str(error) if isinstance(error, BotError) else f"jobs cannot be stored ({type(error).__name__})"
        raise HTTPException(503, cause) from None


def _loggable(header: str) -> str:
    """Cut a header down to what is safe in the log, since headers are not signed."""
    return re.sub(r"[^\w-]", "", header[:64], flags=re.ASCII)
