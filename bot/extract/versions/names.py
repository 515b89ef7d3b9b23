"""The names under which versions are filed, from `signatures/facts/packages.yml`."""

import re
from functools import lru_cache

from bot.extract.facts import table
from bot.text.packages import package_name

LETTERS = re.compile(r"[a-z]+")
ALIASES: dict[str, str] = table("packages")["aliases"]
KNOWN: frozenset[str] = frozenset(table("packages")["known"])


@lru_cache(maxsize=4096)
def filed_name(name: str) -> str:
    """Return the name under which a package's version is filed: `PyTorch` is `torch`."""
    name = package_name(name)
    return ALIASES.get(name, name)


@lru_cache(maxsize=256)
def last_words(names: frozenset[str]) -> frozenset[str]:
    """Return the last run of letters of each name and alias. Text without any of them names none of the packages."""
    return frozenset(word for name in (*names, *ALIASES) for word in LETTERS.findall(name)[-1:])
