"""Check a deployment, and say how to mend what is wrong. Nothing is written, at GitHub or in the database."""

import os
import shutil
from collections import Counter
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from itertools import islice, takewhile
from pathlib import Path
from typing import Literal
from urllib.parse import urlsplit

import yaml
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
from bot.settings import DEFAULTS_REPOSITORY
from bot.store import health, reviews
from bot.store.database import Database
from bot.text.references import RepositoryName
from bot.tracker.environment import OperatorConfig
from bot.tracker.reviewer import Reviewer, tally
from bot.tracker.usable_files import UsableFiles, read_files

_MAX_CLOCK_ERROR = 45
"""Seconds. The App's requests are dated a minute back, so GitHub refuses them from a clock that is further ahead."""
_MIN_FREE_BYTES = 200_000_000
_LEVELS = ("none", "read", "write", "admin")
_FINDINGS = yaml.safe_load(Path(__file__).with_name("findings.yml").read_bytes())


@dataclass(frozen=True, slots=True)
class Finding:
    status: Literal["ok", "note", "problem"]
    subject: str
    text: str
    remedy: str = ""


def examine(config: OperatorConfig, repository: str | None = None) -> Iterator[Finding]:
    """Yield the findings as they are made. `repository` limits the checks of repositories to that one."""
    try:
        server = Server(config.github_api_url)
        yield _clock(Client.with_token(server, None))
        yield from (_app if config.has_app else _token)(server, config, repository)
    except GitHubError as error:
        yield _found("github-fails", error=error)
    yield (database := _database(config))
    yield _model()
    if config.review_url:
        has_tables = database.text.endswith("is up to date")
        yield _reviewer(config) if has_tables else _found("not-examined", model=config.review_model)


def _found(id: str, **values: object) -> Finding:
    """Fill in a finding of `findings.yml`."""
    return Finding(**{name: text.format(**values) for name, text in ({"status": "problem"} | _FINDINGS[id]).items()})


def _clock(client: Client) -> Finding:
    theirs = client.server_time()
    if theirs is None:
        return _found("clock-unknown")
    ahead = (datetime.now(UTC) - theirs).total_seconds()
    if abs(ahead) <= _MAX_CLOCK_ERROR:
        return _found("clock-right")
    return _found("clock-wrong", seconds=abs(ahead), direction="ahead of" if ahead > 0 else "behind")


def _token(server: Server, config: OperatorConfig, repository: str | None) -> Iterator[Finding]:
    if not config.github_token:
        yield _found("no-credentials")
        return
    try:
        client = Client.with_token(server, config.github_token.get_secret_value())
        yield _found("token-known", login=client.login())
    except (Denied, InputError) as error:
        yield _found("token-refused", error=error)
        return
    if not repository:
        yield _found("no-repository")
        return
    try:
        yield from _repository(client, client.repo(repository).info(), server)
    except Gone:
        yield _found("repository-unseen", name=repository)


def _app(server: Server, config: OperatorConfig, repository: str | None) -> Iterator[Finding]:
    try:
        app = App(server, *config.app_credentials())
        grants = app.grants()
    except (InputError, Denied, Gone) as error:
        yield _found("key-refused", error=error)
        return
    yield _found("key-known", login=app.login())
    if not config.webhook_secret:
        yield _found("no-secret")
    lacks = _lacking(grants)
    yield from (_shortfall("app-lacks", grants, *each) for each in lacks.items()) if lacks else [_found("all-granted")]
    yield _deliveries(app)
    try:
        installations = [app.installation_for(repository)] if repository else app.installations()
    except Gone:
        installations = []
    if not installations:
        yield _found("not-installed", name=repository or "installations", url=grants.html_url)
    for each in installations:
        if each.suspended:
            yield _found("suspended", it=each)
            continue
        yield from (_shortfall("not-granted", each, *it) for it in _lacking(each).items() if it[0] not in lacks)
        try:
            client = app.client(each.id)
            for found in [client.repo(repository).info()] if repository else client.repositories():
                yield from _repository(client, found, server)
        except GitHubError as error:
            yield _found("installation-fails", it=each, error=error)


def _lacking(grants: Grants) -> dict[str, str]:
    """Describe the missing permissions and events, by name."""
    permissions = {
        name: f"the permission {name}: {level}"
        for name, level in WANTED["manifest"]["default_permissions"].items()
        if grants.permissions.get(name) not in _LEVELS[_LEVELS.index(level) :]
    }
    events = WANTED["manifest"]["default_events"]
    return permissions | {name: f"the event {name}" for name in events if name not in grants.events}


def _shortfall(id: str, grants: Grants, name: str, grant: str) -> Finding:
    """Report a missing permission or event. One that the bot can do without is only a note."""
    found, loss = _found(id, it=grants, grant=grant), WANTED["optional"].get(name)
    return replace(found, status="note", text=f"{found.text}, so {loss}") if loss else found


def _deliveries(app: App) -> Finding:
    latest = list(islice(app.deliveries(), PAGE_SIZE))
    if not latest:
        return _found("none-sent")
    arrived = {each.guid for each in latest if each.arrived}
    lost, sent = len({each.guid for each in latest} - arrived), len({each.guid for each in latest})
    if not lost or latest[0].arrived:
        return _found("some-lost" if lost else "all-delivered", lost=lost, sent=sent)
    [(status, _)] = Counter(each.status_code for each in takewhile(lambda it: not it.arrived, latest)).most_common(1)
    id = f"latest-lost-{status}" if f"latest-lost-{status}" in _FINDINGS else "latest-lost"
    return _found(id, lost=lost, sent=sent, answer=f"the answer was {status}" if status else "no answer")


def _repository(client: Client, repository: Repository, server: Server) -> Iterator[Finding]:
    name = repository.full_name
    if repository.archived or not repository.has_issues:
        yield _found("archived" if repository.archived else "issues-off", name=name)
        return
    usable = read_files(client.repo(name), {})
    id = "file-broken" if usable.was_read else "files-hidden"
    yield from (_found(id, name=name, error=error) for error in usable.errors)
    shared, owners = usable.defaults or UsableFiles({}), f"{name.partition('/')[0]}/{DEFAULTS_REPOSITORY}"
    for error in shared.errors:
        yield _found(id if shared.was_read else "defaults-hidden", name=name, error=f"in {owners}: {error}")
    if usable.errors or shared.errors:
        return
    settings = build_profile(usable.files, defaults=shared.files).settings
    host = urlsplit(web_url(server.api_url)).netloc
    hidden = (each.place for each in settings.upstream if not each.place.is_on(host) or _is_hidden(client, each.place))
    yield from (_found("upstream-hidden", name=name, place=place, host=host) for place in hidden)
    yield _found("dry-run" if settings.dry_run else "files-valid" if usable.stored else "no-files", name=name)


def _is_hidden(client: Client, place: RepositoryName) -> bool:
    try:
        return client.repo(place.full_name).info().private
    except Gone:
        return True
    except Denied:  # As with an IP allow list. The bot then reads it without a token.
        return False


def _database(config: OperatorConfig) -> Finding:
    try:
        with closing(Database(config.database_url)) as database:
            if database.path and (problem := _file_problem(database.path)):
                return problem
            age = "empty" if database.path and not database.path.exists() else health.schema_age(database)
    except BotError as error:
        return _found("database-fails", error=error)
    except DBAPIError as error:
        return _found("database-fails", error=str(error.orig).strip().splitlines()[0])
    return _found(f"schema-{age}", name=database.path or f"PostgreSQL's {database.url.database}")


def _file_problem(path: Path) -> Finding | None:
    folder = next(filter(os.path.exists, path.parents))
    writable = folder.is_dir() and all(os.access(each, os.W_OK) for each in filter(os.path.exists, (folder, path)))
    if not writable or path.is_dir():
        return _found("database-read-only", path=path)
    if (free := shutil.disk_usage(folder).free) < _MIN_FREE_BYTES:
        return _found("disk-full", folder=folder, megabytes=free / 1e6)
    return _found("database-damaged", path=path) if path.exists() and not health.is_intact(path) else None


def _model() -> Finding:
    if os.environ.get(MODEL_VARIABLE, "").strip().lower() == "none":
        return _found("model-off")
    if embedder := load_embedder():
        return _found("model-works", name=embedder.name, size=embedder.embed(["a crash"]).size)
    return _found("model-fails")


def _reviewer(config: OperatorConfig) -> Finding:
    """Give the stored grade, and count the last day's answers. The model is not called."""
    with closing(Database(config.database_url)) as database:
        grade, counts = Reviewer(config, database).grade(), Counter(row.verdict for row, _ in reviews.today(database))
    id = "not-examined" if not grade else "exam-failed" if grade.failure() else "exam-passed"
    return _found(id, model=config.review_model, failure=grade.failure(), counts=tally(counts) or "no claim")
