"""Known crashes that a report resembles in meaning, though it meets none of their conditions."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import TYPE_CHECKING

from bot.knowledge.base import Knowledge
from bot.knowledge.matching import related_match
from bot.knowledge.report_facts import ReportFacts
from bot.knowledge.signature import Signature
from bot.match import terms
from bot.match.common_words import COMMON_WORDS
from bot.match.crash import crashes, passage
from bot.match.embedder import Embedder
from bot.verdict import SignatureMatch

if TYPE_CHECKING:
    from bot.match.fingerprint import Fingerprint
    from bot.match.vectors import Vector

# No unrelated crash report on the four benchmark trackers comes this near to a bundled signature.
_NEAR = 0.68
_SHARED_WORDS = 3
_COMPARED = 3


def near_signatures(
    fingerprint: "Fingerprint | None",
    facts: ReportFacts,
    signatures: Sequence[SignatureMatch],
    knowledge: Knowledge,
    model: Callable[[], Embedder | None],
) -> list[SignatureMatch]:
    """Find at most one `related` match, and none for a report that some signature's conditions have matched."""
    if signatures:
        return []
    found = fingerprint.crashes if fingerprint else crashes(facts.extraction, knowledge.messages)
    text = fingerprint.passage if fingerprint else passage(facts.extraction, found)
    own = set(terms.words(text))
    shared = [(own & _words(_passage(each)), each) for each in knowledge.signatures if each.type != "symptom"]
    # Embedding every signature would cost a cold start more than all the rest.
    shared.sort(key=lambda pair: -len(pair[0]))
    candidates = [each for words, each in shared[:_COMPARED] if len(words) >= _SHARED_WORDS]
    if not (candidates and found and (embedder := model())):
        return []
    from bot.match.vectors import cosines

    vector = fingerprint.vector if fingerprint and fingerprint.model == embedder.name else None
    nearness = cosines(
        _vector(embedder, text) if vector is None else vector,
        [_vector(embedder, _passage(each)) for each in candidates],
    )
    if nearness.max() < _NEAR:
        return []
    nearest = candidates[int(nearness.argmax())]
    words = sorted(own & _words(_passage(nearest)), key=lambda word: (-len(word), word))[:3]
    match = related_match(nearest, facts, [f"similar wording, with `{'`, `'.join(words)}`"])
    return [match] if match else []


def _passage(signature: Signature) -> str:
    return " ".join([signature.title, *signature.phrases[:2]])[:300]


@lru_cache(maxsize=4096)
def _words(passage: str) -> frozenset[str]:
    return frozenset(word for word in terms.words(passage) if word not in COMMON_WORDS)


@lru_cache(maxsize=4096)
def _vector(embedder: Embedder, passage: str) -> "Vector":
    from bot.match.vectors import in_bytes

    return in_bytes(embedder.embed([passage])[0])
