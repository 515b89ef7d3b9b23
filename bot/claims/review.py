"""Choose the claims that get a second opinion, and attach the opinions that there are."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from bot.claims.calibration import shifted
from bot.claims.case import Case
from bot.claims.decide import floor_of
from bot.decision import Claim, Decision
from bot.report import Report

_MOST = {"known": 1, "same": 2, "elsewhere": 1, "answer": 2, "note": 1, "request": 1}
"""How many claims of each kind are reviewed on one issue, the likeliest first. One that reaches the floor always is."""
MAX_KEEP = 2.5
"""In log odds. Real claims are harder than the exam's, so no keep counts for more than about 12 to 1."""


@dataclass(frozen=True, slots=True)
class Review:
    """The question whether one claim should be posted. Its answer is the claim's `shift` and `remark`."""

    key: str
    text: str
    """The claim's words, or the whole comment that an answer quotes."""
    report: Report
    subject: Any = field(compare=False)
    """That of the claim, or of an answer's match."""
    case: Case = field(compare=False, repr=False)
    kind: str
    """The kind in the exam, where a match in another repository is a `same` too."""
    earlier: int = 0
    repository: str = ""
    """The number of the issue that a match or an answer names, and its repository if that is another."""


def with_reviews(claims: Sequence[Claim], unreviewed: Decision, case: Case) -> list[Claim]:
    """Add a review to the claims that a keep could bring over the floor. What is certain gets none."""
    chosen: dict[str, Review] = {}
    possible, left = {it.claim.key: it.claim for it in unreviewed.rulings if it.outcome == "said"}, dict(_MOST)
    for ruling in sorted(unreviewed.rulings, key=lambda it: (len(it.claim.depends_on), -it.chance)):
        claim, prefix = ruling.claim, ruling.claim.key.partition(":")[0]
        chance = ruling.estimate if claim.depends_on else ruling.chance
        if prefix not in left or claim.objection or claim.authority or not possible.keys() >= set(claim.depends_on):
            continue
        if floor_of(claim.kind, case.settings.say.floor) <= shifted(chance, MAX_KEEP if left[prefix] > 0 else 0) < 1:
            left[prefix] -= 1
            possible[claim.key] = claim
            chosen[claim.key] = _review(claim, possible, case)

    def reviewed(claim: Claim) -> Claim:
        shift, remark = case.answers.get(review := chosen[claim.key], (0, ""))
        return replace(claim, questions=(*claim.questions, review), shift=claim.shift + shift, remark=remark)

    return [reviewed(claim) if claim.key in chosen else claim for claim in claims]


def _review(claim: Claim, others: Mapping[str, Claim], case: Case) -> Review:
    kind, _, name = claim.key.replace("elsewhere:", "same:").partition(":")
    repository, _, number = name.rpartition("#")
    review = Review(claim.key, claim.text, case.report, claim.subject, case, kind)
    if kind == "answer":
        answer, match = claim.subject, others[claim.depends_on[0]].subject
        review, number = replace(review, text=answer.comment.body, subject=match), answer.issue.number
    return replace(review, earlier=int(number), repository=repository) if kind in ("same", "answer") else review
