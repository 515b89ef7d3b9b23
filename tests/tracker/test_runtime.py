"""The model is optional."""

import threading

import pytest

from bot.match.embedding import load_embedder
from bot.service.handlers import Handlers
from bot.tracker import runtime
from bot.tracker.environment import load_config
from bot.tracker.sync.indexing import current_index
from tests.support.process import wait_for
from tests.support.samples import crash


@pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
def test_a_late_model_delays_nothing_and_then_embeds_only_what_came_without_it(service, repo, opened, monkeypatch):
    arrived = threading.Event()
    monkeypatch.setattr(runtime, "load_embedder", lambda: arrived.wait(60) and load_embedder())
    service.runtime.database.close()
    service.runtime = runtime.Runtime(load_config(), model_patience=0.05)
    service.handlers = Handlers(service.runtime, service.runtime.app)
    before = service.stored()
    service.run("start")
    assert [line for line in before.splitlines() if '"format"' in line and line not in service.stored()] == []
    issue = opened(*crash(1))
    index = current_index(service.runtime.tracker(repo.id))
    assert "**Same crash as** #1" in issue.replies[0].body
    assert [index.get(number).vector is None for number in (1, 2)] == [False, True]
    arrived.set()
    wait_for(service.runtime.embedder)
    service.run("start")
    assert index.get(2).vector is not None
