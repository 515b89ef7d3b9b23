"""Queries that show what the copy of a repository lacks, or holds although GitHub no longer does."""

from collections.abc import Sequence
from datetime import datetime

from sqlalchemy import func, select, update
from sqlalchemy.orm import Session

from bot.store.tables import Comment, Issue

_STORED = (
    select(func.count())
    .where(Comment.repository_id == Issue.repository_id, Comment.number == Issue.number)
    .scalar_subquery()
)


def numbers(session: Session, repository_id: int) -> Sequence[int]:
    """List the stored issues, highest number first."""
    return session.scalars(select(Issue.number).where(Issue.of(repository_id)).order_by(Issue.number.desc())).all()


def highest_number(session: Session, repository_id: int) -> int:
    return session.scalar(select(func.max(Issue.number)).where(Issue.of(repository_id))) or 0


def opened_after(session: Session, repository_id: int, number: int, moment: datetime) -> bool:
    """Tell whether the last stored issue up to `number` was opened after `moment`. If so, all later ones were too."""
    last = select(Issue.created_at).where(Issue.of(repository_id), Issue.number <= number)
    opened = session.scalar(last.order_by(Issue.number.desc()).limit(1))
    return opened is not None and opened > moment


def with_unread_marks(session: Session, repository_id: int) -> Sequence[int]:
    return session.scalars(select(Issue.number).where(Issue.of(repository_id), Issue.mark_unread)).all()


def read_marks_again(session: Session, repository_id: int) -> None:
    session.execute(
        update(Issue).where(Issue.of(repository_id), Issue.duplicate_of.is_not(None)).values(mark_unread=True)
    )


def with_deleted_comments(session: Session, repository_id: int) -> Sequence[int]:
    """List the issues that have more comments in the store than GitHub counts."""
    return session.scalars(select(Issue.number).where(Issue.of(repository_id), Issue.comment_count < _STORED)).all()


def with_missing_comments(session: Session, repository_id: int, since: datetime | None, limit: int) -> Sequence[int]:
    """List the issues that have fewer comments in the store than GitHub counts, latest update first."""
    short = select(Issue.number).where(Issue.of(repository_id), Issue.comment_count > _STORED)
    recent = short.where(Issue.updated_at >= since) if since else short
    return session.scalars(recent.order_by(Issue.updated_at.desc()).limit(limit)).all()
