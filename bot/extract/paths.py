"""Read a frame's path: the package that it was installed with, and the part of it that every build shares."""

import re

from bot.extract.facts import table

_BINARY_VERSION = re.compile(
    r"(?i)\.(?:cpython-|cp\d|abi3|pypy).*|-[0-9a-f]{8,16}\b.*|(?:[-.]\d+)*+\.*(?:so|dylib|dll|pyd|exe|node)\b.*|\d{8,}.*"
)
# main.3f9a1c.js    app-0f8fad5b-d9cb-469f-a165-70867728950e    shop-1.4.2    torchinductor's cq5xk…7a.py
_HASH = re.compile(
    r"[._~-]?(?<![A-Za-z0-9])(?:[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}|(?=[a-f]*\d)(?:[0-9a-f]{8,}+"
    r"|(?<=[.~-])(?=\d*[a-f])[0-9a-f]{6,7})|(?=[a-z]*\d)[a-z0-9]{32,}+)(?![A-Za-z0-9])|[-@]v?\d+(?:\.\d+)+(?=$|\.[a-z])"
)
# Rollup, Vite and esbuild write eight characters of base 64 or base 32: index-BxK3f9aZ.js, but not my-TreeView.js.
_BUNDLE_HASH = re.compile(
    r"[.-](?!(?:[A-Z]?[a-z]{2,}+[_-]?)++\d{0,3}\.)(?=[a-z_-]*[A-Z0-9])[\w-]{8}(?=(?:\.chunk|\.min)?\.[cm]?js$)"
)
# tmpk3j_x9qa    .tmpA1b2C3    pip-install-k3j_x9qa    _MEI123456    .mount_AppXyZ123
_TEMPORARY = re.compile(
    r"^(?:(tmp|pip-[a-z-]+-|build-env-|\w+_generated_file)(?!l[a-z]*(?:\.|$))[a-z0-9_]{8}|(\.tmp|tmp\.)[A-Za-z0-9]{6,10}"
    r"|(_MEI|go-build|ipykernel_|pytest-|onefile_)[\d_]+|(\.mount_)\w+)(?=$|[.-])"
)


def installed_package(path: str) -> str | None:
    """Return the package that a path lies in, if it lies where a package manager puts things.

    >>> installed_package("/env/lib/python3.12/site-packages/pillow.libs/libtiff-0a86184d.so.6")
    'pillow'
    """
    for word, pattern in table("install-paths"):
        if word in path and (found := re.compile(pattern).match(path)):
            return str(found["name"])
    return None


def library_stem(module: str) -> str:
    """Return a binary's name without what changes from one build or system to the next.

    >>> [library_stem(name) for name in ("libfoo-2.so.0.1", "libfoo.1.dylib", "_C.cpython-311-x86_64-linux-gnu.so")]
    ['libfoo', 'libfoo', '_C']
    """
    return without_hash(_BINARY_VERSION.sub("", module)) or module


def tail(path: str) -> str:
    """Return the file and its folder, which tell files apart and are the same in a checkout and an installation."""
    parts = [part for part in path.split("/") if part not in ("", ".", "..")]
    parts = [without_hash(part) for part in parts[-2:]]
    # A file that is named by its hash alone lies in a folder that is named by the hash's start.
    return "/".join(filter(None, parts[-1:] if parts and parts[-1].startswith(".") else parts))


def without_hash(name: str) -> str:
    """Return the name of a file or a folder without a build's hash, its version or a temporary name's random part.

    >>> [without_hash(name) for name in ("main.3f9a1c.js", "index-BxK3f9aZ.js", "tmpk3j_x9qa.py", "sha256.js")]
    ['main.js', 'index.js', 'tmp.py', 'sha256.js']
    """
    if name.removesuffix(".py").isalpha() and not name.startswith("tmp"):
        return name
    name = _HASH.sub("", _TEMPORARY.sub(lambda found: found[found.lastindex or 0], name))
    return _BUNDLE_HASH.sub("", name) if name.endswith("js") else name
