"""Name a frame so that the same code is equal across formats, builds and machines."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from bot.extract.facts import table
from bot.extract.model import Language
from bot.extract.paths import installed_package, library_stem, tail
from bot.extract.symbols import function_name


@dataclass(frozen=True, slots=True)
class Names:
    function: str | None
    module: str | None
    identity: str
    package: str | None = None
    """The package that it was installed with, if it lies where a package manager puts things."""
    standard: bool = False
    """It is part of the language's standard library."""


_PYTHON_PACKAGES = re.compile(r"(?i).*/(?:site|dist)-packages/(?:[^/]+\.egg/)?|.*\.(?:egg|whl|pex|zip)/")
_PYTHON_STANDARD = re.compile(r"(?i).*/lib(?:64)?/(?:python|pypy)[\d.]*t?/|(?:[a-z]:|\.)/(?:.*/)?lib/|<frozen ")
# Cython prints a function's full name, and the path that its file had in the package's sources:
# pyarrow.lib.check_status pyarrow/error.pxi    pydantic.main.validate_model pydantic/main.py
_CYTHON = re.compile(r"(?P<package>[a-z_]\w*)\.\S+ (?![/~]|\w:)(?:.*\.(?:pyx|pxi|pxd)$|(?:src/)?(?P=package)/)")
_NOTEBOOK = re.compile(r"<ipython-input|.*ipykernel_\d+/|Cell |Input ")
_GO_MODULE = re.compile(r"[\w-]+\.[a-z]+/(?:[\w.-]+/)?([\w-]+)")
_DART_PACKAGE = re.compile(r"(?:package:|packages/)(\w+)/")


def names(language: Language, function: str | None, module: str | None, file: str | None) -> Names:
    """Return a frame's names in the one spelling of its language, which `signatures/facts/languages.yml` gives."""
    if not (function or module or file):
        return Names(None, None, "")
    function = (function or "").strip()
    for pattern, replacement in table("languages")[language].get("rewrite", ()):
        function = re.sub(pattern, replacement, function)
    return _READERS.get(language, _script)(function, module, (file or "").replace("\\", "/"))


def _is_standard(language: Language, file: str) -> bool:
    return bool(re.search(table("languages")[language]["standard"], file))


def _native(function: str, module: str | None, file: str) -> Names:
    name = function_name(function)
    path = (module or "").replace("\\", "/")
    binary = path.rpartition("/")[2].strip(" ?") or None
    # A header of one package is compiled into the binary of another, and a crate into its user's program.
    source = installed_package(file)
    package = installed_package(path) or source
    if name:
        identity = name[1:] if name.startswith("PMPI_") else name  # MPI's profiling interface has second names
    elif source:
        identity = f"{source}/{tail(file)}"
    else:
        identity = f"[{library_stem(binary)}]" if binary else tail(file) if "." in file else ""
    return Names(name, binary or source, identity, package)


def _python(function: str, module: str | None, file: str) -> Names:
    function = function.partition("(")[0] or "<module>"
    if _NOTEBOOK.match(file):
        file = "<cell>"
    function = "<module>" if function.startswith("<cell") else function
    installed = _PYTHON_PACKAGES.match(file)
    root = installed or _PYTHON_STANDARD.match(file)
    inner = file[root.end() :].removesuffix(">") if root else file
    package = inner.partition("/")[0].removesuffix(".py") if root else None
    if not root and (compiled := _CYTHON.match(f"{function} {file}")):
        package, installed = compiled["package"], compiled
    if root and file.startswith("<frozen"):
        inner += ".py"
    elif inner.endswith(".pyc"):
        inner = inner.removesuffix("c")
    return Names(
        function,
        package,
        f"{tail(inner)}:{function.rpartition('.')[2]}",
        package if installed else None,
        bool(root and not installed),
    )


def _java(function: str, module: str | None, file: str) -> Names:
    return Names(function or None, ".".join(function.split(".")[:-2][:3]) or None, function)


def _javascript(function: str, module: str | None, file: str) -> Names:
    inner = file.partition("?")[0].rpartition("node_modules/")[2]
    package = installed_package(file)
    # The receiver's class, before the dot, depends on the caller.
    method = "" if "anonymous" in function else function.rpartition(".")[2]
    identity = ":".join(filter(None, (tail(inner.removeprefix("node:")), method)))
    return Names(function or None, package, identity, package, _is_standard("javascript", file))


def _go(function: str, module: str | None, file: str) -> Names:
    hosted = _GO_MODULE.match(function)
    package = hosted[1] if hosted else re.split(r"[/.]", function)[0]
    # An inlined closure is named after every function that it was inlined into. The last is its own.
    path, _, last = function.rpartition("/")
    first, *rest = last.split(".")
    identity = ".".join([f"{path}/{first}".lstrip("/"), *rest[-2:]])
    standard = not hosted and (_is_standard("go", file) or file.startswith(f"{package}/"))
    installed = package if "@v" in file or "/vendor/" in file else None
    return Names(function or None, package or None, identity, installed, standard and package != "main")


def _dotnet(function: str, module: str | None, file: str) -> Names:
    return Names(function or None, function.partition(".")[0] or None, function)


def _ruby(function: str, module: str | None, file: str) -> Names:
    gem = installed_package(file)
    # Only Ruby 3.4 and later print the class.
    identity = f"{tail(file)}:{re.split(r'[#.]', function)[-1]}"
    return Names(function or None, gem, identity, gem, not gem and _is_standard("ruby", file))


def _dart(function: str, module: str | None, file: str) -> Names:
    origin = _DART_PACKAGE.match(file)
    # The program's own code is a package too, so that only a path tells what was installed.
    return Names(function or None, origin and origin[1], function, installed_package(file), _is_standard("dart", file))


def _php(function: str, module: str | None, file: str) -> Names:
    identity = function if "::" in function else ":".join(filter(None, (tail(file), function)))
    return Names(
        function or None, function.partition("\\")[0] if "\\" in function else None, identity, installed_package(file)
    )


def _julia(function: str, module: str | None, file: str) -> Names:
    package = installed_package(file)
    return Names(function or None, package, f"{tail(file)}:{function}", package, _is_standard("julia", file))


def _r(function: str, module: str | None, file: str) -> Names:
    package, _, name = function.rpartition("::")
    return Names(
        name.strip("`") or None, package or None, name.strip("`"), standard=package in ("base", "methods", "utils")
    )


def _erlang(function: str, module: str | None, file: str) -> Names:
    return Names(function or None, module, function or tail(file))


def _haskell(function: str, module: str | None, file: str) -> Names:
    """Keep the file in the identity: a call stack names the function that was called there, often only `error`."""
    package = re.split(r"-\d", module)[0] if module else None
    return Names(function or None, package, f"{tail(file)}:{function}", standard=package in ("base", "ghc-internal"))


def _script(function: str, module: str | None, file: str) -> Names:
    """Name a frame of a language whose functions are told apart by their files."""
    package = installed_package(file)
    # Lua cuts a long path at its start.
    place = tail(file.partition("/")[2] if file.startswith("...") else file)
    return Names(function or None, package or module, ":".join(filter(None, (place, function))), package, file == "[C]")


_READERS: dict[Language, Callable[[str, str | None, str], Names]] = {
    "native": _native,
    "python": _python,
    "java": _java,
    "javascript": _javascript,
    "go": _go,
    "dotnet": _dotnet,
    "ruby": _ruby,
    "dart": _dart,
    "php": _php,
    "julia": _julia,
    "r": _r,
    "erlang": _erlang,
    "haskell": _haskell,
}
