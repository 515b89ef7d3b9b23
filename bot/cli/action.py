"""`bot action`: one run of the GitHub Action, from the runner's variables to its log and summary."""

import json
import os
import secrets
import sys
import traceback
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, suppress
from datetime import UTC, datetime, timedelta
from pathlib import Path

import typer

from bot.cli.digest import write_all_forms
from bot.cli.retriage import changes, diffs
from bot.errors import BotError, InputError
from bot.github.events import Event, parse_event
from bot.history.views.digest_markdown import digest_markdown
from bot.render.safe import code, fenced
from bot.symbols import SymbolFolder
from bot.tracker import action_cache
from bot.tracker.action import answer, nightly
from bot.tracker.environment import OperatorConfig, load_config
from bot.tracker.nightly.own_comments import NEW_FOR
from bot.tracker.nightly.run import RunSummary
from bot.tracker.runtime import Runtime

NIGHTLY_EVENTS = ("schedule", "workflow_dispatch")
_WEBHOOK_EVENTS = ("issues", "issue_comment", "release")
_MAX_DIFF_LENGTH = 200_000


def action(
    cache: Path | None = None, digest: Path | None = None, wait_hours: float = 0, symbols: Path | None = None
) -> None:
    """Answer the event that started this workflow run, or do the nightly run if a schedule or a person started it."""
    name, repository = _variable("GITHUB_EVENT_NAME"), _variable("GITHUB_REPOSITORY")
    if name not in (*_WEBHOOK_EVENTS, *NIGHTLY_EVENTS):
        raise InputError(f"crashbot runs on {', '.join(_WEBHOOK_EVENTS + NIGHTLY_EVENTS)}, and not on {name}")
    event = _event(name) if name in _WEBHOOK_EVENTS else None
    if name in _WEBHOOK_EVENTS and event is None:
        typer.echo("Nothing to do for this event.")
        return
    config, names = _config(cache), SymbolFolder(symbols) if symbols else None
    run = int(os.environ.get("GITHUB_RUN_NUMBER") or 0)
    with _no_workflow_commands(), _runtime(config, cache) as runtime:
        runtime.symbols = names
        wait = timedelta(hours=wait_hours)
        result = answer(runtime, repository, event, run) if event else nightly(runtime, repository, wait, run)
        for line in (*changes(result), result):
            typer.echo(line)
        _summarise(result)
        if digest and result.digest:
            write_all_forms(result.digest, digest)
    for level, lines in (("warning", result.notes), ("error", result.failures)):
        for line in lines:
            typer.echo(f"::{level} title=crashbot::{_escaped(line)}")
    if result.failures:
        raise typer.Exit(BotError.exit_status)


def _variable(name: str) -> str:
    if value := os.environ.get(name):
        return value
    raise InputError(f"{name} is not set: `bot action` runs in a GitHub Actions workflow")


def _event(name: str) -> Event | None:
    path = Path(_variable("GITHUB_EVENT_PATH"))
    try:
        payload = json.loads(path.read_bytes())
    except OSError as error:
        raise InputError(f"GITHUB_EVENT_PATH: {path}: {error.strerror}") from None
    except ValueError:
        raise InputError(f"GITHUB_EVENT_PATH: {path}: not JSON") from None
    event = parse_event(name, payload)
    # A later event cancels a pending run, so the run for the opening may never have happened.
    with suppress(KeyError, TypeError, ValueError):
        if event and datetime.now(UTC) - datetime.fromisoformat(payload["issue"]["created_at"]) < NEW_FOR:
            return event.model_copy(update={"opened": True})
    return event


def _config(cache: Path | None) -> OperatorConfig:
    config = load_config()
    if not config.github_token:
        raise InputError("GITHUB_TOKEN is not set")
    chosen: dict[str, object] = {"app_id": None, "private_key_file": None}
    if "github_api_url" not in config.model_fields_set:
        chosen["github_api_url"] = _variable("GITHUB_API_URL")
    if cache:
        chosen["database_url"] = f"sqlite:///{cache / action_cache.DATABASE}"
    return config.model_copy(update=chosen)


@contextmanager
def _runtime(config: OperatorConfig, cache: Path | None) -> Iterator[Runtime]:
    with action_cache.guarded(cache) if cache else nullcontext(()) as losses:
        for line in losses:
            typer.echo(line)
        try:
            runtime = Runtime(config)
        except BotError as error:
            if cache is None or isinstance(error, InputError):
                raise
            typer.echo(f"Starting without the cached store: {error}")
            action_cache.drop_store(cache)
            runtime = Runtime(config)
        with runtime:
            yield runtime


@contextmanager
def _no_workflow_commands() -> Iterator[None]:
    """Stop the runner from obeying lines that start with `::`. We print no issue's text, but a traceback might."""
    token = secrets.token_hex(16)
    typer.echo(f"::stop-commands::{token}")
    try:
        yield
    except BotError:
        raise
    except Exception:
        traceback.print_exc(file=sys.stdout)
        raise typer.Exit(BotError.exit_status) from None
    finally:
        typer.echo(f"::{token}::")


def _escaped(text: str) -> str:
    return text.replace("%", "%25").replace("\r", "%0D").replace("\n", "%0A")


def _summarise(result: RunSummary) -> None:
    path = os.environ.get("GITHUB_STEP_SUMMARY")
    if not path:
        return
    parts = [digest_markdown(result.digest), "---"] if result.digest else []
    notes = [note for note in result.notes if not (result.digest and note in result.digest.problems)]
    parts.append("\n".join(f"- {code(line, 500)}" for line in (str(result), *result.failures[:100], *notes)))
    if result.dry_run and result.changes:
        parts += ["Dry run. These changes were not made:", fenced("\n".join(diffs(result)), "diff", _MAX_DIFF_LENGTH)]
    with Path(path).open("a", encoding="utf-8", errors="replace") as summary:
        summary.write("\n\n".join(parts) + "\n")
