"""Compute a digest from a tracker's issues, wherever they are kept. No I/O."""

from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass, replace
from datetime import UTC, datetime, timedelta
from functools import partial

from bot.authoring.draft import draft_signature
from bot.claims.questions import Answerers
from bot.extract.fault import Fault
from bot.fixes.records import Lookup, no_lookup
from bot.history.groups import as_issue, connected, crash_groups, describe_group
from bot.history.held import held_claims, record_by_kind, remembered
from bot.history.model import CrashGroup, Digest, Fixed, Record, Waiting
from bot.history.parallel import Readers
from bot.history.suggestions import LATEST_CRASHES, suggest
from bot.knowledge.matching import match_signature
from bot.knowledge.notes import project_version
from bot.knowledge.report_facts import ReportFacts
from bot.knowledge.signature import split_fix
from bot.match.index import Index
from bot.profile import Profile
from bot.report import Report
from bot.settings import Settings
from bot.triage import Analysis, Sources, Triager
from bot.verdict import Verdict

_DESERVES_SIGNATURE = 3
_MOST_DRAFTS = 10


@dataclass(frozen=True, slots=True)
class TrackerSnapshot:
    """A tracker as it stands today."""

    name: str
    url: str | None
    reports: Mapping[int, Report]
    """Every issue. Bodies and comments may be left out."""
    index: Index
    analyses: Callable[[Iterable[int]], Iterable[Analysis]]
    rejected: Mapping[int, Collection[int]]
    profile: Profile
    lookup: Lookup
    answerers: Answerers

    def crashes(self) -> list[int]:
        return [number for number in self.reports if (found := self.index.get(number)) and found.is_crash]


def digest_of_file(
    name: str,
    reports: Iterable[Report],
    triager: Triager,
    url: str | None = None,
    lookup: Lookup = no_lookup,
    answerers: Answerers | None = None,
) -> Digest:
    """Compute the digest as of the newest issue, with the requests and matches that the bot would have made."""
    with Readers(triager) as readers:
        analyses = {each.report.number or 0: each for each in readers.analyse_all(reports)}
    index = Index(analysis.fingerprint for analysis in analyses.values())
    by_number = {number: analysis.report for number, analysis in analyses.items()}
    analysed = partial(map, analyses.__getitem__)
    source = TrackerSnapshot(name, url, by_number, index, analysed, {}, triager.profile, lookup, answerers or {})
    verdicts = _verdicts(source, source.crashes())
    as_of = max(filter(None, (report.created_at for report in by_number.values())), default=datetime.now(UTC))
    waiting = (
        Waiting(as_issue(by_number[number]), request, by_number[number].created_at)
        for number, verdict in verdicts.items()
        if by_number[number].state == "open"
        and (request := next(filter(triager.profile.knowledge.recipes.backtraces.__contains__, verdict.awaited), None))
    )
    claims = {number: verdict.decision.same for number, verdict in verdicts.items()}
    marks = {number: report.duplicate_of for number, report in by_number.items()}
    rulings = {number: remembered((), verdict.decision) for number, verdict in verdicts.items()}
    issues = (as_issue(by_number[number]) for number in rulings if by_number[number].state == "open")
    return replace(
        survey(source, as_of, verdicts),
        waiting=tuple(waiting),
        held=tuple(held for issue in issues for held in held_claims(issue, rulings[issue.number])),
        record=record(claims, marks, rejected=()),
        kinds=record_by_kind((each, None) for some in rulings.values() for each in some if each["was"]),
    )


def survey(source: TrackerSnapshot, as_of: datetime, verdicts: dict[int, Verdict] | None = None) -> Digest:
    """Find the groups and the fixes. Of closed issues, only those in a group are read again."""
    fix_history = source.lookup((), source.crashes())
    corrections = {number: record.corrections for number, record in fix_history.records.items()}
    crashes = [number for number in source.crashes() if not (number in corrections and corrections[number].not_a_crash)]
    marked = {number: each.same for number, each in corrections.items() if each.same}
    reports = {
        number: replace(it, duplicate_of=marked[number]) if number in marked else it
        for number, it in source.reports.items()
    }
    verdicts = dict(verdicts or _verdicts(source, (number for number in crashes if reports[number].state == "open")))
    crashes = [number for number in crashes if number not in verdicts or verdicts[number].is_crash]
    open_crashes = [number for number in crashes if reports[number].state == "open"]
    matches = {number: verdict.duplicates for number, verdict in verdicts.items() if verdict.is_crash}
    for number in crashes:
        if number not in verdicts and (fingerprint := source.index.get(number)):
            matches[number] = source.index.search(fingerprint, exclude=source.rejected.get(number, ()))
    groups = crash_groups(reports.values(), matches)
    unread = sorted((matches.keys() - verdicts.keys()) & {report.number for group in groups for report in group})
    for each in source.analyses(unread):
        verdicts[each.report.number or 0] = Verdict(
            each.report.number, each.extraction, each.signatures, fault=each.fault
        )
    described = [describe_group(group, verdicts, source.profile.settings, fix_history.releases) for group in groups]
    fixes = [
        (verdicts[number].regression, found)
        for number in open_crashes
        if number in verdicts and (found := _fix(reports[number], verdicts[number], source.profile.settings))
    ]
    return Digest(
        source.name,
        as_of,
        source.url,
        issues=len(reports),
        crash_dates=tuple(filter(None, (reports[number].created_at for number in crashes))),
        open_crashes=len(open_crashes),
        groups=_with_drafts(source, described, verdicts),
        came_back=tuple(fixed for is_back, fixed in fixes if is_back),
        covered=tuple(fixed for is_back, fixed in fixes if not is_back),
        upstreams=suggest(_faults_in_dependencies(source, crashes, verdicts), source.profile.settings),
    )


def record(claims: Mapping[int, Collection[int]], marks: Mapping[int, int | None], rejected: Collection[int]) -> Record:
    """Count how the matches fared. `claims` maps each crash report to the issues that the bot called the same crash.

    >>> record({2: [1], 3: [2], 4: [1], 5: []}, marks={1: None, 2: 1, 3: 1, 4: None, 5: 1}, rejected=[4])
    Record(matches=3, confirmed=2, rejected=1, missed=1, thumbs_up=0, thumbs_down=0)
    """
    crash_of = connected(marks)
    made = {number for number, same in claims.items() if same}
    confirmed = {
        number
        for number in made
        if any(crash_of.get(other, other) == crash_of.get(number, number) for other in claims[number])
    }
    # The bot names only older issues, so a mark that points at a later one is not a miss.
    missed = [number for number in claims.keys() - confirmed if (marks.get(number) or number) < number]
    return Record(len(made), len(confirmed), len((made - confirmed).intersection(rejected)), len(missed))


def _faults_in_dependencies(
    source: TrackerSnapshot, crashes: list[int], verdicts: Mapping[int, Verdict]
) -> list[Fault]:
    """List the faults of those of the latest crash reports that end in a dependency."""
    latest = [
        it
        for it in sorted(crashes)[-LATEST_CRASHES:]
        if (found := source.index.get(it)) and found.owner == "dependency"
    ]
    unread = source.analyses(number for number in latest if number not in verdicts)
    return [*(verdicts[number].fault for number in latest if number in verdicts), *(each.fault for each in unread)]


def _verdicts(source: TrackerSnapshot, numbers: Iterable[int]) -> dict[int, Verdict]:
    verdicts = {}
    for analysis in source.analyses(numbers):
        number = analysis.report.number or 0
        sources = Sources(
            source.index, source.lookup, answerers=source.answerers, rejected=source.rejected.get(number, ())
        )
        verdicts[number] = Triager(source.profile).judge(analysis, sources)
    return verdicts


def _fix(report: Report, verdict: Verdict, settings: Settings) -> Fixed | None:
    """Give the fix that should cure an open report. For a regression, give the fix that failed to."""
    wanted = ("past-fix",) if verdict.regression else ("affected", "unknown")
    for match in verdict.known:
        if match.fixed_in and match.status in wanted:
            version = verdict.versions.get(split_fix(match.fixed_in)[0])
            return Fixed(as_issue(report), match.fixed_in, signature=match.id, version=version)
    for issue in verdict.same[:1]:
        if issue.resolution.status == wanted[0]:
            version = project_version(verdict.extraction, settings)
            return Fixed(as_issue(report), issue.resolution.fixed_in, original=issue.number, version=version)
    return None


def _with_drafts(
    source: TrackerSnapshot, groups: list[CrashGroup], verdicts: Mapping[int, Verdict]
) -> tuple[CrashGroup, ...]:
    """Draft a signature for the groups that have none and got the most reports in the last year."""
    dates = [issue.created_at for group in groups for issue in group.issues if issue.created_at]
    year_ago = max(dates) - timedelta(days=365) if dates else None

    def activity(place: int) -> tuple[int, int]:
        issues = groups[place].issues
        return sum(bool(year_ago and each.created_at and each.created_at > year_ago) for each in issues), len(issues)

    candidates = [
        place for place, each in enumerate(groups) if len(each.issues) >= _DESERVES_SIGNATURE and not each.signature
    ]
    crashes = {number: ReportFacts(verdict.extraction) for number, verdict in verdicts.items() if verdict.is_crash}
    for place in sorted(candidates, key=activity, reverse=True)[:_MOST_DRAFTS]:
        group = groups[place]
        extractions = [verdicts[issue.number].extraction for issue in group.issues if issue.number in verdicts]
        sources = [f"{source.url}/issues/{group.issues[0].number}"] if (source.url or "").startswith("https:") else []
        draft = draft_signature(extractions, source.profile, sources=sources)
        # Drop a draft that also matches many other crashes, as one that rests on a stock message does.
        members = {issue.number for issue in group.issues}
        others = (facts for number, facts in crashes.items() if number not in members)
        if draft and sum(bool(match_signature(draft.signature, each)) for each in others) <= len(members) // 2:
            groups[place] = replace(group, draft=draft.text)
    return tuple(groups)
