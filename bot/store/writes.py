"""Count our writes of the last hour, for each party that has a share of them."""

from datetime import datetime, timedelta
from typing import Any, Literal, NamedTuple

from sqlalchemy import ColumnElement, delete, func, select, true
from sqlalchemy.orm import Session

from bot.store.tables import Issue, Repository, Write, now

HOUR = timedelta(hours=1)

Party = Literal["issue", "reporter", "repository", "installation"]


class Use(NamedTuple):
    calls: int
    falls_at: datetime
    """When the oldest of them stops counting."""


def record(session: Session, repository_id: int, number: int, calls: int) -> None:
    session.execute(delete(Write).where(Write.of(repository_id), Write.at <= now() - HOUR))
    session.add(Write(repository_id=repository_id, number=number, at=now(), calls=calls))


def used(session: Session, installation_id: int, issue: Issue) -> dict[Party, Use]:
    """Count the last hour's writes for this issue, its reporter, its repository and its installation."""
    parties: dict[Party, ColumnElement[bool]] = {
        "issue": Write.of(issue.repository_id, issue.number),
        "reporter": Issue.author == issue.author,
        "repository": Write.of(issue.repository_id),
        "installation": true(),
    }
    sums = [total.filter(own) for own in parties.values() for total in (func.sum(Write.calls), func.min(Write.at))]
    row = session.execute(
        select(*sums)
        .select_from(Write)
        .join(Repository, Repository.id == Write.repository_id)
        .outerjoin(Issue, Issue.of(Write.repository_id, Write.number))
        .where(Repository.installation_id == installation_id, Write.at > now() - HOUR)
    ).one()
    values: list[Any] = list(row)
    found = zip(parties, values[::2], values[1::2], strict=True)
    return {party: Use(int(calls), oldest + HOUR) for party, calls, oldest in found if calls}
