"""Run one job, and decide when a job that could not finish comes back. No wait is spent holding a worker."""

import logging
import random
import time
from contextlib import suppress
from datetime import UTC, datetime

from sqlalchemy import ColumnElement, or_, select, update
from sqlalchemy.exc import SQLAlchemyError

from bot.errors import BotError
from bot.github.errors import Denied, Gone, RateLimited, Transient
from bot.service import logs, metrics
from bot.service.handlers import Handlers
from bot.service.jobs import Job, ScheduledJob
from bot.store.tables import Installation, Repository
from bot.tracker.outcome import HourIsFull, NotStored, Postponed

log = logging.getLogger(__name__)

_MAX_DOUBLINGS = 8
_TRIES_IN_AN_OUTAGE = 300
"""Over about two days, by default. The nightly pass catches what is left."""
_TRIES_OTHERWISE = 5


def run(handlers: Handlers, job: Job) -> list[ScheduledJob]:
    """Never raises. Gives the jobs that follow, among them this one if it must be tried again."""
    orders: list[ScheduledJob] = []
    fields = {"job": job.kind, "delivery": job.delivery, "repository": job.full_name, "issue": job.number}
    with logs.context(**fields, repository_id=job.repository_id), metrics.JOB_SECONDS.labels(job.kind).time():
        try:
            _respect_limit(handlers, job)
            handlers.handle(job, orders.append)
            result = "done"
        except NotStored:
            log.info("nothing to do: the App is not installed on the repository")
            result = "done"
        except (RateLimited, Postponed) as wait:
            _share_limit(handlers, job, wait)
            log.info("waiting: %s", wait)
            job = job.model_copy(update={"capped": isinstance(wait, HourIsFull)})
            # Spread out, so that all that waited does not return in the same instant.
            orders.append(ScheduledJob(job, wait.until + random.uniform(0, handlers.runtime.config.retry_seconds)))
            result = "waiting"
        except Exception as error:
            result = _after_failure(handlers, job, error, orders)
    metrics.JOBS.labels(job.kind, result).inc()
    return orders


def _after_failure(handlers: Handlers, job: Job, error: Exception, orders: list[ScheduledJob]) -> str:
    if isinstance(error, Denied | Gone):
        with suppress(BotError, SQLAlchemyError):
            if handlers.is_out_of_service(job):
                log.info("nothing to do: the App is suspended, or not installed on the repository")
                return "done"
    is_outage = isinstance(error, Transient | Denied | SQLAlchemyError | OSError)
    # Another library's message may quote the issue, so of those only the type and the place are logged.
    cause, trace = (str(error), None) if isinstance(error, BotError) else (type(error).__name__, error)
    failures = job.failures + 1
    if failures >= (_TRIES_IN_AN_OUTAGE if is_outage else _TRIES_OTHERWISE):
        log.error("giving up after %d tries: %s", failures, cause, exc_info=trace)
        return "failed"
    wait = handlers.runtime.config.retry_seconds * 2 ** min(job.failures, _MAX_DOUBLINGS) * random.uniform(1, 1.25)
    log.warning("trying again in %.0f s: %s", wait, cause, exc_info=trace)
    orders.append(ScheduledJob(job.model_copy(update={"failures": failures}), time.time() + wait))
    return "retried"


def _respect_limit(handlers: Handlers, job: Job) -> None:
    """A limit that one process has met holds for all of them, and through a restart."""
    with handlers.runtime.database.read() as session:
        until = session.scalar(select(Installation.limited_until).where(_installation_of(job)))
    if until and until.timestamp() > time.time():
        raise RateLimited(until.timestamp())


def _share_limit(handlers: Handlers, job: Job, wait: RateLimited | Postponed) -> None:
    # Without a status, GitHub has said nothing: a sync has only reached the share that is kept for live events.
    if isinstance(wait, RateLimited) and wait.status in (403, 429):
        until = datetime.fromtimestamp(wait.until, UTC)
        earlier = or_(Installation.limited_until.is_(None), Installation.limited_until < until)
        with suppress(SQLAlchemyError), handlers.runtime.database.write() as session:
            session.execute(update(Installation).where(_installation_of(job), earlier).values(limited_until=until))


def _installation_of(job: Job) -> ColumnElement[bool]:
    of_repository = select(Repository.installation_id).where(Repository.id == job.repository_id).scalar_subquery()
    return Installation.id == (job.installation_id or of_repository)
