"""Keep what closed each issue, the history that tells its releases, and which commands maintainers gave."""

import sqlalchemy as sa
from alembic import op

from bot.store.migrations.operations import create_repository_table

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    create_repository_table(
        "closings",
        ["number"],
        sa.Column("number", sa.BigInteger(), nullable=False),
        sa.Column("closed_at", sa.DateTime(), nullable=False),
        sa.Column("began_at", sa.DateTime(), nullable=False),
        sa.Column("closed_by", sa.Text(), nullable=True),
        sa.Column("commit", sa.Text(), nullable=True),
        sa.Column("pull_request", sa.BigInteger(), nullable=True),
        sa.Column("basis", sa.Text(), nullable=False),
        sa.Column("landing", sa.JSON(), nullable=True),
    )
    create_repository_table(
        "commits",
        ["oid"],
        sa.Column("oid", sa.Text(), nullable=False),
        sa.Column("at", sa.BigInteger(), nullable=False),
        sa.Column("is_revert", sa.Boolean(), nullable=False),
        sa.Column("links", sa.JSON(), nullable=False),
    )
    op.create_index(op.f("ix_commits_repository_id_at"), "commits", ["repository_id", "at"])
    op.create_index(op.f("ix_commits_repository_id_is_revert"), "commits", ["repository_id", "is_revert"])
    op.add_column("cases", sa.Column("granted", sa.JSON(), nullable=False, server_default="[]"))
