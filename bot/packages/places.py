"""Work out from a trace which module lacks a name, and whose code wanted it."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Literal

from bot.extract.model import Frame
from bot.packages.distributions import Package, home_of, package_of
from bot.packages.messages import Message
from bot.packages.question import DOTTED

INSTALLED = re.compile(r"(?i)[/\\](?:site|dist)-packages[/\\](?:[^/\\]+\.egg[/\\])?")
# An installer unpacks other people's packages in a folder that bears its own name.
_CACHE = re.compile(r"(?i)[/\\]\.?caches?[/\\]")
# return func(*args, **kwargs)
_PASSES_ON = re.compile(r"\b(?:f|fn|func|function|method|wrapped|\w*(?:init|orig)\w*)\((?:\w+, )?(?:\*\w+, )?\*\*\w+\)")
_LOOKS_UP = ("__getattr__", "__getattribute__")
_ALIASES = {"np": "numpy", "pd": "pandas", "tf": "tensorflow"}


@dataclass(frozen=True, slots=True)
class Caller:
    """The code that wanted the name."""

    kind: Literal["library", "project", "script", "unseen"]
    package: Package | None = None
    module: str | None = None
    """The installed module that holds this code."""
    source: str = ""


@dataclass(frozen=True, slots=True)
class Location:
    """Where the name is missing."""

    module: str
    owner: str | None = None
    guessed: bool = False
    """The report does not show that the class or function is this module's."""


def find_caller(message: Message, frames: Sequence[Frame], listed: Collection[str]) -> tuple[Caller, str | None]:
    """Find the code that wanted the name, and the module of the getter or decorator through which it asked."""
    through = None
    for frame in frames:
        module = _installed_module(frame)
        if _only_passes_on(message, frame):
            through = through or module
        elif "importlib" not in (frame.file or ""):
            package, source = package_of(module, listed) if module else None, frame.source or ""
            if frame.owner == "project" and (module or not _CACHE.search(frame.file or "")):
                return Caller("project", package, module, source), through
            return Caller("library" if package else "script", package, module, source), through
    return Caller("unseen"), through


def find_place(
    message: Message, caller: Caller, through: str | None, text: str, listed: Collection[str]
) -> Location | None:
    """Find the module that lacks the name. Python's message gives it, unless the name is a class's or a function's."""
    if message.module:
        return Location(message.module)
    if message.kind == "name":
        # Before 3.7, only the line of source has the module.
        found = re.search(rf"\bfrom ({DOTTED}) import\b", caller.source)
        return Location(found[1]) if found else None
    if not (owner := owner_of(message, caller)):
        return None
    head, *rest = owner.split(".")
    if rest and message.kind == "attribute":
        # A compiled class has its module in its name: 'numpy.ndarray' object.
        return Location(owner.rpartition(".")[0], rest[-1], guessed=True)
    # httpx.post(
    if called := re.search(rf"(?<![\w.])({DOTTED})\.{head}\b", caller.source):
        first, dot, inner = called[1].partition(".")
        if module := _imported_as(first, text, listed):
            return Location(module + dot + inner, owner)
    # from accelerate import Accelerator
    if imported := re.search(rf"\bfrom ({DOTTED}) import [\w, (]{{0,300}}?\b{head}\b", text):
        return Location(imported[1], owner)
    if home := home_of(head, listed):
        # A project may have a class of the same name, so the report must show the package too.
        is_shown = home[0] in head.lower() or re.search(rf"\b{home[0]}\b", text)
        return Location(home[0], owner, guessed=not (home[1] and is_shown))
    # A class with a `__getattr__` makes its attributes at run time, so only a decorator is a clue.
    package = package_of(through) if through and message.kind == "keyword" else None
    return Location(package.root, owner, guessed=True) if package else None


def owner_of(message: Message, caller: Caller) -> str | None:
    """Give the class or function that lacks the name. Before 3.10, a message has `__init__` without its class."""
    owner = re.sub(r"(^|\.)init$", r"\1__init__", message.owner or "")  # Markdown eats the underscores
    if owner not in ("__init__", "__new__"):
        return owner or None
    classes = set(re.findall(r"\b([A-Z]\w{0,99})\(", caller.source, re.ASCII))
    return f"{classes.pop()}.{owner}" if len(classes) == 1 else None


def _only_passes_on(message: Message, frame: Frame) -> bool:
    if message.kind == "keyword":
        return "super(" not in (frame.source or "") and bool(_PASSES_ON.search(frame.source or ""))
    return (frame.function or "").rpartition(".")[2] in _LOOKS_UP


def _installed_module(frame: Frame) -> str | None:
    *outside, inner = INSTALLED.split(frame.file or "")
    module = re.sub(r"(?:\.(?:__)?init(?:__)?)?\.pyc?$", "", re.sub(r"[/\\]+", ".", inner))
    return module if outside and re.fullmatch(DOTTED, module) else None


def _imported_as(name: str, text: str, listed: Collection[str]) -> str | None:
    """Give the module that a name in a line of source stands for, if it is no variable."""
    if found := re.search(rf"\bimport ({DOTTED}) as {name}\b", text):
        return found[1]
    package = package_of(_ALIASES.get(name, name), listed)
    return package.root if package and (package.known or re.search(rf"\bimport {name}\b", text)) else None
