"""The decision on each claim."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.add_column("cases", sa.Column("claims", sa.JSON(), server_default="[]", nullable=False))
