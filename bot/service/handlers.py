"""What each kind of job does. Each can be repeated safely, and gives the jobs that follow from it."""

import logging
import math
import threading
import time
from collections.abc import Callable, Collection, Hashable, Iterable
from contextlib import suppress
from datetime import UTC, datetime

from bot.errors import BotError, InputError
from bot.github.app import App
from bot.github.errors import Rejected, Transient
from bot.github.transport import Budget
from bot.packages.answers import HOUR
from bot.service import metrics
from bot.service.jobs import Job, Kind, ScheduledJob
from bot.settings import DEFAULTS_REPOSITORY
from bot.store import links, repositories
from bot.store.tables import Repository
from bot.tracker import installations, quotas
from bot.tracker.digest_issue import update_held_list
from bot.tracker.neighbours import polling
from bot.tracker.nightly.run import Options, retriage_repository
from bot.tracker.outcome import HourIsFull, LimitReached, Outcome, Postponed
from bot.tracker.profile import load_profile, stored_profile
from bot.tracker.questions import answer_questions, still_open
from bot.tracker.reply.reconcile import reconcile
from bot.tracker.reply.stale import stale_issues
from bot.tracker.runtime import Runtime, Tracker
from bot.tracker.sync.indexing import current_index
from bot.tracker.sync.pages import sync

log = logging.getLogger(__name__)

Then = Callable[[ScheduledJob], None]

_INDEX_PATIENCE_SECONDS = 3
_FRESH_SECONDS = 3600
"""After a sync, an upstream that was polled within this time is left to the hourly poll."""
_TURN_SECONDS = 120
"""After this long, a job goes to the back of the queue, so that one large repository does not hold up the others."""
_LIST_PERIOD = 60
"""The list of held claims is rewritten at most once in so many `retry_seconds`, but for a tick."""
_BRIEF_TURN = 2
"""How long a job runs after the process died under it, in units of `retry_seconds`. A job that kills the process does
so again at once. Any other soon hands its work to a new job, and so is not blamed for later deaths."""


class Handlers:
    def __init__(self, runtime: Runtime, app: App) -> None:
        self.runtime, self.app = runtime, app
        self.stopping = threading.Event()

    def handle(self, job: Job, then: Then) -> None:
        """Do a job. Each follow-up job is passed to `then`, and stays queued even if this one fails later."""
        if job.kind == "installation":
            self._enrol(job, then)
        elif job.kind in ("start", "nightly"):
            # A sync at each start resumes backfills, and makes the fingerprints again after an upgrade.
            for_each: Kind = "sync" if job.kind == "start" else "retriage"
            began = time.time()
            for installation_id in installations.known_ids(self.runtime):
                each = Job(kind="installation", installation_id=installation_id, for_each=for_each, asked_at=began)
                then(ScheduledJob(each))
        elif not (job.bot and job.bot == self.app.login()):
            getattr(self, f"_{job.kind}")(job, self._tracker(job, then), then)

    def _issue(self, job: Job, tracker: Tracker, then: Then) -> None:
        profile, row = load_profile(tracker), tracker.row()
        if row.issue_cursor is None:
            then(self._soon("sync", tracker.id))
        if not self.runtime.indexes.is_ready(tracker.id, tracker.stored_at, row.revision, _INDEX_PATIENCE_SECONDS):
            raise Postponed("the repository's index is loading", time.time())
        try:
            # After a flood, hundreds of jobs wake for each free write. They check the store before calling GitHub.
            outcome = reconcile(tracker, job.number, profile, opened=job.opened, trust_store=job.capped, wait=False)
        except LimitReached:
            if not job.capped and stale_issues(tracker, profile, urgent=True, cause=job.number):
                then(self._soon("recheck", tracker.id))
            raise
        _report(tracker, job.number, outcome)
        if outcome.behind:
            then(self._soon("sync", tracker.id))
        if outcome.follow_ups:
            then(self._soon("recheck", tracker.id))
        if still_open(tracker, profile, outcome.verdict):
            then(_questions_on(tracker, job.number))
        if outcome.result == "digest":
            then(ScheduledJob(Job(kind="held", repository_id=tracker.id, command=True)))
        elif outcome.bears_on_list:
            then(self._list_later(tracker))
        if outcome.result == "gone" and job.opened and job.failures < 2:
            raise Transient("GitHub does not show the issue that it has announced")

    def _questions(self, job: Job, tracker: Tracker, then: Then) -> None:
        """Ask an issue's slow questions, and bring its comment up to date. Those that fail get one more try."""
        profile = load_profile(tracker)

        def once(asked: Collection[Hashable]) -> Outcome:
            outcome = reconcile(tracker, job.number, profile, trust_store=True, asked=asked)
            _report(tracker, job.number, outcome)
            return outcome

        outcome = answer_questions(tracker, profile, once, 0 if job.again else job.asked_at)
        if outcome.bears_on_list:
            then(self._list_later(tracker))
        if not job.again and still_open(tracker, profile, outcome.verdict, after=HOUR + 1):
            then(ScheduledJob(job.model_copy(update={"again": True, "failures": 0}), time.time() + HOUR + 1))

    def _held(self, job: Job, tracker: Tracker, then: Then) -> None:
        """Obey the ticks in the digest issue, and bring its list of held claims up to date."""

        def judge(number: int) -> None:
            then(ScheduledJob(Job(kind="issue", repository_id=tracker.id, number=number)))

        update_held_list(tracker, load_profile(tracker), judge, was_edited=job.command)

    def _list_later(self, tracker: Tracker) -> ScheduledJob:
        job = Job(kind="held", repository_id=tracker.id)
        return ScheduledJob.gathered(job, _LIST_PERIOD * self.runtime.config.retry_seconds)

    def _files(self, job: Job, tracker: Tracker, then: Then) -> None:
        load_profile(tracker, refresh=True)
        then(self._soon("sync", tracker.id))
        row = tracker.row()
        with tracker.read() as session:
            others = [each for each in repositories.of_installation(session, row.installation_id) if each.id != row.id]
        if _holds_defaults(row):
            for each in others:
                then(self._soon("files", each.id))
        self._recheck_naming([each.id for each in others], then)  # It may have ceased to be their sibling.

    def _release(self, job: Job, tracker: Tracker, then: Then) -> None:
        then(self._soon("sync", tracker.id))

    def _sync(self, job: Job, tracker: Tracker, then: Then) -> None:
        def progress(stage: str, count: int) -> None:
            metrics.SYNCED.labels(stage).inc(count)
            if stage == "index":
                current_index(tracker)  # Otherwise the next live event would have to load it all.

        is_backfill = tracker.row().synced_at is None
        if not sync(tracker, load_profile(tracker), stop=self._turn(job), progress=progress):
            then(ScheduledJob(job.model_copy(update={"failures": 0})))
            return
        current_index(tracker)
        self.runtime.indexes.save(tracker.id)
        log.log(logging.INFO if is_backfill else logging.DEBUG, "%s: in sync", tracker.repo.full_name)
        then(self._soon("recheck", tracker.id))
        if polling.is_needed(tracker, stored_profile(tracker)):
            then(self._soon("upstream", tracker.id, time.time() - _FRESH_SECONDS))

    def _upstream(self, job: Job, tracker: Tracker, then: Then) -> None:
        since, stop = datetime.fromtimestamp(job.asked_at, UTC), self._turn(job)
        with tracker.read() as session:
            before = {link.target_id for link in links.of(session, tracker.id).values() if link.target_id}
            holders = {each: links.holders(session, each) for each in before}
        for problem in polling.poll(tracker, load_profile(tracker), since, stop):
            log.warning("%s: %s", tracker.repo.full_name, problem)
        if stop():
            then(ScheduledJob(job.model_copy(update={"failures": 0})))
        then(self._soon("recheck", tracker.id))
        with tracker.read() as session:
            hidden = [each for each in before if not links.holders(session, each)]
        self._recheck_naming({each for target in hidden for each in holders[target]}, then)

    def _recheck_naming(self, repository_ids: Iterable[int], then: Then) -> None:
        """Have those of the repositories judged again in which a comment names another repository."""
        with self.runtime.database.read() as session:
            for repository_id in repository_ids:
                if links.named_by_comments(session, repository_id):
                    then(self._soon("recheck", repository_id))

    def _recheck(self, job: Job, tracker: Tracker, then: Then) -> None:
        """Judge the urgent stale issues again. One issue's failure does not hold up the others."""
        profile, stop = load_profile(tracker), self._turn(job)
        failure: BotError | None = None
        # A dry run records no verdict, so its issues would be stale for ever.
        for number in () if profile.settings.dry_run else stale_issues(tracker, profile, urgent=True):
            if stop():
                then(ScheduledJob(job))
                return
            try:
                if (outcome := reconcile(tracker, number, profile, trust_store=True, wait=False)).changes:
                    _report(tracker, number, outcome)
                if still_open(tracker, profile, outcome.verdict):
                    then(_questions_on(tracker, number))
                if outcome.bears_on_list:
                    then(self._list_later(tracker))
            except HourIsFull:
                continue  # The issue's own job is waiting, or else the nightly run will see to it.
            except (Transient, Rejected, Postponed) as error:
                failure = min(failure or error, error, key=lambda each: getattr(each, "until", 0))
        if failure:
            raise failure

    def _retriage(self, job: Job, tracker: Tracker, then: Then) -> None:
        began = datetime.fromtimestamp(job.asked_at, UTC) if job.asked_at else None
        stop = self._turn(job, math.inf)
        result = retriage_repository(self.runtime, tracker.id, Options(began=began), stop=stop)
        if result.resume_at or stop():
            then(ScheduledJob(job, result.resume_at.timestamp() if result.resume_at else 0.0))
        for failure in result.failures:
            log.error("nightly run: %s", failure)
        metrics.NIGHTLY_FAILURES.inc(len(result.failures))
        log.info("nightly run: %s", "; ".join([str(result), *result.notes]))

    def _enrol(self, job: Job, then: Then) -> None:
        with self.runtime.database.read() as session:
            public = [row for row in repositories.of_installation(session, job.installation_id) if row.is_public]
            holders = {row.id: links.holders(session, row.id) for row in public}
        rows = self._rows(installations.refresh(self.runtime, job.installation_id, job.added))
        for row in rows:
            if job.for_each or row.synced_at is None:
                then(self._soon(job.for_each or "sync", row.id, job.asked_at))
        still_public = {row.id for row in rows if row.is_public}
        for hidden in (row for row in public if row.id not in still_public):
            self._recheck_naming(holders[hidden.id] | {row.id for row in rows}, then)
            for row in rows if _holds_defaults(hidden) else ():
                then(self._soon("files", row.id))

    def _tracker(self, job: Job, then: Then) -> Tracker:
        """Find the job's repository. Where a webhook, early or late, disagrees with the store, GitHub is asked."""
        row = next(iter(self._rows([job.repository_id])), None)
        if job.installation_id and (row is None or row.installation_id != job.installation_id):
            self._enrol(job, then)
        elif row is None and job.full_name:
            with suppress(InputError):
                installations.enrol(self.runtime, job.full_name)
        tracker = self.runtime.tracker(job.repository_id, quotas.background() if job.kind == "sync" else Budget())
        if job.full_name and (job.full_name != tracker.repo.full_name or (row and not row.writable)):
            installations.confirm(tracker)
        return tracker

    def is_out_of_service(self, job: Job) -> bool:
        """Ask whether the App has been suspended, or removed from the repository."""
        for row in self._rows([job.repository_id]):
            installations.refresh(self.runtime, row.installation_id)
            return row.id not in self.runtime.repository_ids()
        return False

    def _turn(self, job: Job, seconds: float = _TURN_SECONDS) -> Callable[[], bool]:
        """Give a function that tells when a long job should stop, and queue the rest of its work."""
        ends = time.monotonic() + (_BRIEF_TURN * self.runtime.config.retry_seconds if job.was_cut_off else seconds)
        return lambda: self.stopping.is_set() or time.monotonic() > ends

    def _rows(self, repository_ids: Iterable[int]) -> list[Repository]:
        with self.runtime.database.read() as session:
            return [row for each in repository_ids if (row := session.get(Repository, each))]

    def _soon(self, kind: Kind, repository_id: int, asked_at: float = 0.0) -> ScheduledJob:
        job = Job(kind=kind, repository_id=repository_id, asked_at=asked_at)
        return ScheduledJob.gathered(job, self.runtime.config.retry_seconds)


def _questions_on(tracker: Tracker, number: int) -> ScheduledJob:
    return ScheduledJob(Job(kind="questions", repository_id=tracker.id, number=number, asked_at=time.time()))


def _holds_defaults(repository: Repository) -> bool:
    return repository.full_name.lower().endswith(f"/{DEFAULTS_REPOSITORY}")


def _report(tracker: Tracker, number: int, outcome: Outcome) -> None:
    metrics.LOOKS.labels(outcome.result).inc()
    if outcome.result == "done" and outcome.changes.after:
        metrics.COMMENTS.labels("posted" if outcome.changes.before is None else "edited").inc()
    details = {"result": outcome.result, "changes": str(outcome.changes), "calls": tracker.repo.budget.calls}
    log.info("looked at %s#%d", tracker.repo.full_name, number, extra=details)
