"""The installations and their repositories. Erasing a repository also erases all that is stored about it."""

from collections.abc import Collection, Sequence
from datetime import datetime

from sqlalchemy import ColumnElement, delete, func, or_, select, update
from sqlalchemy.orm import Session

from bot.github import models as github
from bot.store import links
from bot.store.tables import Installation, Repository

_IS_SERVED = Repository.id > 0


def named(session: Session, full_name: str) -> Repository | None:
    found = select(Repository).where(_IS_SERVED, func.lower(Repository.full_name) == full_name.lower())
    return session.scalars(found.order_by(Repository.stored_at.desc())).first()


def of_installation(session: Session, installation_id: int) -> Sequence[Repository]:
    """List the repositories of one installation, by name. They all have the same owner."""
    found = select(Repository).where(Repository.installation_id == installation_id).order_by(Repository.full_name)
    return session.scalars(found).all() if installation_id else ()


def all_ids(session: Session) -> set[int]:
    """Give the ids of all stored repositories, including the copies of upstreams."""
    return set(session.scalars(select(Repository.id)))


def active_ids(session: Session) -> list[int]:
    suspended = select(Installation.id).where(Installation.suspended)
    served = select(Repository.id).where(_IS_SERVED, Repository.installation_id.not_in(suspended))
    return list(session.scalars(served.order_by(Repository.full_name)))


def save(session: Session, data: github.Repository, installation_id: int, installed_at: datetime) -> None:
    """Store a repository. `installed_at` counts only if it is new to this installation."""
    row = session.get(Repository, data.id, with_for_update=True)
    new = row is None or installation_id not in (0, row.installation_id)
    row = row or Repository(id=data.id)
    if new:
        row.installation_id, row.installed_at = installation_id, installed_at
    row.full_name, row.writable = data.full_name, data.has_issues and not data.archived
    row.is_public, row.default_branch = not data.private, data.default_branch
    session.add(row)
    if data.private:
        links.hide(session, data.id)


def erase_others(session: Session, installation_id: int, keep: Collection[int]) -> list[int]:
    """Erase the installation's repositories but for `keep`, and give their ids."""
    stored = session.scalars(select(Repository.id).where(_IS_SERVED, Repository.installation_id == installation_id))
    gone = [each for each in stored if each not in keep]
    for repository_id in gone:
        session.execute(delete(Repository).where(Repository.id == repository_id))
    if gone:
        links.erase_unfollowed(session)
    return gone


def installation_ids(session: Session) -> set[int]:
    return set(session.scalars(select(Installation.id)))


def erase_installation(session: Session, installation_id: int) -> list[int]:
    """Erase an installation, and give the ids of the repositories that went with it."""
    session.execute(delete(Installation).where(Installation.id == installation_id))
    return erase_others(session, installation_id, ())


def limited_until(session: Session, installation_id: int, repository_id: int) -> datetime | None:
    """Give the time at which an installation's last rate limit ends. Either id identifies the installation."""
    return session.scalar(select(Installation.limited_until).where(_installation(installation_id, repository_id)))


def extend_limit(session: Session, installation_id: int, repository_id: int, until: datetime) -> None:
    earlier = or_(Installation.limited_until.is_(None), Installation.limited_until < until)
    named = _installation(installation_id, repository_id)
    session.execute(update(Installation).where(named, earlier).values(limited_until=until))


def _installation(installation_id: int, repository_id: int) -> ColumnElement[bool]:
    of_repository = select(Repository.installation_id).where(Repository.id == repository_id).scalar_subquery()
    return Installation.id == (installation_id or of_repository)
