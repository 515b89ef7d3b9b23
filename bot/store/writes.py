"""Count our writes of the last hour, for each party that has a share of them."""

from datetime import datetime, timedelta
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, delete, false, func, select
from sqlalchemy.orm import Session

from bot.store.tables import Repository, Write, now

HOUR = timedelta(hours=1)


class Use(NamedTuple):
    calls: int
    falls_at: datetime
    """When the oldest of them stops counting."""


def record(
    session: Session, repository_id: int, number: int, calls: int, author: str | None, is_reaction: bool = False
) -> None:
    session.execute(delete(Write).where(Write.of(repository_id), Write.at <= now() - HOUR))
    session.add(
        Write(repository_id=repository_id, number=number, at=now(), calls=calls, author=author, is_reaction=is_reaction)
    )


def used(
    session: Session, installation_id: int, repository_id: int, number: int, author: str | None, is_reaction: bool
) -> dict[str, Use]:
    """Give the writes of each party that has had any. An issue's are only those that this author caused there."""
    alike = Write.is_reaction == is_reaction
    parties: dict[str, ColumnElement[bool]] = {
        "issue": alike & Write.of(repository_id, number) & (Write.author == author),
        "author": Write.author == author if author else false(),
        "repository": alike & Write.of(repository_id),
        "installation": alike,
    }
    sums = [total.filter(own) for own in parties.values() for total in (func.sum(Write.calls), func.min(Write.at))]
    row = session.execute(
        select(*sums)
        .select_from(Write)
        .join(Repository, Repository.id == Write.repository_id)
        .where(Repository.installation_id == installation_id, Write.at > now() - HOUR)
    ).one()
    values: list[Any] = list(row)
    found = zip(parties, values[::2], values[1::2], strict=True)
    return {party: Use(int(calls), oldest + HOUR) for party, calls, oldest in found if calls}
