"""Load the bundled tables of `signatures/facts/`, and compile patterns only when they are first used."""

import re
from functools import cache
from pathlib import Path
from typing import Any, cast

import yaml


def bundled_folder() -> Path:
    """Return `signatures/`, which is inside the package in a wheel, and beside it in a checkout."""
    package = Path(__file__).resolve().parent.parent
    return package / "signatures" if (package / "signatures").is_dir() else package.parent / "signatures"


@cache
def table(name: str) -> Any:
    """Return the content of `signatures/facts/NAME.yml`. The tests validate these files, so that no start has to."""
    text = (bundled_folder() / "facts" / f"{name}.yml").read_text(encoding="utf-8")
    return yaml.load(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader))


class _LazyPattern:
    def __init__(self, pattern: str) -> None:
        self.pattern = pattern

    def __getattr__(self, name: str) -> object:
        value = self.__dict__[name] = getattr(re.compile(self.pattern), name)
        return value


@cache
def lazy(pattern: str) -> re.Pattern[str]:
    """Return a pattern that is compiled on its first use. Most reports need few of them."""
    return cast("re.Pattern[str]", _LazyPattern(pattern))
