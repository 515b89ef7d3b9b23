"""Decide whether a condition holds for a report, and on what evidence."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from bot.extract.messages import end_of_parts
from bot.extract.model import Frame, Trace
from bot.knowledge.conditions import Condition, FramePattern, Text
from bot.knowledge.phrases import Haystack
from bot.knowledge.report_facts import Failure, ReportFacts
from bot.text.quote import fixed_words
from bot.text.versions import within

_QUOTE_LENGTH = 160


@dataclass(frozen=True, slots=True)
class Hit:
    evidence: tuple[str, ...] = ()
    doubted: bool = False
    """The report has it, but seems to be about another crash."""


def evaluate(condition: Condition, facts: ReportFacts, leads_to: Sequence[Text] = ()) -> Hit | None:
    hits = []
    for _, hit in _parts(condition, facts, leads_to):
        if hit is None:
            return None
        hits.append(hit)
    return Hit(tuple(line for hit in hits for line in hit.evidence), any(hit.doubted for hit in hits))


def any_holds(conditions: Iterable[Condition], facts: ReportFacts) -> bool:
    return any(evaluate(condition, facts) for condition in conditions)


def unmet_key(condition: Condition, facts: ReportFacts, leads_to: Sequence[Text] = ()) -> str | None:
    """Find the first key of the condition that does not hold."""
    return next((key for key, hit in _parts(condition, facts, leads_to) if hit is None), None)


def _parts(condition: Condition, facts: ReportFacts, leads_to: Sequence[Text]) -> Iterator[tuple[str, Hit | None]]:
    """Evaluate each key, the cheap ones first, since the first failure ends the search."""
    if condition.kind:
        yield "kind", _kind(condition.kind, facts)
    if condition.frames or condition.innermost:
        keys = "/".join(key for key in ("innermost", "frames") if getattr(condition, key))
        yield keys, _stack(condition, facts)
    if condition.message:
        yield "message", _printed(condition.message, facts, leads_to, fatal=True)
    if condition.warning:
        yield "warning", _printed(condition.warning, facts, leads_to, fatal=False)
    for name, wanted in condition.versions.items():
        found = facts.version(name)
        yield "versions", Hit() if found and within(found.release, wanted) else None
    if condition.text:
        yield "text", Hit() if facts.has_any(condition.text) else None
    if condition.without:
        yield "without", None if facts.has_any(condition.without) else Hit()
    if condition.in_project:
        yield "in_project", Hit() if _is_in_project(facts.extraction.primary) else None
    if condition.os:
        yield "os", Hit() if facts.os in condition.os else None


def _kind(kinds: Sequence[str], facts: ReportFacts) -> Hit | None:
    kind = facts.extraction.kind
    fits = kind and any(_ends_with(kind, name) or _ends_with(name, kind) for name in kinds)
    return Hit((f"{kind}",)) if fits else None


def _is_in_project(trace: Trace | None) -> bool:
    owners = (frame.owner for frame in (trace.frames if trace else ()) if frame.owner in ("project", "unknown"))
    return next(owners, None) == "project"


def _printed(texts: Sequence[Text], facts: ReportFacts, leads_to: Sequence[Text], *, fatal: bool) -> Hit | None:
    """Find a printed message. It counts if it is the crash's own, or leaves no other crash unexplained."""
    owners = [failure for failure in facts.failures if facts.has_any(texts, failure.said)]
    if not owners and not facts.has_any(texts):
        return None
    uses = {use: line for text in reversed(texts) for use, line in reversed(list(facts.mentions(text)))}
    traced = [failure for failure in owners if failure.trace and failure.trace.frames]
    # Without a trace, the crash's message is a line of the text, so it is judged by its use like any other.
    line = uses.get("output") or uses.get("sentence")
    if not traced and not line and (uses or not owners):
        return None
    evidence = (_quote(fixed_words(line or owners[0].said.text)),)
    if fatal and any(_is_the_crash(failure, facts) for failure in owners):
        return Hit(evidence)
    # A terminal wrapped the crash's message, and extraction kept only its first line.
    if fatal and (said := facts.extraction.message) and said in uses.get("output", ""):
        return Hit(evidence)
    others = facts.failures[:1] if fatal else facts.failures
    # The program goes on after a warning, so an exception of which nothing else is known outweighs it.
    rivals = (each for each in others if _is_rival(each) or (not fatal and each.kind and not each.trace))
    if all(facts.has_any([*texts, *leads_to], each.said) for each in rivals):
        return Hit(evidence)
    return Hit(evidence, doubted=True) if traced or "output" in uses else None


def _is_the_crash(failure: Failure, facts: ReportFacts) -> bool:
    return failure is facts.failures[0] or (failure.trace is not None and failure.trace.role == "consequence")


def _is_rival(failure: Failure) -> bool:
    """Tell whether it is a crash in its own right."""
    if failure.trace and failure.trace.role != "fault":
        return False
    kind = failure.kind or ""
    if kind.startswith("SIG"):
        return kind != "SIGTERM"  # what a launcher sends to the workers that are left
    if failure.trace and failure.trace.native:
        return True
    if kind.endswith(("Warning", "ChildFailedError", "CalledProcessError")):
        return False
    # A class named in a sentence ("RuntimeError on start") is no second crash. One with its own message is.
    return bool(kind) and (failure.trace is not None or failure.said.text.count(f"{kind}: ") > 1)


def _stack(condition: Condition, facts: ReportFacts) -> Hit | None:
    primary = facts.failures[0]
    for failure in facts.failures:
        facts.keep_time()
        if failure.trace and (frames := _frames_of(condition, failure.trace)):
            names = dict.fromkeys(frame.function or frame.module or frame.file or "?" for frame in frames)
            # One crash is often shown twice, by the interpreter and by a debugger, or differently on each rank.
            same = _is_the_crash(failure, facts) or failure.kind in (None, primary.kind) or not primary.kind
            return Hit((_quote(f"{'frames' if len(names) > 1 else 'frame'} {', '.join(names)}"),), doubted=not same)
    return None


def _frames_of(condition: Condition, trace: Trace) -> list[Frame]:
    found = []
    if condition.innermost:
        top = next((frame for frame in trace.frames if frame.function and not frame.noise), None)
        if not top or not any(_fits(pattern, top) for pattern in condition.innermost):
            return []
        found.append(top)
    rest = iter(trace.frames)
    for pattern in condition.frames:
        frame = next((frame for frame in rest if _fits(pattern, frame)), None)
        if not frame:
            return []
        found.append(frame)
    return found


def _fits(pattern: FramePattern, frame: Frame) -> bool:
    return (
        (not pattern.function or _ends_with(frame.function or "", pattern.function))
        and (not pattern.file or _ends_with((frame.file or "").replace("\\", "/"), pattern.file, "/"))
        and (not pattern.module or _ends_with(frame.module or "", pattern.module, "/"))
        and (not pattern.source or Haystack(frame.source or "").has(pattern.source))
    )


def _ends_with(name: str, pattern: str, separators: str = ".:/#") -> bool:
    """Tell, in linear time, whether the pattern is the whole name, or all of it after a separator.

    >>> [_ends_with("c10d::Store::get", pattern) for pattern in ("Store::get", "tore::get", "c10d::*::g*", "Store")]
    [True, False, True, False]
    """
    head, *parts = pattern.split("*")
    if not name or head not in name:
        return False
    if not parts:
        return name == head or (name.endswith(head) and name[-len(head) - 1] in separators)
    start = re.search(rf"(?<![^{re.escape(separators)}]){re.escape(head)}", name)
    end = end_of_parts(parts[:-1], name, start.end()) if start else -1
    return end >= 0 and name[end:].endswith(parts[-1])


def _quote(line: str) -> str:
    line = " ".join(line.split())
    half = _QUOTE_LENGTH // 2
    return line if len(line) <= _QUOTE_LENGTH else f"{line[:half]} … {line[-half:]}"
