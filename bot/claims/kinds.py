"""The kinds of claim, from `signatures/facts/claims.yml`."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache

from bot.extract.facts import table


@dataclass(frozen=True, slots=True)
class Kind:
    """One row of the file, which explains the fields."""

    switch: str
    most: int
    template: str
    section: str | None = None
    folded: bool = False
    cheaper: float = 1
    weights: Mapping[str, float] | None = None


@cache
def kinds() -> Mapping[str, Kind]:
    """Give the kinds by name, in the order of precedence."""
    return {name: Kind(**row) for name, row in table("claims").items()}
