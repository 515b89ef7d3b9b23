"""Keep which other repositories each one follows or names, and whether they are public."""

import sqlalchemy as sa
from alembic import op

from bot.store.migrations.operations import create_repository_table

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    create_repository_table(
        "links",
        ["name"],
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("is_followed", sa.Boolean(), nullable=False),
        sa.Column("target_id", sa.BigInteger(), nullable=True),
        sa.Column("full_name", sa.Text(), nullable=True),
    )
    op.create_index(op.f("ix_links_target_id"), "links", ["target_id"])
    op.add_column("repositories", sa.Column("is_public", sa.Boolean(), nullable=False, server_default=sa.false()))
    op.add_column("issues", sa.Column("duplicate_elsewhere", sa.Text(), nullable=True))
    op.add_column("cases", sa.Column("judged_neighbours", sa.Text(), nullable=False, server_default=""))
    # Until now, an original in another repository was passed over.
    op.execute("UPDATE issues SET mark_unread = TRUE WHERE state_reason = 'duplicate' AND duplicate_of IS NULL")
