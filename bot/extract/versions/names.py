"""The names under which versions are filed, from `signatures/facts/packages.yml`."""

from bot.extract.facts import table
from bot.text.packages import package_name

ALIASES: dict[str, str] = table("packages")["aliases"]
KNOWN: frozenset[str] = frozenset(table("packages")["known"])


def filed_name(name: str) -> str:
    """Return the name under which a package's version is filed: `PyTorch` is `torch`."""
    name = package_name(name)
    return ALIASES.get(name, name)
