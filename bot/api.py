"""The bot as a library."""

from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path
from typing import Any

from bot.files.text import parse_report
from bot.fixes.clone import read_clone
from bot.match.embedding import load_embedder
from bot.packages.answers import local_answers
from bot.profile import read_profile
from bot.render.as_json import verdict_json
from bot.render.comment import render_comment
from bot.report import Report
from bot.triage import Triager
from bot.verdict import Verdict


class Classifier:
    """Judges reports against known crashes and the `earlier` issues. It loads once, and posts nothing.

    `checkout` is a folder whose `.github/crashbot.yml`, signatures and templates apply. `project`, `signatures`,
    `git` and `online` are the command line's options of those names, and `upstream` has other repositories' issues by
    OWNER/REPO. Raises `InputError` for a broken file.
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
    ) -> None:
        self._answers = local_answers() if online else None
        folder = None if checkout is None else Path(checkout)
        earlier, profile = list(earlier), read_profile(folder, project, signatures)
        self.templates: Mapping[str, str] = profile.templates
        graph = None if git is None else read_clone(Path(git), profile.settings.project.names)
        self._alone, self._corpus = Triager(profile, None, cache(load_embedder)), None
        if earlier or upstream:
            from bot.history.corpus import Corpus

            self._corpus = Corpus(Triager(profile, load_embedder()), earlier, graph, upstream or {})

    def classify(self, report: Report | str, *, top: int = 5) -> Verdict:
        """The verdict, with at most `top` duplicates. The first line of a string is the title."""
        report = parse_report(report) if isinstance(report, str) else report
        verdict = self._corpus.judge(report, top) if self._corpus else self._alone.triage_alone(report)
        return verdict.answered(self._answers.ask) if self._answers else verdict

    def comment(self, verdict: Verdict) -> str | None:
        """The comment in Markdown, or None where the bot would stay silent."""
        return render_comment(verdict, self.templates)

    def as_json(self, verdict: Verdict) -> dict[str, Any]:
        """What `bot classify --json` prints."""
        return verdict_json(verdict, self.templates)
