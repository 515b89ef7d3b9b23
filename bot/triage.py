"""The pipeline from a report to a verdict, with no I/O. Every command and the service use it.

NumPy and the index take a fifth of a cold start, so they are imported only once there is something to compare.
"""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import islice
from typing import TYPE_CHECKING

from bot.extract import extract
from bot.extract.fault import Fault, find_fault
from bot.extract.model import Extraction
from bot.fixes.records import Lookup, no_lookup
from bot.fixes.settle import settle
from bot.knowledge.matching import recognise
from bot.knowledge.named import mark_named
from bot.knowledge.notes import is_back, project_version, version_notes
from bot.knowledge.report_facts import ReportFacts
from bot.knowledge.requests.choose import choose_requests
from bot.knowledge.requests.situation import Situation
from bot.match.embedder import Embedder
from bot.match.near_signatures import near_signatures
from bot.packages.missing import find_missing
from bot.packages.note import NOTE_ID
from bot.profile import Profile
from bot.report import Report
from bot.text import patterns
from bot.verdict import Duplicate, SignatureMatch, Verdict, likely

if TYPE_CHECKING:
    from bot.match.fingerprint import Fingerprint
    from bot.match.index import Index

_BATCH = 64


@dataclass(frozen=True, slots=True)
class Reading:
    """What a report says by itself, before it is compared with any other."""

    report: Report
    facts: ReportFacts
    signatures: list[SignatureMatch]
    fault: Fault

    @property
    def extraction(self) -> Extraction:
        return self.facts.extraction


@dataclass(frozen=True, slots=True)
class Analysis(Reading):
    """A reading with its fingerprint, which the index stores."""

    fingerprint: "Fingerprint"


@dataclass(frozen=True, slots=True)
class Triager:
    """Reads and judges the reports of one repository. Without an embedder, it matches without vectors."""

    profile: Profile
    embedder: Embedder | None = None
    load_embedder: Callable[[], Embedder | None] = lambda: None
    """In place of `embedder` where there are no issues to compare with, so that few reports need the model."""

    @patterns.budget()
    def read(self, report: Report) -> Analysis:
        """Extract the report's crash and recognise the known ones. The fingerprint gets no vector."""
        from bot.match.fingerprint import fingerprint

        found, rules = self._read(report), self.profile.knowledge.messages
        version = project_version(found.extraction, self.profile.settings)
        made = fingerprint(report, found.extraction, found.signatures, found.fault, rules, version)
        return Analysis(report, found.facts, found.signatures, found.fault, made)

    def analyse_all(
        self, reports: Iterable[Report], stored: "Mapping[int, Fingerprint] | None" = None
    ) -> Iterator[Analysis]:
        """Read and embed the reports, in order. An issue whose text is unchanged keeps its `stored` vector."""
        from bot.match.fingerprint import embed_fingerprints

        rest = iter(reports)
        while batch := [self.read(report) for report in islice(rest, _BATCH)]:
            for each in batch:
                if stored and (earlier := stored.get(each.report.number or 0)):
                    each.fingerprint.reuse_vector(earlier)
            if self.embedder:
                embed_fingerprints([each.fingerprint for each in batch], self.embedder)
            yield from batch

    def analyse(self, report: Report) -> Analysis:
        return next(self.analyse_all([report]))

    def index(self, reports: Iterable[Report]) -> "Index":
        """Analyse the reports into a new index."""
        from bot.match.index import Index

        return Index(analysis.fingerprint for analysis in self.analyse_all(reports))

    @patterns.budget()
    def judge(
        self,
        analysis: Analysis,
        index: "Index",
        *,
        top: int = 5,
        rejected: Collection[int] = (),
        lookup: Lookup = no_lookup,
    ) -> Verdict:
        """Compare an analysed report with the index's earlier issues, except those that a person `rejected`.

        `lookup` tells what became of them: their fixes, and what maintainers taught.
        """
        is_crash = analysis.extraction.is_crash
        duplicates = index.search(analysis.fingerprint, top=top, exclude=rejected) if is_crash else []
        verdict = self._conclude(analysis, duplicates)

        def version_of(issue: Report) -> str | None:
            read = analysis if issue is analysis.report else self._read(issue)
            return project_version(read.extraction, self.profile.settings)

        return settle(verdict, analysis.report, version_of, lookup, rejected, top) if is_crash else verdict

    def triage(self, report: Report, index: "Index", *, top: int = 5, lookup: Lookup = no_lookup) -> Verdict:
        """Give the verdict on one report. The index is left as it is."""
        return self.judge(self.analyse(report), index, top=top, lookup=lookup)

    def triage_alone(self, report: Report) -> Verdict:
        """Give the verdict on a report that has no issues to be compared with."""
        return self._conclude(self._read(report), [])

    @patterns.budget()
    def _read(self, report: Report) -> Reading:
        knowledge, project = self.profile.knowledge, self.profile.settings.project
        facts, signatures = recognise(extract(report, knowledge.frames, project, knowledge.messages), knowledge)
        return Reading(report, facts, signatures, find_fault(facts.extraction, knowledge.messages, project.name))

    @patterns.budget()
    def _conclude(self, analysis: Reading, duplicates: list[Duplicate]) -> Verdict:
        report, extraction, signatures = analysis.report, analysis.extraction, analysis.signatures
        knowledge, settings = self.profile.knowledge, self.profile.settings
        if not extraction.is_crash:
            return Verdict(report.number, extraction)
        fingerprint = analysis.fingerprint if isinstance(analysis, Analysis) else None
        with analysis.facts.timed() as facts:
            near = near_signatures(
                fingerprint, facts, signatures, knowledge, lambda: self.embedder or self.load_embedder()
            )
            shown = mark_named(signatures, facts, knowledge) + near
            notes = version_notes(facts, likely(shown), knowledge, settings) if settings.say.notes else []
        known, fault = likely(signatures), analysis.fault
        situation = Situation(extraction, known, settings.project, knowledge.messages, fault, report.by_maintainer)
        requests = choose_requests(situation, knowledge.recipes) if settings.say.requests else []
        verdict = Verdict(report.number, extraction, shown, duplicates, notes, requests, fault=fault, says=settings.say)
        if settings.say.notes and not known and NOTE_ID not in settings.signatures.disable:
            verdict = replace(verdict, missing=find_missing(extraction, settings.project)).answered(lambda _: None)
        return replace(verdict, regression=is_back(known, extraction, settings))
