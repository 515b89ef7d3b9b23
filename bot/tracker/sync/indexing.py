"""Turn stored issues into stored fingerprints. A text that has been embedded is not embedded again."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import islice

from bot.match.index import Index
from bot.profile import Profile
from bot.store import entries, issues
from bot.store.issues import Thread
from bot.tracker.runtime import Tracker
from bot.triage import Analysis, Triager

BATCH = 32


def index_key(tracker: Tracker, profile: Profile) -> str:
    """Name everything, besides the issue, that its fingerprint depends on."""
    embedder, symbols = tracker.runtime.embedder(), tracker.runtime.symbols
    return f"{profile.index_key}{symbols.stamp if symbols else ''} {embedder.name if embedder else ''}"


def current_index(tracker: Tracker) -> Index:
    return tracker.runtime.indexes.current(tracker.id, tracker.stored_at)[0]


def analyses(tracker: Tracker, profile: Profile, numbers: Iterable[int]) -> Iterator[Analysis]:
    """Analyse stored issues in the given order, and write nothing."""
    for batch in _threads(tracker, numbers):
        yield from _analyse(tracker, profile, batch).values()


def index_numbers(tracker: Tracker, profile: Profile, numbers: Iterable[int]) -> None:
    for batch in _threads(tracker, numbers):
        index_threads(tracker, profile, batch)


def index_changed(tracker: Tracker, profile: Profile, numbers: Collection[int]) -> None:
    """Index those of the stored issues whose entries are outdated."""
    waiting = tracker.query(entries.outdated, index_key(tracker, profile), among=numbers)
    index_numbers(tracker, profile, waiting)


def index_threads(tracker: Tracker, profile: Profile, threads: Sequence[Thread]) -> dict[int, Analysis]:
    """Store the threads' fingerprints, and give their analyses by number. The bot's digest has none."""
    # Take the key first, so that it cannot name a model that was loaded only after the analysis.
    made_with = index_key(tracker, profile)
    found = _analyse(tracker, profile, threads)
    # Nobody is sent to a closed issue for a crash that it did not show when it was closed.
    swapped = {each.issue.number for each in threads if not each.issue.is_about_its_crash(each.issue.closed_at)}
    fingerprints = {number: analysis.fingerprint for number, analysis in found.items() if number not in swapped}
    versions = {each.issue.number: each.issue.version for each in threads}
    outdated = tracker.query(entries.outdated, made_with, among=versions)
    if made := [(number, versions[number], fingerprints.get(number)) for number in versions if number in outdated]:
        tracker.store(entries.save, made_with, made)
    return found


def _analyse(tracker: Tracker, profile: Profile, threads: Sequence[Thread]) -> dict[int, Analysis]:
    reports = {thread.issue.number: thread.report() for thread in threads if not thread.is_digest}
    stored = tracker.query(entries.stored_fingerprints, reports)
    triager = Triager(profile, tracker.runtime.embedder(), tracker.runtime.symbols)
    return dict(zip(reports, triager.analyse_all(reports.values(), stored), strict=True))


def _threads(tracker: Tracker, numbers: Iterable[int]) -> Iterator[list[Thread]]:
    rest = iter(numbers)
    while batch := list(islice(rest, BATCH)):
        with tracker.read() as session:
            found = list(issues.threads(session, tracker.id, batch))
        yield found
