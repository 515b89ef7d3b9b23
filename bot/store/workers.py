"""The workers' heartbeats, by the database's clock."""

import time

from sqlalchemy import delete, func, select
from sqlalchemy.orm import Session

from bot.store.tables import Worker


def beat(session: Session, worker_id: str) -> None:
    session.merge(Worker(id=worker_id, seen_at=_clock(session)))


def alive(session: Session, seconds: float) -> set[str]:
    """Delete the workers with no heartbeat in the last `seconds`, and give the ids of the others."""
    session.execute(delete(Worker).where(Worker.seen_at < _clock(session) - seconds))
    return set(session.scalars(select(Worker.id)))


def retire(session: Session, worker_id: str) -> None:
    session.execute(delete(Worker).where(Worker.id == worker_id))


def _clock(session: Session) -> float:
    if session.get_bind().dialect.name == "sqlite":
        return time.time()
    return float(session.execute(select(func.extract("epoch", func.now()))).scalar_one())
