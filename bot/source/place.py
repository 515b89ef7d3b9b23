"""Choose the revision that a reporter ran, and place the innermost frames of the project there."""

from dataclasses import replace
from datetime import datetime
from hashlib import sha256
from itertools import pairwise
from urllib.parse import quote

from bot.extract.model import Extraction
from bot.source.changes import later_changes, stops_from
from bot.source.check import Files, is_confirmed, line_at
from bot.source.model import NEVER, PlacedFrame, Placement, Reader, Revision, SourceQuestion
from bot.source.paths import locate, path_parts
from bot.text.releases import read_version

_MOST_FRAMES = 60
_PLACED_FRAMES = 3
_YEAR = 365 * 86_400


def source_question(extraction: Extraction, version: str | None, until: datetime | None) -> SourceQuestion | None:
    """Ask about the first trace that runs through the project, or else the primary one."""
    traces = [each for each in extraction.traces if each.role != "bystander" and not each.by_stranger]
    own = [each for each in traces if any(frame.owner == "project" for frame in each.frames)]
    frames = [it for trace in (own or traces)[:1] for it in trace.frames if not it.noise and it.owner != "runtime"]
    frames = [it for it in frames if it.line and it.file and it.file.isprintable() and path_parts(it)][:_MOST_FRAMES]
    key = sha256(ascii([version, *((it.file, it.line, it.function, it.source, it.owner) for it in frames)]).encode())
    moment = int(until.timestamp()) if until else NEVER
    return SourceQuestion(key.hexdigest()[:32], frames, version, moment) if frames else None


def place(question: SourceQuestion, reader: Reader) -> Placement:
    """Place the frames, if all that are the project's fit. Where they fit the named release, that takes four calls."""
    given, files = read_version(question.version), Files(reader)
    head = Revision(reader.tip(question.until), question.until)
    releases = sorted((each for each in reader.tagged if each.at <= head.at), key=lambda each: each.at)
    named = [each for each in releases if given and (tag := read_version(each.release)) and tag.public == given.public]
    listed = named[-1:] or [head, *releases[-1:], *releases[len(releases) // 2 :][:1]]
    if not (located := locate(question.frames, map(reader.paths, dict.fromkeys(each.commit for each in listed)))):
        return Placement()
    shown, tried = located[:_PLACED_FRAMES], named
    for release in named:
        files.want((each.commit for each in stops_from(release, releases, head, reader.most)), shown)
    if not (fits := files.narrow(named, located)):
        paths, since = {path for it in located for path in it.paths}, releases[-1].at - _YEAR if releases else 0
        tried = sorted([*reader.log(paths, since, head.at), *releases[-reader.most :]], key=lambda each: each.at)
        fits = files.narrow(files.narrow(tried, located[:1]), located)
    # Revisions that fit by a function's name alone may disagree on the line.
    if len({tuple(line_at(files.text(each.commit, it), it.frame).strip() for it in shown) for each in fits}) != 1:
        return Placement()
    best = max(reversed(fits), key=lambda each: (bool(each.release or (given and not named)), each.at))
    callees = {id(frame): callee for callee, frame in pairwise(question.frames)}
    sure = [it for it in located if is_confirmed(it.frame, callees.get(id(it.frame)), files.text(best.commit, it))]
    # A name also fits a file whose lines have shifted, and it takes more to contradict the report's version.
    needed = 1 if best in named else 3 if named else 1 if shown[0].frame.source else 2
    doubtful = len(located) // 2 if best in named else 1
    if len(located) - len(sure) > doubtful or len({(it.paths[0], it.frame.line) for it in sure}) < needed:
        return Placement()
    placed, stops = [], stops_from(best, releases, head, reader.most)
    for it, changes in zip(shown, later_changes(files, shown, stops, releases), strict=True):
        path, line = files.path(best.commit, it), it.frame.line or 0
        url = reader.url and f"{reader.url}/blob/{best.commit}/{quote(path)}#L{line}"
        linked = (replace(each, pull_url=f"{reader.url}/pull/{each.pull_request}") for each in changes)
        placed.append(PlacedFrame(path, line, best.commit, best.release, url, tuple(linked) if url else changes))
    end = next((each for each in tried if each.at > fits[-1].at and not each.release), head)
    # The commits that led up to a release may fit too, though they were not tried.
    start = max((each.at for each in tried if each.at < fits[0].at), default=0) if fits[0].release else fits[0].at
    span = None if best in named else (0 if fits[0] is tried[0] else start, end.at)
    return Placement(tuple(placed), tuple(each.release for each in fits if each.release), span)
