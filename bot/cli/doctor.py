"""`bot doctor`: check a deployment."""

import typer

from bot.errors import BotError
from bot.render.safe import printable
from bot.text.words import count
from bot.tracker.classify import parse_repository
from bot.tracker.doctor import examine
from bot.tracker.environment import load_config


def doctor(repository: str | None = None) -> None:
    """Check the clock, the App, its deliveries, each repository's settings, the database and the model."""
    config, problems = load_config(), 0
    for finding in examine(config, repository and parse_repository(repository, config)):
        problems += finding.status == "problem"
        remedy = f"\n{'':9}{finding.remedy}" if finding.remedy else ""
        typer.echo(printable(f"{finding.status:<9}{finding.subject}: {finding.text}{remedy}"))
    typer.echo(f"\n{count(problems, 'problem')} found." if problems else "\nNo problem found.")
    if problems:
        raise typer.Exit(BotError.exit_status)
