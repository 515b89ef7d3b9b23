"""What extraction finds in a report."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Literal

from bot.report import Comment

Language = Literal[
    "native", "python", "java", "javascript", "go", "dotnet", "ruby",
    "dart", "php", "lua", "julia", "r", "erlang", "haskell", "gdscript", "other",
]  # fmt: skip
Owner = Literal["project", "library", "runtime", "unknown"]
Quality = Literal["usable", "python-only", "no-symbols", "cut-off"]
Role = Literal["fault", "consequence", "wrapper", "bystander"]
ThreadState = Literal["active", "idle", "interrupted"]


@dataclass(frozen=True, slots=True)
class Format:
    """What a trace's format implies. `signatures/facts/formats.yml` has the traits of each."""

    language: Language = "native"
    """The language of its frames, unless the trace is a native one."""
    in_python: bool = False
    """Only a Python process prints it."""
    thrown: bool = False
    """Its native frames lead to an exception or a panic, and not to a signal."""
    signal_handler: bool = False
    """An interpreter prints its own frames on a signal, and the message only names that signal."""
    debugger: bool = False
    """It shows all threads, and need not say which one died."""
    threads_backwards: bool = False
    """The thread that died is the last one listed."""
    dumps_threads: bool = False
    """People print it to show where a live process hangs."""
    bare_metal: bool = False
    """A kernel or a firmware prints it, so there is no process to run under a debugger."""
    general: bool = False
    """No parser knew the layout, so that the frames' names and order are a guess."""


@dataclass(slots=True)
class Frame:
    function: str | None = None
    """Demangled and qualified, without arguments, templates, hashes or closure numbers. None if unnamed."""
    module: str | None = None
    """The binary's file name (`libc.so.6`), or the top-level package of interpreted code (`torch`)."""
    file: str | None = None
    """The source path, as printed."""
    line: int | None = None
    source: str | None = None
    """The line of source code, where the trace shows it."""
    identity: str = ""
    """Equal for the same code across formats, builds and machines. Empty when nothing is known of the frame."""
    noise: bool = False
    """Signal handling, aborting, the interpreter or process start-up: present in unrelated crashes alike."""
    owner: Owner = "unknown"
    library: str | None = None
    """The third-party library's name, when `owner` is `library`."""
    installed: bool = False
    """It lies where a package manager puts things."""
    standard_of: str | None = None
    """The runtime whose standard library has it, such as `python` or `node`."""
    address: int | None = None
    """Of the instruction, in the process."""
    offset: int | None = None
    """Of the instruction, from its binary's load address."""
    build_id: str | None = None
    """The binary's GNU build id or Mach-O UUID, in lower-case hexadecimal."""
    from_debug_file: bool = False
    """The report has it stripped, and a debug file gave its name."""
    interpreted: bool = False
    """It is a Python frame within a native trace."""

    @property
    def meaningful(self) -> bool:
        """Whether it has a name outside the runtimes, the interpreter and the signal handling."""
        return self.function is not None and not self.noise and self.owner != "runtime"

    @property
    def nameable(self) -> bool:
        """Whether it is stripped, and the debug file of its build could name it."""
        return not (self.function or self.noise) and self.build_id is not None and self.offset is not None


@dataclass(slots=True)
class Trace:
    format: str
    frames: list[Frame]
    """Innermost first, with recursion folded."""
    kind: str | None = None
    """A signal's name, `panic`, or an exception's class."""
    message: str | None = None
    native: bool = False
    """Whether the frames are machine code's."""
    role: Role = "fault"
    """`consequence`: raised while handling another. `wrapper`: a launcher's word that a child died.
    `bystander`: an idle thread, a leak record or an allocation site."""
    count: int = 1
    quality: Quality = "usable"
    truncated: bool = False
    """The text lacks the innermost frames."""
    origin: str = "body"
    """`body` (with the title), `comment 2` or `attachment run.log`."""
    by_stranger: bool = False
    """Pasted in a comment by someone who is neither the reporter nor a maintainer."""
    first_line: int = 0
    last_line: int = 0
    state: ThreadState | None = None
    """What the thread of a live process was doing, where the tool says so."""
    warning: bool = False
    """It shows where a warning was given, and the program went on."""
    unread: list[int] = field(default_factory=list)
    """The numbers of the lines within it that could not be read. Each is an unnamed frame."""
    traits: Format = Format()

    @property
    def language(self) -> Language:
        return "native" if self.native else self.traits.language

    @property
    def ends_in_signal(self) -> bool:
        """Whether a debugger or a signal handler printed it. Any other stack ends in an exception."""
        return self.traits.signal_handler or (self.native and not self.traits.thrown)


Symbols = Callable[[Trace], None]
"""Names the stripped frames of a trace, in place."""


@dataclass(frozen=True, slots=True)
class VersionReading:
    """One place where a version was read."""

    name: str
    version: str
    source: str
    """`package list`, `field`, `banner`, `container tag`, `prose`, `path` or `pattern`."""
    origin: str
    line: int


@dataclass(slots=True)
class Extraction:
    title: str = ""
    text: str = ""
    """The title, body, and the reporter's and maintainers' comments, cleaned of markup and log prefixes."""
    prose: str = ""
    """`text` without the title, the traces and fenced blocks."""
    is_crash: bool = False
    kind: str | None = None
    message: str | None = None
    """The primary trace's message or, without a trace, the line that tells of the crash."""
    cause: str | None = None
    """The line that says what went wrong, where the last error is only a wrapper or a bare signal."""
    traces: list[Trace] = field(default_factory=list)
    """Distinct traces, the primary one first."""
    native_fault: bool = False
    """A process died of a fault that a debugger can catch. SIGKILL and SIGTERM are none."""
    failed_check: bool = False
    """`message` is that of an assertion or a check that aborted the process, and names its file and line."""
    hang: bool = False
    images: int = 0
    """How many pictures the report embeds. One may be a screenshot of the trace."""
    versions: dict[str, str] = field(default_factory=dict)
    readings: dict[str, VersionReading] = field(default_factory=dict)
    """Where each of `versions` was read."""
    upgrades: dict[str, Comment] = field(default_factory=dict)
    """By package, the comment in which the reporter last said that an upgrade has not helped."""
    decisions: list[str] = field(default_factory=list)
    """Why this trace is primary and why this is a crash or none, in words."""
    warnings: list[str] = field(default_factory=list)

    @property
    def primary(self) -> Trace | None:
        return self.traces[0] if self.traces else None

    @property
    def needs_native_backtrace(self) -> bool:
        """Whether a process died of a native fault, and no native trace has a meaningful symbol or a build id."""
        return self.native_fault and not any(
            (frame.meaningful and not frame.interpreted) or frame.nameable
            for trace in self.traces
            if trace.native and trace.role != "bystander" and not trace.by_stranger
            for frame in trace.frames
        )
