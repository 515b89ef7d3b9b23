"""What a pair of reports contributes to the chance that a maintainer welcomes their match."""

import math
from collections.abc import Iterable, Mapping

from bot.match import terms
from bot.match.common_words import COMMON_WORDS
from bot.match.crash import Code
from bot.match.pair import Pair
from bot.match.scoring import chance

_MANY_RIVALS = 8
_MANY_FRAMES = 6


def claim_features(pair: Pair, clues: Mapping[str, float], others: Iterable[Pair]) -> dict[str, float]:
    """Give the features of a pair with evidence. `others` are the pairs with evidence outside its group."""
    rivals = sum(not (other.same_message and other.theirs.named == pair.theirs.named) for other in others)
    ours, theirs = (
        set(terms.words(terms.template(issue.title))) - COMMON_WORDS for issue in (pair.report, pair.earlier)
    )
    same_end = pair.same_message or (pair.ours.is_signal and pair.ours.kind == pair.theirs.kind)
    is_alike = same_end and pair.ours.names == pair.theirs.names and len(pair.shared_frames) > 1
    is_copy = is_alike and not (pair.is_contradicted or clues["generic"] or clues["releases_differ"])
    return {
        "recent_copy": is_copy * clues["time"],
        "likeness": _log_odds(clues["similarity"]),
        "evidence": _log_odds(chance(clues)),
        **{name: clues.get(name, 0) for name in ("title", "embedding", "generic", "same_instructions", "misuse")},
        "titles": len(ours & theirs) / max(len(ours | theirs), 1),
        "contradicted": pair.is_contradicted and not pair.known,
        "names_differ": pair.names_differ and not pair.known,
        "unproven": bool(pair.unproven),
        "known_bug": bool(pair.known),
        "shared_frames": min(len(pair.shared_frames) / _MANY_FRAMES, 1),
        "in_project": not set(pair.ours.frames_of(Code.PROJECT)).isdisjoint(pair.theirs.frames_of(Code.PROJECT)),
        "rivals": min(rivals / _MANY_RIVALS, 1),
    }


def _log_odds(share: float) -> float:
    """Scale a share's log odds to lie between about -2 and 2."""
    share = min(max(share, 0.003), 0.997)
    return math.log(share / (1 - share)) / 3
