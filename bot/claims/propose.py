"""Turn a report's findings into claims. A proposer never decides whether its claim is said."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace

from bot.claims import features
from bot.claims.answer import answers, is_no_news
from bot.claims.case import Case
from bot.decision import Claim
from bot.extract.fault import library_fault
from bot.extract.images import stripped_build
from bot.fixes.resolution import own_fix
from bot.knowledge.notes import OLDEST_SUPPORTED
from bot.packages.note import NOTE_ID
from bot.verdict import Duplicate, Note

Proposer = Callable[[Case], Iterable[Claim]]

_MOST_MATCHES = 3
_SAID_SO = "a maintainer said so"
_ANSWERING = "the reporter is answering a request"
_OWN_FILES = "the repository's own files say so"


def propose(case: Case) -> list[Claim]:
    """List every claim that the findings allow."""
    claims = [claim for proposer in PROPOSERS for claim in proposer(case)]
    if not case.findings.fault.illustrates:
        return claims
    objection = "the report is a request, which the error only illustrates"
    return [replace(claim, objection=objection, questions=()) for claim in claims]


def known_crashes(case: Case) -> Iterator[Claim]:
    findings = case.findings
    fixed = own_fix(findings, case.settings)
    for match in findings.signatures:
        is_own = match.id in case.knowledge.own and match.confidence == "likely"
        yield Claim(
            f"known:{match.id}",
            "known",
            match,
            match.evidence,
            features.of_known_crash(case, match),
            objection="the reporter has named it" if match.named else None,
            authority=_OWN_FILES if is_own else None,
            labels=("regression",) if match is fixed and findings.regression else (),
        )


def matches(case: Case) -> Iterator[Claim]:
    """Propose the best earlier issues for which there is evidence, each with its fix and its answer."""
    for match in [each for each in case.findings.duplicates if each.features or each.is_marked][:_MOST_MATCHES]:
        yield Claim(
            f"same:{match.number}",
            "same",
            match,
            match.evidence,
            features.of_match(case, match),
            objection="the reporter links to it" if is_no_news(case, match) else None,
            authority=_SAID_SO if match.is_marked else None,
            labels=("possible_duplicate",),
            title=match.title,
        )
        if match.resolution.is_fixed:
            yield _release(case, match)
        yield from answers(case, match, f"same:{match.number}")


def _release(case: Case, match: Duplicate) -> Claim:
    """Propose what fixed a match. Where a signature names another release of the project, the signature stands."""
    fix, signature = match.resolution, own_fix(case.findings, case.settings)
    agrees = signature and (signature.fixed_in or "").endswith(f" {fix.fixed_in}") and signature.status == fix.status
    return Claim(
        f"release:{match.number}",
        "release",
        match,
        depends_on=(f"same:{match.number}",),
        yields_to=(f"known:{signature.id}",) if signature and fix.answer and not agrees else (),
        authority="the project's history shows it",
        labels=("regression",) if fix.answer == "regression" else (),
    )


def neighbour_matches(case: Case) -> Iterator[Claim]:
    """Propose the best match in another repository. It must add to what the reporter and a known crash have said."""
    for match in case.findings.same_elsewhere[:1]:
        issue, has_fix = match.issue, bool(match.issue.resolution.answer)
        known = (each for each in case.findings.known if each.specific and (each.fixed_in or not has_fix))
        yield Claim(
            f"elsewhere:{match.repository}#{issue.number}",
            "elsewhere",
            match,
            issue.evidence,
            features.of_match(case, issue),
            yields_to=tuple(f"known:{each.id}" for each in known),
            objection="the reporter links to it" if match.named and not has_fix else None,
            authority=_SAID_SO if issue.is_marked else None,
            labels=("upstream",) if match.relation == "upstream" and match.is_cause else (),
            title=issue.title,
        )
        yield from answers(case, issue, f"elsewhere:{match.repository}#{issue.number}")


def notes(case: Case) -> Iterator[Claim]:
    findings = case.findings
    signatures = {match.id for match in findings.known}
    questions = findings.missing.questions if findings.missing else ()
    for note in findings.notes:
        is_part = note.id in signatures
        is_own = note.id in (*case.knowledge.own, OLDEST_SUPPORTED)
        yield Claim(
            f"note:{note.id}",
            "note",
            note,
            features=features.of_note(case, note),
            depends_on=(f"known:{note.id}",) * is_part,
            authority="it is part of the known crash" if is_part else _OWN_FILES if is_own else None,
            questions=questions * (note.id == NOTE_ID),
        )
    if questions and not any(note.id == NOTE_ID for note in findings.notes):
        objection = "nothing shows that the versions do not match"
        yield Claim(f"note:{NOTE_ID}", "note", Note(NOTE_ID, ""), objection=objection, questions=questions)


def library(case: Case) -> Iterator[Claim]:
    """Propose that the process faulted inside a dependency. A known cause outranks the place."""
    findings = case.findings
    if (found := library_fault(findings.extraction)) and found.is_fatal and not findings.known:
        causes = tuple(f"elsewhere:{it.repository}#{it.issue.number}" for it in findings.same_elsewhere)
        yield Claim("library", "library", found, yields_to=causes)


def requests(case: Case) -> Iterator[Claim]:
    teacher = next((each for each in case.teachers if each.corrections.no_backtrace), None)
    for request in case.findings.requests:
        refusal = f"a maintainer said `no-backtrace` on #{teacher.number}" if teacher and request.backtrace else None
        is_gdb = request.id == "native-backtrace"
        is_own = case.knowledge.own & {request.id, *(it.id for it in case.findings.known if it.request == request.id)}
        follows_up = request.correction and any(
            it.id == request.id and it.correction != request.correction for it in case.opening.requests
        )
        yield Claim(
            f"request:{request.id}",
            "backtrace" if is_gdb else "request",
            request,
            features=features.of_backtrace(case) if is_gdb else {},
            objection=refusal,
            authority=_OWN_FILES if is_own else _ANSWERING if follows_up else None,
            labels=("needs_backtrace",) if request.backtrace else (),
        )


def source_lines(case: Case) -> Iterator[Claim]:
    if case.findings.source.frames:
        yield Claim("source", "source", case.findings.source, authority=_OWN_FILES)


def symbols(case: Case) -> Iterator[Claim]:
    """Propose the name of a stripped crash site, or else thanks for its build id and the command that names it."""
    trace = case.findings.extraction.primary
    if trace and not trace.by_stranger and (build := stripped_build(trace)):
        # Only the command of our request makes gdb print build ids.
        is_answer = trace.format == "gdb" or any(request.backtrace for request in case.opening.requests)
        authority = _OWN_FILES if build.function else _ANSWERING if is_answer else None
        yield Claim("symbols", "symbols", build, authority=authority)


PROPOSERS: list[Proposer] = [known_crashes, matches, neighbour_matches, notes, library, requests, symbols, source_lines]
