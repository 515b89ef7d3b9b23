"""The result of replaying a tracker's history, as plain data. Titles and messages are reporters' text."""

from collections import Counter
from dataclasses import dataclass

from bot.history.excerpt import Excerpt
from bot.history.model import CrashGroup, IssueHeading
from bot.verdict import Verdict


@dataclass(frozen=True, slots=True)
class ReplayedIssue:
    """What the bot would have said on one issue, knowing only the earlier ones."""

    issue: IssueHeading
    verdict: Verdict
    original: int | None = None
    """By the file's labels, the oldest earlier issue with the same crash. None if there is none."""
    right: bool = False
    """By the labels, the best match is the same crash."""
    said_right: bool = False
    """By the labels, so is the issue that the reply names."""
    excerpt: Excerpt | None = None

    @property
    def tags(self) -> list[str]:
        """The names under which this issue is counted, and can be filtered on the page."""
        verdict, decision = self.verdict, self.verdict.decision
        said, same = decision.said, decision.same
        marked = verdict.is_crash and self.original is not None
        holds = {
            "crash": verdict.is_crash,
            "comment": verdict.reply,
            "silent": verdict.is_crash and not verdict.reply,
            "held": decision.held,
            "same": same,
            "elsewhere": said("elsewhere"),
            "known": said("known"),
            "note": said("note"),
            "request": decision.requests,
            "marked": marked,
            "first": self.right,
            "right": same and self.said_right,
            "unmarked": same and not self.said_right,
            "missed": marked and not (same and self.said_right),
        }
        return [tag for tag in holds if holds[tag]]


@dataclass(frozen=True, slots=True)
class Backtest:
    name: str
    """The issues file, for the page's title."""
    outcomes: tuple[ReplayedIssue, ...]
    """One for every issue, oldest first."""
    groups: tuple[CrashGroup, ...] = ()
    floor: float = 0.8
    likely_threshold: float | None = None
    """The score from which a match with hard evidence is `likely`."""
    url: str | None = None
    """The repository's web address, for links to its issues."""

    @property
    def totals(self) -> Counter[str]:
        """How many issues have each tag."""
        return Counter(tag for outcome in self.outcomes for tag in outcome.tags)
