"""The hourly limits on writes: a repository's own cap on first comments, and each party's share of GitHub's limit."""

import math

from sqlalchemy.orm import Session

from bot.profile import Profile
from bot.store import states, writes
from bot.store.issues import Thread
from bot.store.tables import Comment, IssueState, now
from bot.store.writes import HOUR
from bot.tracker.outcome import Changes, HourIsFull, LimitReached
from bot.tracker.quotas import WRITE_SHARES, WriteKind
from bot.tracker.runtime import Tracker


def author_of_change(thread: Thread, state: IssueState) -> str | None:
    """Tell whose share pays for the writes that are due: that of whoever changed the issue since its last verdict."""
    issue, latest = thread.issue, max(thread.by_people, key=lambda each: (each.updated_at, each.id), default=None)
    if not (state.comment_id or state.labels):
        return issue.author
    if state.judged_version == issue.version:
        return None
    return payer(latest, state) if latest and latest.updated_at >= issue.updated_at else issue.author


def payer(comment: Comment, state: IssueState) -> str | None:
    """Give a comment's author, or None for a maintainer, who draws on the repository's share alone."""
    is_granted = any(key.startswith(f"{comment.id} ") and not key.endswith("help") for key in state.granted)
    return None if comment.by_maintainer or is_granted else comment.author


def check(tracker: Tracker, profile: Profile, state: IssueState, changes: Changes) -> None:
    """Raise `LimitReached` if none of the changes may be written now."""
    is_first_comment = changes.after and changes.before is None
    is_first = is_first_comment or not (state.comment_id or state.labels)
    check_shares(tracker, state.number, changes.author, "first answer" if is_first else "update")
    if is_first_comment and not over_the_cap(profile, changes):
        with tracker.read() as session:
            check_cap(session, profile, state)


def check_shares(tracker: Tracker, number: int, author: str | None, kind: WriteKind) -> None:
    """Raise `LimitReached` if a party has no room for such a write. A token has one repository, and no shares."""
    installation_id, shares = tracker.row().installation_id, WRITE_SHARES[kind]
    with tracker.read() as session:
        used = writes.used(session, installation_id, tracker.id, number, author, kind == "reaction")
    for party, use in used.items() if installation_id else ():
        if party in shares and use.calls >= math.ceil(shares[party] * tracker.runtime.config.hourly_writes):
            raise LimitReached(f"the {party} has had its share of this hour's writes", use.falls_at.timestamp())


def check_cap(session: Session, profile: Profile, state: IssueState) -> None:
    """Raise `HourIsFull` if the issue cannot have its first comment now. One that a maintainer asked for can."""
    cap = profile.settings.comments.first_per_hour
    recent = states.postings_since(session, state.repository_id, now() - HOUR, besides=state.number)
    if len(recent) >= cap and not state.asked_at:
        raise HourIsFull(f"the cap of {cap} first comments an hour is reached", (recent[-cap] + HOUR).timestamp())


def over_the_cap(profile: Profile, changes: Changes) -> Changes:
    """Give what is written while the first comment waits: the one label that needs no comment to explain it."""
    return Changes(
        add=tuple(name for name in changes.add if name == profile.settings.labels.crash), author=changes.author
    )
