"""Run the examples of signatures, rules and trace formats through the same extraction and matching as a real report."""

from collections.abc import Iterator

from bot.extract import extract
from bot.extract.formats.own import OwnFormat
from bot.knowledge.base import Knowledge
from bot.knowledge.compatibility import Rule
from bot.knowledge.evaluate import any_holds, unmet_key
from bot.knowledge.matching import match_signature
from bot.knowledge.notes import fix_note, rule_note
from bot.knowledge.report_facts import ReportFacts
from bot.knowledge.signature import Example, Signature
from bot.profile import Profile
from bot.report import Report
from bot.triage import Triager

_EXPECTED = {"match": "likely", "related": "related", "no_match": None}
_IN_WORDS = {"likely": "a likely match", "related": "a related match", None: "no match"}


def read_example(body: str, profile: Profile) -> ReportFacts:
    return Triager(profile).read(Report(title="", body=body)).facts


def signature_failures(signature: Signature, profile: Profile) -> Iterator[str]:
    """Yield a line for each example that does not get the answer that it asks for."""
    for key, expected in _EXPECTED.items():
        for place, example in enumerate(getattr(signature.examples, key), 1):
            facts = read_example(example.report, profile)
            if failure := _signature_failure(signature, example, expected, facts, profile.knowledge):
                yield f"{key} example {place}: {failure}"


def rule_failures(rule: Rule, profile: Profile) -> Iterator[str]:
    for key in ("match", "no_match"):
        for place, example in enumerate(getattr(rule.examples, key), 1):
            facts = read_example(example.report, profile)
            note = rule_note(rule, facts)
            if bool(note) != (key == "match"):
                yield f"{key} example {place}: it gets {'a' if note else 'no'} note ({_versions(rule, facts)})"
            elif failure := _missing_phrase(example, note or ""):
                yield f"{key} example {place}: {failure}"


def format_failures(format: OwnFormat, profile: Profile) -> Iterator[str]:
    """Yield one line for each example that is not read as it says."""
    for place, example in enumerate(format.rule.examples, 1):
        found = extract(Report("", example.report), profile.knowledge.frames, profile.settings.project)
        trace = next((trace for trace in found.traces if trace.format == format.name), None)
        names = tuple(frame.function or "??" for frame in trace.frames[: len(example.frames)]) if trace else ()
        if not trace:
            yield f"example {place}: `banner` fits no line, or `frame` none below it (both see no indentation)"
        elif names != example.frames:
            yield f"example {place}: expected the frames {', '.join(example.frames)}, got {', '.join(names)}"
        elif example.kind and example.kind != trace.kind:
            yield f"example {place}: expected the kind {example.kind}, got {trace.kind or 'none'}"


def _signature_failure(
    signature: Signature, example: Example, expected: str | None, facts: ReportFacts, knowledge: Knowledge
) -> str | None:
    match = match_signature(signature, facts)
    confidence = match.confidence if match else None
    if confidence != expected:
        why = "; ".join(match.evidence) if match else _why_not(signature, facts)
        if confidence == "related" and expected:
            why = "the report shows another crash besides, or a version outside `affected`"
        return f"expected {_IN_WORDS[expected]}, got {_IN_WORDS[confidence]}" + (f" ({why})" if why else "")
    if not match:
        return None
    if example.status and example.status != match.status:
        return f"expected the status {example.status}, got {match.status}"
    note = fix_note(signature, match.status, facts, knowledge)
    return _missing_phrase(example, " ".join(filter(None, (note, match.cause, match.workaround))))


def _why_not(signature: Signature, facts: ReportFacts) -> str:
    extraction = facts.extraction
    if not extraction.is_crash:
        return "it is not read as a crash: include the signal, the exception or the trace"
    if any_holds(signature.unless, facts):
        return "`unless` rules it out"
    keys = dict.fromkeys(f"`{unmet_key(each, facts, signature.leads_to)}`" for each in signature.match)
    frames = [frame.function for frame in (extraction.primary.frames if extraction.primary else ()) if not frame.noise]
    seen = " < ".join(list(filter(None, frames))[:4]) or "no frames"
    return f"{' or '.join(keys)} does not fit {extraction.kind or 'a crash'} with {seen}"


def _missing_phrase(example: Example, answer: str) -> str | None:
    missing = next((text for text in example.says if text not in answer), None)
    return f"the answer lacks {missing!r}: {answer}" if missing else None


def _versions(rule: Rule, facts: ReportFacts) -> str:
    found = {name: facts.version(name) for name in rule.packages}
    return ", ".join(f"{name} {version.release.shown if version else 'not found'}" for name, version in found.items())
