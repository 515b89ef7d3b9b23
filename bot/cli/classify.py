"""`bot classify`: the verdict on single reports."""

import json
import sys
from pathlib import Path

from bot.api import Classifier
from bot.claims.questions import Answerers
from bot.cli.common import is_on_github, read_upstreams
from bot.errors import InputError
from bot.files.text import STANDARD_INPUT, display_name, read_report
from bot.packages.answers import local_answers
from bot.packages.question import Question
from bot.render.as_json import verdict_json
from bot.render.views import render_view
from bot.verdict import Verdict


def classify(
    inputs: list[str],
    corpus: Path | None = None,
    project: str | None = None,
    signatures: Path | None = None,
    git: Path | None = None,
    upstream: list[str] | None = None,
    online: bool = False,
    symbols: Path | None = None,
    review: bool = False,
    as_json: bool = False,
    comment: bool = False,
    explain: bool = False,
    top: int = 5,
) -> None:
    """Print the verdict on each input. Posts nothing. Inputs are not compared with each other."""
    if as_json and comment:
        raise InputError("give --json or --comment, not both: the JSON has the comment as `reply`")
    if inputs.count(STANDARD_INPUT) > 1:
        raise InputError("standard input can be read only once")
    answerers: Answerers = {Question: local_answers()} if online else {}
    # Every file is read first, so that a wrong name costs no waiting and leaves no partial output.
    reports = {name: read_report(name) for name in inputs if not is_on_github(name)}
    if len(reports) < len(set(inputs)) and (corpus or project or signatures or git or upstream):
        raise InputError("an issue on GitHub is judged by its repository's own issues and settings: "
                         "leave out --corpus, --project, --signatures, --git and --upstream")  # fmt: skip
    if reports:
        earlier = []
        if corpus:
            from bot.files.issues import read_issues

            earlier = read_issues(corpus, without=reports)
        others = read_upstreams(upstream)
        classifier = Classifier(
            earlier,
            project=project,
            signatures=signatures,
            checkout=Path(),
            online=online,
            git=git,
            upstream=others,
            symbols=symbols,
            review=review,
        )
    for place, name in enumerate(inputs):
        if name in reports:
            verdict = classifier.classify(reports[name], top=top)
        else:
            from bot.tracker.classify import classify_remote

            verdict = classify_remote(name, top, answerers, symbols, review=review)
        if place and not as_json:
            print()
        _print(verdict, display_name(name), as_json=as_json, comment=comment, explain=explain)


def _print(verdict: Verdict, name: str, *, as_json: bool, comment: bool, explain: bool) -> None:
    if as_json:
        print(json.dumps(verdict_json(verdict)))
    elif not comment:
        from rich.console import Console

        from bot.render.terminal import print_verdict

        print_verdict(verdict, Console(), name)
    elif verdict.reply:
        print(verdict.reply)
    else:
        print(f"{name}: the bot would stay silent", file=sys.stderr)
    if explain:
        # Standard output stays fit for a program to read.
        stream = sys.stderr if as_json or comment else sys.stdout
        stream.write(render_view("bot.cli", "explain.txt", verdict=verdict))
