"""Put into words why an earlier issue is named."""

from collections.abc import Iterable, Iterator

from bot.match.crash import Crash
from bot.match.locations import Location
from bot.match.pair import Pair
from bot.text.quote import GAP, fixed_words

_SHOWN = 3
_LONGEST_QUOTE = 100


def evidence(pair: Pair, *, is_same: bool) -> tuple[str, ...]:
    """Give at most two reasons, the strongest first. Where the crash is not called the same, add what differs."""
    reasons = list(_reasons(pair))[:2] or ["only the wording is alike"]
    if pair.theirs.origin == "stranger":
        reasons[0] += " (in someone else's comment there)"
    elif pair.ours.origin == "stranger":
        reasons[0] += " (in someone else's comment here)"
    difference = None if is_same else _difference(pair)
    return (*reasons, difference) if difference else tuple(reasons)


def _reasons(pair: Pair) -> Iterator[str]:
    ours, theirs = pair.ours, pair.theirs
    if pair.known:
        yield f"both match the known crash {_quote(pair.known[0])}"
    frames = pair.shared_frames or [frame for frame in ours.named[:_SHOWN] if frame in theirs.frames]
    if pair.same_check:
        place = ours.check if ours.check == theirs.check else ours.check.partition(":")[0]
        yield f"the same {'panic' if ours.kind == 'panic' else 'check'} in {_quote(place)}"
    elif pair.same_instructions:
        yield _instructions(pair)
    elif frames:
        names = list(dict.fromkeys(_name(frame, ours) for frame in frames))
        yield f"shared frame{'s' * (len(names) > 1)} {_quotes(names[:_SHOWN])}"
    if pair.same_message:
        whole = f"{ours.kind}: {ours.message}" if ours.kind and " " not in ours.message else ours.message
        yield f"the same message, {_quote(fixed_words(whole))}"
    elif pair.distinctive_message:
        how = "nearly the same message," if ours.printed and theirs.printed else "both quote"
        yield f"{how} {_quote(fixed_words((ours if ours.printed else theirs).message))}"


def _instructions(pair: Pair) -> str:
    """Say where a stripped stack fails, with the names that the earlier issue has for it."""
    ours, theirs = pair.ours.locations, pair.theirs.locations
    count, first = len(pair.ours.same_instructions(pair.theirs)), ours[0]
    binary = first.binary or theirs[0].binary
    if first.build_id and theirs[0].build_id:
        said = f"the same instruction, {_quote(f'{binary}+{first.offset:#x}')} in build {_quote(first.build_id[:12])}"
    else:
        said = f"the same addresses in {count} frames" + (f", ending in {_quote(binary)}" if binary else "")
    return f"{said}, named there as {_quotes(pair.learned_names[:_SHOWN])}" if pair.learned_names else said


def _difference(pair: Pair) -> str | None:
    ours, theirs = pair.ours, pair.theirs
    if pair.kinds_differ:
        return f"but {_quote(ours.kind or '')} here and {_quote(theirs.kind or '')} there"
    if pair.names_differ:
        here, there = (fixed_words(words[0]) for words in pair.own_words)
        told = f"the message has {_quote(here)} here and {_quote(there)} there"
        return f"but {'the messages name different things' if GAP in here + there else told}"
    if pair.unproven:
        return _unproven(*pair.unproven)
    if (depth := pair.parting) is not None and depth < 2:
        frames = ours.named[depth], theirs.named[depth]
        names = _name(frames[0], ours), _name(frames[1], theirs)
        shown = frames if names[0] == names[1] else names
        what = "the caller" if depth else "the innermost frame"
        return f"but {what} is {_quote(shown[0])} here and {_quote(shown[1])} there"
    return None


def _unproven(ours: Location, theirs: Location) -> str:
    if ours.binary and theirs.binary and ours.binary != theirs.binary:
        return f"but it fails in {_quote(ours.binary)} here and {_quote(theirs.binary)} there"
    where = f"both fail in {_quote(ours.binary)}, but" if ours.binary and theirs.binary else "but"
    if ours.build_id and ours.build_id == theirs.build_id:
        return f"{where} by other instructions of one build"
    return f"{where} stripped frames of different builds cannot be compared"


def _name(frame: str, crash: Crash) -> str:
    return crash.names[crash.frames.index(frame)]


def _quotes(texts: Iterable[str]) -> str:
    return ", ".join(map(_quote, texts))


def _quote(text: str) -> str:
    text = text.replace("`", "'")
    return f"`{text[:_LONGEST_QUOTE]}…`" if len(text) > _LONGEST_QUOTE else f"`{text}`"
