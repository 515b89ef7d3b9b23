"""The package index's answers, kept as memos. Each repository has its own, since a name can be a secret."""

import json

from sqlalchemy import func, select
from sqlalchemy.orm import Session

from bot.store import memos
from bot.store.tables import Memo

_PREFIX = "packages."


def get(session: Session, repository_id: int, key: str) -> str | None:
    record = memos.get(session, repository_id, _PREFIX + key)
    return json.dumps(record) if record else None


def put(session: Session, repository_id: int, key: str, record: str) -> None:
    memos.put(session, repository_id, _PREFIX + key, json.loads(record))


def count_since(session: Session, repository_id: int, moment: float) -> int:
    ours = (Memo.repository_id == repository_id, Memo.key.startswith(_PREFIX))
    return session.scalar(select(func.count()).where(*ours, Memo.value["asked_at"].as_float() > moment)) or 0
