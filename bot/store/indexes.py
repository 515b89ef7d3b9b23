"""One process's copies of the stored indexes, one a repository."""

import threading
from collections.abc import Collection
from dataclasses import dataclass, field
from datetime import datetime

from bot.match.index import Index
from bot.store import entries
from bot.store.database import Database

_MAX_IN_MEMORY = 200


@dataclass(slots=True)
class _Copy:
    stored_at: datetime
    index: Index = field(default_factory=Index)
    revision: int = 0
    lock: threading.Lock = field(default_factory=threading.Lock)


class Indexes:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._copies: dict[int, _Copy] = {}
        """The one used last comes last."""
        self._lock = threading.Lock()

    def current(self, repository_id: int, stored_at: datetime) -> tuple[Index, int]:
        """Give the index with all that any process has stored, and the revision that it has reached."""
        with self._lock:
            copy = self._copies.pop(repository_id, None)
            if copy is None or copy.stored_at != stored_at:
                copy = _Copy(stored_at)
            self._copies[repository_id] = copy
            if len(self._copies) > _MAX_IN_MEMORY:
                del self._copies[next(iter(self._copies))]
        with copy.lock, self._database.read() as session:
            for revision, number, fingerprint in entries.changes(session, repository_id, copy.revision):
                if fingerprint:
                    copy.index.add(fingerprint)
                else:
                    copy.index.remove(number)
                copy.revision = revision
            return copy.index, copy.revision

    def keep_only(self, repository_ids: Collection[int]) -> None:
        with self._lock:
            self._copies = {key: copy for key, copy in self._copies.items() if key in repository_ids}
