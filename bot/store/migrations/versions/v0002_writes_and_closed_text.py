"""Count writes, guard an issue's state against a lost lock, and keep what an issue said when it was closed."""

from bot.store.migrations.operations import run_script

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    run_script(__file__)
