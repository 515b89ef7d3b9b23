"""The result of replaying a tracker's history, as plain data. Titles and messages are reporters' text."""

from collections import Counter
from dataclasses import dataclass

from bot.history.excerpt import Excerpt
from bot.history.model import CrashGroup, IssueHeading
from bot.verdict import Duplicate


@dataclass(frozen=True, slots=True)
class ReplayedIssue:
    """What the bot would have said on one issue, knowing only the earlier ones."""

    issue: IssueHeading
    is_crash: bool = False
    kind: str | None = None
    reply: str | None = None
    """The comment in Markdown, or None for silence."""
    signatures: tuple[str, ...] = ()
    """The ids of the `likely` known crashes."""
    notes: int = 0
    requests: tuple[str, ...] = ()
    best: Duplicate | None = None
    """The best match, however weak."""
    original: int | None = None
    """By the file's labels, the oldest earlier issue with the same crash. None if there is none."""
    right: bool = False
    """By the labels, `best` is the same crash."""
    excerpt: Excerpt | None = None
    same: tuple[int, ...] = ()
    """The earlier issues that the reply calls the same crash."""
    elsewhere: bool = False
    """The reply names an issue of another repository."""

    @property
    def tags(self) -> list[str]:
        """The names under which this issue is counted, and can be filtered on the page."""
        same = self.best is not None and self.best.confidence == "likely"
        marked = self.is_crash and self.original is not None
        holds = {
            "crash": self.is_crash,
            "comment": self.reply,
            "silent": self.is_crash and not self.reply,
            "same": same,
            "elsewhere": self.elsewhere,
            "known": self.signatures,
            "note": self.notes,
            "request": self.requests,
            "marked": marked,
            "first": self.right,
            "right": same and self.right,
            "unmarked": same and not self.right,
            "missed": marked and not (same and self.right),
        }
        return [tag for tag in holds if holds[tag]]


@dataclass(frozen=True, slots=True)
class Backtest:
    name: str
    """The issues file, for the page's title."""
    outcomes: tuple[ReplayedIssue, ...]
    """One for every issue, oldest first."""
    groups: tuple[CrashGroup, ...] = ()
    likely_threshold: float | None = None
    """The score from which a match with hard evidence is `likely`."""
    url: str | None = None
    """The repository's web address, for links to its issues."""

    @property
    def totals(self) -> Counter[str]:
        """How many issues have each tag."""
        return Counter(tag for outcome in self.outcomes for tag in outcome.tags)
