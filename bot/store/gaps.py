"""Queries that show what the copy of a repository lacks, or holds although GitHub no longer does."""

from collections.abc import Sequence
from datetime import datetime

from sqlalchemy import and_, exists, func, or_, select
from sqlalchemy.orm import Session

from bot.store.tables import Comment, CommentKind, Entry, Issue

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


def with_unchecked_edits(session: Session, repository_id: int, after_revision: int) -> Sequence[int]:
    """List the issues that were indexed after a revision, and whose `crash_since` may be outdated, the latest first."""
    is_statement = or_(Comment.by_maintainer, Comment.kind == CommentKind.COMMAND)
    has_statement = exists().where(Comment.of(Issue.repository_id, Issue.number), is_statement)
    matters = or_(Issue.crash_since.is_not(None), and_(Entry.is_crash, or_(Issue.state == "closed", has_statement)))
    found = select(Issue.number).join(Entry, Entry.of(Issue.repository_id, Issue.number))
    found = found.where(
        Entry.of(repository_id), Entry.revision > after_revision, Issue.checked_version != Issue.version
    )
    return session.scalars(found.where(matters).order_by(Entry.revision.desc())).all()


def with_deleted_comments(session: Session, repository_id: int) -> Sequence[int]:
    """List the issues that have more comments in the store than GitHub counts."""
    return session.scalars(select(Issue.number).where(Issue.of(repository_id), Issue.comment_count < _STORED)).all()


def with_missing_comments(session: Session, repository_id: int, since: datetime | None, limit: int) -> Sequence[int]:
    """List the issues that have fewer comments in the store than GitHub counts, latest update first."""
    short = select(Issue.number).where(Issue.of(repository_id), Issue.comment_count > _STORED)
    recent = short.where(Issue.updated_at >= since) if since else short
    return session.scalars(recent.order_by(Issue.updated_at.desc()).limit(limit)).all()
