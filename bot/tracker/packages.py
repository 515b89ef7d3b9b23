"""A repository's questions to the package index: whether they may be asked, and where their answers lie."""

import time
from dataclasses import dataclass

from bot.packages.answers import Answers
from bot.packages.question import Answer, Question
from bot.profile import Profile
from bot.store import answers as store
from bot.tracker.runtime import Tracker
from bot.verdict import Verdict


@dataclass(frozen=True, slots=True)
class _Shelf:
    tracker: Tracker

    def get(self, key: str) -> str | None:
        with self.tracker.read() as session:
            return store.get(session, self.tracker.id, key)

    def put(self, key: str, record: str) -> None:
        with self.tracker.write() as (session, _):
            store.put(session, self.tracker.id, key, record)

    def since(self, moment: float) -> int:
        with self.tracker.read() as session:
            return store.count_since(session, self.tracker.id, moment)


def answered(tracker: Tracker, profile: Profile, verdict: Verdict, *, look_up: bool = False) -> Verdict:
    """Add the stored answers to a verdict. With `look_up`, ask the index what is open, which can take a minute."""
    if not (answers := _answers(tracker, profile)):
        return verdict

    def ask(question: Question) -> Answer | None:
        # GitHub is asked each time, as the repository may have been made private a moment ago.
        if look_up and answers.is_open(question) and (profile.settings.packages.look_up or _is_public(tracker)):
            return answers.ask(question)
        return answers.stored(question)

    return verdict.answered(ask)


def is_waiting(tracker: Tracker, profile: Profile, verdict: Verdict | None, *, after: float = 0) -> bool:
    """Whether the verdict has a question for the index, now or `after` so many seconds."""
    if not (verdict and verdict.missing and (answers := _answers(tracker, profile, after))):
        return False
    return answers.is_open(verdict.missing.answered(answers.stored).question)


def _answers(tracker: Tracker, profile: Profile, after: float = 0) -> Answers | None:
    address = tracker.runtime.config.package_index
    if address is None or profile.settings.packages.look_up is False:
        return None
    return Answers(address, _Shelf(tracker), clock=lambda: time.time() + after)


def _is_public(tracker: Tracker) -> bool:
    return not tracker.repo.info().private
