"""Check a deployment, and say how to mend what is wrong. Nothing is written, at GitHub or in the database."""

import os
import shutil
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, datetime
from itertools import islice, takewhile
from pathlib import Path
from typing import Literal
from urllib.parse import urlsplit

from sqlalchemy.exc import DBAPIError

from bot.errors import BotError, InputError
from bot.github.app import App
from bot.github.client import Client
from bot.github.errors import Denied, GitHubError, Gone
from bot.github.manifest import WANTED
from bot.github.models import Grants, Repository, web_url
from bot.github.transport import PAGE_SIZE, Server
from bot.match.embedding import MODEL_VARIABLE, load_embedder
from bot.profile import build_profile
from bot.settings import DEFAULTS_REPOSITORY, Settings
from bot.store import health
from bot.store.database import Database
from bot.tracker.environment import OperatorConfig
from bot.tracker.usable_files import UsableFiles, read_files

_MAX_CLOCK_ERROR = 45
"""Seconds. The App's requests are dated a minute back, so GitHub refuses them from a clock that is further ahead."""
_MIN_FREE_BYTES = 200_000_000
_LEVELS = ("none", "read", "write", "admin")
_DELIVERY_REMEDIES = {
    0: "Start `bot serve`, and see that GitHub can reach the App's webhook URL with a valid certificate.",
    401: "Set CRASHBOT_WEBHOOK_SECRET to the webhook secret in the App's settings.",
    404: "End the App's webhook URL with /webhook, and let the proxy pass that path.",
}


@dataclass(frozen=True, slots=True)
class Finding:
    status: Literal["ok", "note", "problem"]
    subject: str
    text: str
    remedy: str = ""


def examine(config: OperatorConfig, repository: str | None = None) -> Iterator[Finding]:
    """Yield the findings as they are made. `repository` limits the checks of repositories to that one."""
    try:
        yield from _github(config, repository)
    except GitHubError as error:
        yield Finding("problem", "GitHub", str(error), "Check CRASHBOT_GITHUB_API_URL and the network, and try again.")
    yield from _database(config)
    yield _model()


def _github(config: OperatorConfig, repository: str | None) -> Iterator[Finding]:
    server = Server(config.github_api_url)
    yield _clock(Client.with_token(server, None))
    if config.has_app:
        yield from _app(server, config, repository)
    elif config.github_token:
        try:
            client = Client.with_token(server, config.github_token.get_secret_value())
            yield Finding("ok", "token", f"GitHub knows it as {client.login()}")
        except (Denied, InputError) as error:
            yield Finding("problem", "token", str(error), "Put a valid token in GITHUB_TOKEN.")
            return
        if not repository:
            yield Finding("note", "repositories", "none was checked", "Name one: bot doctor OWNER/REPO")
            return
        try:
            yield from _repository(client, client.repo(repository).info(), server)
        except Gone:
            yield Finding("problem", repository, "the token sees no such repository", "Check the name and the token.")
    else:
        remedy = "Run `bot setup` and load the crashbot.env that it writes, or set GITHUB_TOKEN."
        yield Finding("problem", "key", "there are no credentials", remedy)


def _clock(client: Client) -> Finding:
    theirs = client.server_time()
    if theirs is None:
        return Finding("note", "clock", "GitHub's answer has no date to compare it with")
    ahead = (datetime.now(UTC) - theirs).total_seconds()
    if abs(ahead) <= _MAX_CLOCK_ERROR:
        return Finding("ok", "clock", "it agrees with GitHub's")
    text = f"it is {abs(ahead):,.0f} s {'ahead of' if ahead > 0 else 'behind'} GitHub's"
    return Finding("problem", "clock", text, "Synchronise it, as with `timedatectl set-ntp true`.")


def _app(server: Server, config: OperatorConfig, repository: str | None) -> Iterator[Finding]:
    try:
        app = App(server, *config.app_credentials())
        grants = app.grants()
    except (InputError, Denied, Gone) as error:
        remedy = "Compare CRASHBOT_APP_ID with the App's settings at GitHub, where you can also generate a new key."
        yield Finding("problem", "key", str(error), remedy)
        return
    yield Finding("ok", "key", f"GitHub knows it as {app.login()}")
    if not config.webhook_secret:
        yield Finding("problem", "webhook secret", "it is not set", _DELIVERY_REMEDIES[401])
    remedy = "Add this under Permissions & events in the App's settings."
    lacks = _lacking(grants)
    yield from _shortfall("permissions", "the App lacks", lacks, remedy)
    if not lacks:
        yield Finding("ok", "permissions", "the App has all the permissions and events that it needs")
    yield _deliveries(app)
    install = f"Install the App: {grants.html_url}/installations/new"
    try:
        installations = [app.installation_for(repository)] if repository else app.installations()
    except Gone:
        installations = []
    if not installations:
        yield Finding("problem", repository or "installations", "the App is not installed", install)
    for each in installations:
        subject = f"installation {each.id}"
        if each.suspended:
            yield Finding("problem", subject, "it is suspended", f"Unsuspend it: {each.html_url}")
            continue
        unaccepted = {name: text for name, text in _lacking(each).items() if name not in lacks}
        remedy = f"Its owner must accept the App's request: {each.html_url}"
        yield from _shortfall(subject, "it has not granted", unaccepted, remedy)
        try:
            client = app.client(each.id)
            for found in [client.repo(repository).info()] if repository else client.repositories():
                yield from _repository(client, found, server)
        except GitHubError as error:
            yield Finding("problem", subject, str(error), f"Try again, and look at {each.html_url}")


def _lacking(grants: Grants) -> dict[str, str]:
    """Describe the missing permissions and events, by name."""
    permissions = {
        name: f"the permission {name}: {level}"
        for name, level in WANTED["manifest"]["default_permissions"].items()
        if grants.permissions.get(name) not in _LEVELS[_LEVELS.index(level) :]
    }
    events = WANTED["manifest"]["default_events"]
    return permissions | {name: f"the event {name}" for name in events if name not in grants.events}


def _shortfall(subject: str, lead: str, lacking: dict[str, str], remedy: str) -> Iterator[Finding]:
    for name, text in lacking.items():
        if loss := WANTED["optional"].get(name):
            yield Finding("note", subject, f"{lead} {text}, so {loss}", remedy)
        else:
            yield Finding("problem", subject, f"{lead} {text}", remedy)


def _deliveries(app: App) -> Finding:
    latest = list(islice(app.deliveries(), PAGE_SIZE))
    if not latest:
        remedy = "If an issue was opened in that time, see that the webhook is active in the App's settings."
        return Finding("note", "deliveries", "GitHub has sent no webhook in three days", remedy)
    arrived = {each.guid for each in latest if each.arrived}
    lost, sent = len({each.guid for each in latest} - arrived), len({each.guid for each in latest})
    if not lost:
        return Finding("ok", "deliveries", f"all of the last {sent} arrived")
    text = f"{lost} of the last {sent} did not arrive"
    if latest[0].arrived:
        return Finding(
            "note", "deliveries", f"{text}, but the latest did", "`bot serve` asks for them again by itself."
        )
    # GitHub records no status for a connection that failed, and a proxy answers 502 or 504 for a service that is down.
    [(status, _)] = Counter(each.status_code for each in takewhile(lambda it: not it.arrived, latest)).most_common(1)
    remedy = _DELIVERY_REMEDIES.get(0 if status in (502, 504) else status, "Read the log of `bot serve`.")
    return Finding("problem", "deliveries", f"{text}: {f'the answer was {status}' if status else 'no answer'}", remedy)


def _repository(client: Client, repository: Repository, server: Server) -> Iterator[Finding]:
    name = repository.full_name
    if repository.archived or not repository.has_issues:
        yield Finding("note", name, "it is archived" if repository.archived else "its issues are switched off")
        return
    usable = read_files(client.repo(name), {})
    remedy = "Mend the file on the default branch." if usable.was_read else "Grant the permission contents: read."
    yield from (Finding("problem", name, str(error), remedy) for error in usable.errors)
    shared = usable.defaults or UsableFiles({})
    owners = f"{name.partition('/')[0]}/{DEFAULTS_REPOSITORY}"
    remedy = remedy if shared.was_read else "Make it public, or take the file out. Until then, nothing is written."
    yield from (Finding("problem", name, f"in {owners}: {error}", remedy) for error in shared.errors)
    if usable.errors or shared.errors:
        return
    settings = build_profile(usable.files, defaults=shared.files).settings
    yield from _upstreams(client, name, settings, urlsplit(web_url(server.api_url)).netloc)
    if settings.dry_run:
        yield Finding("note", name, "its settings ask for a dry run, so nothing is written")
    else:
        yield Finding("ok", name, "its files are valid" if usable.stored else "it has the default settings")


def _upstreams(client: Client, name: str, settings: Settings, host: str) -> Iterator[Finding]:
    for place in (each.place for each in settings.upstream):
        try:
            is_public = place.is_on(host) and not client.repo(place.full_name).info().private
        except Gone:
            is_public = False
        except Denied:  # As with an IP allow list. The bot then reads it without a token.
            continue
        if not is_public:
            remedy = "Correct it under `upstream:` in the settings, or take it out."
            yield Finding("problem", name, f"its upstream {place} is no public repository on {host}", remedy)


def _database(config: OperatorConfig) -> Iterator[Finding]:
    remedy = "Check CRASHBOT_DATABASE_URL, and that the server runs."
    try:
        database = Database(config.database_url)
    except BotError as error:
        yield Finding("problem", "database", str(error), remedy)
        return
    if database.path and (problem := _file_problem(database.path)):
        yield problem
        return
    try:
        age = "empty" if database.path and not database.path.exists() else health.schema_age(database)
    except DBAPIError as error:
        yield Finding("problem", "database", str(error.orig).strip().splitlines()[0], remedy)
        return
    finally:
        database.close()
    name = database.path or f"PostgreSQL's {database.url.database}"
    if age == "newer":
        yield Finding("problem", "database", f"a later release has upgraded {name}", "Upgrade crashbot.")
    else:
        state = {"empty": "will be set up at the first start", "older": "will be upgraded at the next start"}
        yield Finding("ok", "database", f"{name} {state.get(age, 'is up to date')}")


def _file_problem(path: Path) -> Finding | None:
    folder = next(filter(os.path.exists, path.parents))
    writable = folder.is_dir() and all(os.access(each, os.W_OK) for each in filter(os.path.exists, (folder, path)))
    if not writable or path.is_dir():
        remedy = "Change its owner, or name another file in CRASHBOT_DATABASE_URL."
        return Finding("problem", "database", f"{path} cannot be written", remedy)
    if (free := shutil.disk_usage(folder).free) < _MIN_FREE_BYTES:
        return Finding("problem", "database", f"{folder} has only {free / 1e6:.0f} MB free", "Make room on that disk.")
    if path.exists() and not health.is_intact(path):
        remedy = "Stop the service, and restore a backup or delete the file: the bot reads GitHub again."
        return Finding("problem", "database", f"{path} is damaged", remedy)
    return None


def _model() -> Finding:
    if os.environ.get(MODEL_VARIABLE, "").strip().lower() == "none":
        return Finding("note", "model", f"{MODEL_VARIABLE} switches it off")
    if embedder := load_embedder():
        return Finding("ok", "model", f"{embedder.name} gives vectors of {embedder.embed(['a crash']).size} numbers")
    remedy = (
        f"Mend what the warning above names: the way to the model's host, its copy in HF_HOME, or {MODEL_VARIABLE}."
    )
    return Finding("problem", "model", "it cannot be loaded, so fewer duplicates are found", remedy)
