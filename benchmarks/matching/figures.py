"""The four figures of ranking and confidence."""

from collections.abc import Collection, Mapping, Sequence

from benchmarks.matching.data import Tracker
from bot.match.fingerprint import Fingerprint
from bot.match.index import Index
from bot.match.scoring import Weights

_LISTED = 100

Ranking = Sequence[tuple[int, bool]]
"""Earlier issues, best first, each with whether it is called `likely`."""


def rankings(
    tracker: Tracker, fingerprints: Sequence[Fingerprint], blends: Sequence[Weights]
) -> list[dict[int, Ranking]]:
    """What the bot would list on each scored issue, under each set of weights."""
    index, found = Index(), [{} for _ in blends]
    for each in fingerprints:
        if each.is_crash and each.number in tracker.scored:
            for weights, ranked in zip(blends, found, strict=True):
                matches = index.search(each, top=_LISTED, weights=weights)
                ranked[each.number] = [(match.number, match.confidence == "likely") for match in matches]
        index.add(each)
    return found


def figures(
    tracker: Tracker, ranked: Mapping[int, Ranking], only: Collection[int] | None = None
) -> dict[str, float | None]:
    """A hit is any earlier member of the issue's group, and a group fills one rank however large it is."""
    duplicates = tracker.duplicates()
    first, top5, right, covered = [], [], [], []
    for number in tracker.scored if only is None else tracker.scored.intersection(only):
        ranking = ranked.get(number, ())
        groups = list(dict.fromkeys(tracker.group[other] for other, _ in ranking))
        hit, claimed = groups[:1] == [tracker.group[number]], bool(ranking) and ranking[0][1]
        if claimed:
            right.append(hit)
        if number in duplicates:
            first.append(hit)
            top5.append(tracker.group[number] in groups[:5])
            covered.append(hit and claimed)
    shares = {"first": first, "top5": top5, "likely_right": right, "likely_covers": covered if right else []}
    return {name: sum(flags) / len(flags) if flags else None for name, flags in shares.items()}


def cell(values: Mapping[str, float | None]) -> str:
    return " / ".join(f"{value:.2f}" for value in values.values() if value is not None)


def table(heading: str, trackers: Sequence[Tracker], rows: Mapping[str, Sequence[str]]) -> str:
    lines = [[heading, *(tracker.name for tracker in trackers)], ["---"] * (len(trackers) + 1)]
    lines += [[name, *cells] for name, cells in rows.items()]
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)
