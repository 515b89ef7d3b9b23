"""Read a frame's path: the package that it was installed with, and the part of it that every build shares."""

import re

from bot.extract.facts import pattern_in, table

_BINARY_VERSION = pattern_in("unstable-names", "binary-version")
_HASH = pattern_in("unstable-names", "file-hash")
_BUNDLE_HASH = pattern_in("unstable-names", "bundle-hash")
_TEMPORARY = pattern_in("unstable-names", "temporary")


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
