"""One module's source. griffe gives its classes, signatures and imports; the rest is what it does at run time."""

import ast
import logging
import re
import warnings
from collections.abc import Iterator
from functools import cached_property
from importlib.util import decode_source
from pathlib import Path

import griffe

logging.getLogger("griffe").setLevel(logging.CRITICAL)  # its remarks are about other people's code
warnings.filterwarnings("ignore", module="<unknown>|.*<wheel>")  # as are the compiler's

_SCOPES = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef, ast.Lambda)
# globals()[name] = value, globals().update(names), setattr(sys.modules[__name__], ...), exec(text)
_MAKES_NAMES = re.compile(
    r"\b(?:globals|vars|locals)\(\)(?!\.(?:keys|items|values|get|copy)\b|\[[^\]\n]{1,200}\](?!\s*=[^=]))(?:[\[.]|\s*[,)]|\s*$)"
    r"|\bsetattr\(\s*(?:_?sys\.modules|\w*(?:module|mod)\b)|\bexec\(|\.__dict__\.update\(",
    re.MULTILINE,
)
_READS_NAMES = re.compile(r"\b(?:in|list|set|sorted|dir)[ (](?:globals|vars|locals)\(\)")
_REPLACES_ITSELF = re.compile(r"sys\.modules\[__name__\](?:\.__class__)?\s*=[^=]")
_MAKES_MODULES = re.compile(
    r"sys\.modules(?:\[(?!__name__\])[^\n]{1,200}\]\s*=[^=]|\.(?:update|setdefault))|meta_path|__path__\s*\+?="
)
_PYTHON_2 = re.compile(r"(?i)(?:\w+\.)*_?(?:is_)?py(?:thon)?_?2|(?:sys\.)?version_info\S* (?:== 2|< 3|< \(3,(?: 0)?\))")
_PYTHON_3 = re.compile(
    r"(?i)(?:\w+\.)*_?(?:is_)?py(?:thon)?_?3k?|(?:sys\.)?version_info\S* (?:== 3|> 2|>= 3|>=? \(3,(?: 0)?\))"
)
_NOT_ON_IMPORT = re.compile(r"(?:\w+\.)*TYPE_CHECKING|__name__ == '__main__'|False|0")
_GAINS_NAMES = re.compile(rb"(?m)\*\s*(?:#|;|$)|__getattr__|sys\.modules|globals|locals|vars\(|setattr|exec\(|__dict__")


def may_have(data: bytes, name: str) -> bool:
    """Tell without parsing whether a module may have a name: it spells it, or it may gain names that it does not."""
    return name.encode() in data or bool(_GAINS_NAMES.search(data))


class ModuleSource:
    """Raises `SyntaxError` for what this Python cannot parse."""

    def __init__(self, module: str, data: bytes, *, is_package: bool) -> None:
        self.module = module
        parent, parts = None, module.split(".")
        for part in parts[:-1]:
            parent = griffe.Module(part, filepath=Path("<wheel>", "__init__.py"), parent=parent)
        path = Path("<wheel>", "__init__.py" if is_package else "module.py")
        self.text = decode_source(data)
        self.members = griffe.visit(parts[-1], path, self.text, parent=parent, extensions=griffe.Extensions()).members
        self._tree = ast.parse(self.text)

    @cached_property
    def bound(self) -> set[str]:
        """The names that running it may define."""
        names: set[str] = set()
        for node in _executed(self._tree):
            if isinstance(node, ast.Name) and not isinstance(node.ctx, ast.Load):
                (names.add if isinstance(node.ctx, ast.Store) else names.discard)(node.id)
            elif isinstance(node, ast.alias):
                names.add(node.asname or node.name.partition(".")[0])
            elif isinstance(node, _SCOPES):
                names.add(getattr(node, "name", ""))
        return names.union(*(node.names for node in ast.walk(self._tree) if isinstance(node, ast.Global)))

    @cached_property
    def stars(self) -> list[str]:
        """The modules from which it imports `*`. A lazy module declares them for type checkers only."""
        lines = {node.lineno for node in _executed(self._tree) if isinstance(node, ast.ImportFrom)}
        stars = (each for name, each in self.members.items() if isinstance(each, griffe.Alias) and "*" in name)
        return [star.target_path for star in stars if self.is_lazy or star.alias_lineno in lines]

    @cached_property
    def strings(self) -> set[str]:
        return _strings(self._tree)

    @cached_property
    def is_lazy(self) -> bool:
        return "__getattr__" in self.bound or bool(_REPLACES_ITSELF.search(self.text))

    @cached_property
    def makes_names(self) -> bool:
        """Whether it may have names that its source does not spell out."""
        getter = self._getter
        # A lazy module's getter keeps what it has loaded in `globals()`, which makes no new name.
        lines = self.text.split("\n")
        if getter:
            del lines[getter.lineno - 1 : getter.end_lineno]
        if _MAKES_NAMES.search(_READS_NAMES.sub("", "\n".join(lines)).replace('globals()["__', "")):
            return True
        if getter:
            return not self._is_closed(getter)
        return self.is_lazy and "TYPE_CHECKING" not in self.text and "attach" not in self.text

    @property
    def makes_modules(self) -> bool:
        return bool(_MAKES_MODULES.search(self.text))

    def exports(self, name: str) -> bool | None:
        """Whether `import *` takes the name if it is there. None where `__all__` is computed."""
        uses = {node for node in _executed(self._tree) if isinstance(node, ast.Name) and node.id == "__all__"}
        if not uses:
            return not name.startswith("_")
        values = [
            node.value
            for node in _executed(self._tree)
            if isinstance(node, ast.Assign | ast.AugAssign | ast.AnnAssign) and node.value
            if any(target in uses for target in (node.targets if isinstance(node, ast.Assign) else [node.target]))
        ]
        if any(name in _strings(value) for value in values):
            return True
        items = [item for value in values for item in getattr(value, "elts", [value])]
        return False if len(values) == len(uses) and all(isinstance(item, ast.Constant) for item in items) else None

    def lazy_homes(self, name: str) -> Iterator[str]:
        """Give the modules that a lazy module's tables, or an import in its getter, pair with the name."""
        for node in ast.walk(self._tree):
            pairs = zip(node.keys, node.values, strict=True) if isinstance(node, ast.Dict) else ()
            for key, value in pairs:
                keys, values = _strings(key) if key else set(), _strings(value)
                homes = values if name in keys else keys if name in values else ()
                for home in sorted(homes)[:3]:
                    home = home.partition(":")[0].removesuffix(f".{name}")
                    yield from (f"{self.module}.{home.lstrip('.')}", home)
        for node in ast.walk(self._getter) if self._getter else ():
            if isinstance(node, ast.ImportFrom) and node.module and any(each.name == name for each in node.names):
                yield f"{self.module}.{node.module}" if node.level else node.module

    def origins(self, name: str) -> set[str]:
        """Give the modules from which it takes a class or function, as `from a import name` or as `a.name`."""
        found = set()
        for node in ast.walk(self._tree):
            if isinstance(node, ast.ImportFrom) and any(each.name == name for each in node.names):
                found.add(self.module if node.level else node.module or "")
            elif isinstance(node, ast.Attribute) and node.attr == name:
                first, dot, rest = ast.unparse(node.value).partition(".")
                if isinstance(imported := self.members.get(first), griffe.Alias):
                    found.add(imported.target_path + dot + rest)
        return found

    def segment(self, member: griffe.Object) -> str:
        return "\n".join(self.text.split("\n")[(member.lineno or 1) - 1 : member.endlineno])

    @cached_property
    def _getter(self) -> ast.FunctionDef | None:
        functions = (node for node in _executed(self._tree) if isinstance(node, ast.FunctionDef))
        return next((node for node in functions if node.name == "__getattr__"), None)

    def _is_closed(self, getter: ast.FunctionDef) -> bool:
        """Whether a module's `__getattr__` serves only names that it compares with this module's own text."""
        parameters = [*getter.args.posonlyargs, *getter.args.args]
        name, code = parameters[0].arg if parameters else "", ast.unparse(getter)
        tables = re.findall(rf"\b{name} (?:not )?in (\w+)|\b(\w+)(?:\[|\.get\(){name}\b", code)
        if any(isinstance(self.members.get(first or second), griffe.Alias) for first, second in tables):
            return False
        # What follows a look-up in a table, or a test that raises, is reached only by the table's names.
        if re.search(rf"\w\[{name}\]|\.get\({name}\b|if {name} not in [^\n]{{1,200}}\n\s+raise", code):
            return "hasattr(" not in code
        guarded = rf"if {name} (?:==|in) "
        loose = [each for each in getter.body if not re.match(guarded, ast.unparse(each))]
        loose += [other for each in getter.body if isinstance(each, ast.If) for other in _last_else(each)]
        returned = (node.value for each in loose for node in ast.walk(each) if isinstance(node, ast.Return))
        return all(value and ast.unparse(value) == f"globals()[{name}]" for value in returned)


def _last_else(node: ast.If) -> list[ast.stmt]:
    while len(node.orelse) == 1 and isinstance(node.orelse[0], ast.If):
        node = node.orelse[0]
    return node.orelse


def _executed(tree: ast.AST) -> Iterator[ast.AST]:
    """Walk, in order, what runs when Python 3 imports the module: no function's body, and no bare annotation."""
    stack = [tree]
    while stack:
        node = stack.pop()
        yield node
        if isinstance(node, ast.If):
            test = ast.unparse(node.test)
            plain = test.removeprefix("not ")
            never, always = _PYTHON_2.fullmatch(plain) or _NOT_ON_IMPORT.fullmatch(plain), _PYTHON_3.fullmatch(plain)
            never, always = (never, always) if test == plain else (always, never)
            stack += reversed([node.test, *([] if never else node.body), *([] if always else node.orelse)])
        elif not isinstance(node, (*_SCOPES, ast.comprehension)) and not (
            isinstance(node, ast.AnnAssign) and not node.value
        ):
            stack += reversed(list(ast.iter_child_nodes(node)))


def _strings(tree: ast.AST) -> set[str]:
    return {node.value for node in ast.walk(tree) if isinstance(node, ast.Constant) and isinstance(node.value, str)}
