"""The decision on each claim, and the reopenings of closed issues."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.add_column("cases", sa.Column("claims", sa.JSON(), server_default="[]", nullable=False))
    op.add_column("cases", sa.Column("maintainers_thumb", sa.BigInteger(), server_default="0", nullable=False))
    op.add_column("closings", sa.Column("reopened_at", sa.DateTime(), nullable=True))
    op.execute("UPDATE closings SET basis = 'read again'")
