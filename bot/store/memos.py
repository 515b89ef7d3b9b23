"""Small JSON values that a job keeps for a repository between runs."""

from typing import Any

from sqlalchemy import func, select
from sqlalchemy.orm import Session

from bot.store.tables import Memo

DERIVED = "derived."
"""The prefix for a value that is made from issues' text. It is dropped whenever an issue is erased."""


def get(session: Session, repository_id: int, key: str) -> Any:
    """Give the value, or None if nothing was put."""
    memo = session.get(Memo, (repository_id, key))
    return memo.value if memo else None


def put(session: Session, repository_id: int, key: str, value: Any) -> None:
    session.merge(Memo(repository_id=repository_id, key=key, value=value))


def count_asked_since(session: Session, repository_id: int, prefix: str, moment: float) -> int:
    """Count the values under a prefix whose `asked_at` is after a moment."""
    ours = Memo.of(repository_id), Memo.key.startswith(prefix)
    return session.scalar(select(func.count()).where(*ours, Memo.value["asked_at"].as_float() > moment)) or 0
