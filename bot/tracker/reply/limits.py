"""The hourly limits on writes: a repository's own cap on first comments, and each party's share of GitHub's limit."""

import math

from sqlalchemy.orm import Session

from bot.profile import Profile
from bot.store import states, writes
from bot.store.tables import Issue, IssueState, now
from bot.store.writes import HOUR, Party
from bot.tracker.outcome import Changes, HourIsFull, LimitReached
from bot.tracker.runtime import Tracker

# Once a party has had so much of an installation's writes, an answer waits. Updates stop sooner, which keeps room for
# new issues.
_FIRST_ANSWER: dict[Party, float] = {"reporter": 0.06, "repository": 0.5}
_UPDATE: dict[Party, float] = {"issue": 0.03, "reporter": 0.06, "repository": 0.3, "installation": 0.6}


def check(tracker: Tracker, profile: Profile, issue: Issue, state: IssueState, changes: Changes) -> None:
    """Raise `LimitReached` if none of the changes may be written now. A token has one repository, and no shares."""
    installation_id, is_first_comment = tracker.row().installation_id, changes.after and changes.before is None
    shares = _FIRST_ANSWER if is_first_comment or not (state.comment_id or state.labels) else _UPDATE
    with tracker.read() as session:
        for party, use in writes.used(session, installation_id, issue).items() if installation_id else ():
            if party in shares and use.calls >= math.ceil(shares[party] * tracker.runtime.config.hourly_writes):
                raise LimitReached(f"the {party} has had its share of this hour's writes", use.falls_at.timestamp())
        if is_first_comment and not over_the_cap(profile, changes):
            check_cap(session, profile, state)


def check_cap(session: Session, profile: Profile, state: IssueState) -> None:
    """Raise `HourIsFull` if the issue cannot have its first comment now. One that a maintainer asked for can."""
    cap = profile.settings.comments.first_per_hour
    recent = states.postings_since(session, state.repository_id, now() - HOUR, besides=state.number)
    if len(recent) >= cap and not state.asked_at:
        raise HourIsFull(f"the cap of {cap} first comments an hour is reached", (recent[-cap] + HOUR).timestamp())


def over_the_cap(profile: Profile, changes: Changes) -> Changes:
    """Give what is written while the first comment waits: the one label that needs no comment to explain it."""
    return Changes(add=tuple(name for name in changes.add if name == profile.settings.labels.crash))
