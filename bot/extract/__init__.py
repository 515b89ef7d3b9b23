"""From the text of a report to its traces and versions."""

import re
from collections.abc import Iterator

from bot.extract.clean import clean
from bot.extract.decide import judge_crash
from bot.extract.formats import find_traces
from bot.extract.frames import finish, own_names
from bot.extract.model import Extraction, Trace
from bot.extract.page import Line, Page
from bot.extract.primary import arrange
from bot.extract.rules import FrameRules
from bot.extract.versions import read_versions
from bot.extract.wording import is_request, speaks_of_hang
from bot.report import Report
from bot.settings import ProjectSettings

_EXPECTED = re.compile(r"(?i)\W*(?:expected|desired|proposed|example)\b.{0,30}$")
_HEADING = re.compile(r"#{1,6} \w")


def extract(report: Report, rules: FrameRules, project: ProjectSettings) -> Extraction:
    found = Extraction()
    own = own_names(project)
    pages: list[Page] = []
    traces: list[Trace] = []
    for origin, text, by_stranger in _parts(report):
        page = clean(text, origin)
        for trace in find_traces(page, found.warnings):
            trace.origin, trace.by_stranger = origin, by_stranger
            finish(trace, rules, own)
            traces.append(trace)
        if not by_stranger:
            pages.append(page)
    body = pages[0]
    found.title = " ".join(report.title.split())
    found.images = sum(page.images for page in pages)
    found.text = "\n".join(filter(None, (page.text for page in pages)))
    found.prose = "\n".join(
        line.text
        for page in pages
        for line in page.lines
        if not (
            line.taken or line.fenced or (page is body and line.number == 1) or page.origin.startswith("attachment")
        )
    )
    output = found.text
    if request := is_request(found.title, found.prose):
        # A wish shows what it would like to see, and only traces and bare tool output elsewhere count.
        samples = {line.number for line in _expected(body.lines)}
        traces = [trace for trace in traces if trace.origin != body.origin or trace.first_line not in samples]
        output = "\n".join(line.text for line in body.lines[1:] if line.number not in samples and _is_bare(line.text))
    found.traces, found.decisions = arrange(traces, found.title, rules, hang=speaks_of_hang(found.title, ""))
    judge_crash(found, output, request=request)
    found.readings = read_versions(pages, found.traces, project)
    found.versions = {name: reading.version for name, reading in found.readings.items()}
    return found


def _parts(report: Report) -> Iterator[tuple[str, str, bool]]:
    """The title is the body's first line, as in a file, so that a trace may start there and line numbers agree."""
    yield "body", " ".join(report.title.splitlines()) + "\n" + report.body, False
    number = 0
    for comment in report.comments:
        number += not comment.attachment
        origin = f"attachment {comment.attachment}" if comment.attachment else f"comment {number}"
        yield origin, comment.body, report.is_stranger(comment)


def _is_bare(text: str) -> bool:
    return text.count(" ") < 10 and not text.endswith((".", "?", ":", ","))


def _expected(lines: list[Line]) -> Iterator[Line]:
    inside = False
    for line in lines:
        if not line.fenced and (_HEADING.match(line.text) or _EXPECTED.match(line.text)):
            inside = bool(_EXPECTED.match(line.text))
        if inside:
            yield line
