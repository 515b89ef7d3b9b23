"""Write a signature file from reports of one crash. A maintainer adds the cause and the fix."""

import re
import textwrap
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import yaml

from bot.authoring.examples import read_example
from bot.authoring.generalise import common_pattern
from bot.extract.model import Extraction
from bot.knowledge.matching import is_likely
from bot.knowledge.report_facts import ReportFacts
from bot.knowledge.signature import Pattern, Signature
from bot.profile import Profile
from bot.text.redact import redact

_MOST_REPORTS = 50
_MOST_EXAMPLES = 3
_MOST_ANCHORS = 3
_EXAMPLE_RADIUS = (6, 15, 60)
_EXAMPLE_CHARACTERS = 20_000
_HEADING = re.compile(r"^Traceback \(most|received signal SIG|^Fatal Python error|panicked at")
# A path's folders, up to those that tell which package a file is in.
_FOLDERS = re.compile(
    r"(?<![\w./\\:-])(?:[A-Za-z]:|~)?"
    r"(?:[/\\]+(?!\w+-packages|node_modules|\w+[/\\]+(?:__|index\.))[^/\\\s\"'():]+(?=[/\\]))+"
)
_FORM = ("## ", "### ", "- [", "_No response_")

_TO_FILL_IN = """\
# Fill in what you know, and delete the rest.
# cause: why it happens, in one sentence.
# fixed_in: {package} 1.2.3
# workaround: what to do until then.
"""


@dataclass(frozen=True, slots=True)
class Draft:
    signature: Signature
    text: str
    """The signature's file."""
    missed: tuple[int, ...]
    """The positions of the reports that it does not match, because they show nothing to recognise them by."""

    @property
    def id(self) -> str:
        return self.signature.id


def draft_signature(
    extractions: Sequence[Extraction],
    profile: Profile,
    *,
    sources: Sequence[str] = (),
    id: str | None = None,
) -> Draft | None:
    """Draft a signature, or give None if no report has a frame or a message that tells it from other crashes."""
    crashes = [ReportFacts(extraction) for extraction in extractions if extraction.is_crash][:_MOST_REPORTS]
    patterns = list(_patterns(crashes))
    if not patterns:
        return None
    name, title = _names(Pattern.model_validate(patterns[0]))
    head = {"id": id or name, "title": title}
    body: dict[str, Any] = {"match": patterns if len(patterns) > 1 else patterns[0]}
    if sources:
        body["sources"] = list(sources)
    signature = Signature.model_validate(head | body)
    excerpts = (_excerpt(facts.extraction, signature, profile) for facts in crashes)
    examples = list(dict.fromkeys(filter(None, excerpts)))[:_MOST_EXAMPLES]
    package = re.sub(r"[^\w.-]", "", profile.settings.project.name or "") or "your-package"
    return Draft(
        signature,
        _dumped(head) + _TO_FILL_IN.format(package=package) + _dumped(body) + _examples(examples),
        tuple(place for place, each in enumerate(extractions) if not is_likely(signature, ReportFacts(each))),
    )


def without_examples(text: str) -> str:
    """Give a draft as it may be posted. Its examples would repeat whole lines of a report."""
    return text.partition("\nexamples:")[0].rstrip() + "\n"


def _patterns(crashes: Sequence[ReportFacts]) -> Iterator[dict[str, Any]]:
    """Yield one pattern for all the reports or, if they share too little, one for each group of alike reports."""
    families: list[tuple[list[ReportFacts], dict[str, Any]]] = []
    for crash in crashes:
        for place, (members, _) in enumerate(families):
            if shared := common_pattern([*members, crash]):
                families[place] = ([*members, crash], shared)
                break
        else:
            if own := common_pattern([crash]):
                families.append(([crash], own))
    return (pattern for _, pattern in families)


def _names(pattern: Pattern) -> tuple[str, str]:
    """Make an id and a title. The title goes into replies as Markdown, so the reporter's words stay inside code."""
    kind = re.split(r"\.|::", pattern.kind[0])[-1] if pattern.kind else ""
    frame = next(iter(pattern.innermost or pattern.frames), None)
    if frame and frame.function and frame.function[0] not in "<?":
        place, short = frame.function, re.split(r"::|\.", frame.function)[-1]
    else:
        place = frame.file or "" if frame else ""
        short = place.partition(".")[0]
    said = place or next((text.phrase for text in pattern.message), None) or "top-level code"
    words = re.findall(r"[a-z0-9]+", f"{kind} {short or said}".lower())
    what = f"`{_inert(kind, 60)}`" if kind else "a crash"
    return "-".join(words[:6])[:80] or "crash", f"{what} {'in' if place else 'with'} `{_inert(said, 100)}`"


def _inert(text: str, limit: int) -> str:
    return text.replace("`", "'")[:limit].strip()


def _excerpt(extraction: Extraction, signature: Signature, profile: Profile) -> str | None:
    """Find the shortest of a few pieces of the report that matches by itself, without secrets or folders."""
    for piece in _pieces(extraction):
        lines = (redact(_FOLDERS.sub("/x", line)).rstrip() for line in piece)
        text = "".join(char for char in "\n".join(lines) if char.isprintable() or char in "\n\t").strip()
        if 0 < len(text) <= _EXAMPLE_CHARACTERS and is_likely(signature, read_example(text, profile)):
            return text
    return None


def _pieces(extraction: Extraction) -> Iterator[list[str]]:
    """Yield ever wider stretches around the innermost frame, or around the message if there is none."""
    lines = [line for line in extraction.text.split("\n") if not line.startswith(_FORM)]
    frames = [frame for frame in (extraction.primary.frames if extraction.primary else ()) if not frame.noise]
    said = (extraction.message or "").partition("\n")[0][:60]
    clues = [re.split(r"::|\.", frame.function)[-1] for frame in frames[:1] if frame.function] or [said]
    clues += [str(frame.line) for frame in frames[:1] if frame.line]
    anchors = [place for place, line in enumerate(lines) if all(clue in line for clue in clues)][:_MOST_ANCHORS]
    prose = set(extraction.prose.split("\n"))
    for radius in _EXAMPLE_RADIUS:
        for anchor in anchors:
            start = max(anchor - radius, 0)
            # Leave out the title and the prose above a trace's heading.
            start = next((at for at in range(anchor, start - 1, -1) if _HEADING.search(lines[at])), start)
            piece = lines[start : anchor + radius + 1]
            yield [line for line in piece if line not in prose or _HEADING.search(line)]
            yield piece
    yield lines


def _dumped(data: dict[str, Any]) -> str:
    return yaml.safe_dump(data, sort_keys=False, allow_unicode=True, width=1000)


def _examples(examples: Sequence[str]) -> str:
    blocks = "".join(f"    - |\n{textwrap.indent(example, ' ' * 6)}\n" for example in examples)
    hint = "  # no_match:\n  #   - a crash that looks like this one and is another\n"
    return f"examples:\n  match:\n{blocks}{hint}" if examples else ""
