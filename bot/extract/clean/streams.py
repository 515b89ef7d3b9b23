"""Bring together the lines of each process, where several wrote at once."""

from collections.abc import Iterator

from bot.extract.document import Line

_LONGEST_PAUSE = 3


def untangle(lines: list[Line]) -> list[Line]:
    """Group the lines by process, in the order of their first lines. One without a prefix goes with the line above."""
    if not any(line.stream for line in lines):
        return lines
    ordered: list[Line] = []
    for run in _runs(lines):
        streams: dict[str, list[Line]] = {}
        stream = ""
        for line in run:
            stream = line.stream or stream
            streams.setdefault(stream, []).append(line)
        for own in streams.values():
            ordered += own
    return ordered


def _runs(lines: list[Line]) -> Iterator[list[Line]]:
    """Yield the stretches of one log, so that two runs of a program, pasted apart, are not mixed."""
    start = last = 0
    for index, line in enumerate(lines):
        if line.stream:
            if index - last > _LONGEST_PAUSE + 1:
                yield lines[start : last + 1]
                start = last + 1
            last = index
    yield lines[start : last + 1]
    yield lines[last + 1 :]
