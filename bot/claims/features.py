"""The features from which a claim's chance is estimated. Each means the same in any project, and is near 0 to 1."""

import math
import re
from collections.abc import Mapping

from bot.claims.case import Case
from bot.extract.facts import table
from bot.extract.model import Extraction
from bot.packages.note import NOTE_ID
from bot.packages.yanked import YANKED_ID
from bot.verdict import Duplicate, Note, SignatureMatch

_MOST_PROSE = 20_000
_MOST_TEXT = 200_000
_YEARS = 3
"""An issue that was closed so long ago is as stale as any."""


def of_match(case: Case, match: Duplicate) -> dict[str, float]:
    """Add to a pair's features what became of the earlier issue, and whether a known problem explains the crash."""
    is_cured = match.resolution.answer in ("upgrade", "unreleased", "ask")
    record = case.fix_history.records.get(match.number) if match in case.findings.duplicates else None
    closed_at, filed_at = record and record.report.closed_at, case.report.created_at
    days = max((filed_at - closed_at).total_seconds() / 86_400, 0) if closed_at and filed_at and not is_cured else 0
    return _numbers(
        {
            **match.features,
            "stale": min(math.log1p(days) / math.log1p(365 * _YEARS), 1),
            "fixed_long_ago": match.resolution.answer == "long-ago",
            "known_problem": bool(case.findings.known) and not match.features.get("known_bug"),
        }
    )


def of_known_crash(case: Case, match: SignatureMatch) -> dict[str, float]:
    findings = case.findings
    return _numbers(
        {
            "one_bug": match.specific,
            "symptom": match.symptom,
            "near_miss": match.confidence == "related",
            "trace": bool(findings.traces),
            "located": findings.fault.owner in ("project", "dependency"),
            "environment": findings.fault.owner == "environment",
            "explains": _shows("explains", findings.extraction),
        }
    )


def of_note(case: Case, note: Note) -> dict[str, float]:
    missing = case.findings.missing
    is_found = note.id == NOTE_ID and missing and missing.answer and missing.answer.outcome == "found"
    return _numbers({"checked": bool(is_found) or note.id == YANKED_ID, "trace": bool(case.findings.traces)})


def of_backtrace(case: Case) -> dict[str, float]:
    """Judge the need by the report as it was filed. Talk of gdb in an answer to the request must not withdraw it."""
    found = case.opening.extraction
    return _numbers(
        {
            **{name: _shows(name, found) for name in ("asks", "edge_value", "diagnosis", "debugged", "printed")},
            "ready_to_paste": any(it.backtrace and "YOUR_" not in it.text for it in case.opening.requests),
            "native_trace": any(trace.native for trace in found.traces),
            "plain_signal": found.kind in ("SIGFPE", "SIGILL"),
            "picture": found.images > 0,
            "beside_fix": any(match.fixed_in for match in case.findings.known),
        }
    )


def _shows(name: str, found: Extraction) -> bool:
    texts = {"title": found.title, "prose": found.prose[:_MOST_PROSE], "text": found.text[:_MOST_TEXT]}
    return any(re.search(pattern, texts[part]) for part, pattern in table("tone")[name].items())


def _numbers(features: Mapping[str, float]) -> dict[str, float]:
    return {name: float(value) for name, value in features.items() if value}
