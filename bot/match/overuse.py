"""Learn from a repository's earlier issues which of a report's messages and frames are no evidence there."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from bot.match import terms
from bot.match.catalogue import Catalogue
from bot.match.common_words import COMMON_WORDS
from bot.match.crash import Crash
from bot.match.fingerprint import Fingerprint
from bot.match.same_crash import frame_keys, message_key

_LATEST = 16
_UNLIKE = 3
"""A message or frame is no evidence once this many otherwise unrelated issues have it."""
_INNERMOST = 3


@dataclass(frozen=True, slots=True)
class Overuse:
    """The parts of a report that unrelated issues of its repository have too."""

    message: bool = False
    terms: frozenset[str] = frozenset()
    """The overused frames and words."""


def find_overuse(report: Fingerprint, catalogue: Catalogue, commonplace: frozenset[str]) -> Overuse:
    """Find what keeps appearing in otherwise unlike issues, or in issues that maintainers kept apart."""
    crash = report.own_crash
    if crash is None:
        return Overuse(terms=commonplace)
    frames: set[str] = set()
    for depth, (frame, key) in enumerate(frame_keys(crash).items()):
        earlier = catalogue.having(key, report, _LATEST)
        crashes = [each.own_crash for each in earlier if each.own_crash]
        if _are_unlike(_caller(frame, each) for each in crashes):
            frames.update(crash.named[: depth + 1])  # The frame is a shared helper, as are those that it called.
        elif _were_kept_apart(earlier) or _are_unlike({" ".join(each.keywords)} for each in crashes if each.keywords):
            frames.add(frame)
    key = message_key(crash)
    earlier = catalogue.having(key, report, _LATEST) if key else []
    overused = commonplace | frames
    traced = [each for each in earlier if each.own_crash and set(each.own_crash.named) - overused]
    # Titles of one crash differ too, so issues without a stack count only half.
    message = (
        _were_kept_apart(earlier)
        or _are_unlike(_besides_the_message(each, overused) for each in traced)
        or _are_unlike((_besides_the_message(each, overused) for each in earlier), 2 * _UNLIKE)
    )
    return Overuse(message, overused)


def _caller(frame: str, crash: Crash) -> set[str]:
    return set(crash.named[crash.named.index(frame) + 1 :][:1])


def _besides_the_message(issue: Fingerprint, overused: frozenset[str]) -> set[str]:
    """Give an issue's innermost frames and title words, which show whether issues with one message are related."""
    crash = issue.own_crash or Crash()
    words = set(terms.words(issue.title)) - COMMON_WORDS - set(crash.keywords)
    return {*words, *crash.named[:_INNERMOST]} - overused


def _are_unlike(issues: Iterable[set[str]], enough: int = _UNLIKE) -> bool:
    """Tell whether `enough` of the issues, and at least half, share nothing with any issue before them."""
    seen: set[str] = set()
    novel = []
    for each in filter(None, issues):
        novel.append(seen.isdisjoint(each))
        seen |= each
    return sum(novel) >= max(enough, len(novel) / 2)


def _were_kept_apart(issues: Sequence[Fingerprint]) -> bool:
    """Tell whether maintainers gave the issues different originals, or closed several of them each on its own."""
    marks = {each.number: each.duplicate_of for each in issues if each.duplicate_of}
    originals = {original for original in marks.values() if original not in marks}
    solved = {each.number for each in issues if each.state_reason == "completed" and not each.duplicate_of}
    return len(originals) > 1 or len(originals | solved) >= _UNLIKE
