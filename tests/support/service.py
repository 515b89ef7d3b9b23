"""The service in the test's own thread: the real routes, handlers and store, with a list for its queue."""

import time

from fastapi.testclient import TestClient
from sqlalchemy import select

from bot.service import runner
from bot.service.handlers import Handlers
from bot.service.jobs import Job, ScheduledJob
from bot.service.web import create_app
from bot.store.tables import Base
from bot.tracker.environment import load_config
from bot.tracker.runtime import Runtime


class InlineService:
    def __init__(self, github):
        self.github, self.jobs = github, []
        self.http = TestClient(create_app(self, github.webhook_secret))
        self.start()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.runtime.database.close()

    def start(self):
        self.runtime = Runtime(load_config())
        self.handlers = Handlers(self.runtime, self.runtime.app)

    def restart(self):
        self.runtime.database.close()
        self.start()

    def put_all(self, jobs):
        for scheduled, key in jobs:
            self.put(scheduled, key)

    def put(self, order, key=None):
        if not (order.key and any(order.key == each.key for each in self.jobs)):
            self.jobs.append(order)

    def receive(self, hooks=None):
        for hook in self.github.take_webhooks() if hooks is None else hooks:
            assert self.http.post("/webhook", content=hook.body, headers=hook.headers).is_success

    def step(self):
        """Run the job that is due first."""
        order = min(self.jobs, key=lambda each: each.not_before)
        self.jobs.remove(order)
        time.sleep(max(0, order.not_before - time.time()))
        for following in runner.run(self.handlers, order.job):
            self.put(following)

    def settle(self, hooks=None, patience=3):
        """Deliver and work until nothing is due within `patience` seconds, the echoes of our own writes included."""
        self.receive(hooks)
        for _ in range(500):
            if not any(order.not_before < time.time() + patience for order in self.jobs):
                return
            self.step()
            if hooks is None:
                self.receive()
        raise AssertionError("the service does not come to rest")

    def run(self, kind, **fields):
        self.put(ScheduledJob(Job(kind=kind, **fields)))
        self.settle()

    def stored(self):
        """Every row of every table, as text."""
        with self.runtime.database.read() as session:
            return "\n".join(
                str(row) for table in Base.metadata.sorted_tables for row in session.execute(select(table))
            )
