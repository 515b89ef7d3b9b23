"""Keep which other repositories each one follows or names, and whether they are public."""

from bot.store.migrations.operations import run_script

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    run_script(__file__)
