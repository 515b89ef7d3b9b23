"""Read which versions the crash ran on."""

import re
from collections.abc import Collection, Iterator
from dataclasses import replace

from bot.extract.document import Document
from bot.extract.facts import table
from bot.extract.model import Trace, VersionReading
from bot.extract.versions.banners import in_fixed_wording, of_project
from bot.extract.versions.fields import in_fields
from bot.extract.versions.mention import VERSION, Mention, Trust
from bot.extract.versions.names import KNOWN, filed_name
from bot.extract.versions.prose import in_prose
from bot.settings import ProjectSettings
from bot.text import patterns

_WHOLE = re.compile(VERSION)
_CUDA_TAG = re.compile(r"\+cu(\d{1,2})(\d)\b")
_MOST_NAMES = 1000


def read_versions(
    documents: list[Document], traces: list[Trace], project: ProjectSettings, packages: Collection[str] = ()
) -> dict[str, VersionReading]:
    """Read the versions by name. Running text counts for well-known packages, the traces' and `packages`."""
    own = filed_name(project.name or "")
    in_traces = {frame.library for trace in traces[:5] for frame in trace.frames if frame.library}
    names = KNOWN | {filed_name(name) for name in (own, *project.packages, *packages, *in_traces) if name}
    seen: dict[str, list[tuple[Mention, Document]]] = {}
    for document in documents:
        for mention in _mentions(document, own, names, project.version_pattern):
            plausible = re.compile(table("packages")["plausible"].get(mention.name, "")).match(mention.version)
            if plausible and (mention.name in seen or len(seen) < _MOST_NAMES):
                seen.setdefault(mention.name, []).append((mention, document))
    readings = {name: _best(mentions) for name, mentions in seen.items()}
    # People leave out the platform in a name such as `pytorch-lightning`.
    platform, _, short = own.partition("-")
    if own not in readings and short in readings and filed_name(platform) in KNOWN:
        readings[own] = replace(readings[short], name=own)
    if own in readings and readings[own].source != "pattern":
        readings[own] = _as_exact_as_the_title(readings[own], documents[0])
    _follow_the_trace(readings, traces)
    _follow_the_build(readings)
    return readings


def _mentions(document: Document, own: str, names: frozenset[str], pattern: str | None) -> Iterator[Mention]:
    found = patterns.search(pattern, document.text) if pattern and own else None
    if found and document.lines and (version := _WHOLE.search(found[min(1, len(found.groups()))] or "")):
        yield Mention(own, version[0], Trust.PATTERN, document.text.count("\n", 0, found.start()))
    yield from in_fixed_wording(document.text)
    yield from of_project(document, own)
    yield from in_fields(document.lines, own, names)
    yield from in_prose(document.lines, names)


def _best(mentions: list[tuple[Mention, Document]]) -> VersionReading:
    """Return the most trusted mention, made more exact by another that agrees with it."""
    mentions.sort(key=lambda each: each[0].trust)
    best, document = mentions[0]
    for other, where in mentions:
        if best.trust is not Trust.PATTERN and other.version.startswith((best.version + ".", best.version + "+")):
            best, document = other, where
    source = best.trust.name.lower().replace("_", " ").removeprefix("bare ")
    return VersionReading(best.name, best.version, source, document.origin, document.lines[best.place].number)


def _as_exact_as_the_title(reading: VersionReading, body: Document) -> VersionReading:
    """Complete the project's version from the title, where a form offers only the release line."""
    exact = re.search(rf"(?<![\d.]){re.escape(reading.version)}\.\d+\b", body.text[:300].partition("\n")[0])
    return VersionReading(reading.name, exact[0], "prose", body.origin, 1) if exact else reading


def _follow_the_trace(readings: dict[str, VersionReading], traces: list[Trace]) -> None:
    """Prefer the Python in the trace's own paths: a machine has several, and a form may name another."""
    trace = traces[0] if traces and not traces[0].by_stranger else None
    paths = "\n".join(frame.file or "" for frame in trace.frames[:20]) if trace and not trace.native else ""
    ran = min((s for s in in_fixed_wording(paths) if s.name == "python"), key=lambda s: s.place, default=None)
    stated = readings.get("python")
    if trace and ran and (not stated or stated.version.split(".")[:2] != ran.version.split(".")[:2]):
        readings["python"] = VersionReading("python", ran.version, "path", trace.origin, trace.first_line)


def _follow_the_build(readings: dict[str, VersionReading]) -> None:
    """Prefer the CUDA that torch was built for, which it brings along whichever toolkit the machine has."""
    torch, cuda = readings.get("torch"), readings.get("cuda")
    if torch and (tag := _CUDA_TAG.search(torch.version)):
        built = f"{tag[1]}.{tag[2]}"
        if not cuda or not cuda.version.startswith(built):
            readings["cuda"] = VersionReading("cuda", built, torch.source, torch.origin, torch.line)
