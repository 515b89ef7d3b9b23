"""Write planned changes to an issue. The intention is stored first, so that a crash at any point repeats nothing."""

import time
from datetime import timedelta

from sqlalchemy import update
from sqlalchemy.orm import Session

from bot.github.errors import GitHubError, Transient
from bot.github.models import IssueComment
from bot.profile import Profile
from bot.store import mirror, states
from bot.store.tables import Issue, IssueState, now
from bot.text.markers import Marker
from bot.tracker.outcome import Changes, HourIsFull, Postponed
from bot.tracker.runtime import Tracker

_HOUR = timedelta(hours=1)
_SETTLE = 8
"""In units of `retry_seconds`, so 16 s by default. GitHub gives up on a request after 10 s."""


def save_case(tracker: Tracker, case: IssueState) -> None:
    with tracker.write() as (session, _):
        session.add(case)


def comment(tracker: Tracker, profile: Profile, case: IssueState, marker: Marker, text: str) -> None:
    body = f"{marker}\n{text}"
    written = (
        tracker.repo.edit_comment(case.comment_id, body) if case.comment_id else _post(tracker, profile, case, body)
    )
    with tracker.write() as (session, row):
        case.comment_id, case.comment_node_id = written.id, written.node_id
        session.add(case)
        mirror.save_own_comment(session, row, written)


def labels(tracker: Tracker, case: IssueState, issue: Issue, changes: Changes) -> None:
    if not (changes.add or changes.remove):
        return
    added, removed = [name.lower() for name in changes.add], [name.lower() for name in changes.remove]
    case.labels = case.labels | dict.fromkeys(added, "adding") | dict.fromkeys(removed, "removing")
    save_case(tracker, case)
    for name in changes.remove:
        tracker.repo.remove_label(case.number, name)
    tracker.repo.add_labels(case.number, changes.add)
    case.labels = {name: who for name, who in case.labels.items() if name not in removed} | dict.fromkeys(added, "ours")
    present = sorted({*issue.labels, *changes.add} - {*changes.remove})
    with tracker.write() as (session, _):
        session.add(case)
        this = (Issue.repository_id == tracker.id, Issue.number == case.number)
        session.execute(update(Issue).where(*this).values(labels=present))


def _post(tracker: Tracker, profile: Profile, case: IssueState, body: str) -> IssueComment:
    # A POST that got no answer may still be under way at GitHub, where a listing does not show it yet.
    if case.posting_at:
        settled = case.posting_at.timestamp() + _SETTLE * tracker.runtime.config.retry_seconds
        if time.time() < settled:
            raise Postponed("GitHub may yet take the comment that was sent", settled)
    _take_turn(tracker, profile, case)
    try:
        return tracker.repo.create_comment(case.number, body)
    except GitHubError as error:
        case.posting_at = now() if isinstance(error, Transient) else None
        save_case(tracker, case)
        raise


def check_cap(session: Session, repository_id: int, profile: Profile, number: int) -> None:
    """Raises `HourIsFull` if the issue could not have its first comment now."""
    cap = profile.settings.comments.first_per_hour
    recent = states.postings_since(session, repository_id, now() - _HOUR, besides=number)
    if len(recent) >= cap:
        raise HourIsFull(f"the cap of {cap} first comments an hour is reached", (recent[-cap] + _HOUR).timestamp())


def _take_turn(tracker: Tracker, profile: Profile, case: IssueState) -> None:
    """Count the comment against the hourly cap. One that a maintainer asked for does not wait."""
    with tracker.write() as (session, _):
        if not case.asked_at:
            check_cap(session, tracker.id, profile, case.number)
        case.posting_at = now()
        session.add(case)
