"""How the reporter ran the program: the system, the launcher and the command."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from bot.extract.fault import Fault
from bot.extract.messages import MessageRules
from bot.extract.model import Extraction, Trace
from bot.extract.system import OperatingSystem, operating_system
from bot.knowledge.requests.command import CLUSTER_LAUNCHERS, RUNNERS, Command
from bot.knowledge.requests.harmless import program_name, sign
from bot.knowledge.requests.prompts import find_command
from bot.settings import ProjectSettings
from bot.verdict import SignatureMatch

_EDGE = 200_000
_MOST_PROSE = 20_000


@dataclass(frozen=True)
class Situation:
    """How the reporter ran the program. Each answer is worked out when first needed."""

    extraction: Extraction
    likely: Sequence[SignatureMatch]
    project: ProjectSettings
    messages: MessageRules
    fault: Fault
    by_maintainer: bool = False

    @cached_property
    def words(self) -> str:
        """The title, and what the reporter wrote outside code blocks."""
        return f"{self.extraction.title}\n{self.extraction.prose[:_MOST_PROSE]}"

    @cached_property
    def text(self) -> str:
        """The report, without the middle of a long log: commands, crashes and answers stand at its ends."""
        text = self.extraction.text
        if len(text) <= 2 * _EDGE:
            return text
        return text[:_EDGE].rpartition("\n")[0] + "\n" + text[-_EDGE:].partition("\n")[2]

    @cached_property
    def system(self) -> OperatingSystem | None:
        return operating_system(self.text)

    @cached_property
    def traces(self) -> list[Trace]:
        return [trace for trace in self.extraction.traces if trace.frames and not trace.by_stranger]

    @cached_property
    def command(self) -> Command | None:
        return find_command(self.text)

    @cached_property
    def direct(self) -> Command | None:
        """The command, unless it is a script, a build tool or Python's prompt, which hide what is really run."""
        command = self.command
        if (
            command is None
            or sign("starter").fullmatch(command.name)
            or (command.is_python and not command.program[1:])
        ):
            return None
        return None if command.name in RUNNERS and command.program[1:2] == ("run",) else command

    @cached_property
    def python(self) -> bool:
        if self.direct and (self.direct.is_python or self.direct.torchrun):
            return self.direct.is_python or not self.direct.program
        if any(trace.traits.in_python for trace in self.traces) or self.spawner:
            return True
        return bool(sign("python-script" if self.direct else "python").search(self.text))

    @cached_property
    def spawner(self) -> bool:
        return bool(self.command and sign("spawner").search(" ".join(self.command.rest)))

    @cached_property
    def torchrun_died(self) -> bool:
        """Whether the launcher itself crashed, and not one of its workers."""
        return bool(sign("torchrun-died").search(self.text)) or any(
            (frame.file or "").endswith(("torch/distributed/run.py", "bin/torchrun"))
            for trace in self.traces[:1]
            if trace.traits.signal_handler
            for frame in trace.frames
        )

    @cached_property
    def launcher(self) -> str | None:
        """The innermost launcher, which is where the debugger goes."""
        if command := self.direct:
            cluster = CLUSTER_LAUNCHERS[program_name(command.cluster[0])] if command.cluster else None
            return "torchrun" if command.torchrun else cluster
        if self.torchrun_died or sign("torchrun").search(self.text):
            return "torchrun"
        return next((name for name in ("mpirun", "srun") if sign(name).search(self.text)), None)

    @cached_property
    def values(self) -> dict[str, str]:
        """The reporter's own words where they are harmless, and capitals to replace where not."""
        own = self.direct if self.direct and self.direct.harmless else None
        whole = self.command if self.command and self.command.harmless else None
        unknown = ("python", "YOUR_SCRIPT.py") if self.python else ("YOUR_PROGRAM",)
        program = own.program if own else (*unknown, "YOUR_ARGUMENTS")
        if self.torchrun_died or not self.launcher:
            launcher, invocation = (own.cluster, own.rest[len(own.cluster) :]) if own else ((), ("YOUR_COMMAND",))
        else:
            launcher, invocation = (*own.cluster, *own.torchrun) if own else (self.launcher, "YOUR_OPTIONS"), program
        return {
            "prefix": " ".join(whole.prefix if whole else ()),
            "command": " ".join(whole.rest) if whole else "YOUR_COMMAND",
            "launcher": " ".join(launcher),
            "invocation": " ".join(program if own and not self.torchrun_died else invocation),
            "executable": program[0],
            "arguments": " ".join(program[1:]),
            "interpreter": program[0] if own and own.is_python else "python",
            "symbols": (self.project.symbols or "").strip(),
        }
