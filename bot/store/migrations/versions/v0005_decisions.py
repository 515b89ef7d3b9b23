"""Keep decisions, reopenings, the authors of writes, and since when each issue has shown its crash."""

import sqlalchemy as sa
from alembic import op

from bot.store.migrations.operations import run_script

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    run_script(__file__)
    # Under revision 0001, a maintainer's `/crashbot not` was obeyed, but not recorded as holding for later reports.
    lists = [sa.column(name, sa.JSON) for name in ("commands", "rejected", "granted")]
    cases, connection = sa.table("cases", sa.column("repository_id"), sa.column("number"), *lists), op.get_bind()
    by_maintainers = set(connection.scalars(sa.text("SELECT id FROM comments WHERE by_maintainer")))
    for row in connection.execute(sa.select(cases).where(sa.cast(cases.c.rejected, sa.Text) != "[]")).all():
        obeyed = (key for key in row.commands if any(key.endswith(f" not {number}") for number in row.rejected))
        granted = {*row.granted, *(key for key in obeyed if int(key.split()[0]) in by_maintainers)}
        this = cases.update().where(cases.c.repository_id == row.repository_id, cases.c.number == row.number)
        connection.execute(this.values(granted=sorted(granted)))
