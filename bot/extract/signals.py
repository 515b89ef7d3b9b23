"""One name for a kind of crash, however a system, a shell or a tool words its signal or its exception."""

import re
from collections.abc import Callable

from bot.extract.facts import table

FAULTS = frozenset({"SIGSEGV", "SIGBUS", "SIGILL", "SIGFPE", "SIGABRT", "SIGTRAP", "SIGSYS"})
"""The signals that a process brings on itself, and that a debugger can catch."""

_SIGNALS = table("signals")
_NUMBERS: dict[int, str] = {row["number"]: name for name, row in _SIGNALS.items() if "number" in row}
_WINDOWS_CODES: dict[int, str] = {code: name for name, row in _SIGNALS.items() for code in row.get("windows", ())}
_WORDS: dict[str, re.Pattern[str]] = {name: re.compile(row["words"]) for name, row in _SIGNALS.items()}
_NAME = re.compile(r"\bSIG(?:SEGV|BUS|ILL|FPE|ABRT|TRAP|SYS|KILL|TERM)\b")
_CODE = re.compile(r"\b(?:0x)?([c4]0000[0-9a-f]{3})\b")
_NUMBER = re.compile(r"\b\d{1,2}\b")
_START_UP = re.compile(r"init_\w+:|Py_Initialize|initfsencoding|Failed to import encodings|_?Py\w*Config|config_")


def signal_name(text: str | None) -> str | None:
    """Return the signal that a tool's banner names.

    >>> [signal_name(text) for text in ("11 (SEGV)", "Abort trap: 6", "code 0xc0000374", "EXC_BAD_ACCESS (SIGBUS)")]
    ['SIGSEGV', 'SIGABRT', 'SIGABRT', 'SIGBUS']
    """
    if not text:
        return None
    if name := _NAME.search(text):
        return name[0]
    text = text.lower()
    if worded := next((name for name, words in _WORDS.items() if words.search(text)), None):
        return worded
    if code := _CODE.search(text):
        return _WINDOWS_CODES.get(int(code[1], 16))
    number = _NUMBER.match(text)
    return _NUMBERS.get(int(number[0])) if number else None


def fatal_error_signal(what: str) -> str | None:
    """Return the signal behind a fatal error of Python. It aborts, except for a wrong set-up at the start."""
    return None if _START_UP.match(what) else signal_name(what[:30]) or "SIGABRT"


def signal_of_status(status: int) -> str | None:
    """Return the signal behind an exit status: negated by Python, added to 128 by a shell, or a code of Windows.

    >>> [signal_of_status(status) for status in (-11, 137, 3221225477, -1073741819, 1, 11)]
    ['SIGSEGV', 'SIGKILL', 'SIGSEGV', 'SIGSEGV', None, None]
    """
    return _NUMBERS.get(-status) or _NUMBERS.get(status - 128) or _WINDOWS_CODES.get(status % 2**32)


def class_name(qualified: str) -> str:
    """Return a class without its module, since classes move, unless the name means nothing without it.

    >>> class_name("java.lang.NullPointerException"), class_name("struct.error")
    ('NullPointerException', 'struct.error')
    """
    module, _, name = qualified.rpartition(".")
    return f"{module.rpartition('.')[2]}.{name}" if module and (name.islower() or name == "Error") else name


KIND_READERS: dict[str, Callable[[str], str | None]] = {
    "kind": str,
    "class": class_name,
    "thrown": lambda cpp_class: cpp_class.partition("<")[0],
    "signal": signal_name,
    "sanitizer": signal_name,
    "status": lambda digits: signal_of_status(int(digits)),
    "python": fatal_error_signal,
}
"""How each sort of text that a pattern of the data files captures becomes a kind."""
