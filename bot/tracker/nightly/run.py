"""The nightly run over one repository: catch up, judge again what may have changed, and update the digest.

It saves no position of its own. The sync has its cursors, and an issue stays stale until it has been reconciled.
"""

import logging
import time
from collections.abc import Callable, Collection, Hashable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from functools import partial

from bot.errors import BotError
from bot.github.errors import BudgetSpent, Denied, RateLimited, Transient
from bot.history.model import Digest
from bot.profile import Profile
from bot.store import nightly
from bot.store.tables import now
from bot.tracker import feedback, quotas
from bot.tracker.digest_issue import DigestIssue, update_held_list
from bot.tracker.installations import confirm
from bot.tracker.neighbours import polling
from bot.tracker.nightly import own_comments
from bot.tracker.nightly.digest import stored_digest
from bot.tracker.outcome import Changes, NotStored, Outcome, Postponed
from bot.tracker.profile import load_profile, profile_problems
from bot.tracker.questions import answer_questions
from bot.tracker.reply.reconcile import reconcile
from bot.tracker.reply.stale import stale_issues
from bot.tracker.retry import with_retries
from bot.tracker.runtime import Runtime, Tracker
from bot.tracker.sync import deletions
from bot.tracker.sync.comments import CommentSync
from bot.tracker.sync.pages import position, sync

log = logging.getLogger(__name__)

_MAX_COMMENT_PAGES = 500
"""A longer list of comments takes several runs, so that it leaves some of the quota for replies."""
_SLOW_REVIEWER = "the reviewer is slow, so the issues that still wait for it are left for the next run"
_MAX_FAILURES_IN_A_ROW = 20
"""When GitHub fails on so many issues in a row, it has an outage and the run stops."""


@dataclass(frozen=True, slots=True)
class Options:
    dry_run: bool = False
    max_writes: int | None = None
    """A cap in place of the repository's own cap."""
    digest: bool = False
    """Compute the digest, even if no issue holds it."""
    leave_recent: timedelta | None = None
    """Skip the issues that changed within this time, for a caller that shares no lock with the event handler."""
    patience: float = 0.0
    """Wait out rate limits of up to this many seconds, for a caller that cannot come back before tomorrow."""
    progress: Callable[[str, int], None] | None = None
    began: datetime | None = None
    """When the night's first repository was begun. An upstream that has been polled since is not polled again."""


@dataclass(slots=True)
class RunSummary:
    """What one run did. Only `changes` and `digest` hold reporters' text."""

    repository: str
    dry_run: bool = False
    judged: int = 0
    changes: list[tuple[int | None, Changes]] = field(default_factory=list)
    """The writes, by issue. None is a digest issue that does not exist yet."""
    failures: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    out_of_quota: bool = False
    resume_at: datetime | None = None
    """When a limit that held the run up is over."""
    waiting: int = 0
    """How many issues wait for `resume_at`."""
    digest: Digest | None = None
    calls: int = 0
    writes: int = 0

    def __str__(self) -> str:
        changed = f"{len(self.changes):,} {'would change' if self.dry_run else 'changed'}"
        return f"{self.repository}: {self.judged:,} judged, {changed}; {self.calls:,} API calls, {self.writes:,} writes"


def retriage_repository(
    runtime: Runtime, repository_id: int, options: Options | None = None, *, stop: Callable[[], bool] = lambda: False
) -> RunSummary:
    """Do the nightly run on one repository. What goes wrong is in the result, and is not raised."""
    tracker = runtime.tracker(repository_id, quotas.background())
    night = NightlyRun(tracker, options or Options(), stop, RunSummary(tracker.repo.full_name))
    result = night.result
    with runtime.database.lock("retriage", repository_id):
        try:
            with_retries(runtime, night.run, night.options.patience, lambda: position(tracker))
        except RateLimited as limit:
            result.out_of_quota, result.resume_at = True, datetime.fromtimestamp(limit.until, UTC)
            result.notes.append(f"{limit}: the place is saved, come back then")
        except NotStored as error:
            result.notes.append(str(error))
        except Exception as error:
            night.failures[""] = _cause(error)
    result.repository = tracker.repo.full_name
    result.failures = [f"{result.repository}{place}: {cause}" for place, cause in night.failures.items()]
    result.calls, result.writes = tracker.repo.budget.calls, tracker.repo.budget.writes
    return result


@dataclass(slots=True)
class NightlyRun:
    tracker: Tracker
    options: Options
    stop: Callable[[], bool]
    result: RunSummary
    failures: dict[str, str] = field(default_factory=dict)
    """Causes, by what follows the repository's name: `#12`, or the name of a step."""
    judged: set[int] = field(default_factory=set)
    postponed: set[int] = field(default_factory=set)
    failed_in_a_row: int = 0
    waited: float = 0
    """The seconds spent on issues that waited for slow answers."""

    def run(self) -> None:
        """Do the whole run. It can be repeated after a failure, and then goes on from there."""
        self.result.notes.clear()
        if self.result.dry_run:
            self.result.changes.clear()
        confirm(self.tracker)
        profile = load_profile(self.tracker, refresh=True)
        # Nothing is judged against half an index: matches would come and go.
        comments = CommentSync(self.tracker, _MAX_COMMENT_PAGES)
        if not sync(self.tracker, profile, stop=self.stop, progress=self.options.progress, comments=comments):
            return
        if comments.problem:
            self.result.notes.append(f"the list of comments is left for the next run: {comments.problem}")
        tracker, result, budget = self.tracker, self.result, self.tracker.repo.budget
        result.dry_run = self.options.dry_run or profile.settings.dry_run
        with self._step("upstreams"):
            result.notes += polling.poll(tracker, profile, self.options.began or now(), self.stop)
        result.notes += profile_problems(tracker)
        cap = profile.settings.retriage.max_writes if self.options.max_writes is None else self.options.max_writes
        with self._step("deletions"):
            deletions.forget_deleted(tracker, profile, self.stop)
        own_comments.adopt(tracker)
        own_comments.backdate_installation(tracker)
        with self._step("reactions"):
            own_comments.read_thumbs(tracker)
        digest_issue, ticked = DigestIssue.stored(tracker, profile), []
        with self._step("ticks"):
            ticked = digest_issue.read_ticks()
        feedback.learn(tracker, profile)
        # One write is kept for the digest, or a backlog would hold it up for nights on end.
        budget.max_writes = cap - (digest_issue.is_wanted and cap > 1)
        try:
            for number in ticked:
                self._judge(profile, number, is_ticked=True)
            self._judge_all(profile)
        except BudgetSpent:
            left = len(self._stale(profile))
            result.notes.append(f"the cap of {cap} writes is reached: {left:,} issues are left for the next run")
        budget.max_writes = cap
        if self.stop():
            return
        if digest_issue.is_wanted or self.options.digest:
            with self._step("digest"):
                result.digest = stored_digest(tracker, profile)
                judge = partial(self._judge, profile, is_ticked=True)
                if change := update_held_list(tracker, profile, judge, digest=result.digest, dry_run=result.dry_run):
                    result.changes.append(change)

    def _judge_all(self, profile: Profile) -> None:
        # The second round is for failures, and for verdicts that rest on an issue whose attachment the first one read.
        for _ in range(1 if self.result.dry_run else 2):
            for number in self._stale(profile):
                if self.stop():
                    return
                if number not in self.postponed:
                    self._judge(profile, number)
        if self.postponed and self.result.resume_at:
            moment = f"{self.result.resume_at:%Y-%m-%d %H:%M:%S} UTC"
            self.result.notes.append(f"{len(self.postponed):,} issues wait for an hourly limit until {moment}")

    def _stale(self, profile: Profile) -> list[int]:
        """List the issues to judge. Unanswered new ones come first, so that the cap on writes does not delay them."""
        tracker, span = self.tracker, self.options.leave_recent
        numbers = stale_issues(tracker, profile, old=profile.settings.retriage.comment_on_old_issues)
        installed_at = tracker.row().installed_at
        with tracker.read() as session:
            answered = {state.number for state in nightly.answered(session, tracker.id)}
            urgent = nightly.opened_since(session, tracker.id, installed_at) - answered
            recent = nightly.updated_since(session, tracker.id, now() - span) if span else ()
        return sorted((number for number in numbers if number not in recent), key=lambda number: number not in urgent)

    def _judge(self, profile: Profile, number: int, is_ticked: bool = False) -> None:
        result, old = self.result, is_ticked or profile.settings.retriage.comment_on_old_issues

        def once(asked: Collection[Hashable]) -> Outcome:
            outcome = reconcile(
                self.tracker, number, profile, old=old, trust_store=True, dry_run=result.dry_run, asked=asked
            )
            if outcome.changes:
                # In a dry run, the second plan takes the place of the first.
                result.changes = [each for each in result.changes if not (result.dry_run and each[0] == number)]
                result.changes.append((number, outcome.changes))
            return outcome

        try:
            self._answer(profile, once, is_urgent=is_ticked)
        except (RateLimited, BudgetSpent, NotStored):
            raise
        except Postponed as wait:
            self.postponed.add(number)
            result.waiting = len(self.postponed)
            until = datetime.fromtimestamp(wait.until, UTC)
            result.resume_at = max(until, result.resume_at or until)
        except Exception as error:
            self.failures[f"#{number}"] = _cause(error)
            self.failed_in_a_row = self.failed_in_a_row + 1 if isinstance(error, Transient | Denied) else 0
            if self.failed_in_a_row == _MAX_FAILURES_IN_A_ROW:
                raise BotError(f"stopped, because GitHub failed on {_MAX_FAILURES_IN_A_ROW} issues in a row") from error
        else:
            self.failures.pop(f"#{number}", None)
            self.failed_in_a_row = 0
            self.judged.add(number)
            result.judged = len(self.judged)
        if self.options.progress:
            self.options.progress("judged", 1)

    def _answer(self, profile: Profile, once: Callable[[Collection[Hashable]], Outcome], *, is_urgent: bool) -> None:
        """Judge an issue with its slow answers. An App's other repositories wait, so a reviewer's time is limited."""
        runtime, began = self.tracker.runtime, time.monotonic()
        if runtime.app and runtime.config.review_url and self.waited > runtime.config.review_seconds and not is_urgent:
            if once(()).result == "waiting" and _SLOW_REVIEWER not in self.result.notes:
                self.result.notes.append(_SLOW_REVIEWER)
        elif answer_questions(self.tracker, profile, once).has_asked:
            self.waited += time.monotonic() - began

    @contextmanager
    def _step(self, name: str) -> Iterator[None]:
        """Record the failure of a step that the others can do without, and go on."""
        try:
            yield
        except (RateLimited, NotStored):
            raise
        except BudgetSpent:
            self.result.notes.append(f"the {name} is left for the next run")
        except Exception as error:
            self.failures[f" ({name})"] = _cause(error)


def _cause(error: Exception) -> str:
    if isinstance(error, BotError):
        return str(error)
    # Its message may quote the issue, and failures go to logs.
    log.debug("unexpected failure", exc_info=error)
    return f"unexpected {type(error).__name__}, which is a bug in crashbot; CRASHBOT_LOG_LEVEL=debug shows its stack"
