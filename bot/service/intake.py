"""Store the jobs of webhooks that arrive together in one transaction, so that a slow disk is waited for once."""

import threading
from concurrent.futures import Future, ThreadPoolExecutor

from bot.service.jobs import Job
from bot.service.queue import Queue


class Intake:
    def __init__(self, queue: Queue) -> None:
        self._queue = queue
        self._waiting: list[tuple[str, Job, Future[None]]] = []
        self._lock = threading.Lock()
        self._writer = ThreadPoolExecutor(1, "intake")

    def submit(self, key: str, job: Job) -> Future[None]:
        """Store a job. The future is done when it is on disk; if it is cancelled in time, nothing is stored."""
        future: Future[None] = Future()
        with self._lock:
            self._waiting.append((key, job, future))
            if len(self._waiting) == 1:
                self._writer.submit(self._store)
        return future

    def _store(self) -> None:
        with self._lock:
            waiting, self._waiting = self._waiting, []
        batch = [(key, job, future) for key, job, future in waiting if future.set_running_or_notify_cancel()]
        try:
            self._queue.put_all({key: job for key, job, _ in batch})
        except Exception as error:
            for _, _, future in batch:
                future.set_exception(error)
        else:
            for _, _, future in batch:
                future.set_result(None)
