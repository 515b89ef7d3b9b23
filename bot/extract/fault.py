"""Decide whose failure a crash is, and whether the report only shows it to ask for something else."""

import re
from dataclasses import dataclass
from typing import Literal

from bot.extract.facts import phrasing
from bot.extract.messages import MessageRules
from bot.extract.model import Extraction, Frame, Trace
from bot.extract.wording import is_request

FaultOwner = Literal["project", "dependency", "environment", "user", "unknown"]

# Code that was typed, and belongs to no project.
_TYPED = re.compile(r"<(?:stdin|cell|ipython-input|python-input)|.*ipykernel_\d+|Cell |Input ")

_FAULTS = ("SIGSEGV", "SIGBUS", "SIGILL", "SIGFPE")


@dataclass(frozen=True, slots=True)
class LibraryFault:
    """The dependency in which the primary trace ends."""

    name: str
    frame: Frame
    caller: Frame | None
    """The innermost frame that is the project's."""
    is_fatal: bool
    """The process faulted there. A library that raises an exception or aborts is usually right to."""


@dataclass(frozen=True, slots=True)
class Fault:
    """Whose failure a crash is."""

    owner: FaultOwner = "unknown"
    """`user` is the reporter's own code, run under the project."""
    dependency: str | None = None
    """The name of the dependency in which the trace ends."""
    illustrates: bool = False
    """The report is a request, and the error only an example."""

    @property
    def is_ours(self) -> bool:
        """Whether it may be a crash for the maintainers to fix."""
        return self.owner not in ("environment", "user") and not self.illustrates


def find_fault(found: Extraction, rules: MessageRules, project: str | None) -> Fault:
    """Blame the innermost code that is not the runtime's, unless the message blames the machine."""
    if not found.is_crash:
        return Fault()
    illustrates = is_request(found.title, found.prose) or bool(phrasing("about-the-message").search(found.title[:300]))
    frame = ending_frame(found)
    owner: FaultOwner = "unknown"
    if rules.environment.has(found.kind, found.message):
        owner = "environment"
    elif frame and frame.owner == "library":
        return Fault("dependency", frame.library or frame.module, illustrates)
    elif frame and frame.owner == "project":
        owner = "project"
    elif frame and found.primary and _is_the_users(frame, found.primary, found.text, project):
        owner = "user"
    return Fault(owner, None, illustrates)


def library_fault(found: Extraction) -> LibraryFault | None:
    """Describe the dependency in which the primary trace ends, if it ends in one."""
    frame, trace = ending_frame(found), found.primary
    if not (frame and trace and frame.owner == "library" and (name := frame.library or frame.module)):
        return None
    frames = [each for each in trace.frames if not each.noise and (each.function or each.file or each.module)]
    caller = next((each for each in frames if each.owner == "project"), None)
    # A library that dies while freeing something was usually given a corrupt pointer by its caller.
    is_misused = any(phrasing("freeing-function").search(each.function or "") for each in frames[:3])
    is_fatal = trace.native and not trace.traits.general and found.kind in _FAULTS and not is_misused
    return LibraryFault(name, frame, caller, is_fatal)


def ending_frame(found: Extraction) -> Frame | None:
    """Find the frame in which the primary trace ends, past the runtime: a fault in `memcpy` is its caller's."""
    trace = found.primary
    if trace is None or trace.role != "fault" or trace.truncated or trace.by_stranger:
        return None
    own = (frame for frame in trace.frames if not frame.noise and frame.owner != "runtime")
    return next((frame for frame in own if frame.function or frame.module or frame.file), None)


def _is_the_users(frame: Frame, trace: Trace, text: str, project: str | None) -> bool:
    """Tell whether the frame is the reporter's own code, called by the installed project or by its `run` command."""
    if trace.native or frame.installed or not project:
        return False
    own = [each for each in trace.frames if each.owner == "project"]
    if own:
        return all(each.installed for each in own)
    return bool(
        _TYPED.match(frame.file or "") or re.search(rf"(?m)(?:^|[$%>#] ){re.escape(project)} (?:run|exec) ", text)
    )
