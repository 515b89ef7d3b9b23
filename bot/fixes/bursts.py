"""Notice a bad release: several people report one crash of the project within two days."""

from collections.abc import Iterable
from datetime import datetime, timedelta

from bot.report import Report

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


def is_burst(report: Report, earlier: Iterable[Report]) -> bool:
    """Whether a report makes or continues a burst of its crash."""
    return report.created_at is not None and last_burst([*earlier, report]) == report.created_at
