"""Find a class's attribute or a function's keyword in one wheel, through base classes."""

import ast
import re
from collections.abc import Iterator

from bot.packages.lookup.names import Definition, Modules, State
from bot.packages.lookup.source import ModuleSource

_EMPTY_BASE = re.compile(r".*\.object|abc\.ABC|typing(?:_extensions)?\.(?:Generic|Protocol)")
_DATACLASS = "dataclasses.dataclass"
_MAKES_ATTRIBUTES = re.compile(r"\bsetattr\(|__getattr(?:ibute)?__|self\.__dict__(?:\.update\(|\[| =)")
_MOST_CLASSES = 30


def has_member(modules: Modules, module: str, owner: str, name: str, *, is_keyword: bool) -> State:
    """Whether the class `owner` has an attribute, or whether the function or method `owner` takes a keyword."""
    head, _, method = owner.partition(".")
    if not (found := modules.define(f"{module}.{head}")):
        return "lacks" if modules.has_name(module, head) == "lacks" else "unsure"
    if not is_keyword:
        states = {_in_class(*base, name) if base else "unsure" for base in _lineage(modules, found)}
        return "has" if "has" in states else "unsure" if "unsure" in states else "lacks"
    if not method and isinstance(found[1], ast.FunctionDef | ast.AsyncFunctionDef):
        return _in_signature(found[1], name) or "unsure"
    return _in_method(modules, found, method or "__init__", name)


def _in_class(source: ModuleSource, defined: ast.ClassDef, name: str) -> State:
    text, members = ast.unparse(defined), source.bindings(defined.body, typed=bool(defined.decorator_list))
    if name in members or re.search(rf"\bself\.{name}(?::[^=\n]{{1,200}})? = ", text):
        return "has"
    # The name may also be set from outside the class, or by a decorator or a metaclass.
    is_set = re.search(rf"\.{name}\b[^\n(]{{0,200}}=[^=]|['\"]{name}['\"]|setattr\({defined.name}\b", source.text)
    return "unsure" if is_set or _MAKES_ATTRIBUTES.search(text) or not _is_plain(source, defined) else "lacks"


def _in_method(modules: Modules, found: Definition, method: str, name: str) -> State:
    in_dataclass = False
    for base in _lineage(modules, found):
        if not base:
            return "unsure"
        source, defined = base
        members = source.bindings(defined.body, typed=True)
        function, is_dataclass = members.get(method), _DATACLASS in map(source.path, defined.decorator_list)
        if method == "__init__" and (in_dataclass or not function) and is_dataclass:
            in_dataclass = True
            if isinstance(member := members.get(name), ast.AnnAssign):
                return "unsure" if re.search(r"init=False|ClassVar", ast.unparse(member)) else "has"
        elif not in_dataclass and isinstance(function, ast.FunctionDef | ast.AsyncFunctionDef):
            if state := _in_signature(function, name):
                return state
            # It takes any keyword. Only one that goes to the base class untouched can be followed.
            text, rest = ast.unparse(function), getattr(function.args.kwarg, "arg", "")
            if not re.search(rf"super\([\w, ]*\)\.{method}\([^()]{{0,2000}}\*\*{rest}\b", text) or text.count(rest) > 2:
                return "unsure"
        elif not in_dataclass and (function or not _is_plain(source, defined)):
            return "unsure"
    return "lacks"


def _in_signature(function: ast.FunctionDef | ast.AsyncFunctionDef, name: str) -> State | None:
    """Give None for a function that takes any keyword."""
    if any(each.arg == name for each in (*function.args.args, *function.args.kwonlyargs)):
        return "has"
    # @deprecate_kwarg("tokenizer", new_name="processing_class")
    for decorator in map(ast.unparse, function.decorator_list):
        if re.search(rf"\b{name}\b", decorator):
            return "has" if re.search("deprecat|renam|alias", decorator.partition("(")[0]) else "unsure"
    return None if function.args.kwarg else "lacks"


def _lineage(modules: Modules, found: Definition) -> Iterator[tuple[ModuleSource, ast.ClassDef] | None]:
    """Give the class and then its bases, with None for one that is not in this wheel's source."""
    waiting: list[Definition | str] = [found]
    for _ in range(_MOST_CLASSES):
        if not waiting:
            return
        each = modules.define(first) if isinstance(first := waiting.pop(0), str) else first
        if each and isinstance(defined := each[1], ast.ClassDef):
            yield each[0], defined
            waiting[:0] = [path for path in map(each[0].path, defined.bases) if not _EMPTY_BASE.fullmatch(path)]
        else:
            yield None
    yield None


def _is_plain(source: ModuleSource, defined: ast.ClassDef) -> bool:
    """Whether the class is as its source reads, with no decorator or metaclass that may add to it."""
    extras = (*defined.decorator_list, *(each.value for each in defined.keywords if each.arg == "metaclass"))
    return set(map(source.path, extras)) <= {_DATACLASS, "typing.final", "abc.ABCMeta"}
