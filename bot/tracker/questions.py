"""Who answers a repository's slow questions, and the one job that asks them."""

import json
import time
from collections.abc import Callable, Collection, Hashable
from dataclasses import dataclass, replace
from functools import cache

from bot.claims.questions import Answerer, Answerers, open_questions
from bot.claims.review import Review
from bot.packages.answers import Answers
from bot.packages.question import Question
from bot.profile import Profile
from bot.source.model import SourceQuestion
from bot.store import memos
from bot.tracker.outcome import Outcome
from bot.tracker.reviewer import RepositoryReviewer
from bot.tracker.runtime import Tracker
from bot.tracker.source import SourceAnswers
from bot.verdict import Verdict


def answerers(tracker: Tracker, profile: Profile, *, asking: bool = False, since: float = 0) -> Answerers:
    """Give the answerers that the operator and the repository allow.

    `asking` confirms with GitHub that they may be, since the repository may have been made private a moment ago.
    """
    config, look_up, review = tracker.runtime.config, profile.settings.packages.look_up, profile.settings.review
    is_private = cache(lambda: asking and tracker.repo.info().private)
    found: dict[type, Answerer] = {SourceQuestion: SourceAnswers(tracker, profile)}
    if config.package_index is not None and (look_up or (look_up is None and not is_private())):
        found[Question] = Answers(config.package_index, _StoredAnswers(tracker))
    if config.review_url and (review or (review is None and tracker.row().is_public and not is_private())):
        found[Review] = RepositoryReviewer(tracker, since)
    return found


def still_open(tracker: Tracker, profile: Profile, verdict: Verdict | None, after: float = 0) -> list[Hashable]:
    """List the verdict's questions that should be asked, now or `after` so many seconds."""
    questions = verdict.decision.questions if verdict else ()
    return open_questions(questions, answerers(tracker, profile), after)


def answer_questions(
    tracker: Tracker, profile: Profile, reconcile: Callable[[Collection[Hashable]], Outcome], since: float = 0
) -> Outcome:
    """Reconcile an issue, ask its open questions and reconcile again, until no new one comes up.

    `reconcile` is told which questions have been asked. No lock is held while asking. The reviewer's deadline counts
    from `since`, or from now.
    """
    since = since or time.time()
    asked: set[Hashable] = set()
    outcome = reconcile(asked)
    while questions := [each for each in still_open(tracker, profile, outcome.verdict) if each not in asked]:
        asked.update(questions)
        goes_outside = not all(isinstance(each, SourceQuestion) for each in questions)
        allowed = answerers(tracker, profile, asking=goes_outside, since=since)
        # Reviews come first, since a reply waits for them.
        for question in sorted(open_questions(questions, allowed), key=lambda each: not isinstance(each, Review)):
            allowed[type(question)].ask(question)
        outcome = replace(reconcile(asked), has_asked=True)
    return outcome


@dataclass(frozen=True, slots=True)
class _StoredAnswers:
    """The package index's answers, kept as memos. Each repository has its own, since a name can be a secret."""

    tracker: Tracker
    prefix: str = "packages."

    def get(self, key: str) -> str | None:
        record = self.tracker.query(memos.get, self.prefix + key)
        return json.dumps(record) if record else None

    def put(self, key: str, record: str) -> None:
        self.tracker.remember(self.prefix + key, json.loads(record))

    def since(self, moment: float) -> int:
        return self.tracker.query(memos.count_asked_since, self.prefix, moment)
