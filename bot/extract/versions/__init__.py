"""Which versions the crash ran on."""

import re
from collections.abc import Iterator

from bot.extract.model import Trace, VersionReading
from bot.extract.page import Page
from bot.extract.versions.banners import in_fixed_wording
from bot.extract.versions.fields import in_fields
from bot.extract.versions.names import KNOWN, filed_name
from bot.extract.versions.prose import in_prose
from bot.extract.versions.sighting import VERSION, Sighting, Trust
from bot.settings import ProjectSettings
from bot.text import patterns

_WHOLE = re.compile(VERSION)
_CUDA_TAG = re.compile(r"\+cu(\d{1,2})(\d)\b")
_PLAUSIBLE = {
    "python": re.compile(r"[23]\.\d"),
    "cuda": re.compile(r"(?:[7-9]|1\d)(?:\.|$)"),
    "nccl": re.compile(r"[12]\.\d"),
    "nvidia-driver": re.compile(r"[3-9]\d\d(?:\.|$)"),
    "node": re.compile(r"\d\d?(?:\.\d+){0,2}(?:$|[-+])"),
    "go": re.compile(r"1\.\d"),
    "torch": re.compile(r"\d\.\d"),
}
_MOST_NAMES = 1000


def read_versions(pages: list[Page], traces: list[Trace], project: ProjectSettings) -> dict[str, VersionReading]:
    own = filed_name(project.name or "")
    in_traces = {frame.library for trace in traces[:5] for frame in trace.frames if frame.library}
    names = KNOWN | {filed_name(name) for name in (own, *project.packages, *in_traces) if name}
    seen: dict[str, list[tuple[Sighting, Page]]] = {}
    for page in pages:
        for sighting in _sightings(page, own, names, project.version_pattern):
            plausible = sighting.name not in _PLAUSIBLE or _PLAUSIBLE[sighting.name].match(sighting.version)
            if plausible and (sighting.name in seen or len(seen) < _MOST_NAMES):
                seen.setdefault(sighting.name, []).append((sighting, page))
    readings = {name: _best(sightings) for name, sightings in seen.items()}
    _follow_the_trace(readings, traces)
    _follow_the_build(readings)
    return readings


def _sightings(page: Page, own: str, names: frozenset[str], pattern: str | None) -> Iterator[Sighting]:
    found = patterns.search(pattern, page.text) if pattern and own else None
    if found and page.lines and (version := _WHOLE.search(found[min(1, len(found.groups()))] or "")):
        yield Sighting(own, version[0], Trust.PATTERN, page.text.count("\n", 0, found.start()))
    yield from in_fixed_wording(page.text)
    yield from in_fields(page.lines, own, names)
    yield from in_prose(page.lines, names)


def _best(sightings: list[tuple[Sighting, Page]]) -> VersionReading:
    """The most trusted, made more exact by another that agrees with it."""
    sightings.sort(key=lambda each: each[0].trust)
    best, page = sightings[0]
    for other, where in sightings:
        if best.trust is not Trust.PATTERN and other.version.startswith((best.version + ".", best.version + "+")):
            best, page = other, where
    source = best.trust.name.lower().replace("_", " ")
    return VersionReading(best.name, best.version, source, page.origin, page.lines[best.place].number)


def _follow_the_trace(readings: dict[str, VersionReading], traces: list[Trace]) -> None:
    """A machine has several Pythons, and a form may name another than the one in the trace's own paths."""
    trace = traces[0] if traces and not traces[0].by_stranger else None
    paths = "\n".join(frame.file or "" for frame in trace.frames[:20]) if trace and not trace.native else ""
    ran = min((s for s in in_fixed_wording(paths) if s.name == "python"), key=lambda s: s.place, default=None)
    stated = readings.get("python")
    if trace and ran and (not stated or stated.version.split(".")[:2] != ran.version.split(".")[:2]):
        readings["python"] = VersionReading("python", ran.version, "path", trace.origin, trace.first_line)


def _follow_the_build(readings: dict[str, VersionReading]) -> None:
    """torch brings its own CUDA, whichever toolkit or driver the machine has."""
    torch, cuda = readings.get("torch"), readings.get("cuda")
    if torch and (tag := _CUDA_TAG.search(torch.version)):
        built = f"{tag[1]}.{tag[2]}"
        if not cuda or not cuda.version.startswith(built):
            readings["cuda"] = VersionReading("cuda", built, torch.source, torch.origin, torch.line)
