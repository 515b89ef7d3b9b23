"""Choose the claims that get a second opinion, and attach the opinions that there are."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from bot.claims.calibration import shifted
from bot.claims.case import Case
from bot.claims.decide import floor_of
from bot.decision import Claim, Decision
from bot.report import Report

_MOST = {"known:": 1, "same:": 2, "elsewhere:": 1, "note:": 1, "request:": 1}
"""How many claims of each kind are reviewed on one issue, the likeliest first."""
MAX_WORTH = 2.5
"""In log odds. Real claims are harder than the exam's, so no verdict counts for more than about 12 to 1."""


@dataclass(frozen=True, slots=True)
class Review:
    """The question whether one claim should be posted. Its answer is the claim's `shift` and `remark`."""

    key: str
    text: str
    report: Report
    subject: Any = field(compare=False)
    case: Case = field(compare=False, repr=False)
    kind: str
    """The kind in the exam, where a match in another repository is a `same` too."""
    earlier: int = 0
    repository: str = ""
    """The number of the issue that a match names, and its repository if that is another."""


def with_reviews(claims: Sequence[Claim], unreviewed: Decision, case: Case) -> list[Claim]:
    """Add a review to the claims that a keep could bring over the floor. What is certain gets none."""
    open_rulings = (it for it in unreviewed.rulings if not (it.claim.objection or it.claim.authority))
    ranked = sorted(open_rulings, key=lambda it: -it.chance)
    floor = case.settings.say.floor
    doubtful = [it.claim.key for it in ranked if floor_of(it.claim.kind, floor) <= shifted(it.chance, MAX_WORTH) < 1]
    chosen = {key for kind, most in _MOST.items() for key in [it for it in doubtful if it.startswith(kind)][:most]}

    def reviewed(claim: Claim) -> Claim:
        kind, _, name = claim.key.replace("elsewhere:", "same:").partition(":")
        repository, _, number = name.rpartition("#") if kind == "same" else ("", "", "0")
        review = Review(claim.key, claim.text, case.report, claim.subject, case, kind, int(number), repository)
        shift, remark = case.answers.get(review, (0, ""))
        return replace(claim, questions=(*claim.questions, review), shift=claim.shift + shift, remark=remark)

    return [reviewed(claim) if claim.key in chosen else claim for claim in claims]
