"""The first schema."""

from bot.store.migrations.operations import run_script

revision = "0001"
down_revision = None


def upgrade() -> None:
    run_script(__file__)
