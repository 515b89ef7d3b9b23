"""The one assembly from a report to its verdict, for the commands, the service, the Action and the back-test.

`Triager.judge` first gathers what it needs through the `Sources` that its caller hands in. The steps after that, which
find, propose, decide and write the reply, do no I/O.
"""

from collections.abc import Callable, Collection, Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache, partial
from itertools import islice
from typing import Any

from bot.claims.case import Case
from bot.claims.decide import Feedback, Policy, decide
from bot.claims.labels import earned_labels
from bot.claims.propose import propose
from bot.claims.questions import Answerers
from bot.claims.review import Review, with_reviews
from bot.decision import seal_of_key
from bot.extract import extract
from bot.extract.fault import Fault, find_fault
from bot.extract.model import Extraction, Symbols
from bot.fixes.records import FixHistory, Lookup, no_lookup
from bot.fixes.resolution import burst_root, is_regression, resolve_all
from bot.fixes.taught import corrected, marks_of, teachers_of
from bot.knowledge.matching import mark_named, recognise
from bot.knowledge.notes import project_package, project_version, version_notes
from bot.knowledge.report_facts import ReportFacts
from bot.knowledge.requests.choose import choose_requests
from bot.knowledge.requests.situation import Situation
from bot.match.fingerprint import Fingerprint, embed_fingerprints, fingerprint
from bot.match.index import Index
from bot.match.vectors import Embedder
from bot.packages.missing import find_missing
from bot.packages.note import NOTE_ID, missing_note
from bot.packages.yanked import YANKED_ID, yanked_note, yanked_questions
from bot.profile import Profile
from bot.render.comment import render_comment, worded
from bot.report import Report
from bot.source.model import SourceQuestion
from bot.source.place import source_question
from bot.text import patterns
from bot.verdict import Duplicate, Mark, NeighbourMatch, Note, SignatureMatch, Verdict, likely

_BATCH = 64


@dataclass(frozen=True, slots=True)
class Analysis:
    """What a report says by itself, before it is compared with any other."""

    report: Report
    facts: ReportFacts
    signatures: list[SignatureMatch]
    fault: Fault
    fingerprint: Fingerprint

    @property
    def extraction(self) -> Extraction:
        return self.facts.extraction


NeighbourSearch = Callable[[Analysis, Sequence[Mark], int], list[NeighbourMatch]]
"""Finds so many of the best matches in other repositories, given what people have said of those."""


@dataclass(frozen=True, slots=True)
class Sources:
    """Where a verdict's inputs come from. With the defaults, a report is judged by itself."""

    index: Index = field(default_factory=Index)
    lookup: Lookup = no_lookup
    neighbours: NeighbourSearch = lambda analysis, marks, top: []
    answerers: Answerers = field(default_factory=dict)
    waits: Collection[type] = ()
    """The types of question that are asked at once. Of the others, only stored answers are used."""
    rejected: Collection[int] = ()
    """The issues that someone on this one has said are another crash."""
    marks: Sequence[Mark] = ()
    """The same for the issues of other repositories."""
    feedback: Feedback = field(default_factory=Feedback)


@dataclass(frozen=True, slots=True)
class Triager:
    """Reads and judges the reports of one repository. Without an embedder, it matches without vectors."""

    profile: Profile
    embedder: Embedder | None = None
    symbols: Symbols | None = None

    @patterns.budget()
    def read(self, report: Report) -> Analysis:
        """Extract the report's crash and recognise the known ones. The fingerprint gets no vector."""
        knowledge, settings = self.profile.knowledge, self.profile.settings
        extraction = extract(report, knowledge.frames, settings.project, knowledge.messages, symbols=self.symbols)
        facts, signatures = recognise(extraction, knowledge)
        fault = find_fault(facts.extraction, knowledge.messages, settings.project.name)
        version = project_version(facts.extraction, settings)
        made = fingerprint(report, facts.extraction, signatures, fault, knowledge.messages, version)
        return Analysis(report, facts, signatures, fault, made)

    def analyse_all(
        self, reports: Iterable[Report], stored: Mapping[int, Fingerprint] | None = None
    ) -> Iterator[Analysis]:
        """Read and embed the reports, in order. An issue whose text is unchanged keeps its `stored` vector."""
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

    def index(self, reports: Iterable[Report]) -> Index:
        """Analyse the reports into a new index."""
        return Index(analysis.fingerprint for analysis in self.analyse_all(reports))

    def judge(self, analysis: Analysis, sources: Sources, top: int = 5) -> Verdict:
        """Give the verdict on an analysed report, with at most `top` earlier issues among its findings."""
        report, extraction = analysis.report, analysis.extraction
        if not extraction.is_crash:
            return Verdict(report.number, extraction)
        matches, fix_history = _gather(analysis, sources, top)
        teachers = teachers_of(report.number, matches, fix_history.records)
        if teacher := next((each for each in teachers if each.corrections.not_a_crash), None):
            decisions = [*extraction.decisions[:-1], f"It is no crash: a maintainer said so on #{teacher.number}."]
            return Verdict(report.number, replace(extraction, is_crash=False, decisions=decisions))
        elsewhere = sources.neighbours(analysis, [*sources.marks, *marks_of(report.number, teachers)], top)
        answers: dict[Hashable, Any] = {}
        if SourceQuestion in sources.answerers and (
            where := source_question(extraction, project_version(extraction, self.profile.settings), fix_history.as_of)
        ):
            answers |= _fetch([where], (), sources)
            fix_history = replace(fix_history, source=answers[where])
        findings = self._find(analysis, matches, fix_history, top)
        findings = replace(findings, elsewhere=elsewhere, source=fix_history.source)
        profile = self.profile
        case = Case(
            report, analysis.fingerprint, findings, profile.settings, profile.knowledge, fix_history, teachers, answers
        )
        if report.as_filed != report:
            case = replace(case, read_opening=cache(partial(self._find_as_filed, report)))
        case = replace(case, is_reviewed=Review in sources.answerers)
        # An answer may change the decision, and raise another question.
        while fetched := _fetch(
            (verdict := conclude(case, profile, sources.feedback)).decision.questions, answers, sources
        ):
            answers |= fetched
        return verdict

    def _find_as_filed(self, report: Report) -> Verdict:
        return self._find(self.read(report.as_filed), [], FixHistory(), 0)

    @patterns.budget()
    def _find(self, analysis: Analysis, matches: list[Duplicate], fix_history: FixHistory, top: int) -> Verdict:
        """List the findings: known crashes, matches with their fixes, version notes, and what the report lacks."""
        report, extraction, fault = analysis.report, analysis.extraction, analysis.fault
        knowledge, settings, known = self.profile.knowledge, self.profile.settings, likely(analysis.signatures)

        def version_of(issue: Report) -> str | None:
            return project_version((analysis if issue is report else self.read(issue)).extraction, settings)

        with analysis.facts.timed() as facts:
            signatures = mark_named(analysis.signatures, facts, knowledge)
            notes = version_notes(facts, likely(signatures), knowledge, settings)
        situation = Situation(extraction, known, settings.project, knowledge.messages, fault, report.by_maintainer)
        upgrade = extraction.upgrades.get(project_package(extraction.upgrades, settings) or "")
        matches = resolve_all(matches, report, version_of, fix_history, upgrade)[:top]
        requests = choose_requests(situation, knowledge.recipes)
        findings = Verdict(report.number, extraction, signatures, matches, notes, requests, fault)
        filed = report.created_at.timestamp() if report.created_at else 0
        is_explained = known or NOTE_ID in settings.signatures.disable
        return replace(
            findings,
            missing=None if is_explained else find_missing(extraction, settings.project, filed),
            regression=is_regression(findings, settings),
            burst=burst_root(findings, report, version_of, fix_history),
        )


def conclude(case: Case, profile: Profile, feedback: Feedback) -> Verdict:
    """Decide on the findings, and write the reply and the labels that follow from the decision."""
    findings, settings, templates = case.findings, profile.settings, profile.templates
    if findings.missing:
        missing = findings.missing.answered(case.answers.get)
        notes = [Note(NOTE_ID, text)] if (text := missing_note(missing)) else []
        findings = replace(findings, missing=missing, notes=[*notes, *findings.notes])
    is_explained = findings.known or YANKED_ID in settings.signatures.disable
    asked = [] if is_explained else yanked_questions(findings.extraction)
    if text := yanked_note(asked, case.answers.get):
        findings = replace(findings, notes=[*findings.notes, Note(YANKED_ID, text)])
    places = [each for each in case.answers if isinstance(each, SourceQuestion) and settings.say.source]
    claims = worded(propose(replace(case, findings=findings)), findings)

    def under(policy: Policy) -> Verdict:
        decision = decide(claims, policy)
        verdict = replace(findings, decision=replace(decision, questions=(*decision.questions, *asked, *places)))
        return replace(verdict, reply=render_comment(verdict, templates))

    commands = (word for each in case.teachers if each.number == case.report.number for word in each.corrections.words)
    words = [*feedback.words, *((seal_of_key(key), is_welcome) for key, is_welcome in commands)]
    switched_off = [key for key, is_on in settings.say if is_on is False]
    policy = Policy(settings.say.floor, switched_off, Feedback(words, (*profile.votes, *feedback.votes)))
    if case.is_reviewed:
        claims = with_reviews(claims, decide(claims, policy), case)
    verdict = under(policy)
    # A repository's own templates may leave a claim out. It is one whose absence changes no word.
    for claim in reversed(verdict.decision.said() if templates else ()):
        stricter = replace(policy, barred={**policy.barred, claim.key: "the repository's templates leave it out"})
        if (without := under(stricter)).reply == verdict.reply:
            policy, verdict = stricter, without
    return replace(verdict, labels=earned_labels(verdict, settings.labels))


def _gather(analysis: Analysis, sources: Sources, top: int) -> tuple[list[Duplicate], FixHistory]:
    """Fetch the earlier issues that resemble the report, as maintainers corrected them, and what became of them."""
    number = analysis.report.number
    found = sources.index.search(analysis.fingerprint, top=top, exclude=sources.rejected)
    needed = [each for match in found if match.confidence == "likely" for each in (match.number, *match.others)]
    fix_history = sources.lookup(needed, [*([] if number is None else [number]), *(match.number for match in found)])
    return corrected(found, number, fix_history.records, sources.rejected), fix_history


def _fetch(questions: Iterable[Hashable], known: Collection[Hashable], sources: Sources) -> dict[Hashable, object]:
    """Fetch the answers that can be had to those questions which have none yet."""
    wanted = ((each, sources.answerers.get(type(each))) for each in questions if each not in known)
    found = {each: (by.ask if type(each) in sources.waits else by.stored)(each) for each, by in wanted if by}
    return {question: answer for question, answer in found.items() if answer is not None}
