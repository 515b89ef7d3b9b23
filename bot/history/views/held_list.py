"""The list of held claims in Markdown, and the boxes that maintainers tick in it.

A line mentions nobody and leaves no backlink: no reference in a claim's text stays live, and the two issues are linked
by way of GitHub's redirect.
"""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from bot.decision import SEAL_OF_KEY
from bot.history import words
from bot.history.model import HeldClaim
from bot.render.safe import code, quoting
from bot.text.quote import fixed_words

MOST_LINES = 15

_SECTION = re.compile(r"<!-- crashbot:held -->.*<!-- crashbot:ticks ?(?P<ticks>[\w: ]*) -->", re.DOTALL)
_BOX = re.compile(
    r"^ +- \[(?P<ticked>.)\] .*<!-- (?P<verb>post|reject) (?P<number>\d{1,12}) (?P<seal>\w{12})", re.MULTILINE
)
_LINE = re.compile(r"^- .*\n +- .*<!-- post (\d{1,12}) (\w{12}) (\d\.\d+) -->\n +- .*$", re.MULTILINE)
_MARKUP = re.compile(r"\*\*|</?(?:details|summary)>| ?\(\[[^\[\]]*\]\([^()\s]*\)\)|\[([^\[\]]*)\]\([^()\s]*\)")
_REMEMBERED_TICKS = 100


class Tick(NamedTuple):
    """A maintainer's answer to one line."""

    number: int
    seal: str
    is_welcome: bool

    @property
    def covers(self) -> str:
        """The seal for which it holds: a pass holds for the claim's text, and a rejection for any text."""
        return self.seal if self.is_welcome else self.seal[:SEAL_OF_KEY]


class Line(NamedTuple):
    number: int
    seal: str
    chance: float
    markdown: str


def gist(held: HeldClaim) -> str:
    """Give a claim's first line with its evidence, as plain text with quotations between backticks."""
    first = _MARKUP.sub(lambda found: found[1] or "", held.text.partition("\n")[0]).rstrip(".")
    first = re.sub(r"(?<= )#(?=\d)", "issue ", first)
    is_shown = held.key.startswith(("same:", "elsewhere:"))
    return "; ".join([first, *(() if is_shown else held.evidence[:2])])


def describe(held: HeldClaim, url: str | None) -> str:
    """Give the titles of the issue and of its match, the claim, its evidence and its chance."""
    titles = f"{words.quiet_link(url, held.issue)} {code(fixed_words(held.issue.title), 100)}"
    if held.title:
        number = held.key.removeprefix("same:")
        link = words.quiet_link(url, held.issue, int(number)) if number.isdecimal() else "another repository's"
        titles += f" and {link} {code(fixed_words(held.title), 100)}"
    return f"{titles}<br>{quoting(gist(held), 400)} ({held.chance:.0%})"


def line_of(held: HeldClaim, url: str | None) -> Line:
    name = f"{held.issue.number} {held.seal}"
    boxes = f"  - [ ] Post <!-- post {name} {held.chance:.3f} -->\n  - [ ] Reject <!-- reject {name} -->"
    return Line(held.issue.number, held.seal, round(held.chance, 3), f"- {describe(held, url)}\n{boxes}")


def section(lines: Iterable[Line], ticks: list[Tick]) -> str:
    """Write the list, best first. It ends with the latest ticks, for a run that has no store of today's."""
    ranked = sorted(lines, key=lambda line: (-line.chance, -line.number, line.seal))
    parts = ["## Held for you", "The bot is not sure enough to post these. Tick a box to post one, or to reject it."]
    parts.append("\n".join(line.markdown for line in ranked[:MOST_LINES]))
    if more := len(ranked[MOST_LINES:]):
        parts.append(f"{more:,} more will follow as these are settled.")
    memory = "".join(f" {tick.number}:{tick.seal}:{tick.is_welcome:d}" for tick in ticks[-_REMEMBERED_TICKS:])
    return "\n\n".join(["<!-- crashbot:held -->", *(parts if ranked else ()), f"<!-- crashbot:ticks{memory} -->"])


def without_section(body: str) -> str:
    return _SECTION.sub("", body)


def lines_in(body: str) -> list[Line]:
    return [Line(int(it[1]), it[2], float(it[3]), it[0]) for it in _LINE.finditer(body.replace("\r\n", "\n"))]


def remembered_ticks(body: str) -> list[Tick]:
    memory = found["ticks"] if (found := _SECTION.search(body)) else ""
    return [
        Tick(int(number), seal, it == "1") for number, seal, it in re.findall(r"(\d{1,12}):(\w{12}):([01])", memory)
    ]


def ticked(body: str) -> Iterator[Tick]:
    """Yield the boxes that are ticked in a body."""
    for box in _BOX.finditer(body):
        if box["ticked"] in "xX":
            yield Tick(int(box["number"]), box["seal"], box["verb"] == "post")
