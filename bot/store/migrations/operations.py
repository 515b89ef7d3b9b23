"""What the migrations share. Released migrations call it, so its effect must never change."""

import re
from pathlib import Path

from alembic import op

_SQLITE_TYPES = {"TIMESTAMP": "DATETIME", "BYTEA": "BLOB", "DOUBLE PRECISION": "DOUBLE"}


def run_script(migration: str) -> None:
    """Run the statements of the `.sql` file beside a migration. They are written with PostgreSQL's names of types."""
    script = Path(migration).with_suffix(".sql").read_text(encoding="utf-8")
    if op.get_bind().dialect.name == "sqlite":
        script = re.sub("|".join(_SQLITE_TYPES), lambda found: _SQLITE_TYPES[found[0]], script)
    for statement in script.split(";\n")[:-1]:
        op.execute(statement)
