"""Our labels on an issue. One that a person removed stays off, and one that a person added stays on."""

from collections.abc import Collection, Iterable, Mapping

from bot.github.models import IssueEvent
from bot.settings import LabelSettings
from bot.store.tables import LabelState
from bot.verdict import Verdict

Owners = Mapping[str, LabelState]
"""By lower-case name."""


def wanted(verdict: Verdict, names: LabelSettings, present: Collection[str]) -> list[str]:
    """List the verdict's labels, and keep a burst label, which comes from other issues' verdicts."""
    return [*verdict.labels, *([names.burst] if names.burst and names.burst.lower() in _lower(present) else [])]


def observed(owners: Owners, present: Collection[str]) -> dict[str, LabelState]:
    """Update the owners from the labels that the issue has now. Only the timeline can show who restored one.

    >>> found = observed({"crash": "ours", "a": "removed", "b": "adding", "c": "adding"}, ["A", "B"])
    >>> {name: str(owner) for name, owner in found.items()}
    {'crash': 'removed', 'b': 'ours'}
    """
    on_issue = _lower(present)
    found = {}
    for name, owner in owners.items():
        if name in on_issue and owner != LabelState.REMOVED:
            found[name] = LabelState.THEIRS if owner == LabelState.THEIRS else LabelState.OURS
        elif name not in on_issue and owner not in (LabelState.ADDING, LabelState.REMOVING):
            found[name] = LabelState.REMOVED
    return found


def recorded(owners: Owners, events: Iterable[IssueEvent], login: str, names: LabelSettings) -> dict[str, LabelState]:
    """Update the owners from the issue's timeline, which also shows changes that we did not see."""
    found = dict(owners)
    relevant = {*owners, *names.names}
    for event in events:
        if event.kind != "comment_deleted" and (name := event.subject.lower()) in relevant:
            if event.actor != login:
                found[name] = LabelState.THEIRS if event.kind == "labeled" else LabelState.REMOVED
            elif event.kind == "labeled":
                found[name] = LabelState.OURS
            else:
                found.pop(name, None)
    return found


def differences(
    want: Collection[str], present: Collection[str], owners: Owners
) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """Give the labels to add, and those to remove."""
    on_issue, keep = _lower(present), _lower(want)
    add = tuple(
        name for name in want if name.lower() not in on_issue and owners.get(name.lower()) != LabelState.REMOVED
    )
    return add, tuple(
        name for name in present if name.lower() not in keep and owners.get(name.lower()) == LabelState.OURS
    )


def of_unknown_origin(present: Collection[str], owners: Owners, names: LabelSettings) -> set[str]:
    """Give the issue's labels that bear one of our names, though we do not know who added them."""
    return (_lower(present) & names.names) - owners.keys()


def _lower(names: Iterable[str | None]) -> set[str]:
    return {name.lower() for name in names if name}
