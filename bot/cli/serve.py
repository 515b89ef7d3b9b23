"""`bot serve`: the GitHub App's service."""

from bot.service import server
from bot.service.server import Role
from bot.tracker.environment import load_config


def serve(host: str = "127.0.0.1", port: int = 8000, role: Role = Role.ALL) -> None:
    """Receive GitHub's webhooks and answer crash reports. Its settings are CRASHBOT_* environment variables."""
    server.serve(load_config(), host, port, role)
