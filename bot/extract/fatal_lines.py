"""What shells, launchers and runtimes print when a process dies, with or without a trace."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from bot.extract.formats.exceptions import class_name
from bot.extract.formats.faulthandler import fatal_error_signal
from bot.extract.page import lower, spans_with
from bot.extract.signals import FAULTS, signal_name, signal_of_status


@dataclass(frozen=True, slots=True)
class Death:
    kind: str | None
    message: str
    native: bool = False
    """A fault that a debugger can catch."""
    hang: bool = False


_SIGNAL_WORDS = (
    r"segmentation fault|bus error|illegal (?:hardware )?instruction|floating point exception|abort(?:ed| trap)?"
    r"|iot instruction|trace/b\w+ trap"
)
_TRANSLATED = (
    "段错误",
    "段錯誤",
    "speicherzugriffsfehler",
    "erreur de segmentation",
    "violación de segmento",
    "ошибка сегментирования",
    "falha de segmentação",
    "errore di segmentazione",
    "naruszenie ochrony pamięci",
    "セグメンテーション",
    "세그멘테이션 오류",
)

# Each clue is a lower-case word to find, what its line must hold, and the kind. The kind `signal` is read from the
# group `what`, `status` from an exit status there, and `class` is that group itself.
_CLUES = [
    (words.split("|"), re.compile(pattern), kind)
    for words, pattern, kind in [
        (
            "fatal python error|windows fatal exception",
            r"(?:Fatal Python error|Windows fatal exception): (?P<what>.+)",
            "python",
        ),
        # Segmentation fault (core dumped)    run.sh: line 3: 1234 Aborted    zsh: bus error  ./app    Abort trap: 6
        (
            "segmentation fault|bus error|illegal |floating point e|abort|iot ins|trace/b",
            r"(?i)(?:^|zsh: |\]\+? +(?:\d+ +)?|line \d+: +\d+ +|task \d+: |\] |signal:? \(?|error: )"
            rf"(?P<what>{_SIGNAL_WORDS})"
            r"(?:: \d+|\s*\(core dumped\)|  |(?<!abort)(?<!aborted)\)?\.?$)",
            "signal",
        ),
        ("aborted", r"^(?P<what>Aborted)$|signal: (?:Aborted|aborted)", "SIGABRT"),
        ("(core dumped)", r"(?P<what>[A-Za-z ]{4,30})\(core dumped\)", "signal"),
        ("|".join(_TRANSLATED), r"", "SIGSEGV"),
        (
            "已放弃|已中止|abgebrochen|abandon (|abortado",
            r"\((?:核心已转储|Speicherabzug|core dumped|.core)",
            "SIGABRT",
        ),
        (
            "killed",
            r"^Killed(?:: 9)?$|line \d+: +\d+ Killed|zsh: killed|\]\+? +(?:\d+ +)?[Kk]illed|task \d+: Killed"
            r"|signal: [Kk]illed"
            r"|OOMKilled|Out of memory: Killed",
            "SIGKILL",
        ),
        ("oom-kill|oom_kill|已杀死", r"invoked oom-killer|Detected \d+ oom.kill|^已杀死$", "SIGKILL"),
        # Fatal signal 11 (SIGSEGV)    exited on signal 9    died with <Signals.SIGABRT: 6>
        (
            "signal",
            r"(?i)(?:(?:caught|fatal|received|got|by|on|with|due to|from|, |\()\s*(?:fatal )?|^)<?signals?[:. ]+"
            rf"(?P<what>\d+\b(?: ?[(,][^)]{{0,30}})?|SIG[A-Z]+|{_SIGNAL_WORDS})",
            "signal",
        ),
        (
            "sigse|sigab|sigbu|sigil|sigfp|sigki",
            r"(?:\*\*\* |^(?=\w+\(\d+\), PID)|exitcode=-)(?P<what>SIG[A-Z]+)\b",
            "signal",
        ),
        ("exc_", r"(?P<what>EXC_(?:BAD_ACCESS|BAD_INSTRUCTION|CRASH|ARITHMETIC)\b.{0,12})", "signal"),
        ("c0000", r"(?i)(?:exception|code|error|status)\b.{0,80}?\b(?P<what>(?:0x)?c0000[0-9a-f]{3})\b", "signal"),
        (
            "access violation|access_violation",
            r"Access violation (?:reading|writing|executing|at|-)|_ACCESS_VIOLATION"
            r"|access violation (?:reading|writing)",
            "SIGSEGV",
        ),
        ("segfault at", r"segfault at [0-9a-f]+ ip", "SIGSEGV"),
        ("sanitizer: ", r"ERROR: \w+Sanitizer: (?!detected memory leaks)(?P<what>\S+)", "sanitizer"),
        # exitcode: -11    exit status 139    return code = -9    exited with 3221225477
        (
            "exit|return code|returncode|error 13",
            r"(?i)(?:exit(?:ed|s|ing)?(?: with)?[ _-]?(?:code|status|value)?|return ?code|\*\*\* .{0,200} error)"
            r"(?: (?:is|of|was))?[\s:=('`]{0,4}(?P<what>-?\d{1,10})\b(?!\.\d)",
            "status",
        ),
        ("terminate called", r"terminate called after throwing an instance of '(?P<what>[^']+)'", "thrown"),
        ("uncaught exception of type", r"uncaught exception of type (?P<what>(?!NSException)[\w:]*\w)", "thrown"),
        ("uncaught exception '", r"uncaught exception '(?P<what>\w+)'", "class"),
        (
            "terminate called|pure virtual method called",
            r"terminate called (?:without|recursively)|^pure virtual",
            "SIGABRT",
        ),
        (
            "(): |double free|corrupted |smashing|overflow detected",
            r"(?:free|malloc|realloc|munmap_chunk|malloc_consolidate)\(\): [a-z]|double free or corruption"
            r"|corrupted (?:size vs|double-linked)"
            r"|\*\*\* (?:stack smashing|buffer overflow) detected",
            "SIGABRT",
        ),
        ("malloc: ***", r"malloc: \*\*\* error for object", "SIGABRT"),
        (
            "assertion",
            r"^(?!.*block: \[).{0,400}:\d+: .{0,600}Assertion [`'].*' failed|Assertion failed: .*, file ",
            "SIGABRT",
        ),
        ("has overflowed its stack", r"' (?:\(\d+\) )?has overflowed its stack", "SIGABRT"),
        (
            "omp: error #|objc[",
            r"OMP: Error #\d|objc\[\d+\]: .*(?:Crashing instead|may have been in progress)",
            "SIGABRT",
        ),
        (
            "watchdog caught|heartbeat monitor timed",
            r"Watchdog caught collective operation timeout|[Hh]eartbeat monitor timed out",
            "hang",
        ),
        ("panic", r"^panic: \S|^The application panicked|\bpanicked at\b|PanicException", "panic"),
        ("internal compiler error", r"(?:error|\d): internal compiler error|^internal compiler error", ""),
        (
            "symbol lookup error|error while loading shared|could not load|library not loaded|llvm error: "
            "|nccl warn|fatal error: |check failed: ",
            r"Check failed: |symbol lookup error: |error while loading shared libraries: "
            r"|Could not load (?:library \S+\.so|the Qt platform plugin)"
            r"|Library not loaded: |LLVM ERROR: |NCCL WARN (?:Duplicate|Cuda failure|Error)|^FATAL ERROR: .*memory",
            "",
        ),
    ]
]
_EXCEPTION = re.compile(
    r"(?<![\w./-])(?<!except )(?<!raise )(?<!catch \()(?<!class )"
    r"(?P<kind>(?:\w++\.)*+(?:[A-Z]\w*(?:Error|Exception)))(?: \[\w+\])?: (?P<message>[^\s=].*)"
)
_WHAT = re.compile(r"\nwhat\(\):\s*(.*)")
_REACH = 1000


def find_deaths(text: str) -> list[Death]:
    """The most telling first: a fault, then an abort, then a kill, which may all come from one death."""
    deaths = list(_deaths(text, lower(text)))
    return sorted(
        deaths, key=lambda d: 4 if not d.kind else {"SIGABRT": 1, "SIGKILL": 3}.get(d.kind, 0 if d.native else 2)
    )


def find_exceptions(text: str) -> Iterator[Death]:
    """Lines such as `KeyError: 'a'`, in the order of the text."""
    for start, place, end in sorted([*spans_with(text, "Error"), *spans_with(text, "Exception")]):
        if found := _EXCEPTION.search(text[max(start, place - 200) : min(end, place + _REACH)]):
            yield Death(class_name(found["kind"]), found["message"].rstrip("` "))


def _deaths(text: str, lowered: str) -> Iterator[Death]:
    for words, pattern, how in _CLUES:
        for word in words:
            for start, place, end in spans_with(lowered, word):
                line = text[max(start, place - _REACH) : min(end, place + _REACH)]
                if not (found := pattern.search(line)):
                    continue
                kind = _kind(how, found.groupdict().get("what") or "")
                if how == "thrown":
                    what = _WHAT.match(text, end, end + _REACH)
                    yield Death(kind, what[1] if what else line, native=True)
                elif how in ("", "hang", "python", "sanitizer") or (kind and kind != "SIGTERM"):
                    yield Death(kind, line, native=kind in FAULTS or how == "sanitizer", hang=how == "hang")


def _kind(how: str, what: str) -> str | None:
    match how:
        case "signal" | "sanitizer":
            return signal_name(what.strip())
        case "status":
            return signal_of_status(int(what))
        case "python":
            return fatal_error_signal(what)
        case "thrown" | "class":
            return what.partition("<")[0]
        case "" | "hang":
            return None
    return how
