"""Join the digests of one owner's repositories, with one group for a crash that spans several. No I/O."""

from collections.abc import Iterator, Sequence
from dataclasses import astuple, dataclass, replace
from datetime import datetime
from functools import cached_property

from bot.fixes.records import FixHistory
from bot.history.digest import TrackerSnapshot
from bot.history.groups import as_issue, connected, describe_group
from bot.history.model import CrashGroup, Digest, Fixed, IssueHeading, Record
from bot.history.suggestions import most_reported
from bot.match.across import NeighbourQuery
from bot.report import Report, time_order
from bot.settings import Settings
from bot.verdict import Verdict

_TRIED = 3
"""This many of a group's first reports are searched for in the other repositories."""


@dataclass(frozen=True)
class Part:
    """One repository, whose `source.name` is OWNER/REPO."""

    source: TrackerSnapshot
    digest: Digest

    @cached_property
    def crashes(self) -> list[CrashGroup]:
        """Its groups, and a group of one for each other crash report."""
        grouped = {issue.number for group in self.digest.groups for issue in group.issues}
        alone = (self.source.reports[number] for number in self.source.crashes() if number not in grouped)
        return [*self.digest.groups, *(CrashGroup((as_issue(report),)) for report in alone)]

    @cached_property
    def fix_history(self) -> FixHistory:
        return self.source.lookup((), self.source.crashes())

    def placed(self, issue: IssueHeading) -> IssueHeading:
        return replace(issue, repository=self.source.name.partition("/")[2])


def owner_digest(owner: str, url: str | None, parts: Sequence[Part], as_of: datetime) -> Digest:
    """Add up the digests. Crashes of two repositories are joined by a maintainer's mark or a `likely` match."""
    crashes = [(part, group) for part in parts for group in part.crashes]
    places = {
        (part.source.name.lower(), it.number): at for at, (part, group) in enumerate(crashes) for it in group.issues
    }
    links = {
        at: next((places[found] for found in _elsewhere(part, group, parts) if found in places), None)
        for at, (part, group) in enumerate(crashes)
    }
    joined: dict[int, list[tuple[Part, CrashGroup]]] = {}
    for at, leader in connected(links).items():
        joined.setdefault(leader, []).append(crashes[at])
    digests = [part.digest for part in parts]

    def fixes(field: str) -> tuple[Fixed, ...]:
        return tuple(replace(it, issue=part.placed(it.issue)) for part in parts for it in getattr(part.digest, field))

    return Digest(
        owner,
        as_of,
        url,
        issues=sum(each.issues for each in digests),
        crash_dates=tuple(date for each in digests for date in each.crash_dates),
        open_crashes=sum(each.open_crashes for each in digests),
        groups=tuple(group for members in joined.values() if len((group := _joined(members)).issues) > 1),
        came_back=fixes("came_back"),
        covered=fixes("covered"),
        waiting=tuple(replace(it, issue=part.placed(it.issue)) for part in parts for it in part.digest.waiting),
        held=tuple(replace(it, issue=part.placed(it.issue)) for part in parts for it in part.digest.held),
        record=Record(*map(sum, zip(*(astuple(each.record) for each in digests), strict=True))),
        problems=tuple(f"{each.repository}: {line}" for each in digests for line in each.problems),
        upstreams=most_reported(it for each in digests for it in each.upstreams),
        repositories=tuple(each.repository for each in digests),
    )


def _elsewhere(part: Part, group: CrashGroup, parts: Sequence[Part]) -> Iterator[tuple[str, int]]:
    """Yield the issues of other repositories that have the group's crash, the surest first."""
    records = [record for issue in reversed(group.issues) if (record := part.fix_history.records.get(issue.number))]
    if any(record.corrections.not_a_crash for record in records):
        return
    marks = reversed([mark for record in records for mark in record.marks()])
    said = {(mark.reference.place.key, mark.reference.number): mark.is_same for mark in marks}
    yield from (place for place, is_same in said.items() if is_same)
    for fingerprint in filter(None, (part.source.index.get(issue.number) for issue in group.issues[:_TRIED])):
        query, found = NeighbourQuery.of(fingerprint), []
        for other in (each.source for each in parts if each is not part):
            apart = [number for name, number in said if name == other.name.lower()]
            matches = other.index.receive(query, top=1, exclude=apart)
            found += [(it.score, other.name.lower(), it.number) for it in matches if it.confidence == "likely"]
        yield from ((name, number) for _, name, number in sorted(found, reverse=True))


def _joined(members: list[tuple[Part, CrashGroup]]) -> CrashGroup:
    if len(members) == 1:
        [(part, group)] = members
        return replace(group, issues=tuple(map(part.placed, group.issues)))
    dated = sorted(
        ((part, part.source.reports[issue.number]) for part, group in members for issue in group.issues),
        key=lambda each: time_order(each[1]),
    )
    # Numbered afresh, as two repositories may have used one number.
    reports: list[Report] = [replace(report, number=at) for at, (_, report) in enumerate(dated)]
    verdicts = {
        at: Verdict(at, each.extraction, each.signatures, fault=each.fault)
        for at, (part, report) in enumerate(dated)
        for each in part.source.analyses([report.number or 0])
    }
    return replace(
        describe_group(reports, verdicts, Settings()),
        issues=tuple(part.placed(as_issue(report)) for part, report in dated),
        draft=next((group.draft for _, group in members if group.draft), None),
    )
