"""Read Python's messages for a missing name."""

import re
from dataclasses import dataclass

from bot.packages.question import DOTTED, IDENTIFIER, Kind

_NAME = rf"['\"`‘’]?(?P<name>{IDENTIFIER})(?![\w.]*\w)['\"`‘’]?"
_MODULE = rf"['\"`‘’]?(?P<module>{DOTTED})(?![\w.-]*\w)['\"`‘’]?"
_OWNER = rf"['\"`‘’]?(?P<owner>{DOTTED})['\"`‘’]?"
_FORMS: tuple[tuple[Kind, str], ...] = (
    # cannot import name 'interp' from 'scipy' (/venv/lib/python3.11/site-packages/scipy/__init__.py)
    ("name", rf"cannot import name {_NAME}(?: from {_MODULE}(?: \((?P<path>.{{1,400}}))?)?"),
    # No module named 'triton.ops'
    ("module", rf"No module named {_MODULE}"),
    # module 'numpy' has no attribute 'float'
    ("name", rf"\b[Mm]odule {_MODULE} has no attribute {_NAME}"),
    # type object 'OmegaConf' has no attribute 'is_config'
    ("attribute", rf"type object {_OWNER} has no attribute {_NAME}"),
    # 'tqdm' object has no attribute 'reset'
    ("attribute", rf"(?:^|: ){_OWNER} object has no attribute {_NAME}"),
    # Accelerator.__init__() got an unexpected keyword argument 'dispatch_batches'
    ("keyword", rf"(?<![\w.>]){_OWNER}\(\) got an unexpected keyword argument {_NAME}"),
)
# A circular import, a file that shadows a package, and a folder that is left where a package was.
_OTHER_CAUSE = re.compile(r"partially initialized|circular import|is not a package|consider renaming|unknown location")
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
    if _OTHER_CAUSE.search(text):
        return None
    for kind, pattern in _FORMS:
        if found := re.search(pattern, text):
            if kind != "module":
                return Message(kind, **found.groupdict())
            parent, _, name = found["module"].rpartition(".")
            return Message(kind, name, parent) if parent else None
    return None
