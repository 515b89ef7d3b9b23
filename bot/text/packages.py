"""One spelling for a package's name, in reports and in data files alike."""

import re

_SEPARATORS = re.compile(r"[-_.\s]+")


def package_name(name: str) -> str:
    """Normalise a name as Python's packaging does.

    >>> package_name("Transformer_Engine")
    'transformer-engine'
    """
    return _SEPARATORS.sub("-", name.strip()).lower().strip("-")
