"""Decode mangled C++, Rust and Swift names."""

import re

import pycxxfilt

_LONGEST = 1200
_NESTED = re.compile(r"_*Z+(?:N[KVRO]*|L)?(St)?")
_SWIFT = re.compile(r"_?\$[sS](?=[1-9])")
_LENGTH = re.compile(r"[1-9]\d{0,3}")
_RUST_HASH = re.compile(r"\d\dh[0-9a-f]{16}|\d\d_[0-9a-f]{12}")
_RUST_ESCAPE = re.compile(r"\$(LT|GT|LP|RP|RF|BP|SP|UP|C|u[0-9a-f]{2})\$|\$(x[0-9a-f]{2})")
_RUST_ESCAPES = {"LT": "<", "GT": ">", "LP": "(", "RP": ")", "RF": "&", "BP": "*", "SP": "@", "UP": "~", "C": ","}


def demangle(name: str) -> str:
    """Return the readable form of an Itanium, MSVC, Rust or Swift name. Any other name is returned as it is.

    >>> demangle("_ZN3foo3barEi"), demangle("_ZN3foo3barINS_9cut_sho")
    ('foo::bar(int)', 'foo::bar')
    """
    if swift := _SWIFT.match(name):
        return _swift_parts(name, swift.end()) or name
    if len(name) <= _LONGEST and not _RUST_HASH.search(name):
        try:
            if readable := pycxxfilt.demangle(name):
                return str(readable)
        except ValueError:
            pass
    return _leading_parts(name) or name


def _leading_parts(name: str) -> str:
    """Read a list of parts, each after its length: Rust's older scheme, or a C++ name that was cut short."""
    if not (start := _NESTED.match(name)):
        return ""
    parts, place = ["std"] if start[1] else [], start.end()
    while (length := _LENGTH.match(name, place)) and (place := length.end() + int(length[0])) <= len(name):
        parts.append(name[length.end() : place])
    return unescape_rust("::".join(parts))


def _swift_parts(name: str, place: int) -> str:
    """Read a Swift name's module, types and function. Each type is followed by a letter for its kind."""
    parts: list[str] = []
    while (length := _LENGTH.match(name, place)) and (place := length.end() + int(length[0])) <= len(name):
        parts.append(name[length.end() : place])
        if name[place : place + 1] in ("C", "V", "O", "P"):
            place += 1
        elif len(parts) > 1:
            break
    return ".".join(parts) if len(parts) > 1 else ""


def unescape_rust(name: str) -> str:
    """Decode the escapes of a Rust name, which tools that take it for a C++ one leave in."""
    return _RUST_ESCAPE.sub(_unescaped, name.replace("_$LT$", "$LT$")).replace("..", "::")


def _unescaped(escape: re.Match[str]) -> str:
    code = escape[1] or escape[2]
    return _RUST_ESCAPES.get(code) or chr(max(32, int(code[1:], 16)))
