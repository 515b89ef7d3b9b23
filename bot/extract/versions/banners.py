"""Read versions from tools' banners, container tags and install paths, as listed in `signatures/facts/banners.yml`."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import islice

from bot.extract.document import Document, lower, spans_with
from bot.extract.facts import table
from bot.extract.literals import ByLiteral
from bot.extract.versions.mention import VERSION, Mention, Trust
from bot.extract.versions.names import filed_name
from bot.extract.versions.prose import is_decoy

_REACH = 300
_MOST = 50
_INSTALLED = re.compile(r'program files|programs|/cellar|/applications|^file "')
_BANNERS = ByLiteral((row["word"], row) for row in table("banners"))


def in_fixed_wording(text: str) -> Iterator[Mention]:
    for word, row in _BANNERS.present(text):
        for start, place, end in spans_with(text, word, most=20):
            pattern = re.compile(row["pattern"].replace("VERSION", f"(?P<version>{VERSION})"))
            if found := pattern.search(text[max(start, place - _REACH) : min(end, place + _REACH)]):
                groups = found.groupdict()
                version = groups.get("version") or f"{groups['major']}.{groups['minor']}"
                name = row.get("name") or filed_name(groups["name"])
                yield Mention(name, version, Trust[row["trust"]], text.count("\n", 0, start))
                break


def of_project(document: Document, project: str) -> Iterator[Mention]:
    """Yield the project's version where its own banner, its image's tag or its install folder has it."""
    if not project:
        return
    text = lower(document.text)
    for found in islice(_beside_a_version(project).finditer(text), _MOST):
        start = text.rfind("\n", max(found.start() - _REACH, 0), found.start()) + 1 or max(found.start() - _REACH, 0)
        before, after = text[start : found.start()], text[found.end() : found.end() + 40].partition("\n")[0]
        if (trust := _trust(found, before, after)) and not is_decoy(before[-60:], after):
            yield Mention(project, found["version"], trust, text.count("\n", 0, found.start()))


@lru_cache(maxsize=256)
def _beside_a_version(project: str) -> re.Pattern[str]:
    name = "[-_. ]?".join(map(re.escape, project.split("-")))
    banner = r"(?: (?:api|server|engine|cli|client|core|daemon)){1,2},? version:? "
    link = rf"(?P<banner>{banner})|(?P<tag>(?:-[a-z]{{1,20}})?:)|[ _/\\-]?"
    return re.compile(rf"{name}(?:{link})v?(?=\d+\.\d)(?P<version>{VERSION})")


def _trust(found: re.Match[str], before: str, after: str) -> Trust | None:
    if found["banner"]:  # Shop API server version 1.2.3
        return None if before else Trust.BANNER
    if found["tag"]:  # ghcr.io/acme/shop-server:v1.2.3
        return Trust.CONTAINER_TAG if before[-1:] in "/ `'\"=" and after[:1] in "- `'\"" else None
    # C:\Program Files\Shop 1.2.3\    /opt/homebrew/Cellar/shop/1.2.3/    File "/opt/shop-1.2.3/shop/cart.py"
    folder = before.endswith(("/", "\\")) and after.startswith(("/", "\\"))
    return Trust.PATH if folder and _INSTALLED.search(before) else None
