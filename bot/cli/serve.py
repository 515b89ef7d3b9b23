"""`bot serve`: the GitHub App's service."""

from typing import Annotated

import typer

from bot.service import server
from bot.service.server import Role
from bot.tracker.environment import load_config


def serve(
    host: Annotated[str, typer.Option(metavar="HOST", help="The address to listen on.")] = "127.0.0.1",
    port: Annotated[
        int, typer.Option(min=0, max=65535, metavar="PORT", help="The port to listen on; 0 takes a free one.")
    ] = 8000,
    role: Annotated[
        Role, typer.Option(help="On PostgreSQL, `web` only stores webhooks and `worker` only runs jobs.")
    ] = Role.ALL,
) -> None:
    """Receive GitHub's webhooks and answer crash reports. Its settings are CRASHBOT_* environment variables."""
    server.serve(load_config(), host, port, role)
