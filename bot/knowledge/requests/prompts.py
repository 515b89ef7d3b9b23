"""Find the command that crashed among a report's lines."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import takewhile

from bot.knowledge.requests.command import Command, parse_command

_LONGEST_LINE = 4000
_MOST_OUTPUT = 200
"""The most lines between an unknown program's prompt and a crash that is still attributed to it."""

# (venv) me@host:~/app$ ...    [me@host app]# ...    % ...    PS C:\app> ...    ➜  app git:(main) ✗ ...
_PROMPT = re.compile(
    r"(?:\([\w./ -]{1,40}\) ?){0,2}"
    r"(?:\[?[\w.-]+@[\w.-]+[: ][^$#%\n]{0,120}[$#%] ?|(?:PS )?[A-Z]:\\[^>\n]{0,200}> ?"
    r"|(?:[~/][\w./-]* ?|bash-[\d.]+)?\$ "
    r"|\$(?=python|\./)|[%❯] |➜ +\S+ (?:git:\(\S+\) )?(?:✗ )?|!(?=python|torchrun))\s*(?P<command>\S.*)"
)
# Without a prompt, only what can hardly be prose: `python train.py`, but not `python version: 3.12`.
_UNMISTAKABLE = re.compile(
    r"(?:cd \S+ *(?:&&|;) *)?(?:[A-Z_][A-Z0-9_]*=\S* +)*(?:(?:uv|poetry|pdm|pipenv|pixi) run +)?"
    r"(?:(?:[\w./~-]*/)?python[\d.]*(?:\.exe)? +(?:-[uBOsI] +|-[XW] ?\S+ +)*(?:-[mc] +\S|\S+\.py(?!\S))"
    r"|(?:torchrun|mpirun|mpiexec|srun|deepspeed|accelerate launch|pytest) +(?:--?\w|\S+\.py\b|\S*/|python|tests?$)"
    r"|gdb .*--args |cargo (?:run|test)(?: +-|$)|\.[/\\][\w/\\-]+(?:\.(?:py|sh|out|exe|bin|AppImage))?(?: |$))"
)
_INTRODUCED = re.compile(r"(?i:(?:[>+*-] |\d+\. )?(?:(?:run|command|cmd):? +)?)(?P<command>.*)")
_INLINE = re.compile(r"`([^`\n]+)`")
# run.sh: line 3:  4242 Segmentation fault      (core dumped) ./app -v    or    Starting program: /usr/bin/app -v
_ECHOED = re.compile(
    r"\b(?:\d+|zsh:) +(?i:segmentation fault(?:: 11)?|abort(?:ed)?|bus error|illegal (?:hardware )?instruction|killed)"
    r"(?: +\(core dumped\) +| {2,})(?P<shell>[\w./].*)|^Starting program: (?P<gdb>/.*)"
)
_DEATH = re.compile(
    r"(?i:segmentation fault|core dumped|bus error|illegal (?:hardware )?instruction|zsh: abort)"
    r"|\bSIG[A-Z]{3,4}\b|^Aborted|^Killed|panicked at"
    r"|^Traceback \(most|Fatal Python error|fatal exception|exitcode *: -\d|CUDA error"
)
# Commands that only prepare or show the environment.
_ASIDE = re.compile(
    r"(?:cd|ls|ll|dir|cat|echo|export|set|source|which|where|uname|pwd|mkdir|ulimit|head|tail|grep|ldd|file|free|dmesg"
    r"|nvidia-smi|nvcc|lsb_release|sw_vers|lscpu|git|coredumpctl|valgrind|gdb|lldb|vim?|nano|\./configure)(?: |$)"
    r"|\S+ (?:-[vV]{1,2}|version)(?: verbose)?$|.*(?: --version\b|collect_env|pip3? (?:list|freeze|show)| -m venv\b)"
)
# Steps that prepare the run. One of them is the command only if it is what dies.
_SET_UP = re.compile(
    r"(?:sudo )?(?:(?:python[\d.]* -m )?pip[\d.]*|conda|mamba|apt(?:-get)?|dnf|yum|brew|cmake|make|ninja|chmod"
    r"|tar|unzip|cp|mv|rm|huggingface-cli)(?: |$)|\S+ (?:pip|venv|init|install|add|sync|build|pull|download)(?: |$)"
)
# Programs that only send a request to the server that crashed.
_CLIENT = re.compile(r"(?:curl|wget|http|grpcurl|ab|wrk|Invoke-\w+)(?: |$)|(?:python[\d.]* )?\S*client\w*\.py\b")
_SOURCE_CODE = re.compile(r"(?:import|from|def|class|if __name__|#include|return|for|fn|func)\b")


def find_command(text: str) -> Command | None:
    r"""Find the last command before the crash's first sign or, failing that, the only program that the report runs.

    >>> find_command("Crash\n$ cd app\n$ ./app --fast\n$ curl localhost\nSegmentation fault\n$ uname -a").rest
    ('./app', '--fast')
    """
    lines = [line.strip() for line in re.sub(r"[ \t]\\\n\s*", " ", text).split("\n")]
    typed: list[str] = []
    echoed: list[str] = []
    typed_at, died = 0, False
    for place, line in enumerate(lines):
        if len(line) > _LONGEST_LINE:
            continue
        if echo := _ECHOED.search(line):
            echoed.append(echo["shell"] or echo["gdb"])
        elif found := [
            found for found in _commands(line) if _may_have_crashed(found, line, lines[place + 1 : place + 6])
        ]:
            typed += found
            typed_at = place
        # The title and the opening words tell of the crash before anything has been run, so they do not end the search.
        if place and _DEATH.search(line):
            if echo and echo["shell"]:  # the shell names the program that died
                typed = [each for each in typed if _may_be(each, echo["shell"])]
            if typed and (_UNMISTAKABLE.match(typed[-1]) or place - typed_at <= _MOST_OUTPUT):
                return _parse(typed[-1])
            died = True
    # After the crash, an unknown program is more often a look at the environment than the one that died.
    later = [line for line in typed if _UNMISTAKABLE.match(line) or not died]
    if len({_program(line) for line in later}) != 1:
        later = echoed  # The last resort, since a shell truncates the command that it reports.
    return _parse(later[0]) if later else None


def _may_have_crashed(command: str, line: str, following: list[str]) -> bool:
    """Tell whether a command may be what crashed, as opposed to an inspection, a client, a set-up step or a comment."""
    step = _last_step(command)
    if _CLIENT.match(step) or (_ASIDE.match(step) and "--args" not in step):
        return False
    if line.startswith("#") or _SET_UP.match(step):  # root's prompt looks like a comment
        output = takewhile(
            lambda it: not (it.startswith("#") or _SOURCE_CODE.match(it) or any(_commands(it))), following
        )
        return any(map(_DEATH.search, output))
    return True


def _may_be(typed: str, echoed: str) -> bool:
    """Tell whether a typed command can be the one that a shell names, or a script that started it."""
    program = _parse(typed).name
    return program in echoed or program.endswith("sh") or _parse(echoed).name in typed


def _program(line: str) -> tuple[str, ...]:
    command = _parse(line)
    return command.program[:3] if command.program[1:2] == ("-m",) else command.program[: 1 + command.is_python]


def _commands(line: str) -> Iterator[str]:
    line = line.removeprefix("# ")
    if prompt := _PROMPT.fullmatch(line):
        yield prompt["command"]
    elif (bare := _INTRODUCED.fullmatch(line)) and _UNMISTAKABLE.match(bare["command"]):
        if not _runs_into_prose(bare["command"]):
            yield bare["command"]
    elif "`" in line:
        yield from (span for code in _INLINE.findall(line) if _UNMISTAKABLE.match(span := code.removeprefix("$ ")))


def _runs_into_prose(line: str) -> bool:
    unquoted = re.sub(r"\"[^\"]*\"|'[^']*'", "", line)
    return bool(
        re.search(r"[.,:]$| (?:and|but|then|with|it|is|the|gives|fails|crashes|segfaults|works)(?: |$)", unquoted)
    )


def _last_step(line: str) -> str:
    return re.sub(r"^(?:(?:cd|source|export|conda activate|ulimit) [^&;]*(?:&&|;) *)+", "", line)


def _parse(line: str) -> Command:
    """Parse a line. One with several steps is never repeated, but its last step tells the launcher."""
    step = _last_step(line)
    command = parse_command(re.sub(r" +# .*", "", step))
    return command if step == line else replace(command, harmless=False)
