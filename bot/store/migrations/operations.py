"""What the migrations share. Released migrations call it, so its effect must never change."""

from typing import Any

import sqlalchemy as sa
from alembic import op


def create_repository_table(name: str, key: list[str], *columns: sa.Column[Any]) -> None:
    """Create a table whose rows are erased with their repository. Its primary key is `repository_id` and `key`."""
    op.create_table(
        name,
        sa.Column("repository_id", sa.BigInteger(), nullable=False),
        *columns,
        sa.ForeignKeyConstraint(
            ["repository_id"], ["repositories.id"], name=op.f(f"fk_{name}_repository_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("repository_id", *key, name=op.f(f"pk_{name}")),
    )
