"""Turn stored issues into stored fingerprints. A text that has been embedded is not embedded again."""

import hashlib
import json
from collections.abc import Iterable, Iterator, Sequence
from importlib.metadata import version
from itertools import islice

from bot.match.fingerprint import FORMAT, embed_fingerprints
from bot.match.index import Index
from bot.store import entries, issues
from bot.store.issues import Thread
from bot.tracker.profile import Setup
from bot.tracker.runtime import Tracker
from bot.triage import Analysis, analyse

BATCH = 32
_RELEASE = version("crashbot")


def reading(tracker: Tracker, setup: Setup) -> str:
    """A digest of everything, besides the issue, that its fingerprint depends on."""
    embedder = tracker.runtime.embedder()
    project = setup.settings.project.model_dump_json(include={"name", "packages", "version_pattern"})
    content = [_RELEASE, FORMAT, setup.knowledge.digest, project, embedder and embedder.name]
    return hashlib.sha256(json.dumps(content).encode()).hexdigest()[:16]


def current_index(tracker: Tracker) -> Index:
    return tracker.runtime.indexes.current(tracker.id, tracker.stored_at)[0]


def analyses(tracker: Tracker, setup: Setup, numbers: Iterable[int]) -> Iterator[Analysis]:
    """Of stored issues, in the given order. Nothing is written."""
    for batch in _threads(tracker, numbers):
        yield from _analyse(tracker, setup, batch).values()


def index_numbers(tracker: Tracker, setup: Setup, numbers: Iterable[int]) -> None:
    for batch in _threads(tracker, numbers):
        index_threads(tracker, setup, batch)


def index_threads(tracker: Tracker, setup: Setup, threads: Sequence[Thread]) -> dict[int, Analysis]:
    """Store the threads' fingerprints, and give their analyses by number. The bot's digest has none."""
    found = _analyse(tracker, setup, threads)
    fingerprints = {number: analysis.fingerprint for number, analysis in found.items()}
    made = [(each.issue.number, each.issue.version, fingerprints.get(each.issue.number)) for each in threads]
    made_with = reading(tracker, setup)
    with tracker.write() as (session, row):
        entries.save(session, row, made_with, made)
    return found


def _analyse(tracker: Tracker, setup: Setup, threads: Sequence[Thread]) -> dict[int, Analysis]:
    found = {}
    for thread in threads:
        tracker.runtime.give_way()
        if not thread.is_digest:
            found[thread.issue.number] = analyse(thread.report(), None, setup.knowledge, setup.settings)
    with tracker.read() as session:
        for number, stored in entries.stored_fingerprints(session, tracker.id, found).items():
            found[number].fingerprint.reuse_vector(stored)
    if embedder := tracker.runtime.embedder():
        embed_fingerprints([analysis.fingerprint for analysis in found.values()], embedder)
    return found


def _threads(tracker: Tracker, numbers: Iterable[int]) -> Iterator[list[Thread]]:
    rest = iter(numbers)
    while batch := list(islice(rest, BATCH)):
        with tracker.read() as session:
            found = list(issues.threads(session, tracker.id, batch))
        yield found
