"""The stored index: a fingerprint for each issue, with the revision by which processes keep their copies current."""

from collections.abc import Collection, Sequence
from contextlib import suppress
from typing import Any

from sqlalchemy import bindparam, or_, select
from sqlalchemy.orm import Session

from bot.match.fingerprint import Fingerprint
from bot.store.tables import Entry, Issue, Repository

CHANGES_AT_ONCE = 50


def outdated(
    session: Session, repository_id: int, reading: str | None, among: Collection[int] | None = None
) -> list[int]:
    """List the issues whose entry is missing, older than the issue or made under another `reading`, newest first.

    `reading` identifies the parser, rules and model. If it ends in a space it names no model, and any model will do.
    """
    stale = [Entry.number.is_(None), Entry.version != Issue.version]
    if reading:
        stale.append(~Entry.reading.startswith(reading) if reading.endswith(" ") else Entry.reading != reading)
    query = select(Issue.number).outerjoin(Entry, Entry.of(Issue.repository_id, Issue.number))
    query = query.where(Issue.of(repository_id), or_(*stale), *([] if among is None else [Issue.number.in_(among)]))
    return list(session.scalars(query.order_by(Issue.number.desc())))


def unknown(session: Session, repository_id: int, numbers: Collection[int]) -> set[int]:
    """Give those of `numbers` that are neither stored nor known to be erased."""
    known = (select(table.number).where(table.of(repository_id), table.number.in_(numbers)) for table in (Issue, Entry))
    return set(numbers).difference(*map(session.scalars, known))


def save(
    session: Session, repository: Repository, reading: str, made: Sequence[tuple[int, int, Fingerprint | None]]
) -> None:
    """Store entries. `made` holds each issue's number, the version that was read, and its fingerprint if it has one."""
    numbers = [number for number, _, _ in made]
    rows = _rows(session, repository.id, numbers)
    stored = select(Issue.number).where(Issue.of(repository.id), Issue.number.in_(numbers))
    existing = set(session.scalars(stored))
    for number, version, fingerprint in made:
        row = rows.get(number)
        # Since it was read, the issue may have been erased, or a later version of it indexed.
        if number not in existing or (row and row.version > version):
            continue
        data = fingerprint.to_bytes() if fingerprint else None
        if row is None or row.fingerprint != data:
            row = row or Entry(repository_id=repository.id, number=number)
            repository.revision += 1
            row.revision, row.fingerprint = repository.revision, data
            session.add(row)
        row.version, row.reading, row.erased_at = version, reading, None
        row.is_crash = bool(fingerprint and fingerprint.is_crash)


def stored_fingerprints(session: Session, repository_id: int, numbers: Collection[int]) -> dict[int, Fingerprint]:
    rows = _rows(session, repository_id, numbers)
    return {number: found for number, row in rows.items() if (found := _parsed(row.fingerprint))}


def changes(session: Session, repository_id: int, after: int) -> list[tuple[int, int, Fingerprint | None]]:
    """Give the revision, number and fingerprint of the next few entries that changed after a revision."""
    query = select(Entry.revision, Entry.number, Entry.fingerprint).where(Entry.of(repository_id))
    rows = session.execute(query.where(Entry.revision > after).order_by(Entry.revision).limit(CHANGES_AT_ONCE))
    return [(revision, number, _parsed(data)) for revision, number, data in rows]


def revisions(session: Session, repository_id: int, after: int | None, also: Collection[int]) -> dict[int, Any]:
    """Give, by number, the revision and time of erasure of the entries that changed after a revision, and of `also`."""
    query = select(Entry.number, Entry.revision, Entry.erased_at).where(Entry.of(repository_id))
    # The numbers are inlined, since they may exceed the database's limit on parameters.
    wanted: list[Any] = [Entry.number.in_(bindparam("also", list(also), literal_execute=True))] if also else []
    wanted += [] if after is None else [Entry.revision > after]
    return {row.number: row for condition in wanted for row in session.execute(query.where(condition))}


def _rows(session: Session, repository_id: int, numbers: Collection[int]) -> dict[int, Entry]:
    wanted = select(Entry).where(Entry.of(repository_id), Entry.number.in_(numbers))
    return {row.number: row for row in session.scalars(wanted)}


def _parsed(data: bytes | None) -> Fingerprint | None:
    with suppress(ValueError):
        return Fingerprint.from_bytes(data) if data else None
    return None
