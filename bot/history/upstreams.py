"""Other repositories' issues files as a report's neighbours, for `--upstream` and the Python API."""

from collections import deque
from collections.abc import Iterable, Mapping
from dataclasses import replace
from datetime import datetime
from functools import partial
from itertools import tee

from bot.errors import InputError
from bot.fixes.records import Archive
from bot.history.timeline import Timeline
from bot.match.index import Index
from bot.neighbours import Neighbour, Neighbourhood, search_neighbours
from bot.profile import build_profile
from bot.report import Report
from bot.text.references import DEFAULT_HOST, RepositoryName
from bot.triage import NeighbourSearch, Triager


class Upstreams:
    """The issues of each repository, by OWNER/REPO or by address. The settings' `upstream` says what each owns.

    With `as_filed`, for a back-test, an issue's comments and closing count only from their dates.
    """

    def __init__(self, issues: Mapping[str, Iterable[Report]], triager: Triager, *, as_filed: bool = False) -> None:
        packages = {each.place.key: each.owned for each in triager.profile.settings.upstream}
        self._profile = triager.profile
        self._held: dict[str, tuple[Neighbour, Archive]] = {}
        self._timelines: list[Timeline] = []
        for name, given in issues.items():
            try:
                place = RepositoryName.read(name)
            except ValueError as error:
                raise InputError(f"upstream {name[:80]!r}: {error}") from None
            # An upstream is read with the bundled knowledge alone, as in the App.
            reader, (given, reports) = Triager(build_profile(default_name=place.short), triager.embedder), tee(given)
            if as_filed:
                self._timelines.append(timeline := Timeline(reader))
                deque(timeline.file(given), maxlen=0)
            index = timeline.index if as_filed else reader.index(given)
            neighbour = replace(_named(place, index), relation="upstream", packages=packages.get(place.key, ()))
            self._held[place.key] = neighbour, Archive(reports, neighbour.names)

    def search(self, moment: datetime | None) -> NeighbourSearch:
        """Give the search of these repositories as they stood at a moment, or as they stand."""
        for timeline in self._timelines:
            timeline.advance(moment)
        searched = {key: replace(it, lookup=archive.lookup(moment)) for key, (it, archive) in self._held.items()}
        around = Neighbourhood(list(searched.values()), lambda name: searched.get(name.key) or _named(name, Index()))
        return partial(search_neighbours, around, self._profile)


def _named(place: RepositoryName, index: Index) -> Neighbour:
    return Neighbour(place.full_name, f"https://{place.host or DEFAULT_HOST}/{place.full_name}", "marked", index=index)
