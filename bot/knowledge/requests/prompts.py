"""Find the command that crashed among a report's lines."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import takewhile

from bot.knowledge.requests.command import Command, parse_command
from bot.knowledge.requests.harmless import sign

_LONGEST_LINE = 4000
_MOST_OUTPUT = 200
"""The most lines between an unknown program's prompt and a crash that is still attributed to it."""

_PROMPT = re.compile(rf"{sign('environment').pattern}{sign('prompt').pattern}\s*(?P<command>\S.*)")
_UNMISTAKABLE = re.compile(sign("preamble").pattern + sign("unmistakable").pattern)
_INTRODUCED = re.compile(r"(?i:(?:[>+*-] |\d+\. )?(?:(?:run|command|cmd):? +)?)(?P<command>.*)")
_INLINE = re.compile(r"`([^`\n]+)`")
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
        if echo := sign("echoed").search(line):
            echoed.append(echo["shell"] or echo["gdb"])
        elif found := [
            found for found in _commands(line) if _may_have_crashed(found, line, lines[place + 1 : place + 6])
        ]:
            typed += found
            typed_at = place
        # The title and the opening words tell of the crash before anything has been run, so they do not end the search.
        if place and sign("death").search(line):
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
    if sign("client").match(step) or (sign("aside").match(step) and "--args" not in step):
        return False
    if line.startswith("#") or sign("set-up").match(step):  # root's prompt looks like a comment
        output = takewhile(
            lambda it: not (it.startswith("#") or _SOURCE_CODE.match(it) or any(_commands(it))), following
        )
        return any(map(sign("death").search, output))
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
