"""The stored neighbours of a repository: the other repositories whose issues its replies may name.

Neighbours are always public, even those of a private repository. If that repository became public, its comments' edit
history would reveal the name of a private neighbour.
"""

import hashlib
from dataclasses import dataclass
from functools import cached_property

from bot.profile import Profile
from bot.store import fixes, links, repositories
from bot.store.tables import Link, Repository
from bot.text.references import RepositoryName
from bot.tracker.profile import profile_of
from bot.tracker.runtime import Tracker
from bot.verdict import Relation

MAX_SIBLINGS = 50


@dataclass(frozen=True, slots=True)
class StoredNeighbour:
    """A stored repository whose issues may be named."""

    row: Repository
    relation: Relation
    packages: tuple[str, ...]
    place: RepositoryName

    @property
    def id(self) -> int:
        return abs(self.row.id)


@dataclass(frozen=True)
class Neighbours:
    sources: list[StoredNeighbour]
    links: dict[str, Link]
    releases: dict[int, dict[str, str]]

    @classmethod
    def read(cls, tracker: Tracker, profile: Profile) -> "Neighbours":
        settings, sources = profile.settings, {}
        with tracker.read() as session:
            linked = links.of(session, tracker.id)
            copies = links.copies(session, [link.target_id for link in linked.values() if link.target_id])
            for each in settings.upstream:
                link = linked.get(each.place.key) if each.place.is_on(tracker.host) else None
                if link and link.target_id and (row := copies.get(link.target_id)):
                    sources[link.target_id] = StoredNeighbour(row, "upstream", each.owned, each.place)
            owned = repositories.of_installation(session, tracker.row().installation_id) if settings.siblings else ()
            public = (row for row in owned if row.is_public and row.id not in (tracker.id, *sources))
            for row in [row for row in public if profile_of(row).settings.siblings][:MAX_SIBLINGS]:
                names = tuple(profile_of(row).settings.project.names)
                sources[row.id] = StoredNeighbour(row, "sibling", names, RepositoryName(row.full_name))
            return cls(
                list(sources.values()), linked, fixes.releases_of_all(session, [it.row.id for it in sources.values()])
            )

    def source(self, id: int) -> StoredNeighbour | None:
        return next((each for each in self.sources if each.id == id), None)

    def named(self, place: RepositoryName) -> tuple[int, str] | None:
        """Give the id and the present name of the public repository that has, or had, this name."""
        if (link := self.links.get(place.key)) and link.target_id and link.full_name:
            return link.target_id, link.full_name
        return next(((it.id, it.row.full_name) for it in self.sources if it.row.full_name.lower() == place.key), None)

    @cached_property
    def public_ids(self) -> set[int]:
        return {each.id for each in self.sources} | {link.target_id for link in self.links.values() if link.target_id}

    @property
    def public_names(self) -> set[str]:
        return {each.row.full_name for each in self.sources} | {
            it.full_name for it in self.links.values() if it.full_name
        }

    @cached_property
    def key(self) -> str:
        """A hash that changes whenever a match in a neighbour may have changed."""
        state = [(it.row.id, it.row.full_name, it.row.revision, it.packages) for it in self.sources], self.releases
        return hashlib.sha256(repr((sorted(self.public_ids), state)).encode()).hexdigest()[:16]
