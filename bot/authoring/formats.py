"""Run the examples of a repository's own trace formats."""

from collections.abc import Iterator

from bot.extract import extract
from bot.extract.formats.own import OwnFormat
from bot.profile import Profile
from bot.report import Report


def format_failures(format: OwnFormat, profile: Profile) -> Iterator[str]:
    """Yield one line for each example that is not read as it says."""
    for place, example in enumerate(format.examples, 1):
        found = extract(Report("", example.report), profile.knowledge.frames, profile.settings.project)
        trace = next((trace for trace in found.traces if trace.format == format.name), None)
        names = tuple(frame.function or "??" for frame in trace.frames[: len(example.frames)]) if trace else ()
        if not trace:
            yield f"example {place}: `banner` fits no line, or `frame` none below it (both see no indentation)"
        elif names != example.frames:
            yield f"example {place}: expected the frames {', '.join(example.frames)}, got {', '.join(names)}"
        elif example.kind and example.kind != trace.kind:
            yield f"example {place}: expected the kind {example.kind}, got {trace.kind or 'none'}"
