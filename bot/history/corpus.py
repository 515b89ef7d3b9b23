"""Earlier issues and upstreams from files, for single reports to be compared with."""

from collections.abc import Iterable, Mapping, Sequence

from bot.elsewhere import look_elsewhere
from bot.fixes.graph import Graph
from bot.fixes.records import Archive
from bot.history.upstreams import Upstreams
from bot.report import Report
from bot.triage import Triager
from bot.verdict import Verdict


class Corpus:
    def __init__(
        self, triager: Triager, earlier: Sequence[Report], graph: Graph | None, upstream: Mapping[str, Iterable[Report]]
    ) -> None:
        self._triager, self._upstreams = triager, Upstreams(upstream, triager)
        self._archive = Archive(earlier, triager.profile.settings.project.names, graph)
        self._index = triager.index(earlier)

    def judge(self, report: Report, top: int) -> Verdict:
        analysis = self._triager.analyse(report)
        verdict = self._triager.judge(analysis, self._index, top=top, lookup=self._archive.lookup())
        return look_elsewhere(verdict, analysis, self._triager.profile, self._upstreams.around(report), top)
