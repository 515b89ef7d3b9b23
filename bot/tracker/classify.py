"""Read or judge one issue at GitHub, as for `bot classify owner/repo#N`. Nothing is posted."""

import logging
import math
import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import urlsplit

from bot.claims.questions import Answerers
from bot.claims.review import Review
from bot.errors import InputError
from bot.github.app import App
from bot.github.errors import Gone, Moved, Transient
from bot.github.transport import Server
from bot.profile import Profile
from bot.report import Report
from bot.settings import SETTINGS_FILE
from bot.source.model import SourceQuestion
from bot.store import repositories, states
from bot.store.database import open_database, parse_url
from bot.symbols import SymbolFolder
from bot.tracker import installations
from bot.tracker.environment import OperatorConfig, load_config
from bot.tracker.profile import load_profile
from bot.tracker.questions import answerers
from bot.tracker.reply.records import LiveLookup
from bot.tracker.reply.search import Search
from bot.tracker.reply.sources import sources_of
from bot.tracker.reviewer import RepositoryReviewer
from bot.tracker.runtime import Runtime, Tracker
from bot.tracker.sync import attachments, fetch, indexing
from bot.triage import Triager
from bot.verdict import Verdict

log = logging.getLogger(__name__)

_NAME = r"(?P<name>[\w.-]+/[\w.-]+?)"
_SITE = r"(?:https?://(?P<host>[^/]+)/|(?:www\.)?github\.com/)"
# acme/widgets#12 | https://github.com/acme/widgets/issues/12#issuecomment-3
_ISSUE = re.compile(rf"{_SITE}?{_NAME}(?:#|/issues/|/pull/)(?P<number>[0-9]{{1,9}})(?:[/?#].*)?", re.ASCII)
# acme/widgets | https://github.com/acme/widgets.git
_REPOSITORY = re.compile(rf"{_SITE}?{_NAME}(?:\.git|/issues)?/?", re.ASCII)


def parse_repository(text: str, config: OperatorConfig) -> str:
    return _parsed(_REPOSITORY, text, config, "OWNER/REPO")["name"]


def classify_remote(
    reference: str, top: int, asked: Answerers, symbols: Path | None = None, *, review: bool = False
) -> Verdict:
    """Judge an issue by its repository's profile and synced issues. Its source is read, and `asked` are asked."""
    names = SymbolFolder(symbols) if symbols else None
    with _fetched(reference) as (tracker, number, is_stored):
        name = tracker.repo.full_name
        if not is_stored:
            log.warning("%s is not synced, so only its latest issues were compared: run `bot sync %s`", name, name)
        elif tracker.row().synced_at is None:
            log.warning("%s is only partly synced: `bot sync %s` reads the rest", name, name)
        profile = load_profile(tracker, refresh=True)
        if review:
            asked = {**asked, Review: _reviewer(tracker, profile)}
        return _classify(tracker, profile, number, top, asked, names)


def read_remote(reference: str) -> tuple[Report, str]:
    """Read an issue with its comments and attached logs. Gives it with its repository's web address."""
    with _fetched(reference) as (tracker, number, _):
        return fetch.stored_thread(tracker, number).report(), tracker.url


@contextmanager
def _fetched(reference: str) -> Iterator[tuple[Tracker, int, bool]]:
    """Fetch an issue, and give its tracker, its number and whether the repository is in the lasting store."""
    config = load_config()
    found = _parsed(_ISSUE, reference, config, "OWNER/REPO#NUMBER, or an issue's URL")
    name, number = found["name"], int(found["number"])
    url = parse_url(config.database_url)
    if url.get_backend_name() != "sqlite" or Path(url.database or "").exists():
        with Runtime(config) as runtime:
            with runtime.database.read() as session:
                row = repositories.named(session, name)
            if row:
                installations.confirm(tracker := runtime.tracker(row.id))
                _fetch(tracker, number)
                yield tracker, number, True
                return
    # A question about a repository leaves nothing of it in the store.
    with TemporaryDirectory(prefix="crashbot-") as folder:
        config = config.model_copy(update={"database_url": f"sqlite:///{folder}/crashbot.db"})
        if config.has_app and not _is_installed(config, name):
            config = config.model_copy(update={"app_id": None, "private_key_file": None})
        with Runtime(config) as runtime:
            _fetch(tracker := runtime.tracker(installations.enrol(runtime, name)), number)
            yield tracker, number, False


def _is_installed(config: OperatorConfig, name: str) -> bool:
    try:
        App(Server(config.github_api_url), *config.app_credentials()).installation_for(name)
    except Gone:
        return False
    return True


def _fetch(tracker: Tracker, number: int) -> None:
    reference = f"{tracker.repo.full_name}#{number}"
    with tracker.runtime.database.lock("issue", tracker.id, number):
        try:
            thread = fetch.fetch_thread(tracker, number)
        except Gone:
            raise InputError(f"{reference}: no such issue") from None
        except Moved as error:
            raise InputError(str(error)) from None
        if thread is None:
            raise InputError(f"{reference}: is a pull request, not an issue")
        try:
            attachments.refresh(tracker, thread)
        except Transient as error:
            log.warning("%s: %s", reference, error)


def _reviewer(tracker: Tracker, profile: Profile) -> RepositoryReviewer:
    # The grade belongs in the lasting store, even where the issue is in a temporary one.
    reviewer = RepositoryReviewer(tracker, math.inf, open_database(load_config().database_url))
    if Review not in answerers(tracker, profile, asking=True):
        raise InputError(f"{tracker.repo.full_name}: --review needs `review: true` in its own {SETTINGS_FILE}")
    return reviewer


def _classify(
    tracker: Tracker, profile: Profile, number: int, top: int, asked: Answerers, symbols: SymbolFolder | None
) -> Verdict:
    runtime, reference = tracker.runtime, f"{tracker.repo.full_name}#{number}"
    if not fetch.prepare_index(tracker, profile, number) and tracker.row().synced_at:
        log.warning("much has changed since the last sync: run `bot sync %s`", tracker.repo.full_name)
    analysis = next(indexing.analyses(tracker, profile, [number]), None)
    if analysis is None:
        raise InputError(f"{reference}: is the bot's digest, not a report")
    state = tracker.query(states.get, number)
    index, lookup = indexing.current_index(tracker), LiveLookup(tracker, profile)
    thread = fetch.stored_thread(tracker, number)
    sources = sources_of(tracker, profile, thread, state, index, lookup, Search(tracker, profile).live)
    asked = {SourceQuestion: sources.answerers[SourceQuestion], **asked}
    sources = replace(sources, answerers={**sources.answerers, **asked}, waits=asked.keys())
    # The names go into this verdict alone. The store may be a service's, whose comments must not show them.
    triager = Triager(profile, runtime.embedder(), symbols)
    verdict = triager.judge(triager.analyse(analysis.report) if symbols else analysis, sources, top)
    if lookup.behind:
        log.warning("not all fixes are known yet: run `bot sync %s`", tracker.repo.full_name)
    return verdict


def _parsed(pattern: re.Pattern[str], text: str, config: OperatorConfig, form: str) -> re.Match[str]:
    found = pattern.fullmatch(text.strip())
    if not found:
        raise InputError(f"{text}: expected {form}")
    api = urlsplit(config.github_api_url)
    site = api.netloc.lower().removeprefix("api.")
    # An API on this machine is a proxy or a test server, and may stand for any site.
    if (found["host"] or site).lower().removeprefix("www.") != site and api.hostname not in ("127.0.0.1", "localhost"):
        raise InputError(f"{text}: is not on {site}; for an Enterprise Server, set CRASHBOT_GITHUB_API_URL")
    return found
