"""One spelling for a package's name, in reports and in data files alike."""

import re

_SEPARATORS = re.compile(r"[-_.\s]+")


def package_name(name: str) -> str:
    """As Python's packaging normalises it.

    >>> package_name("Transformer_Engine")
    'transformer-engine'
    """
    return _SEPARATORS.sub("-", name.strip()).lower().strip("-")
