"""Which repositories the bot serves. GitHub's own lists decide, so the order of webhooks does not matter."""

import logging
from collections.abc import Collection
from datetime import datetime

from bot.errors import BotError, InputError
from bot.github.app import App
from bot.github.errors import Denied, GitHubError, Gone
from bot.github.models import Repository
from bot.store import repositories
from bot.store.tables import Installation, now
from bot.tracker.outcome import NotStored
from bot.tracker.runtime import Runtime, Tracker

log = logging.getLogger(__name__)


def known_ids(runtime: Runtime) -> list[int]:
    """Give the installations that GitHub lists, and those in the store, which may have been removed unnoticed."""
    if runtime.app is None:
        return []
    with runtime.database.read() as session:
        stored = repositories.installation_ids(session)
    return sorted(stored | {each.id for each in runtime.app.installations()})


def refresh_all(runtime: Runtime) -> list[str]:
    """Refresh every installation, and give a line for each that failed."""
    failures = []
    for installation_id in known_ids(runtime):
        try:
            refresh(runtime, installation_id)
        except GitHubError as error:
            failures.append(f"installation {installation_id}: {error}")
    return failures


def refresh(runtime: Runtime, installation_id: int, just_added: Collection[int] = ()) -> list[int]:
    """Store the installation's repositories and erase those it has lost. Gives the ids of those it has."""
    app = runtime.app
    if app is None:
        return []
    with runtime.database.lock("installation", installation_id):
        try:
            listed = app.client(installation_id).repositories()
        except (Gone, Denied):
            if _is_out_of_service(runtime, app, installation_id):
                return []
            raise
        since = _installed_at(runtime, app, installation_id)
        with runtime.database.write() as session:
            session.merge(Installation(id=installation_id, listed_at=now(), suspended=False))
            for each in listed:
                repositories.save(session, each, installation_id, now() if each.id in just_added else since)
            erased = repositories.erase_others(session, installation_id, {each.id for each in listed})
    _forget(runtime, erased)
    return [each.id for each in listed]


def enrol(runtime: Runtime, full_name: str, installed_at: datetime | None = None) -> int:
    """Store one repository, and give its id. `installed_at` counts if it is new, and read with `GITHUB_TOKEN`."""
    if runtime.app:
        try:
            installation_id = runtime.app.installation_for(full_name).id
        except Gone:
            raise InputError(f"{full_name}: no such repository, or the App is not installed on it") from None
        served = refresh(runtime, installation_id)
        if not served or (found := runtime.client(installation_id).repo(full_name).info().id) not in served:
            raise BotError(f"{full_name}: the App's installation is suspended, or has lost the repository")
        return found
    try:
        data = runtime.client(0).repo(full_name).info()
    except Gone:
        hint = "GITHUB_TOKEN cannot see it" if runtime.config.github_token else "it is private: set GITHUB_TOKEN"
        raise InputError(f"{full_name}: no such repository, or {hint}") from None
    with runtime.database.lock("installation", 0), runtime.database.write() as session:
        repositories.save(session, data, 0, installed_at or now())
    return data.id


def confirm(tracker: Tracker) -> Repository:
    """Ask GitHub whether the stored name is still this repository's, as another may have taken it after a rename."""
    installation_id = tracker.row().installation_id
    try:
        data = tracker.repo.info()
    except (Gone, Denied):
        if not (installation_id and tracker.runtime.app):
            raise
        data = None
    if data is None or data.id != tracker.id:
        refresh(tracker.runtime, installation_id)
        tracker.repo.full_name = tracker.row().full_name
        data = tracker.repo.info()
    if data.id != tracker.id:
        raise NotStored(f"{data.full_name} is another repository than the one that was stored under this name")
    with tracker.write() as (session, row):
        repositories.save(session, data, row.installation_id, row.installed_at)
    return data


def _is_out_of_service(runtime: Runtime, app: App, installation_id: int) -> bool:
    """Tell whether the installation is suspended, which keeps its data, or removed, in which case this erases it."""
    try:
        suspended = app.installation(installation_id).suspended
    except Gone:
        # A wrong API address gives 404 for everything, and must not erase the store.
        if installation_id in {each.id for each in app.installations()}:
            return False
        with runtime.database.write() as session:
            erased = repositories.erase_installation(session, installation_id)
        _forget(runtime, erased)
        return True
    if suspended:
        with runtime.database.write() as session:
            session.merge(Installation(id=installation_id, suspended=True))
    return suspended


def _installed_at(runtime: Runtime, app: App, installation_id: int) -> datetime:
    """Estimate when a repository was added. GitHub dates only the installation, so in doubt this gives now."""
    with runtime.database.read() as session:
        row = session.get(Installation, installation_id)
    if row and row.listed_at:
        return now()
    try:
        return app.installation(installation_id).updated_at
    except Gone:
        return now()


def _forget(runtime: Runtime, erased: Collection[int]) -> None:
    for repository_id in erased:
        log.info("erased a repository from the store", extra={"repository_id": repository_id})
    if erased:
        runtime.drop_erased()
