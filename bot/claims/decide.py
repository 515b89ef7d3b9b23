"""Decide what the bot says. This is the only place that does."""

import math
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace

from bot.claims.calibration import Vote, estimate, learned_shifts, shifted
from bot.claims.kinds import kinds
from bot.decision import Claim, Decision, Ruling, seal_of_key

PASSED = "a maintainer passed it"
_OUTCOMES = ("said", "held", "dropped")
_WORTH_A_LOOK = 0.15
"""A claim with a lower chance is not worth a maintainer's time."""


@dataclass(frozen=True, slots=True)
class Feedback:
    """What a repository's maintainers have said about claims."""

    words: Sequence[tuple[str, bool]] = ()
    """The claims of this issue that they passed or rejected, by seal, or that of a key or a prefix. The last counts."""
    votes: tuple[Vote, ...] = ()
    """Their votes on the claims of all issues."""

    def word_on(self, claim: Claim) -> bool | None:
        names = seal_of_key(claim.key), claim.seal, seal_of_key(claim.key.partition(":")[0])
        return next((is_welcome for name, is_welcome in reversed(self.words) if name in names), None)


@dataclass(frozen=True, slots=True)
class Policy:
    """What a repository allows on one issue."""

    floor: float = 0.8
    switched_off: Collection[str] = ()
    """Keys under `say:` in the settings."""
    feedback: Feedback = field(default_factory=Feedback)
    barred: Mapping[str, str] = field(default_factory=dict)
    """The reason why a claim may not be said, by its key."""


def floor_of(kind: str, floor: float) -> float:
    """Give the floor for one kind of claim. It is lower where a needless claim costs less."""
    return shifted(floor, -math.log(kinds()[kind].cheaper))


def decide(claims: Iterable[Claim], policy: Policy) -> Decision:
    """Rule on each claim: first on its own merits, and then beside the claims that come before it."""
    order = list(kinds())
    alone = [_on_its_merits(claim, policy) for claim in claims]
    alone.sort(key=lambda it: (order.index(it.claim.kind), *_precedence(it)))
    rulings: dict[str, Ruling] = {}
    for ruling in alone:
        rulings.setdefault(ruling.claim.key, _beside(ruling, rulings) if ruling.outcome != "dropped" else ruling)
    has_reply = any(it.outcome == "said" and not kinds()[it.claim.kind].folded for it in rulings.values())
    final = [it if has_reply or it.outcome != "said" else _drop(it, "it starts no comment") for it in rulings.values()]
    wanted = (it.claim for it in final if not _bar(it.claim, policy))
    return Decision(tuple(final), tuple(dict.fromkeys(question for claim in wanted for question in claim.questions)))


def _bar(claim: Claim, policy: Policy) -> str | None:
    if (switch := kinds()[claim.kind].switch) in policy.switched_off:
        return f"`say.{switch}` is off"
    return "it was rejected" if policy.feedback.word_on(claim) is False else policy.barred.get(claim.key)


def _on_its_merits(claim: Claim, policy: Policy) -> Ruling:
    feedback, floor = policy.feedback, floor_of(claim.kind, policy.floor)
    authority = PASSED if feedback.word_on(claim) else claim.authority
    measured = 1.0 if claim.authority else estimate(kinds()[claim.kind].weights, claim.features)
    chance = 1.0 if authority else shifted(measured, learned_shifts(feedback.votes).get(claim.kind, 0) + claim.shift)
    ruling = Ruling(claim, "said", chance, authority or f"its chance reaches the floor of {floor:.2g}", measured)
    if reason := _bar(claim, policy) or claim.objection:
        return _drop(ruling, reason)
    if chance >= floor:
        return ruling
    if chance < _WORTH_A_LOOK:
        return _drop(ruling, "its chance is too low for a look")
    return replace(ruling, outcome="held", reason=f"its chance is under the floor of {floor:.2g}")


def _precedence(ruling: Ruling) -> tuple[int, float]:
    """Order the claims of a kind: what is certain, what is said in its proposer's order, and the rest by chance."""
    return _OUTCOMES.index(ruling.outcome), -(int(ruling.chance) if ruling.outcome == "said" else ruling.chance)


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
    ruling = replace(ruling, chance=math.prod((earlier[key].chance for key in claim.depends_on), start=ruling.chance))
    if awaited := next((key for key in claim.depends_on if outcomes[key] == "held"), None):
        return replace(ruling, outcome="held", reason=f"it waits for {awaited}")
    return ruling


def _drop(ruling: Ruling, reason: str) -> Ruling:
    return replace(ruling, outcome="dropped", reason=reason)
