"""The votes that a maintainer saved from the back-test's page, which give the bot a head start in a repository."""

from typing import Literal

from pydantic import Field

from bot.claims.calibration import Vote
from bot.files import yaml_model
from bot.files.yaml_model import Strict

VOTES_FILE = ".github/crashbot/votes.yml"


class _SavedVote(Strict):
    issue: int
    claim: str
    kind: str
    estimate: float = Field(ge=0, le=1)
    right: bool


class _VotesFile(Strict):
    format: Literal["1"] = "1"
    votes: tuple[_SavedVote, ...] = Field(default=(), max_length=2000)


def parse_votes(text: str, name: str = VOTES_FILE) -> tuple[Vote, ...]:
    """Read the file, in which the last vote on a claim counts. Raises `InputError` with the line of a mistake."""
    latest = {(each.issue, each.claim): each for each in yaml_model.load(name, text, _VotesFile).votes}
    return tuple(Vote(each.kind, each.estimate, each.right) for each in latest.values())
