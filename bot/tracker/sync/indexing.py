"""Turn stored issues into stored fingerprints. A text that has been embedded is not embedded again."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

from bot.match.index import Index
from bot.profile import Profile
from bot.report import Report
from bot.store import entries, issues
from bot.store.issues import Thread
from bot.tracker.runtime import Tracker
from bot.triage import Analysis, Triager

BATCH = 32


def index_key(tracker: Tracker, profile: Profile) -> str:
    """Name everything, besides the issue, that its fingerprint depends on."""
    embedder = tracker.runtime.embedder()
    return f"{profile.index_key} {embedder.name if embedder else ''}"


def current_index(tracker: Tracker) -> Index:
    return tracker.runtime.indexes.current(tracker.id, tracker.stored_at)[0]


def analyses(tracker: Tracker, profile: Profile, numbers: Iterable[int]) -> Iterator[Analysis]:
    """Analyse stored issues in the given order, and write nothing."""
    for batch in _threads(tracker, numbers):
        yield from _analyse(tracker, profile, batch).values()


def index_numbers(tracker: Tracker, profile: Profile, numbers: Iterable[int]) -> None:
    for batch in _threads(tracker, numbers):
        index_threads(tracker, profile, batch)


def index_threads(tracker: Tracker, profile: Profile, threads: Sequence[Thread]) -> dict[int, Analysis]:
    """Store the threads' fingerprints, and give their analyses by number. The bot's digest has none."""
    found = _analyse(tracker, profile, threads)
    fingerprints = {number: analysis.fingerprint for number, analysis in found.items()}
    made = [(each.issue.number, each.issue.version, fingerprints.get(each.issue.number)) for each in threads]
    made_with = index_key(tracker, profile)
    with tracker.write() as (session, row):
        entries.save(session, row, made_with, made)
    return found


def _analyse(tracker: Tracker, profile: Profile, threads: Sequence[Thread]) -> dict[int, Analysis]:
    def reports() -> Iterator[Report]:
        for thread in threads:
            tracker.runtime.give_way()
            if not thread.is_digest:
                yield thread.report()

    with tracker.read() as session:
        stored = entries.stored_fingerprints(session, tracker.id, [thread.issue.number for thread in threads])
    analysed = Triager(profile, tracker.runtime.embedder()).analyse_all(reports(), stored)
    return {analysis.report.number or 0: analysis for analysis in analysed}


def _threads(tracker: Tracker, numbers: Iterable[int]) -> Iterator[list[Thread]]:
    rest = iter(numbers)
    while batch := list(islice(rest, BATCH)):
        with tracker.read() as session:
            found = list(issues.threads(session, tracker.id, batch))
        yield found
