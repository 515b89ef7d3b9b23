"""A verdict as JSON. Later releases may add fields; `schema` changes only if one is renamed or dropped."""

from functools import lru_cache
from typing import Any

from bot.extract.fault import library_fault
from bot.extract.model import Frame, Trace
from bot.render.safe import redact
from bot.verdict import Duplicate, NeighbourMatch, SignatureMatch, Verdict

SCHEMA = 1
_redact_name = lru_cache(maxsize=8192)(redact)  # A tracker's reports repeat the same frames.


def verdict_json(verdict: Verdict) -> dict[str, Any]:
    """Give the verdict as plain dicts and lists, without secrets, since this output ends up in logs."""
    extraction, fault = verdict.extraction, verdict.fault
    library = library_fault(extraction)
    return {
        "schema": SCHEMA,
        "number": verdict.number,
        "is_crash": verdict.is_crash,
        "kind": verdict.kind,
        "message": extraction.message and redact(extraction.message),
        "traces": [_trace(trace) for trace in verdict.traces],
        "library": library and {"name": library.frame.library, "module": library.frame.module},
        "fault": {"owner": fault.owner, "dependency": fault.dependency, "illustrates": fault.illustrates},
        "versions": dict(verdict.versions),
        "signatures": [_signature(match) for match in verdict.signatures],
        "duplicates": [_duplicate(issue) for issue in verdict.duplicates],
        "elsewhere": [_elsewhere(match) for match in verdict.elsewhere],
        "regression": verdict.regression,
        "burst": verdict.burst,
        "notes": [{"id": note.id, "text": note.text} for note in verdict.notes],
        "requests": [{"id": each.id, "summary": each.summary, "text": each.text} for each in verdict.requests],
        "source": [frame.as_json() for frame in verdict.source.frames],
        "decisions": [redact(text) for text in extraction.decisions],
        "warnings": list(extraction.warnings),
        "claims": [ruling.as_json() for ruling in verdict.decision.rulings],
        "labels": list(verdict.labels),
        "reply": verdict.reply,
    }


def _trace(trace: Trace) -> dict[str, Any]:
    return {
        "format": trace.format,
        "kind": trace.kind,
        "message": trace.message and redact(trace.message),
        "count": trace.count,
        "native": trace.native,
        "role": trace.role,
        "quality": trace.quality,
        "origin": trace.origin,
        "frames": [_frame(frame) for frame in trace.frames],
    }


def _frame(frame: Frame) -> dict[str, Any]:
    return {
        "function": frame.function and _redact_name(frame.function),
        "module": frame.module and _redact_name(frame.module),
        "file": frame.file and _redact_name(frame.file),
        "line": frame.line,
        "build_id": frame.build_id,
        "offset": frame.offset,
        "noise": frame.noise,
        "owner": frame.owner,
        "library": frame.library,
    }


def _signature(match: SignatureMatch) -> dict[str, Any]:
    return {
        "id": match.id,
        "confidence": match.confidence,
        "status": match.status,
        "title": match.title,
        "specific": match.specific,
        "symptom": match.symptom,
        "cause": match.cause,
        "inferred": match.inferred,
        "fixed_in": match.fixed_in,
        "workaround": match.workaround,
        "sources": list(match.sources),
        "evidence": [redact(text) for text in match.evidence],
        "request": match.request,
        "named": match.named,
    }


def _elsewhere(match: NeighbourMatch) -> dict[str, Any]:
    place = {"repository": match.repository, "relation": match.relation, "package": match.package}
    return place | _duplicate(match.issue) | {"named": match.named}


def _duplicate(issue: Duplicate) -> dict[str, Any]:
    fix = issue.resolution
    return {
        "number": issue.number,
        "title": redact(issue.title),
        "score": round(float(issue.score), 4),
        "confidence": issue.confidence,
        "evidence": [redact(text) for text in issue.evidence],
        "others": list(issue.others),
        "state": issue.state,
        "fixed_in": fix.fixed_in,
        "status": fix.status,
        "answer": fix.answer,
        "pull_request": fix.pull_request,
        "commit": fix.commit,
        "comment_url": fix.comment_url,
        "ongoing": fix.ongoing,
    }
