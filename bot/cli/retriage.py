"""`bot retriage`: the nightly run, once, now."""

import difflib
from collections.abc import Iterator
from datetime import UTC, datetime

import typer

from bot.cli.progress import Progress
from bot.errors import BotError, InputError
from bot.github.errors import RateLimited
from bot.render.safe import printable
from bot.text.markers import DIGEST_MARKER
from bot.tracker import installations
from bot.tracker.environment import load_config
from bot.tracker.nightly.run import Options, RunSummary, retriage_repository
from bot.tracker.outcome import NotStored
from bot.tracker.runtime import Runtime


def retriage(repository: str | None = None, dry_run: bool = False, max_writes: int | None = None) -> None:
    """Catch up on what webhooks missed, and judge open crash reports again."""
    config = load_config()
    if not (config.has_app or config.github_token):
        raise InputError("no credentials: set GITHUB_TOKEN, or the App's settings that `bot setup` writes")
    with Runtime(config) as runtime:
        try:
            repository_ids, failures = _repositories(runtime, repository)
        except RateLimited as limit:
            repository_ids, failures = [], [f"{repository or 'every repository'}: {limit}"]
        began = datetime.now(UTC)
        for repository_id in repository_ids:
            try:
                progress = Progress(runtime.tracker(repository_id).repo.full_name)
                options = Options(dry_run, max_writes, progress=progress, began=began)
                result = retriage_repository(runtime, repository_id, options)
            except NotStored:
                continue
            for line in diffs(result) if result.dry_run else changes(result):
                typer.echo(line)
            typer.echo(result)
            for note in result.notes:
                typer.echo(f"{result.repository}: {note}", err=True)
            failures += result.failures
            if result.out_of_quota:
                failures.append(f"{result.repository}: out of quota until {result.resume_at:%Y-%m-%d %H:%M:%S} UTC")
    if failures:
        typer.echo("\n  ".join(["Not done:", *failures]), err=True)
        raise typer.Exit(BotError.exit_status)


def changes(result: RunSummary) -> Iterator[str]:
    """Yield a line for each changed issue, with none of its text."""
    for number, change in result.changes:
        is_digest = (change.after or "").startswith(DIGEST_MARKER)
        yield f"{result.repository}#{number or 'new'}: {'write the digest' if is_digest else change}"


def diffs(result: RunSummary) -> Iterator[str]:
    for heading, (_, change) in zip(changes(result), result.changes, strict=True):
        yield heading
        if change.after is not None:
            before, after = (printable(text or "").splitlines() for text in (change.before, change.after))
            yield from difflib.unified_diff(before, after, "current", "proposed", lineterm="")
        yield ""


def _repositories(runtime: Runtime, name: str | None) -> tuple[list[int], list[str]]:
    """Give the ids of the repositories to run on, and a line for each installation that could not be listed."""
    failures = [] if name else installations.refresh_all(runtime)
    ids = [installations.enrol(runtime, name)] if name else runtime.repository_ids()
    if not runtime.app:
        # A token must not write where the App does: it would not recognise the App's comments, and post again.
        ids = [each for each in ids if not runtime.tracker(each).row().installation_id]
        if name and not ids:
            raise InputError(f"{name} is served by the App: use the App's settings in place of GITHUB_TOKEN")
        if not ids:
            raise InputError("name a repository, as in `bot retriage OWNER/REPO`: a token has no installations")
    elif not ids and not failures:
        typer.echo("The App is not installed on any repository.", err=True)
    return ids, failures
