"""The copy of a repository's tags and commits. Of a commit it keeps the links to others, and no message or name."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import asdict, replace
from datetime import datetime

from sqlalchemy import func, insert, select
from sqlalchemy.orm import Session

from bot.fixes.commits import Commit
from bot.fixes.tags import Tag
from bot.github.history import Refs
from bot.store import memos
from bot.store.tables import StoredCommit

MOST_COMMITS = 200_000

_REFS, _MISSING = "history.refs", "history.missing"
_BATCH = 500


def refs(session: Session, repository_id: int) -> Refs | None:
    if not (kept := memos.get(session, repository_id, _REFS)):
        return None
    tags = {name: tag and Tag(name, tag[0], datetime.fromisoformat(tag[1])) for name, tag in kept["tags"].items()}
    return Refs(**kept | {"tags": tags})


def save_refs(session: Session, repository_id: int, found: Refs) -> None:
    tags = {name: tag and [tag.commit, tag.at.isoformat()] for name, tag in found.tags.items()}
    memos.put(session, repository_id, _REFS, asdict(replace(found, tags={})) | {"tags": tags})


def missing(session: Session, repository_id: int) -> dict[str, int]:
    """Give the tips and parents that are not stored, each with a time that it is no newer than."""
    return dict(memos.get(session, repository_id, _MISSING) or {})


def want(session: Session, repository_id: int, oids: Mapping[str, int], settled: Collection[str] = ()) -> None:
    """Add those of `oids` that are not stored to the missing commits, and take the `settled` ones off."""
    before, stored = missing(session, repository_id), _stored(session, repository_id, list(oids))
    wanted = before | {oid: max(at, before.get(oid, 0)) for oid, at in oids.items() if oid not in stored}
    wanted = {oid: at for oid, at in wanted.items() if oid not in settled}
    if wanted != before:
        memos.put(session, repository_id, _MISSING, wanted)


def save(session: Session, repository_id: int, commits: Sequence[Commit]) -> set[str]:
    """Store commits together with what they leave missing, so that copying can stop anywhere. Gives the new ones."""
    stored = _stored(session, repository_id, [commit.oid for commit in commits])
    new = {commit.oid: commit for commit in commits if commit.oid not in stored}
    rows = [
        {"repository_id": repository_id, "oid": oid, "at": at, "is_revert": bool(rest[-1]), "links": [parents, *rest]}
        for oid, parents, at, *rest in new.values()
    ]
    if rows:
        session.execute(insert(StoredCommit), rows)
    by_time = sorted(new.values(), key=lambda commit: commit.at)
    parents_of = {parent: commit.at for commit in by_time for parent in commit.parents if parent not in new}
    want(session, repository_id, parents_of, {*new, *stored})
    return set(new)


def since(session: Session, repository_id: int, moment: int) -> Iterator[Commit]:
    query = select(StoredCommit.oid, StoredCommit.at, StoredCommit.links).where(StoredCommit.of(repository_id))
    for oid, at, (parents, change, pull, closes, copies, reverts) in session.execute(
        query.where(StoredCommit.at >= moment)
    ):
        yield Commit(oid, tuple(parents), at, change, pull, tuple(closes), tuple(copies), tuple(reverts))


def horizon(session: Session, repository_id: int) -> int:
    """Give the time before which history is not read, as `MOST_COMMITS` came after it."""
    newest_first = select(StoredCommit.at).where(StoredCommit.of(repository_id)).order_by(StoredCommit.at.desc())
    found = session.scalar(newest_first.offset(MOST_COMMITS).limit(1))
    return found + 1 if found else 0


def count_reverts(session: Session, repository_id: int) -> int:
    return session.scalar(select(func.count()).where(StoredCommit.of(repository_id), StoredCommit.is_revert)) or 0


def _stored(session: Session, repository_id: int, oids: Sequence[str]) -> set[str]:
    query = select(StoredCommit.oid).where(StoredCommit.of(repository_id))
    batches = (oids[start : start + _BATCH] for start in range(0, len(oids), _BATCH))
    return {oid for batch in batches for oid in session.scalars(query.where(StoredCommit.oid.in_(batch)))}
