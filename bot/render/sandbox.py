"""Run a repository's template within limits.

Jinja's sandbox keeps a template away from Python's internals, but lets it loop for ever or build a string that fills
the memory. So templates get only the part of the language that cannot grow a value: no calls, arithmetic, macros or
includes. What remains is loops and output, and both are metered.
"""

import time
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from typing import Any

from jinja2 import StrictUndefined, Template, TemplateError, TemplateSyntaxError, nodes, pass_context
from jinja2.runtime import Context, LoopContext
from jinja2.sandbox import ImmutableSandboxedEnvironment

from bot.errors import InputError

MAX_SOURCE = 16_000
MAX_OUTPUT = 60_000
MAX_STEPS = 5_000
MAX_SECONDS = 1.0

_FILTERS = ("capitalize", "default", "first", "last", "length", "lower", "trim", "upper")
_TESTS = ("defined", "none", "undefined")
_NODES = (
    *(nodes.Output, nodes.TemplateData, nodes.If, nodes.For, nodes.Assign),
    *(nodes.Name, nodes.Const, nodes.List, nodes.Tuple, nodes.Getattr, nodes.Getitem, nodes.Slice, nodes.Neg),
    *(nodes.Compare, nodes.Operand, nodes.And, nodes.Or, nodes.Not, nodes.CondExpr, nodes.Filter, nodes.Test),
)
_LOOP_ATTRIBUTES = ("first", "last", "index", "index0", "length")
_METER = "loop meter"  # with a space, so that no template can name it


class _Environment(ImmutableSandboxedEnvironment):
    def getattr(self, obj: Any, attribute: str) -> Any:
        if isinstance(obj, LoopContext) and attribute in _LOOP_ATTRIBUTES:
            return getattr(obj, attribute)
        return self.getitem(obj, attribute)

    def getitem(self, obj: Any, argument: Any) -> Any:
        """Look up an item. A template never reaches an attribute."""
        try:
            return obj[argument]
        except (TypeError, LookupError):
            return self.undefined(f"there is no field {str(argument)[:50]!r}")


class _Meter:
    def __init__(self) -> None:
        self.steps = 0
        # This thread's own time, so that a busy machine does not change a comment.
        self.deadline = time.thread_time() + MAX_SECONDS

    def count(self, items: Iterable[Any]) -> Iterator[Any]:
        for item in items:
            self.steps += 1
            if self.steps > MAX_STEPS or time.thread_time() > self.deadline:
                raise TemplateError("it loops for too long")
            yield item


@pass_context
def _metered(context: Context, items: Iterable[Any]) -> Iterator[Any]:
    meter: _Meter = context[_METER]
    return meter.count(items)


def _join(items: list[Any], separator: str = "") -> str:
    if not isinstance(items, list | tuple):
        raise TemplateError("`join` needs a list")
    texts = [str(item) for item in items]
    if sum(map(len, texts)) + len(texts) * len(separator) > MAX_OUTPUT:
        raise TemplateError("it writes too much")
    return separator.join(texts)


_environment = _Environment(undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True, optimized=False)
_environment.globals.clear()
_environment.filters = {name: _environment.filters[name] for name in _FILTERS} | {"join": _join, _METER: _metered}
_environment.tests = {name: _environment.tests[name] for name in _TESTS}


def render(name: str, source: str, values: Mapping[str, Any]) -> str:
    """Render a template. Raises `InputError`, naming the template, if it is broken or passes a limit."""
    template = _compile(name, source)
    chunks, size = [], 0
    try:
        for chunk in template.generate({**values, _METER: _Meter()}):
            size += len(chunk)
            if size > MAX_OUTPUT:
                raise TemplateError("it writes too much")
            chunks.append(chunk)
    except Exception as error:  # a template can provoke nearly any exception, as by comparing a text with a number
        raise InputError(str(error)[:200], path=name, line=_line_in(name, error)) from None
    return "".join(chunks)


@lru_cache(maxsize=256)
def _compile(name: str, source: str) -> Template:
    if len(source) > MAX_SOURCE:
        raise InputError(f"longer than {MAX_SOURCE:,} characters", path=name)
    try:
        # Strip line ends, because a space after a tag would stop Jinja from trimming the line break.
        tree = _environment.parse("\n".join(map(str.rstrip, source.removeprefix("\ufeff").split("\n"))))
        for node in tree.find_all(nodes.Node):
            if refusal := _refusal(node):
                raise TemplateSyntaxError(refusal, node.lineno or 1)
        for loop in list(tree.find_all(nodes.For)):
            loop.iter = nodes.Filter(loop.iter, _METER, [], [], None, None, lineno=loop.lineno)
        code = _environment.compile(tree.set_environment(_environment), name, name)  # type: ignore[call-overload]
        return Template.from_code(_environment, code, {})
    except TemplateSyntaxError as error:
        raise InputError(str(error.message), path=name, line=error.lineno) from None
    except (RecursionError, SyntaxError, MemoryError, ValueError):
        raise InputError("too deeply nested, or a number in it is too long", path=name) from None


def _refusal(node: nodes.Node) -> str | None:
    if not isinstance(node, _NODES) or (isinstance(node, nodes.For) and node.recursive):
        return "a template may use only variables, comparisons, filters, `if`, `for` and `set`"
    if isinstance(node, nodes.Filter) and node.name not in _environment.filters:
        return f"no filter {node.name!r}; there are {', '.join(sorted([*_FILTERS, 'join']))}"
    if isinstance(node, nodes.List | nodes.Tuple) and not all(isinstance(item, nodes.Const) for item in node.items):
        return "a list may hold only constants"
    return None


def _line_in(name: str, error: Exception) -> int | None:
    """Find the template's line in a traceback, which Jinja has rewritten to hold it."""
    line, entry = None, error.__traceback__
    while entry:
        if entry.tb_frame.f_code.co_filename == name:
            line = entry.tb_lineno
        entry = entry.tb_next
    return line
