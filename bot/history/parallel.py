"""Read and embed a large file's issues on every core."""

import logging
import multiprocessing
import pickle
from collections import deque
from collections.abc import Iterable, Iterator
from concurrent.futures import Future
from functools import cache
from itertools import islice
from logging.handlers import QueueHandler
from queue import SimpleQueue
from typing import Any, Self

from bot.match.fingerprint import Fingerprint, embed_fingerprints
from bot.report import Report
from bot.triage import Analysis, Triager

_BATCH = 32
_WORTH_PROCESSES = 200_000
"""Workers are started after so many characters. They get no work before they are ready, so nothing waits for them."""
_MAX_WORKERS = 7
_BACKLOG = 4
"""The batches that wait for each worker. Reading gets at most twice as far ahead, which bounds the memory."""

Batch = tuple[list[Analysis], list[logging.LogRecord]]

_records: SimpleQueue[logging.LogRecord] = SimpleQueue()


class Readers:
    """Gives what `Triager.analyse_all` gives, and embeds no text twice. In a `with` block, it uses worker processes."""

    def __init__(self, triager: Triager) -> None:
        self._triager, self._characters, self._workers = triager, 0, 0
        self._embedded: dict[str, Fingerprint] = {}
        self._may_start = False
        self._pool: Any = None
        self._profile = b""
        self._started: Future[Batch] = Future()

    def __enter__(self) -> Self:
        self._may_start = not multiprocessing.current_process().daemon  # A daemon may start no process.
        return self

    def __exit__(self, *_: object) -> None:
        if self._pool:
            self._pool.shutdown(kill_workers=True)
        self._may_start, self._workers = False, 0

    def analyse_all(self, reports: Iterable[Report]) -> Iterator[Analysis]:
        for analyses, records in self._read_all(iter(reports)):
            for record in records:
                logging.getLogger(record.name).handle(record)
            crashes = [each.fingerprint for each in analyses if each.fingerprint.crashes]
            for each in crashes:
                each.reuse_vector(self._embedded.setdefault(each.passage, each))
            if self._triager.embedder:
                embed_fingerprints(crashes, self._triager.embedder)
            yield from analyses

    def _read_all(self, reports: Iterator[Report]) -> Iterator[Batch]:
        """Keep the workers supplied, and read a batch in this process rather than wait for them."""
        waiting: deque[Future[Batch]] = deque()
        while True:
            backlog = _BACKLOG * self._workers * (self._started.done() and not self._started.exception())
            is_short = sum(not each.done() for each in waiting) < backlog
            is_idle = not (waiting and waiting[0].done())
            if (is_short or is_idle) and len(waiting) <= 2 * backlog and (batch := list(islice(reports, _BATCH))):
                waiting.append(self._pool.submit(_read, self._profile, batch) if is_short else self._read_here(batch))
            elif waiting:
                yield waiting.popleft().result()
            else:
                return

    def _read_here(self, batch: list[Report]) -> Future[Batch]:
        self._characters += sum(len(report.body) + sum(len(each.body) for each in report.comments) for report in batch)
        if self._may_start and self._characters > _WORTH_PROCESSES:
            import loky  # Unlike multiprocessing's, its workers do not run the caller's script again.

            self._may_start, self._workers = False, min(loky.cpu_count() - 1, _MAX_WORKERS)
            if self._workers:
                # It goes with each batch. As an initializer's argument, it would stall us while a worker starts.
                self._pool, self._profile = loky.ProcessPoolExecutor(self._workers), pickle.dumps(self._triager.profile)
                self._started = self._pool.submit(_read, self._profile, [])
        done: Future[Batch] = Future()
        done.set_result((list(map(self._triager.read, batch)), []))
        return done


@cache
def _start(profile: bytes) -> Triager:
    logging.getLogger().addHandler(QueueHandler(_records))
    return Triager(pickle.loads(profile))


def _read(profile: bytes, batch: list[Report]) -> Batch:
    """Read in a worker, and hand its warnings to the main process."""
    return list(map(_start(profile).read, batch)), [_records.get() for _ in range(_records.qsize())]
