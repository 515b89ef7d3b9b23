"""`bot sync`: copy repositories' issues into the store, without a word to anyone."""

import sys
import time
from collections import Counter
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from bot.errors import BotError, InputError

if TYPE_CHECKING:
    from bot.tracker.runtime import Runtime, Tracker

app = typer.Typer(add_completion=False)

_PROGRESS_SECONDS = 5
_TRIES = 5


@app.command()
def sync(
    repository: Annotated[
        str | None, typer.Argument(metavar="[OWNER/REPO]", help="By default, every repository that is installed.")
    ] = None,
    export: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Also write an issues file for `bot replay`; .gz compresses it.")
    ] = None,
    wait: Annotated[bool, typer.Option(help="Wait for GitHub's rate limit to pass, or else stop there.")] = True,
) -> None:
    """Copy and index issues, comments and duplicate marks. Posts nothing, and goes on where it last stopped."""
    from bot.tracker.classify import parse_repository
    from bot.tracker.environment import load_config
    from bot.tracker.export import check_target, export_issues
    from bot.tracker.runtime import Runtime

    if export and not repository:
        raise InputError("--export needs one repository: bot sync OWNER/REPO --export FILE")
    if export:
        check_target(export)
    config = load_config()
    name = parse_repository(repository, config) if repository else None
    with Runtime(config) as runtime:
        trackers, failures = _chosen(runtime, name)
        for tracker in trackers:
            try:
                _sync(tracker, wait)
            except BotError as error:
                failures.append(f"{tracker.repo.full_name}: {error}")
        if failures:
            raise BotError("\n".join(failures) + "; what was read is kept, and the next sync goes on from there")
        if export:
            typer.echo(f"Wrote {export_issues(trackers[0], export):,} issues to {export}", err=True)


def _chosen(runtime: "Runtime", name: str | None) -> tuple[list["Tracker"], list[str]]:
    from bot.github.transport import Budget
    from bot.tracker import installations
    from bot.tracker.sync.pages import RESERVE

    failures = [] if name else installations.refresh_all(runtime)
    ids = [installations.enrol(runtime, name)] if name else runtime.repository_ids()
    if not ids and not failures:
        raise InputError("the App is installed nowhere" if runtime.app else "name a repository: bot sync OWNER/REPO")
    return [runtime.tracker(each, Budget(reserve=RESERVE)) for each in ids], failures


def _sync(tracker: "Tracker", wait: bool) -> None:
    from bot.github.errors import RateLimited, Transient
    from bot.store import issues
    from bot.tracker.profile import load_profile
    from bot.tracker.sync.pages import sync

    progress, failures, profile = _Progress(tracker), 0, None
    while True:
        before = progress.counts.total()
        try:
            profile = profile or load_profile(tracker, refresh=True)
            sync(tracker, profile, progress=progress)
            break
        except RateLimited as limit:
            if not wait:
                raise
            typer.echo(f"{tracker.repo.full_name}: {limit}; waiting (it is safe to interrupt)", err=True)
            time.sleep(max(0.0, limit.until - time.time()))
        except Transient:
            failures = 1 if progress.counts.total() > before else failures + 1
            if failures == _TRIES:
                raise
            time.sleep(tracker.runtime.config.retry_seconds * 2 ** (failures - 1))
    with tracker.read() as session:
        stored, crashes = issues.counts(session, tracker.id)
    calls = tracker.repo.budget.calls
    typer.echo(f"{tracker.repo.full_name}: {stored:,} issues, {crashes:,} of them crash reports ({calls:,} API calls)")


class _Progress:
    """A line now and then. GitHub does not say how many items there are, so there is no bar."""

    def __init__(self, tracker: "Tracker") -> None:
        self.counts: Counter[str] = Counter()
        self._name, self._shown = tracker.repo.full_name, time.monotonic()

    def __call__(self, stage: str, count: int) -> None:
        self.counts[stage] += count
        if time.monotonic() - self._shown >= _PROGRESS_SECONDS:
            self._shown = time.monotonic()
            done = (
                f"indexed {self.counts[stage]:,} issues" if stage == "index" else f"read {self.counts[stage]:,} {stage}"
            )
            print(f"{self._name}: {done}", file=sys.stderr)
