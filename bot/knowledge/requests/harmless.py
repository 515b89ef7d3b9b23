"""Decide whether a reporter's command line may be repeated.

Whatever the bot prints as "run this" carries its authority, and a maintainer may paste it too. So a line is repeated
only if a shell would do no more with it than start one program, and that program is not a tool for changing a system.
Each of its values must also be plainly no password.
"""

import re
from collections.abc import Sequence
from functools import cache
from itertools import pairwise

from bot.extract.facts import table
from bot.text.redact import has_secret

MAX_LENGTH = 600

# Inside quotes, spaces and brackets are inert too. A backslash may only be a Windows path's.
_BARE = r"[A-Za-z0-9_@+=:,./-]|\\(?=[A-Za-z0-9_.])"
_QUOTED = rf"(?:{_BARE}|[ \[\]*?])*+"
_WORD = re.compile(rf"""(?:~(?=/))?(?:{_BARE}|"{_QUOTED}"|'{_QUOTED}')++(?:\[[\w.-]+\])?""", re.ASCII)
_IMPORTS = re.compile(r"""(["'])(?:from [\w.]+ )?import [\w.]+(?:, ?[\w.]+)*\1""", re.ASCII)
_INLINE_CODE = re.compile(r"-[A-Za-z]*[ceEpr](?:[\"'].*)?|--(?:eval|print)(?:=.*)?")
_CHANGES_THINGS = {"install", "uninstall", "add", "remove", "publish", "delete", "destroy", "purge", "dlx"}


@cache
def sign(name: str) -> re.Pattern[str]:
    """Give a pattern of `signatures/facts/commands.yml`."""
    found = table("commands")[name]
    return re.compile(f"(?:{found if isinstance(found, str) else '|'.join(found)})")


def program_name(word: str) -> str:
    r"""Give a program's name without its folder, quotes and `.exe`.

    >>> program_name(r'"C:\Python312\Python.exe"'), program_name("./build/server")
    ('python', 'server')
    """
    return re.split(r"[/\\]", re.sub("[\"']", "", word))[-1].lower().removesuffix(".exe")


def is_harmless(words: Sequence[str], program: Sequence[str]) -> bool:
    """Tell whether a line may be repeated. `program` is the end of its `words`: what the launchers, if any, start.

    >>> [is_harmless(line.split(), line.split()) for line in ("./app -n 2", "./app $HOME", "rm -r data")]
    [True, False, False]
    """
    line = " ".join(words)
    if not program or len(line) > MAX_LENGTH or not all(_WORD.fullmatch(word) for word in words):
        return False
    if has_secret(line) or sign("elsewhere").search(line) or any(sign("loads-code").match(word) for word in words):
        return False
    if any(_may_be_password(before, word) for before, word in pairwise(("", *words)) if word != program[0]):
        return False
    if "\\" in program[0] and not re.match(r"""["']?(?:\.|[A-Za-z]:)\\""", program[0]):
        return False  # to a POSIX shell, r\m is rm
    launching = words[: len(words) - len(program)]
    module = program[program.index("-m") + 1 :][:1] if "-m" in program else []
    if any(
        sign("system-tool").fullmatch(program_name(word))
        for word in (*launching, program[0], *module)
        if "=" not in word
    ):
        return False
    if _CHANGES_THINGS.intersection(program[1:4]):
        return False
    return not (sign("interpreter").fullmatch(program_name(program[0])) and _runs_inline_code(program[1:]))


def _may_be_password(before: str, word: str) -> bool:
    name, _, value = word.rpartition("=")
    value = value.strip("\"'")
    if sign("type-or-program").fullmatch(value) or sign("names-a-thing").search(
        name or (before if before.startswith("-") else "")
    ):
        return False
    return bool(sign("like-a-password").fullmatch(value))


def _runs_inline_code(arguments: Sequence[str]) -> bool:
    """Tell whether an interpreter is given code. `-c "import torch"` only shows a crash at import, and passes."""
    for place, word in enumerate(arguments):
        if _INLINE_CODE.fullmatch(word):
            return not _IMPORTS.fullmatch(" ".join(arguments[place + 1 :]))
        if word == "-m" or re.search(r"\.\w+[\"']?$", word):
            break  # the rest is the script's
    return False
