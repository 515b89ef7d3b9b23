"""Run the parsers. `signatures/facts/formats.yml` lists them, with the traits of their formats."""

import logging
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from importlib import import_module

from bot.extract.document import Document
from bot.extract.facts import table
from bot.extract.formats.layouts import layouts_of
from bot.extract.formats.own import OwnFormat
from bot.extract.images import place_in_images
from bot.extract.literals import ByLiteral
from bot.extract.model import Format, Trace

log = logging.getLogger(__name__)

_MARGIN = 3
_LONGEST_TURNED = 1000


@dataclass(frozen=True, slots=True)
class Parser:
    name: str
    """Of an entry in `signatures/facts/layouts.yml`, or else of a module here."""
    format: str
    traits: Format
    hints: Sequence[str]
    reversible: bool = False

    def find(self, document: Document) -> Iterator[Trace]:
        for layout in (layouts := layouts_of(self.name)):
            yield from layout.find(document, self.format, native=self.traits.language == "native")
        if not layouts:
            yield from import_module(f"{__name__}.{self.name}").find(document)


def parsers() -> list[Parser]:
    """Return the bundled parsers, in the order in which they claim lines."""
    return [
        Parser(name, format, Format(**entry.get("traits", {})), **options)
        for format, entry in table("formats").items()
        for name, options in entry["parsers"].items()
    ]


_BY_HINT = ByLiteral((hint, parser) for parser in parsers() for hint in parser.hints)


def hinted_parsers(text: str) -> list[Parser]:
    """Return the parsers that may find something in a text."""
    return list({parser.name: parser for _, parser in _BY_HINT.present(text)}.values())


def find_traces(document: Document, warnings: list[str], own: Sequence[OwnFormat] = ()) -> list[Trace]:
    """Return the traces of a document in their order, with their frames as printed. `own` formats read first."""
    traces = [
        replace(trace, traits=Format(format.language), origin=document.origin)
        for format in own
        for trace in format.find(document)
    ]
    for parser in hinted_parsers(document.text):
        found: list[Trace] = []
        try:
            for trace in parser.find(document):
                found.append(trace)
            if parser.reversible:
                found = list(_right_way_up(found, parser, document))
        except Exception as error:  # whatever went wrong, the other formats still get their turn
            where = f"the {document.origin} ({type(error).__name__})"
            warnings.append(f"the {parser.name} parser failed on {where}; a trace may be missing")
            log.warning("%s", warnings[-1])
        traces += [replace(trace, traits=parser.traits, origin=document.origin) for trace in found]
    traces.sort(key=lambda trace: trace.first_line)
    place_in_images(traces, document)
    return traces


def _right_way_up(traces: list[Trace], parser: Parser, document: Document) -> Iterator[Trace]:
    """Try each trace that names no exception with its lines reversed, as log viewers list them. Keep what names one."""
    places = (
        {line.number: place for place, line in enumerate(document.lines)} if not all(t.kind for t in traces) else {}
    )
    for trace in traces:
        if trace.kind or trace.role != "fault" or not 0 < trace.last_line - trace.first_line < _LONGEST_TURNED:
            yield trace
            continue
        first, last = places[trace.first_line], places[trace.last_line]
        start = max(first - _MARGIN, 0)
        window = [
            replace(line, taken=False)
            for place, line in enumerate(document.lines[start : last + 1 + _MARGIN], start)
            if first <= place <= last or not line.taken
        ]
        turned = (
            list(parser.find(Document(window[::-1], document.text))) if last - first <= 4 * len(trace.frames) else []
        )
        yield turned[0] if len(turned) == 1 and turned[0].kind else trace
