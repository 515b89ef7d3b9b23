"""Find a name in one wheel's modules, through re-exports and lazy modules."""

import ast
import re
from typing import Literal

from bot.packages.lookup.limits import Unreadable
from bot.packages.lookup.source import LAZY, ModuleSource
from bot.packages.lookup.wheel import Wheel

State = Literal["has", "lacks", "unsure"]
Definition = tuple[ModuleSource, ast.AST]

_TOKEN = re.compile(rb"\w+|[^\w ]")
_GAINS_NAMES = re.compile(rb"(?m)\*\s*(?:#|;|$)|__getattr__|sys\.modules|globals|locals|vars\(|setattr|exec\(|__dict__")
_MAKES_MODULES = re.compile(
    r"sys\.modules(?:\[(?!__name__\]).{1,200}\]\s*=[^=]|\.update|\.setdef)|meta_path|__path__\s*\+?="
)
_DEEPEST = 12
_WIDE = 24
"""A module with more `import *` lines than this is a catalogue. Reading them all would fetch most of the wheel."""


class Modules:
    """One wheel's modules. `homes` collects, across releases, the modules from which the name is taken."""

    def __init__(self, wheel: Wheel, homes: set[str]) -> None:
        self.wheel, self._homes, self._tokens = wheel, homes, 0
        self._parsed: dict[str, ModuleSource] = {}

    def source(self, module: str) -> ModuleSource | None:
        """Parse a module, with its stub if it is lazy. Raises `Unreadable` past the limit on parsing."""
        if (file := self.wheel.sources.get(module)) and module not in self._parsed:
            data, stub = self.wheel.read(file), self.wheel.stubs.get(module)
            data += b"\n" + self.wheel.read(stub) if stub and LAZY.search(data) else b""
            self._tokens += len(_TOKEN.findall(data))
            if self._tokens > self.wheel.budget.tokens:
                raise Unreadable("too much of it would have to be parsed")
            self._parsed[module] = ModuleSource(module, data, is_package="/__init__." in file.filename)
        return self._parsed.get(module)

    def has_module(self, module: str) -> State:
        if module in self.wheel.modules:
            return "has"
        parents = [module[: dot.start()] for dot in re.finditer(r"\.", module)]
        source = self.source(next((parent for parent in reversed(parents) if parent in self.wheel.modules), ""))
        # A wheel without the package at all only brings in others, and a bare folder may be shared with them.
        return "lacks" if source and not _MAKES_MODULES.search(source.text) else "unsure"

    def has_name(self, module: str, name: str) -> State:
        """Whether `from module import name` can work."""
        found = "has" if f"{module}.{name}" in self.wheel.modules else self._binder(module, name, ())
        return "has" if isinstance(found, ModuleSource) else found

    def define(self, path: str) -> Definition | None:
        """Follow a dotted path to the class or function that it stands for, as long as that is in this wheel."""
        for _ in range(_DEEPEST):
            module, _dot, name = path.rpartition(".")
            if not isinstance(source := self._binder(module, name, ()), ModuleSource):
                break
            member = source.members[name]
            if isinstance(member, ast.Assign) and isinstance(member.value, ast.Name | ast.Attribute):
                member = source.path(member.value)
            if not isinstance(member, str):
                return source, member
            path = member
        return None

    def _binder(self, module: str, name: str, seen: tuple[str, ...]) -> ModuleSource | State:
        """Give the module that binds the name: this one, or one from which this one takes it."""
        file = self.wheel.sources.get(module)
        data = self.wheel.read(file) if file else b""
        if module in seen or (file and seen and name.encode() not in data and not _GAINS_NAMES.search(data)):
            return "lacks"
        if len(seen) > _DEEPEST or not (source := self.source(module)):
            # A parent may hold another module under the name of one that has no file, as with `tf.io`.
            is_gone = self.has_module(module) == "lacks" and self.has_name(*module.rpartition(".")[::2]) == "lacks"
            return "lacks" if is_gone else "unsure"
        if member := source.members.get(name):
            self._homes.add(member if isinstance(member, str) else module)
            return source
        is_unsure, stars = source.may_make(name), self._stars(source, name)
        for home in (*stars, *(each for each in source.lazy_homes(name) if each in self.wheel.sources)):
            found = self._binder(home, name, (*seen, module))
            starred = self.source(home) if found != "lacks" and home in stars else None
            exports = starred.exports(name) if starred else True
            if exports and isinstance(found, ModuleSource):
                return found
            is_unsure |= found != "lacks" and exports is not False
        return "unsure" if is_unsure else "lacks"

    def _stars(self, source: ModuleSource, name: str) -> list[str]:
        """Of a catalogue, give only the modules that the name begins like, or from which another release takes it."""
        if len(source.stars) <= _WIDE:
            return source.stars
        self.wheel.budget.spent["catalogues"] += 1
        plain = name.lower().replace("_", "")
        return [
            star
            for star in sorted(source.stars, key=len, reverse=True)
            if plain.startswith(star.rpartition(".")[2].lower().replace("_", ""))
            or any(f"{home}.".startswith(f"{star}.") for home in self._homes)
        ]
