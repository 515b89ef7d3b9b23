"""Read versions in the fixed wording of tools, container tags and install paths: `signatures/facts/banners.yml`."""

from collections.abc import Iterator

from bot.extract.document import spans_with
from bot.extract.facts import lazy, table
from bot.extract.versions.mention import VERSION, Mention, Trust
from bot.extract.versions.names import filed_name

_REACH = 300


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
