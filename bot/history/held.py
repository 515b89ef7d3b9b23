"""The claims that wait for a maintainer, and the record of those that were said or held."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from bot.decision import Decision
from bot.history.model import HeldClaim, IssueHeading, KindRecord

StoredClaim = Mapping[str, Any]
"""A ruling as `--json` prints it. The store adds `was`, which is `said` or `held` if it ever was."""

_REMEMBERED = ("key", "kind", "estimate", "labels", "was")


def remembered(before: Sequence[StoredClaim], decision: Decision) -> list[dict[str, Any]]:
    """Give the rulings to store. A claim that was once said or held stays, without its text, for the votes on it."""
    past = {each["key"]: {name: each[name] for name in _REMEMBERED} for each in before if each["was"]}
    now = []
    for ruling in decision.rulings:
        old = past.pop(ruling.claim.key, {})
        was = next((each for each in ("said", "held") if each in (ruling.outcome, old.get("was"))), None)
        # A maintainer's word makes a claim certain, and is itself a vote on the estimate that it had.
        estimate = {"estimate": old["estimate"]} if old and ruling.claim.authority else {}
        now.append(ruling.as_json() | {"was": was} | estimate)
    return now + [each | {"outcome": "dropped"} for each in past.values()]


def held_claims(issue: IssueHeading, claims: Sequence[StoredClaim]) -> Iterator[HeldClaim]:
    """Yield an issue's held claims. One that only waits for another is shown as part of that one."""
    held = {each["key"]: each for each in claims if each["outcome"] == "held"}
    for claim in held.values():
        if held.keys().isdisjoint(claim["depends_on"]):
            fuller = (it for it in held.values() if it["kind"] == "release" and claim["key"] in it["depends_on"])
            text, evidence = next(fuller, claim)["text"], tuple(claim["evidence"])
            yield HeldClaim(issue, claim["key"], claim["seal"], claim["chance"], text, evidence, claim["title"])


def record_by_kind(claims: Iterable[tuple[StoredClaim, bool | None]]) -> dict[str, KindRecord]:
    """Count the claims that were said or held. Each comes with whether maintainers welcomed it, if they have said."""
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    for claim, is_welcome in claims:
        answer = [] if is_welcome is None else ["passed" if is_welcome else "rejected"]
        counts[claim["kind"]].update([claim["was"], *answer])
    return {kind: KindRecord(**each) for kind, each in sorted(counts.items())}
