"""From an import name to the distribution that installs it."""

import re
import sys
from collections.abc import Collection
from dataclasses import dataclass

from bot.extract.facts import table
from bot.extract.versions.names import KNOWN
from bot.packages.question import DISTRIBUTION
from bot.text.packages import package_name

# GitHub would make a link of these: to an issue, and to a commit.
_LINKED = re.compile(r"(?:^|-)(?:gh-\d|[0-9a-f]{7,40}(?:-|$))")


@dataclass(frozen=True, slots=True)
class Package:
    root: str
    """The import name: `PIL`, `google.protobuf`."""
    distribution: str
    known: bool
    """The table or the report names this distribution, so it is no folder of the reporter's."""


def package_of(module: str, listed: Collection[str] = ()) -> Package | None:
    """Find the package that holds a module, preferring a `listed` one. The standard library is in none.

    >>> [package_of(name).distribution for name in ("PIL.Image", "azure.storage.blob.aio", "flash_attn.ops")]
    ['pillow', 'azure-storage-blob', 'flash-attn']
    """
    facts, parts = table("distributions"), module.split(".")
    if parts[0] in sys.stdlib_module_names or parts[0] in (*facts["standard"], *facts["local"], "__main__"):
        return None
    prefixes = (".".join(parts[:size]) for size in range(1, len(parts) + 1))
    root = next((prefix for prefix in prefixes if prefix not in facts["namespaces"]), None)
    if root is None:
        return None
    name = package_name(root)
    candidates = facts["imports"].get(root) or [name]
    chosen = next((each for each in candidates if each in listed), candidates[0])
    if not re.fullmatch(DISTRIBUTION, chosen) or _LINKED.search(chosen):
        return None
    return Package(root, chosen, chosen in listed or root in facts["imports"] or chosen in _common())


def is_the_reporters(distribution: str, versions: Collection[str]) -> bool:
    """Whether the report gives a version of this distribution, or its import name is known to mean no other.

    >>> [is_the_reporters(each, ["gadget-sdk"]) for each in ("gadget-sdk", "gadget", "pillow", "opencv-python")]
    [True, False, True, False]
    """
    rivals = (names for names in table("distributions")["imports"].values() if distribution in names)
    return distribution in versions or len(next(rivals, [distribution] * (distribution in _common()))) == 1


def home_of(name: str, listed: Collection[str]) -> tuple[str, bool] | None:
    """Give the module of a class that is well known or bears its package's name, and whether that is sure.

    >>> [home_of(name, ["flask"]) for name in ("GGUFWriter", "Flask", "TorchBackend")]
    [('gguf', True), ('flask', False), None]
    """
    facts = table("distributions")
    if module := next((module for module, classes in facts["classes"].items() if name in classes), None):
        return module, True
    words = [word.lower() for word in re.findall(r"[A-Z]+(?![a-z])|[A-Z]?[a-z0-9]+", name)]
    for package in sorted({*listed, *facts["common"]}):
        plain = package.replace("-", "")
        # Every wrapper of a framework begins with the framework's name too, and any word may be a class.
        begins = len(words) == 2 and words[0] == plain and not name.startswith(plain.capitalize())
        if len(plain) > 3 and (begins or "".join(words) == plain):
            return package.replace("-", "_"), package in facts["common"] and name != plain.capitalize()
    return None


def _common() -> set[str]:
    facts = table("distributions")
    return {*KNOWN, *facts["common"]} - {*facts["not_distributions"]}
