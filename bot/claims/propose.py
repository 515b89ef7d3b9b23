"""Turn a report's findings into claims. A proposer never decides whether its claim is said."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace

from bot.claims.case import Case
from bot.decision import Claim
from bot.extract.fault import library_fault
from bot.fixes.resolution import own_fix
from bot.packages.note import NOTE_ID
from bot.verdict import Duplicate, Note

Proposer = Callable[[Case], Iterable[Claim]]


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
        if match.confidence == "likely" or match.named:
            yield Claim(
                f"known:{match.id}",
                "known",
                match,
                match.evidence,
                objection="the reporter has named it" if match.named else None,
                labels=("regression",) if match is fixed and findings.regression else (),
            )


def matches(case: Case) -> Iterator[Claim]:
    for match in case.findings.same:
        score = match.score * (0.5 if match.resolution.answer == "long-ago" else 1)
        authority = "a maintainer said so" if match.is_marked else None
        key, labels = f"same:{match.number}", ("possible_duplicate",)
        yield Claim(key, "same", match, match.evidence, {"score": score}, authority=authority, labels=labels)
        if match.resolution.answer or match.resolution.pull_request or match.resolution.commit:
            yield _release(case, match)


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
            {"score": issue.score * (0.5 if issue.resolution.answer == "long-ago" else 1)},
            yields_to=tuple(f"known:{each.id}" for each in known),
            objection="the reporter links to it" if match.named and not has_fix else None,
            authority="a maintainer said so" if issue.is_marked else None,
            labels=("upstream",) if match.relation == "upstream" and match.is_cause else (),
        )


def notes(case: Case) -> Iterator[Claim]:
    findings = case.findings
    signatures = {match.id for match in findings.known}
    questions = findings.missing.questions if findings.missing else ()
    for note in findings.notes:
        depends_on = (f"known:{note.id}",) if note.id in signatures else ()
        yield Claim(f"note:{note.id}", "note", note, depends_on=depends_on, questions=questions * (note.id == NOTE_ID))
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
        labels = ("needs_backtrace",) if request.backtrace else ()
        yield Claim(f"request:{request.id}", "request", request, objection=refusal, labels=labels)


def hints(case: Case) -> Iterator[Claim]:
    """Propose the resemblances. Beside a certain answer, a guess is clutter."""
    findings = case.findings
    known = tuple(claim.key for claim in known_crashes(case))
    answers = (*known, *(claim.key for claim in (*matches(case), *neighbour_matches(case))))
    for issue in [each for each in findings.duplicates if each.confidence == "related"][:1]:
        yield Claim(f"hint:{issue.number}", "hint", issue, issue.evidence, yields_to=answers)
    for match in [each for each in findings.signatures if each.confidence == "related" and not each.named][:1]:
        yield Claim(f"hint:{match.id}", "hint", match, match.evidence, yields_to=known)
    if found := library_fault(findings.extraction):
        yield Claim("hint:library", "hint", found, yields_to=("library",))


PROPOSERS: list[Proposer] = [known_crashes, matches, neighbour_matches, notes, library, requests, hints]
