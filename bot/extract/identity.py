"""Name a frame so that the same code is equal across formats, builds and machines."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from bot.extract.facts import lazy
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


_PYTHON_PACKAGES = lazy(r"(?i).*/(?:site|dist)-packages/(?:[^/]+\.egg/)?|.*\.(?:egg|whl|pex|zip)/")
_PYTHON_STANDARD = lazy(r"(?i).*/lib(?:64)?/(?:python|pypy)[\d.]*t?/|(?:[a-z]:|\.)/(?:.*/)?lib/|<frozen ")
_NOTEBOOK = lazy(r"<ipython-input|.*ipykernel_\d+/|Cell |Input ")
# Lambdas, proxies and mocks get a number or a random tag when they are generated, and so do the methods of a mixin.
_JAVA_GENERATED = lazy(
    r"\$\$Lambda[^.]*|\$\$\w+\$\$\w+|_\$\$_\w+|\$(?:\w+Proxy|\w+Mock|ByteBuddy|auxiliary)\$\w+|(?<=\$)\d+"
    r"|(?<=Accessor)\d+|(?<=\$Proxy)\d+|(?<=jdk\.proxy)\d+|\$[a-z]{3}\d{3}(?=\$)"
)
_JAVA_LAMBDA = lazy(r"lambda\$([\w<>]+?)\$.*")
_GO_CLOSURE = lazy(r"\[\.\.\.\]|-fm\b|\.(?:func|gowrap|deferwrap)\d+(?:\.\d+)*|[(*)]")
_GO_MODULE = lazy(r"[\w-]+\.[a-z]+/(?:[\w.-]+/)?([\w-]+)")
_DOTNET_GENERATED = lazy(r"(?:<>c\w*(?:`\d+)?\.)?<+(\w+)>.*")
_DOTNET_GENERIC = lazy(r"`\d+|\[[^\[\]]*\]")
_RUBY_BLOCK = lazy(r"^(?:(?:block|rescue|ensure)(?: \(\d+ levels\))? in )+")


def names(language: Language, function: str | None, module: str | None, file: str | None) -> Names:
    return _READERS[language]((function or "").strip(), module, (file or "").replace("\\", "/"))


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
    inner = (
        inner + ".py"
        if root and file.startswith("<frozen")
        else inner.removesuffix("c")
        if inner.endswith(".pyc")
        else inner
    )
    return Names(
        function,
        package,
        f"{tail(inner)}:{function.rpartition('.')[2]}",
        package if installed else None,
        bool(root and not installed),
    )


def _java(function: str, module: str | None, file: str) -> Names:
    function = _JAVA_LAMBDA.sub(r"\1", _JAVA_GENERATED.sub("", function)).replace("$.", ".").rstrip("$")
    return Names(function or None, ".".join(function.split(".")[:-2][:3]) or None, function)


def _javascript(function: str, module: str | None, file: str) -> Names:
    function = function.removeprefix("async ").removeprefix("new ").partition(" [as ")[0]
    inner = file.partition("?")[0].rpartition("node_modules/")[2]
    package = installed_package(file)
    # The receiver's class, before the dot, depends on the caller.
    method = "" if "anonymous" in function else function.rpartition(".")[2]
    identity = ":".join(filter(None, (tail(inner.removeprefix("node:")), method)))
    return Names(function or None, package, identity, package, file.startswith(("node:", "internal/")))


def _go(function: str, module: str | None, file: str) -> Names:
    function = _GO_CLOSURE.sub("", function.rpartition("/vendor/")[2])
    hosted = _GO_MODULE.match(function)
    package = hosted[1] if hosted else re.split(r"[/.]", function)[0]
    # An inlined closure is named after every function that it was inlined into. The last is its own.
    path, _, last = function.rpartition("/")
    first, *rest = last.split(".")
    identity = ".".join([f"{path}/{first}".lstrip("/"), *rest[-2:]])
    standard = not hosted and ("/go/src/" in file or "/libexec/src/" in file or file.startswith(f"{package}/"))
    installed = package if "@v" in file or "/vendor/" in file else None
    return Names(function or None, package or None, identity, installed, standard and package != "main")


def _dotnet(function: str, module: str | None, file: str) -> Names:
    function = _DOTNET_GENERIC.sub("", _DOTNET_GENERATED.sub(r"\1", function.replace("+", ".")))
    return Names(function or None, function.partition(".")[0] or None, function)


def _ruby(function: str, module: str | None, file: str) -> Names:
    function = _RUBY_BLOCK.sub("", function)
    gem = installed_package(file)
    # Only Ruby 3.4 and later print the class.
    identity = f"{tail(file)}:{re.split(r'[#.]', function)[-1]}"
    standard = not gem and ("/lib/ruby/" in file or file.startswith("<internal:"))
    return Names(function or None, gem, identity, gem, standard)


_READERS: dict[Language, Callable[[str, str | None, str], Names]] = {
    "native": _native,
    "python": _python,
    "java": _java,
    "javascript": _javascript,
    "go": _go,
    "dotnet": _dotnet,
    "ruby": _ruby,
}
