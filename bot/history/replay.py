"""Replay a tracker's history, giving each issue the verdict that it would have got."""

import heapq
from collections.abc import Iterable, Iterator
from datetime import datetime

from bot.elsewhere import look_elsewhere
from bot.fixes.records import Archive, no_lookup
from bot.history.backtest import Backtest, ReplayedIssue
from bot.history.excerpt import excerpt
from bot.history.groups import as_issue, connected, crash_groups, describe_group
from bot.history.upstreams import Upstreams
from bot.match.confidence import LIKELY
from bot.match.fingerprint import Fingerprint
from bot.match.index import Index
from bot.profile import Profile
from bot.render.comment import render_comment
from bot.render.elsewhere import shown_elsewhere
from bot.report import Report
from bot.settings import IgnoreSettings
from bot.text import patterns
from bot.triage import Triager
from bot.verdict import Verdict


def replay(
    reports: Iterable[Report],
    triager: Triager,
    *,
    top: int = 5,
    archive: Archive | None = None,
    upstreams: Upstreams | None = None,
) -> Iterator[tuple[Report, Verdict]]:
    """Yield each report, oldest first, with its verdict from the earlier ones alone.

    An issue with a closing date counts as open, and as nobody's duplicate, until that date. One that the
    settings ignore gets no findings, but can be named as an original.
    The `archive` tells of fixes, and of the releases that were out by then.
    """
    index = Index()
    if upstreams:
        upstreams.rewind()
    closings: list[tuple[datetime, int, Fingerprint]] = []
    for place, analysis in enumerate(triager.analyse_all(reports)):
        report, fingerprint = analysis.report, analysis.fingerprint
        while closings and report.created_at and closings[0][0] <= report.created_at:
            index.add(heapq.heappop(closings)[-1])
        if upstreams and report.created_at:
            upstreams.advance(report.created_at)
        if _is_ignored(report, triager.profile.settings.ignore):
            yield report, Verdict(report.number, analysis.extraction)
        else:
            lookup = archive.lookup(report) if archive else no_lookup
            verdict = triager.judge(analysis, index, top=top, lookup=lookup)
            if upstreams and verdict.is_crash:
                verdict = look_elsewhere(verdict, analysis, triager.profile, upstreams.around(report), top)
            yield report, verdict
        if report.created_at and report.closed_at:
            heapq.heappush(closings, (report.closed_at, place, fingerprint))
            fingerprint = fingerprint.while_open()
        index.add(fingerprint)


@patterns.budget()
def _is_ignored(report: Report, ignore: IgnoreSettings) -> bool:
    author = (report.author or "").lower()
    return (
        (ignore.bots and author.endswith("[bot]"))
        or author in {each.lower().removeprefix("@") for each in ignore.authors}
        or any(patterns.search(pattern, report.title) for pattern in ignore.titles)
    )


def backtest(
    name: str, replayed: Iterable[tuple[Report, Verdict]], profile: Profile, url: str | None = None
) -> Backtest:
    """Compare the verdicts with the maintainers' marks. Issues that a chain of marks joins are one crash."""
    pairs = list(replayed)
    verdicts = {report.number or 0: verdict for report, verdict in pairs}
    crash_of = connected({report.number or 0: report.duplicate_of for report, _ in pairs})
    first_reports: dict[int, int] = {}
    named = {each.number for _, verdict in pairs for each in verdict.duplicates[:1] + verdict.same}
    outcomes = []
    for report, verdict in pairs:
        number = report.number or 0
        original = first_reports.setdefault(crash_of[number], number)
        best = verdict.duplicates[0] if verdict.duplicates else None
        outcomes.append(
            ReplayedIssue(
                as_issue(report),
                is_crash=verdict.is_crash,
                kind=verdict.kind,
                reply=render_comment(verdict, profile.templates),
                signatures=tuple(match.id for match in verdict.known),
                notes=len(verdict.notes),
                requests=tuple(request.id for request in verdict.requests),
                best=best,
                original=original if original != number else None,
                right=best is not None and crash_of[best.number] == crash_of[number],
                excerpt=excerpt(verdict.extraction) if verdict.is_crash or number in named else None,
                same=tuple(each.number for each in verdict.same),
                elsewhere=bool(shown_elsewhere(verdict)),
            )
        )
    matches = {number: verdict.duplicates for number, verdict in verdicts.items() if verdict.is_crash}
    groups = (describe_group(it, verdicts, profile.settings) for it in crash_groups((it for it, _ in pairs), matches))
    return Backtest(name, tuple(outcomes), tuple(groups), LIKELY, url)
