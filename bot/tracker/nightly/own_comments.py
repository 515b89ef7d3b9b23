"""Learn from our own comments on GitHub: that they exist, since when we are here, and what people think."""

from datetime import timedelta

from bot.store import nightly, states
from bot.store.tables import now
from bot.tracker.reply import own_comment
from bot.tracker.runtime import Tracker

NEW_FOR = timedelta(days=1)
"""How long the Action takes an issue for new. GitHub lets a run wait for a runner that long."""
_SAME_BURST = timedelta(minutes=10)
"""Runs overtake each other, so the first issue to be answered may not be the first that had a run."""
_MAX_ABSENCE = timedelta(days=30)
THUMBS_AGE = timedelta(days=90)
_MAX_THUMBS_COMMENTS = 1000


def adopt(tracker: Tracker) -> None:
    """Record the comments of ours that a sync brought in: those of a workflow run, or from before a store was lost."""
    with tracker.read() as session:
        comments = nightly.unrecorded_comments(session, tracker.id)
    for comment in comments:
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
    """Date a token's installation, which GitHub does not record, by the first issue that we answered.

    Only a recent answer counts: a bot that comes back after a year must not answer that year's issues.
    """
    with tracker.write() as (session, row):
        if not row.installation_id:
            for opened_at, posted_at in nightly.answers_since(session, tracker.id, now() - _MAX_ABSENCE):
                # An old issue is answered only on request, and says nothing about when we came.
                seen_at = opened_at - _SAME_BURST if posted_at - opened_at < NEW_FOR else posted_at
                row.installed_at = min(row.installed_at, seen_at)


def read_thumbs(tracker: Tracker) -> None:
    """Count the thumbs on our recent comments. Reactions have no webhook and change no date."""
    with tracker.read() as session:
        latest = nightly.answered(session, tracker.id)[:_MAX_THUMBS_COMMENTS]
    recent = {
        each.comment_node_id: each.number
        for each in latest
        if each.comment_node_id and each.posting_at and each.posting_at > now() - THUMBS_AGE
    }
    found = tracker.repo.reactions(recent)
    with tracker.write() as (session, _):
        for node_id, thumbs in found.items():
            state = states.get(session, tracker.id, recent[node_id])
            state.thumbs_up, state.thumbs_down = thumbs.up, thumbs.down
