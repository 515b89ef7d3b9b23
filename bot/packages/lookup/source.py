"""What one module's source defines, as far as that can be told without running it."""

import ast
import re
import warnings
from collections.abc import Iterator
from importlib.util import decode_source, resolve_name

warnings.filterwarnings("ignore", module="<unknown>")  # The compiler's remarks are about other people's code.

Member = ast.AST | str
"""The node that binds a name, or the dotted path from which it is imported."""

LAZY = re.compile(
    rb"(?m)^\s{0,4}def __getattr__\((?!self|cls)|^__getattr__\b|sys\.modules\[__name__\](?:\.__class__)?\s*=[^=]"
)
_SCOPES = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef, ast.Lambda)
# globals()[name] = value, globals().update(names), setattr(sys.modules[__name__], ...), exec(text)
_MAKES_NAMES = re.compile(
    r"(?m)(?<!in )(?<!list\()(?<!set\()(?<!sorted\()\b(?:globals|vars|locals)\(\)"
    r"(?!\.(?:keys|items|values|get|copy)\b|\[['\"]__|\[[^\]\n]{1,200}\](?!\s*=[^=]))(?:[\[.]|\s*[,)]|\s*$)"
    r"|\bsetattr\(\s*(?:_?sys\.modules|\w*(?:module|mod)\b)|\bexec\(|\.__dict__\.update\("
)
# if __name__ == '__main__' | if six.PY2 | if sys.version_info[0] < 3
_NEVER = re.compile(
    r"(?i)__name__ == '__main__'|\S*py(?:thon)?_?2|\S*version_info(?:\[0\]|\.major)? (?:== 2|< 3|< \(3,(?: 0)?\))"
)
_ALWAYS = re.compile(r"(?i)\S*py(?:thon)?_?3k?|\S*version_info(?:\[0\]|\.major)? (?:== 3|> 2|>= 3|>=? \(3,(?: 0)?\))")


class ModuleSource:
    """A parsed module. A lazy one also has the names that it declares for type checkers."""

    def __init__(self, module: str, data: bytes, *, is_package: bool) -> None:
        self.module, self._package = module, module if is_package else module.rpartition(".")[0]
        self.text, self.is_lazy = decode_source(data), bool(LAZY.search(data))
        self._tree = ast.parse(self.text)
        self._nodes = list(_executed(self._tree.body, typed=self.is_lazy))
        shared = (name for node in ast.walk(self._tree) if isinstance(node, ast.Global) for name in node.names)
        self.members: dict[str, Member] = dict.fromkeys(shared, self._tree)
        self.members |= self.bindings(self._tree.body, typed=self.is_lazy)
        imports = (node for node in self._nodes if isinstance(node, ast.ImportFrom))
        self.stars = [self._imported(node) for node in imports if node.names[0].name == "*"]
        """The modules from which it imports `*`."""

    def bindings(self, body: list[ast.stmt], *, typed: bool = False) -> dict[str, Member]:
        """Give the names that a module's or a class's body binds. With `typed`, a bare annotation binds one too."""
        members: dict[str, Member] = {}
        values: dict[ast.AST, ast.AST] = {}
        for node in _executed(body, typed=typed):
            if isinstance(node, ast.Assign):
                values |= dict.fromkeys(node.targets, node)
            elif isinstance(node, ast.AnnAssign):
                values[node.target] = node
            elif isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
                members[node.id] = values.get(node, node)
            elif isinstance(node, ast.Name) and isinstance(node.ctx, ast.Del):
                members.pop(node.id, None)
            elif isinstance(node, ast.ImportFrom):
                members |= {it.asname or it.name: f"{self._imported(node)}.{it.name}" for it in node.names}
            elif isinstance(node, ast.Import):
                tops = ((it, it.name.partition(".")[0]) for it in node.names)
                members |= {it.asname or top: it.name if it.asname else top for it, top in tops}
            elif isinstance(node, _SCOPES):
                members[getattr(node, "name", "")] = node
        return members

    def path(self, expression: ast.expr) -> str:
        """Give the dotted path of a base class, a decorator or an alias, without its arguments."""
        first, dot, rest = re.split(r"[(\[]", ast.unparse(expression))[0].partition(".")
        member = self.members.get(first)
        return (member if isinstance(member, str) else f"{self.module}.{first}") + dot + rest

    def may_make(self, name: str) -> bool:
        """Whether it may come by the name in a way that its source does not spell out."""
        getter = self.members.get("__getattr__")
        code = ast.unparse(getter) if isinstance(getter, ast.FunctionDef) else ""
        lines = self.text.split("\n")
        if isinstance(getter, ast.FunctionDef):  # It keeps what it has loaded in `globals()`, which makes no new name.
            del lines[getter.lineno - 1 : getter.end_lineno]
        if _MAKES_NAMES.search("\n".join(lines)) or (self.is_lazy and name in _strings(self._tree)):
            return True
        if not (asked := re.search(r"def __getattr__\((\w+)", code)):
            return self.is_lazy and "TYPE_CHECKING" not in self.text and "attach" not in self.text
        # A getter serves other names if it hands the name on with no table, or if its table is another module's.
        tables = re.findall(rf"\b{asked[1]} (?:not )?in (\w+)|\b(\w+)(?:\[|\.get\(){asked[1]}\b", code)
        hands_on = re.search(rf"(?m)^\s*(?:return|\w+ =) (?!f?['\"]).*\(.*\b{asked[1]}\b", code)
        is_foreign = any(isinstance(self.members.get(one or other), str) for one, other in tables)
        return is_foreign or "hasattr(" in code or bool(hands_on and not any(other for _, other in tables))

    def exports(self, name: str) -> bool | None:
        """Whether `import *` takes the name if it is there. None where `__all__` is computed."""
        uses = [node for node in self._nodes if isinstance(node, ast.Name) and node.id == "__all__"]
        value = getattr(self.members.get("__all__"), "value", None)
        if not uses or (value and name in _strings(value)):
            return bool(uses) or not name.startswith("_")
        is_literal = all(isinstance(item, ast.Constant) for item in getattr(value, "elts", [None]))
        return False if is_literal and len(uses) == 1 else None

    def lazy_homes(self, name: str) -> Iterator[str]:
        """Give the modules that a lazy module's tables pair with the name."""
        for node in self._nodes if self.is_lazy else ():
            for key, value in zip(node.keys, node.values, strict=True) if isinstance(node, ast.Dict) else ():
                keys, values = _strings(key) if key else set(), _strings(value)
                for home in sorted(values if name in keys else keys if name in values else ())[:3]:
                    home = home.partition(":")[0].removesuffix(f".{name}")
                    yield from (f"{self.module}.{home.lstrip('.')}", home)

    def origins(self, name: str) -> set[str]:
        """Give the modules from which it takes a class or function, as `from a import name` or as `a.name`."""
        nodes = list(ast.walk(self._tree))
        imports = (it for it in nodes if isinstance(it, ast.ImportFrom) and any(each.name == name for each in it.names))
        used = {self.path(it.value) for it in nodes if isinstance(it, ast.Attribute) and it.attr == name}
        return {*map(self._imported, imports), *(it for it in used if not it.startswith(f"{self.module}."))}

    def _imported(self, node: ast.ImportFrom) -> str:
        return resolve_name("." * node.level + (node.module or ""), self._package)


def _executed(body: list[ast.stmt], *, typed: bool) -> Iterator[ast.AST]:
    """Walk, in order, what runs when Python 3 imports a module. With `typed`, add what type checkers see."""
    stack: list[ast.AST] = [*reversed(body)]
    while stack:
        node = stack.pop()
        if isinstance(node, ast.If):
            plain = (test := ast.unparse(node.test)).removeprefix("not ")
            is_false = bool(_NEVER.fullmatch(plain)) or (plain.endswith("TYPE_CHECKING") and not typed)
            never, always = (is_false, bool(_ALWAYS.fullmatch(plain)))[:: 1 if test == plain else -1]
            stack += reversed([*([] if never else node.body), *([] if always else node.orelse)])
        elif typed or not isinstance(node, ast.AnnAssign) or node.value:
            yield node
            stack += () if isinstance(node, (*_SCOPES, ast.comprehension)) else [*ast.iter_child_nodes(node)][::-1]


def _strings(tree: ast.AST) -> set[str]:
    return {node.value for node in ast.walk(tree) if isinstance(node, ast.Constant) and isinstance(node.value, str)}
