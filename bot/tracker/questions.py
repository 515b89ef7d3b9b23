"""Who answers a repository's slow questions, and the one job that asks them."""

from collections.abc import Callable, Collection, Hashable
from dataclasses import dataclass

from bot.claims.questions import Answerers, open_questions
from bot.packages.answers import Answers
from bot.packages.question import Question
from bot.profile import Profile
from bot.store import answers as store
from bot.tracker.outcome import Outcome
from bot.tracker.runtime import Tracker
from bot.verdict import Verdict


def answerers(tracker: Tracker, profile: Profile, *, asking: bool = False) -> Answerers:
    """Give the answerers that the operator and the repository allow. `asking` confirms with GitHub that they may be."""
    address, look_up = tracker.runtime.config.package_index, profile.settings.packages.look_up
    # The repository may have been made private a moment ago.
    if address is None or look_up is False or (asking and not look_up and tracker.repo.info().private):
        return {}
    return {Question: Answers(address, _StoredAnswers(tracker))}


def still_open(tracker: Tracker, profile: Profile, verdict: Verdict | None, after: float = 0) -> list[Hashable]:
    """List the verdict's questions that should be asked, now or `after` so many seconds."""
    questions = verdict.decision.questions if verdict else ()
    return open_questions(questions, answerers(tracker, profile), after)


def answer_questions(
    tracker: Tracker, profile: Profile, reconcile: Callable[[Collection[Hashable]], Outcome]
) -> Outcome:
    """Reconcile an issue, ask its open questions and reconcile again, until no new one comes up.

    `reconcile` is told which questions have been asked. No lock is held while asking.
    """
    asked: set[Hashable] = set()
    outcome = reconcile(asked)
    while questions := [each for each in still_open(tracker, profile, outcome.verdict) if each not in asked]:
        asked.update(questions)
        allowed = answerers(tracker, profile, asking=True)
        for question in open_questions(questions, allowed):
            allowed[type(question)].ask(question)
        outcome = reconcile(asked)
    return outcome


@dataclass(frozen=True, slots=True)
class _StoredAnswers:
    """The package index's answers for one repository, in the store."""

    tracker: Tracker

    def get(self, key: str) -> str | None:
        return self.tracker.query(store.get, key)

    def put(self, key: str, record: str) -> None:
        with self.tracker.write() as (session, _):
            store.put(session, self.tracker.id, key, record)

    def since(self, moment: float) -> int:
        return self.tracker.query(store.count_since, moment)
