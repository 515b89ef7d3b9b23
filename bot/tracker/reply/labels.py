"""Our labels on an issue. One that a person removed stays off, and one that a person added stays on."""

from collections.abc import Collection, Iterable, Mapping

from bot.github.models import IssueEvent
from bot.settings import LabelSettings
from bot.verdict import Verdict

Owners = Mapping[str, str]
"""By lower-case name: `ours`, `theirs`, `removed`, or `adding` and `removing` until our write is confirmed."""


def wanted(verdict: Verdict, names: LabelSettings) -> list[str]:
    earned = (
        (names.crash, verdict.is_crash),
        (names.needs_backtrace, any(request.backtrace for request in verdict.requests)),
        (names.possible_duplicate, bool(verdict.same)),
    )
    return list({name.lower(): name for name, is_earned in earned if name and is_earned}.values())


def observed(owners: Owners, present: Collection[str]) -> dict[str, str]:
    """The owners after a sight of the issue's labels. Who put a removed one back is for the timeline to say.

    >>> observed({"crash": "ours", "a": "removed", "b": "adding", "c": "adding"}, ["A", "B"])
    {'crash': 'removed', 'b': 'ours'}
    """
    on_issue = {name.lower() for name in present}
    found = {}
    for name, owner in owners.items():
        if name in on_issue and owner != "removed":
            found[name] = "theirs" if owner == "theirs" else "ours"
        elif name not in on_issue and owner not in ("adding", "removing"):
            found[name] = "removed"
    return found


def recorded(owners: Owners, events: Iterable[IssueEvent], login: str, names: LabelSettings) -> dict[str, str]:
    """The owners by the issue's timeline, which knows what happened between two sights, and before the first."""
    found = dict(owners)
    relevant = {*owners, *(name.lower() for name in names.model_dump().values() if name)}
    for event in events:
        if event.kind != "comment_deleted" and (name := event.subject.lower()) in relevant:
            if event.actor != login:
                found[name] = "theirs" if event.kind == "labeled" else "removed"
            elif event.kind == "labeled":
                found[name] = "ours"
            else:
                found.pop(name, None)
    return found


def differences(
    want: Collection[str], present: Collection[str], owners: Owners
) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """The labels to add, and those to remove."""
    on_issue, keep = {name.lower() for name in present}, {name.lower() for name in want}
    add = tuple(name for name in want if name.lower() not in on_issue and owners.get(name.lower()) != "removed")
    return add, tuple(name for name in present if name.lower() not in keep and owners.get(name.lower()) == "ours")


def of_unknown_origin(present: Collection[str], owners: Owners, names: LabelSettings) -> bool:
    """Whether the issue has a label by one of our names, and we do not know who added it."""
    ours = {name.lower() for name in names.model_dump().values() if name}
    return any(name.lower() in ours and name.lower() not in owners for name in present)
