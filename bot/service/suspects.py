"""Find the job that kills the process, and set it aside.

Every running job dies with the process. So one that was cut off twice moves to a lane where jobs run one at a time,
and is set aside only if it is cut off twice more there. A long job that was cut off takes a brief turn.
"""

import logging
import time
from contextlib import suppress

from bot.service.jobs import Job
from bot.store import memos
from bot.tracker.outcome import NotStored
from bot.tracker.runtime import Runtime

log = logging.getLogger(__name__)

MAX_INTERRUPTIONS = 2

_MEMO = "set_aside"
"""When each of a repository's jobs was set aside, by its kind and issue."""
_SECONDS = 86_400
_MAX_A_REPOSITORY = 3
"""With so many, the cause is likely in its settings, and all of its work is set aside."""


def set_aside(runtime: Runtime, job: Job) -> None:
    """Name the job in the log, and keep its like from running for a day: each start would queue it again."""
    name = f"installation {job.installation_id}" if job.installation_id else "the service"
    with suppress(NotStored):
        tracker = runtime.tracker(job.repository_id)
        name = tracker.repo.full_name + (f"#{job.number}" if job.number else "")
        with tracker.write() as (session, _):
            memos.put(
                session, tracker.id, _MEMO, _recent(memos.get(session, tracker.id, _MEMO)) | {_key(job): time.time()}
            )
    log.error("set aside the %s job of %s: the process died each time that it ran", job.kind, name)


def is_set_aside(runtime: Runtime, job: Job) -> bool:
    """Tell whether the job must not run. New settings may always be read, since they may be the cure."""
    with runtime.database.read() as session:
        aside = _recent(memos.get(session, job.repository_id, _MEMO))
    return job.kind != "files" and (_key(job) in aside or len(aside) >= _MAX_A_REPOSITORY)


def pardon(runtime: Runtime, repository_id: int) -> None:
    with runtime.tracker(repository_id).write() as (session, _):
        if memos.get(session, repository_id, _MEMO):
            memos.put(session, repository_id, _MEMO, {})


def _key(job: Job) -> str:
    return f"{job.kind} {job.number}"


def _recent(aside: dict[str, float] | None) -> dict[str, float]:
    return {key: moment for key, moment in (aside or {}).items() if moment > time.time() - _SECONDS}
