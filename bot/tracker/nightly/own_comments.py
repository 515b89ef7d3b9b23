"""Read our own comments back from GitHub: which exist, when the first was posted, and what reactions they have."""

from datetime import timedelta

from bot.store import nightly, states
from bot.store.tables import now
from bot.tracker.reply import own_comment
from bot.tracker.runtime import Tracker

NEW_FOR = timedelta(days=1)
"""How long the Action treats an issue as new. GitHub lets a run wait that long for a runner."""
_OVERTAKING = timedelta(minutes=10)
"""A margin, because runs overtake each other: the first issue to be answered may not be the earliest."""
_MAX_ABSENCE = timedelta(days=30)
THUMBS_AGE = timedelta(days=90)
_MAX_THUMBS_COMMENTS = 1000
_MAX_VOTERS = 30


def adopt(tracker: Tracker) -> None:
    """Record the comments of ours that a sync brought in: those of a workflow run, or from before a store was lost."""
    for comment in tracker.query(nightly.unrecorded_comments):
        marker = own_comment.marker_of(comment)
        if not marker or comment.author != tracker.repo.login():
            continue
        with tracker.runtime.database.lock("issue", tracker.id, comment.number), tracker.write() as (session, _):
            state = states.get(session, tracker.id, comment.number)
            still_there = nightly.has_comment(session, tracker.id, comment.id)
            if state.comment_id is None and still_there:
                own_comment.adopt(state, comment)
                state.cited = list(marker.same)
                session.add(state)


def backdate_installation(tracker: Tracker) -> None:
    """Estimate when the Action was installed, which GitHub does not record, from the first issue that we answered.

    Only a recent answer counts: a bot that comes back after a year must not answer that year's issues.
    """
    with tracker.write() as (session, row):
        if not row.installation_id:
            for opened_at, posted_at in nightly.answers_since(session, tracker.id, now() - _MAX_ABSENCE):
                # An old issue is answered only on request, so its own date is no evidence.
                seen_at = opened_at - _OVERTAKING if posted_at - opened_at < NEW_FOR else posted_at
                row.installed_at = min(row.installed_at, seen_at)


def read_thumbs(tracker: Tracker) -> None:
    """Count the thumbs on our recent comments. They must be polled, as reactions have no webhook."""
    latest = tracker.query(nightly.answered)[:_MAX_THUMBS_COMMENTS]
    recent = {
        each.comment_node_id: each.number
        for each in latest
        if each.comment_node_id and each.posting_at and each.posting_at > now() - THUMBS_AGE
    }
    found = tracker.repo.reactions(recent)
    known = tracker.query(nightly.maintainers)
    voters = {login for thumbs in found.values() for login, _ in thumbs.given}
    maintainers = set(filter(tracker.repo.can_triage, sorted(voters & known)[:_MAX_VOTERS]))
    with tracker.write() as (session, _):
        for node_id, thumbs in found.items():
            state = states.get(session, tracker.id, recent[node_id])
            state.thumbs_up, state.thumbs_down = thumbs.up, thumbs.down
            state.maintainers_thumb = sum(2 * is_up - 1 for login, is_up in thumbs.given if login in maintainers)
