"""One spelling for a native function (C, C++, Objective-C or Rust), whichever tool printed it."""

import re
from functools import lru_cache

from bot.extract.demangle import demangle, unescape_rust
from bot.extract.facts import pattern_in

_UNNAMED = pattern_in("unstable-names", "unnamed")
_SIMPLE = re.compile(r"([\w:~.@$?]++)(?: ?\(|$)")
_OBJECTIVE_C = re.compile(r"[-+]\[[^\]]+\]")
_DECORATION = pattern_in("unstable-names", "decoration")
_TOKEN = re.compile(r"\boperator ?(?:\(\)|\[\]|<=>|<<=?|>>=?|->\*?|[<>]=?|(?:new|delete)(?:\[\])?)|->|[<>(){}]")
_QUALIFIER = re.compile(r"\s*(?:(?:const|volatile|noexcept|&&?)\s*){0,3}::")
_RUST_SELF = re.compile(r"(?:^|(?<=::))<(?:impl (?:[^<>]*? for )?)?(?:&|mut |dyn |\*const |\*mut )*(?!impl\b)([\w:]+)")
_SUFFIX = pattern_in("unstable-names", "suffix")
_PREFIX = pattern_in("unstable-names", "prefix")
_UNSTABLE_PART = pattern_in("unstable-names", "qualifier")
_RUST_HASH = re.compile(r"::(?:h[0-9a-f]{16}|_[0-9a-f]{12})")
_INSTANCE = re.compile(r"(?<=[a-z])_?\d{4,}$")


@lru_cache(maxsize=20_000)
def function_name(printed: str) -> str | None:
    """Return the qualified name alone, or None for a frame that has none.

    >>> function_name("void ns::Pool<int, std::less<int> >::take<3>(char const (&) [7]) const [clone .cold]")
    'ns::Pool::take'
    >>> function_name("<app::View as core::fmt::Debug>::fmt::{{closure}}::h0123456789abcdef")
    'app::View::fmt'
    """
    text = printed.strip()
    simple = _SIMPLE.match(text)
    if simple and ")::" not in text and " const::" not in text and not simple[1].endswith(("operator", "decltype")):
        text = simple[1]
    if _UNNAMED.fullmatch(text):
        return None
    if method := _OBJECTIVE_C.search(text):
        return method[0]
    if text.startswith(("_Z", "__Z", "_R", "__R", "?", "ZN", "$s", "$S", "_$s")):
        text = demangle(_DECORATION.sub("", text))
    if "$LT$" in text:
        text = unescape_rust(text)
    if not _SIMPLE.fullmatch(text):
        text = _outside_brackets(_rust_self(_DECORATION.sub("", text)))
    numbered = _RUST_HASH.search(text)
    parts = [_SUFFIX.sub("", part) if not part.startswith("v0") else part for part in text.split("::")]
    stable = [part for part in parts if not _UNSTABLE_PART.fullmatch(part)] if len(parts) > 1 else parts
    # A lambda counts as the function that holds it: compilers agree on nothing else about its name.
    if len(stable) > 1 and stable[-1] in ("operator()", "_FUN", "__invoke") and parts[-2] != stable[-2]:
        stable.pop()
    if numbered:
        stable = [_INSTANCE.sub("", part) for part in stable]
    name = _PREFIX.sub("", "::".join(stable))
    return None if _UNNAMED.fullmatch(name) else name[:300]


def _rust_self(text: str) -> str:
    """Turn `<Type as Trait>::method` and `module::<impl Type>::method` into `Type::method`."""
    own = _RUST_SELF.search(text) if text.startswith("<") or "::<impl " in text else None
    return f"{own[1]}{text[own.start() :]}" if own and ">::" in text else text


def _outside_brackets(text: str) -> str:
    """Drop templates, arguments, lambdas' names and the return type."""
    kept, depth, start = "", 0, 0
    for token in _TOKEN.finditer(text):
        mark = token[0]
        if len(mark) > 1:
            if not depth and mark != "->":
                kept += text[start : token.start()] + re.sub(r"^operator ?(?=[nd])", "operator\0", mark).replace(
                    " ", ""
                )
                start = token.end()
        elif mark in "<({":
            if not depth:
                kept += text[start : token.start()]
                if mark == "(" and kept.endswith(" ") and not kept.endswith("decltype "):
                    break
            depth += 1
        elif depth:
            depth -= 1
            start = token.end()
            if not depth and mark == ")" and not kept.rstrip().endswith("decltype"):
                # Only a lambda's or a local class's name goes on after the arguments.
                if not (qualifier := _QUALIFIER.match(text, start)):
                    break
                start = qualifier.end() - 2
    else:
        kept += "" if depth else text[start:]
    words = [word for word in kept.split() if word not in ("const", "…")]
    if (
        "operator" in kept
        and (place := next((i for i, word in enumerate(words) if word.endswith("operator")), -1)) >= 0
    ):
        return " ".join(words[place:])
    return words[-1].lstrip("*&").replace("\0", " ") if words else ""
