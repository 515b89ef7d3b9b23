"""Match a report against the signatures."""

import re
from contextlib import suppress
from dataclasses import replace
from typing import Literal

from bot.extract.model import Extraction
from bot.knowledge.base import Knowledge
from bot.knowledge.evaluate import Hit, any_holds, evaluate
from bot.knowledge.phrases import Haystack
from bot.knowledge.report_facts import OutOfTime, ReportFacts
from bot.knowledge.signature import Diagnosis, Signature, Variant, split_fix
from bot.text.releases import Releases
from bot.text.versions import Status, standing, within
from bot.verdict import SignatureMatch, likely

_THREAD = r"github\.com/([\w.-]+/[\w.-]+)/(?:issues|pull)/(\d+)"


def recognise(extraction: Extraction, knowledge: Knowledge) -> tuple[ReportFacts, list[SignatureMatch]]:
    """Find the known crashes in a report. A known crash's message alone is enough to make the report a crash."""
    with ReportFacts(extraction, knowledge.bundles).timed() as facts:
        matches = _match_all(facts, knowledge)
    if matches and not extraction.is_crash:
        decisions = [*extraction.decisions[:-1], f"It is a crash: it has the message of {matches[0].id}."]
        crash = replace(extraction, is_crash=True, message=matches[0].evidence[-1], decisions=decisions)
        facts = ReportFacts(crash, knowledge.bundles)
    return facts, matches


def _match_all(facts: ReportFacts, knowledge: Knowledge) -> list[SignatureMatch]:
    """Give the known crashes that the report shows, the best answer first."""
    if not facts.extraction.is_crash and not _has_a_known_message(facts, knowledge):
        return []
    # The bundled ones go first, so that a repository's slow patterns cannot crowd them out.
    ordered = sorted(knowledge.signatures, key=lambda signature: signature.id in knowledge.own)
    found = [match for signature in ordered if (match := match_signature(signature, facts))]
    found.sort(key=lambda match: (match.symptom, match.id not in knowledge.own, not match.specific))
    # Once the cause is known, its symptoms and the near misses only distract from it.
    explained = [match for match in likely(found) if not match.symptom]
    return explained or likely(found) + [
        match for match in found if match.confidence == "related" and not match.symptom
    ]


def _has_a_known_message(facts: ReportFacts, knowledge: Knowledge) -> bool:
    """Look for any signature's message in one cheap pass, since most issues are no crash."""
    with suppress(OutOfTime):
        return facts.has_any(text for each in knowledge.signatures for way in each.match for text in way.message)
    return False


def match_signature(signature: Signature, facts: ReportFacts) -> SignatureMatch | None:
    is_crash = facts.extraction.is_crash
    with suppress(OutOfTime):
        hits = [
            replace(hit, doubted=hit.doubted or way.confidence == "related")
            for way in signature.match
            if (is_crash or way.message) and (hit := evaluate(way, facts, signature.leads_to))
        ]
        if hits and not any_holds(signature.unless, facts):
            match = _describe(signature, facts, min(hits, key=lambda hit: hit.doubted))
            if is_crash or (match.confidence == "likely" and not facts.is_request):
                return match
    return None


def is_likely(signature: Signature, facts: ReportFacts) -> bool:
    match = match_signature(signature, facts)
    return match is not None and match.confidence == "likely"


def diagnosis_for(signature: Signature, facts: ReportFacts) -> Diagnosis:
    """Give the signature's answer, as changed by the first variant that applies to the report."""
    for variant in signature.variants:
        if any_holds(variant.when, facts):
            kept = Diagnosis.model_fields.keys() - variant.model_fields_set
            return _with_nearest_fix(variant.model_copy(update={key: getattr(signature, key) for key in kept}), facts)
    return _with_nearest_fix(signature, facts)


def _with_nearest_fix(answer: Diagnosis, facts: ReportFacts) -> Diagnosis:
    """Of several fixed versions, keep the one nearest the reporter's line, or else the highest."""
    if not answer.fixed_in or ", " not in answer.fixed_in:
        return answer
    fixes = {split_fix(text)[1]: text for text in answer.fixed_in.split(", ")}
    found = facts.version(split_fix(next(iter(fixes.values())))[0])
    nearest = Releases().nearest(found.release, list(fixes)) if found else None
    fix = nearest[0][0] if nearest else max(fixes, key=lambda release: release.public)
    return answer.model_copy(update={"fixed_in": fixes[fix]})


def _describe(signature: Signature, facts: ReportFacts, hit: Hit) -> SignatureMatch:
    answer = diagnosis_for(signature, facts)
    status, in_range = _status(signature, answer, facts)
    lowered = isinstance(answer, Variant) and answer.confidence == "related"
    confidence: Literal["likely", "related"] = "related" if hit.doubted or lowered or not in_range else "likely"
    return SignatureMatch(
        id=signature.id,
        confidence=confidence,
        status=status,
        title=signature.title,
        type=signature.type,
        cause=answer.cause,
        inferred=answer.inferred,
        fixed_in=answer.fixed_in,
        workaround=answer.workaround,
        sources=signature.sources,
        evidence=hit.evidence,
        request=answer.request,
    )


def _status(signature: Signature, answer: Diagnosis, facts: ReportFacts) -> tuple[Status, bool]:
    """Give the status of the reporter's version, and whether the crash is known on such versions at all."""
    inside = {
        name: within(found.release, wanted) if (found := facts.version(name)) else None
        for name, wanted in answer.affected.items()
    }
    if answer.fixed_in:
        name, fix = split_fix(answer.fixed_in)
        found = facts.version(name)
        status = standing(found.release if found else None, fix)
        if status == "past-fix":
            inside.pop(name, None)  # a regression is outside the range by definition
    elif inside:
        status = "unknown" if None in inside.values() else "affected"
    else:
        status = "unknown" if signature.type == "bug" else "affected"
    if False in inside.values():
        return "past-fix" if status == "past-fix" else "unknown", False
    return status, True


def mark_named(matches: list[SignatureMatch], facts: ReportFacts, knowledge: Knowledge) -> list[SignatureMatch]:
    """Make each match that the reporter has named `related`, since saying it again is noise.

    A match with a fix that the reporter lacks stays as it is.
    """
    known = {signature.id: signature for signature in knowledge.signatures} if matches else {}
    return [
        replace(match, confidence="related", named=True)
        if not (match.fixed_in and match.status == "affected") and _is_named(known[match.id], facts)
        else match
        for match in matches
    ]


def _is_named(signature: Signature, facts: ReportFacts) -> bool:
    """Tell whether the reporter uses the signature's `named_by` words, or cites a thread that is among its sources."""
    found = facts.extraction
    text = f"{found.title}\n{found.prose}"
    # To repeat the error is no diagnosis.
    words = Haystack(text.replace(found.message, "") if found.message and found.primary else text)
    threads = filter(None, (re.search(_THREAD, source) for source in signature.sources))
    if any(words.has(thread[0]) or words.has(f"{thread[1]}#{thread[2]}") for thread in threads):
        return True
    with suppress(OutOfTime):
        return facts.has_any(signature.named_by, words)
    return False
