"""Known methods, each given the same issues in the same order as the bot."""

from collections import Counter
from collections.abc import Callable

import numpy as np
from sklearn.feature_extraction.text import TfidfVectorizer

from benchmarks.matching.data import Tracker, cached_embedder
from benchmarks.matching.figures import Ranking
from bot.profile import build_profile
from bot.triage import Triager

_KEPT = 100
_ALPHA, _BETA, _GAMMA = 0.5, 8.0, 0.1


def tf_idf(tracker: Tracker) -> dict[int, Ranking]:
    """Cosine over the raw text. Its word frequencies come from the whole tracker, later issues included."""
    rows = TfidfVectorizer(sublinear_tf=True).fit_transform(_raw_texts(tracker))
    return _rank(tracker, lambda place: (rows @ rows[place].toarray().ravel())[:place])


def plain_embedding(tracker: Tracker) -> dict[int, Ranking]:
    """Cosine of the default model's vectors of the raw text, of which it reads 256 tokens."""
    embedder, texts = cached_embedder(), [text[:4000] for text in _raw_texts(tracker)]
    rows = np.concatenate([embedder.embed(texts[start : start + 256]) for start in range(0, len(texts), 256)])
    return _rank(tracker, lambda place: rows[:place] @ rows[place])


def fast(tracker: Tracker) -> dict[int, Ranking]:
    """FaST (Rodrigues, Aloise and Fernandes, 2022) on the frames that the bot extracts, noise included."""
    profile = build_profile()
    stacks = [
        list(dict.fromkeys(frame.identity for frame in found.primary.frames if frame.identity)) if found.primary else []
        for found in (Triager(profile).read(report).extraction for report in tracker.reports)
    ]
    holders, total = Counter(frame for stack in stacks for frame in stack), sum(map(bool, stacks))
    weighted = [
        {name: (at, at**-_ALPHA * np.exp(-_BETA * holders[name] / total)) for at, name in enumerate(stack, 1)}
        for stack in stacks
    ]
    sums = [sum(weight for _, weight in stack.values()) for stack in weighted]

    def similarity(one: int, other: int) -> float:
        if not (stacks[one] and stacks[other]):
            return -np.inf
        score = -sums[one] - sums[other]
        for name in weighted[one].keys() & weighted[other].keys():
            (here, ours), (there, theirs) = weighted[one][name], weighted[other][name]
            score += (ours + theirs) * (1 + np.exp(-_GAMMA * abs(here - there)))
        return score / (sums[one] + sums[other])

    return _rank(tracker, lambda place: np.array([similarity(place, other) for other in range(place)]))


def _raw_texts(tracker: Tracker) -> list[str]:
    return [f"{report.title}\n{report.body}" for report in tracker.reports]


def _rank(tracker: Tracker, scores_of: Callable[[int], np.ndarray]) -> dict[int, Ranking]:
    duplicates, rankings = tracker.duplicates(), {}
    for place, report in enumerate(tracker.reports):
        if report.number in duplicates:
            scores = scores_of(place)
            # A tie goes to the newer issue, which is right more often.
            best = np.argsort(scores, kind="stable")[::-1][:_KEPT]
            rankings[report.number] = [(tracker.reports[at].number, False) for at in best if scores[at] > -np.inf]
    return rankings
