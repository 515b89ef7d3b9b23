"""Indexes saved on the local disk, so that a restart need not build them again. They are safe to lose or damage.

A file is valid only while a memo in the database names it. Erasing an issue or a repository drops that memo, and
restoring a backup restores the older memo, so a file can never disagree with the database.
"""

import hashlib
import logging
import os
import secrets
from contextlib import suppress
from pathlib import Path

from platformdirs import user_cache_path
from sqlalchemy import select

from bot.match.index import Index
from bot.store import entries, memos
from bot.store.database import Database
from bot.store.tables import Memo, Repository

log = logging.getLogger(__name__)

_MEMO = f"{memos.DERIVED}snapshots"
"""The revision that each file has reached, by its name. Each host has a file of its own."""
_MAX_HOSTS = 16


class Snapshots:
    def __init__(self, database: Database, folder: Path | None = None) -> None:
        self._database = database
        name = hashlib.sha256(database.url.render_as_string().encode()).hexdigest()[:16]
        beside = Path(f"{database.path}-indexes") if database.path and not folder else None
        self.folder = beside or (folder or user_cache_path("crashbot", appauthor=False) / "indexes") / name

    def revision(self, repository_id: int) -> int:
        """Give the revision that the repository's file has reached, or 0 without one."""
        return max(self._files(repository_id).values(), default=0)

    def load(self, repository_id: int) -> tuple[Index, int]:
        """Give the saved index and its revision, or else an empty one."""
        for path, revision in self._files(repository_id).items():
            try:
                with path.open("rb") as file:
                    return Index.load(file), revision
            except (OSError, ValueError) as error:
                log.warning("building an index again, as %s cannot be used: %s", path, error)
                _remove(path)
        return Index(), 0

    def save(self, repository_id: int, index: Index, revision: int) -> None:
        """Save an index that has reached at least this revision, in place of this host's earlier file."""
        earlier, path = self._files(repository_id), self.folder / f"{repository_id}-{secrets.token_hex(8)}.index"
        try:
            self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            path.touch(mode=0o600)
            with path.open("wb") as file:
                index.dump(file)
        except OSError as error:
            log.warning("cannot save an index in %s: %s", self.folder, error.strerror)
            _remove(path)
            return
        with self._database.write() as session:
            row = session.get(Repository, repository_id, with_for_update=True)
            since = entries.revisions(session, repository_id, revision, ())
            if row and not any(each.erased_at for each in since.values()):
                named = memos.get(session, repository_id, _MEMO) or {}
                others = [(name, at) for name, at in named.items() if self.folder / name not in earlier]
                memos.put(session, repository_id, _MEMO, dict(others[-_MAX_HOSTS:]) | {path.name: revision})
        self.sweep()

    def sweep(self) -> None:
        """Delete the files that no memo names."""
        with suppress(OSError):
            if files := list(self.folder.glob("*.index")):
                with self._database.read() as session:
                    named = set().union(*session.scalars(select(Memo.value).where(Memo.key == _MEMO)))
                for path in files:
                    if path.name not in named:
                        _remove(path)

    def _files(self, repository_id: int) -> dict[Path, int]:
        with self._database.read() as session:
            named = memos.get(session, repository_id, _MEMO) or {}
        return {self.folder / name: at for name, at in named.items() if os.access(self.folder / name, os.F_OK)}


def _remove(path: Path) -> None:
    with suppress(OSError):
        path.unlink()
