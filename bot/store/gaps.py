"""Queries that show what the copy of a repository lacks, or holds although GitHub no longer does."""

from collections.abc import Sequence
from datetime import datetime

from sqlalchemy import func, select
from sqlalchemy.orm import Session

from bot.store.tables import Comment, Issue


def numbers(session: Session, repository_id: int) -> Sequence[int]:
    """List the stored issues, highest number first."""
    return session.scalars(select(Issue.number).where(Issue.of(repository_id)).order_by(Issue.number.desc())).all()


def highest_number(session: Session, repository_id: int) -> int:
    return session.scalar(select(func.max(Issue.number)).where(Issue.of(repository_id))) or 0


def opened_after(session: Session, repository_id: int, number: int, moment: datetime) -> bool:
    """Tell whether an issue up to `number` was opened after `moment`, as all higher numbers then were."""
    last = select(Issue.created_at).where(Issue.of(repository_id), Issue.number <= number)
    opened = session.scalar(last.order_by(Issue.number.desc()).limit(1))
    return opened is not None and opened > moment


def with_unread_marks(session: Session, repository_id: int) -> Sequence[int]:
    return session.scalars(select(Issue.number).where(Issue.of(repository_id), Issue.mark_unread)).all()


def with_deleted_comments(session: Session, repository_id: int) -> Sequence[int]:
    """List the issues that have more comments in the store than GitHub counts."""
    stored = select(func.count()).where(Comment.of(repository_id), Comment.number == Issue.number)
    shrunk = Issue.comment_count < stored.scalar_subquery()
    return session.scalars(select(Issue.number).where(Issue.of(repository_id), shrunk)).all()
