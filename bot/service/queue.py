"""The durable queue. No other module imports DBOS."""

import hashlib
import logging
import time
from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Any

from dbos import DBOS, DBOSClient, EnqueueOptions
from dbos import error as dbos_errors
from sqlalchemy import URL

from bot.errors import InputError
from bot.service.jobs import BULK, LIVE, UPKEEP, Job, ScheduledJob
from bot.store.database import Database, make_engine

log = logging.getLogger(__name__)

# Stored with each job. DBOS recovers only jobs of the running version, so none of these may ever change.
_APPLICATION, _VERSION, _WORKFLOW, _SCHEDULE = "crashbot", "1", "job", "nightly"

_STATES = {"ENQUEUED": "ready", "PENDING": "running", "DELAYED": "waiting"}
_FINISHED = ["SUCCESS", "ERROR", "CANCELLED", "MAX_RECOVERY_ATTEMPTS_EXCEEDED"]
_KEEP_FINISHED = timedelta(days=1)
_PAGE = 500
_MAX_COUNTED = 10_000


def jobs_url(database: Database) -> URL:
    """Give the queue's database. On SQLite it is a file of its own, so that a backfill never holds up a webhook."""
    if database.path is None:
        return database.url
    path = Path(f"{database.path}-jobs")
    if not path.exists():
        path.touch(mode=0o600)
    return database.url.set(database=str(path))


def _options(job: Job, key: str) -> EnqueueOptions:
    return {"workflow_name": _WORKFLOW, "queue_name": job.queue, "workflow_id": key, "app_version": _VERSION}


def _stored(job: Job) -> str:
    return job.model_dump_json(exclude_defaults=True)


class Queue:
    """The side that every process has: it stores jobs."""

    def __init__(self, database: Database) -> None:
        self.engine = make_engine(jobs_url(database))
        self._client = DBOSClient(
            system_database_engine=self.engine, application_name=_APPLICATION, retry_connection_errors=False, lazy=True
        )

    def create_tables(self) -> None:
        """Create the queue's tables, for a process that starts no consumer."""
        DBOS.migrate(self.engine.url.render_as_string(hide_password=False))

    def put(self, scheduled: ScheduledJob, key: str) -> None:
        """Store a job on disk. A key that has been used in the last day adds nothing."""
        options = _options(scheduled.job, scheduled.key or key)
        if (delay := scheduled.not_before - time.time()) > 0:
            options["delay_seconds"] = delay
        self._client.enqueue(options, _stored(scheduled.job))

    def put_all(self, jobs: Mapping[str, Job]) -> None:
        """Store several jobs, by key, in one transaction."""
        with self.engine.begin() as connection:
            # In order, so that two processes which store the same deliveries cannot deadlock.
            for key in sorted(jobs):
                self._client.enqueue_in_transaction(connection, _options(jobs[key], key), _stored(jobs[key]))

    def check(self) -> None:
        """Raise if the queue's tables cannot be read."""
        self._client.list_workflows(workflow_ids=["none"], load_input=False, load_output=False)

    def depths(self) -> dict[tuple[str, str], int]:
        """Count the unfinished jobs, by queue and state."""
        jobs = self._client.list_workflows(
            status=list(_STATES), limit=_MAX_COUNTED, load_input=False, load_output=False
        )
        counts = Counter((job.queue_name, str(job.status)) for job in jobs)
        return {(name, word): counts[name, state] for name in (LIVE, BULK, UPKEEP) for state, word in _STATES.items()}

    def prune(self) -> None:
        """Delete the jobs that finished over a day ago."""
        before = (datetime.now(UTC) - _KEEP_FINISHED).isoformat()
        while old := self._client.list_workflows(
            status=_FINISHED, completed_before=before, limit=_PAGE, load_input=False, load_output=False
        ):
            self._client.delete_workflows([job.workflow_id for job in old])

    def close(self) -> None:
        self._client.destroy()
        self.engine.dispose()


class Consumer:
    """The side that runs jobs. DBOS allows one in a process."""

    def __init__(self, queue: Queue, worker_id: str, run: Callable[[Job], Iterable[ScheduledJob]]) -> None:
        self._queue, self._run = queue, run
        DBOS(
            config={
                "name": _APPLICATION,
                "application_version": _VERSION,
                "executor_id": worker_id,
                "system_database_url": queue.engine.url.render_as_string(hide_password=False),
                "system_database_engine": queue.engine,
                "use_listen_notify": False,
                "log_level": "WARNING",
            }
        )

        # One step, because a job starts from GitHub's present state: after a crash it is simply run again.
        @DBOS.step(name="run")
        def step(stored: str) -> None:
            self._follow(self._run(Job.model_validate_json(stored)))

        @DBOS.workflow(name=_WORKFLOW)
        def job(stored: str) -> None:
            step(stored)

        @DBOS.workflow(name=_SCHEDULE)
        def nightly(scheduled_at: datetime, context: Any) -> None:
            step(_stored(Job(kind="nightly")))

        self._nightly = nightly

    def start(self, workers: int, schedule: str | None) -> None:
        DBOS.launch()
        for name, slots, seconds in ((LIVE, workers, 0.1), (BULK, 1, 0.5), (UPKEEP, 2, 0.5)):
            DBOS.register_queue(name, worker_concurrency=slots, polling_interval_sec=seconds)
        if schedule is None:
            DBOS.delete_schedule(_SCHEDULE)
            return
        try:
            DBOS.apply_schedules(
                [{"schedule_name": _SCHEDULE, "workflow_fn": self._nightly, "schedule": schedule, "queue_name": UPKEEP}]
            )
        except dbos_errors.DBOSException:
            raise InputError("CRASHBOT_RETRIAGE_SCHEDULE: expected a cron line such as `17 3 * * *`, or none") from None

    def busy_workers(self) -> set[str]:
        """Give the workers that hold a job, whether they are alive or not."""
        running = DBOS.list_workflows(status="PENDING", load_input=False, load_output=False)
        return {job.executor_id for job in running if job.executor_id}

    def take_over(self, worker_ids: Iterable[str]) -> int:
        return len(DBOS.recover_workflows(list(worker_ids)))

    def stop(self, seconds: int) -> None:
        """Give running jobs so long to finish. The rest are run again by the next process, or by a peer."""
        DBOS.destroy(workflow_completion_timeout_sec=seconds, destroy_registry=True)

    def _follow(self, following: Iterable[ScheduledJob]) -> None:
        """Store the jobs that follow the running one, however long the database is away."""
        for scheduled in following:
            key = hashlib.sha256(f"{DBOS.workflow_id} {scheduled.job.model_dump_json()}".encode()).hexdigest()[:32]
            while True:
                try:
                    self._queue.put(scheduled, key)
                    break
                except Exception as error:  # DBOS raises the driver's errors, SQLAlchemy's and its own.
                    log.warning("cannot store a job, trying again: %s", type(error).__name__)
                    time.sleep(1)
