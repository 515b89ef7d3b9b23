"""Sort the tests into the quick suite and the `system` one, and keep the quick one's databases cheap."""

import inspect
import subprocess
from functools import cache
from types import CodeType, ModuleType

import pytest

_QUICK = {"Git", "empty_database"}
"""git starts in milliseconds, and a test that wants PostgreSQL has that in its parameters."""


def is_system(item):
    """Whether a test has PostgreSQL for a parameter, or it or a fixture starts a process or a browser."""
    if not isinstance(item, pytest.Function):
        return False
    parameters = item.callspec.params.values() if hasattr(item, "callspec") else ()
    if any(isinstance(each, str) and each == "postgresql" for each in parameters) or "browser" in item.fixturenames:
        return True
    fixtures = [definitions[-1].func for definitions in item._fixtureinfo.name2fixturedefs.values()]
    test = item.function.hypothesis.inner_test if hasattr(item.function, "hypothesis") else item.function
    return any(map(starts_a_process, [test, *fixtures]))


@cache
def starts_a_process(function):
    """Whether the function names `subprocess`, or a function or class of the tests' that does."""
    seen, waiting = set(), [function]
    while waiting:
        each = waiting.pop()
        if each is subprocess:
            return True
        if id(each) not in seen:
            seen.add(id(each))
            waiting += _named_by(each)
    return False


def _named_by(value):
    if not (callable(value) and _is_ours(getattr(value, "__module__", None))):
        return []
    value = inspect.unwrap(value)
    if getattr(value, "__name__", "") in _QUICK:
        return []
    if inspect.isclass(value):
        return [*vars(value).values()]
    if not inspect.isfunction(value):
        return []
    names = _names(value.__code__)
    found = [value.__globals__[name] for name in names if name in value.__globals__]
    modules = [each for each in found if isinstance(each, ModuleType) and _is_ours(each.__name__)]
    return found + [getattr(module, name) for module in modules for name in names if hasattr(module, name)]


def _is_ours(module):
    return isinstance(module, str) and module.startswith("tests.")


def _names(code):
    return {*code.co_names}.union(*(_names(each) for each in code.co_consts if isinstance(each, CodeType)))


def share_sqlite_work(monkeypatch):
    """Let this process's SQLite engines share their compiled statements, and not wait for the disk."""
    from bot.store import database

    create, compiled = database.create_engine, {}
    first = create("sqlite://")
    first.connect().close()  # A dialect learns of its database on the first connection.
    first.dispose()

    def create_engine(url, **options):
        engine = create(url, **options)
        if engine.name == "sqlite":
            # The dialect object is part of each statement's key.
            engine.dialect = first.dialect
            engine.update_execution_options(compiled_cache=compiled)
        return engine

    monkeypatch.setattr(database, "create_engine", create_engine)
    monkeypatch.setattr(database, "_SQLITE_SETUP", [*database._SQLITE_SETUP, "PRAGMA synchronous=OFF"])
