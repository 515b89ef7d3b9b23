"""Find the earlier issues that a signature would catch."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from bot.knowledge.matching import is_likely
from bot.knowledge.signature import Signature
from bot.profile import Profile
from bot.report import Report
from bot.triage import Triager

TOO_BROAD_SHARE = 0.1
_TOO_BROAD_COUNT = 4
"""A few reports of one crash are a large share of a small tracker, and no reason to worry."""


@dataclass(slots=True)
class Coverage:
    issues: int = 0
    crashes: int = 0
    caught: dict[str, list[Report]] = field(default_factory=dict)
    """The `likely` matches, by the signature's id."""

    def is_too_broad(self, id: str) -> bool:
        count = len(self.caught[id])
        return count >= _TOO_BROAD_COUNT and count > TOO_BROAD_SHARE * self.crashes


def measure_coverage(signatures: Sequence[Signature], reports: Iterable[Report], profile: Profile) -> Coverage:
    coverage = Coverage(caught={signature.id: [] for signature in signatures})
    for report in reports:
        coverage.issues += 1
        facts = Triager(profile).read(report).facts
        ids = [signature.id for signature in signatures if is_likely(signature, facts)]
        coverage.crashes += facts.extraction.is_crash or bool(ids)
        for id in ids:
            coverage.caught[id].append(report)
    return coverage
