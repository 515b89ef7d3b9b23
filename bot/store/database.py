"""Open the database, bring its schema up to date, and hand out transactions and locks."""

import hashlib
import shutil
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from alembic import command
from alembic.config import Config as AlembicConfig
from alembic.util import CommandError
from filelock import FileLock, Timeout
from sqlalchemy import URL, Connection, Engine, create_engine, event, func, make_url, select
from sqlalchemy.dialects import postgresql
from sqlalchemy.exc import ArgumentError, DBAPIError
from sqlalchemy.orm import Session
from sqlalchemy.orm.exc import StaleDataError

from bot.errors import BotError, InputError
from bot.store.tables import Checkpoint, now

_MIN_FREE_BYTES = 16_000_000
_LOCK_FILES = 256
_BUSY_SECONDS = 60
_WRITES = ("BEGIN IMMEDIATE", "INSERT", "UPDATE", "DELETE")
_SQLITE_SETUP = [
    f"PRAGMA {it}" for it in ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON", "secure_delete=ON")
]
_POSTGRESQL_LIMITS = {"connect_timeout": 3, "keepalives_idle": 15, "keepalives_interval": 5, "tcp_user_timeout": 30_000}
# By default the server would keep the locks of a host that lost its power for two hours.
_POSTGRESQL_SETUP = [f"SET tcp_keepalives_{it}" for it in ("idle = 15", "interval = 5", "count = 3")]


class Contended(BotError):
    """Another worker has the lock, or has changed the row since it was read."""


def parse_url(text: str) -> URL:
    try:
        url = make_url(text)
    except (ArgumentError, ValueError):
        url = None
    if url and url.get_backend_name() in ("postgresql", "postgres"):
        return url.set(drivername="postgresql+psycopg")
    if url and url.get_backend_name() == "sqlite" and url.database and url.database != ":memory:":
        return URL.create("sqlite", database=str(Path(url.database).expanduser().absolute()))
    raise InputError("CRASHBOT_DATABASE_URL: expected sqlite:///FILE or postgresql://USER:PASSWORD@HOST/NAME")


def make_engine(url: URL) -> Engine:
    # Issue text is among the parameters, and must stay out of error messages and so out of the logs.
    options: dict[str, Any] = {"hide_parameters": True, "pool_size": 8, "max_overflow": 72}
    is_sqlite = url.get_backend_name() == "sqlite"
    if is_sqlite:
        engine = create_engine(url, connect_args={"timeout": _BUSY_SECONDS, "isolation_level": "IMMEDIATE"}, **options)
    else:
        limits = {name: value for name, value in _POSTGRESQL_LIMITS.items() if name not in url.query}
        engine = create_engine(url, pool_pre_ping=True, connect_args=limits, **options)

    @event.listens_for(engine, "connect")
    def _prepare(connection: Any, _: object) -> None:
        for statement in _SQLITE_SETUP if is_sqlite else _POSTGRESQL_SETUP:
            connection.execute(statement)
        connection.commit()

    if is_sqlite:
        _line_up_writers(engine)
    return engine


def _line_up_writers(engine: Engine) -> None:
    """Queue this process's writers on a lock. SQLite's own busy wait polls, so one writer could starve."""
    turn = threading.Lock()

    @event.listens_for(engine, "before_cursor_execute")
    def _wait(connection: Connection, _: object, statement: str, *__: object) -> None:
        if not connection.info.get("writing") and statement.lstrip().upper().startswith(_WRITES):
            connection.info["writing"] = turn.acquire(timeout=_BUSY_SECONDS)

    @event.listens_for(engine, "checkin")
    def _leave(_: object, record: Any) -> None:
        if record.info.pop("writing", False):
            turn.release()


class Database:
    """One database, safe to share between threads. Rows stay readable after their transaction."""

    def __init__(self, url: str) -> None:
        self.url = parse_url(url)
        self.path = Path(self.url.database or "") if self.url.get_backend_name() == "sqlite" else None
        """The SQLite file, or None for PostgreSQL."""
        self.engine = make_engine(self.url)

    @contextmanager
    def read(self) -> Iterator[Session]:
        with Session(self.engine, expire_on_commit=False) as session:
            yield session

    @contextmanager
    def write(self) -> Iterator[Session]:
        """Open a transaction. Keep it short, with no call to GitHub inside: SQLite has one writer at a time."""
        try:
            with Session(self.engine, expire_on_commit=False) as session, session.begin():
                self._begin_writing(session.connection())
                yield session
        except StaleDataError:
            raise Contended("another worker has changed the issue meanwhile") from None

    @contextmanager
    def lock(self, kind: str, *ids: int, wait: bool = True) -> Iterator[None]:
        """Hold an exclusive lock across threads and processes. It is released at once if its holder is killed.

        Without `wait`, it raises `Contended` if the lock is taken. Never nest two locks of one kind: on SQLite they may
        share a file. A restart of PostgreSQL releases a lock without telling its holder.
        """
        key = int.from_bytes(hashlib.sha256(f"crashbot {kind} {ids}".encode()).digest()[:7])
        taken = Contended(f"another worker has the {kind}")
        if self.path:
            try:
                held = FileLock(Path(f"{self.path}-locks") / f"{kind}-{key % _LOCK_FILES}").acquire(blocking=wait)
            except Timeout:
                raise taken from None
            with held:
                yield
        else:
            # Use a session lock, because hosted servers end a transaction that idles while GitHub answers.
            with self.engine.connect().execution_options(isolation_level="AUTOCOMMIT") as connection:
                take = func.pg_advisory_lock if wait else func.pg_try_advisory_lock
                if connection.scalar(select(take(key))) is False:
                    raise taken
                try:
                    yield
                finally:
                    connection.execute(select(func.pg_advisory_unlock(key)))

    def check(self) -> None:
        """Raise if nothing can be stored. Free space is checked too, as a small write may succeed on a full disk."""
        if self.path and shutil.disk_usage(self.path.parent).free < _MIN_FREE_BYTES:
            raise BotError("the database's disk is full")
        with self.write() as session:
            if self.path:
                session.merge(Checkpoint(name="probe", reached=now()))
            else:
                # Peers probe at the same time, and two plain inserts would collide.
                row = postgresql.insert(Checkpoint).values(name="probe", reached=now())
                session.execute(row.on_conflict_do_update(index_elements=["name"], set_={"reached": now()}))

    def migrate(self) -> None:
        config = AlembicConfig()
        config.set_main_option("script_location", "bot.store:migrations")
        with self.lock("schema"), self.engine.begin() as connection:
            self._begin_writing(connection)
            config.attributes["connection"] = connection
            command.upgrade(config, "head")

    def close(self) -> None:
        """Close the connections. On SQLite, this also folds the write-ahead log into the one file."""
        self.engine.dispose()

    def _begin_writing(self, connection: Connection) -> None:
        # The driver would begin the transaction only at the first write, leaving the reads before it unprotected.
        if self.path:
            connection.exec_driver_sql("BEGIN IMMEDIATE")


def open_database(url: str) -> Database:
    """Connect, creating or upgrading the tables."""
    database = Database(url)
    name = database.path or database.url.set(drivername="postgresql", query={}).render_as_string(hide_password=True)
    try:
        if database.path:
            database.path.parent.mkdir(parents=True, exist_ok=True)
            # It holds the text of private issues. SQLite gives its side files the same mode.
            if not database.path.exists():
                database.path.touch(mode=0o600)
        database.migrate()
    except (OSError, DBAPIError) as error:
        database.close()
        cause = str(error.orig).strip().splitlines()[0] if isinstance(error, DBAPIError) else error.strerror
        raise BotError(f"cannot open the database {name}: {cause}") from None
    except CommandError:
        database.close()
        raise BotError(f"the database {name} was upgraded by a later release of crashbot") from None
    return database
