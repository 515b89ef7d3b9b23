"""Which earlier issues a signature would catch."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from bot.extract import extract
from bot.knowledge.base import Knowledge
from bot.knowledge.matching import is_likely
from bot.knowledge.report_facts import Subject
from bot.knowledge.signature import Signature
from bot.report import Report
from bot.settings import Settings

TOO_BROAD_SHARE = 0.1
_TOO_BROAD_COUNT = 4
"""A few reports of one crash are a large share of a small tracker, and no reason to worry."""


@dataclass(slots=True)
class Reach:
    issues: int = 0
    crashes: int = 0
    caught: dict[str, list[Report]] = field(default_factory=dict)
    """The `likely` matches, by the signature's id."""

    def is_too_broad(self, id: str) -> bool:
        count = len(self.caught[id])
        return count >= _TOO_BROAD_COUNT and count > TOO_BROAD_SHARE * self.crashes


def measure_reach(
    signatures: Sequence[Signature], reports: Iterable[Report], knowledge: Knowledge, settings: Settings
) -> Reach:
    reach = Reach(caught={signature.id: [] for signature in signatures})
    for report in reports:
        reach.issues += 1
        subject = Subject(extract(report, knowledge.frames, settings.project), knowledge.bundles)
        ids = [signature.id for signature in signatures if is_likely(signature, subject)]
        reach.crashes += subject.extraction.is_crash or bool(ids)
        for id in ids:
            reach.caught[id].append(report)
    return reach
