"""Decide whether a report is about a crash, and of which kind."""

from dataclasses import replace

from bot.extract.fatal_lines import FatalLine, find_exceptions, find_fatal_lines
from bot.extract.model import Extraction, Trace
from bot.extract.signals import FAULTS
from bot.extract.wording import said_in_prose, said_in_title, speaks_of_hang

_LONGEST_MESSAGE = 2000


def decide(found: Extraction, output: str, *, request: bool) -> None:
    """Set `is_crash`, `kind`, `message`, `native_fault` and `hang`. `output` is the text to search for fatal lines."""
    lines = find_fatal_lines(output)
    titled = None if request else said_in_title(found.title)
    own = [trace for trace in found.traces if not trace.by_stranger and not trace.warning]
    found.hang = any(line.hang for line in lines)
    if own and own[0].role != "bystander":
        _with_trace(found, own, lines, titled, output)
    else:
        _without_trace(found, own, lines, titled, output, request=request)
    if unread := [str(number) for trace in found.traces for number in trace.unread]:
        shown = ", ".join(unread[:5]) + (", …" if unread[5:] else "")
        found.decisions.append(f"Lines within a stack that could not be read stay as unnamed frames: {shown}.")
    found.failed_check = any(line.says == "check" and line.message == found.message for line in lines)
    found.message = found.message and found.message[:_LONGEST_MESSAGE]


def _with_trace(
    found: Extraction, own: list[Trace], lines: list[FatalLine], titled: FatalLine | None, output: str
) -> None:
    primary = own[0]
    found.is_crash, found.kind, found.message = True, primary.kind, primary.message
    found.decisions.append(f"It is a crash: it has a {primary.format} trace.")
    if cause := _line_beside(primary, lines, titled, output, found.prose):
        _adopt(found, primary, cause)
    elif primary.ends_in_signal and not found.kind and speaks_of_hang(found.title, "" if titled else found.prose):
        found.hang = True
        return
    # A signal handler's dump with a message and no signal comes from a timeout.
    signalled = primary.ends_in_signal and not (primary.traits.signal_handler and primary.message and not primary.kind)
    found.native_fault = (
        found.kind != "SIGKILL"
        and not primary.traits.bare_metal
        and (
            signalled
            or any(trace.kind in FAULTS and trace.role == "fault" for trace in own)
            or (found.kind != "panic" and any(line and line.native for line in (*lines, titled)))
        )
    )


def _line_beside(
    trace: Trace, lines: list[FatalLine], titled: FatalLine | None, output: str, prose: str
) -> FatalLine | None:
    """Find a line outside the trace that gives the kind of crash more exactly than the trace does."""
    told = [*lines, *filter(None, [titled])]
    if trace.role == "wrapper":
        others = (each for each in find_exceptions(output) if each.kind != trace.kind)
        return next((line for line in told if (line.kind or "").startswith("SIG")), None) or next(others, None)
    if trace.kind is None and trace.message and (trace.traits.bare_metal or trace.language not in ("native", "python")):
        return None  # its errors have no class
    if trace.kind is None and trace.ends_in_signal:
        cause = next((line for line in told if line.native), None) or said_in_prose(prose)
        thrown = (line for line in lines if (line.kind or "").endswith(("Error", "Exception")))
        return cause if cause and cause.native else next(thrown, None)
    if trace.kind is None:
        cause = titled if titled and titled.kind and not titled.native else next(find_exceptions(output), None)
        return cause or next((line for line in told if line.kind), None)
    if trace.kind == "SIGABRT":
        # The abort is only the last step of an uncaught C++ exception, a failed assertion or a heap check.
        thrown = (line for line in lines if line.native and line.kind and line.kind not in FAULTS)
        return next(thrown, None) or next((line for line in lines if line.kind == "SIGABRT" and line.explains), None)
    if trace.kind in ("SIGTRAP", "SIGILL"):  # other ways for a failed check to stop the process
        return next((replace(line, kind=trace.kind) for line in lines if line.says == "check"), None)
    return None


def _adopt(found: Extraction, primary: Trace, cause: FatalLine) -> None:
    """Take the kind, and the message where it says more, from a line outside the trace."""
    found.kind = cause.kind or found.kind
    names_exception = cause.kind is not None and not cause.kind.startswith("SIG")
    said = found.message and not primary.traits.signal_handler
    if (names_exception or cause.says == "check" or (cause.explains and not said)) and cause.message != found.title:
        found.message = cause.message
    if primary.role != "wrapper" and (primary.ends_in_signal or not cause.native):
        primary.kind, primary.message = found.kind, found.message
    found.decisions.append(f"Its kind is read outside the trace: {cause.message[:100]}")


def _without_trace(
    found: Extraction,
    dumps: list[Trace],
    lines: list[FatalLine],
    titled: FatalLine | None,
    output: str,
    *,
    request: bool,
) -> None:
    exception = None if request else next(find_exceptions(output), None)
    written = None if request else said_in_prose(found.prose)
    # In order of trust: a signal that a tool printed, the title's signal, an exception line, and plain words.
    choices = [
        *[("a tool reports it", line) for line in lines if line.kind and not (request and not line.native)],
        ("the title says so", titled if titled and titled.native else None),
        ("it quotes an exception", exception if exception and exception.kind else None),
        ("the title says so", titled if titled and titled.kind else None),
        ("it quotes an exception", exception),
        *[("a tool reports it", line) for line in lines if not request],
        ("the text says so", written if written and written.kind else None),
        ("the title says so", titled),
        ("the text says so", written),
    ]
    why, line = next(((why, line) for why, line in choices if line), ("", None))
    if dumps and not (line and line.kind) and not request:
        asked_for = dumps[0].traits.dumps_threads or dumps[0].state == "interrupted"
        if asked_for or speaks_of_hang(found.title, found.prose):
            found.is_crash = found.hang = True
            found.decisions.append("It is a hang with a dump of the stacks, which counts as a crash.")
            return
    if line:
        found.is_crash, found.kind, found.message, found.native_fault = True, line.kind, line.message, line.native
        if line.kind == "SIGABRT":
            found.message = next((each for each in lines if each.explains), line).message
        found.decisions.append(f"It is a crash, though no trace shows the fault: {why}: {line.message[:100]}")
    elif dumps and dumps[0].kind in FAULTS:
        found.is_crash, found.kind, found.native_fault = True, dumps[0].kind, True
        found.decisions.append("It is a crash, but the thread that died is not among those shown.")
    else:
        reason = (
            "it reads as a request" if request else "nothing in it tells of a signal, an exception or a dead process"
        )
        found.decisions.append(f"It is no crash: {reason}.")
