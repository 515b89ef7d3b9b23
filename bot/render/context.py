"""A decision as the values that templates see. Every string is Markdown already, with reporters' text inside code."""

import re
from dataclasses import fields, is_dataclass, replace
from enum import Enum
from typing import Any

from bot.claims.kinds import kinds
from bot.extract.fault import LibraryFault
from bot.render import summary
from bot.render.elsewhere import elsewhere_values
from bot.render.links import quiet_links, quiet_url, source_link
from bot.render.resolution import answer_values, resolution_values
from bot.render.safe import code, fenced, plain, printable, quoting
from bot.verdict import Duplicate, Note, Request, Resolution, SignatureMatch, Verdict

Values = dict[str, Any]

_UNFOLDED_LINES = 12
_NOTES = 3
_FRAMES = 6
_COLUMN = 48
_VERSIONS = 10
_EVIDENCE = 3
_WORDED_ABOVE = ("known", "same", "release", "elsewhere", "answer", "note", "library", "backtrace", "request")
_ADDRESS = re.compile(r"[0-9a-f]{40,64}|https?://[\w.:-]+/[\w./%#?=-]*", re.ASCII)
_MAX_TEXT = 1200
_MAX_REQUEST = 6000
# Up to the first command, and the line after it, which says what to send.
_UP_TO_COMMAND = re.compile(r".*?^(`{3,})[^\n]*\n.*?^\1$(?:\n\n[^\n`][^\n]*(?=\n\n|\Z))?", re.DOTALL | re.MULTILINE)


def values(verdict: Verdict) -> Values:
    """Give the templates' variables. A kind that has none of its own finds its subjects under `claims`."""
    decision = verdict.decision
    said = {kind: [claim.subject for claim in decision.said(kind)] for kind in kinds()}
    first, more = said["known"][:1], said["known"][1:]
    known = [_signature(match, said["note"]) for match in first]
    notes = [_line(note.text) for note in said["note"] if not any(note.id == match.id for match in first)]
    same = [_issue(issue if said["release"] else _without_release(issue)) for issue in said["same"]]
    elsewhere = [elsewhere_values(match) for match in said["elsewhere"]]
    answers = [answer_values(it.subject, is_here="#" not in it.key) for it in decision.said("answer")]
    requests = [_request(claim.subject) for claim in decision.said() if isinstance(claim.subject, Request)]
    # A known crash takes up to four lines, and an issue two. "What I read" takes one.
    issues = sum(1 + bool(issue["status"]) for issue in (*same, *elsewhere))
    room = _UNFOLDED_LINES - 4 * len(known) - issues - len(answers) - len(requests) - 1
    shown = max(1, min(_NOTES, room))
    return {
        "known": known,
        "more_known": [_signature(match, []) for match in more],
        "same": same,
        "elsewhere": elsewhere,
        "answers": answers,
        "notes": notes[:shown],
        "more_notes": notes[shown:],
        "library": next(map(_library, said["library"]), None),
        "related": [],
        "related_known": [],
        "requests": requests,
        "answered": bool(known or same or elsewhere or notes),
        "fault": verdict.fault.owner,
        "crash": _crash(verdict),
        "claims": {kind: _inert(subjects) for kind, subjects in said.items() if kind not in _WORDED_ABOVE},
    }


def _inert(value: object, name: str = "") -> Any:
    """Make a subject safe to print: text becomes code, but for an enum's value, a `commit` and a plain `url`."""
    if is_dataclass(value):
        return {each.name: _inert(getattr(value, each.name), each.name) for each in fields(value)}
    if isinstance(value, list | tuple):
        return [_inert(each, name) for each in value]
    if isinstance(value, Enum):
        return value.value
    if isinstance(value, str) and name.endswith(("url", "commit")):
        value = quiet_url(value) if name == "pull_url" else value
        return value if _ADDRESS.fullmatch(value) else ""
    return value if isinstance(value, int) else code(str(value or ""), 300)


def _without_release(issue: Duplicate) -> Duplicate:
    fix = issue.resolution
    return replace(issue, resolution=Resolution(fix_url=fix.fix_url, ongoing=fix.ongoing, answers=fix.answers))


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


def _library(found: LibraryFault) -> Values:
    frame, has_own_name = found.frame, found.name != found.frame.module
    return {
        "name": quoting(found.name, 60) if has_own_name else code(found.name, 80),
        "file": code(frame.module or "", 80) if has_own_name else "",
        "function": code(frame.function or "", 100),
        "caller": code(found.caller.function or "", 100) if found.caller else "",
        "fatal": True,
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
    shown = summary.key_frames(trace, _FRAMES)
    names = [plain(frame.function or "??", 120) for frame in shown]
    width = min(_COLUMN, max(map(len, names), default=0))
    frames = [
        f"{name:{width}}  {plain(summary.place(frame), 80)}".rstrip() for name, frame in zip(names, shown, strict=True)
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
