"""Find a report's crash in its neighbours, which are other repositories, and answer in their versions."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache, cached_property
from itertools import chain, islice

from bot.extract import extract
from bot.extract.facts import table
from bot.extract.fault import ending_frame
from bot.extract.frames import belongs_to, own_names
from bot.extract.model import Frame
from bot.extract.versions.names import filed_name
from bot.fixes.answers import resolve
from bot.fixes.records import FixHistory, Lookup, no_lookup
from bot.fixes.resolution import resolve_all
from bot.fixes.sources import KnownFix
from bot.fixes.tags import named_version
from bot.fixes.taught import corrected, naming
from bot.match.across import NeighbourQuery
from bot.match.index import Index
from bot.profile import Profile
from bot.report import Report
from bot.settings import ProjectSettings
from bot.text import patterns
from bot.text.references import RepositoryName
from bot.triage import Analysis
from bot.verdict import Duplicate, Mark, NeighbourMatch, Relation, Resolution

_LATEST = 2
_MOST_CLOSED = 20
_BY_WAY_OF = re.compile(r"^by way of its duplicate #")


@dataclass(frozen=True)
class Neighbour:
    """Another repository, of which everyone who reads the verdict may know."""

    full_name: str
    url: str
    relation: Relation = "upstream"
    packages: tuple[str, ...] = ()
    """What it owns. Without any, every crash is compared with its issues."""
    index: Index = field(default_factory=Index)
    lookup: Lookup = no_lookup
    id: int = 0

    @cached_property
    def names(self) -> tuple[str, ...]:
        """Its packages, those that are known to be made there, and last its own name."""
        made = (name for name, home in table("upstreams").items() if str(home).lower() == self.full_name.lower())
        return *self.packages, *made, self.full_name.partition("/")[2]

    def fixed(self, numbers: list[int]) -> list[int]:
        """Pick the issues that have a fix."""
        return [number for number, record in self.lookup((), numbers).records.items() if record.fix]

    def worth_reading(self, match: Duplicate) -> list[int]:
        """Pick the reports of a crash that may tell what became of it: the named one, the last, and closed ones."""
        closed = (it for it in reversed(match.others) if (issue := self.index.get(it)) and issue.state == "closed")
        return [match.number, *match.others[-_LATEST:], *islice(closed, _MOST_CLOSED)]

    def owns(self, frame: Frame) -> bool:
        return belongs_to(frame, self._own_names)

    def is_named_in(self, text: str) -> bool:
        return bool(self._name.search(text))

    @cached_property
    def _own_names(self) -> frozenset[str]:
        return own_names(ProjectSettings(name=self.names[-1], packages=self.names[:-1]))

    @cached_property
    def _name(self) -> re.Pattern[str]:
        spellings = {re.sub(r"\\?[-_. ]", "[-_. ]?", re.escape(name)) for name in (*self.names, *self._own_names)}
        return re.compile(rf"(?<![a-z])(?:lib)?(?:{'|'.join(sorted(spellings))})(?![a-z])", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Neighbourhood:
    """The repositories that are searched, and a way to find one that a maintainer has named."""

    searched: Sequence[Neighbour] = ()
    find: Callable[[RepositoryName], Neighbour | None] = lambda place: None
    sees_later: bool = False
    """An upstream's issue from after the report counts too, once it has a fix."""


@patterns.budget()
def search_neighbours(
    neighbourhood: Neighbourhood, profile: Profile, analysis: Analysis, said: Sequence[Mark], top: int
) -> list[NeighbourMatch]:
    """Find a crash report's best matches in other repositories, as corrected by what people have `said`."""
    neighbours = {each.full_name: each for each in neighbourhood.searched}
    marks: dict[str, dict[int, Mark]] = {}
    for mark in said:
        if neighbour := neighbourhood.find(mark.reference.place):
            neighbours.setdefault(neighbour.full_name, neighbour)
            marks.setdefault(neighbour.full_name, {}).setdefault(mark.reference.number, mark)
    search = _Search(analysis, profile, neighbourhood.sees_later, top)
    found = [match for name, each in neighbours.items() for match in search.matches(each, marks.get(name, {}))]
    return sorted(found, key=_rank)[:top]


def _rank(match: NeighbourMatch) -> tuple[bool, bool, bool, bool, float]:
    """Of `likely` matches, a maintainer's word comes first, then a fix, then the repository that owns the fault."""
    issue = match.issue
    if issue.confidence != "likely":
        return True, True, True, True, -issue.score
    return False, not issue.is_marked, not issue.resolution.answer, not match.is_cause, -issue.score


@dataclass(frozen=True)
class _Search:
    analysis: Analysis
    profile: Profile
    sees_later: bool
    top: int

    def matches(self, neighbour: Neighbour, marks: Mapping[int, Mark]) -> list[NeighbourMatch]:
        rejected = [number for number, mark in marks.items() if not mark.is_same]
        taught = next((mark for mark in marks.values() if mark.is_same), None)
        found = self._search(neighbour, rejected)
        if not (found or taught):
            return []
        needed = [number for each in found if each.confidence == "likely" for number in neighbour.worth_reading(each)]
        needed += [taught.reference.number] if taught else []
        fix_history = neighbour.lookup(needed, [each.number for each in found if each.confidence != "weak"])
        found = corrected(
            self._with_mark(found, taught, fix_history) if taught else found, None, fix_history.records, rejected
        )
        package, report = self._package(neighbour), self.analysis.report
        if package != neighbour.names[-1]:
            fix_history = fix_history.of_package(package)
        version = cache(lambda: self._version(neighbour, package))
        upgrade = self.analysis.extraction.upgrades.get(filed_name(package))
        found = resolve_all(found, report, lambda issue: version() if issue is report else None, fix_history, upgrade)
        if taught and taught.fixed_in:
            found = [self._with_stated_fix(each, taught, version(), fix_history) for each in found]
        is_cause = self._is_cause(neighbour)
        # Its releases are nothing to a reporter who does not run its code.
        is_used = taught or is_cause or self._runs_through(neighbour)
        matches = []
        for each in found:
            is_marked = bool(taught and taught.reference.number in (each.number, *each.others))
            if is_marked or each.resolution.answer or not self._is_later(each, fix_history):
                issue = _reworded(each if is_used else replace(each, resolution=Resolution()))
                issue = replace(issue, is_marked=is_marked)
                match = NeighbourMatch(neighbour.full_name, neighbour.url, issue, package, neighbour.relation)
                named = not is_marked and self._is_named(neighbour, each)
                matches.append(replace(match, is_cause=is_cause, named=named, repository_id=neighbour.id))
        return matches

    def _search(self, neighbour: Neighbour, rejected: list[int]) -> list[Duplicate]:
        if not self._may_have_it(neighbour):
            return []
        query = self._query_of_all if self.sees_later and neighbour.relation == "upstream" else self._query
        return neighbour.index.receive(query, top=self.top, exclude=rejected, fixed=neighbour.fixed)

    @cached_property
    def _query(self) -> NeighbourQuery:
        return NeighbourQuery.of(self.analysis.fingerprint)

    @cached_property
    def _query_of_all(self) -> NeighbourQuery:
        return NeighbourQuery.of(self.analysis.fingerprint, sees_later=True)

    @cached_property
    def _frames(self) -> list[Frame]:
        trace = self.analysis.extraction.primary
        return trace.frames if trace else []

    def _may_have_it(self, neighbour: Neighbour) -> bool:
        """Tell whether the fault may lie in what an upstream owns. A sibling may have any crash."""
        extraction, fault = self.analysis.extraction, self.analysis.fault
        if neighbour.relation != "upstream" or not neighbour.packages:
            return True
        if fault.owner in ("project", "user"):
            return self._is_cause(neighbour)
        return fault.owner != "dependency" or self._runs_through(neighbour) or neighbour.is_named_in(extraction.text)

    def _is_cause(self, neighbour: Neighbour) -> bool:
        """Tell whether the trace ends in its code or, for an upstream, outside the project, or the message names it."""
        extraction = self.analysis.extraction
        # The first of the two may be the standard library's.
        ends = [next((frame for frame in self._frames if not frame.noise), None), ending_frame(extraction)]
        is_outside = neighbour.relation == "upstream" and self.analysis.fault.owner in ("dependency", "unknown")
        return (
            is_outside
            or any(map(neighbour.owns, filter(None, ends)))
            or neighbour.is_named_in(extraction.message or "")
        )

    def _runs_through(self, neighbour: Neighbour) -> bool:
        return any(map(neighbour.owns, self._frames))

    def _package(self, neighbour: Neighbour) -> str:
        """Name the package to answer in: the innermost frame's, or one that the report names, or else the first."""
        names = {filed_name(name): name for name in reversed(neighbour.names)}
        shown = (filed_name(frame.library or frame.standard_of or "") for frame in self._frames)
        stated = (name for name in reversed(names) if name in self.analysis.extraction.versions)
        words = map(filed_name, re.findall(r"[\w-]+", self.analysis.extraction.prose[:5000]))
        return next((name for name in chain(shown, stated, words) if name in names), neighbour.names[0])

    def _version(self, neighbour: Neighbour, package: str) -> str | None:
        if found := self.analysis.facts.version(filed_name(package)):
            return self.analysis.extraction.versions.get(filed_name(package)) or found.release.shown
        if not neighbour.is_named_in(self.analysis.extraction.text):
            return None
        knowledge, project = self.profile.knowledge, self.profile.settings.project
        again = extract(self.analysis.report, knowledge.frames, project, knowledge.messages, [package])
        return again.versions.get(filed_name(package))

    def _with_mark(self, found: list[Duplicate], mark: Mark, fix_history: FixHistory) -> list[Duplicate]:
        number, is_own = mark.reference.number, mark.given_on == self.analysis.report.number
        evidence = "a maintainer said so" + ("" if is_own else f" on #{mark.given_on}")
        group = next((each for each in found if number in (each.number, *each.others)), None)
        others = {group.number, *group.others} - {number} if group else set()
        marked = Duplicate(number, "", 1.0, "likely", (evidence,), tuple(sorted(others)))
        return [naming(marked, fix_history.records[number]) if number in fix_history.records else marked, *found]

    def _with_stated_fix(self, match: Duplicate, mark: Mark, version: str | None, fix_history: FixHistory) -> Duplicate:
        """Fall back on the releases that the maintainer named beside the mark."""
        if match.number != mark.reference.number or match.resolution.answer:
            return match
        fix = KnownFix("comment", tuple(filter(None, map(named_version, mark.fixed_in))))
        return replace(match, resolution=resolve(fix, version, self.analysis.report.created_at, fix_history))

    def _is_later(self, match: Duplicate, fix_history: FixHistory) -> bool:
        record, created = fix_history.records.get(match.number), self.analysis.report.created_at
        return bool(created and record and record.report.created_at and record.report.created_at > created)

    def _is_named(self, neighbour: Neighbour, match: Duplicate) -> bool:
        numbers = "|".join(map(str, (match.number, *match.others)))
        reference = re.compile(rf"{re.escape(neighbour.full_name)}(?:#|/issues/)(?:{numbers})\b", re.IGNORECASE)
        return any(map(reference.search, _texts(self.analysis.report)))


def _texts(report: Report) -> Iterable[str]:
    return report.title, report.body, *(each.body for each in report.comments if not each.attachment)


def _reworded(match: Duplicate) -> Duplicate:
    """Spell out a number of the other repository, which after a `#` would be a link into this one."""
    return replace(
        match, evidence=tuple(_BY_WAY_OF.sub("by way of its duplicate, issue ", it) for it in match.evidence)
    )
