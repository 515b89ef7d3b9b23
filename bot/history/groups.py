"""Reports of one crash, gathered for the back-test and the digest."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Protocol

from bot.history.model import CrashGroup, Issue
from bot.knowledge.notes import project_package
from bot.report import Report, time_order
from bot.settings import Settings
from bot.verdict import Duplicate, Verdict

_FRAMES_SHOWN = 5


class Judged(Protocol):
    @property
    def is_crash(self) -> bool: ...

    @property
    def duplicates(self) -> Sequence[Duplicate]: ...


@dataclass(frozen=True, slots=True)
class Group:
    reports: tuple[Report, ...]
    """Oldest first."""

    @property
    def root(self) -> Report:
        return self.reports[0]

    @property
    def numbers(self) -> tuple[int, ...]:
        return tuple(report.number for report in self.reports if report.number is not None)


def connected(links: Mapping[int, int | None]) -> dict[int, int]:
    """For each issue, one that stands for all those which the links join it to, in either direction.

    >>> connected({1: None, 2: 1, 3: 2, 4: None})
    {1: 1, 2: 1, 3: 1, 4: 4}
    """
    leaders: dict[int, int] = {}

    def leader(number: int) -> int:
        while (above := leaders.get(number, number)) != number:
            leaders[number] = leaders.get(above, above)
            number = leaders[number]
        return number

    for number, original in links.items():
        if original is not None:
            leaders[leader(number)] = leader(original)
    return {number: leader(number) for number in links}


def crash_groups(issues: Iterable[tuple[Report, Judged]], *, smallest: int = 2) -> list[Group]:
    """The groups of at least `smallest` issues that hold a crash, largest first.

    An issue joins the original that a maintainer named or, failing that, its best match if that is `likely`.
    One link an issue keeps a vague report from welding two groups together.
    """
    judged = {report.number: (report, verdict) for report, verdict in issues if report.number is not None}
    leaders = connected(
        {
            number: report.duplicate_of
            if report.duplicate_of in judged
            else next((each.number for each in verdict.duplicates if each.confidence == "likely"), None)
            for number, (report, verdict) in judged.items()
        }
    )
    members: dict[int, list[int]] = {}
    for number in sorted(judged, key=lambda number: time_order(judged[number][0])):
        members.setdefault(leaders[number], []).append(number)
    groups = [
        Group(tuple(judged[number][0] for number in numbers))
        for numbers in members.values()
        if len(numbers) >= smallest and any(judged[number][1].is_crash for number in numbers)
    ]
    return sorted(groups, key=lambda group: -len(group.reports))


def as_issue(report: Report) -> Issue:
    return Issue(report.number or 0, report.title, report.state, report.created_at)


def describe_group(group: Group, verdicts: Mapping[int, Verdict], settings: Settings) -> CrashGroup:
    """The group as pages show it, from those of its members that have a verdict."""
    crashes = [verdicts[number] for number in group.numbers if number in verdicts and verdicts[number].is_crash]
    issues = tuple(map(as_issue, group.reports))
    if not crashes:
        return CrashGroup(issues)
    stacks = [_innermost(verdict) for verdict in crashes]
    shared = Counter(stack for stack in stacks if stack)
    typical = max(
        zip(crashes, stacks, strict=True), key=lambda each: (bool(each[0].extraction.message), shared[each[1]])
    )[0]
    known = Counter(match.id for each in crashes for match in each.known)
    return CrashGroup(
        issues,
        kind=typical.kind or next((each.kind for each in crashes if each.kind), None),
        message=typical.extraction.message,
        frames=_innermost(typical) or max(stacks, key=shared.__getitem__),
        versions=_versions(crashes, settings),
        signature=next((id for id, count in known.most_common(1) if 2 * count >= len(crashes)), None),
    )


def _innermost(verdict: Verdict) -> tuple[str, ...]:
    frames = verdict.traces[0].frames if verdict.traces else []
    return tuple(frame.function for frame in frames if frame.function and not frame.noise)[:_FRAMES_SHOWN]


def _versions(verdicts: Sequence[Verdict], settings: Settings) -> dict[str, int]:
    """The versions of the project or, if no report gives one, of the package that at least half of the reports name."""
    named = Counter(name for verdict in verdicts for name in verdict.versions)
    if not (name := project_package(named, settings)):
        name = next((name for name, count in named.most_common(1) if 2 * count >= len(verdicts)), "")
    return dict(Counter(f"{name} {each.versions[name]}" for each in verdicts if name in each.versions).most_common())
