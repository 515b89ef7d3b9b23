"""From the text of a report to its traces and versions."""

import re
from collections.abc import Collection, Iterator, Sequence

from bot.extract.cause import find_cause
from bot.extract.clean import clean
from bot.extract.decide import decide
from bot.extract.document import Document, Line
from bot.extract.formats import find_traces
from bot.extract.formats.own import OwnFormat
from bot.extract.frames import finish, join_python_callers, own_names
from bot.extract.general import read_unclaimed
from bot.extract.messages import MessageRules, load_message_rules
from bot.extract.model import Extraction, Symbols, Trace
from bot.extract.primary import arrange
from bot.extract.rules import FrameRules
from bot.extract.versions import read_versions
from bot.extract.versions.upgrade import follow_upgrades
from bot.extract.wording import is_request, speaks_of_hang
from bot.report import Report
from bot.settings import ProjectSettings

_EXPECTED = re.compile(r"(?i)\W*(?:expected|desired|proposed|example)\b.{0,30}$")
_HEADING = re.compile(r"#{1,6} \w")


def extract(
    report: Report,
    rules: FrameRules,
    project: ProjectSettings,
    messages: MessageRules | None = None,
    packages: Collection[str] = (),
    symbols: Symbols | None = None,
) -> Extraction:
    """Read a report's traces and versions, and decide whether it is about a crash.

    `packages` names more packages whose versions are wanted. `symbols` names the stripped frames of a trace.
    """
    found, messages = Extraction(), messages or load_message_rules()
    own = own_names(project)
    documents: list[Document] = []
    traces: list[Trace] = []
    for document, by_stranger in _parts(report):
        read = find_traces if documents or report.title_runs_on else _find_apart_from_title
        printed = list(read(document, found.warnings, rules.formats))
        for trace in printed:
            trace.by_stranger = by_stranger
            if symbols:
                symbols(trace)
            finish(trace, rules, own)
        traces += join_python_callers(printed)
        if not by_stranger:
            documents.append(document)
    body = documents[0]
    found.title = " ".join(report.title.split())
    found.images = sum(document.images for document in documents)
    found.text = "\n".join(filter(None, (document.text for document in documents)))
    found.prose = "\n".join(
        line.text
        for document in documents
        for line in document.lines
        if not (line.taken or line.fenced or (document is body and line.number == 1) or document.attached)
    )
    output = found.text
    if request := is_request(found.title, found.prose):
        # A wish shows what it would like to see, and only traces and bare tool output elsewhere count.
        samples = {line.number for line in _expected(body.lines)}
        traces = [trace for trace in traces if trace.origin != body.origin or trace.first_line not in samples]
        output = "\n".join(line.text for line in body.lines[1:] if line.number not in samples and _is_bare(line.text))
    found.traces, found.decisions = arrange(traces, found.title, rules, messages, hang=speaks_of_hang(found.title, ""))
    decide(found, output, request=request)
    if found.is_crash:
        read_unclaimed(found, documents, rules, own)
    find_cause(found, documents, messages)
    found.readings = read_versions(documents, found.traces, project, packages)
    follow_upgrades(found, report, project)
    found.versions = {name: reading.version for name, reading in found.readings.items()}
    return found


def _parts(report: Report) -> Iterator[tuple[Document, bool]]:
    """Yield each part of a report, cleaned, and whether a stranger wrote it."""
    # The title is the body's first line, as in a file, so that line numbers agree.
    yield clean(" ".join(report.title.splitlines()) + "\n" + report.body), False
    number = 0
    for comment in report.comments:
        number += not comment.attachment
        origin = f"attachment {comment.attachment}" if comment.attachment else f"comment {number}"
        yield clean(comment.body, origin, attached=bool(comment.attachment)), report.is_stranger(comment)


def _find_apart_from_title(document: Document, warnings: list[str], own: Sequence[OwnFormat]) -> list[Trace]:
    """Read the title and the body each alone. A trace in the title counts only if the body has none of its format."""
    cut = sum(line.number == 1 for line in document.lines)
    texts = document.text.split("\n", cut)
    # Some formats are looked for by the line break before a frame, so a blank stands in for the title.
    body = Document([Line(" ", 1, taken=True), *document.lines[cut:]], "\n".join([" ", *texts[cut:]]))
    traces = find_traces(body, warnings, own)
    quoted = find_traces(Document(document.lines[:cut], "\n".join(texts[:cut])), warnings, own)
    return traces + [each for each in quoted if all(each.format != trace.format for trace in traces)]


def _is_bare(text: str) -> bool:
    return text.count(" ") < 10 and not text.endswith((".", "?", ":", ","))


def _expected(lines: list[Line]) -> Iterator[Line]:
    inside = False
    for line in lines:
        if not line.fenced and (_HEADING.match(line.text) or _EXPECTED.match(line.text)):
            inside = bool(_EXPECTED.match(line.text))
        if inside:
            yield line
