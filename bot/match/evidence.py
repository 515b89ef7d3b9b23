"""Put into words why an earlier issue is named."""

from collections.abc import Iterable, Iterator

from bot.match import terms
from bot.match.crash import Crash
from bot.match.pair import Pair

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
    elif frames:
        names = list(dict.fromkeys(_name(frame, ours) for frame in frames))
        yield f"shared frame{'s' * (len(names) > 1)} {_quotes(names[:_SHOWN])}"
    elif pair.same_addresses:
        yield f"the same addresses in {len(pair.report.addresses)} frames"
    if pair.same_message:
        whole = f"{ours.kind}: {ours.message}" if ours.kind and " " not in ours.message else ours.message
        yield f"the same message, {_quote(terms.without_folders(whole))}"
    elif pair.distinctive_message:
        how = "nearly the same message," if ours.printed and theirs.printed else "both quote"
        yield f"{how} {_quote(terms.without_folders((ours if ours.printed else theirs).message))}"


def _difference(pair: Pair) -> str | None:
    ours, theirs = pair.ours, pair.theirs
    if pair.kinds_differ:
        return f"but {_quote(ours.kind or '')} here and {_quote(theirs.kind or '')} there"
    if pair.names_differ:
        here, there = pair.own_words
        return f"but the message has {_spelt(here[0], ours)} here and {_spelt(there[0], theirs)} there"
    if (depth := pair.parting) is not None and depth < 2:
        frames = ours.named[depth], theirs.named[depth]
        names = _name(frames[0], ours), _name(frames[1], theirs)
        shown = frames if names[0] == names[1] else names
        what = "the caller" if depth else "the innermost frame"
        return f"but {what} is {_quote(shown[0])} here and {_quote(shown[1])} there"
    return None


def _name(frame: str, crash: Crash) -> str:
    return crash.names[crash.frames.index(frame)]


def _spelt(word: str, crash: Crash) -> str:
    """Quote a keyword in the message's own capitals."""
    start = crash.message.lower().find(word)
    return _quote(crash.message[start : start + len(word)] if start >= 0 else word)


def _quotes(texts: Iterable[str]) -> str:
    return ", ".join(map(_quote, texts))


def _quote(text: str) -> str:
    text = text.replace("`", "'")
    return f"`{text[:_LONGEST_QUOTE]}…`" if len(text) > _LONGEST_QUOTE else f"`{text}`"
