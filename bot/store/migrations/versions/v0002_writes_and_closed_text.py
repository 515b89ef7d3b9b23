"""Count writes, guard an issue's state against a lost lock, and keep what an issue said when it was closed."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.add_column("issues", sa.Column("by_maintainer", sa.Boolean(), nullable=False, server_default=sa.false()))
    op.add_column("issues", sa.Column("text_at_close", sa.JSON(), nullable=True))
    op.add_column("cases", sa.Column("changes", sa.BigInteger(), nullable=False, server_default="0"))
    op.create_table(
        "writes",
        sa.Column("repository_id", sa.BigInteger(), nullable=False),
        sa.Column("number", sa.BigInteger(), nullable=False),
        sa.Column("at", sa.DateTime(), nullable=False),
        sa.Column("calls", sa.BigInteger(), nullable=False),
        sa.ForeignKeyConstraint(
            ["repository_id"], ["repositories.id"], name=op.f("fk_writes_repository_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("repository_id", "number", "at", name=op.f("pk_writes")),
    )
