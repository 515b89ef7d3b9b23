"""Versions in forms, in package lists, and below a `--version` command."""

import re
from collections.abc import Collection, Iterator
from functools import lru_cache

from bot.extract.document import Line
from bot.extract.facts import table
from bot.extract.versions.mention import END, VERSION, Mention, Trust
from bot.extract.versions.names import KNOWN, LETTERS, filed_name, last_words
from bot.extract.versions.prose import is_decoy

_NAME = r"(?P<name>[A-Za-z][\w.-]{0,60}+)"
_DATE = r"20[0-4]\d(?:-[01]\d-[0-3]\d|[01]\d[0-3]\d(?:[.-]\d{1,6})?)\b"
# torch==2.1.0    [pip3] numpy==1.26.4    torch   2.1.0    [conda] torch 2.3.0 pypi_0 pypi
# pip (1.4.1)    - numpy=1.26.4=py311
_LISTED = re.compile(
    rf"(?P<tool>\[(?:pip3?|conda)\] |[-+] )?{_NAME}(?:(?P<pinned> ?==? ?| {{2,}}|\t+| \()| )v?(?P<version>{VERSION})"
    rf"(?:\)|=\S+|(?:\s+\S+){{1,2}})?$"
)
# Python version: 3.11    * **torch**: 2.1.0    | CUDA | 12.1 |    PyTorch Version (e.g., 1.0): 2.1
_FIELD = re.compile(r"[-*+#|\s]*+(?:\d\. )?(?P<label>[^:=|：]{1,100}+)[:=|][\s*`|]*+(?P<value>.{1,200})")
_VALUE = re.compile(
    rf"[\W_]{{0,4}}(?:(?P<name>[A-Za-z][\w.-]{{0,40}}?)[ @/=-]{{1,2}})??(?:[vV]ersion:? |[vV]\.? ?|go)?"
    rf"(?P<version>{_DATE}|{VERSION}){END}"
)
_COMMAND = re.compile(
    r"(?:^|[\s/`(])(?P<name>[A-Za-z][\w-]{0,40}?)"
    r"(?:(?:3(?:\.\d+)?|\.exe)? (?:--version|-version|-V|-v|version)|\.__version__[)'\"]*)$"
)
_ASIDE = re.compile(r"\([^()]*\)?|\[[^\[\]]*\]")
_WORD = re.compile(r"[a-z][a-z0-9_.+-]*")
_FILLER = frozenset(table("words")["label-filler"].split())
_NOT_PACKAGES = frozenset(table("words")["not-packages"].split())
_SETTING = re.compile(r"\W*version\W{0,2} ?=|version: ?['\"]?\d+['\"]?$")  # of the reporter's own project or file
# The line that says whose `version:` follows: in `pip show`, or under "CUDA:" in Lightning's list of the environment.
_OWNER = re.compile(r"[-*\s]*(?:[Nn]ame: +(?P<name>[\w.-]+)$|available: +(?:True|False))")
_COMMIT = re.compile(r" \([0-9a-f]{7,40}\)")  # after the number of a build
_TELLING = re.compile(r"[\d版]|ersion| -[Vv]$")
_BOUNDS = tuple("<>~!^")  # torch>=2.2
_SECOND_NAME = re.compile(r" ?/ ?[a-z]+")  # CUDA/cuDNN version: 11.2 / 8.1
_SAYS_MORE = re.compile(r"\W*(?:or|and|tested|affected|where|that|which|in which|you|used|when|with|on|id|string)\b")
_VERSION_WORD = re.compile(r"(?i)\bversions?\b|版本")


def in_fields(lines: list[Line], project: str, names: Collection[str]) -> Iterator[Mention]:
    """Yield the versions in fields and lists. `project` owns a field that names nothing, and `names` are packages."""
    listed: list[tuple[Mention, bool]] = []
    hints = last_words(frozenset(names))
    for place, line in enumerate(lines):
        text = line.text
        if line.taken or len(text) > 300:
            continue
        if not _TELLING.search(text):
            continue
        if row := _LISTED.match(text):
            name = filed_name(row["name"])
            sure = (
                bool(row["tool"] and row["tool"][0] == "[") or "==" in text or (name in names and bool(row["pinned"]))
            )
            if ("." in row["version"] or sure) and name not in _FILLER:
                listed.append((Mention(name, row["version"], Trust.PACKAGE_LIST, place), sure))
                continue
        speaks = "ersion" in text or "版本" in text or text.endswith((" -V", " -v"))
        following = lines[place + 1].text if speaks and place + 1 < len(lines) else ""
        if speaks and (command := _COMMAND.search(text)) and (text[-8:] != " version" or text[0] in "$%❯"):
            name = filed_name(command["name"])
            if version := _value(following, name, anywhere=True):
                yield Mention(name, version, Trust.BANNER, place + 1)
        else:
            # A form puts the answer on the line below its heading.
            field = _FIELD.match(text)
            label, value = (field["label"], field["value"]) if field else (text, following if len(text) < 120 else "")
            if place and label.strip().lower() == "version" and (above := _OWNER.match(lines[place - 1].text)):
                label = f"{above['name'] or 'cuda'} version"
            if not value or not _may_ask_for_a_version(label, hints):
                continue
            if not _SETTING.match(text) and (mention := _field(label, value, place + (not field), project, names)):
                yield mention
    # Any word and number make a line of a list, so one line alone needs more to go on.
    places = {mention.place for mention, _ in listed}
    for mention, sure in listed:
        if sure or sum(mention.place + step in places for step in (-2, -1, 1, 2)) >= 2:
            yield mention


@lru_cache(maxsize=4096)
def _may_ask_for_a_version(label: str, hints: frozenset[str]) -> bool:
    return bool(_VERSION_WORD.search(label)) or not hints.isdisjoint(LETTERS.findall(label.lower()))


def _field(label: str, value: str, place: int, project: str, names: Collection[str]) -> Mention | None:
    if not any(map(str.isdigit, value[:60])) or "NVIDIA-SMI" in label or label.endswith(_BOUNDS):
        return None
    name = _subject(_SECOND_NAME.sub("", _ASIDE.sub(" ", label).lower()), project, names)
    bare = name == ""
    if bare and (named := _VALUE.match(value)):
        name = project or filed_name(named["name"] or "")
    version = _value(value, name, anywhere=False) if name and not value.startswith(_BOUNDS) else None
    if not name or not version or is_decoy(value.lower().partition(version)[0]):
        return None
    if name == "node" and "." not in version and not _VERSION_WORD.search(label):  # a machine's number
        return None
    # `nvcc` on the path says less than the build's own tag does.
    return Mention(name, version, Trust.PROSE if name == "cuda" else Trust.BARE_FIELD if bare else Trust.FIELD, place)


def _subject(label: str, project: str, names: Collection[str]) -> str | None:
    """Return whose version a field with this label gives: empty where it does not say, None where it gives none."""
    words = [word for word in _WORD.findall(label) if word.rstrip(".") not in _FILLER]
    name = filed_name(" ".join(words))
    if not _VERSION_WORD.search(label):
        return name if name in names else None
    if name in _NOT_PACKAGES or is_decoy(label):
        return None
    # What follows the word only says more about the field: "CPython versions tested on", "Version or Commit ID".
    head, rest = _VERSION_WORD.split(label, maxsplit=1)
    if name not in names and (whole := filed_name(" ".join(_WORD.findall(head)))) in names:
        return whole
    if name not in names and _SAYS_MORE.match(rest):
        words = [word for word in _WORD.findall(head) if word.rstrip(".") not in _FILLER]
        name = filed_name(" ".join(words))
    if project and name.startswith(project + "-") and name not in KNOWN:
        return project
    if len(words) > 1 and name not in names and (last := filed_name(words[-1])) in names:
        return last if last != "nvidia-driver" else None  # "Installed system Python version"
    return name if len(words) <= 3 else None


def _value(text: str, name: str, *, anywhere: bool) -> str | None:
    found = _VALUE.match(text)
    if found and found["name"] and (other := filed_name(found["name"])) != name:
        # `core-2024.5.0` is the project's, and `Python 3.11` under "Versions" is not.
        found = None if other in KNOWN or not (other in name or text[found.end("name")] == "-" or anywhere) else found
    if found:
        version, rest = found["version"], text[found.end() :]
        if "." in version or len(version) >= 8 or not rest.strip(" `*") or _COMMIT.match(rest):
            return version
    stated = re.search(rf"\bversion[ =:\"]+v?({VERSION})", text) if anywhere else None
    return stated[1] if stated and "." in stated[1] else None
