"""The built-in facts and values that request files use."""

import re
from collections.abc import Callable

from bot.extract.fatal_lines import find_fatal_lines
from bot.extract.model import Extraction, Trace
from bot.extract.signals import FAULTS
from bot.extract.wording import said_in_title
from bot.knowledge.requests.situation import Situation

_WHOLE_MESSAGE = 8  # words
_DEATH = re.compile(r"(?i)\b(?:die[sd]?|dying|fault|kill|exit|stop|quit|clos|abort|terminat|fail|error)")
_QUOTATION = re.compile(r"[`\"]")
_PERSONAL = re.compile(r"(?i)\b(?:i|my|we|it|this)\b")
# ggml.c:4014: false    Assertion failed: (n > 0), function f, file a.c, line 3    CUDA error 400 at a.cu:5207
_SOURCE_LINE = re.compile(r"\.(?:c|cc|cpp|cxx|cu|cuh|h|hpp|m|mm)(?::\d+|\(\d+\)|, line \d+)|ASSERT\w*\(.*\) failed")
# A check in a system's library or in the C library's allocator fails alike for every caller.
_SHARED_CHECK = re.compile(r"malloc\.c|/include/c\+\+/|\bxcb_|pthread_mutex|tpp\.c")
_INTERPRETER_GAVE_UP = re.compile(r"Fatal Python error: \w+: ")
_STOCK_EXCEPTION = re.compile(r"std::(?:out_of_range|length_error|bad_\w+|logic_error|invalid_argument|exception)")


def _faults(situation: Situation) -> list[Trace]:
    return [trace for trace in situation.traces if trace.role != "bystander"]


def _lacks_symbols(trace: Trace) -> bool:
    # A Rust panic's one frame is the place that its message names, and no backtrace.
    return trace.native and trace.quality == "no-symbols" and not (trace.traits.thrown and len(trace.frames) == 1)


def _is_readable(trace: Trace) -> bool:
    """Tell whether a native trace has names, or the build ids by which a maintainer can find them."""
    return trace.native and (trace.quality == "usable" or any(frame.nameable for frame in trace.frames))


def _is_cut_off(trace: Trace, extraction: Extraction) -> bool:
    """Tell whether the innermost frames are missing, and not only a traceback's last line or an abort's frames."""
    is_fault = extraction.kind in FAULTS - {"SIGABRT"} if trace.native else not extraction.kind
    return trace.truncated and is_fault and not trace.frames[0].noise


def _is_explained_by_output(it: Situation) -> bool:
    """Tell whether the program said why it died: by its last words, a failed check's line or an exception's text."""
    kind, message = it.extraction.kind or "SIG", it.extraction.message or ""
    thrown = not kind.startswith("SIG") and not (it.traces and it.traces[0].role == "wrapper")
    # The standard library throws alike for every caller. A runtime_error has the program's own words.
    worded = thrown and not _STOCK_EXCEPTION.fullmatch(kind)
    located = (it.extraction.failed_check or _SOURCE_LINE.search(message)) and not _SHARED_CHECK.search(message)
    ran_out = it.messages.exhaustion.has(kind, message)
    return bool(
        it.extraction.cause or located or worded or ran_out or _INTERPRETER_GAVE_UP.match(message) or kind == "SIGTERM"
    )


def _is_aside(it: Situation) -> bool:
    """Tell whether the crash is only spoken of in passing: the title does not tell of it, and no tool reports it."""
    found = it.extraction
    if (
        found.traces
        or found.cause
        or (found.message or "") not in found.prose
        or _DEATH.search(found.title)
        or said_in_title(found.title)
    ):
        return False
    return all(_PERSONAL.search(line.message) for line in find_fatal_lines(found.text))


def _has_error_as_text(it: Situation) -> bool:
    """Tell whether the error's own words are there, and not only the reporter's account of it."""
    found = it.extraction
    message = found.message or ""
    if message and message in found.title:
        return bool(_QUOTATION.search(message)) if message == found.title else len(message.split()) >= _WHOLE_MESSAGE
    return bool(message) and (bool(found.kind) or message not in found.prose)


FACTS: dict[str, Callable[[Situation], object]] = {
    "needs-native-backtrace": lambda it: it.extraction.needs_native_backtrace and not _is_explained_by_output(it),
    "error-as-text": _has_error_as_text,
    "aside": _is_aside,
    "by-maintainer": lambda it: it.by_maintainer,
    "illustration": lambda it: it.fault.illustrates,
    "native-fault": lambda it: it.extraction.native_fault,
    "hang": lambda it: it.extraction.hang,
    "picture": lambda it: it.extraction.images,
    "explained": lambda it: any(not match.symptom for match in it.likely),
    "known-cause": lambda it: any(not (match.symptom or match.fixed_in) for match in it.likely),
    "trace": lambda it: it.traces,
    "native-trace": lambda it: any(map(_is_readable, _faults(it))),
    "stack-dump": lambda it: any(trace.traits.debugger for trace in it.traces),
    "no-symbols": lambda it: any(map(_lacks_symbols, _faults(it))),
    "cut-off": lambda it: _faults(it) and all(_is_cut_off(trace, it.extraction) for trace in _faults(it)),
    "linux": lambda it: it.system == "linux",
    "macos": lambda it: it.system == "macos",
    "windows": lambda it: it.system == "windows",
    "python": lambda it: it.python,
    "runs-python": lambda it: (it.direct and it.direct.is_python) or any(each.traits.in_python for each in it.traces),
    "torchrun": lambda it: it.launcher == "torchrun" and not it.torchrun_died,
    "torchrun-died": lambda it: it.torchrun_died,
    "mpirun": lambda it: it.launcher == "mpirun",
    "srun": lambda it: it.launcher == "srun",
    "other-launcher": lambda it: it.spawner,
    "own-command": lambda it: it.command and it.command.harmless,
    "own-program": lambda it: it.direct and it.direct.harmless,
    "symbols-help": lambda it: it.project.symbols,
}
VALUES = ("prefix", "command", "launcher", "executable", "arguments", "invocation", "interpreter", "symbols")
