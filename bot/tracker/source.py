"""Place reports in a repository through the API, and remember where."""

import logging
import time
from dataclasses import dataclass

from pydantic import TypeAdapter

from bot.fixes.tags import release_tags
from bot.github.errors import GitHubError
from bot.packages.answers import HOUR
from bot.profile import Profile
from bot.source.model import Placement, Revision, SourceQuestion
from bot.source.place import place
from bot.store import commits, memos
from bot.text.releases import read_version
from bot.tracker.runtime import Tracker
from bot.tracker.sync.fixes import read_refs

log = logging.getLogger(__name__)

_MEMO = TypeAdapter(tuple[Placement, float])
_KEPT = 7 * 24 * HOUR
"""After this long, a trace that is judged again is placed again, since its lines may have changed meanwhile."""


@dataclass(frozen=True, slots=True)
class SourceAnswers:
    """The `Answerer` of a `SourceQuestion`. A memo holds the answer, which has no code, and when to ask again."""

    tracker: Tracker
    profile: Profile

    def stored(self, question: SourceQuestion) -> Placement:
        return self._memo(question)[0]

    def is_open(self, question: SourceQuestion, after: float = 0) -> bool:
        return self._memo(question)[1] <= time.time() + after

    def ask(self, question: SourceQuestion) -> Placement:
        if not self.is_open(question):
            return self.stored(question)
        try:
            answer = self._place(question), time.time() + _KEPT
        except GitHubError as error:
            log.warning("%s: the source cannot be read: %s", self.tracker.repo.full_name, error)
            answer = self.stored(question), time.time() + HOUR
        self.tracker.remember(f"source.{question.key}", _MEMO.dump_python(answer, mode="json"))
        return answer[0]

    def _place(self, question: SourceQuestion) -> Placement:
        tracker, repo = self.tracker, self.tracker.repo
        refs = tracker.query(commits.refs)
        names = [*self.profile.settings.project.names, repo.full_name.partition("/")[2]]
        tags = release_tags(filter(None, refs.tags.values()), names) if refs else {}
        given = read_version(question.version)
        known = {each.public for each in map(read_version, tags) if each}
        if not refs or (given and not given.is_snapshot and given.public not in known):
            refs, tags = read_refs(tracker, self.profile)
        tagged = [Revision(tag.commit, int(tag.at.timestamp()), version) for version, tag in tags.items()]
        return place(question, repo.source(tracker.url, tagged)) if refs.head else Placement()

    def _memo(self, question: SourceQuestion) -> tuple[Placement, float]:
        kept = self.tracker.query(memos.get, f"source.{question.key}")
        return _MEMO.validate_python(kept) if kept else (Placement(), 0)
