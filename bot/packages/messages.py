"""Read Python's messages for a missing name."""

import re
from dataclasses import dataclass

from bot.extract.facts import table
from bot.packages.question import DOTTED, IDENTIFIER, Kind
from bot.text.patterns import expand

_FACTS = table("missing-names")
_PARTS = {**_FACTS["parts"], "identifier": IDENTIFIER, "dotted": DOTTED}
_LONGEST = 1000


@dataclass(frozen=True, slots=True)
class Message:
    kind: Kind
    name: str
    module: str | None = None
    owner: str | None = None
    path: str | None = None
    """Begins with the file of the module, where the message gives it."""


def read_message(text: str) -> Message | None:
    """Read what a message says is missing. None for a top-level module, and where it gives another cause.

    >>> read_message("No module named 'triton.ops'")
    Message(kind='module', name='ops', module='triton', owner=None, path=None)
    """
    text = " ".join(text[:_LONGEST].split())
    if re.search(_FACTS["other-cause"], text):
        return None
    for kind, pattern in _FACTS["messages"]:
        if found := re.search(expand(pattern, _PARTS), text):
            if kind != "module":
                return Message(kind, **found.groupdict())
            parent, _, name = found["module"].rpartition(".")
            return Message(kind, name, parent) if parent else None
    return None
