"""Other repositories' issues files as a report's neighbours, for `--upstream` and the Python API."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from datetime import datetime

from bot.elsewhere import Neighbour, Neighbourhood
from bot.errors import InputError
from bot.fixes.records import Archive
from bot.match.fingerprint import Fingerprint
from bot.match.index import Index
from bot.profile import build_profile
from bot.report import Report
from bot.text.references import DEFAULT_HOST, RepositoryName
from bot.triage import Triager


class Upstreams:
    """The issues of each repository, by OWNER/REPO or by address. The settings' `upstream` says what each owns."""

    def __init__(self, issues: Mapping[str, Iterable[Report]], triager: Triager) -> None:
        packages = {each.place.key: each.owned for each in triager.profile.settings.upstream}
        self._held: dict[str, tuple[Neighbour, Archive]] = {}
        self._closings: list[tuple[datetime, Index, Fingerprint]] = []
        for name, given in issues.items():
            try:
                place = RepositoryName.read(name)
            except ValueError as error:
                raise InputError(f"upstream {name[:80]!r}: {error}") from None
            # By the bundled knowledge alone, as the App's copy is read.
            reader, index, reports = Triager(build_profile(default_name=place.short), triager.embedder), Index(), []
            for analysis in reader.analyse_all(given):
                index.add(analysis.fingerprint)
                reports.append(analysis.report)
                if closed_at := analysis.report.closed_at:
                    self._closings.append((closed_at, index, analysis.fingerprint))
            neighbour = replace(_named(place, index), relation="upstream", packages=packages.get(place.key, ()))
            self._held[place.key] = neighbour, Archive(reports, neighbour.names)

    def rewind(self) -> None:
        """For a back-test, make every issue open again, and nobody's duplicate, until `advance` reaches its close."""
        self._closings.sort(key=lambda each: each[0], reverse=True)
        for _, index, fingerprint in self._closings:
            index.add(fingerprint.while_open())

    def advance(self, moment: datetime) -> None:
        while self._closings and self._closings[-1][0] <= moment:
            _, index, fingerprint = self._closings.pop()
            index.add(fingerprint)

    def around(self, report: Report) -> Neighbourhood:
        """Give them as they stood when the report was filed, or as they stand if it has no date."""
        filed = replace(report, number=None)
        searched = {key: replace(it, lookup=archive.lookup(filed)) for key, (it, archive) in self._held.items()}
        return Neighbourhood(list(searched.values()), lambda place: searched.get(place.key) or _named(place, Index()))


def _named(place: RepositoryName, index: Index) -> Neighbour:
    return Neighbour(place.full_name, f"https://{place.host or DEFAULT_HOST}/{place.full_name}", "marked", index=index)
