"""What the bot could say about a report, and what becomes of each claim."""

import hashlib
from collections.abc import Hashable, Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

from bot.text.redact import redact

Outcome = Literal["said", "held", "dropped"]
SEAL_OF_KEY = 6
"""The length of each half of a seal."""


@dataclass(frozen=True, slots=True)
class Claim:
    """One thing that a reply could say."""

    key: str
    """Names the claim on its issue, and stays the same from one verdict to the next, as in `same:41`."""
    kind: str
    """A row of `signatures/facts/claims.yml`."""
    subject: Any
    """The finding that the kind's template puts into words."""
    evidence: tuple[str, ...] = ()
    features: Mapping[str, float] = field(default_factory=dict)
    """The numbers from which its chance is estimated."""
    depends_on: tuple[str, ...] = ()
    """The keys of the claims without which it makes no sense."""
    yields_to: tuple[str, ...] = ()
    """The keys of the claims that it would repeat or contradict."""
    objection: str | None = None
    """Why it cannot help on this issue, whatever its chance."""
    authority: str | None = None
    """Why it needs no estimate: a maintainer has said it, or the repository's own files do."""
    labels: tuple[str, ...] = ()
    """The labels that it earns once it is said, by their names in the settings."""
    questions: tuple[Hashable, ...] = ()
    """What could be looked up to complete it. See `bot.claims.questions`."""
    title: str = ""
    """Of the issue that it names."""
    text: str = ""
    """Its words in Markdown, by the bundled templates."""
    shift: float = 0.0
    """The log odds that a second opinion adds to its chance."""
    remark: str = ""
    """That opinion's words, as plain text. They are never posted."""

    @property
    def seal(self) -> str:
        """A hash of the key and then of the text, so that a pass holds only for the words that a maintainer saw."""
        return seal_of_key(self.key) + _hash(self.text)


def seal_of_key(key: str) -> str:
    """Give the start of the seal of every claim with this key."""
    return _hash(key.lower())


def _hash(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:SEAL_OF_KEY]


@dataclass(frozen=True, slots=True)
class Ruling:
    """What becomes of one claim, and why."""

    claim: Claim
    outcome: Outcome
    chance: float
    """The chance that a maintainer welcomes the claim."""
    reason: str
    estimate: float = 1.0
    """That chance from the features alone, before any vote or second opinion."""

    def as_json(self) -> dict[str, Any]:
        """Give the form that `--json` prints and the store keeps."""
        claim = self.claim
        return {
            "key": claim.key,
            "kind": claim.kind,
            "outcome": self.outcome,
            "chance": round(self.chance, 3),
            "estimate": round(self.estimate, 3),
            "reason": self.reason,
            "text": claim.text,
            "evidence": [redact(phrase) for phrase in claim.evidence],
            "title": redact(claim.title),
            "depends_on": list(claim.depends_on),
            "labels": list(claim.labels),
            "seal": claim.seal,
            "features": {name: round(value, 4) for name, value in claim.features.items()},
        }


@dataclass(frozen=True, slots=True)
class Decision:
    """The ruling on every claim, in the order of a reply."""

    rulings: tuple[Ruling, ...] = ()
    questions: tuple[Hashable, ...] = ()
    """What the decision would like to have looked up, whether or not an answer is stored."""

    def said(self, *kinds: str) -> list[Claim]:
        """List the claims that are in the reply, of these kinds or of all."""
        said = (each.claim for each in self.rulings if each.outcome == "said")
        return [claim for claim in said if not kinds or claim.kind in kinds]

    @property
    def held(self) -> list[Ruling]:
        """The claims that wait for a maintainer, best first."""
        return sorted((each for each in self.rulings if each.outcome == "held"), key=lambda each: -each.chance)

    @property
    def same(self) -> list[int]:
        """The earlier issues that the reply calls the same crash."""
        return [claim.subject.number for claim in self.said("same")]

    @property
    def requests(self) -> list[str]:
        """The ids of the requests that the reply makes."""
        return [claim.subject.id for claim in self.said() if claim.key.startswith("request:")]
