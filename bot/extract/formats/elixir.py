"""Elixir's exceptions and exits."""

import re
from collections.abc import Iterator

from bot.extract.document import Document
from bot.extract.formats.exceptions import class_name
from bot.extract.model import Role, Trace
from bot.extract.scan import blocks

# (stdlib 4.2) gen_server.erl:1149: :gen_server.try_handle_call/4    lib/cart.ex:5: anonymous fn/1 in Shop.Cart.total/1
_FRAME = re.compile(
    r"(?:\((?P<module>\w+)(?: [\w.+-]+)?\) )?(?:(?P<file>[^\s:]+\.(?:exs?|erl|[hl]?eex|hrl)|iex"
    r"|nofile):(?:(?P<line>\d+):)? )?"
    r"(?:anonymous fn(?:/\d+|\(.*\)) in )?"
    r"(?:(?P<function>(?::[a-z]\w*+|[A-Z]\w*+(?:\.[A-Z]\w*+)*+)\.(?:\"[^\"]+\"|[a-z_]\w*+[?!]?|[-+*/<>=]+?))(?:/\d+"
    r"|\(.*)"
    r"|(?(file)\((?:file|module|test)\)|(?!)))$"
)
_HEADER = re.compile(r"\*\* \((?P<kind>[\w.]+)\) ?(?P<message>.*)")
_BOUNDARY = re.compile(r".{0,80}?\*\* \(|Last message|Client #PID|stacktrace:")
_CLIENT = re.compile(r"^Client .* is (?:alive|dead)")


def find(document: Document) -> Iterator[Trace]:
    for block in blocks(document, _FRAME, gap=2, stop=_BOUNDARY):
        header = block.above(_HEADER, 60)
        if sum(bool(match["file"] or match["module"]) for match in block.matches) < (1 if header else 2):
            continue
        # An exit has a reason and no class.
        kind = (
            class_name(header["kind"]) if header and header["kind"] not in ("exit", "EXIT", "stop", "throw") else None
        )
        role: Role = "consequence" if block.above(_CLIENT, 1) or (header and header["kind"] == "exit") else "fault"
        yield block.trace("elixir", kind=kind, message=header["message"] if header else None, role=role)
