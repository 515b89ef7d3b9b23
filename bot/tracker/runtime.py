"""What one process shares between its jobs, and the `Tracker` through which a job works on one repository."""

import logging
import math
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass
from datetime import datetime
from typing import Concatenate, ParamSpec, Self, TypeVar
from urllib.parse import urlsplit

from sqlalchemy.exc import OperationalError
from sqlalchemy.orm import Session

from bot.errors import BotError
from bot.github.app import App
from bot.github.client import Client
from bot.github.models import web_url
from bot.github.repo import Repo
from bot.github.transport import Budget, Server
from bot.match.embedding import load_embedder
from bot.match.vectors import Embedder
from bot.store import memos, repositories
from bot.store.database import open_database
from bot.store.indexes import Indexes
from bot.store.tables import Repository
from bot.symbols import SymbolFolder
from bot.tracker.environment import OperatorConfig
from bot.tracker.outcome import NotStored

log = logging.getLogger(__name__)

P = ParamSpec("P")
T = TypeVar("T")

_MODEL_RETRY_SECONDS = 600


class Runtime:
    """The store, the model and the clients, shared by threads. `on_call` is told of each request to GitHub."""

    def __init__(
        self, config: OperatorConfig, on_call: Callable[[str, int], None] | None = None, model_patience: float = 60
    ) -> None:
        self.config = config
        server = Server(
            config.github_api_url,
            write_interval=config.write_interval,
            limit_wait=30 * config.retry_seconds,
            on_call=on_call,
        )
        self.app = App(server, *config.app_credentials()) if config.has_app else None
        self._token = Client.with_token(server, config.github_token.get_secret_value() if config.github_token else None)
        self.anonymous = Client.with_token(server, None)
        self.database = open_database(config.database_url)
        self.indexes = Indexes(self.database, config.index_cache)
        self.symbols: SymbolFolder | None = None  # Only the Action has any.
        self.unsaved_runs = 0
        """In the Action, how many runs since the last nightly one could not save the store, this one included."""
        self._embedder: Embedder | None = None
        self._model_patience, self._model_deadline, self._load_model_at = model_patience, 0.0, 0.0
        self._model_tried = threading.Event()
        self._loading = threading.Lock()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, _: object, error: BaseException | None, __: object) -> None:
        self.database.close()
        if isinstance(error, OperationalError):
            raise BotError(f"the database failed: {str(error.orig).strip().splitlines()[0]}") from None

    def embedder(self) -> Embedder | None:
        """Give the model, or None while it cannot be had. It loads in the background, and is tried again now and then.

        Callers wait for it only until `model_patience` seconds after the first of them asked.
        """
        with self._loading:
            if self._embedder is None and time.monotonic() >= self._load_model_at:
                self._load_model_at = math.inf
                self._model_deadline = self._model_deadline or time.monotonic() + self._model_patience
                threading.Thread(target=self._load_model, name="model", daemon=True).start()
        if not self._model_tried.wait(max(self._model_deadline - time.monotonic(), 0)):
            self._model_tried.set()
            log.warning("matching without embeddings until the model has loaded")
        return self._embedder

    def _load_model(self) -> None:
        self._embedder = load_embedder()
        self._load_model_at = time.monotonic() + _MODEL_RETRY_SECONDS
        self._model_tried.set()

    def client(self, installation_id: int) -> Client:
        return self.app.client(installation_id) if self.app and installation_id else self._token

    def repository_ids(self) -> list[int]:
        """List the stored repositories, by name, without those of suspended installations."""
        with self.database.read() as session:
            return repositories.active_ids(session)

    def drop_erased(self) -> None:
        """Drop from this host's memory and disk what is no longer in the store."""
        with self.database.read() as session:
            stored = repositories.all_ids(session)
        self.indexes.keep_only(stored)

    def tracker(self, repository_id: int, budget: Budget | None = None) -> "Tracker":
        with self.database.read() as session:
            row = session.get(Repository, repository_id)
        if row is None:
            raise NotStored(f"the repository with id {repository_id} is not in the store")
        return Tracker(self, row.id, row.stored_at, self.client(row.installation_id).repo(row.full_name, budget))


@dataclass(frozen=True, slots=True)
class Tracker:
    """One repository's issues, on GitHub and in the store. Made for one job."""

    runtime: Runtime
    id: int
    stored_at: datetime
    repo: Repo

    @property
    def url(self) -> str:
        """The repository's web address."""
        return f"{web_url(self.runtime.config.github_api_url)}/{self.repo.full_name}"

    @property
    def host(self) -> str:
        """The web site's host. Repositories on other hosts are never read."""
        return urlsplit(self.url).netloc

    def read(self) -> AbstractContextManager[Session]:
        return self.runtime.database.read()

    def query(self, read: Callable[Concatenate[Session, int, P], T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Call one of the store's queries on this repository, in a session of its own."""
        with self.read() as session:
            return read(session, self.id, *args, **kwargs)

    def store(self, save: Callable[Concatenate[Session, Repository, P], T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Call one of the store's writers on this repository, in a transaction of its own."""
        with self.write() as (session, row):
            return save(session, row, *args, **kwargs)

    def remember(self, key: str, value: object) -> None:
        with self.write() as (session, _):
            memos.put(session, self.id, key, value)

    def row(self) -> Repository:
        with self.read() as session:
            return self._present(session.get(Repository, self.id))

    @contextmanager
    def write(self) -> Iterator[tuple[Session, Repository]]:
        """Open a transaction that holds the repository's row, so that nothing is written for an erased one."""
        with self.runtime.database.write() as session:
            yield session, self._present(session.get(Repository, self.id, with_for_update=True))

    def _present(self, row: Repository | None) -> Repository:
        if row is None or row.stored_at != self.stored_at:
            raise NotStored(f"{self.repo.full_name} was erased from the store: the App is not installed on it")
        return row
