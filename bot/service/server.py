"""Start the service's parts in order, and stop them cleanly."""

import gc
import logging
import os
import signal
import socket
import sys
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from enum import StrEnum

import uvicorn
from filelock import FileLock, Timeout

from bot.errors import BotError, InputError
from bot.service import logs, metrics
from bot.service.handlers import Handlers
from bot.service.queue import Queue
from bot.service.web import create_app
from bot.service.worker import Worker
from bot.store.database import Database, open_database, parse_url
from bot.tracker.environment import OperatorConfig
from bot.tracker.runtime import Runtime

log = logging.getLogger(__name__)

_REQUEST_GRACE_SECONDS = 1
_MODEL_PATIENCE = 5
"""Seconds after the start for which jobs wait for the model."""


class Role(StrEnum):
    ALL = "all"
    WEB = "web"
    WORKER = "worker"


def serve(config: OperatorConfig, host: str, port: int, role: Role = Role.ALL) -> None:
    """Serve until SIGTERM or SIGINT."""
    secret = _checked_secret(config, role)
    with ExitStack() as stack:
        listener = stack.enter_context(_listen(host, port))
        runtime = (
            None if role == Role.WEB else stack.enter_context(Runtime(config, metrics.count_call, _MODEL_PATIENCE))
        )
        database = runtime.database if runtime else open_database(config.database_url)
        stack.enter_context(_only_process(database))
        logs.configure(config.log_level)
        _shorten_pauses()
        queue = Queue(database)
        stack.callback(queue.close)
        options = uvicorn.Config(
            create_app(queue, secret),
            log_config=None,
            access_log=False,
            timeout_graceful_shutdown=_REQUEST_GRACE_SECONDS,
        )
        server = uvicorn.Server(options)
        # uvicorn passes the signal on when it has stopped, and the default handler would end the process there.
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, lambda *_: setattr(server, "should_exit", True))
        if runtime and runtime.app:
            worker = Worker(Handlers(runtime, runtime.app), queue)
            stack.callback(worker.stop)
            worker.start()
        else:
            queue.create_tables()
        log.info("listening on %s port %d, role %s", host, listener.getsockname()[1], role)
        server.run([listener])
    log.info("stopped")
    _leave_stuck_threads()


def _checked_secret(config: OperatorConfig, role: Role) -> str | None:
    secret = config.webhook_secret.get_secret_value() if config.webhook_secret else ""
    if role != Role.WORKER and not secret.strip():
        raise InputError("CRASHBOT_WEBHOOK_SECRET is not set: `bot setup` registers an App and writes its settings")
    if role != Role.WEB:
        config.app_credentials()
    if role != Role.ALL and parse_url(config.database_url).get_backend_name() == "sqlite":
        raise InputError(f"--role {role} needs PostgreSQL: on SQLite, one process does everything")
    return None if role == Role.WORKER else secret


def _shorten_pauses() -> None:
    """Keep a long job from stalling the other threads. Call it once everything is imported."""
    # After each query or request, a thread waits this long for one that computes. By default that is 5 ms.
    sys.setswitchinterval(0.0002)
    # A full collection stops every thread for tenths of a second, and by default a backfill sets one off constantly.
    gc.freeze()
    gc.set_threshold(10_000, 10, 100)


def _listen(host: str, port: int) -> socket.socket:
    """Open the port. This comes before anything slow, so that a delivery during the start waits in the backlog."""
    try:
        listener = socket.create_server(
            (host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET, backlog=2048
        )
    except OSError as error:
        cause = os.strerror(error.errno) if error.errno and error.errno > 0 else "no such host"
        raise BotError(f"cannot listen on {host} port {port}: {cause.lower()}") from None
    # Connections inherit it. Without it, each answer on a kept connection would wait 40 ms for an acknowledgement.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


@contextmanager
def _only_process(database: Database) -> Iterator[None]:
    with ExitStack() as stack:
        if database.path:
            try:
                stack.enter_context(FileLock(f"{database.path}-locks/serve", timeout=2))
            except Timeout:
                raise BotError(f"another `bot serve` uses {database.path}: several processes need PostgreSQL") from None
        yield


def _leave_stuck_threads() -> None:
    """Exit without waiting for a job that has had its time. It is stored, and will be run again."""
    others = [each for each in threading.enumerate() if not each.daemon and each is not threading.current_thread()]
    if others:
        logging.shutdown()
        os._exit(0)
