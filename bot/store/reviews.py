"""The reviewer's answers."""

from collections.abc import Collection
from contextlib import suppress
from datetime import timedelta

from sqlalchemy import func, select
from sqlalchemy.exc import IntegrityError

from bot.store.database import Database
from bot.store.tables import Issue, IssueState, StoredReview, now


def get(database: Database, keys: Collection[str]) -> list[StoredReview]:
    with database.read() as session:
        return list(session.scalars(select(StoredReview).where(StoredReview.key.in_(keys))))


def put(database: Database, row: StoredReview, verdict: str, reason: str) -> None:
    """Store an answer, unless one of its issues has been erased meanwhile."""
    row.asked_at, row.verdict, row.reason = now(), verdict, reason
    with suppress(IntegrityError), database.write() as session:
        session.merge(row)


def today(database: Database) -> list[tuple[StoredReview, str | None]]:
    """List the answers on issues from the last 24 hours, each with its issue's author."""
    query = select(StoredReview, Issue.author).join(Issue, Issue.of(StoredReview.repository_id, StoredReview.number))
    with database.read() as session:
        return list(session.execute(query.where(StoredReview.asked_at > now() - timedelta(days=1))))


def opened_today(database: Database, repository_id: int, author: str | None) -> int:
    is_theirs = Issue.of(repository_id), Issue.author == author, Issue.created_at > now() - timedelta(days=1)
    with database.read() as session:
        return session.scalar(select(func.count()).where(*is_theirs)) or 0


def receipts(database: Database, issue: IssueState) -> tuple[str, ...]:
    """List an issue's latest verdicts for our comment's marker."""
    query = select(StoredReview).filter_by(repository_id=issue.repository_id, number=issue.number)
    with database.read() as session:
        rows = session.scalars(query.order_by(StoredReview.asked_at.desc()).limit(12))
        return tuple(f"{row.key}_{row.verdict}" for row in rows)


def recall(database: Database, issue: IssueState, receipts: Collection[str]) -> None:
    """Store those of a marker's verdicts that the database lacks."""
    for key, _, verdict in (each.partition("_") for each in receipts):
        if not get(database, [key]):
            put(database, StoredReview(key=key, repository_id=issue.repository_id, number=issue.number), verdict, "")
