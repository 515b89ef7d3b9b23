"""Count writes, guard an issue's state against a lost lock, and keep what an issue said when it was closed."""

import sqlalchemy as sa
from alembic import op

from bot.store.migrations.operations import create_repository_table

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.add_column("issues", sa.Column("by_maintainer", sa.Boolean(), nullable=False, server_default=sa.false()))
    op.add_column("issues", sa.Column("text_at_close", sa.JSON(), nullable=True))
    op.add_column("cases", sa.Column("changes", sa.BigInteger(), nullable=False, server_default="0"))
    create_repository_table(
        "writes",
        ["number", "at"],
        sa.Column("number", sa.BigInteger(), nullable=False),
        sa.Column("at", sa.DateTime(), nullable=False),
        sa.Column("calls", sa.BigInteger(), nullable=False),
    )
