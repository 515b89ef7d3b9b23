"""Crash a program in each further runtime that installs in seconds. `inner` fails, called by `outer`."""

import pytest

from tests.extract.formats.test_dialects import last_words
from tests.extract.support import read
from tests.extract.test_real_crashes import needs, run  # noqa: F401

PHP = """<?php namespace Shop;
class Cart { function inner() { throw new \\RuntimeException("no total"); } static function outer() { (new Cart)->inner(); } }
try { Cart::outer(); } catch (\\Exception $error) { throw new \\LogicException("wrapped", 0, $error); }"""
LUA = "local function inner(t) return t.x.y end\nfunction outer() return (inner({})) end\nouter()"
ELIXIR = "defmodule Cart do\n def inner(%{a: a}), do: a\n def outer(x), do: inner(x) + 1\nend\nCart.outer(1)"
ERLANG = "#!/usr/bin/env escript\n-mode(compile).\ninner(X) -> {ok, Y} = X, Y.\nouter(X) -> [inner(X)].\nmain(X) -> [outer(X)]."
R = "inner <- function() stop('no total')\nouter <- function() inner()\n"
R_SIGNAL = "inner <- function() tools::pskill(Sys.getpid(), 11)\nouter <- function() inner()\nouter()"
EVAL = "function inner() { eval('null.x') }\nfunction outer() { [1].map(() => inner()) }\nouter()"
PROGRAMS = [
    ("php", "RuntimeException", ["php", "-d", "display_errors=stdout", "-d", "log_errors=0"], "a.php", PHP),
    ("lua", None, ["lua5.4"], "a.lua", LUA),
    ("elixir", "FunctionClauseError", ["elixir"], "a.exs", ELIXIR),
    ("erlang", None, ["escript"], "a.escript", ERLANG),
    ("r", None, ["Rscript"], "a.R", R + "outer()"),
    ("r", "SIGSEGV", ["Rscript"], "a.R", R_SIGNAL),
    ("node", "TypeError", ["node"], "a.js", EVAL),
]


@pytest.mark.parametrize(
    ("format", "kind", "command", "name", "program"),
    [pytest.param(*row, marks=needs(row[2][0]), id=row[0]) for row in PROGRAMS],
)
def test_a_real_crash(run, format, kind, command, name, program):  # noqa: F811
    found = read(run(*command, name, files={name: program}))
    names = [name for name in last_words(found.primary) if name in ("inner", "outer")]
    assert (found.primary.format, found.kind, names) == (format, kind, ["inner", "outer"])
    assert not found.primary.unread
