"""One name for a signal, however a system, a shell or a tool words it."""

import re

FAULTS = frozenset({"SIGSEGV", "SIGBUS", "SIGILL", "SIGFPE", "SIGABRT", "SIGTRAP", "SIGSYS"})
"""The signals that a process brings on itself, and that a debugger can catch."""

# Linux's numbers. Those that macOS gives to other signals (7 and 10) come with a name there.
NUMBERS = {4: "SIGILL", 5: "SIGTRAP", 6: "SIGABRT", 7: "SIGBUS", 8: "SIGFPE", 9: "SIGKILL", 11: "SIGSEGV"}

WINDOWS_CODES = {
    0xC0000005: "SIGSEGV",  # access violation
    0xC00000FD: "SIGSEGV",  # stack overflow
    0xC0000006: "SIGBUS",  # in-page error
    0xC000001D: "SIGILL",
    0xC0000094: "SIGFPE",
    0xC0000374: "SIGABRT",  # heap corruption
    0xC0000409: "SIGABRT",  # fail fast, which abort() raises
    0x40000015: "SIGABRT",
}

_NAME = re.compile(r"\bSIG(?:SEGV|BUS|ILL|FPE|ABRT|TRAP|SYS|KILL|TERM)\b")
_WORDS = [
    (name, re.compile(words))
    for name, words in {
        "SIGSEGV": r"seg(?:mentation)?[ _-]?(?:fault|violation)|\bsegv\b|access[ _]violation|exc_bad_access"
        r"|stack.overflow|bad pointer dereference",
        "SIGBUS": r"bus error|^bus\b|document error",
        "SIGILL": r"illegal[ _](?:hardware )?(?:instruction|operation)|invalid opcode|exc_bad_instruction"
        r"|^ill\b",
        "SIGFPE": r"floating[ -]point exception|exc_arithmetic|^fpe\b|divide.by.zero",
        "SIGABRT": r"\babort|\babrt\b|\biot\b",
        "SIGTRAP": r"trace(?:/b\w+)? trap|exc_breakpoint|^trap\b",
        "SIGKILL": r"\bkilled\b",
        "SIGTERM": r"^terminat",
    }.items()
]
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
    if worded := next((name for name, words in _WORDS if words.search(text)), None):
        return worded
    if code := _CODE.search(text):
        return WINDOWS_CODES.get(int(code[1], 16))
    number = _NUMBER.match(text)
    return NUMBERS.get(int(number[0])) if number else None


def fatal_error_signal(what: str) -> str | None:
    """Return the signal behind a fatal error of Python. It aborts, except for a wrong set-up at the start."""
    return None if _START_UP.match(what) else signal_name(what[:30]) or "SIGABRT"


def signal_of_status(status: int) -> str | None:
    """Return the signal behind an exit status: negated by Python, added to 128 by a shell, or a code of Windows.

    >>> [signal_of_status(status) for status in (-11, 137, 3221225477, -1073741819, 1, 11)]
    ['SIGSEGV', 'SIGKILL', 'SIGSEGV', 'SIGSEGV', None, None]
    """
    return NUMBERS.get(-status) or NUMBERS.get(status - 128) or WINDOWS_CODES.get(status % 2**32)
