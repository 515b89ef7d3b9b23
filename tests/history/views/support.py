"""A small digest, with text that is markup wherever a reporter can put it."""

from datetime import UTC, datetime, timedelta

from bot.history.model import CrashGroup, Digest, Fixed, IssueHeading, Record, Waiting

NOW = datetime(2025, 6, 1, tzinfo=UTC)
MARKUP = "</script><img src=//evil.test/x onerror=\"document.title='run'\"><h1>@octocat"


def issues(first, *ages, state="open", title="Crash"):
    return tuple(IssueHeading(first + n, title, state, NOW - timedelta(days=age)) for n, age in enumerate(ages))


def digest(text=MARKUP, copies=1):
    """The largest group is closed, the next has gone quiet, and #30 is the one that people hit today."""
    closed = CrashGroup(issues(10, *range(300, 291, -1), state="closed"))
    quiet = CrashGroup(issues(20, *range(700, 694, -1)))
    hot = CrashGroup(
        issues(30, 40, 9, 5, 1, title=text), text, text, (text,), None, {text: 3, "demo 1.0": 1}, text, text
    )
    back = CrashGroup(issues(40, 200, state="closed") + issues(41, 3))
    groups = (closed, quiet, hot, back)
    return Digest(
        "acme/demo",
        NOW,
        "https://github.com/acme/demo",
        issues=100,
        crash_dates=tuple(issue.created_at for group in groups for issue in group.issues),
        open_crashes=11,
        groups=groups + (hot,) * (copies - 1),
        came_back=(Fixed(back.issues[1], "1.1", original=40, version="1.2"),) * copies,
        covered=(Fixed(IssueHeading(50, text), text, signature=text, version=text),) * copies,
        waiting=(Waiting(IssueHeading(60, text), "native-backtrace", NOW - timedelta(days=12)),) * copies,
        record=Record(matches=9, confirmed=5, rejected=1, missed=2),
    )
