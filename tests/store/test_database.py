import shutil
import stat
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import text

from bot.errors import BotError, InputError
from bot.store.database import open_database, parse_url
from bot.store.tables import Base
from tests.store.databases import postgres


@pytest.fixture
def database(database_url):
    database = open_database(database_url)
    yield database
    database.close()


def test_the_migrations_give_the_tables(database):
    with database.engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), Base.metadata) == []


def test_several_can_start_at_once(database_url):
    with ThreadPoolExecutor(3) as pool:
        opened = list(pool.map(open_database, [database_url] * 3))
    for database in opened:
        with database.read() as session:
            assert session.scalar(text("SELECT count(*) FROM alembic_version")) == 1
        database.close()


def test_a_later_releases_database_is_refused(database, database_url):
    with database.write() as session:
        session.execute(text("UPDATE alembic_version SET version_num = '9999'"))
    with pytest.raises(BotError, match="upgraded by a later release"):
        open_database(database_url)


def test_a_lock_holds_between_processes_until_its_holder_is_killed(database, database_url):
    script = "import sys; from bot.store.database import Database\nwith Database(sys.argv[1]).lock('issue', 1, 2): print(flush=True); input()"
    taken = threading.Event()

    def take():
        with database.lock("issue", 1, 2):
            taken.set()

    with subprocess.Popen(
        [sys.executable, "-c", script, database_url], stdin=subprocess.PIPE, stdout=subprocess.PIPE
    ) as holder:
        assert holder.stdout.readline() == b"\n"
        threading.Thread(target=take, daemon=True).start()
        with database.lock("sync", 1):
            assert not taken.wait(0.3)
        holder.kill()
    assert taken.wait(30)


def test_the_file_and_its_folder_are_made_for_the_owner_alone(tmp_path):
    open_database(f"sqlite:///{tmp_path}/a b/c.db").close()
    assert stat.S_IMODE((tmp_path / "a b" / "c.db").stat().st_mode) == 0o600


@pytest.mark.parametrize("url", ["", "crashbot.db", "sqlite://", "sqlite:///:memory:", "mysql://me:hunter2@db/x"])
def test_an_unusable_url_is_refused_without_being_repeated(url):
    with pytest.raises(InputError, match="CRASHBOT_DATABASE_URL: expected") as raised:
        parse_url(url)
    assert "hunter2" not in str(raised.value)


def test_a_file_that_is_no_database_is_named_and_left_alone(tmp_path):
    (file := tmp_path / "notes.txt").write_text("my notes\n" * 100)
    with pytest.raises(BotError, match=r"notes\.txt: file is not a database"):
        open_database(f"sqlite:///{file}")
    assert file.read_text() == "my notes\n" * 100


def test_a_missing_database_is_named_without_the_password():
    with pytest.raises(BotError, match='"absent" does not exist') as raised:
        open_database(postgres().url("absent").replace("crashbot@", "crashbot:hunter2@"))
    assert "hunter2" not in str(raised.value)


def test_a_disk_that_is_nearly_full_fails_the_check(tmp_path, monkeypatch):
    database = open_database(f"sqlite:///{tmp_path}/a.db")
    database.check()
    usage = shutil.disk_usage(tmp_path)._replace(free=4096)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: usage)
    with pytest.raises(BotError, match="disk is full"):
        database.check()
    database.close()
