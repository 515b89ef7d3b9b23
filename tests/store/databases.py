"""Empty databases of both kinds. PostgreSQL is a real server, started once a process, on loopback."""

import atexit
import itertools
import os
import shutil
import socket
import subprocess
import tempfile
from functools import cache
from pathlib import Path
from zlib import crc32

import psycopg
import pytest

KINDS = ("sqlite", "postgresql")
_names = (f"crashbot_{number}" for number in itertools.count())


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


@cache
def postgres_programs():
    on_path = shutil.which("initdb")
    return Path(on_path).resolve().parent if on_path else max(Path("/usr/lib/postgresql").glob("*/bin"), default=None)


class Postgres:
    """With `durable`, each commit waits for the disk, as it does in production."""

    def __init__(self, durable=False):
        self.port, self._durable = free_port(), durable
        self._folder = tempfile.mkdtemp(prefix="crashbot-postgres-")
        # The server refuses to run as root.
        self._user = "postgres" if os.geteuid() == 0 else None
        if self._user:
            shutil.chown(self._folder, self._user)
        self._run("initdb", "--auth=trust", "--username=crashbot", "--encoding=UTF8", "--no-locale", "--no-sync")
        atexit.register(self.remove)
        self.start()

    def start(self):
        options = f"-h 127.0.0.1 -p {self.port} -k '' -c fsync={'on' if self._durable else 'off'}"
        self._run("pg_ctl", "start", "--wait", "--log", f"{self._folder}/log", "-o", options)

    def stop(self):
        self._run("pg_ctl", "stop", "--wait", "--mode=fast")

    def remove(self):
        if Path(self._folder, "postmaster.pid").exists():
            self._run("pg_ctl", "stop", "--wait", "--mode=immediate")
        shutil.rmtree(self._folder, ignore_errors=True)

    def url(self, name):
        return f"postgresql://crashbot@127.0.0.1:{self.port}/{name}"

    def execute(self, statement):
        with psycopg.connect(self.url("postgres"), autocommit=True) as connection:
            connection.execute(statement)

    def create(self):
        self.execute(f"CREATE DATABASE {(name := next(_names))}")
        return self.url(name)

    def _run(self, program, *arguments):
        command = [postgres_programs() / program, "-D", self._folder, *arguments]
        subprocess.run(command, user=self._user, cwd=self._folder, check=True, stdout=subprocess.DEVNULL)


_server = cache(Postgres)


def postgres(durable=False):
    if not postgres_programs():
        pytest.skip("PostgreSQL is not installed")
    return _server(durable)


def empty_database(kind, folder, durable=False):
    return postgres(durable).create() if kind == "postgresql" else f"sqlite:///{folder}/{next(_names)}.db"


@pytest.fixture(params=KINDS)
def database_url(request, tmp_path):
    return empty_database(request.param, tmp_path)


def either_kind(request):
    """For tests that are not about the store: SQLite, unless the test names one. In CI, an eighth use PostgreSQL."""
    is_drawn = bool(os.environ.get("CI")) and crc32(request.node.name.encode()) % 8 == 1
    return getattr(request, "param", None) or KINDS[is_drawn]


@pytest.fixture(name="database_url")
def either_database_url(request, tmp_path):
    return empty_database(either_kind(request), tmp_path)
