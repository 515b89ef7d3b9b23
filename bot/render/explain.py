"""How a report was read and what became of each claim, for `bot classify --explain`."""

from collections.abc import Iterator

from bot.extract.model import Extraction, Frame, Trace
from bot.render.safe import plain
from bot.verdict import Verdict

_MOST_TRACES = 10
_MOST_FRAMES = 12
_MOST_VERSIONS = 40
_ROLES = {
    "fault": "a fault",
    "consequence": "follows from another",
    "wrapper": "a launcher's wrapper",
    "bystander": "a bystander",
}


def explanation(verdict: Verdict) -> Iterator[str]:
    yield from _reading(verdict.extraction)
    yield "\nWhat became of each claim" if verdict.decision.rulings else "\nThere is no claim to make."
    for ruling in verdict.decision.rulings:
        yield f"  {ruling.outcome:<8}{ruling.chance:.2f}  {plain(ruling.claim.key, 100)}: {plain(ruling.reason, 400)}"
        if ruling.claim.remark:
            yield f"{'':16}{plain(ruling.claim.remark, 400)}"


def _reading(extraction: Extraction) -> Iterator[str]:
    yield "How it was read (line 1 is the title)"
    yield from (f"  {plain(decision, 200)}" for decision in extraction.decisions)
    yield from (f"  Warning: {plain(warning, 200)}" for warning in extraction.warnings)
    for number, trace in enumerate(extraction.traces[:_MOST_TRACES], 1):
        yield f"\n  Trace {number}: {_about(trace)}"
        if said := ": ".join(filter(None, (trace.kind, trace.message))):
            yield f"    {plain(said, 110)}"
        shown = trace.frames[: _MOST_FRAMES if number == 1 else 3]
        yield from (f"      {_frame(frame)}" for frame in shown)
        if len(trace.frames) > len(shown):
            yield f"      and {len(trace.frames) - len(shown)} more"
    if len(extraction.traces) > _MOST_TRACES:
        yield f"\n  {len(extraction.traces) - _MOST_TRACES} more traces are in --json."
    readings = list(extraction.readings.values())
    yield "\n  Versions" if readings else "\n  No version was found."
    for reading in readings[:_MOST_VERSIONS]:
        name = plain(f"{reading.name} {reading.version}", 80)
        yield f"    {name:<40} {reading.source}, {plain(reading.origin, 60)} line {reading.line}"
    if len(readings) > _MOST_VERSIONS:
        yield f"    and {len(readings) - _MOST_VERSIONS} more"


def _about(trace: Trace) -> str:
    one = trace.first_line == trace.last_line
    lines = f"line {trace.first_line}" if one else f"lines {trace.first_line}-{trace.last_line}"
    facts = [trace.format, f"{plain(trace.origin, 60)} {lines}", _ROLES[trace.role], trace.quality]
    facts += [f"{trace.count} times"] * (trace.count > 1) + ["pasted by someone else"] * trace.by_stranger
    return ", ".join(facts)


def _frame(frame: Frame) -> str:
    whose = "noise" if frame.noise else frame.library or ("" if frame.owner == "unknown" else frame.owner)
    return f"{plain(frame.identity or '??', 80):<60} {plain(whose, 40)}".rstrip()
