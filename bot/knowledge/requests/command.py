"""Take a command line apart: its environment, its launchers and the program that they start."""

import re
from dataclasses import dataclass

from bot.knowledge.requests.harmless import is_harmless, program_name

Words = tuple[str, ...]

PYTHON = re.compile(r"(?:python|pypy)[\d.]*t?|py")
CLUSTER_LAUNCHERS = {"mpirun": "mpirun", "mpiexec": "mpirun", "srun": "srun"}
RUNNERS = ("uv", "poetry", "pdm", "pipenv", "pixi")
"""Their `run` starts a program inside an environment."""

_WORDS = re.compile(r"""(?:"[^"]*"|'[^']*'|\S)+""")
_ASSIGNMENT = re.compile(r"[A-Za-z_]\w*=")
_MODULES = {"pytest": "pytest", "py.test": "pytest", "ipython": "IPython"}
# torchrun's other options all take a value.
_TORCHRUN_FLAGS = {"--standalone", "-m", "--module", "--no-python", "--run-path", "--virtual-local-rank"}


@dataclass(frozen=True, slots=True)
class Command:
    """A command line in parts. Words are kept as typed, with their quotes."""

    prefix: Words
    """Variables, and a tool that enters an environment: `CUDA_VISIBLE_DEVICES=0 uv run`."""
    cluster: Words
    """mpirun or srun, with its options."""
    torchrun: Words
    """torchrun, with its options."""
    program: Words
    """The program and its arguments, as a debugger must start it: `python -m pytest` for `pytest`."""
    rest: Words
    """Everything after the prefix, as typed."""
    harmless: bool

    @property
    def name(self) -> str:
        return program_name(self.program[0]) if self.program else ""

    @property
    def is_python(self) -> bool:
        return bool(PYTHON.fullmatch(self.name))


def parse_command(line: str) -> Command:
    """Take a command line apart.

    >>> command = parse_command("OMP_NUM_THREADS=1 srun -N 2 torchrun --nproc-per-node 8 -m demo.train --fast")
    >>> command.cluster, command.torchrun, command.program
    (('srun', '-N', '2'), ('torchrun', '--nproc-per-node', '8'), ('python', '-m', 'demo.train', '--fast'))
    """
    prefix, rest = _prefix(tuple(_WORDS.findall(line)))
    cluster, inner = _cluster(rest)
    torchrun, program = _torchrun(inner)
    if program and (name := program_name(program[0])):
        if name in _MODULES:
            program = ("python", "-m", _MODULES[name], *program[1:])
        elif name.endswith(".py"):
            program = ("python", *program)
    harmless = is_harmless((*prefix, *cluster, *torchrun, *program), program) and is_harmless(rest, inner)
    return Command(prefix, cluster, torchrun, program, rest, harmless)


def _prefix(words: Words) -> tuple[Words, Words]:
    prefix: list[str] = []
    while words:
        if _ASSIGNMENT.match(words[0]):
            prefix, words = [*prefix, words[0]], words[1:]
        elif words[0] in ("time", "nohup", "env"):
            words = words[1:]
        elif words[0] in RUNNERS and words[1:2] == ("run",) and _is_operand(words, 2):
            prefix, words = [*prefix, *words[:2]], words[2:]
        elif words[0] in ("gdb", "lldb") and (mark := "--args" if words[0] == "gdb" else "--") in words:
            words = words[words.index(mark) + 1 :]
            if ">" in words and words[words.index(">") + 1 :][:1] == ("backtrace.txt",):  # our own command
                words = tuple(word for word in words[: words.index(">")] if word != "PYTHONFAULTHANDLER=1")
        else:
            break
    return tuple(prefix), words


def _cluster(words: Words) -> tuple[Words, Words]:
    """Split off mpirun or srun. They have hundreds of options, so the start of the program is guessed."""
    if not words or program_name(words[0]) not in CLUSTER_LAUNCHERS:
        return (), words
    for place, word in enumerate(words[1:], 1):
        name, before = program_name(word), words[place - 1]
        known = PYTHON.fullmatch(name) or name in ("torchrun", "bash", "sh", *_MODULES) or name.endswith(".py")
        is_value = before.startswith("-") and "=" not in before
        is_value |= words[place - 2].lstrip("-") in ("mca", "gmca", "genv", "env")  # these take two
        if _is_operand(words, place) and "=" not in word and (known or not is_value):
            return words[:place], words[place:]
        if word.startswith("./") and not re.search("file|dir|host|out|err|path|^-[foe]$", before):
            return words[:place], words[place:]
    return words, ()


def _torchrun(words: Words) -> tuple[Words, Words]:
    if words and program_name(words[0]) == "torchrun":
        place = 1
    elif words[1:3] == ("-m", "torch.distributed.run"):
        place = 3
    else:
        return (), words
    options, interpreter = list(words[:place]), ["python" if place == 1 else words[0]]
    while place < len(words) and not _is_operand(words, place):
        option = words[place].replace("_", "-")
        size = 1 if option in _TORCHRUN_FLAGS or "=" in option or re.fullmatch(r"-[rt]\d", option) else 2
        if option in ("-m", "--module"):
            interpreter.append("-m")
        elif option == "--no-python":
            interpreter = []
        elif option != "--run-path":
            options += words[place : place + size]
        place += size
    return tuple(options), (*interpreter, *words[place:]) if words[place:] else ()


def _is_operand(words: Words, place: int) -> bool:
    return place < len(words) and not words[place].startswith("-")
