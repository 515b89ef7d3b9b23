"""Decide what the bot says. This is the only place that does."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field, replace

from bot.claims.kinds import kinds
from bot.decision import Claim, Decision, Ruling

_OUTCOMES = ("said", "held", "dropped")


@dataclass(frozen=True, slots=True)
class Policy:
    """What a repository allows on one issue."""

    floor: float = 0.55
    switched_off: Collection[str] = ()
    """Keys under `say:` in the settings."""
    barred: Mapping[str, str] = field(default_factory=dict)
    """The reason why a claim may not be said, by its key."""


def decide(claims: Iterable[Claim], policy: Policy) -> Decision:
    """Rule on each claim: first on its own merits, and then beside the claims that come before it."""
    order = list(kinds())
    alone = [_on_its_merits(claim, policy) for claim in claims]
    alone.sort(key=lambda it: (order.index(it.claim.kind), _OUTCOMES.index(it.outcome)))
    rulings: dict[str, Ruling] = {}
    for ruling in alone:
        rulings.setdefault(ruling.claim.key, _beside(ruling, rulings) if ruling.outcome != "dropped" else ruling)
    has_reply = any(it.outcome == "said" and not kinds()[it.claim.kind].folded for it in rulings.values())
    final = [it if has_reply or it.outcome != "said" else _drop(it, "it starts no comment") for it in rulings.values()]
    wanted = (it.claim for it in final if not _bar(it.claim, policy))
    return Decision(tuple(final), tuple(dict.fromkeys(question for claim in wanted for question in claim.questions)))


def _bar(claim: Claim, policy: Policy) -> str | None:
    switch = kinds()[claim.kind].switch
    return f"`say.{switch}` is off" if switch in policy.switched_off else policy.barred.get(claim.key)


def _on_its_merits(claim: Claim, policy: Policy) -> Ruling:
    chance = 1.0 if claim.authority else claim.features.get("score", 1.0)
    if reason := _bar(claim, policy) or claim.objection:
        return Ruling(claim, "dropped", chance, reason)
    if chance < policy.floor:
        return Ruling(claim, "dropped", chance, f"its chance is under the floor of {policy.floor}")
    return Ruling(claim, "said", chance, claim.authority or f"its chance reaches the floor of {policy.floor}")


def _beside(ruling: Ruling, earlier: Mapping[str, Ruling]) -> Ruling:
    claim = ruling.claim
    outcomes = {key: each.outcome for key, each in earlier.items()}
    if lost := next((key for key in claim.depends_on if outcomes.get(key, "dropped") == "dropped"), None):
        return _drop(ruling, f"it depends on {lost}")
    if rival := next((key for key in claim.yields_to if outcomes.get(key) == "said"), None):
        return _drop(ruling, f"it would repeat or contradict {rival}")
    if (
        sum(it.claim.kind == claim.kind and it.outcome != "dropped" for it in earlier.values())
        >= kinds()[claim.kind].most
    ):
        return _drop(ruling, "better claims of its kind fill the reply")
    if awaited := next((key for key in claim.depends_on if outcomes[key] == "held"), None):
        return replace(ruling, outcome="held", reason=f"it waits for {awaited}")
    return ruling


def _drop(ruling: Ruling, reason: str) -> Ruling:
    return replace(ruling, outcome="dropped", reason=reason)
