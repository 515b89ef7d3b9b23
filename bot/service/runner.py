"""Run one job, and decide when a job that could not finish comes back. No wait is spent holding a worker."""

import logging
import random
import threading
import time
from contextlib import nullcontext, suppress
from datetime import UTC, datetime

from sqlalchemy.exc import SQLAlchemyError

from bot.errors import BotError
from bot.github.errors import Denied, Gone, RateLimited, Transient
from bot.service import logs, metrics, precedence
from bot.service.handlers import Handlers
from bot.service.jobs import MAX_INTERRUPTIONS, Job, Lane, ScheduledJob
from bot.store import repositories
from bot.tracker.outcome import LimitReached, NotStored, Postponed

log = logging.getLogger(__name__)

_MAX_DOUBLINGS = 8
_TRIES_IN_AN_OUTAGE = 300
"""They span about two days by default. The nightly run catches what is left."""
_TRIES_OTHERWISE = 5


def run(handlers: Handlers, job: Job, interruptions: int = 0) -> list[ScheduledJob]:
    """Run a job, and give the jobs that follow, among them this one if it must be tried again. Never raises."""
    following: list[ScheduledJob] = []
    fields = {"job": job.kind, "delivery": job.delivery, "repository": job.full_name, "issue": job.number}
    with logs.context(**fields, repository_id=job.repository_id), metrics.JOB_SECONDS.labels(job.kind).time():
        is_suspect, job = job.suspect, job.model_copy(update={"suspect": False})
        try:
            result = _try(handlers, job, following, interruptions, is_suspect)
        except NotStored:
            log.info("nothing to do: the App is not installed on the repository")
            result = "done"
        except (RateLimited, Postponed) as wait:
            _share_limit(handlers, job, wait)
            log.info("waiting: %s", wait)
            # Without its sender, it merges with everyone else's events for the issue.
            job = job.model_copy(update={"capped": isinstance(wait, LimitReached), "sender": 0})
            following.append(ScheduledJob.gathered(job, handlers.runtime.config.retry_seconds, wait.until))
            result = "waiting"
        except Exception as error:
            result = _after_failure(handlers, job, error, following)
    metrics.JOBS.labels(job.kind, result).inc()
    return following


def _try(handlers: Handlers, job: Job, following: list[ScheduledJob], interruptions: int, is_suspect: bool) -> str:
    if interruptions >= MAX_INTERRUPTIONS:
        if not is_suspect:
            log.warning("the process died twice while this job ran, so it is tried apart from the others")
            following.append(ScheduledJob(job.model_copy(update={"suspect": True})))
            return "retried"
        log.error("the process keeps dying under this job: if it does again, the same work is set aside for a day")
    _respect_limit(handlers, job)
    with precedence.ahead(threading.current_thread()) if job.lane == Lane.NEW else nullcontext():
        handlers.handle(job.model_copy(update={"was_cut_off": is_suspect or interruptions > 0}), following.append)
    return "done"


def _after_failure(handlers: Handlers, job: Job, error: Exception, following: list[ScheduledJob]) -> str:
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
    again = job.model_copy(update={"failures": failures, "sender": 0})
    following.append(ScheduledJob(again, time.time() + wait))
    return "retried"


def _respect_limit(handlers: Handlers, job: Job) -> None:
    """Raise `RateLimited` during a limit that any process has met, also before a restart."""
    with handlers.runtime.database.read() as session:
        until = repositories.limited_until(session, job.installation_id, job.repository_id)
    if until and until.timestamp() > time.time():
        raise RateLimited(until.timestamp())


def _share_limit(handlers: Handlers, job: Job, wait: RateLimited | Postponed) -> None:
    # Without a status, GitHub has said nothing: a sync has only reached the share that is kept for live events.
    if isinstance(wait, RateLimited) and wait.status in (403, 429):
        until = datetime.fromtimestamp(wait.until, UTC)
        with suppress(SQLAlchemyError), handlers.runtime.database.write() as session:
            repositories.extend_limit(session, job.installation_id, job.repository_id, until)
