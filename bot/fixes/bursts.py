"""Notice a bad release: several people report one crash of the project within two days."""

from collections.abc import Iterable, Mapping
from datetime import datetime, timedelta

from bot.extract.model import Extraction
from bot.fixes.ledger import IssueRecord
from bot.fixes.taught import members
from bot.report import Report, time_order
from bot.verdict import Verdict

PEOPLE = 3
WINDOW = timedelta(hours=48)


def last_burst(reports: Iterable[Report]) -> datetime | None:
    """Give the latest moment at which enough people had reported within the window. An unknown author is a new one."""
    dated = sorted((each.created_at, each.author or f"#{each.number}") for each in reports if each.created_at)
    latest: dict[str, datetime] = {}
    found = None
    for moment, author in dated:
        latest.pop(author, None)
        latest = dict([*latest.items(), (author, moment)][-PEOPLE:])
        if len(latest) == PEOPLE and moment - min(latest.values()) <= WINDOW:
            found = moment
    return found


def is_own_crash(extraction: Extraction) -> bool:
    """Whether the primary trace ends in the project's code."""
    frames = extraction.primary.frames if extraction.primary else []
    return next((each.owner == "project" for each in frames if not each.noise and each.owner != "runtime"), False)


def burst_root(verdict: Verdict, report: Report, records: Mapping[int, IssueRecord]) -> int | None:
    """Give the open issue that stands for the crash, if this report makes or continues a burst of it.

    Reports of a crash whose fix the reporter lacks are no news.
    """
    same = verdict.same
    if not same or same[0].resolution.status == "affected" or not is_own_crash(verdict.extraction):
        return None
    earlier = {each.number: each.report for match in same for each in members(match, records)}
    if report.created_at is None or last_burst([*earlier.values(), report]) != report.created_at:
        return None
    named = same[0].number if same[0].state == "open" else same[0].resolution.ongoing
    still_open = (each.number for each in sorted(earlier.values(), key=time_order) if each.state == "open")
    return named or next(still_open, None)
