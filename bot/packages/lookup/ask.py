"""Put one question to an index."""

import logging
import re
from contextlib import closing

from packaging.version import Version

from bot.packages.lookup.index import Index, Release
from bot.packages.lookup.limits import Budget, IndexFailed, Spent, TimeUp, Unreadable
from bot.packages.lookup.members import has_attribute, takes_keyword
from bot.packages.lookup.names import Modules, Shared, State
from bot.packages.lookup.search import search
from bot.packages.lookup.wheel import Wheel
from bot.packages.question import DOTTED, Answer, Question

log = logging.getLogger(__name__)


def look_up(question: Question, url: str, budget: Budget | None = None) -> Answer:
    """Answer the question from the index at `url`, within the budget. A failure is an answer too."""
    with closing(Index(url, budget or Budget())) as index:
        try:
            return _Question(question, index).answer()
        except IndexFailed as error:
            log.warning("the package index gave no answer about %s: %s", question.distribution, error)
            return Answer(outcome="failed")
        except (Spent, Unreadable) as error:
            log.info("gave up on %s: %s", question.distribution, error)
            return Answer(outcome="failed" if isinstance(error, TimeUp) else "unsure")


class _Question:
    def __init__(self, question: Question, index: Index) -> None:
        self._question, self._index, self._shared = question, index, Shared()
        self._opened: dict[Release, Wheel | None] = {}
        self._skimmed: set[Release] = set()
        self._states: dict[Release, State] = {}

    def answer(self) -> Answer:
        question = self._question
        releases = self._index.releases(question.distribution)
        version = Version(question.version) if question.version else None
        if question.kind == "origin":
            return self._origin(releases, version)
        answer = search(releases, version, self._probe)
        # A catalogue was searched only where the name leads. Now that its home is known, the others are tried there.
        if self._shared.homes and any(self._read(each) == "has" for each in list(self._skimmed)):
            self._states.clear()
            answer = search(releases, version, self._probe)
        return answer

    def _probe(self, release: Release) -> State:
        if release not in self._states:
            self._states[release] = self._read(release)
        return self._states[release]

    def _read(self, release: Release) -> State:
        try:
            if not (modules := self._open(release)):
                return "unsure"
            state = _state(modules, self._question)
        except (Unreadable, RecursionError) as error:
            log.info("%s %s cannot be read: %s", self._question.distribution, release.version, error)
            return "unsure"
        if state == "lacks" and modules.skipped:
            self._skimmed.add(release)
        return state

    def _open(self, release: Release) -> Modules | None:
        if release.url and release not in self._opened:
            self._opened[release] = None
            self._opened[release] = Wheel(self._index, release)
        wheel = self._opened.get(release)
        return Modules(wheel, self._shared) if wheel else None

    def _origin(self, releases: list[Release], version: Version | None) -> Answer:
        """Read the calling module, in the reporter's release or the nearest before it, for its import of the name."""
        earlier = [
            each for each in releases if (each.version <= version if version else not each.version.is_prerelease)
        ]
        modules = self._open(earlier[-1]) if earlier else None
        source = modules.source(self._question.module) if modules else None
        name = (self._question.owner or "").partition(".")[0]
        origins = source.origins(name) if source else set()
        if len(origins) != 1 or not re.fullmatch(DOTTED, origin := origins.pop()):
            return Answer(outcome="unsure")
        return Answer(outcome="found", origin=origin)


def _state(modules: Modules, question: Question) -> State:
    if question.kind == "module":
        return modules.has_module(f"{question.module}.{question.name}")
    if question.kind == "name":
        return modules.has_name(question.module, question.name)
    has = has_attribute if question.kind == "attribute" else takes_keyword
    return has(modules, question.module, question.owner or "", question.name)
