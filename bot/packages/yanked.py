"""Tell a reporter that their release of a package in the failure has been yanked from the index."""

import re

from bot.extract.model import Extraction
from bot.packages.distributions import is_the_reporters, package_of
from bot.packages.places import INSTALLED
from bot.packages.question import Ask, Question
from bot.text.redact import has_secret
from bot.text.versions import parse

YANKED_ID = "yanked-release"
_INNERMOST = 3
_MOST_QUESTIONS = 2
_LONGEST_REASON = 200


def yanked_questions(extraction: Extraction) -> list[Question]:
    """Ask about the packages of the innermost frames, and the well-known ones that the title or the message names."""
    frames = [frame for frame in (extraction.primary.frames if extraction.primary else ()) if not frame.noise]
    versions, text = extraction.versions, f"{extraction.title} {extraction.message or ''}".lower().replace("_", "-")
    libraries = (each.library for each in frames[:_INNERMOST] if INSTALLED.search(each.file or ""))
    found = (package_of(each, versions) for each in libraries if each)
    words = re.findall(r"[a-z][a-z0-9]*(?:-[a-z][a-z0-9]*)*", text)
    named = (each for each in words if each in versions and is_the_reporters(each, ()))
    return [
        Question(kind="yanked", distribution=name, version=str(release.public), module="_", name="_")
        for name in dict.fromkeys([*(each.distribution for each in found if each), *named])
        if (release := parse(versions.get(name, ""))) and re.fullmatch(r"\d{1,9}(?:\.\w{1,9}){2,3}", release.shown)
    ][:_MOST_QUESTIONS]


def yanked_note(questions: list[Question], ask: Ask) -> str | None:
    """Write the note on the first yanked release. The reason is a stranger's text, so it is quoted as code."""
    for question in questions:
        if (answer := ask(question)) and answer.outcome == "found":
            quoted = re.sub(r"\S*(?:://|www\.)\S*|[^\w ,.:;()'=+/#-]", " ", answer.reason)
            quoted = " ".join(quoted.split())[:_LONGEST_REASON]
            why = f" The index gives this reason: `{quoted}`" if quoted and not has_secret(answer.reason) else ""
            package, version = question.distribution, question.version
            return f"You have `{package}` {version}, which has been yanked. Install `{package}!={version}`.{why}"
    return None
