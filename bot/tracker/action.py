"""One run of the GitHub Action. Its store is last night's, from a cache that only the scheduled run can write."""

import logging
import time
from collections import Counter
from collections.abc import Collection, Hashable
from contextlib import suppress
from dataclasses import replace
from datetime import timedelta
from functools import partial

from bot.github.errors import BudgetSpent, GitHubError, RateLimited, Transient
from bot.github.events import Event
from bot.github.transport import Budget
from bot.profile import Profile
from bot.store import memos
from bot.store import nightly as stored
from bot.store.tables import now
from bot.tracker.digest_issue import update_held_list
from bot.tracker.installations import enrol
from bot.tracker.nightly import own_comments
from bot.tracker.nightly.run import Options, RunSummary, retriage_repository
from bot.tracker.outcome import Outcome, Postponed
from bot.tracker.profile import load_profile, profile_problems
from bot.tracker.questions import answer_questions
from bot.tracker.reply.reconcile import reconcile
from bot.tracker.reply.stale import stale_issues
from bot.tracker.retry import PATIENCE_SECONDS, with_retries
from bot.tracker.reviewer import Reviewer
from bot.tracker.runtime import Runtime, Tracker
from bot.tracker.sync.comments import CommentSync
from bot.tracker.sync.pages import catch_up, sync

log = logging.getLogger(__name__)

_MAX_CALLS = 20
"""The calls of one event's run. A workflow's token has 1,000 an hour for all of the repository's workflows."""
_MAX_SYNC_CALLS = 9
_MAX_COMMENT_PAGES = 5
_CALLS_PER_FOLLOW_UP = 4
_MAX_INDEXED = 300
_LAST_NIGHTLY = "action.last_nightly_run"
_EVENT_RUN_TIME = timedelta(minutes=10)


def nightly(runtime: Runtime, full_name: str, wait: timedelta = timedelta(), run: int = 0) -> RunSummary:
    """Do the nightly run, and again while issues wait for the hourly cap, for as long as `wait` allows.

    `run` is the workflow's count of its runs.
    """
    try:
        repository_id = with_retries(runtime, lambda: enrol(runtime, full_name))
    except RateLimited as limit:
        return RunSummary(full_name, notes=[f"{limit}: nothing was done"], out_of_quota=True)
    runtime.tracker(repository_id).remember(_LAST_NIGHTLY, run)
    failure = None
    if runtime.config.review_url:
        (reviewer := Reviewer(runtime.config, runtime.database)).examine(reviewer.exam_left())
        failure = reviewer.grade().failure()
    # An event's run is on another machine and shares no lock, so leave recent issues to it.
    options, deadline = Options(digest=True, leave_recent=_EVENT_RUN_TIME, patience=PATIENCE_SECONDS), now() + wait
    result = retriage_repository(runtime, repository_id, options)
    while result.waiting and result.resume_at:
        # A label that this run has just added makes a waiting issue look as if its own run were under way.
        resume_at = max(result.resume_at, now() + _EVENT_RUN_TIME)
        if resume_at >= deadline:
            break
        log.warning("%d issues wait for the hourly cap until %s UTC", result.waiting, f"{resume_at:%H:%M}")
        time.sleep(max((resume_at - now()).total_seconds(), 0))
        earlier, result = result, retriage_repository(runtime, repository_id, options)
        result.changes[:0], result.digest = earlier.changes, result.digest or earlier.digest
        result.judged += earlier.judged
        result.calls += earlier.calls
        result.writes += earlier.writes
    result.notes += [f"the reviewer changes nothing, since it failed the exam: {failure}"] if failure else []
    return result


def answer(runtime: Runtime, full_name: str, event: Event, run: int = 0) -> RunSummary:
    """Reconcile the event's issue or, after a release, those that have our comment.

    What a limit holds up is left to the nightly run, and is no failure.
    """
    result, budget = RunSummary(full_name), Budget(calls=1)
    issue = f"#{event.number}" if event.number else ""
    try:
        tracker = runtime.tracker(with_retries(runtime, lambda: enrol(runtime, full_name)), budget)
        runtime.unsaved_runs = max(run - (tracker.query(memos.get, _LAST_NIGHTLY) or 0), 1)
        profile = with_retries(runtime, lambda: load_profile(tracker, refresh=True))
        result.dry_run, result.notes = profile.settings.dry_run, profile_problems(tracker)
        if not tracker.row().synced_at:
            result.notes.append("the index is not complete until a scheduled or manual run has built it")
        if event.kind == "release":
            _after_release(tracker, profile, result)
        else:
            _after_issue_event(tracker, profile, event, result)
    except (RateLimited, Postponed) as wait:
        result.notes.append(f"{issue or 'the release'} is left for the nightly run: {wait}")
    except GitHubError as error:
        result.failures.append(f"{full_name}{issue}: {error}")
    result.calls, result.writes = budget.calls, budget.writes
    return result


def _after_issue_event(tracker: Tracker, profile: Profile, event: Event, result: RunSummary) -> None:
    try:
        with_retries(tracker.runtime, lambda: _catch_up(tracker, profile))
    except Transient as error:
        result.notes.append(f"today's other issues could not be read: {error}")
    own_comments.adopt(tracker)
    outcome = _reconcile(tracker, profile, event.number, result, opened=event.opened)
    # The list may have a line from today of which last night's store knows nothing.
    judge = partial(_reconcile, tracker, profile, result=result, opened=True)
    update = partial(update_held_list, tracker, profile, judge, was_edited=outcome.result == "digest")
    result.changes += filter(None, [with_retries(tracker.runtime, update)])
    for number in outcome.follow_ups:
        if tracker.repo.budget.calls + _CALLS_PER_FOLLOW_UP <= _MAX_CALLS:
            with suppress(GitHubError, Postponed):
                _reconcile(tracker, profile, number, result)


def _after_release(tracker: Tracker, profile: Profile, result: RunSummary) -> None:
    """Edit the comments that the release bears on. A first comment is left to its issue's own run."""
    if not tracker.row().synced_at:
        return
    with_retries(tracker.runtime, lambda: sync(tracker, profile))
    own_comments.adopt(tracker)
    tracker.repo.budget.max_writes = profile.settings.retriage.max_writes
    answered = {state.number for state in tracker.query(stored.answered)}
    try:
        for number in filter(answered.__contains__, stale_issues(tracker, profile, urgent=True)):
            _reconcile(tracker, profile, number, result, trust_store=True)
    except BudgetSpent as cap:
        result.notes.append(f"{cap}: the other comments are left for the nightly run")


def _catch_up(tracker: Tracker, profile: Profile) -> None:
    """Read what has changed since last night, or at least the last hour's comments.

    Today's other runs could not save the store, so the hourly cap is counted from their comments.
    """
    listed = CommentSync(tracker, _MAX_SYNC_CALLS, max_issues=0)
    if tracker.row().synced_at and _sync_briefly(tracker, profile, listed) and not listed.problem:
        return
    cap = profile.settings.comments.first_per_hour
    last_hour = CommentSync(tracker, _MAX_COMMENT_PAGES, max_issues=0, since=now() - timedelta(hours=1))
    if not listed.has_failed:
        sum(last_hour.read())
    if listed.has_failed or last_hour.problem:
        catch_up(tracker, pages=1)
        sum(replace(last_hour, max_issues=2 * cap).read_by_issue())


def _sync_briefly(tracker: Tracker, profile: Profile, comments: CommentSync) -> bool:
    """Sync for a few calls and seconds. If that is not enough, reconciling fetches the newest issues."""
    done: Counter[str] = Counter()
    return sync(
        tracker,
        profile,
        progress=lambda stage, count: done.update({stage: count}),
        stop=lambda: (
            done["index"] >= _MAX_INDEXED or (not done["index"] and tracker.repo.budget.calls >= _MAX_SYNC_CALLS)
        ),
        comments=comments,
        fixes=False,
    )


def _reconcile(
    tracker: Tracker,
    profile: Profile,
    number: int,
    result: RunSummary,
    *,
    opened: bool = False,
    trust_store: bool = False,
) -> Outcome:
    """Reconcile an issue and then ask its slow questions, and count that in the run's summary."""

    outcomes: list[Outcome] = []

    def once(asked: Collection[Hashable]) -> Outcome:
        attempt = partial(reconcile, tracker, number, profile, opened=opened, asked=asked)
        outcomes.append(
            outcome := with_retries(tracker.runtime, lambda: attempt(trust_store=trust_store or bool(asked)))
        )
        log.info("#%d: %s, %s", number, outcome.result, outcome.changes)
        if outcome.changes:
            result.changes.append((number, outcome.changes))
        return outcome

    answer_questions(tracker, profile, once)
    result.judged += 1
    return outcomes[0]
