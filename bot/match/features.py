"""How alike a report and each shortlisted issue are, in several ways, each from 0 to 1."""

from dataclasses import dataclass

import numpy as np

from bot.match.arrays import NO_IDS, Floats
from bot.match.catalogue import CrashTerms, Shortlist, closeness_in_time
from bot.match.crash import Crash
from bot.match.fingerprint import Fingerprint
from bot.match.rows import Rows
from bot.match.vectors import cosines

Features = dict[str, Floats]

_TRUST = {"primary": 1.0, "secondary": 0.8, "stranger": 0.5}
_NO_CRASH = Crash(), CrashTerms(NO_IDS, NO_IDS, NO_IDS, NO_IDS)
_SITE = 2
_WHOLE_STACK = 4  # A shorter stack may differ only because it was cut off.


@dataclass(frozen=True, slots=True)
class Comparison:
    candidates: list[Fingerprint]
    """Oldest first."""
    features: Features
    pairs: list[tuple[Crash, Crash]]
    """For each candidate, the most similar pair of one crash of the report and one of the candidate."""
    commonplace: frozenset[str]


def compare(shortlist: Shortlist, depth: int | None = None) -> Comparison:
    """Compute the features. With `depth`, only that many innermost frames of each candidate count."""
    query, candidates, rarity = shortlist.query, shortlist.candidates, shortlist.rarity
    own, others = query.fingerprint, [entry.fingerprint for entry in candidates]

    def rows(field: str) -> Rows:
        return Rows([entry.terms[field] for entry in candidates], rarity[field])

    features, pairs = _compare_crashes(shortlist, depth)
    texts = rows("words")
    features |= _differences(pairs, features) | {
        "shape": rows("shape").alignment(query.terms["shape"]),
        "places": rows("places").cosine(query.terms["places"]),
        "quoted": texts.holding(shortlist.message_words),
        "text": texts.cosine(query.terms["words"]),
        "title": Rows([entry.title for entry in candidates], rarity["words"]).held_by(query.terms["words"]),
        "time": closeness_in_time(own.created, np.array([other.created for other in others], dtype=float)),
        "known": np.array([not own.known.keys().isdisjoint(other.known) for other in others], dtype=float),
    }
    features["embedding"] = _embedding(own, others, features)
    return Comparison(others, features, pairs, shortlist.commonplace)


def _compare_crashes(shortlist: Shortlist, depth: int | None) -> tuple[Features, list[tuple[Crash, Crash]]]:
    """Compare every crash of the report with every crash of each candidate, and keep the closest pair."""
    query, rarity = shortlist.query, shortlist.rarity
    ours = list(zip(query.fingerprint.crashes, query.crashes, strict=True)) or [_NO_CRASH]
    nested = [list(zip(e.fingerprint.crashes, e.crashes, strict=True)) or [_NO_CRASH] for e in shortlist.candidates]
    theirs = [crash for crashes in nested for crash in crashes]
    if depth is not None:
        theirs = [(part := crash.innermost(depth), ids.of_part(part)) for crash, ids in theirs]
    stacks = Rows([ids.frames for _, ids in theirs], rarity["frames"])
    sites = Rows([ids.frames[:_SITE] for _, ids in theirs], rarity["frames"])
    names = Rows([ids.names for _, ids in theirs], rarity["names"])
    messages = Rows([ids.message for _, ids in theirs], rarity["phrases"])
    locations = Rows([ids.locations for _, ids in theirs], rarity["locations"])
    trust = np.array([_TRUST[our.origin] * _TRUST[their.origin] for our, _ in ours for their, _ in theirs])
    features = {
        "frames": trust * np.concatenate([stacks.alignment(ids.frames) for _, ids in ours]),
        "site": trust * np.concatenate([sites.alignment(ids.frames[:_SITE]) for _, ids in ours]),
        "names": trust * np.concatenate([names.alignment(ids.names) for _, ids in ours]),
        "message": trust * np.concatenate([messages.cosine(ids.message) for _, ids in ours]),
        "locations": trust * np.concatenate([locations.alignment(ids.locations) for _, ids in ours]),
    }
    # The instructions of a stripped stack stand in for its names, whatever called it.
    exact = np.array([bool(our.same_instructions(their)) for our, _ in ours for their, _ in theirs])
    for name in ("frames", "site", "names"):
        features[name] = np.where(exact, trust, features[name])
    owners = np.tile(np.repeat(np.arange(len(nested)), [len(crashes) for crashes in nested]), len(ours))
    order = np.lexsort((-features["frames"] - features["message"], ~exact, owners))
    best = order[np.searchsorted(owners[order], np.arange(len(nested)))]
    pairs = [(ours[place // len(theirs)][0], theirs[place % len(theirs)][0]) for place in best.tolist()]
    return {name: values[best] for name, values in features.items()}, pairs


def _differences(pairs: list[tuple[Crash, Crash]], features: Features) -> Features:
    """Measure the differences in what both reports have, so that an original without a trace is not penalised."""
    depth = np.array([min(len(ours.frames), len(theirs.frames), _WHOLE_STACK) for ours, theirs in pairs])
    worded = np.array([bool(ours.keywords and theirs.keywords) for ours, theirs in pairs])
    # Whoever passes a message on puts their own frames, words and class around it.
    counts = np.array([not ours.passes_on(theirs) for ours, theirs in pairs], dtype=float)
    return {
        "frames_differ": counts * depth / _WHOLE_STACK * (1 - features["frames"]),
        "messages_differ": counts * worded * (1 - features["message"]),
        "kinds_differ": counts * [ours.is_another_kind(theirs) for ours, theirs in pairs],
    }


def _embedding(own: Fingerprint, others: list[Fingerprint], features: Features) -> Floats:
    """Give the embeddings' cosine. Where a vector is missing, estimate it from shared words, to keep the scale."""
    nearness = 0.3 + 0.6 * np.maximum(features["text"], features["names"])
    vectors = {at: each.vector for at, each in enumerate(others) if each.vector is not None and each.model == own.model}
    if own.vector is not None and vectors:
        nearness[list(vectors)] = np.maximum(cosines(own.vector, list(vectors.values())), 0)
    return nearness
