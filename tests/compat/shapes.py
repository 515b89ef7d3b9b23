"""Compare JSON with what an earlier release printed."""

from collections import defaultdict

_MAPS = ("versions",)
"""Objects whose keys are data."""
_TYPES = {dict: "object", list: "array", str: "string", bool: "boolean", int: "integer", float: "number"}


def shape(value, path="", found=None):
    """The types at each path, without null."""
    found = defaultdict(set) if found is None else found
    found[path].update([] if value is None else [_TYPES[type(value)]])
    if isinstance(value, dict):
        for key, each in value.items():
            shape(each, f"{path}.{'*' if path.endswith(_MAPS) else key}", found)
    elif isinstance(value, list):
        for each in value:
            shape(each, f"{path}[]", found)
    return found


def breaks(old, new):
    """The keys that were dropped or retyped. Keys may be added, values may change, and a list of scalars may be empty.

    >>> breaks({"a": 1, "b": [{"c": "x"}], "d": [1], "e": "x"}, {"a": "1", "b": [{"z": "x"}], "d": [], "e": None})
    ['.a was integer, is string', '.b[].c is gone', '.e was string, is null']
    """
    before, after, found = shape(old), shape(new), []
    for path, types in before.items():
        if path not in after:
            found += [] if path.endswith("[]") else [f"{path} is gone"]
        elif types and not (after[path] and after[path] <= types):
            found.append(f"{path} was {'/'.join(sorted(types))}, is {'/'.join(sorted(after[path])) or 'null'}")
    return found


def kept(old, new):
    """`new` without the keys that `old` lacks, so that it equals `old` if keys were only added.

    >>> kept({"a": [{"b": 1}]}, {"a": [{"b": 2, "c": 3}], "d": 4})
    {'a': [{'b': 2}]}
    """
    if isinstance(old, dict) and isinstance(new, dict):
        return {key: kept(old[key], each) for key, each in new.items() if key in old}
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return list(map(kept, old, new))
    return new
