"""Examine a database without changing it."""

import sqlite3
from contextlib import closing
from pathlib import Path
from typing import Literal

from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory

from bot.store.database import Database


def is_intact(path: Path) -> bool:
    """Check every page and index of an SQLite file."""
    try:
        with closing(sqlite3.connect(path, timeout=60)) as connection:
            return bool(connection.execute("PRAGMA integrity_check(1)").fetchone()[0] == "ok")
    except sqlite3.DatabaseError:
        return False


def schema_age(database: Database) -> Literal["empty", "older", "current", "newer"]:
    """Compare the database's schema with this release's."""
    with database.engine.connect() as connection:
        found = MigrationContext.configure(connection).get_current_revision()
    known = [each.revision for each in ScriptDirectory(str(Path(__file__).with_name("migrations"))).walk_revisions()]
    return "empty" if not found else "current" if found == known[0] else "older" if found in known else "newer"
