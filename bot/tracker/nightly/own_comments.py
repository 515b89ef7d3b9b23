"""What our own comments on GitHub tell the store: that they exist, since when we are here, and what people think."""

from datetime import timedelta

from sqlalchemy import func, select, update

from bot.store import states
from bot.store.tables import Comment, IssueState, now
from bot.text.markers import Marker
from bot.tracker.runtime import Tracker

_STILL_INSTALLED = timedelta(days=30)
THUMBS_AGE = timedelta(days=90)
_THUMBS_COMMENTS = 1000


def adopt(tracker: Tracker) -> None:
    """Record the comments of ours that a sync brought in: those of a workflow run, or from before a store was lost."""
    known = select(IssueState.number).where(IssueState.repository_id == tracker.id, IssueState.comment_id.is_not(None))
    unknown = select(Comment).where(
        Comment.repository_id == tracker.id, Comment.kind == "marked", Comment.number.not_in(known)
    )
    with tracker.read() as session:
        comments = session.scalars(unknown.order_by(Comment.id)).all()
    for comment in comments:
        marker = Marker.find(comment.body)
        if not marker or marker.repository_id != tracker.id or comment.author != tracker.repo.login():
            continue
        with tracker.runtime.database.lock("issue", tracker.id, comment.number), tracker.write() as (session, _):
            case = states.get(session, tracker.id, comment.number)
            still_there = session.get(Comment, (tracker.id, comment.id))
            if case.comment_id is None and still_there:
                case.comment_id, case.comment_node_id, case.posting_at = comment.id, comment.node_id, comment.created_at
                case.cited = list(marker.same)
                case.suggested = sorted({*case.suggested, *marker.same})
                case.rejected = sorted({*case.rejected, *marker.rejected})
                session.add(case)


def backdate_installation(tracker: Tracker) -> None:
    """A token has no installation to date it, but a comment of ours shows that we were here.

    Only a recent one counts: a bot that comes back after a year must not answer that year's issues.
    """
    recent = (IssueState.comment_id.is_not(None), IssueState.posting_at > now() - _STILL_INSTALLED)
    with tracker.write() as (session, row):
        if not row.installation_id:
            first = session.scalar(
                select(func.min(IssueState.posting_at)).where(IssueState.repository_id == tracker.id, *recent)
            )
            row.installed_at = min(row.installed_at, first or row.installed_at)


def read_thumbs(tracker: Tracker) -> None:
    """Reactions have no webhook and change no date, so they are asked for: one call for each hundred comments."""
    recent = (
        select(IssueState.comment_node_id, IssueState.number, IssueState.thumbs_up, IssueState.thumbs_down)
        .where(
            IssueState.repository_id == tracker.id,
            IssueState.comment_id.is_not(None),
            IssueState.posting_at > now() - THUMBS_AGE,
        )
        .order_by(IssueState.posting_at.desc())
    )
    with tracker.read() as session:
        stored = {row.comment_node_id: row for row in session.execute(recent.limit(_THUMBS_COMMENTS))}
    found = tracker.repo.reactions(stored)
    with tracker.write() as (session, _):
        for node_id, thumbs in found.items():
            if (thumbs.up, thumbs.down) != (stored[node_id].thumbs_up, stored[node_id].thumbs_down):
                this = update(IssueState).where(
                    IssueState.repository_id == tracker.id, IssueState.number == stored[node_id].number
                )
                session.execute(this.values(thumbs_up=thumbs.up, thumbs_down=thumbs.down))
