"""Read a YAML data file into a validated model. Every failure names the file and the line."""

import ast
import inspect
import re
from collections.abc import Sequence
from itertools import pairwise
from typing import Any, TypeVar

import yaml
from pydantic import BaseModel, ConfigDict, ValidationError

from bot.errors import InputError
from bot.text import patterns

MAX_BYTES = 256 * 1024
MAX_NODES = 50_000
"""Counted with aliases expanded, so that a few lines of nested aliases cannot fill the memory."""
MAX_DEPTH = 30
BUNDLED = "bot/signatures/"
"""How the names of our own files start. A test checks their limits and patterns, so that a start need not."""
_CAUSES = {
    "extra_forbidden": "unknown key",
    "too_long": "too many entries: the limit is {max_length}",
    "too_short": "too few entries: it needs at least {min_length}",
    "string_too_long": "too long: the limit is {max_length} characters",
    "string_type": "expected a single text",
    **dict.fromkeys(("tuple_type", "list_type"), "expected a list, as in `[a, b]`"),
    **dict.fromkeys(("model_type", "dict_type"), "expected `key: value` pairs"),
}
"""Plain words for the errors that pydantic describes by Python's types."""

# Every scalar stays a string until its model reads it: YAML's own typing would turn version 3.10 into 3.1.
_Loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_NULLS = {"", "~", "null", "Null", "NULL"}
# Text copied from a web page has no-break spaces. Those inside a value stay; those that lay the file out become plain.
_SPACES = "[ \xa0\u2002-\u200a\u202f\u3000]"
_WIDE_SPACES = re.compile(rf"(?m)(?:^|(?<=[-:,\[{{])){_SPACES}++|(?<!{_SPACES}){_SPACES}++(?=[#\]}}]|\r?$)")


def _describe_fields(schema: dict[str, Any], model: type[BaseModel]) -> None:
    """Put the fields' docstrings into a JSON Schema. Pydantic's own option reads the source at every start."""
    for base in reversed(model.__mro__[: model.__mro__.index(BaseModel)]):
        definition = next(it for it in ast.parse(inspect.getsource(base)).body if isinstance(it, ast.ClassDef))
        for pair in pairwise(definition.body):
            match pair:
                case ast.AnnAssign(target=ast.Name(id=name)), ast.Expr(value=ast.Constant(value=str(text))):
                    key = model.model_fields[name].alias or name
                    schema.get("properties", {}).get(key, {})["description"] = inspect.cleandoc(text)


class Strict(BaseModel):
    """Base of the models of data files: an unknown key is an error, and docstrings reach the JSON Schema."""

    model_config = ConfigDict(extra="forbid", frozen=True, json_schema_extra=_describe_fields, defer_build=True)


Model = TypeVar("Model", bound=BaseModel)


def load(name: str, text: str, model: type[Model]) -> Model:
    """Validate `text`, the content of the file `name`. An empty file is an empty mapping."""
    if len(text.encode(errors="replace")) > MAX_BYTES:
        raise InputError(f"larger than {MAX_BYTES // 1024} KB", path=name)
    bundled = name.startswith(BUNDLED)
    text = text.removeprefix("\ufeff")
    if not text.isascii():
        text = _WIDE_SPACES.sub(lambda spaces: " " * len(spaces[0]), text)
    try:
        if not bundled:
            _check_limits(name, text)
        root = yaml.compose(text, _Loader)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise InputError(f"not valid YAML: {error.problem}{_hint(text, line)}", path=name, line=line) from None
    except (yaml.YAMLError, UnicodeError) as error:
        raise InputError(f"not valid YAML: {str(error).splitlines()[0]}", path=name) from None
    data = _plain(name, root) if root else None
    try:
        with patterns.budget():
            return model.model_validate({} if data is None else data, context={"bundled": bundled})
    except ValidationError as error:
        # A misspelt key also shows as a missing one; the misspelling is the cause.
        first = min(error.errors(), key=lambda e: e["type"] != "extra_forbidden")
        plain = _CAUSES.get(first["type"], "").format_map(first.get("ctx", {}))
        cause = plain or first["msg"].removeprefix("Value error, ")
        where = ".".join(map(str, first["loc"]))
        raise InputError(
            f"{where + ': ' if where else ''}{cause}", path=name, line=_line_of(root, first["loc"])
        ) from None


def _hint(text: str, line: int) -> str:
    """Name the commonest mistakes, which the parser's message does not."""
    written = "".join(text.split("\n")[line - 1 : line])
    if written.lstrip(" ").startswith("\t"):
        return " (indent with spaces, not tabs)"
    value = written.partition(": ")[2].strip()
    plain = not value.startswith(("'", '"', "{", "["))
    if plain and (": " in value or value.startswith(("`", "@", "*", "%"))):
        return " (put the value in quotes)"
    return ""


def _check_limits(name: str, text: str) -> None:
    """Measure the document from its events, before anything recursive touches it."""
    sizes: dict[str | None, int] = {}
    opened: list[tuple[str | None, int]] = []
    nodes = 0
    for event in yaml.parse(text, _Loader):
        line = event.start_mark.line + 1 if event.start_mark else 1
        if isinstance(event, yaml.AliasEvent):
            if any(anchor == event.anchor for anchor, _ in opened):
                raise InputError("an alias refers to itself", path=name, line=line)
            nodes += sizes.get(event.anchor, 1)
        elif isinstance(event, yaml.CollectionStartEvent):
            opened.append((event.anchor, nodes))
            nodes += 1
        elif isinstance(event, yaml.CollectionEndEvent):
            anchor, before = opened.pop()
            sizes[anchor] = nodes - before
        elif isinstance(event, yaml.ScalarEvent):
            sizes[event.anchor] = 1 + len(event.value) // 100
            nodes += sizes[event.anchor]
        if nodes > MAX_NODES or len(opened) > MAX_DEPTH:
            raise InputError("too deeply nested, or its aliases expand too far", path=name, line=line)


def _plain(name: str, node: yaml.Node, depth: int = 0) -> Any:
    if depth > MAX_DEPTH:
        raise InputError("its aliases are too deeply nested", path=name, line=node.start_mark.line + 1)
    if isinstance(node, yaml.SequenceNode):
        return [_plain(name, item, depth + 1) for item in node.value]
    if isinstance(node, yaml.MappingNode):
        mapping = {}
        for key, value in node.value:
            if not isinstance(key, yaml.ScalarNode):
                raise InputError("a key must be plain text", path=name, line=key.start_mark.line + 1)
            if key.value in mapping:
                raise InputError(f"the key {key.value!r} is given twice", path=name, line=key.start_mark.line + 1)
            mapping[key.value] = _plain(name, value, depth + 1)
        return mapping
    unquoted = isinstance(node, yaml.ScalarNode) and not node.style
    return None if unquoted and node.value in _NULLS else node.value


def _line_of(node: yaml.Node | None, location: Sequence[int | str]) -> int:
    line = node.start_mark.line if node else 0
    for step in location:
        if isinstance(node, yaml.SequenceNode) and isinstance(step, int) and step < len(node.value):
            node = node.value[step]
            line = node.start_mark.line
        elif isinstance(node, yaml.MappingNode):
            for key, value in node.value:
                if key.value == step:
                    node, line = value, key.start_mark.line
    return line + 1
