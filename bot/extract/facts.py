"""Load the bundled tables of `signatures/facts/`."""

import re
from functools import cache
from pathlib import Path
from typing import Any

from bot.text.bundled import bundled_yaml


def bundled_folder() -> Path:
    """Return `signatures/`, which is inside the package in a wheel, and beside it in a checkout."""
    package = Path(__file__).resolve().parent.parent
    return package / "signatures" if (package / "signatures").is_dir() else package.parent / "signatures"


@cache
def table(name: str) -> Any:
    """Return the content of `signatures/facts/NAME.yml`."""
    return bundled_yaml(bundled_folder() / "facts" / f"{name}.yml")


@cache
def pattern_in(name: str, key: str) -> re.Pattern[str]:
    """Compile a regular expression that a table gives in pieces."""
    return re.compile("".join(table(name)[key]))


def phrasing(key: str) -> re.Pattern[str]:
    """Return a regular expression of `signatures/facts/phrasing.yml`, which is compiled when it is first needed."""
    return pattern_in("phrasing", key)


@cache
def phrases(name: str, key: str) -> re.Pattern[str]:
    """Compile one list of regular expressions from a table. They match in any case."""
    return re.compile("|".join(table(name)[key]), re.IGNORECASE | re.MULTILINE)
