"""`bot replay`: what the bot would have said on a tracker's history."""

import json
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from bot.cli.common import Json, Project, Signatures, Top, load_profile
from bot.errors import BotError, InputError
from bot.triage import Triager

if TYPE_CHECKING:
    from bot.history.backtest import Backtest
    from bot.report import Report
    from bot.verdict import Verdict

app = typer.Typer(add_completion=False)

_GROUPS_SHOWN = 5


@app.command()
def replay(
    issues: Annotated[
        str,
        typer.Argument(
            metavar="ISSUES", help="An issues file (JSON Lines, or JSON from gh or the API), a folder of reports, or -."
        ),
    ],
    html: Annotated[
        Path | None, typer.Option("--html", metavar="FILE", help="Write the back-test as one self-contained page.")
    ] = None,
    as_json: Json = False,
    top: Top = 5,
    project: Project = None,
    signatures: Signatures = None,
) -> None:
    """Give each issue the verdict that it would have got from earlier issues alone. Posts and stores nothing."""
    from bot.cli.progress import track
    from bot.files.issues import read_issues
    from bot.history import replay as history
    from bot.match.embedding import load_embedder

    if html:
        _check_target(html, Path(issues))
    profile = load_profile(project, signatures)
    reports = read_issues(issues)
    replayed = history.replay(track(reports, "Replaying"), Triager(profile, load_embedder()), top=top)
    if as_json:
        replayed = _printed(replayed, profile.templates)
    if as_json and not html:
        for _ in replayed:
            pass
        return
    name = "standard input" if issues == "-" or Path(issues).is_fifo() else Path(issues).resolve().name
    backtest = history.backtest(name, replayed, profile)
    if not as_json:
        typer.echo("\n".join(_summary(backtest)))
    if html:
        _write_page(html, backtest)
    else:
        typer.echo("\nAdd --html FILE to see every reply.")


def _check_target(page: Path, issues: Path) -> None:
    """Before the replay, which can take minutes."""
    if page.is_dir():
        raise InputError(f"{page}: is a folder; --html takes a file's name")
    if not page.parent.is_dir():
        raise InputError(f"{page}: no such folder as {page.parent}")
    if page.exists() and issues.exists() and page.samefile(issues):
        raise InputError(f"{page}: the page would overwrite the issues file")


def _printed(
    replayed: Iterable[tuple["Report", "Verdict"]], templates: Mapping[str, str] | None
) -> Iterator[tuple["Report", "Verdict"]]:
    from bot.render.as_json import verdict_json

    for report, verdict in replayed:
        print(json.dumps(verdict_json(verdict, templates)))
        yield report, verdict


def _summary(backtest: "Backtest") -> Iterator[str]:
    from bot.render.safe import plain

    outcomes = backtest.outcomes
    claims = [each for each in outcomes if each.best and each.best.confidence == "likely"]
    counts = {
        "issues": len(outcomes),
        "crash reports": sum(each.is_crash for each in outcomes),
        "would get a reply": sum(each.reply is not None for each in outcomes),
        "  naming a known crash": sum(bool(each.signatures) for each in outcomes),
        "  naming an earlier issue as the same crash": len(claims),
        "  with a version note": sum(bool(each.notes) for each in outcomes),
        "  asking for something": sum(bool(each.requests) for each in outcomes),
    }
    if marked := [each for each in outcomes if each.is_crash and each.original is not None]:
        counts["crash reports marked as duplicates"] = len(marked)
        counts["  with the original ranked first"] = sum(each.right for each in marked)
        counts["  and named as the same crash"] = sum(each.right for each in claims)
    yield from (f"{count:>7,}  {label}" for label, count in counts.items())
    if backtest.groups:
        yield "\nLargest crash groups"
    for group in backtest.groups[:_GROUPS_SHOWN]:
        first = group.issues[0]
        yield f"{len(group.issues):>7,}  #{first.number} {plain(first.title or ' < '.join(group.frames[:2]), 80)}"


def _write_page(page: Path, backtest: "Backtest") -> None:
    from bot.history.views.backtest_html import backtest_html

    try:
        page.write_text(backtest_html(backtest), encoding="utf-8", errors="replace")
    except OSError as error:
        raise BotError(f"{page}: cannot write the page: {(error.strerror or str(error)).lower()}") from None
    typer.echo(f"Wrote {page}", err=True)
