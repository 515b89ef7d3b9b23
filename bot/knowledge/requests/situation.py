"""How the reporter ran the program: the system, the launcher and the command."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from bot.extract.fault import Fault
from bot.extract.messages import MessageRules
from bot.extract.model import Extraction, Trace
from bot.extract.system import OperatingSystem, operating_system
from bot.knowledge.requests.command import CLUSTER_LAUNCHERS, RUNNERS, Command
from bot.knowledge.requests.harmless import program_name
from bot.knowledge.requests.prompts import find_command
from bot.settings import ProjectSettings
from bot.verdict import SignatureMatch

_EDGE = 200_000
_MOST_PROSE = 20_000
_PYTHON_SIGNS = re.compile(
    r"(?m)Fatal Python error|(?:site|dist)-packages|^ *(?:import [a-z_][\w.]*(?: as \w+)?$|from [\w.]+ import )"
    r"|\w\.py\b|(?i:\bpy)?\btorch(?:run)?\b|\bPy(?:Eval|Object)_"
    r"|\b(?:PyTorch|Paddle|[Tt]ensor[Ff]low|[Nn]um[Pp]y)\b"
)
_RUST_SIGNS = re.compile(r"has overflowed its stack|fatal runtime error: |memory allocation of \d+ bytes failed")
_OTHER_LANGUAGE = re.compile(r"(?i)\bC\+\+|\b(?:cpp|c[ _-]api|java|libtorch|scala|golang)\b(?<!\.cpp)")
_IMPORT = re.compile(r"(?m)^(?:>>> | *)(?:from [\w.]+ )?import \w")
_TORCHRUN_CHILD = re.compile(r"ChildFailedError|failed \(exitcode: -\d+\) local_rank")
_TORCHRUN_DIED = re.compile(r"(?i)(?:segmentation fault|abort(?:ed)?) +(?:\(core dumped\) +)?torchrun -")
_CLUSTER_SIGNS = {
    "mpirun": re.compile(r"\bmpi(?:run|exec) (?:noticed|detected|failed|has exited)|\b(?:with|under|via) `?mpirun"),
    "srun": re.compile(r"\bsrun: error|\bslurmstepd: |\b(?:with|under|via) `?srun"),
}
# They start the real program as a child, so a debugger on them sees nothing.
_STARTERS = re.compile(r"(?:ba|z)?sh|.*\.(?:sh|bat|ps1)|make|cargo|go|npm|npx|yarn|pnpm|mvn|gradlew?|bazel|tox|ctest|"
                       r"docker|podman|kubectl|sbatch|sudo|bundle|dotnet|flatpak|snap|nsys|jupyter.*")  # fmt: skip
_SPAWNERS = re.compile(r"\b(?:deepspeed|accelerate launch|torchx run|horovodrun|torch\.distributed\.launch) ")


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
        if command is None or _STARTERS.fullmatch(command.name) or (command.is_python and not command.program[1:]):
            return None
        return None if command.name in RUNNERS and command.program[1:2] == ("run",) else command

    @cached_property
    def python(self) -> bool:
        if self.direct and (self.direct.is_python or self.direct.torchrun):
            return self.direct.is_python or not self.direct.program
        if any(trace.traits.in_python for trace in self.traces) or self.spawner:
            return True
        if self.direct:
            return "Fatal Python error" in self.text or self._refused_script
        other = self.project_program or _RUST_SIGNS.search(self.text) or _OTHER_LANGUAGE.search(self.extraction.title)
        only_native_source = "\n#include " in self.text and not _IMPORT.search(self.text)
        if (other or only_native_source) and "Fatal Python error" not in self.text:
            return False
        return bool(_PYTHON_SIGNS.search(self.text))

    @cached_property
    def project_program(self) -> str | None:
        """The project's name, if the report uses it as a command and imports nothing by that name."""
        name = self.project.name or ""
        if not re.fullmatch(r"[\w-]+", name) or re.search(rf"(?:import|from|-packages/) ?{name}\b", self.text):
            return None
        return name if re.search(rf"(?m)(?:[`$%>] ?|^){name} (?:--?[a-zA-Z]|[a-z]+(?:`|$| -))", self.text) else None

    @cached_property
    def spawner(self) -> bool:
        return bool(self.command and _SPAWNERS.search(" ".join(self.command.rest)))

    @cached_property
    def torchrun_died(self) -> bool:
        """Whether the launcher itself crashed, and not one of its workers."""
        return bool(_TORCHRUN_DIED.search(self.text)) or any(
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
        if self.torchrun_died or _TORCHRUN_CHILD.search(self.text):
            return "torchrun"
        return next((name for name, sign in _CLUSTER_SIGNS.items() if sign.search(self.text)), None)

    @cached_property
    def values(self) -> dict[str, str]:
        """The reporter's own words where they are harmless, and capitals to replace where not."""
        own = self.direct if self.direct and self.direct.harmless else None
        program = self._program(own)
        cluster = own.cluster if own else (self.launcher, "YOUR_OPTIONS") if self.launcher in _CLUSTER_SIGNS else ()
        torchrun = own.torchrun if own else ("torchrun", "YOUR_OPTIONS") if self.launcher == "torchrun" else ()
        whole = self.command if self.command and self.command.harmless else None
        if torchrun and self.torchrun_died:
            typed = own.rest[len(cluster) :] if own else (*torchrun, *program[1:])
            module = ("python", "-m", "torch.distributed.run", *typed[1:])
            program, torchrun = typed if "torch.distributed.run" in typed else module, ()
        return {
            "prefix": " ".join(whole.prefix if whole else ()),
            "command": " ".join(whole.rest) if whole else "YOUR_COMMAND",
            "launcher": " ".join(filter(None, (*cluster, *torchrun))),
            "executable": program[0],
            "arguments": " ".join(program[1:]),
            "symbols": (self.project.symbols or "").strip(),
        }

    def _program(self, own: Command | None) -> tuple[str, ...]:
        if own is None:
            start = ("python", "YOUR_SCRIPT.py") if self.python else (self.project_program or "YOUR_PROGRAM",)
            return (*start, "YOUR_ARGUMENTS")
        if own.is_python or not self.python or self.system == "windows" or own.torchrun or not self._is_script(own):
            return own.program
        name, *arguments = own.program
        return ("python", name if "/" in name else f'"$(command -v {name})"', *arguments)

    def _is_script(self, command: Command) -> bool:
        """Tell whether the command is a Python script. A program that embeds Python is not its outermost frame."""
        files = (frame.file for trace in self.traces for frame in trace.frames[-1:] if frame.file)
        return self._refused_script or self.spawner or command.name in map(program_name, files)

    @cached_property
    def _refused_script(self) -> bool:
        text = self.text
        return "not in executable format" in text and bool(re.search(r"(?i)python|conda|venv|\.py\b", text))
