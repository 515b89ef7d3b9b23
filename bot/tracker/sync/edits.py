"""Find out since when an issue has shown its present crash.

A reporter can rewrite their issue at any time. So a command, a maintainer's comment or a closing counts only if the
issue showed the same crash then as it does now. GitHub's edit history tells that even where no run saw the old text.
A reporter can bury or delete that text, so a hash of the crash is kept for each such moment.
"""

import hashlib
import logging
from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import UTC, datetime
from functools import cache

from bot.github.errors import Denied, Gone, Rejected
from bot.github.models import Edit, EditHistory
from bot.report import Report
from bot.store import entries, gaps, issues, mirror
from bot.store.issues import Thread
from bot.tracker.profile import stored_profile
from bot.tracker.runtime import Tracker
from bot.tracker.sync import attachments, indexing
from bot.triage import Triager

log = logging.getLogger(__name__)

_Moment = tuple[datetime, int]
"""A time, and the id of the comment that was written then."""
_END = datetime.max.replace(tzinfo=UTC), 0
_BATCH = 50
"""A query about more issues would cost more than one point of the quota."""
_MOST_VERSIONS = 10
"""So many versions of one report are read. An older one is treated as lost."""


def check_all(tracker: Tracker, after_revision: int = 0) -> Iterator[tuple[str, int]]:
    """Check the crash reports that have changed since their last check, the latest first. One call for each batch."""
    numbers = tracker.query(gaps.with_unchecked_edits, after_revision)
    for start in range(0, len(numbers), _BATCH):
        with tracker.read() as session:
            threads = list(issues.threads(session, tracker.id, numbers[start : start + _BATCH]))
        check(tracker, threads)
        with tracker.read() as session:
            changed = entries.outdated(session, tracker.id, None, among=numbers[start : start + _BATCH])
        indexing.index_numbers(tracker, stored_profile(tracker), changed)
        yield "edits", len(threads)


def is_due(thread: Thread) -> bool:
    """Tell whether an issue that has a closing, a command or a maintainer's comment has changed since its check."""
    issue = thread.issue
    return issue.checked_version != issue.version and bool(issue.closed_at or issue.crash_since or thread.statements)


def check(tracker: Tracker, threads: Sequence[Thread]) -> bool:
    """Store each issue's `crash_since`. Gives False if GitHub failed on one, which is left for a later check."""
    numbers, histories = [each.issue.number for each in threads], None
    try:
        histories = None if tracker.repo.is_anonymous else tracker.repo.edit_histories(numbers)
    except (Denied, Gone, Rejected) as error:
        log.warning("%s: the issues' edits cannot be read: %s", tracker.repo.full_name, error)
    # Without a history, the time of the last edit that the store has seen stands.
    found = {
        it.issue: _crash_since(tracker, it, histories[number]) if histories else (it.issue.crash_since, it.issue.shown)
        for number, it in zip(numbers, threads, strict=True)
        if histories is None or number in histories
    }
    tracker.store(mirror.save_crash_since, found)
    return len(found) == len(threads)


def _crash_since(tracker: Tracker, thread: Thread, history: EditHistory) -> tuple[datetime | None, dict[str, str]]:
    """Give the last moment at which someone spoke of another crash or repository, and the crash at each moment."""
    issue, triager, since = thread.issue, Triager(stored_profile(tracker)), history.transferred_at
    moments = [(it.created_at, it.id) for it in thread.statements if it.author != issue.author]
    moments += [(issue.closed_at, 0)] if issue.closed_at else []
    present, crash_of = _report(tracker, thread, [], _END), cache(lambda report: _crash(triager, report))
    shown = {}
    for moment in [] if issue.by_maintainer else sorted(moments, reverse=True):
        then, key = _report(tracker, thread, history.edits, moment), f"{moment[0].timestamp():.0f} {moment[1]}"
        is_readable = then is not None and crash_of.cache_info().currsize <= _MOST_VERSIONS
        shown[key] = crash_of(then) if is_readable else issue.shown.get(key, "")
        if shown[key] != crash_of(present):
            since = max(since or moment[0], moment[0])
    return since, shown


def _report(tracker: Tracker, thread: Thread, edits: Sequence[Edit], moment: _Moment) -> Report | None:
    """Give the report with only what its reporter had written before a moment, or None if that text is lost."""
    issue = thread.issue
    # GitHub's times are whole seconds, and an edit in the same second may have been the later one.
    before = {each.field: each.before for each in reversed(edits) if each.at >= moment[0]}
    title, body = before.get("title", issue.title), before.get("body", issue.body)
    if title is None or body is None:
        return None
    # What a third person pastes is never the reason for a match.
    comments = [
        it
        for it in thread.comments
        if it.by_maintainer or it.by_bot or (it.author == issue.author and (it.updated_at, it.id) < moment)
    ]
    linked = attachments.keys_in(tracker, [body, *(each.body for each in comments)])
    then = replace(thread, comments=comments, attachments=[it for it in thread.attachments if it.key in linked])
    return replace(then.report(), title=title, body=body)


def _crash(triager: Triager, report: Report) -> str:
    """Hash all of a report by which another one can be called the same crash."""
    found = triager.read(report).fingerprint
    traces = [(each.kind, each.frames, each.check, each.keywords if each.printed else ()) for each in found.crashes]
    return hashlib.sha256(ascii((found.is_crash, traces, sorted(found.known))).encode()).hexdigest()[:32]
