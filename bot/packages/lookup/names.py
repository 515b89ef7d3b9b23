"""Find a name in one wheel's modules, through re-exports and lazy modules."""

import re
from typing import Literal
from zipfile import ZipInfo

import griffe

from bot.packages.lookup.limits import Unreadable
from bot.packages.lookup.source import ModuleSource, may_have
from bot.packages.lookup.wheel import Wheel

State = Literal["has", "lacks", "unsure"]
Definition = tuple[ModuleSource, griffe.Object]

_TOKEN = re.compile(rb"\w+|[^\w ]")
_DEEPEST = 12
_WIDE = 24
"""A module with more `import *` lines than this is a catalogue. Reading them all would fetch most of the wheel."""


def either(states: list[State]) -> State:
    """Combine the places in which a name may be."""
    return "has" if "has" in states else "unsure" if "unsure" in states else "lacks"


class Modules:
    """One wheel's modules. `homes` collects, across releases, the modules from which the name is taken."""

    def __init__(self, wheel: Wheel, homes: set[str]) -> None:
        self.wheel, self._homes, self._tokens = wheel, homes, 0
        self._parsed: dict[ZipInfo, ModuleSource] = {}

    def source(self, module: str) -> ModuleSource | None:
        file = self.wheel.sources.get(module)
        return self._parse(module, file) if file else None

    def has_module(self, module: str) -> State:
        if module in self.wheel.modules:
            return "has"
        parents = [module[: dot.start()] for dot in re.finditer(r"\.", module)]
        nearest = next((parent for parent in reversed(parents) if parent in self.wheel.modules), None)
        source = self.source(nearest) if nearest else None
        # A wheel without the package at all only brings in others, and a bare folder may be shared with them.
        return "lacks" if source and not source.makes_modules else "unsure"

    def has_name(self, module: str, name: str, seen: tuple[str, ...] = ()) -> State:
        """Whether `from module import name` can work."""
        if not seen and f"{module}.{name}" in self.wheel.modules:
            return "has"
        if module in seen:
            return "lacks"
        if module not in self.wheel.modules:
            return "unsure" if seen else self._has_moved(module)
        source = self.source(module)
        if not source or len(seen) > _DEEPEST:
            return "unsure"
        if name in source.bound or (source.is_lazy and self._declared(source, name)):
            declared = self._declared(source, name)
            self._homes.add(declared.target_path if isinstance(declared, griffe.Alias) else module)
            return "has"
        states: list[State] = ["unsure"] if source.makes_names or (source.is_lazy and name in source.strings) else []
        for star in self._stars(source, name):
            states.append(self._through_star(star, name, (*seen, module)))
            if states[-1] == "has":
                return "has"
        homes = self._lazy_homes(source, name)
        return "has" if any(self.has_name(home, name, (*seen, module)) == "has" for home in homes) else either(states)

    def define(self, path: str, depth: int = 0) -> Definition | None:
        """Follow a dotted path to the class or function that it stands for, as long as that is in this wheel."""
        module, _, name = path.rpartition(".")
        source = self.source(module)
        if not source or depth > _DEEPEST:
            return None
        member = self._declared(source, name) if name in source.bound or source.is_lazy else None
        if isinstance(member, griffe.Alias):
            return self.define(member.target_path, depth + 1)
        if isinstance(member, griffe.Attribute):
            if isinstance(member.value, griffe.ExprName | griffe.ExprAttribute):
                target = member.value.canonical_path
                return self.define(target if "." in target else f"{module}.{target}", depth + 1)
            return None
        if member:
            return source, member
        homes = (*self._stars(source, name), *self._lazy_homes(source, name))
        home = next((home for home in homes if self.has_name(home, name, (module,)) == "has"), None)
        return self.define(f"{home}.{name}", depth + 1) if home else None

    def _has_moved(self, module: str) -> State:
        """Judge a module that has no file: its parent may hold another under that name, as `tf.io` does."""
        parent, _, name = module.rpartition(".")
        is_gone = parent and self.has_module(module) == "lacks" and self.has_name(parent, name) == "lacks"
        return "lacks" if is_gone else "unsure"

    def _declared(self, source: ModuleSource, name: str) -> griffe.Object | griffe.Alias | None:
        """Give what the source says of the name, or what a lazy module's stub does."""
        stub = self.wheel.stubs.get(source.module) if source.is_lazy else None
        return source.members.get(name) or (self._parse(source.module, stub).members.get(name) if stub else None)

    def _through_star(self, module: str, name: str, seen: tuple[str, ...]) -> State:
        if (file := self.wheel.sources.get(module)) and not may_have(self.wheel.read(file), name):
            return "lacks"
        if not (source := self.source(module)):
            return "lacks" if self.has_module(module) == "lacks" else "unsure"
        exported = source.exports(name)
        if exported is False:
            return "lacks"
        state = self.has_name(module, name, seen)
        return "unsure" if state == "has" and not exported else state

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

    def _lazy_homes(self, source: ModuleSource, name: str) -> list[str]:
        return [home for home in source.lazy_homes(name) if home in self.wheel.sources] if source.is_lazy else []

    def _parse(self, module: str, file: ZipInfo) -> ModuleSource:
        budget, data = self.wheel.budget, self.wheel.read(file)
        if file not in self._parsed:
            self._tokens += len(_TOKEN.findall(data))
            if self._tokens > budget.tokens:
                raise Unreadable(f"more than {budget.tokens} words and signs would have to be parsed")
            self._parsed[file] = ModuleSource(module, data, is_package="/__init__." in file.filename)
        return self._parsed[file]
