"""Versions in running text, where many are not what the crash ran on."""

import re
from collections.abc import Collection, Iterator

from bot.extract.document import Line
from bot.extract.facts import phrasing
from bot.extract.versions.mention import END, VERSION, Mention, Trust
from bot.extract.versions.names import LETTERS, filed_name, last_words

_NUMBER = re.compile(rf"(?=\d)(?<![\d.]){VERSION}{END}")
_WORD = re.compile(r"\.?[a-z][a-z0-9_.-]*")
_LINKS = "version|ver|library|package|module|installed|release|is|was|to|be|now|currently|v"
_LINKING = frozenset(_LINKS.split("|"))
_LINK = re.compile(rf"(?:[ ,]*(?:\b(?:{_LINKS})\b\.?|==?|[:@(`*'\"]|-(?=$)))*+ *$")
_CLAUSE = re.compile(r"[.;!?] |, (?=but|while|whereas|and it)| (?:but|while|whereas|although|however)\b|[()]")
_DIGIT = re.compile(r"[0-9]")
_BEFORE_A_NUMBER = re.compile(rf"(?<![a-z/\\])([a-z]++)(?:[^a-z\d]++(?:{_LINKS})(?![a-z]))*+[^a-z\d]*+\d")
_WHOLE_NUMBERS = ("cuda", "java", "dotnet", "nvidia-driver")
_NODE = re.compile(r"node(?:\.?js| v)")  # `node 3` is a machine
_MOVED_TO = re.compile(rf" to (?:\w+ )??v?({VERSION})")
_BUILT_WITH = re.compile(r"\[(?:gcc|clang) $")  # in Python's banner
_MOST = 2000


def is_decoy(before: str, after: str = "") -> bool:
    """Whether the lower-case words around a version say that it works, or that it is needed.

    >>> is_decoy("python", "works"), is_decoy("python", "does not work")
    (True, False)
    """
    affirmed = phrasing("version-does-not-work").sub("", f"{before} {after}")
    return bool(phrasing("version-wanted").search(before) or phrasing("version-works").search(affirmed))


def in_prose(lines: list[Line], names: Collection[str]) -> Iterator[Mention]:
    hints = last_words(frozenset(names))
    seen = 0
    for place, line in enumerate(lines):
        if line.taken or not _DIGIT.search(line.text):
            continue
        if hints.isdisjoint(_BEFORE_A_NUMBER.findall(text := line.text.lower())) or "nvidia-smi" in text:
            continue
        for number in _NUMBER.finditer(line.text):
            lead = text[max(number.start() - 60, 0) : number.start()]
            # Paths and file names are another reader's, since a build's folder may name anything.
            if "/" in (token := lead.rpartition(" ")[2]) or "\\" in token:
                continue
            words = LETTERS.findall(lead)
            while words and words[-1] in _LINKING:
                words.pop()
            if not words or words[-1] not in hints:
                continue
            if (seen := seen + 1) > _MOST:
                return
            name = _name_before(lead, names)
            whole = "." in number[0] or name in _WHOLE_NUMBERS or (name == "node" and _NODE.search(text))
            if not name or not whole or phrasing("after-a-bound").match(text, number.end()):
                continue
            before = _CLAUSE.split(text[max(number.start() - 120, 0) : number.start()])[-1]
            after = _CLAUSE.split(text[number.end() : number.end() + 60])[0]
            if " from " in before and (moved := _MOVED_TO.match(after)):
                # Of two versions, the newer is the one that one upgrades to, or flees from.
                yield Mention(name, number[0] if "downgrad" in before else moved[1], Trust.PROSE, place)
            elif not is_decoy(before, after) and not _BUILT_WITH.search(before):
                yield Mention(name, number[0], Trust.PROSE, place)


def _name_before(text: str, names: Collection[str]) -> str | None:
    text = text[: len(text) - len(_tail(text))]
    words = _WORD.findall(text)[-3:]
    if not words or not text.endswith(words[-1]):
        return None
    if "/" in (token := text.rpartition(" ")[2]) or "\\" in token:
        return None
    for count in (3, 2, 1):
        name = filed_name(" ".join(words[-count:]))
        if name in names and (name != "dotnet" or words[-1] != "net"):
            return name
    return None


def _tail(text: str) -> str:
    link = _LINK.search(text[-40:])
    return link[0] if link else ""
