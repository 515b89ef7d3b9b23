"""Suggest the upstreams worth following, from the dependencies in which a repository's crashes end."""

from collections import Counter
from collections.abc import Iterable

from bot.extract.facts import table
from bot.extract.fault import Fault
from bot.extract.versions.names import filed_name
from bot.history.model import Suggestion
from bot.settings import Settings

LATEST_CRASHES = 500
"""Only this many of the latest crash reports are counted."""

_LEAST_REPORTS = 3
_MOST = 5


def suggest(faults: Iterable[Fault], settings: Settings) -> tuple[Suggestion, ...]:
    """List the dependencies with the most crash reports, without those that are followed or have no public tracker."""
    trackers = {filed_name(name): repository for name, repository in table("upstreams").items()}
    owned = {filed_name(name) for each in settings.upstream for name in (each.place.short, *each.packages)}
    followed = {each.place.key for each in settings.upstream}
    counts = Counter(filed_name(each.dependency) for each in faults if each.dependency and each.is_ours)
    owned |= {name for name, repository in trackers.items() if repository is None or repository.lower() in followed}
    found = (Suggestion(name, count, trackers.get(name)) for name, count in counts.items() if name not in owned)
    return most_reported(each for each in found if each.reports >= _LEAST_REPORTS)


def most_reported(suggestions: Iterable[Suggestion]) -> tuple[Suggestion, ...]:
    """Add up the reports of each package, and keep the first few."""
    counts: Counter[tuple[str, str | None]] = Counter()
    for each in sorted(suggestions, key=lambda each: each.package):
        counts[each.package, each.repository] += each.reports
    return tuple(Suggestion(package, count, repository) for (package, repository), count in counts.most_common(_MOST))
