"""Put a digest's lists in the order in which a maintainer should read them. All three renderers share it."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime, timedelta

from bot.history.model import CrashGroup, Digest, Fixed, IssueHeading, Waiting
from bot.history.words import lead_issue
from bot.text.words import count

RECENT_DAYS = 30
HALF_LIFE_DAYS = 30
REGRESSION_FACTOR = 2
BURST_DAYS = 7
METHOD = (
    f"Open crashes, ranked by their reports. A report's weight halves every {HALF_LIFE_DAYS} days, "
    f"and a regression counts double. A burst of the last {BURST_DAYS} days comes first. "
    "Answered crashes, and failures of the environment or of the reporter's own code, come last."
)


@dataclass(frozen=True, slots=True)
class Ranked:
    group: CrashGroup
    open: tuple[IssueHeading, ...]
    recent: int
    """Reports in the last `RECENT_DAYS`."""
    before: int
    """Reports in the period of the same length before that."""
    latest: datetime | None
    came_back: bool
    priority: float
    burst: bool

    @property
    def lead(self) -> IssueHeading:
        return lead_issue(self.group)

    @property
    def elsewhere(self) -> list[IssueHeading]:
        """The first report in each repository besides the lead's."""
        firsts = {issue.repository: issue for issue in reversed(self.group.issues)}
        return [issue for name, issue in reversed(firsts.items()) if name != self.lead.repository]

    @property
    def size(self) -> int:
        return len(self.group.issues)

    @property
    def reason(self) -> str:
        parts = [count(self.size, "report"), f"{len(self.open):,} open"]
        parts += [f"{self.recent:,} in the last {RECENT_DAYS} days"] * bool(self.recent)
        spread = {issue.repository for issue in self.group.issues}
        parts += [f"in {len(spread)} repositories"] * (len(spread) > 1)
        return ", ".join(parts + ["came back after a fix"] * self.came_back + ["several within two days"] * self.burst)


@dataclass(frozen=True, slots=True)
class Ranking:
    fix_first: list[Ranked]
    growing: list[Ranked]
    largest: list[Ranked]
    drafts: list[Ranked]
    came_back: list[Fixed]
    covered: list[Fixed]
    waiting: list[tuple[Waiting, int | None]]
    """With the days since the request, longest first."""
    recent: int
    before: int


def rank(digest: Digest) -> Ranking:
    regressions = {fixed.issue for fixed in digest.came_back}
    groups = [_ranked(group, digest.as_of, regressions) for group in digest.groups if group.issues]
    largest = sorted(groups, key=lambda it: (-it.size, it.lead.number))
    urgent = sorted(
        largest,
        key=lambda it: (not it.open, it.group.answered or not it.group.fault.is_ours, not it.burst, -it.priority),
    )
    growing = [it for it in urgent if it.recent >= 2 and it.recent > it.before]
    waiting = [(it, max(0, (digest.as_of - it.since).days) if it.since else None) for it in digest.waiting]
    return Ranking(
        fix_first=[it for it in urgent if it.open],
        growing=sorted(growing, key=lambda it: it.before - it.recent),
        largest=largest,
        drafts=[it for it in urgent if it.group.draft],
        came_back=sorted(digest.came_back, key=lambda fixed: -fixed.issue.number),
        covered=sorted(digest.covered, key=lambda fixed: -fixed.issue.number),
        waiting=sorted(waiting, key=lambda pair: (-(pair[1] or 0), pair[0].issue.number)),
        recent=_in_window(digest.crash_dates, digest.as_of, 0),
        before=_in_window(digest.crash_dates, digest.as_of, 1),
    )


def _ranked(group: CrashGroup, as_of: datetime, regressions: set[IssueHeading]) -> Ranked:
    dates = [issue.created_at for issue in group.issues if issue.created_at]
    came_back = not regressions.isdisjoint(group.issues)
    ages = [max(0, (as_of - issue.created_at).days) if issue.created_at else 0 for issue in group.issues]
    return Ranked(
        group,
        open=tuple(issue for issue in group.issues if issue.state == "open"),
        recent=_in_window(dates, as_of, 0),
        before=_in_window(dates, as_of, 1),
        latest=max(dates, default=None),
        came_back=came_back,
        burst=group.burst_at is not None and as_of - group.burst_at <= timedelta(days=BURST_DAYS),
        priority=sum(0.5 ** (age / HALF_LIFE_DAYS) for age in ages) * (REGRESSION_FACTOR if came_back else 1),
    )


def _in_window(dates: Iterable[datetime], as_of: datetime, back: int) -> int:
    return sum(max(0, (as_of - date) // timedelta(days=RECENT_DAYS)) == back for date in dates)
