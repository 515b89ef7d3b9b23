"""`bot sync`: copy repositories' issues into the store. Nothing is posted."""

import math
from datetime import UTC, datetime
from pathlib import Path

import typer

from bot.cli.common import check_output, write_output
from bot.cli.progress import Progress
from bot.errors import BotError, InputError
from bot.store import issues
from bot.tracker import installations, quotas
from bot.tracker.classify import parse_repository
from bot.tracker.environment import load_config
from bot.tracker.export import exported_lines
from bot.tracker.neighbours import polling
from bot.tracker.profile import load_profile, stored_profile
from bot.tracker.retry import with_retries
from bot.tracker.runtime import Runtime, Tracker
from bot.tracker.sync import pages


def sync(repository: str | None = None, export: Path | None = None, wait: bool = True) -> None:
    """Copy and index issues, comments and duplicate marks. Posts nothing, and goes on where it last stopped."""
    if export and not repository:
        raise InputError("--export needs one repository: bot sync OWNER/REPO --export FILE")
    if export:
        check_output(export, "--export")
    config = load_config()
    name = parse_repository(repository, config) if repository else None
    with Runtime(config) as runtime:
        trackers, failures = _chosen(runtime, name)
        began = datetime.now(UTC)
        for tracker in trackers:
            try:
                _sync(tracker, wait, began)
            except BotError as error:
                failures.append(f"{tracker.repo.full_name}: {error}")
        if failures:
            raise BotError("\n".join(failures) + "; what was read is kept, and the next sync goes on from there")
        if export:
            write_output(export, exported_lines(trackers[0]))
            typer.echo(f"Wrote {trackers[0].query(issues.counts)[0]:,} issues to {export}", err=True)


def _chosen(runtime: Runtime, name: str | None) -> tuple[list[Tracker], list[str]]:
    failures = [] if name else installations.refresh_all(runtime)
    ids = [installations.enrol(runtime, name)] if name else runtime.repository_ids()
    if not ids and not failures:
        raise InputError("the App is installed nowhere" if runtime.app else "name a repository: bot sync OWNER/REPO")
    return [runtime.tracker(each, quotas.background()) for each in ids], failures


def _sync(tracker: Tracker, wait: bool, began: datetime) -> None:
    name = tracker.repo.full_name
    progress = Progress(name)
    with_retries(
        tracker.runtime,
        lambda: pages.sync(tracker, load_profile(tracker, refresh=True), progress=progress),
        math.inf if wait else 0,
        lambda: pages.position(tracker),
        lambda limit: typer.echo(f"{name}: {limit}; waiting (it is safe to interrupt)", err=True),
    )
    for note in polling.poll(tracker, stored_profile(tracker), began):
        typer.echo(f"{name}: {note}", err=True)
    stored, crashes = tracker.query(issues.counts)
    calls = tracker.repo.budget.calls
    typer.echo(f"{tracker.repo.full_name}: {stored:,} issues, {crashes:,} of them crash reports ({calls:,} API calls)")
