"""The one protocol for answers that are too slow to wait for under an issue's lock.

A question is a hashable value that a claim carries. The assembly hands the decision the answers that are stored, and
one job asks the open questions and has the issue judged again.
"""

from collections.abc import Hashable, Iterable, Mapping
from typing import Any, Protocol


class Answerer(Protocol):
    """Answers one type of question, and stores the answers."""

    def stored(self, question: Any) -> object | None:
        """Give the last answer at once, or None if there is none."""

    def is_open(self, question: Any, after: float = 0) -> bool:
        """Tell whether the question should be asked, now or `after` so many seconds."""

    def ask(self, question: Any) -> object | None:
        """Give the answer, which may take a minute. A failure is stored as an answer, and is not raised."""


Answerers = Mapping[type, Answerer]
"""By the type of question. A question of another type stays unanswered."""


def open_questions(questions: Iterable[Hashable], answerers: Answerers, after: float = 0) -> list[Hashable]:
    return [each for each in questions if type(each) in answerers and answerers[type(each)].is_open(each, after)]
