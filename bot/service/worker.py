"""The worker of one process: it runs jobs, and does the chores that keep the queue sound."""

import logging
import os
import secrets
import socket
import threading
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from sqlalchemy.exc import SQLAlchemyError

from bot.service import metrics, runner
from bot.service.handlers import Handlers
from bot.service.jobs import Job, ScheduledJob
from bot.service.queue import Consumer, Queue
from bot.service.redelivery import Redelivery
from bot.store import workers

log = logging.getLogger(__name__)

_PRUNE_SECONDS = 3600
_MISSED_BEATS = 6


class Worker:
    def __init__(self, handlers: Handlers, queue: Queue) -> None:
        self._handlers, self._queue = handlers, queue
        self._config, self._database = handlers.runtime.config, handlers.runtime.database
        # SQLite has one process, whose successor recovers its jobs at once. Peers on PostgreSQL must differ.
        self.id = "only" if self._database.path else f"{socket.gethostname()}-{os.getpid()}-{secrets.token_hex(3)}"
        self._consumer = Consumer(queue, self.id, partial(runner.run, handlers))
        self._stopped = threading.Event()

    def start(self) -> None:
        config, runtime = self._config, self._handlers.runtime
        self._beat()
        schedule = None if config.retriage_schedule.lower() == "none" else config.retriage_schedule
        self._consumer.start(config.workers, schedule)
        self._queue.put(ScheduledJob.gathered(Job(kind="start"), config.retry_seconds), "start")
        threading.Thread(target=runtime.embedder, name="model", daemon=True).start()
        self._every(config.heartbeat_seconds, self._beat)
        self._every(config.heartbeat_seconds, self._take_over)
        self._every(_PRUNE_SECONDS, self._queue.prune)
        # A peer may have erased a repository whose index is in this process's memory.
        self._every(_PRUNE_SECONDS, lambda: runtime.indexes.keep_only(set(runtime.repository_ids())))
        if config.redelivery_seconds:
            self._every(config.redelivery_seconds, Redelivery(self._handlers))

    def stop(self) -> None:
        self._handlers.stopping.set()
        self._stopped.set()
        self._consumer.stop(self._config.shutdown_seconds)
        with suppress(SQLAlchemyError), self._database.write() as session:
            workers.retire(session, self.id)  # A peer then takes what is left at once.

    def _beat(self) -> None:
        with self._database.write() as session:
            workers.beat(session, self.id)

    def _take_over(self) -> None:
        """Take the jobs of dead workers. Taking a slow one for dead does no harm, as any job can be repeated."""
        # In this order, because a worker beats before it takes its first job.
        busy = self._consumer.busy_workers() - {self.id}
        with self._database.write() as session:
            dead = busy - workers.alive(session, _MISSED_BEATS * self._config.heartbeat_seconds)
        if dead and (count := self._consumer.take_over(dead)):
            metrics.TAKEN_OVER.inc(count)
            log.warning("took over %d jobs from %s", count, ", ".join(sorted(dead)))

    def _every(self, seconds: float, chore: Callable[[], None]) -> None:
        def repeat() -> None:
            while not self._stopped.is_set():
                try:
                    chore()
                except Exception:  # The database may be away. The next round tries again.
                    if not self._stopped.is_set():
                        log.warning("a chore failed", exc_info=True)
                self._stopped.wait(seconds)

        threading.Thread(target=repeat, name="chore", daemon=True).start()
