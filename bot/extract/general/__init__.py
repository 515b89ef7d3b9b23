"""Read the stacks that no format claims: runs of like lines, each with a name and a place, an index or an address.

It runs only on a report that is known to be a crash, since much other output looks a little like a stack.
"""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import pairwise

from bot.extract.document import Document, Line
from bot.extract.facts import phrasing, table
from bot.extract.frames import finish
from bot.extract.general.line import Candidate, read_line
from bot.extract.model import Extraction, Format, Frame, Language, Trace
from bot.extract.rules import FrameRules

_HEADER = phrasing("stack-heading")
_ERROR = re.compile(r"[\w.]{0,80}(?:Error|[eE]xception)\b")
_LAST_IS_INNERMOST = re.compile(r"(?i)(?:most recent (?:call|frame)|innermost) last")
_TELLING = re.compile(
    r"0x|[0-9A-F]{16}|::|\d\)|:\d|(?i:line) \d|\.(?:so|dll|dylib|exe)\b|^\W*\d|\w!\w| @ \d|: \d| :$|\":"
)
_NATIVE_FILE = re.compile(r"\.(?:c|cc|cpp|cxx|h|hh|hpp|cu|m|mm|rs|zig|swift|[fF]\d*|d|nim|pas|adb|cr|odin|[sS])$")
_SUFFIXES: dict[str, Language] = {it: key for key, row in table("languages").items() for it in row.get("suffixes", ())}
_ENTRY_POINTS = frozenset({"main", "_start", "start", "start_thread", "clone", "clone3", "RtlUserThreadStart"})
_LONGEST_GAP = 3
_LONGEST_NUMBERED_GAP = 60
_MOST_TRACES = 20

Run = list[tuple[int, Candidate]]
"""Frames, each after the index of its line."""


def read_unclaimed(found: Extraction, documents: list[Document], rules: FrameRules, own: frozenset[str]) -> None:
    """Add the stacks on unclaimed lines to a crash's traces. One becomes primary only if no parsed trace says more."""
    real = found.primary if found.primary and not found.primary.by_stranger else None
    if real and real.role != "bystander" and not found.needs_native_backtrace:
        return
    distinct: dict[tuple[str, ...], Trace] = {}
    for trace in (trace for document in documents for trace in _traces(document)):
        finish(trace, rules, own)
        same = distinct.setdefault(tuple(frame.identity for frame in trace.frames), trace)
        same.count += same is not trace and same.origin == trace.origin
        if len(distinct) == _MOST_TRACES:
            break
    traces = sorted(distinct.values(), key=lambda trace: trace.quality != "usable")
    if leads := bool(traces) and _tells_more(traces[0], real):
        leader = traces.pop(0)
        leader.kind, leader.message = found.kind, found.message
        found.traces.insert(0, leader)
        found.decisions = [text for text in found.decisions if not text.startswith(("It is the only", "Trace 1 "))]
        found.decisions.append("Trace 1 is in no known format, so its frames are the general reader's guess.")
    # Beside a real format's trace, only a native stack adds anything: it answers a request for one.
    found.traces += [replace(trace, role="consequence") for trace in traces if trace.native or leads]


def _tells_more(trace: Trace, primary: Trace | None) -> bool:
    if not primary or primary.role == "bystander":
        return True
    return trace.quality == "usable" and primary.ends_in_signal and trace.native and primary.quality != "usable"


def _traces(document: Document) -> Iterator[Trace]:
    lines = document.lines
    for run in _runs(lines):
        above = [line.text for line in lines[max(run[0][0] - 3, 0) : run[0][0]] if not line.taken]
        headed = any(_HEADER.search(text) for text in above)
        if not _is_stack(run, headed=headed):
            continue
        frames = [each.frame for _, each in run]
        first, last = run[0][1], run[-1][1]
        if (
            any(map(_LAST_IS_INNERMOST.search, above))
            or (first.index or 0) > (last.index or 0)
            or (first.index is None and not headed and _ends_in_its_error(lines, run))
            or (frames[0].function in _ENTRY_POINTS and frames[-1].function not in _ENTRY_POINTS)
        ):
            frames.reverse()
        compiled = sum(
            bool(each.address or each.frame.module or _NATIVE_FILE.search(each.frame.file or ""))
            or (each.qualified and not each.frame.file)
            for _, each in run
        )
        own = lines[run[0][0] : run[-1][0] + 1]
        for line in own:
            line.taken = True
        yield Trace(
            "general",
            frames,
            native=2 * compiled >= len(run),
            origin=document.origin,
            first_line=own[0].number,
            last_line=own[-1].number,
            traits=Format(language=_language(frames), general=True),
        )


def _ends_in_its_error(lines: list[Line], run: Run) -> bool:
    """Whether an error is named right below the frames and none above, as where the innermost call comes last."""
    above, below = lines[max(run[0][0] - 3, 1) : run[0][0]], lines[run[-1][0] + 1 : run[-1][0] + 2]
    return any(_ERROR.match(line.text) for line in below) and not any(_ERROR.search(line.text) for line in above)


def _language(frames: list[Frame]) -> Language:
    """Tell the language by the files' names, so that the frames are named as a real format would name them."""
    suffixes = Counter(_SUFFIXES.get(frame.file.rpartition(".")[2], "other") for frame in frames if frame.file)
    return suffixes.most_common(1)[0][0] if suffixes else "other"


def _runs(lines: list[Line]) -> Iterator[Run]:
    """Yield the runs of candidates. One ends at a gap, at a header and where the numbering starts again."""
    run: Run = []
    indexes: list[int] = []
    end = 0
    for place, each in _candidates(lines):
        step = each.index - indexes[-1] if indexes and each.index is not None else None
        counts_down = step == -1 and indexes[0] >= indexes[-1]
        if run and (
            place - end > (_LONGEST_NUMBERED_GAP if step == 1 else _LONGEST_GAP)
            or (step is not None and step <= 0 and not counts_down)
            or any(line.taken or _ends_stack(line.text) for line in lines[end:place])
        ):
            if indexes and each.index is None and not (each.frame.file or each.qualified):
                continue  # a register or a variable between two numbered frames
            yield from _like_lines(run)
            run, indexes = [], []
        run.append((place, each))
        indexes += [] if each.index is None else [each.index]
        end = place + 1
    yield from _like_lines(run)


def _ends_stack(text: str) -> bool:
    return bool(_HEADER.search(text) and " = " not in text) or text.startswith(("Caused by", "Thread "))


def _candidates(lines: list[Line]) -> Iterator[tuple[int, Candidate]]:
    """Yield each line that may be a frame. A place on a line of its own goes to the name above it."""
    held: tuple[int, Candidate] | None = None
    for place, line in enumerate(lines):
        text = line.text
        if line.taken or line.number == 1 or not (_TELLING.search(text) or " " not in text or text[-1] == ")"):
            continue
        if not (each := read_line(text)) or (not each.located and not each.qualified and _HEADER.search(text)):
            continue
        lone_place = each.frame.file and not each.frame.function and each.index is None and not each.address
        if lone_place and held and held[0] == place - 1 and held[1].frame.function and not held[1].frame.file:
            held[1].frame.file, held[1].frame.line = each.frame.file, each.frame.line
            continue
        if held:
            yield held
        held = place, each
    if held:
        yield held


def _like_lines(run: Run) -> Iterator[Run]:
    """Keep the lines that are like most of the run, which drops source lines, registers and stray words."""
    tests: tuple[Callable[[Candidate], bool], ...] = (
        lambda each: each.index is not None and (each.located or each.qualified or not each.frame.function),
        lambda each: bool(each.frame.file or each.frame.line) or (each.lead == "at" and each.called),
        lambda each: each.located,
    )
    for test in tests:
        like = [(place, each) for place, each in run if test(each)]
        if like and 3 * len(like) >= len(run) and not _are_bare_names(run):
            # An odd line between two like ones is a frame too, if it shares their numbering or their first word.
            leads = {each.lead for _, each in like} - {""}
            numbered = like[0][1].index is not None
            yield [
                (place, each)
                for place, each in run
                if test(each)
                or (numbered and each.index is not None)
                or (not numbered and (each.lead in leads or each.address))
            ]
            return
    if run:
        yield run


def _are_bare_names(run: Run) -> bool:
    """Whether the run lists C++ names on lines that follow each other, of which only some have a place."""
    return any(each.qualified and not each.located and each.index is None for _, each in run) and all(
        below - above == 1 for (above, _), (below, _) in pairwise(run)
    )


def _is_stack(run: Run, *, headed: bool) -> bool:
    """Tell a stack from a log, and from a list of files, tests, symbols or registers."""
    frames = [each for _, each in run]
    named = [each for each in frames if each.frame.function]
    placed = sum(
        bool(each.frame.file or each.frame.line or (each.address and (headed or each.frame.module or each.qualified)))
        for each in named
    )
    qualified = sum(each.qualified for each in named)
    indexes = [each.index for each in frames[:4] if each.index is not None]
    counted = len(indexes) > 1 and all(abs(below - above) == 1 for above, below in pairwise(indexes))
    unbroken = run[-1][0] - run[0][0] < len(run) + len(run) // 10
    if headed:
        numbered = counted and (sum(each.located for each in frames) > 1 or (len(named) > 2 and indexes[0] == 0))
        calls = unbroken and sum(each.called for each in named) > 2
        return placed + qualified > 1 or numbered or calls or (placed == 1 and any(each.lead for each in frames))
    if counted:
        return placed + qualified > 1 or (min(indexes) <= 1 and sum(each.address for each in frames) > 2)
    if len({(each.frame.function, each.frame.file) for each in named}) < 2:
        return False
    paired = bool(frames[0].lead and frames[1].lead) or (unbroken and frames[0].lead == frames[1].lead)
    if sum(each.lead == "at" and each.called for each in named) > 1:
        return True
    if placed > 2 or (placed > 1 and paired):
        return 2 * sum(each.located for each in frames) > len(frames)
    return unbroken and qualified > 3 and 2 * sum(each.called or each.located for each in named) > len(frames)
