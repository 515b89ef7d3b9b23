"""Find a report's crash in the neighbours, and check with GitHub the one that a reply would name."""

import logging
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field

from bot.github.errors import GitHubError, RateLimited, Transient
from bot.github.models import web_url
from bot.github.transport import Budget
from bot.neighbours import Neighbour, Neighbourhood, search_neighbours
from bot.profile import Profile
from bot.store import entries, links
from bot.text.references import RepositoryName
from bot.tracker.neighbours import copies, visibility
from bot.tracker.neighbours.polling import followed
from bot.tracker.neighbours.stored import Neighbours, StoredNeighbour
from bot.tracker.outcome import NeedsGitHub, NotStored
from bot.tracker.profile import profile_of
from bot.tracker.reply.records import StoredLookup
from bot.tracker.runtime import Tracker
from bot.triage import Analysis
from bot.verdict import Mark, NeighbourMatch

log = logging.getLogger(__name__)

_MOST_CHECKS = 3
_PATIENCE_SECONDS = 1


@dataclass
class Search:
    """One report's search. Without `wait`, a repository whose index is still loading is passed over."""

    tracker: Tracker
    profile: Profile
    standing: tuple[int, int] | None = None
    """The id of the repository that our comment names, and the issue's number there."""
    wait: bool = True
    is_complete: bool = True
    """False once something has been passed over, so that the report should be judged again."""
    _confirmed: set[tuple[int, int]] = field(default_factory=set)
    _budget: Budget = field(default_factory=lambda: Budget(max_writes=0))

    def __post_init__(self) -> None:
        self.neighbours = Neighbours.read(self.tracker, self.profile)

    @property
    def key(self) -> str:
        return self.neighbours.key if self.is_complete else "incomplete"

    @property
    def must_withdraw(self) -> bool:
        """Whether our comment names a repository that is not known to be public."""
        return self.standing is not None and self.standing[0] not in self.neighbours.public_ids

    def stored(self, analysis: Analysis, marks: Sequence[Mark], top: int) -> list[NeighbourMatch]:
        """Search what the store has. Raises `NeedsGitHub` if a mark names a repository that has not been looked up."""
        if self._unknown(marks):
            raise NeedsGitHub
        return self._look(analysis, marks, top)

    def live(self, analysis: Analysis, marks: Sequence[Mark], top: int) -> list[NeighbourMatch]:
        """Search, and keep only matches in repositories that GitHub has just shown to be public."""
        self._look_up(marks)
        for _ in range(_MOST_CHECKS):
            found = self._look(analysis, marks, top)
            best = next((each for each in found if each.issue.confidence == "likely"), None)
            if best is None or (best.repository_id, best.issue.number) in self._confirmed:
                break
            if not self._confirm(best.repository_id, best.issue.number):
                return []
        else:
            found = self._look(analysis, marks, top)
        public = {id for id, _ in self._confirmed}
        return [each for each in found if each.repository_id in public]

    def _look(self, analysis: Analysis, marks: Sequence[Mark], top: int) -> list[NeighbourMatch]:
        if not self.neighbours.public_ids:
            return []
        searched = {source.id: found for source in self.neighbours.sources if (found := self._neighbour(source))}

        def find(place: RepositoryName) -> Neighbour | None:
            if not (found := self.neighbours.named(place) if place.is_on(self.tracker.host) else None):
                return None
            id, full_name = found
            return searched.get(id) or Neighbour(full_name, self._url(full_name), "marked", id=id)

        around = Neighbourhood(list(searched.values()), find, sees_later=True)
        return search_neighbours(around, self.profile, analysis, marks, top)

    def _neighbour(self, source: StoredNeighbour) -> Neighbour | None:
        runtime, row = self.tracker.runtime, source.row
        must_have = self.wait or (self.standing or (0,))[0] == source.id
        patience = _PATIENCE_SECONDS * self.is_complete
        if not (must_have or runtime.indexes.is_ready(row.id, row.stored_at, row.revision, patience)):
            self.is_complete = False
            return None
        index = runtime.indexes.reaching(row)
        tracker = Tracker(runtime, row.id, row.stored_at, runtime.anonymous.repo(row.full_name, Budget(max_writes=0)))
        lookup = StoredLookup(tracker, profile_of(row), source.packages, self.neighbours.releases.get(row.id, {}))
        return Neighbour(row.full_name, tracker.url, source.relation, source.packages, index, lookup, source.id)

    def _unknown(self, marks: Sequence[Mark]) -> list[RepositoryName]:
        """List the repositories to which a maintainer's mark points, and which have not been looked up."""
        places = (it.reference.place for it in marks if it.is_same and it.reference.place.is_on(self.tracker.host))
        new = {
            place.key: place
            for place in places
            if not (place.key in self.neighbours.links or self.neighbours.named(place))
        }
        return list(new.values())[:_MOST_CHECKS]

    def _look_up(self, marks: Sequence[Mark]) -> None:
        """Look up the repositories that marks name and, after a lost store, the issue that our comment names."""
        upstreams = {place.key: place for place in followed(self.tracker, self.profile).values()}
        lost = [place for key, place in upstreams.items() if key not in self.neighbours.links] if self.standing else []
        for place in (*lost, *self._unknown(marks)):
            with self._optional():
                visibility.check(self.tracker, place, self._budget, followed=place.key in upstreams)
            self.neighbours = Neighbours.read(self.tracker, self.profile)
        if self.standing and (source := self.neighbours.source(self.standing[0])) and source.relation == "upstream":
            with self.tracker.read() as session:
                is_missing = entries.unknown(session, source.row.id, [self.standing[1]])
            if is_missing:
                self._confirm(*self.standing)

    def _confirm(self, id: int, number: int) -> bool:
        """Ask whether a repository is still public, and for its issue as it is now. Gives False on a failure."""
        source = self.neighbours.source(id)
        names = (link.name for link in self.neighbours.links.values() if link.target_id == id)
        with self._optional():
            if source and source.relation == "sibling":
                self._confirm_sibling(source)
            else:
                place = source.place if source else RepositoryName(next(names))
                if copy := visibility.check(self.tracker, place, self._budget, followed=source is not None):
                    copies.refresh(copy, [number])
            self.neighbours = Neighbours.read(self.tracker, self.profile)
            self._confirmed.add((id, number))
            return True
        return False

    def _confirm_sibling(self, source: StoredNeighbour) -> None:
        found = visibility.find_public(self.tracker, source.row.full_name, self._budget)
        if not found or found[0].id != source.id:
            with self.tracker.runtime.database.write() as session:
                links.hide(session, source.id)

    @contextmanager
    def _optional(self) -> Iterator[None]:
        """Skip what GitHub fails on. A transient fault is raised, though, if our comment already names a neighbour."""
        try:
            yield
        except (GitHubError, NotStored) as error:
            if self.standing and isinstance(error, Transient | RateLimited):
                raise Transient(f"another repository cannot be read for now ({type(error).__name__})") from None
            log.warning(
                "%s: another repository is left out for now (%s)", self.tracker.repo.full_name, type(error).__name__
            )
            self.is_complete = False
        finally:
            self.tracker.repo.budget.calls += self._budget.calls
            self._budget.calls = 0

    def _url(self, full_name: str) -> str:
        return f"{web_url(self.tracker.runtime.config.github_api_url)}/{full_name}"
