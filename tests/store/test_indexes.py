"""The saved index is a cache: it makes a start fast, and nothing depends on it."""

import threading

import pytest

from bot.service import handlers
from bot.store import entries, indexes
from bot.store.snapshots import Snapshots
from tests.support.samples import NO_TRACE, crash


@pytest.fixture
def saved(service, repo, opened, monkeypatch):
    """Gives the files of a service that has saved an index of five issues."""
    monkeypatch.setattr(indexes, "QUICK", 2)
    for family in range(2, 6):
        opened(*crash(family))
    service.run("start")
    return lambda: sorted(service.runtime.indexes.snapshots.folder.iterdir())


def test_a_restart_reads_only_what_changed_after_the_file_was_saved(service, opened, saved, monkeypatch):
    later = opened(*crash(6))
    service.restart()
    read, changes = [], entries.changes
    monkeypatch.setattr(entries, "changes", lambda *all: read.extend(found := changes(*all)) or found)
    assert "**Same crash as** #3" in opened(*crash(3)).replies[0].body
    assert [number for _, number, _ in read] == [later.number, later.number + 1]
    assert [path.stat().st_mode & 0o777 for path in saved()] == [0o600]


@pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
@pytest.mark.parametrize("harm", ["delete", "cut", "garble", "no folder"])
def test_a_lost_or_damaged_file_changes_no_reply(service, opened, saved, harm):
    [path] = saved()
    data = path.read_bytes()
    path.unlink()
    if harm == "no folder":
        path.parent.rmdir()
        path.parent.write_text("in the way")
    elif harm != "delete":
        path.write_bytes(data[:999] if harm == "cut" else data.replace(b"Segfault", b"Segfauld"))
    service.restart()
    assert "**Same crash as** #3" in opened(*crash(3)).replies[0].body
    service.run("start")
    assert harm == "no folder" or len(saved()) == 1


def test_no_file_holds_an_erased_issue_or_repository(github, service, repo, saved):
    title = repo.issues[3].title.encode()
    assert title in saved()[0].read_bytes()
    repo.issues[3].delete()
    service.settle()
    assert saved() == []
    service.run("start")
    assert title not in saved()[0].read_bytes()
    github.uninstall(repo.installation)
    service.settle()
    assert saved() == []


def test_an_issue_that_is_erased_while_the_index_is_being_saved_does_not_come_back(service, repo, saved):
    tracker = service.runtime.tracker(repo.id)
    before = service.runtime.indexes.snapshots.load(tracker.id)
    repo.issues[3].delete()
    service.settle()
    service.runtime.indexes.snapshots.save(tracker.id, *before)
    assert saved() == []


def test_no_worker_waits_for_an_index_that_is_slow_to_load(github, service, repo, saved, monkeypatch):
    other = github.create_repo("acme/gadgets")
    service.settle()
    service.restart()
    loaded, load = threading.Event(), Snapshots.load
    monkeypatch.setattr(Snapshots, "load", lambda self, id: (id != repo.id or loaded.wait(60)) and load(self, id))
    monkeypatch.setattr(handlers, "_INDEX_PATIENCE_SECONDS", 0.05)
    waiting, new = repo.open_issue(*crash(3)), other.open_issue(*NO_TRACE)
    service.receive()
    service.step()
    service.step()
    assert (len(waiting.replies), len(new.replies)) == (0, 1)
    loaded.set()
    service.settle()
    assert "**Same crash as** #3" in waiting.replies[0].body
