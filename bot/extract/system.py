"""Read the reporter's operating system and GPU from a report's cleaned text."""

import re
from typing import Literal

from bot.extract.facts import table

OperatingSystem = Literal["linux", "macos", "windows"]

_EDGE = 100_000  # the environment is described at one end of a report, and a long log between adds nothing
_CLUES = table("systems")["clues"]


def operating_system(text: str) -> OperatingSystem | None:
    r"""Return the system on which the program ran, or None if the text does not tell or tells of several.

    >>> operating_system("Fine on Linux, but it crashes on Windows 11.")
    'windows'
    >>> operating_system('I use a MacBook.\n  File "/home/me/train.py", line 3')
    'linux'
    """
    text = _ends(text)
    stated = _named("\n".join(re.findall(_CLUES["field"], text)))
    traces: dict[OperatingSystem, str] = table("systems")["traces"]
    counts = {system: len(re.findall(pattern, text)) for system, pattern in traces.items()}
    first, second, _ = sorted(counts, key=counts.__getitem__, reverse=True)
    # Python's extension modules end in .so on macOS too, so one stated system with any trace of its own wins.
    if len(stated) == 1 and (counts[stated[0]] or counts[first] < 2):
        return stated[0]
    if first == "linux" and counts["macos"] and not re.search(r"-linux-gnu|/home/|\.so\.\d", text):
        return "macos"
    if counts[first] > 2 * counts[second]:
        return first
    named = stated or _named(_without_what_works(text))
    return named[0] if len(named) == 1 else None


def compute_capability(text: str) -> str | None:
    """Return the GPU's compute capability, or None if the text names no known GPU or several kinds.

    >>> compute_capability("It works on an A100, but not on my RTX 5090")
    '12.0'
    """
    text = _ends(text)
    found = {".".join(filter(None, groups)) for groups in re.findall(_CLUES["capability"], text)}
    if not found:
        listed = "\n".join(re.findall(_CLUES["listed-gpu"], text)) or _without_what_works(text)
        found = {value for value, names in table("gpus").items() if re.search(rf"(?i)\b(?:{names})(?:ti)?\b", listed)}
    return found.pop() if len(found) == 1 else None


def torch_cuda(text: str, torch_version: str | None) -> str | None:
    """Return the CUDA version that torch was built for, which is neither the toolkit's nor the driver's.

    >>> torch_cuda("", "2.7.0+cu128"), torch_cuda("CUDA Version: 12.4", "2.7.0")
    ('12.8', None)
    """
    if tag := re.search(r"\+cu(\d\d?)(\d)\b", torch_version or ""):
        return f"{tag[1]}.{tag[2]}"
    found = set(re.findall(_CLUES["torch-cuda"], _ends(text)))
    return found.pop() if len(found) == 1 else None


def _ends(text: str) -> str:
    return text if len(text) <= 2 * _EDGE else f"{text[:_EDGE]}\n{text[-_EDGE:]}"


def _named(text: str) -> list[OperatingSystem]:
    names = table("systems")["names"]
    named = [system for system in names if re.search(rf"(?i)\b(?:{names[system]})(?![a-z])", text)]
    return ["linux"] if named == ["linux", "windows"] and re.search(r"(?i)\bwsl", text) else named


def _without_what_works(text: str) -> str:
    clauses = re.split(_CLUES["clause-end"], text)
    return "\n".join(clause for clause in clauses if not re.search(_CLUES["works"], clause))
