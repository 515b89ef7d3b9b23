"""Find the command that crashed among a report's lines."""

import re
from collections.abc import Iterator
from dataclasses import replace

from bot.knowledge.requests.command import Command, parse_command

_LONGEST_LINE = 4000
_MOST_OUTPUT = 200
"""Lines between an unknown program's prompt and a crash that still counts as its own."""

# (venv) me@host:~/app$ ...    [me@host app]# ...    % ...    PS C:\app> ...    ➜  app git:(main) ✗ ...
_PROMPT = re.compile(
    r"(?:# )?(?:\([\w./ -]{1,40}\) ?){0,2}"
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
_INTRODUCED = re.compile(r"(?i:(?:[>#+*-] |\d+\. )?(?:(?:run|command|cmd):? +)?)(?P<command>.*)")
_INLINE = re.compile(r"`([^`\n]+)`")
# run.sh: line 3:  4242 Segmentation fault      (core dumped) ./app -v    or    Starting program: /usr/bin/app -v
_ECHOED = re.compile(
    r"\b(?:\d+|zsh:) +(?i:segmentation fault(?:: 11)?|abort(?:ed)?|bus error|illegal (?:hardware )?instruction|killed)"
    r"(?: +\(core dumped\) +| {2,})(?P<shell>[\w./].*)|^Starting program: (?P<gdb>/.*)"
)
_DEATH = re.compile(
    r"(?i:segmentation fault|core dumped|bus error|illegal instruction)|\bSIG[A-Z]{3,4}\b|^Aborted|^Killed|panicked at"
    r"|^Traceback \(most|Fatal Python error|fatal exception|exitcode *: -\d|CUDA error"
)
# Commands that set the scene or show the environment.
_ASIDE = re.compile(
    r"(?:cd|ls|ll|dir|cat|echo|export|set|source|which|where|uname|pwd|mkdir|ulimit|head|tail|grep|ldd|file|free|dmesg"
    r"|nvidia-smi|nvcc|lsb_release|sw_vers|lscpu|git|coredumpctl|valgrind|gdb|lldb|vim?|nano|\./configure)(?: |$)"
    r"|\S+ (?:-[vV]{1,2}|version)(?: verbose)?$|.*(?: --version\b|collect_env|pip3? (?:list|freeze|show)| -m venv\b)"
)


def find_command(text: str) -> Command | None:
    r"""Find the last command before the crash's first sign or, failing that, the first one after it.

    >>> find_command("Crash\n$ cd app\n$ ./app --fast\nSegmentation fault\n$ uname -a").rest
    ('./app', '--fast')
    """
    typed: list[str] = []
    echoed: list[str] = []
    typed_at, died = 0, False
    for place, line in enumerate(re.sub(r"[ \t]\\\n\s*", " ", text).split("\n")):
        line = line.strip()
        if len(line) > _LONGEST_LINE:
            continue
        if echo := _ECHOED.search(line):
            echoed.append(echo["shell"] or echo["gdb"])
        elif found := [found for found in _commands(line) if "--args" in found or not _is_aside(found)]:
            typed += found
            typed_at = place
        # The title and the opening words tell of the crash before anything has been run, so they do not end the search.
        if place and _DEATH.search(line):
            if typed and (_UNMISTAKABLE.match(typed[-1]) or place - typed_at <= _MOST_OUTPUT):
                return _parse(typed[-1])
            died = True
    # A shell cuts the command short when it reports the death, so its word is the last resort.
    # After the crash, an unknown program is more often a look at the environment than the one that died.
    later = [line for line in typed if _UNMISTAKABLE.match(line) or not died] + echoed
    return _parse(later[0]) if later else None


def _commands(line: str) -> Iterator[str]:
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


def _is_aside(line: str) -> bool:
    return bool(_ASIDE.match(_last_step(line)))


def _last_step(line: str) -> str:
    return re.sub(r"^(?:(?:cd|source|export|conda activate|ulimit) [^&;]*(?:&&|;) *)+", "", line)


def _parse(line: str) -> Command:
    """Parse a line. One with several steps is never repeated, but its last step tells the launcher."""
    step = _last_step(line)
    command = parse_command(re.sub(r" +# .*", "", step))
    return command if step == line else replace(command, harmless=False)
