"""The durable queue. No other module imports DBOS."""

import hashlib
import logging
import time
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from functools import partial
from pathlib import Path
from typing import Any

from dbos import DBOS, DBOSClient, EnqueueOptions
from dbos import error as dbos_errors
from sqlalchemy import URL

from bot.errors import InputError
from bot.service.jobs import MAX_INTERRUPTIONS, Job, Lane, ScheduledJob
from bot.store.database import Database, make_engine

log = logging.getLogger(__name__)

# Stored with each job. DBOS recovers only jobs of the running version, so none of these may ever change.
_APPLICATION, _VERSION, _WORKFLOW, _SCHEDULE = "crashbot", "1", "job", "nightly"

_SET_ASIDE = "MAX_RECOVERY_ATTEMPTS_EXCEEDED"
_STATES = {"ENQUEUED": "ready", "PENDING": "running", "DELAYED": "waiting", _SET_ASIDE: "set_aside"}
_FINISHED = ["SUCCESS", "ERROR", "CANCELLED", _SET_ASIDE]
_KEEP_FINISHED = timedelta(days=1)
_PAGE = 500
_MAX_COUNTED = 10_000
_BY_ACCOUNT = (Lane.NEW, Lane.CHANGES)
_BY_REPOSITORY = (Lane.RETRIES, Lane.RECHECK, Lane.PACKAGES)
"""In these lanes, accounts or repositories take turns, and none gets more than half of the workers."""
_EVENTS_A_MINUTE = 10
"""For one account in one repository. Its new issues, its commands and its other events are counted apart."""
_CROWD, _CROWD_SECONDS = 2, 10
"""While so many accounts' events wait for an issue, everyone else's share one job in each such period."""


def jobs_url(database: Database) -> URL:
    """Give the queue's database. On SQLite it is a file of its own, so that a backfill never holds up a webhook."""
    if database.path is None:
        return database.url
    path = Path(f"{database.path}-jobs")
    if not path.exists():
        path.touch(mode=0o600)
    return database.url.set(database=str(path))


def _options(scheduled: ScheduledJob, id: str) -> EnqueueOptions:
    job = scheduled.job
    options = EnqueueOptions(workflow_id=id, workflow_name=_WORKFLOW, queue_name=job.lane.value, app_version=_VERSION)
    if (delay := scheduled.not_before - time.time()) > 0:
        options["delay_seconds"] = delay
    if job.lane in _BY_ACCOUNT:
        options["queue_partition_key"] = f"{job.repository_id} {job.sender} {job.command}"
    elif job.lane in _BY_REPOSITORY:
        options["queue_partition_key"] = str(job.repository_id)
    return options


def _id(job: Job, key: str) -> str:
    return f"{job.work}:{key.removeprefix(f'{job.work}:')}"


def _stored(job: Job) -> str:
    return job.model_dump_json(exclude_defaults=True)


class Queue:
    """Stores jobs. Every process has one, whether it runs jobs or not."""

    def __init__(self, database: Database) -> None:
        self._database, self.engine = database, make_engine(jobs_url(database))
        self._client = DBOSClient(
            system_database_engine=self.engine, application_name=_APPLICATION, retry_connection_errors=False, lazy=True
        )
        self._list = partial(self._client.list_workflows, load_input=False, load_output=False)

    def create_tables(self) -> None:
        """Create the queue's tables, for a process that starts no consumer."""
        DBOS.migrate(self.engine.url.render_as_string(hide_password=False))

    def put(self, scheduled: ScheduledJob, key: str) -> None:
        self.put_all([(scheduled, key)])

    def put_all(self, jobs: Sequence[tuple[ScheduledJob, str]]) -> None:
        """Store jobs in one transaction, but none whose key was used in the last day, or whose work waits already.

        DBOS's `deduplication_id` would also drop an event while its work is running, and that run may not see it.
        """
        found = self._list(status=["ENQUEUED", _SET_ASIDE], workflow_id_prefix=[it.job.task for it, _ in jobs])
        waiting, new = {each.workflow_id.partition(":")[0] for each in found}, {}
        for scheduled, key in (each for each in jobs if each[0].job.work not in waiting):
            task = scheduled.job.task
            if scheduled.job.sender and sum(work.startswith(task) for work in waiting) >= _CROWD:
                scheduled = ScheduledJob.gathered(scheduled.job.model_copy(update={"sender": 0}), _CROWD_SECONDS)
            new[_id(scheduled.job, scheduled.key or key)] = scheduled
        with self.engine.begin() as connection:
            for id in sorted(new):  # In order, so that two processes which store the same jobs cannot deadlock.
                self._client.enqueue_in_transaction(connection, _options(new[id], id), _stored(new[id].job))

    def check(self) -> None:
        """Raise if the queue's tables cannot be read, or nothing can be stored."""
        self._database.check()
        self._list(workflow_ids=["none"])

    def depths(self) -> dict[tuple[str, str], int]:
        """Count the unfinished jobs, by queue and state."""
        jobs = self._list(status=list(_STATES), limit=_MAX_COUNTED)
        counts = Counter((job.queue_name, str(job.status)) for job in jobs)
        return {(lane.value, word): counts[lane.value, state] for lane in Lane for state, word in _STATES.items()}

    def prune(self) -> None:
        """Delete the jobs that finished over a day ago."""
        before = (datetime.now(UTC) - _KEEP_FINISHED).isoformat()
        while old := self._list(status=_FINISHED, completed_before=before, limit=_PAGE):
            self._client.delete_workflows([job.workflow_id for job in old])

    def close(self) -> None:
        self._client.destroy()
        self.engine.dispose()


class Consumer:
    """Runs the stored jobs. DBOS allows one in a process. `run` is also told how often the job was cut off."""

    def __init__(self, queue: Queue, worker_id: str, run: Callable[[Job, int], Iterable[ScheduledJob]]) -> None:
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
            [status] = DBOS.list_workflows(workflow_ids=[DBOS.workflow_id or ""], load_input=False, load_output=False)
            self._follow(self._run(Job.model_validate_json(stored), max((status.recovery_attempts or 0) - 1, 0)))

        @DBOS.workflow(name=_WORKFLOW, max_recovery_attempts=MAX_INTERRUPTIONS)
        def job(stored: str) -> None:
            step(stored)

        @DBOS.workflow(name=_SCHEDULE)
        def nightly(scheduled_at: datetime, context: Any) -> None:
            step(_stored(Job(kind="nightly")))

        self._nightly = nightly

    def start(self, workers: int, schedule: str | None, minute: float) -> None:
        DBOS.launch()
        for lane, slots, seconds in (
            (Lane.NEW, workers, 0.1),
            (Lane.CHANGES, workers, 0.2),
            (Lane.RETRIES, workers, 0.5),
            (Lane.LIVE, workers, 1),
            (Lane.BULK, 1, 0.5),
            (Lane.RECHECK, 2, 1),
            (Lane.PACKAGES, workers, 0.5),
            (Lane.UPKEEP, 2, 1),
            (Lane.SUSPECTS, 1, 2),
        ):
            DBOS.register_queue(
                lane.value,
                worker_concurrency=slots,
                partition_worker_concurrency=max(slots // 2, 1) if lane in _BY_ACCOUNT + _BY_REPOSITORY else None,
                partition_limiter={"limit": _EVENTS_A_MINUTE, "period": minute} if lane in _BY_ACCOUNT else None,
                polling_interval_sec=seconds,
            )
        if schedule is None:
            DBOS.delete_schedule(_SCHEDULE)
            return
        nightly: Any = {"schedule_name": _SCHEDULE, "workflow_fn": self._nightly, "schedule": schedule}
        try:
            DBOS.apply_schedules([nightly | {"queue_name": Lane.UPKEEP.value, "automatic_backfill": True}])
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
            # Where hosts disagree on the time, a job may be gathered into the very period that it is running for.
            is_itself = _id(scheduled.job, scheduled.key or key) == DBOS.workflow_id
            while True:
                try:
                    self._queue.put(replace(scheduled, key=None) if is_itself else scheduled, key)
                    break
                except Exception as error:  # DBOS raises the driver's errors, SQLAlchemy's and its own.
                    log.warning("cannot store a job, trying again: %s", type(error).__name__)
                    time.sleep(1)
