"""Find a class's attribute or a function's keyword in one wheel, through base classes."""

import re
from collections.abc import Iterator

import griffe

from bot.packages.lookup.names import Definition, Modules, State, either

_EMPTY_BASES = {"object", "abc.ABC", "typing.Generic", "typing.Protocol", "typing_extensions.Protocol"}
_DATACLASS = "dataclasses.dataclass"
_MAKES_ATTRIBUTES = re.compile(r"\bsetattr\(|__getattr(?:ibute)?__|self\.__dict__(?:\.update\(|\[| =)")
_MOST_CLASSES = 30
_BY_NAME = (griffe.ParameterKind.positional_or_keyword, griffe.ParameterKind.keyword_only)


def has_attribute(modules: Modules, module: str, owner: str, name: str) -> State:
    found = _find(modules, module, owner)
    if not found:
        return _absent(modules, module, owner)
    states: list[State] = []
    for base in _lineage(modules, found):
        if not base:
            states.append("unsure")
            continue
        source, defined = base
        text = source.segment(defined)
        member = defined.members.get(name)
        is_only_declared = isinstance(member, griffe.Attribute) and member.value is None and not _decorators(defined)
        if (member and not is_only_declared) or re.search(rf"\bself\.{name}\s*(?::[^=\n]{{1,200}})?=[^=]", text):
            return "has"
        # The name may also be set from outside the class, or by a decorator or a metaclass.
        is_set = re.search(rf"\.{name}\b[^\n(]{{0,200}}=[^=]|['\"]{name}['\"]|setattr\({defined.name}\b", source.text)
        states.append("unsure" if is_set or _MAKES_ATTRIBUTES.search(text) or not _is_plain(defined) else "lacks")
    return either(states)


def takes_keyword(modules: Modules, module: str, owner: str, name: str) -> State:
    head, _, method = owner.partition(".")
    found = _find(modules, module, head)
    if not found:
        return _absent(modules, module, head)
    if not method and isinstance(found[1], griffe.Function):
        return _in_signature(found[1], name) or "unsure"
    return _in_method(modules, found, method or "__init__", name)


def _in_method(modules: Modules, found: Definition, method: str, name: str) -> State:
    in_dataclass = False
    for base in _lineage(modules, found):
        if not base:
            return "unsure"
        source, defined = base
        function = defined.members.get(method)
        if method == "__init__" and (in_dataclass or not function) and _DATACLASS in _decorators(defined):
            in_dataclass, member = True, defined.members.get(name)
            if isinstance(member, griffe.Attribute) and member.annotation and "instance-attribute" in member.labels:
                return "unsure" if "init=False" in str(member.value) else "has"
        elif in_dataclass:
            continue
        elif isinstance(function, griffe.Function):
            if state := _in_signature(function, name):
                return state
            # It takes any keyword. Only one that goes to the base class untouched can be followed.
            text, rest = source.segment(function), list(function.parameters)[-1].name
            if not re.search(rf"super\([\w, ]*\)\.{method}\([^()]{{0,2000}}\*\*{rest}\b", text) or text.count(rest) > 2:
                return "unsure"
        elif function or not _is_plain(defined):
            return "unsure"
    return "lacks"


def _in_signature(function: griffe.Function, name: str) -> State | None:
    """Give None for a function that takes any keyword."""
    if any(parameter.name == name and parameter.kind in _BY_NAME for parameter in function.parameters):
        return "has"
    for decorator in function.decorators:
        # @deprecate_kwarg("tokenizer", new_name="processing_class")
        if re.search(rf"\b{name}\b", str(decorator.value)):
            return "has" if re.search("deprecat|renam|alias", decorator.callable_path) else "unsure"
    takes_any = any(parameter.kind is griffe.ParameterKind.var_keyword for parameter in function.parameters)
    return None if takes_any else "lacks"


def _find(modules: Modules, module: str, name: str) -> Definition | None:
    """Find a class where it is imported from or, failing that, in the one module that is named after it."""
    if found := modules.define(f"{module}.{name}"):
        return found
    plain = name.lower().replace("_", "")
    named = (each for each in modules.wheel.sources if each.rpartition(".")[2].replace("_", "") == plain)
    homes = [each for each in named if each.startswith(f"{module}.")]
    return modules.define(f"{homes[0]}.{name}") if len(homes) == 1 else None


def _absent(modules: Modules, module: str, name: str) -> State:
    return "lacks" if modules.has_name(module, name) == "lacks" else "unsure"


def _lineage(modules: Modules, found: Definition) -> Iterator[Definition | None]:
    """Give the class and then its bases, with None for one that is not in this wheel's source."""
    waiting: list[Definition | str] = [found]
    for _ in range(_MOST_CLASSES):
        if not waiting:
            return
        first = waiting.pop(0)
        each = modules.define(first) if isinstance(first, str) else first
        if not each or not isinstance(defined := each[1], griffe.Class):
            yield None
            continue
        yield each
        paths = (base if isinstance(base, str) else base.canonical_path for base in defined.bases)
        # A base that came through `import *` has no module in its path.
        waiting[:0] = [
            path if "." in path else f"{each[0].module}.{path}" for path in paths if path not in _EMPTY_BASES
        ]
    yield None


def _decorators(defined: griffe.Object) -> set[str]:
    return {decorator.callable_path for decorator in getattr(defined, "decorators", ())}


def _is_plain(defined: griffe.Object) -> bool:
    """Whether the class is as its source reads, with no decorator or metaclass that may add to it."""
    metaclass = str(getattr(defined, "keywords", {}).get("metaclass", "ABCMeta"))
    return _decorators(defined) <= {_DATACLASS, "typing.final"} and metaclass.endswith("ABCMeta")
