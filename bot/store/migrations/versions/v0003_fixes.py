"""Keep what closed each issue, the history that tells its releases, and which commands maintainers gave."""

from bot.store.migrations.operations import run_script

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    run_script(__file__)
