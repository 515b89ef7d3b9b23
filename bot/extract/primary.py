"""Fold repeated traces, and put the one that tells the cause first."""

import re
from itertools import pairwise

from bot.extract.images import PAGE
from bot.extract.messages import MessageRules
from bot.extract.model import Frame, Trace
from bot.extract.rules import FrameRules
from bot.extract.signals import FAULTS

MOST_TRACES = 200

_NUMBERS = re.compile(r"0x[0-9a-fA-F]+|\d+")
_ROLES = {"fault": 0, "consequence": 1, "wrapper": 2, "bystander": 3}


def arrange(
    traces: list[Trace], title: str, rules: FrameRules, messages: MessageRules, *, hang: bool
) -> tuple[list[Trace], list[str]]:
    """Return the distinct traces, best first, and the reasons for the first."""
    for trace, following in pairwise(traces):
        if trace.role == "fault" and following.role == "consequence" and messages.control_flow.has_trace(trace):
            trace.role, following.role = "bystander", "fault"
    traces = _fold(traces)
    for trace in traces:
        if messages.wrappers.has_trace(trace):
            trace.role = "wrapper"
        elif trace.role == "fault" and len(traces) > 1 and messages.aftermath.has_trace(trace):
            trace.role = "consequence"
    reasons = _find_faulting_thread(traces, rules, hang=hang)
    ranks = {id(trace): _rank(trace, title, rules) for trace in traces}
    traces.sort(key=lambda trace: list(ranks[id(trace)].values()))
    if len(traces) == 1:
        reasons.append("It is the only trace.")
    elif traces:
        first, second = traces[:2]
        ahead = (why for why, value in ranks[id(first)].items() if value < ranks[id(second)][why])
        reason = next(ahead, "it comes first")
        # Ranks that die of one fault differ a little in where. The commonest stack is the most typical.
        peers = [t for t in traces if t.kind in FAULTS and t.kind == first.kind and ranks[id(t)] == ranks[id(first)]]
        if peers and (commonest := max(peers, key=lambda trace: trace.count)).count > first.count:
            traces.sort(key=lambda trace: trace is not commonest)
            reason = "it is repeated most often"
        reasons.append(f"Trace 1 is primary because {reason}.")
    return traces[:MOST_TRACES], reasons


def is_idle(trace: Trace, rules: FrameRules) -> bool:
    idle = rules.of(trace.language).idle
    return trace.state == "idle" or any(frame in idle for frame in trace.frames[: 6 if trace.native else 1])


def _rank(trace: Trace, title: str, rules: FrameRules) -> dict[str, int]:
    """Rank a trace; lower is better. Each key completes "it is primary because"."""
    named = any(frame.function for frame in trace.frames)
    message = (trace.message or "")[:60]
    deadly = trace.kind in FAULTS and (trace.kind != "SIGABRT" or trace.traits.signal_handler)
    return {
        "it is the reporter's or a maintainer's": trace.by_stranger,
        "it is the cause, not a consequence, a launcher's wrapper or another thread": _ROLES[trace.role],
        "its thread is not waiting": trace.role == "bystander" and is_idle(trace, rules),
        "it is whole": trace.truncated,
        "it has named frames": not named and trace.kind != "panic",
        "the title quotes it": not (
            not trace.native and trace.kind not in FAULTS and trace.kind and len(message) > 15 and message in title
        ),
        "it ended the process": not (deadly or (trace.ends_in_signal and trace.traits.language == "native")),
        "the title names its exception": not (trace.kind and trace.kind not in FAULTS and trace.kind in title),
        "it has native symbols": trace.quality != "usable",
        "it has build ids": not any(frame.nameable for frame in trace.frames),
        "it has native and Python frames": not any(frame.interpreted for frame in trace.frames),
        "it has Python frames": trace.quality != "python-only",
        "it names what went wrong": trace.kind is None,
    }


def _fold(traces: list[Trace]) -> list[Trace]:
    """Count equal traces as one, and drop one that is only the start of another, as a debugger's stop line is."""
    distinct: dict[tuple[object, ...], Trace] = {}
    for trace in traces:
        said = "" if trace.native else _NUMBERS.sub("", (trace.message or "")[:200])
        said = said or next((frame.build_id for frame in trace.frames if frame.build_id), "")
        key = (trace.format, trace.by_stranger, None if trace.native else trace.kind, said, *_identities(trace))
        same = distinct.setdefault(key, trace)
        if same is not trace:
            same.count += trace.origin == same.origin
            _absorb(same, trace)
    by_top: dict[tuple[object, ...], list[Trace]] = {}
    for trace in sorted(distinct.values(), key=lambda trace: -len(trace.frames)):
        longer = by_top.setdefault((trace.format, trace.by_stranger, *_identities(trace)[:1]), [])
        starts = (each for each in longer[:20] if _identities(each)[: len(trace.frames)] == _identities(trace))
        is_part = trace.native and trace.role != "bystander" and not any(frame.build_id for frame in trace.frames)
        if is_part and trace.frames and (whole := next(starts, None)):
            _absorb(whole, trace)
        else:
            longer.append(trace)
    kept = {id(trace) for group in by_top.values() for trace in group}
    return [trace for trace in distinct.values() if id(trace) in kept]


def _identities(trace: Trace) -> list[str]:
    """List what makes frames equal. Stripped ones are told apart by their place in a page, wherever it is loaded."""
    return [frame.identity if frame.function else f"{frame.identity}+{_in_page(frame)}" for frame in trace.frames]


def _in_page(frame: Frame) -> int:
    return (frame.offset or frame.address or 0) % PAGE


def _absorb(kept: Trace, copy: Trace) -> None:
    if copy.kind and not kept.kind:
        kept.kind, kept.message = copy.kind, copy.message or kept.message
    if kept.role == "bystander" or (kept.role == "consequence" and copy.role == "fault" and not kept.native):
        kept.role = copy.role


def _find_faulting_thread(traces: list[Trace], rules: FrameRules, *, hang: bool) -> list[str]:
    """Find the thread that died, in a dump of all threads that does not say which it is."""
    if any(trace.role == "fault" and trace.kind in FAULTS for trace in traces):
        return []
    threads = [trace for trace in traces if trace.role == "bystander" and trace.traits.debugger]
    for trace in threads:
        if trace.native and any(frame in rules.of("native").handlers for frame in trace.frames[:10]):
            trace.role = "fault"
            return ["No thread is marked as the one that died, but one is handling a signal or aborting."]
    for trace in threads[::-1] if threads and threads[0].traits.threads_backwards else threads:
        died = trace.kind in FAULTS or (trace.native and not hang and trace.state != "interrupted")
        if died and not is_idle(trace, rules):
            trace.role = "fault"
            return ["No thread is marked as the one that died; one that is not waiting counts."]
    return []
