"""Read versions in the fixed wording of tools, container tags and install paths: `signatures/facts/banners.yml`."""

import re
from collections.abc import Iterator
from functools import lru_cache

from bot.extract.document import Document, lower, spans_with
from bot.extract.facts import lazy, table
from bot.extract.versions.mention import VERSION, Mention, Trust
from bot.extract.versions.names import filed_name
from bot.extract.versions.prose import is_decoy

_REACH = 300
_DOTTED = lazy(r"\d\.\d")


def in_fixed_wording(text: str) -> Iterator[Mention]:
    for row in table("banners"):
        for start, place, end in spans_with(text, row["word"], most=20) if row["word"] in text else ():
            pattern = lazy(row["pattern"].replace("VERSION", f"(?P<version>{VERSION})"))
            if found := pattern.search(text[max(start, place - _REACH) : min(end, place + _REACH)]):
                groups = found.groupdict()
                version = groups.get("version") or f"{groups['major']}.{groups['minor']}"
                name = row.get("name") or filed_name(groups["name"])
                yield Mention(name, version, Trust[row["trust"]], text.count("\n", 0, start))
                break


def of_project(document: Document, project: str) -> Iterator[Mention]:
    """Yield the project's version where its own banner, its image's tag or its install folder has it."""
    text = lower(document.text) if project else ""
    for start, place, end in spans_with(text, project.partition("-")[0], most=200) if project else ():
        line = text[max(start, place - _REACH) : min(end, place + _REACH)]
        for pattern, trust in _project_patterns(project) if _DOTTED.search(line) else ():
            if (found := pattern.search(line)) and not is_decoy(line[: found.start()][-60:], line[found.end() :][:40]):
                yield Mention(project, found[1], trust, text.count("\n", 0, start))


@lru_cache(maxsize=256)
def _project_patterns(project: str) -> list[tuple[re.Pattern[str], Trust]]:
    name = "[-_. ]?".join(map(re.escape, project.split("-")))
    version = rf"v?(?=\d+\.\d)({VERSION})"
    patterns = [
        # Shop API server version 1.2.3
        (rf"^{name}(?: (?:api|server|engine|cli|client|core|daemon)){{1,2}},? version:? {version}", Trust.BANNER),
        # ghcr.io/acme/shop-server:v1.2.3
        (rf"(?<![\w-]){name}(?:-[a-z]+)?:{version}(?:[-\s`'\"]|$)", Trust.CONTAINER_TAG),
        # C:\Program Files\Shop 1.2.3\    /opt/homebrew/Cellar/shop/1.2.3/    File "/opt/shop-1.2.3/shop/cart.py"
        (rf"(?:program files|programs|/cellar|/applications|^file \").*[/\\]{name}[ _/\\-]?{version}[/\\]", Trust.PATH),
    ]
    return [(re.compile(pattern), trust) for pattern, trust in patterns]
