"""Options that several commands share."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

if TYPE_CHECKING:
    from bot.profile import Setup

Project = Annotated[
    str | None,
    typer.Option(
        "--project", metavar="NAME", help='The project to which a bare "Version" field and its frames belong.'
    ),
]
Signatures = Annotated[
    Path | None,
    typer.Option("--signatures", metavar="DIR", help="More signatures. The default is .github/crashbot/signatures."),
]
Json = Annotated[bool, typer.Option("--json", help="Print one verdict a line, as JSON.")]
Top = Annotated[int, typer.Option("--top", metavar="N", min=0, help="List at most N duplicates.")]


def load_setup(project: str | None, signatures: Path | None) -> "Setup":
    """In a repository's checkout, a command behaves as the bot does on that repository."""
    from bot.profile import read_setup

    return read_setup(Path(), project, signatures)
