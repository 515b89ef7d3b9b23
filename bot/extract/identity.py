"""Name a frame so that the same code is equal across formats, builds and machines."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from bot.extract.facts import lazy
from bot.extract.model import Language
from bot.extract.symbols import function_name


@dataclass(frozen=True, slots=True)
class Names:
    function: str | None
    module: str | None
    identity: str
    installed: bool = False
    """It lies where a package manager puts things, so that `module` is a package's name."""
    standard: bool = False
    """It is part of the language's standard library."""


_LIBRARY_VERSION = lazy(
    r"(?i)\.(?:cpython-|cp\d|abi3|pypy).*|-[0-9a-f]{8,16}\b.*|(?:[-.]\d+)*+\.*(?:so|dylib|dll|pyd|exe|node)\b.*|\d{8,}.*"
)
_PYTHON_PACKAGES = lazy(r"(?i).*/(?:site|dist)-packages/(?:[^/]+\.egg/)?|.*\.(?:egg|whl|pex|zip)/")
_PYTHON_STANDARD = lazy(r"(?i).*/lib(?:64)?/(?:python|pypy)[\d.]*t?/|(?:[a-z]:|\.)/(?:.*/)?lib/|<frozen ")
_NOTEBOOK = lazy(r"<ipython-input|.*ipykernel_\d+/|Cell |Input ")
_GEM = lazy(r".*/gems/([\w.-]+?)-\d[^/]*/")
_CRATE = lazy(r".*/registry/src/[^/]+/([\w-]+?)-\d+\.\d")
_JAVA_GENERATED = lazy(r"\$\$Lambda[^.]*|\$\$\w+\$\$\w+|(?<=\$)\d+|(?<=Accessor)\d+|(?<=\$Proxy)\d+")
_JAVA_LAMBDA = lazy(r"lambda\$([\w<>]+?)\$.*")
_GO_CLOSURE = lazy(r"\[\.\.\.\]|-fm\b|\.(?:func|gowrap|deferwrap)\d+(?:\.\d+)*|[(*)]")
_GO_MODULE = lazy(r"[\w-]+\.[a-z]+/(?:[\w.-]+/)?([\w-]+)")
_DOTNET_GENERATED = lazy(r"(?:<>c\w*(?:`\d+)?\.)?<+(\w+)>.*")
_DOTNET_GENERIC = lazy(r"`\d+|\[[^\[\]]*\]")
_RUBY_BLOCK = lazy(r"^(?:(?:block|rescue|ensure)(?: \(\d+ levels\))? in )+")


def names(language: Language, function: str | None, module: str | None, file: str | None) -> Names:
    return _READERS[language]((function or "").strip(), module, (file or "").replace("\\", "/"))


def library_stem(module: str) -> str:
    """Return a binary's name without what changes from one build or system to the next.

    >>> [library_stem(name) for name in ("libfoo-2.so.0.1", "libfoo.1.dylib", "_C.cpython-311-x86_64-linux-gnu.so")]
    ['libfoo', 'libfoo', '_C']
    """
    return _LIBRARY_VERSION.sub("", module) or module


def _tail(path: str) -> str:
    """Return the file and its folder, which tell files apart and are the same in a checkout and an installation."""
    return "/".join([part for part in path.split("/") if part not in ("", ".", "..")][-2:])


def _native(function: str, module: str | None, file: str) -> Names:
    name = function_name(function)
    binary = (module or "").replace("\\", "/").rpartition("/")[2].strip(" ?") or None
    if crate := _CRATE.match(file):
        return Names(name, binary or crate[1], name or f"{crate[1]}/{_tail(file)}", installed=not binary)
    if name:
        # MPI's profiling interface gives each function a second name.
        return Names(name, binary, name[1:] if name.startswith("PMPI_") else name)
    return Names(None, binary, f"[{library_stem(binary)}]" if binary else _tail(file) if "." in file else "")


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
        f"{_tail(inner)}:{function.rpartition('.')[2]}",
        bool(installed),
        bool(root and not installed),
    )


def _java(function: str, module: str | None, file: str) -> Names:
    function = _JAVA_LAMBDA.sub(r"\1", _JAVA_GENERATED.sub("", function)).replace("$.", ".").rstrip("$")
    return Names(function or None, ".".join(function.split(".")[:-2][:3]) or None, function)


def _javascript(function: str, module: str | None, file: str) -> Names:
    function = function.removeprefix("async ").removeprefix("new ").partition(" [as ")[0]
    _, installed, inner = file.partition("?")[0].rpartition("node_modules/")
    package = "/".join(inner.split("/")[: 2 if inner.startswith("@") else 1]) if installed else None
    # The receiver's class, before the dot, depends on the caller.
    method = "" if "anonymous" in function else function.rpartition(".")[2]
    identity = ":".join(filter(None, (_tail(inner.removeprefix("node:")), method)))
    return Names(function or None, package, identity, bool(installed), file.startswith(("node:", "internal/")))


def _go(function: str, module: str | None, file: str) -> Names:
    function = _GO_CLOSURE.sub("", function.rpartition("/vendor/")[2])
    hosted = _GO_MODULE.match(function)
    package = hosted[1] if hosted else re.split(r"[/.]", function)[0]
    # An inlined closure is named after every function that it was inlined into. The last is its own.
    path, _, last = function.rpartition("/")
    first, *rest = last.split(".")
    identity = ".".join([f"{path}/{first}".lstrip("/"), *rest[-2:]])
    standard = not hosted and ("/go/src/" in file or "/libexec/src/" in file or file.startswith(f"{package}/"))
    return Names(
        function or None, package or None, identity, "@v" in file or "/vendor/" in file, standard and package != "main"
    )


def _dotnet(function: str, module: str | None, file: str) -> Names:
    function = _DOTNET_GENERIC.sub("", _DOTNET_GENERATED.sub(r"\1", function.replace("+", ".")))
    return Names(function or None, function.partition(".")[0] or None, function)


def _ruby(function: str, module: str | None, file: str) -> Names:
    function = _RUBY_BLOCK.sub("", function)
    gem = _GEM.match(file)
    # Only Ruby 3.4 and later print the class.
    identity = f"{_tail(file)}:{re.split(r'[#.]', function)[-1]}"
    standard = not gem and ("/lib/ruby/" in file or file.startswith("<internal:"))
    return Names(function or None, gem[1] if gem else None, identity, bool(gem), standard)


_READERS: dict[Language, Callable[[str, str | None, str], Names]] = {
    "native": _native,
    "python": _python,
    "java": _java,
    "javascript": _javascript,
    "go": _go,
    "dotnet": _dotnet,
    "ruby": _ruby,
}
