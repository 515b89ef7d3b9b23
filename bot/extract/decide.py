"""Decide whether a report is about a crash, and of which kind."""

from bot.extract.fatal_lines import Death, find_deaths, find_exceptions
from bot.extract.model import Extraction, Trace
from bot.extract.signals import FAULTS
from bot.extract.wording import said_in_prose, said_in_title, speaks_of_hang

_LONGEST_MESSAGE = 2000


def judge_crash(found: Extraction, output: str, *, request: bool) -> None:
    """Set `is_crash`, `kind`, `message`, `native_fault` and `hang`. `output` is the text to search for dying words."""
    deaths = find_deaths(output)
    titled = None if request else said_in_title(found.title)
    own = [trace for trace in found.traces if not trace.by_stranger]
    found.hang = any(death.hang for death in deaths)
    if own and own[0].role != "bystander":
        _with_trace(found, own, deaths, titled, output)
    else:
        _without_trace(found, own, deaths, titled, output, request=request)
    found.message = found.message and found.message[:_LONGEST_MESSAGE]


def _with_trace(found: Extraction, own: list[Trace], deaths: list[Death], titled: Death | None, output: str) -> None:
    primary = own[0]
    found.is_crash, found.kind, found.message = True, primary.kind, primary.message
    found.decisions.append(f"It is a crash: it has a {primary.format} trace.")
    told = [*deaths, *filter(None, [titled])]
    # A debugger's or a signal handler's stack ends in a signal, and any other in an exception.
    of_signal = primary.format == "faulthandler" or (primary.native and primary.format not in ("rust", "c10"))
    cause: Death | None = None
    if primary.role == "wrapper":
        others = (each for each in find_exceptions(output) if each.kind != primary.kind)
        cause = next((death for death in told if death.kind and death.kind.startswith("SIG")), None) or next(
            others, None
        )
    elif primary.kind is None and of_signal:
        cause = next((death for death in told if death.native), None) or said_in_prose(found.prose)
        cause = cause if cause and cause.native else None
    elif primary.kind is None:
        cause = titled if titled and titled.kind and not titled.native else next(find_exceptions(output), None)
        cause = cause or next((death for death in told if death.kind), None)
    elif primary.kind == "SIGABRT":
        # The abort is only the last step of an uncaught C++ exception, a failed assertion or a heap check.
        before = (death for death in deaths if death.native and death.kind not in FAULTS and death.kind)
        cause = next(before, None) or next((d for d in deaths if d.kind == "SIGABRT" and _explains(d)), None)
    if cause:
        found.kind = cause.kind or found.kind
        names_exception = cause.kind is not None and not cause.kind.startswith("SIG")
        said = found.message and primary.format != "faulthandler"
        if (names_exception or (_explains(cause) and not said)) and cause.message != found.title:
            found.message = cause.message
        if primary.role != "wrapper" and (of_signal or not cause.native):
            primary.kind, primary.message = found.kind, found.message
        found.decisions.append(f"Its kind is read outside the trace: {cause.message[:100]}")
    if of_signal and not found.kind and not cause and speaks_of_hang(found.title, "" if titled else found.prose):
        found.hang = True
        return
    found.native_fault = (
        any(trace.kind in FAULTS and trace.role == "fault" for trace in own)
        or (of_signal and not (primary.format == "faulthandler" and primary.message and not primary.kind))
        or (found.kind != "panic" and any(death.native for death in told))
    ) and found.kind != "SIGKILL"


def _explains(death: Death) -> bool:
    """Whether the line says more than the signal's name."""
    return any(
        word in death.message
        for word in ("ssertion", "(): ", "corrupt", "detected ***", "malloc:", "OMP: ", "Check failed")
    )


def _without_trace(
    found: Extraction, dumps: list[Trace], deaths: list[Death], titled: Death | None, output: str, *, request: bool
) -> None:
    exception = None if request else next(find_exceptions(output), None)
    written = None if request else said_in_prose(found.prose)
    # A signal that a tool printed is surest. Then come the title's signal, an exception line, and plain words.
    choices = [
        *[("a tool reports it", death) for death in deaths if death.kind and not (request and not death.native)],
        ("the title says so", titled if titled and titled.native else None),
        ("it quotes an exception", exception),
        ("the title says so", titled if titled and titled.kind else None),
        *[("a tool reports it", death) for death in deaths if not request],
        ("the text says so", written if written and written.kind else None),
        ("the title says so", titled),
        ("the text says so", written),
    ]
    why, death = next(((why, death) for why, death in choices if death), ("", None))
    if dumps and not (death and death.kind) and not request:
        asked_for = dumps[0].format in ("py-spy", "faulthandler", "go", "java") or dumps[0].message == "interrupted"
        if asked_for or speaks_of_hang(found.title, found.prose):
            found.is_crash = found.hang = True
            found.decisions.append("It is a hang with a dump of the stacks, which counts as a crash.")
            return
    if death:
        found.is_crash, found.kind, found.message, found.native_fault = True, death.kind, death.message, death.native
        if death.kind == "SIGABRT":
            found.message = next(filter(_explains, deaths), death).message
        found.decisions.append(f"It is a crash, though no trace shows the fault: {why}: {death.message[:100]}")
    elif dumps and dumps[0].kind in FAULTS:
        found.is_crash, found.kind, found.native_fault = True, dumps[0].kind, True
        found.decisions.append("It is a crash, but the thread that died is not among those shown.")
    else:
        reason = (
            "it reads as a request" if request else "nothing in it tells of a signal, an exception or a dead process"
        )
        found.decisions.append(f"It is no crash: {reason}.")
