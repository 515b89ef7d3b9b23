"""Put one question to an index. As a program, it reads the question as JSON and prints the answer."""

import json
import logging
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache

from packaging.version import Version
from pypi_simple import PYPI_SIMPLE_ENDPOINT

from bot.packages.lookup.index import Index, Release
from bot.packages.lookup.limits import MEGABYTE, Budget, IndexFailed, Unreadable
from bot.packages.lookup.members import has_member
from bot.packages.lookup.names import Modules, State
from bot.packages.lookup.search import search
from bot.packages.lookup.wheel import Wheel
from bot.packages.question import Answer, Question

log = logging.getLogger(__name__)

MOST_MEMORY = 400 * MEGABYTE


def look_up(question: Question, url: str, budget: Budget | None = None, earlier: Answer | None = None) -> Answer:
    """Answer the question from the index at `url`. The releases of an `earlier` answer stand unless one was yanked."""
    index = Index(url, budget or Budget())
    try:
        with index.session:
            releases = index.releases(question.distribution)
            named = {earlier.before, earlier.after} - {None} if earlier else set()
            if earlier and named and named <= {str(each.version) for each in releases if each.yanked is None}:
                return earlier
            return _answer(question, index, releases)
    except (IndexFailed, Unreadable) as error:
        log.warning("the package index gave no answer about %s: %s", question.distribution, error)
        return Answer(outcome="failed" if isinstance(error, IndexFailed) else "unsure")


def _answer(question: Question, index: Index, releases: list[Release]) -> Answer:
    version = Version(question.version) if question.version else None
    if question.kind == "yanked":
        reason = next((each.yanked for each in releases if each.version == version), None)
        return Answer(outcome="nowhere") if reason is None else Answer(outcome="found", reason=reason[:1000])
    if question.kind == "origin":
        earlier = [it for it in releases if (it.version <= version if version else not it.version.is_prerelease)]
        return _origin(question, index, earlier[-1].url if earlier else "")
    wheel, homes = cache(lambda url: Wheel(index, url)), set[str]()

    def read(release: Release) -> State:
        with _damage():
            return _state(Modules(wheel(release.url), homes), question) if release.url else "unsure"
        return "unsure"

    answer = search(releases, version, read)
    # A catalogue is searched only where the name leads. Once the name's home is known, each release is tried there.
    return search(releases, version, read) if homes and index.budget.spent["catalogues"] else answer


def _origin(question: Question, index: Index, url: str) -> Answer:
    """Read the calling module for its import of the name."""
    with _damage():
        source = Modules(Wheel(index, url), set()).source(question.module) if url else None
        if source and len(origins := source.origins((question.owner or "").partition(".")[0])) == 1:
            return Answer(outcome="found", origin=origins.pop())
    return Answer(outcome="unsure")


@contextmanager
def _damage() -> Iterator[None]:
    """Pass over a wheel that cannot be read. A stranger's can trip the unpacker and the parser in any way."""
    try:
        yield
    except IndexFailed:
        raise
    except Exception as error:
        log.info("a wheel cannot be read: %r", error)


def _state(modules: Modules, question: Question) -> State:
    if question.kind == "module":
        return modules.has_module(f"{question.module}.{question.name}")
    if question.kind == "name":
        return modules.has_name(question.module, question.name)
    owner, is_keyword = question.owner or "", question.kind == "keyword"
    return has_member(modules, question.module, owner, question.name, is_keyword=is_keyword)


if __name__ == "__main__":
    if sys.platform == "linux":
        import resource

        resource.setrlimit(resource.RLIMIT_DATA, (MOST_MEMORY, MOST_MEMORY))
    address, asked, known = json.load(sys.stdin)
    earlier = known and Answer(**known)
    print(look_up(Question(**asked), address or PYPI_SIMPLE_ENDPOINT, earlier=earlier).model_dump_json())
