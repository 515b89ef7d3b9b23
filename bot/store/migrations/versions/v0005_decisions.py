"""Keep decisions, reopenings, the authors of writes, and since when each issue has shown its crash."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.add_column("cases", sa.Column("claims", sa.JSON(), server_default="[]", nullable=False))
    op.add_column("cases", sa.Column("maintainers_thumb", sa.BigInteger(), server_default="0", nullable=False))
    op.add_column("closings", sa.Column("reopened_at", sa.DateTime(), nullable=True))
    op.execute("UPDATE closings SET basis = 'read again'")
    op.add_column("repositories", sa.Column("default_branch", sa.Text(), server_default="main", nullable=False))
    op.add_column("writes", sa.Column("author", sa.Text(), nullable=True))
    op.add_column("writes", sa.Column("is_reaction", sa.Boolean(), server_default=sa.false(), nullable=False))
    op.add_column("links", sa.Column("first_id", sa.BigInteger(), nullable=True))
    op.execute("UPDATE links SET first_id = target_id")
    op.add_column("issues", sa.Column("crash_since", sa.DateTime(), nullable=True))
    op.add_column("issues", sa.Column("checked_version", sa.BigInteger(), server_default="0", nullable=False))
    op.execute("UPDATE issues SET crash_since = updated_at, version = version + 1 WHERE text_at_close IS NOT NULL")
    op.drop_column("issues", "text_at_close")
    issues = ("repository_id", "number"), ("earlier_id", "earlier_number")
    op.create_table(
        "reviews",
        sa.Column("key", sa.Text(), primary_key=True),
        *(sa.Column(name, sa.BigInteger()) for names in issues for name in names),
        sa.Column("asked_at", sa.DateTime(), nullable=False, index=True),
        sa.Column("verdict", sa.Text(), nullable=False),
        sa.Column("reason", sa.Text(), nullable=False),
        *(sa.ForeignKeyConstraint(it, ["issues.repository_id", "issues.number"], ondelete="CASCADE") for it in issues),
        *(sa.Index(None, *names) for names in issues),
    )
    op.add_column("comments", sa.Column("thumbs_up", sa.BigInteger(), server_default="0", nullable=False))
    _repair_first_release()


def _repair_first_release() -> None:
    """Mend what was stored under revision 0001, whichever revisions it has been through since."""
    # Duplicate marks included those that reporters made. The memo is of a repository whose marks were read again.
    op.execute(
        "UPDATE issues SET mark_unread = TRUE WHERE duplicate_of IS NOT NULL"
        " AND repository_id NOT IN (SELECT repository_id FROM memos WHERE key = 'marks.by_maintainers')"
    )
    # Logs were stored whole. One with a try left is cut down, without a new download.
    op.execute("UPDATE attachments SET tries_left = 1 WHERE length(text) > 256000")
    # GitHub lists nothing after a cursor near the epoch.
    for cursor in ("issue_cursor", "comment_cursor"):
        op.execute(f"UPDATE repositories SET {cursor} = NULL WHERE substr({cursor}, 1, 2) = '19'")
    # A maintainer's `/crashbot not` was obeyed, but not recorded as holding for later reports.
    lists = [sa.column(name, sa.JSON) for name in ("commands", "rejected", "granted")]
    cases, connection = sa.table("cases", sa.column("repository_id"), sa.column("number"), *lists), op.get_bind()
    by_maintainers = set(connection.scalars(sa.text("SELECT id FROM comments WHERE by_maintainer")))
    for row in connection.execute(sa.select(cases).where(sa.cast(cases.c.rejected, sa.Text) != "[]")).all():
        obeyed = (key for key in row.commands if any(key.endswith(f" not {number}") for number in row.rejected))
        granted = {*row.granted, *(key for key in obeyed if int(key.split()[0]) in by_maintainers)}
        this = cases.update().where(cases.c.repository_id == row.repository_id, cases.c.number == row.number)
        connection.execute(this.values(granted=sorted(granted)))
