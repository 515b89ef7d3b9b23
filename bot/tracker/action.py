"""One run of the GitHub Action. Its store is last night's, from a cache that only the scheduled run can write."""

import logging
from collections import Counter
from contextlib import suppress
from datetime import timedelta

from bot.github.errors import GitHubError, RateLimited
from bot.github.events import Event
from bot.github.listing import cursor_at
from bot.github.transport import Budget
from bot.profile import Profile
from bot.store import mirror
from bot.store.tables import now
from bot.tracker.installations import enrol
from bot.tracker.nightly import own_comments
from bot.tracker.nightly.run import Options, RunSummary, retriage_repository
from bot.tracker.outcome import Postponed
from bot.tracker.profile import load_profile, profile_problems
from bot.tracker.reply.reconcile import reconcile
from bot.tracker.retry import PATIENCE_SECONDS, with_retries
from bot.tracker.runtime import Runtime, Tracker
from bot.tracker.sync.pages import sync

log = logging.getLogger(__name__)

_MAX_CALLS = 20
"""The calls of one event's run. A workflow's token has 1,000 an hour for all of the repository's workflows."""
_MAX_SYNC_CALLS = 9
_CALLS_PER_FOLLOW_UP = 4
_MAX_INDEXED = 300
_EVENT_RUN_TIME = timedelta(minutes=10)


def nightly(runtime: Runtime, full_name: str) -> RunSummary:
    try:
        repository_id = with_retries(runtime, lambda: enrol(runtime, full_name))
    except RateLimited as limit:
        return RunSummary(full_name, notes=[f"{limit}: nothing was done"], out_of_quota=True)
    # An event's own run is on another machine, and no lock would keep the two from both making a first comment.
    options = Options(digest=True, leave_recent=_EVENT_RUN_TIME, patience=PATIENCE_SECONDS)
    return retriage_repository(runtime, repository_id, options)


def answer(runtime: Runtime, full_name: str, event: Event) -> RunSummary:
    """Reconcile the event's issue. What a limit holds up is left to the nightly run, and is no failure."""
    result, budget = RunSummary(full_name), Budget(calls=1)
    try:
        tracker = runtime.tracker(with_retries(runtime, lambda: enrol(runtime, full_name)), budget)
        profile = with_retries(runtime, lambda: load_profile(tracker, refresh=True))
        result.dry_run, result.notes = profile.settings.dry_run, profile_problems(tracker)
        if not (indexed := tracker.row().synced_at):
            result.notes.append("the index is not complete until a scheduled or manual run has built it")
        if not (indexed and with_retries(runtime, lambda: _catch_up(tracker, profile))):
            with_retries(runtime, lambda: _read_last_hour(tracker))
        # Today's other runs could save nothing, so their comments are all that the hourly cap can count.
        own_comments.adopt(tracker)
        for number in _reconcile(tracker, profile, event.number, result, opened=event.opened):
            if budget.calls + _CALLS_PER_FOLLOW_UP <= _MAX_CALLS:
                with suppress(GitHubError, Postponed):
                    _reconcile(tracker, profile, number, result)
    except (RateLimited, Postponed) as wait:
        result.notes.append(f"#{event.number} is left for the nightly run: {wait}")
    except GitHubError as error:
        result.failures.append(f"{full_name}#{event.number}: {error}")
    result.calls, result.writes = budget.calls, budget.writes
    return result


def _catch_up(tracker: Tracker, profile: Profile) -> bool:
    """Sync for a few calls and seconds. If that is not enough, reconciling fetches the newest issues."""
    done: Counter[str] = Counter()
    return sync(
        tracker,
        profile,
        progress=lambda stage, count: done.update({stage: count}),
        stop=lambda: (
            done["index"] >= _MAX_INDEXED or (not done["index"] and tracker.repo.budget.calls >= _MAX_SYNC_CALLS)
        ),
    )


def _read_last_hour(tracker: Tracker) -> None:
    asked_at = now()
    page = next(tracker.repo.comment_pages(cursor_at(asked_at - timedelta(hours=1))))
    with tracker.write() as (session, row):
        mirror.save_listed_comments(session, row, page.items, asked_at)


def _reconcile(
    tracker: Tracker, profile: Profile, number: int, result: RunSummary, *, opened: bool = False
) -> list[int]:
    """Reconcile an issue, and give those whose comments name this one."""
    outcome = with_retries(tracker.runtime, lambda: reconcile(tracker, number, profile, opened=opened))
    log.info("#%d: %s, %s", number, outcome.result, outcome.changes)
    result.judged += 1
    if outcome.changes:
        result.changes.append((number, outcome.changes))
    return outcome.follow_ups
