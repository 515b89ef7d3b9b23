"""`bot replay`: what the bot would have said on a tracker's history."""

import json
from collections.abc import Iterable, Iterator
from pathlib import Path

import typer

from bot.claims.questions import Answerers
from bot.claims.review import Review
from bot.cli.common import check_output, load_archive, load_profile, read_upstreams, repository_url, write_output
from bot.cli.progress import track
from bot.errors import InputError
from bot.files.issues import read_export
from bot.history import replay as history
from bot.history.upstreams import Upstreams
from bot.history.views.backtest_html import backtest_html
from bot.match.embedding import load_embedder
from bot.packages.answers import local_answers
from bot.packages.question import Question
from bot.render.as_json import verdict_json
from bot.render.views import render_view
from bot.report import Report
from bot.triage import Triager
from bot.verdict import Verdict


def replay(
    issues: str,
    html: Path | None = None,
    as_json: bool = False,
    top: int = 5,
    repo: str | None = None,
    project: str | None = None,
    signatures: Path | None = None,
    git: Path | None = None,
    upstream: list[str] | None = None,
    online: bool = False,
    review: bool = False,
) -> None:
    """Give each issue the verdict that it would have got from earlier issues alone. Posts nothing."""
    if html:
        check_output(html, "--html", issues)
    answerers: Answerers = {Question: local_answers()} if online else {}
    profile = load_profile(project, signatures)
    url = repository_url(repo)
    reports, found_url = read_export(issues)
    archive, placer = load_archive(reports, profile, git)
    answerers = {**answerers, **placer}
    others = read_upstreams(upstream)
    if others and any(some[0].created_at is None for some in (reports, *others.values()) if some):
        raise InputError(
            "--upstream: a back-test needs `created_at` in every issues file, to tell which issues are older"
        )
    if review:
        from bot.cli.exam import BacktestReviewer

        answerers = {**answerers, Review: (reviewer := BacktestReviewer(files={"": reports, **others}))}
    triager = Triager(profile, load_embedder())
    upstreams = Upstreams({name: track(it, f"Reading {name}") for name, it in others.items()}, triager, as_filed=True)
    replayed = history.replay(
        track(reports, "Replaying"), triager, top=top, archive=archive, upstreams=upstreams, answerers=answerers
    )
    if review:
        replayed = reviewer.reviewed(replayed, profile)
    if as_json:
        replayed = _printed(replayed)
    if as_json and not html:
        for _ in replayed:
            pass
        return
    name = "standard input" if issues == "-" or Path(issues).is_fifo() else Path(issues).resolve().name
    backtest = history.backtest(name, replayed, profile, url or found_url)
    if not as_json:
        typer.echo(render_view("bot.cli", "replay.txt", backtest=backtest), nl=False)
    if html:
        write_output(html, backtest_html(backtest))
        typer.echo(f"Wrote {html}", err=True)
    else:
        typer.echo("\nAdd --html FILE to see every reply.")


def _printed(replayed: Iterable[tuple[Report, Verdict]]) -> Iterator[tuple[Report, Verdict]]:
    for report, verdict in replayed:
        print(json.dumps(verdict_json(verdict)))
        yield report, verdict
