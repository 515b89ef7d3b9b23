"""A verdict as the values that templates see. Every string is Markdown already, with reporters' text inside code."""

import re
from typing import Any

from bot.extract.model import Extraction
from bot.render import summary
from bot.render.elsewhere import elsewhere_values, shown_elsewhere
from bot.render.links import quiet_links, source_link
from bot.render.resolution import resolution_values
from bot.render.safe import code, fenced, plain, printable, quoting
from bot.verdict import Duplicate, Note, Request, SignatureMatch, Verdict

Values = dict[str, Any]

_UNFOLDED_LINES = 12
_SAME = 1
_NOTES = 3
_RELATED = 1
_FOLDED = 8
_MORE_KNOWN = 5
_REQUESTS = 3
_FRAMES = 6
_COLUMN = 48
_VERSIONS = 10
_EVIDENCE = 3
_FAULTS = ("SIGSEGV", "SIGBUS", "SIGILL", "SIGFPE")
_FREEING = re.compile(r"(?i)::~|delete|destroy|(?<![a-z])(?:free|unref|release)")
_MAX_TEXT = 1200
_MAX_REQUEST = 6000
# Up to the first command, and the line after it, which says what to send.
_UP_TO_COMMAND = re.compile(r".*?^(`{3,})[^\n]*\n.*?^\1$(?:\n\n[^\n`][^\n]*(?=\n\n|\Z))?", re.DOTALL | re.MULTILINE)


def values(verdict: Verdict) -> Values:
    """Give the templates' variables."""
    says = verdict.says
    likely = verdict.known if says.known_crashes else []
    known = [_signature(match, verdict.notes) for match in likely[:1]]
    notes = [_line(note.text) for note in verdict.notes if not any(note.id == match.id for match in verdict.known[:1])]
    same = [_issue(issue) for issue in verdict.same[:_SAME] if says.matches]
    elsewhere = [elsewhere_values(match) for match in [shown_elsewhere(verdict)] if match]
    related = [_issue(issue) for issue in verdict.duplicates if issue.confidence == "related" and says.hints]
    near = [match for match in verdict.signatures if match.confidence == "related" and says.hints and not match.named]
    requests = [_request(request) for request in verdict.requests[:_REQUESTS]]
    # A known crash takes up to four lines, and an issue two. "What I read" takes one.
    issues = sum(1 + bool(issue["status"]) for issue in (*same, *elsewhere))
    room = _UNFOLDED_LINES - 4 * len(known) - issues - len(requests) - 1
    shown = max(1, min(_NOTES, room))
    return {
        "known": known,
        "more_known": [_signature(match, []) for match in likely[1:_MORE_KNOWN]],
        "same": same,
        "elsewhere": elsewhere,
        "notes": notes[:shown],
        "more_notes": notes[shown:_FOLDED],
        "library": _library(verdict.extraction, explained=bool(verdict.known or elsewhere)) if says.hints else None,
        # Beside a certain answer, a guess is clutter.
        "related": [] if same or known or elsewhere else related[:_RELATED],
        "related_known": [] if known else [_signature(match, []) for match in near[:1]],
        "requests": requests,
        "answered": bool(known or same or elsewhere or notes),
        "fault": verdict.fault.owner,
        "crash": _crash(verdict),
    }


def _signature(match: SignatureMatch, notes: list[Note]) -> Values:
    links = [link for source in match.sources[:5] if len(source) < 300 and (link := source_link(source))]
    return {
        "id": code(match.id),
        "title": _line(match.title, 300).removesuffix("."),
        "status": match.status,
        "specific": match.specific,
        "symptom": match.symptom,
        "cause": _sentence(match.cause),
        "inferred": match.inferred,
        "fixed_in": _line(match.fixed_in or "", 100),
        "workaround": _sentence(match.workaround),
        "notes": [_line(note.text) for note in notes if note.id == match.id][:1],
        "links": links,
        "evidence": [code(phrase) for phrase in match.evidence[:_EVIDENCE]],
    }


def _issue(issue: Duplicate) -> Values:
    return {
        "number": issue.number,
        "title": code(issue.title, 80),
        "others": len(issue.others),
        "state": "closed as not planned"
        if (issue.state, issue.state_reason) == ("closed", "not_planned")
        else issue.state,
        **resolution_values(issue.resolution),
        "evidence": [quoting(phrase) for phrase in issue.evidence[:_EVIDENCE]],
    }


def _library(extraction: Extraction, *, explained: bool) -> Values | None:
    frame = summary.library_frame(extraction)
    if frame is None or extraction.primary is None:
        return None
    name = frame.library or ""
    caller = next((it for it in extraction.primary.frames if it.owner == "project" and not it.noise), None)
    # A library that dies while it frees something was mostly handed a pointer that its caller had spoilt.
    misused = any(_FREEING.search(it.function or "") for it in summary.key_frames(extraction.primary, 3))
    return {
        "name": quoting(name, 60) if name and name != frame.module else code(frame.module or "", 80),
        "file": code(frame.module or "", 80) if name and name != frame.module else "",
        "function": code(frame.function or "", 100),
        "caller": code(caller.function or "", 100) if caller else "",
        # A library that raises an exception or aborts is usually right to, and a known cause outranks the place.
        "fatal": extraction.primary.native
        and not extraction.primary.traits.general
        and extraction.kind in _FAULTS
        and not (explained or misused),
    }


def _request(request: Request) -> Values:
    text = quiet_links(printable(request.text[:_MAX_REQUEST])).strip()
    start = found[0] if (found := _UP_TO_COMMAND.match(text)) else text.partition("\n\n")[0]
    return {
        "id": request.id,
        "summary": _escaped(plain(request.summary, 120)),
        "text": text,
        "start": start,
        "rest": text[len(start) :].strip(),
    }


def _crash(verdict: Verdict) -> Values:
    trace = verdict.extraction.primary
    telling = summary.key_frames(trace, _FRAMES)
    names = [plain(frame.function or "??", 120) for frame in telling]
    width = min(_COLUMN, max(map(len, names), default=0))
    frames = [
        f"{name:{width}}  {plain(summary.place(frame), 80)}".rstrip()
        for name, frame in zip(names, telling, strict=True)
    ]
    return {
        "kind": code(verdict.kind or "", 80),
        "message": code(summary.message(verdict.extraction)),
        "format": code(trace.format) if trace else "",
        "count": trace.count if trace else 0,
        "origin": quoting(trace.origin, 80) if trace and trace.origin != "body" else "",
        "frames": fenced("\n".join(frames)) if frames else "",
        "versions": [code(f"{name} {version}", 70) for name, version in summary.key_versions(verdict)[:_VERSIONS]],
    }


def _line(markdown: str, limit: int = _MAX_TEXT) -> str:
    """Put maintainers' Markdown, on one line unless it has a list or a block."""
    text = printable(markdown).strip()
    if not re.search(r"^\s*(?:```|[-*] |\d+\. )", text, re.MULTILINE):
        text = " ".join(text.split())
    if len(text) > limit:
        text = text[:limit].rpartition(" ")[0] + " …"
    return quiet_links(text)


def _sentence(markdown: str | None) -> str:
    text = _line(markdown or "")
    return text + "." if text and "\n" not in text and text[-1] not in ".!?…" else text


def _escaped(text: str) -> str:
    return text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")
