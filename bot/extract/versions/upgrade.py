"""Follow a reporter who has upgraded, and says that the crash remains."""

import re
from collections.abc import Iterator

from bot.extract.facts import phrases
from bot.extract.model import Extraction, VersionReading
from bot.extract.versions.names import filed_name
from bot.report import Report
from bot.settings import ProjectSettings
from bot.text.versions import parse

_QUOTED = re.compile(r"(?m)^ {0,3}>.*|[*\r]")
_CODE = re.compile(r"(?s)```.*?(?:```|\Z)|`")
_LONGEST = 5000


def follow_upgrades(extraction: Extraction, report: Report, project: ProjectSettings) -> None:
    """Replace each version that the reporter has left. After an upgrade to no stated one, the next they state holds."""
    readings, names = extraction.readings, [filed_name(name) for name in (project.name or "", *project.packages)]
    own = next((name for name in names if name in readings), names[0])
    before = {name: parse(reading.version) for name, reading in readings.items()}
    for number, comment in enumerate((each for each in report.comments if not each.attachment), 1):
        if comment.author != report.author and (comment.author or comment.by_maintainer):
            continue
        text = _QUOTED.sub("", comment.body[:_LONGEST].replace("\u2019", "'"))
        for is_upgrade, package, version in _versions(text):
            name = filed_name(package) if package else own
            old, new = before.get(name), parse(version or "")
            is_newer = new and (new.public > old.public if old else is_upgrade and name == own)
            if not version:
                readings.pop(name, None)
                extraction.upgrades[name] = comment
            elif is_newer and (is_upgrade or name not in readings):
                readings[name] = VersionReading(name, version, "prose", f"comment {number}", 1)
                extraction.upgrades[name] = comment


def _versions(text: str) -> Iterator[tuple[bool, str, str]]:
    """Yield whether each version is that of a failed upgrade, with its package and itself. Either may be missing."""
    prose = _CODE.sub("", text)
    if phrases("answers", "remains").search(prose) and not phrases("answers", "unsure").search(prose):
        for verb in phrases("answers", "upgraded").finditer(prose):
            if found := phrases("answers", "upgraded_to").match(prose, verb.end()):
                yield True, found["name"] or verb["package"], found["version"]
    for found in phrases("answers", "stated").finditer(text.replace("`", "")):
        yield False, found["name"], found["version"]
