"""Small pieces of English that several renderers share."""

from bot.history.model import CrashGroup, Issue


def percent(part: int, whole: int) -> str:
    return f"{part / whole:.0%}" if whole else "–"


def lead_issue(group: CrashGroup) -> Issue:
    """Choose the issue that stands for a group: the oldest open one, which is where the work is."""
    return next((issue for issue in group.issues if issue.state == "open"), group.issues[0])


def symptom(group: CrashGroup) -> str:
    """Join the kind and the message, which are a reporter's text."""
    kind, message = group.kind or "", group.message or ""
    return message if kind in message else ": ".join(filter(None, (kind, message)))
