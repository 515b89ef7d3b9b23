"""One report, prepared for the questions that conditions ask of it. Each answer is worked out when first needed."""

import logging
import re
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from typing import Self

from bot.extract import system
from bot.extract.facts import phrasing
from bot.extract.model import Extraction, Trace
from bot.extract.versions.names import filed_name
from bot.extract.wording import is_request
from bot.knowledge.compatibility import Bundle
from bot.knowledge.conditions import Text
from bot.knowledge.mentions import Use, use_of
from bot.knowledge.phrases import Haystack, phrase_parts, squeeze
from bot.text import patterns
from bot.text.versions import Release, parse

log = logging.getLogger(__name__)

BUDGET_SECONDS = 20.0
"""The time limit for one report. Each pattern has its own too, but a repository can supply thousands."""
_PHRASES_A_CHECK = 20
_MOST_MENTIONS = 20
_MOST_TRACES = 100
_INNERMOST = 5
_CLAUSE_END = re.compile(r"[\n;]|\. |\b(?:but|while|whereas)\b")


class OutOfTime(Exception):
    """The report's budget is spent, so a condition can be called neither true nor false."""


@dataclass(frozen=True, slots=True)
class Failure:
    """One error of the report: a trace, or the crash that came without one."""

    kind: str | None
    said: Haystack
    """Its kind and its message."""
    trace: Trace | None


@dataclass(frozen=True, slots=True)
class Found:
    """A version of the reporter's."""

    release: Release
    bundle: Bundle | None = None
    """The container that is known to hold it, when the report does not give it."""


class ReportFacts:
    def __init__(self, extraction: Extraction, bundles: Iterable[Bundle] = ()) -> None:
        self.extraction = extraction
        self._bundles = bundles
        self._seconds_left = BUDGET_SECONDS
        self._deadline = time.thread_time() + BUDGET_SECONDS
        self._warned = False

    @contextmanager
    def timed(self) -> Iterator[Self]:
        """Count the time inside the block against the report's budget."""
        self._deadline = time.thread_time() + self._seconds_left
        yield self
        self._seconds_left = self._deadline - time.thread_time()

    def keep_time(self) -> None:
        """Raise `OutOfTime` if the report's budget is spent."""
        if time.thread_time() > self._deadline:
            if not self._warned:
                log.warning("the signatures and rules ran out of time on a report, and the rest were not tried")
            self._warned = True
            raise OutOfTime

    def has_any(self, texts: Iterable[Text], haystack: Haystack | None = None) -> bool:
        """Tell whether the report, or this part of it, has one of the texts."""
        haystack = haystack or self.text
        for place, text in enumerate(texts):
            if text.regex or place % _PHRASES_A_CHECK == 0:
                self.keep_time()
            if haystack.has(text.phrase) if text.phrase else patterns.search(text.regex or "", haystack.text):
                return True
        return False

    @cached_property
    def text(self) -> Haystack:
        return Haystack(self.extraction.text)

    @cached_property
    def is_request(self) -> bool:
        return is_request(self.extraction.title, self.extraction.prose)

    @cached_property
    def os(self) -> system.OperatingSystem | None:
        return system.operating_system(self.extraction.text)

    @cached_property
    def failures(self) -> list[Failure]:
        """The reporter's errors, the primary one first, without idle threads and strangers' traces."""
        extraction = self.extraction
        own = [trace for trace in extraction.traces if trace.role != "bystander" and not trace.by_stranger]
        found = [_failure(trace.kind, trace.message, trace) for trace in own[:_MOST_TRACES]]
        if not any(trace.role == "fault" for trace in own):
            found.insert(0, _failure(extraction.kind, extraction.message, None))
        return found

    @cached_property
    def failure_text(self) -> str:
        """The crash's message and the packages of its innermost frames, spelt as packages' names are."""
        found = self.extraction
        frames = [frame for frame in (found.primary.frames if found.primary else ()) if not frame.noise]
        names = [name for frame in frames[:_INNERMOST] for name in (frame.module, frame.library) if name]
        return " ".join([found.kind or "", found.message or "", *names]).lower().replace("_", "-")

    def version(self, name: str) -> Found | None:
        if release := self._given(name):
            return Found(release)
        for bundle in self._bundles:
            tag = self._given(bundle.package)
            for version, contents in bundle.holds.items() if tag else ():
                row, held = parse(version), parse(contents.get(name, ""))
                if tag and row and held and row.public == tag.public:
                    return Found(held, bundle)
        return None

    def has_several(self, name: str) -> bool:
        """Tell whether the report pins different versions of a package, as a resolver's log does."""
        spelt = "[-_]".join(map(re.escape, name.split("-")))
        pins = re.finditer(rf"{spelt}(?<![\w-]{spelt})(?:==|-)(\d+\.\d+\.\d+)", self.extraction.text)
        return len({pin[1] for pin in islice(pins, _MOST_MENTIONS) if not _is_said_to_work(pin)}) > 1

    def mentions(self, text: Text) -> Iterator[tuple[Use, str]]:
        """Give each place where the report has the text: how it is used there, and the lines."""
        self.keep_time()
        if text.phrase:
            start = phrase_parts(text.phrase)[0]
            places = [(*lines, start) for lines in islice(self.text.find(text.phrase), _MOST_MENTIONS)]
        else:
            places = list(islice(self._regex_places(text.regex or ""), _MOST_MENTIONS))
        for first, last, start in dict.fromkeys(places):
            lines = self.text.lines
            yield use_of(lines[first], start), " ".join(lines[first : last + 1])

    def _regex_places(self, pattern: str) -> Iterator[tuple[int, int, str]]:
        rest, line = self.extraction.text, 0
        while rest and (found := patterns.search(pattern, rest)):
            first = line + rest.count("\n", 0, found.start())
            line = first + found[0].count("\n")
            yield first, line, squeeze(found[0][:200])
            rest, line = rest[found.end() :].partition("\n")[2], line + 1

    def _given(self, name: str) -> Release | None:
        versions = self.extraction.versions
        if name == "compute-capability":
            return parse(self._capability or "")
        if name == "torch-cuda":
            return parse(self._torch_cuda or "")
        return parse(versions.get(name) or versions.get(filed_name(name), ""))

    @cached_property
    def _capability(self) -> str | None:
        return system.compute_capability(self.extraction.text)

    @cached_property
    def _torch_cuda(self) -> str | None:
        return system.torch_cuda(self.extraction.text, self.extraction.versions.get("torch"))


def _is_said_to_work(pin: re.Match[str]) -> bool:
    """Tell whether a version stands in a sentence about what works, and so is not the one that crashed."""
    before, after = pin.string[max(pin.start() - 100, 0) : pin.start()], pin.string[pin.end() : pin.end() + 60]
    clause = _CLAUSE_END.split(before)[-1] + _CLAUSE_END.split(after)[0]
    return bool(phrasing("pin-works").search(clause))


def _failure(kind: str | None, message: str | None, trace: Trace | None) -> Failure:
    return Failure(kind, Haystack(": ".join(filter(None, (kind, message)))), trace)
