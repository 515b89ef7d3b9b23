"""All that a proposer may read."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from bot.fixes.records import FixHistory, IssueRecord
from bot.knowledge.base import Knowledge
from bot.match.fingerprint import Fingerprint
from bot.report import Report
from bot.settings import Settings
from bot.verdict import Verdict


@dataclass(frozen=True, slots=True)
class Case:
    report: Report
    fingerprint: Fingerprint
    findings: Verdict
    """The verdict before its decision."""
    settings: Settings
    knowledge: Knowledge
    fix_history: FixHistory
    """What became of the issues that the findings name."""
    teachers: Sequence[IssueRecord]
    """The issues on which a maintainer's commands hold for this report: its own, and those of its best match."""
    answers: Mapping[Hashable, Any]
    """The answers that there are so far, by question."""
    is_reviewed: bool = False
    """A reviewer gives second opinions on the claims."""
    read_opening: Callable[[], Verdict] | None = None

    @property
    def opening(self) -> Verdict:
        """What the report showed and lacked before anyone commented."""
        return self.read_opening() if self.read_opening else self.findings
