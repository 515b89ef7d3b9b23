"""Replay a tracker's history, giving each issue the verdict that it would have got."""

from collections.abc import Iterable, Iterator
from functools import partial

from bot.claims.questions import Answerers
from bot.fixes.records import Archive, no_lookup
from bot.history.backtest import Backtest, ReplayedIssue
from bot.history.excerpt import excerpt
from bot.history.groups import as_issue, connected, crash_groups, describe_group
from bot.history.timeline import Timeline
from bot.history.upstreams import Upstreams
from bot.match.scoring import LIKELY
from bot.profile import Profile
from bot.report import Report
from bot.settings import IgnoreSettings
from bot.triage import Analysis, Sources, Triager
from bot.verdict import Verdict


def replay(
    reports: Iterable[Report],
    triager: Triager,
    *,
    top: int = 5,
    archive: Archive | None = None,
    upstreams: Upstreams | None = None,
    answerers: Answerers | None = None,
) -> Iterator[tuple[Report, Verdict]]:
    """Yield each report, oldest first, with the verdict that it would have got when it was filed.

    No comment or closing from later counts, on the report or on an earlier one. An issue that the settings ignore gets
    no findings, but can be named as an original. The `archive` tells of fixes, and of the releases out by then.
    """
    timeline, upstreams = Timeline(triager), upstreams or Upstreams({}, triager)
    is_judged = partial(_is_judged, triager.profile.settings.ignore)
    for report, analysis in timeline.file(reports, is_judged):
        if not is_judged(analysis):
            yield report, Verdict(report.number, analysis.extraction)
            continue
        filed = report.created_at
        lookup = archive.lookup(filed) if archive else no_lookup
        sources = Sources(timeline.index, lookup, upstreams.search(filed), answerers or {}, waits=answerers or ())
        yield report, triager.judge(analysis, sources, top)


def _is_judged(ignore: IgnoreSettings, analysis: Analysis) -> bool:
    """Tell whether a report gets a verdict. Labels do not count, as a file does not say when they were added."""
    title, author = analysis.report.title, analysis.report.author or ""
    return analysis.extraction.is_crash and not ignore.covers(title, author, author.endswith("[bot]"))


def backtest(
    name: str, replayed: Iterable[tuple[Report, Verdict]], profile: Profile, url: str | None = None
) -> Backtest:
    """Compare the verdicts with the maintainers' marks. Issues that a chain of marks joins are one crash."""
    pairs = list(replayed)
    verdicts = {report.number or 0: verdict for report, verdict in pairs}
    crash_of = connected({report.number or 0: report.duplicate_of for report, _ in pairs})
    first_reports: dict[int, int] = {}
    named = {each.number for _, verdict in pairs for each in verdict.duplicates[:3]}
    outcomes = []
    for report, verdict in pairs:
        number = report.number or 0
        original = first_reports.setdefault(crash_of[number], number)
        is_shown = verdict.is_crash or number in named
        outcomes.append(
            ReplayedIssue(
                as_issue(report),
                verdict,
                original=original if original != number else None,
                right=any(crash_of[best.number] == crash_of[number] for best in verdict.duplicates[:1]),
                said_right=any(crash_of[each] == crash_of[number] for each in verdict.decision.same),
                excerpt=excerpt(verdict.extraction, verdict.source.lines()) if is_shown else None,
            )
        )
    matches = {number: verdict.duplicates for number, verdict in verdicts.items() if verdict.is_crash}
    groups = (describe_group(it, verdicts, profile.settings) for it in crash_groups((it for it, _ in pairs), matches))
    return Backtest(name, tuple(outcomes), tuple(groups), profile.settings.say.floor, LIKELY, url)
