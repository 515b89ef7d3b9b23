"""The worker of one process: it runs jobs, and does the chores that keep the queue sound."""

import logging
import os
import secrets
import socket
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from sqlalchemy import event
from sqlalchemy.exc import SQLAlchemyError

from bot.errors import BotError
from bot.service import metrics, precedence, runner
from bot.service.handlers import Handlers
from bot.service.jobs import Job, ScheduledJob
from bot.service.queue import Consumer, Queue
from bot.service.redelivery import Redelivery
from bot.store import links, repositories, workers
from bot.tracker.sync.indexing import current_index

log = logging.getLogger(__name__)

_PRUNE_SECONDS = 3600
_INDEX_SECONDS = 300
_POLL_SECONDS = 3600
_MISSED_BEATS = 6


class Worker:
    def __init__(self, handlers: Handlers, queue: Queue) -> None:
        self._handlers, self._queue = handlers, queue
        self._config, self._database = handlers.runtime.config, handlers.runtime.database
        # SQLite has one process, whose successor recovers its jobs at once. Peers on PostgreSQL must differ.
        self.id = "only" if self._database.path else f"{socket.gethostname()}-{os.getpid()}-{secrets.token_hex(3)}"
        self._consumer = Consumer(queue, self.id, partial(runner.run, handlers))
        self._stopped = threading.Event()
        self._beat_at, self._trusted_from = time.monotonic(), 0.0

    def start(self) -> None:
        config = self._config
        event.listen(self._database.engine, "checkout", precedence.give_way)
        threading.Thread(target=self._await_model, name="chore", daemon=True).start()
        threading.Thread(target=self._load_indexes, name="chore", daemon=True).start()
        self._beat()
        self._every(config.heartbeat_seconds, self._beat)
        schedule = None if config.retriage_schedule.lower() == "none" else config.retriage_schedule
        self._consumer.start(config.workers, schedule, minute=30 * config.retry_seconds)
        self._sync_all()
        self._every(config.heartbeat_seconds, self._take_over)
        self._every(_PRUNE_SECONDS, self._queue.prune)
        self._every(_INDEX_SECONDS, self._tend_indexes)
        self._every(_POLL_SECONDS, self._poll_upstreams)
        if config.redelivery_seconds:
            self._every(config.redelivery_seconds, Redelivery(self._handlers))

    def stop(self) -> None:
        self._handlers.stopping.set()
        self._stopped.set()
        self._consumer.stop(self._config.shutdown_seconds)
        with suppress(SQLAlchemyError), self._database.write() as session:
            workers.retire(session, self.id)  # A peer then takes what is left at once.

    def _sync_all(self) -> None:
        self._queue.put(ScheduledJob.gathered(Job(kind="start"), self._config.retry_seconds), "start")

    def _await_model(self) -> None:
        """Start loading the model. If it comes late, have what was done without it done again."""
        runtime = self._handlers.runtime
        if runtime.embedder() is None:
            while not self._stopped.wait(self._config.retry_seconds):
                if runtime.embedder():
                    log.info("the model has loaded")
                    self._sync_all()
                    break

    def _load_indexes(self) -> None:
        """Read the saved indexes while the rest of the service starts."""
        runtime = self._handlers.runtime
        with suppress(BotError, SQLAlchemyError):
            for repository_id in filter(runtime.indexes.snapshots.revision, self._stored_ids()):
                current_index(runtime.tracker(repository_id))

    def _tend_indexes(self) -> None:
        """Drop what a peer has erased from this host's memory and disk, and save the indexes that have grown."""
        runtime = self._handlers.runtime
        runtime.drop_erased()
        for repository_id in self._stored_ids():
            runtime.indexes.save(repository_id)

    def _stored_ids(self) -> list[int]:
        """List the served repositories, and after them the copies of upstreams."""
        with self._database.read() as session:
            return sorted(repositories.all_ids(session), reverse=True)

    def _poll_upstreams(self) -> None:
        """Queue this hour's poll for each repository that follows or names another. Peers queue the same jobs."""
        hour = time.time() // _POLL_SECONDS * _POLL_SECONDS
        with self._database.read() as session:
            ids = links.holders(session).intersection(repositories.active_ids(session))
        for repository_id in sorted(ids):
            self._queue.put(ScheduledJob(Job(kind="upstream", repository_id=repository_id, asked_at=hour)), str(hour))

    def _beat(self) -> None:
        with self._database.write() as session:
            workers.beat(session, self.id)
        if time.monotonic() - self._beat_at > _MISSED_BEATS / 2 * self._config.heartbeat_seconds:
            self._trusted_from = time.monotonic() + _MISSED_BEATS * self._config.heartbeat_seconds
        self._beat_at = time.monotonic()

    def _take_over(self) -> None:
        """Take the jobs of dead workers. Taking a slow one for dead does no harm, as any job can be repeated."""
        # What has kept this worker from beating, such as a restart of the database, may have kept its peers too.
        silence = time.monotonic() - self._beat_at
        if time.monotonic() < self._trusted_from or silence > _MISSED_BEATS / 2 * self._config.heartbeat_seconds:
            return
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
