"""Group the reports of one crash, for the back-test and the digest."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from bot.extract.fault import Fault
from bot.extract.versions.names import filed_name
from bot.fixes.bursts import last_burst
from bot.history.model import CrashGroup, IssueHeading
from bot.knowledge.notes import project_package
from bot.report import Report, time_order
from bot.settings import Settings
from bot.text.releases import Releases
from bot.verdict import Duplicate, Verdict

_FRAMES_SHOWN = 5


def connected(links: Mapping[int, int | None]) -> dict[int, int]:
    """Map each issue to one representative of all the issues that the links join it to, in either direction.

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


def crash_groups(reports: Iterable[Report], matches: Mapping[int, Sequence[Duplicate]]) -> list[list[Report]]:
    """Group the reports of each crash, oldest first, with the largest group first. `matches` has the crash reports.

    An issue joins the original that a maintainer named or, failing that, its best match if that is `likely`.
    Each issue has only one link, so that a vague report cannot merge two groups.
    """
    issues = {report.number or 0: report for report in sorted(reports, key=time_order)}
    best = {
        number: next((it.number for it in found if it.confidence == "likely"), None)
        for number, found in matches.items()
    }
    leaders = connected(
        {number: it.duplicate_of if it.duplicate_of in issues else best.get(number) for number, it in issues.items()}
    )
    members: dict[int, list[Report]] = {}
    for number, report in issues.items():
        members.setdefault(leaders[number], []).append(report)
    groups = (group for group in members.values() if len(group) > 1 and any(it.number in matches for it in group))
    return sorted(groups, key=len, reverse=True)


def as_issue(report: Report) -> IssueHeading:
    return IssueHeading(report.number or 0, report.title, report.state, report.created_at)


def describe_group(
    group: Sequence[Report], verdicts: Mapping[int, Verdict], settings: Settings, releases: Releases | None = None
) -> CrashGroup:
    """Describe a group for a page, from those of its members that have a verdict."""
    issues = tuple(map(as_issue, group))
    crashes = [verdict for issue in issues if (verdict := verdicts.get(issue.number)) and verdict.is_crash]
    if not crashes:
        return CrashGroup(issues)
    stacks = [_innermost(verdict) for verdict in crashes]
    shared = Counter(stack for stack in stacks if stack)
    typical = max(
        zip(crashes, stacks, strict=True), key=lambda each: (bool(each[0].extraction.message), shared[each[1]])
    )[0]
    known = Counter(match.id for each in crashes for match in each.known)
    # Reports with an unknown fault have no vote. A tie goes to a fault that the maintainers may have to fix.
    faults = Counter(each.fault for each in crashes if each.fault != Fault())
    fault = max(faults, key=lambda each: (faults[each], each.is_ours), default=Fault())
    own = fault.is_ours and fault.owner == "project"
    regressions = {each.number for each in crashes if each.regression}
    covered = {each.number for each in crashes if each.same and each.same[0].resolution.status == "affected"}
    answered = not regressions and any(each.is_answered for each in crashes[-1:])
    return CrashGroup(
        issues,
        own=own,
        answered=answered,
        came_back_in=next((it.number for it in issues if it.state == "open" and it.number in regressions), None),
        fault=fault,
        burst_at=last_burst(report for report in group if report.number not in covered)
        if own and not answered
        else None,
        kind=typical.kind or next((each.kind for each in crashes if each.kind), None),
        message=typical.extraction.message,
        frames=_innermost(typical) or max(stacks, key=shared.__getitem__),
        source=next((frame for each in reversed(crashes) for frame in each.source.frames), None),
        versions=_versions(crashes, fault, settings, releases or Releases()),
        signature=next((id for id, count in known.most_common(1) if 2 * count >= len(crashes)), None),
    )


def _innermost(verdict: Verdict) -> tuple[str, ...]:
    frames = verdict.traces[0].frames if verdict.traces else []
    return tuple(frame.function for frame in frames if frame.function and not frame.noise)[:_FRAMES_SHOWN]


def _versions(verdicts: Sequence[Verdict], fault: Fault, settings: Settings, releases: Releases) -> dict[str, int]:
    """Count the project's versions or, if no report gives one, those of the dependency in which the crash ends."""
    named = {name for verdict in verdicts for name in verdict.versions}
    name = project_package(named, settings) or filed_name(fault.dependency or "")
    counts = Counter(each.versions[name] for each in verdicts if name in each.versions)
    return {f"{name} {version}": counts[version] for version in releases.in_order(counts)}
