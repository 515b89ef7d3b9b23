"""The bot as a library."""

from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from bot.claims.questions import Answerers
from bot.claims.review import Review
from bot.files.text import parse_report
from bot.fixes.clone import read_clone
from bot.fixes.records import Archive
from bot.history.upstreams import Upstreams
from bot.match.embedding import load_embedder
from bot.packages.answers import local_answers
from bot.packages.question import Question
from bot.profile import read_profile
from bot.render.as_json import verdict_json
from bot.report import Report
from bot.source.model import SourceQuestion
from bot.symbols import SymbolFolder
from bot.triage import Sources, Triager
from bot.verdict import Verdict


class Classifier:
    """Judges reports against known crashes and the `earlier` issues. It loads once, and posts nothing.

    `checkout` is a folder whose `.github/crashbot.yml`, signatures and templates apply. `project`, `signatures`,
    `git`, `online`, `symbols` and `review` are the command line's options of those names, and `upstream` has other
    repositories' issues by OWNER/REPO. Raises `InputError` for a broken file.
    """

    def __init__(
        self,
        earlier: Iterable[Report] = (),
        *,
        project: str | None = None,
        signatures: Path | str | None = None,
        checkout: Path | str | None = None,
        online: bool = False,
        git: Path | str | None = None,
        upstream: Mapping[str, Iterable[Report]] | None = None,
        symbols: Path | str | None = None,
        review: bool = False,
    ) -> None:
        self._answerers: Answerers = {Question: local_answers()} if online else {}
        folder = None if checkout is None else Path(checkout)
        earlier, profile = list(earlier), read_profile(folder, project, signatures)
        others = {name: list(reports) for name, reports in (upstream or {}).items()}
        if review:
            from bot.tracker.reviewer import Reviewer

            self._answerers = {**self._answerers, Review: Reviewer(files={"": earlier, **others})}
        graph = None if git is None else read_clone(Path(git), profile.settings.project.names)
        self._answerers = {**self._answerers, SourceQuestion: graph} if graph else self._answerers
        names = None if symbols is None else SymbolFolder(Path(symbols))
        self._triager = Triager(profile, load_embedder() if earlier or upstream else None, names)
        self._archive = Archive(earlier, profile.settings.project.names, graph)
        self._index = self._triager.index(earlier)
        self._upstreams = Upstreams(others, self._triager)

    def classify(self, report: Report | str, *, top: int = 5) -> Verdict:
        """Give the verdict, with at most `top` duplicates. The first line of a string is the title."""
        report = parse_report(report) if isinstance(report, str) else report
        neighbours = self._upstreams.search(report.created_at)
        sources = Sources(self._index, self._archive.lookup(), neighbours, self._answerers, waits=self._answerers)
        return self._triager.judge(self._triager.analyse(report), sources, top)

    def comment(self, verdict: Verdict) -> str | None:
        """Give the comment in Markdown, or None where the bot would stay silent."""
        return verdict.reply

    def as_json(self, verdict: Verdict) -> dict[str, Any]:
        """Give what `bot classify --json` prints."""
        return verdict_json(verdict)
