"""Small pieces of English that several renderers share."""

from bot.history.model import CrashGroup, IssueHeading
from bot.render.links import issue_url, quiet_url
from bot.render.safe import code

_OWNERS = {
    "project": "the project's own crash",
    "dependency": "in a dependency",
    "environment": "the environment's failure",
    "user": "in the reporter's own code",
    "unknown": "",
}


def percent(part: int, whole: int) -> str:
    return f"{part / whole:.0%}" if whole else "–"


def lead_issue(group: CrashGroup) -> IssueHeading:
    """Choose the issue that stands for a group: the oldest open one, or the one that came back after a fix."""
    still_open = (issue for issue in group.issues if issue.state == "open")
    return next((issue for issue in still_open if group.came_back_in in (None, issue.number)), group.issues[0])


def reference(issue: IssueHeading, number: int | None = None) -> str:
    """Name an issue, or another `number` of its repository: `#12`, or in an owner's digest `widgets#12`."""
    return f"{issue.repository or ''}#{issue.number if number is None else number}"


def address(url: str | None, issue: IssueHeading, number: int | None = None) -> str | None:
    """Give the same issue's address. `url` is that of the digest's repository or owner."""
    place = f"{url}/{issue.repository}" if url and issue.repository else url
    return issue_url(place, issue.number if number is None else number)


def quiet_link(url: str | None, issue: IssueHeading, number: int | None = None) -> str:
    """Link to the same issue in a way that adds no line to its timeline. Enterprise Server has no such way."""
    quiet, name = quiet_url(address(url, issue, number)), reference(issue, number)
    return f"[{code(name) if issue.repository else name}]({quiet})" if quiet else code(name)


def whose(group: CrashGroup) -> str:
    """Say whose failure a group's crash is, or nothing if that is unknown."""
    return "an example in a request" if group.fault.illustrates else _OWNERS[group.fault.owner]


def symptom(group: CrashGroup) -> str:
    """Join the kind and the message, which are a reporter's text."""
    kind, message = group.kind or "", group.message or ""
    return message if kind in message else ": ".join(filter(None, (kind, message)))
