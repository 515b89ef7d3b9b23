"""Options that several commands share."""

from pathlib import Path
from typing import Annotated

import typer

from bot.profile import Profile, read_profile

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


def load_profile(project: str | None, signatures: Path | None) -> Profile:
    """Read the profile of the working folder: in a checkout, a command behaves as the bot does on that repository."""
    return read_profile(Path(), project, signatures)
