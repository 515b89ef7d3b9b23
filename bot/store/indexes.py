"""One process's in-memory copies of the stored indexes, one for each repository."""

import threading
from collections.abc import Collection
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path

from bot.match.index import Index
from bot.store import entries
from bot.store.database import Database
from bot.store.snapshots import Snapshots
from bot.store.tables import Repository

QUICK = 500
"""This many changes are read into an index in about a third of a second."""

_MAX_REPOSITORIES = 200
_MAX_ISSUES = 500_000


@dataclass(slots=True)
class _Copy:
    stored_at: datetime
    index: Index = field(default_factory=Index)
    revision: int = 0
    lock: threading.Lock = field(default_factory=threading.Lock)
    loader: threading.Thread | None = None


class Indexes:
    def __init__(self, database: Database, cache: Path | None = None) -> None:
        self._database = database
        self.snapshots = Snapshots(database, cache)
        self._copies: dict[int, _Copy] = {}
        """Ordered from the least to the most recently used."""
        self._lock = threading.Lock()

    def current(self, repository_id: int, stored_at: datetime) -> tuple[Index, int]:
        """Bring the index up to date with the database, and give it with its revision."""
        return self._update(repository_id, self._copy(repository_id, stored_at))

    def reaching(self, repository: Repository) -> Index:
        """Give an index that has reached at least the row's revision, reading the database only if it is behind."""
        copy = self._copy(repository.id, repository.stored_at)
        return copy.index if copy.revision >= repository.revision else self._update(repository.id, copy)[0]

    def is_ready(self, repository_id: int, stored_at: datetime, revision: int, patience: float) -> bool:
        """Tell whether `current` would be quick. If not, start a background load, and wait up to `patience` for it."""
        copy = self._copy(repository_id, stored_at)
        with self._lock:
            if revision - copy.revision <= QUICK:
                return True
            if copy.loader and copy.loader.is_alive():
                return False
            loader = copy.loader = threading.Thread(target=self._update, args=(repository_id, copy), daemon=True)
            loader.start()
        loader.join(patience)
        return revision - copy.revision <= QUICK

    def save(self, repository_id: int) -> None:
        """Save the copy in memory for the next start, if its file is missing or well behind."""
        copy = self._copies.get(repository_id)
        if copy and copy.revision - self.snapshots.revision(repository_id) > QUICK:
            self.snapshots.save(repository_id, *self._update(repository_id, copy))

    def keep_only(self, repository_ids: Collection[int]) -> None:
        with self._lock:
            self._copies = {key: copy for key, copy in self._copies.items() if key in repository_ids}
        self.snapshots.sweep()

    def _copy(self, repository_id: int, stored_at: datetime) -> _Copy:
        with self._lock:
            copies = self._copies
            copy = copies.pop(repository_id, None)
            while len(copies) >= _MAX_REPOSITORIES or sum(len(each.index) for each in copies.values()) > _MAX_ISSUES:
                del copies[next(iter(copies))]
            copies[repository_id] = copy if copy and copy.stored_at == stored_at else _Copy(stored_at)
            return copies[repository_id]

    def _update(self, repository_id: int, copy: _Copy) -> tuple[Index, int]:
        with copy.lock:
            if not copy.revision:
                copy.index, copy.revision = self.snapshots.load(repository_id)
            while True:
                with self._database.read() as session:
                    changes = entries.changes(session, repository_id, copy.revision)
                for revision, number, fingerprint in changes:
                    if fingerprint:
                        copy.index.add(fingerprint)
                    else:
                        copy.index.remove(number)
                    copy.revision = revision
                if len(changes) < entries.CHANGES_AT_ONCE:
                    return copy.index, copy.revision
