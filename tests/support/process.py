"""`bot serve` as a process of its own, as an operator runs it."""

import json
import os
import signal
import subprocess
import sys
import time
from contextlib import closing, contextmanager
from pathlib import Path

import httpx
from prometheus_client.parser import text_string_to_metric_families

from bot.service.queue import Queue
from bot.store.database import Database
from tests.store.databases import free_port

BOT = str(Path(sys.executable).with_name("bot"))

SCALED_DOWN = {
    "CRASHBOT_RETRY_SECONDS": "0.1",
    "CRASHBOT_HEARTBEAT_SECONDS": "0.6",
    "CRASHBOT_REDELIVERY_SECONDS": "0",
    "CRASHBOT_RETRIAGE_SCHEDULE": "none",
}


def environment(settings):
    """The caller's own settings must not lead a test to a real GitHub or a real database."""
    kept = {name: value for name, value in os.environ.items() if not name.startswith(("CRASHBOT_", "GITHUB_TOKEN"))}
    return kept | settings


def wait_for(condition, what="a condition", seconds=90, every=0.1):
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(every)
    return value


@contextmanager
def queue_of(database_url):
    with closing(Queue(Database(database_url))) as queue:
        yield queue


class Service:
    def __init__(self, settings, folder, role="all"):
        self.settings, self.role, self.port = settings, role, free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.webhook_url = f"{self.url}/webhook"
        self.log_file = Path(folder, f"serve-{self.port}.log")
        self.http = httpx.Client(base_url=self.url, trust_env=False, timeout=30)
        self.process = None

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.kill()
        self.http.close()

    def start(self):
        command = [BOT, "serve", "--host", "127.0.0.1", "--port", str(self.port), "--role", self.role]
        with self.log_file.open("a") as log:
            self.process = subprocess.Popen(command, env=environment(self.settings), stdout=log, stderr=log)

    def ready(self):
        def answers():
            assert self.process.poll() is None, self.log_file.read_text()
            try:
                return self.http.get("/readyz").is_success
            except httpx.TransportError:
                return False

        wait_for(answers, "the service to start")
        return self

    def kill(self):
        self.process.kill()
        self.process.wait()

    def stop(self):
        self.process.send_signal(signal.SIGTERM)
        return self.process.wait(60)

    def metric(self, name, **labels):
        families = text_string_to_metric_families(self.http.get("/metrics").text)
        samples = (sample for family in families for sample in family.samples if sample.name == name)
        return sum(sample.value for sample in samples if labels.items() <= sample.labels.items())

    def idle(self, seconds=90):
        """Wait until no job is left but the second tries of failed questions, which come after an hour."""

        def is_empty():
            unfinished = ["ENQUEUED", "PENDING", "DELAYED", "MAX_RECOVERY_ATTEMPTS_EXCEEDED"]
            jobs = queue._client.list_workflows(status=unfinished, load_input=False, load_output=False)
            later = (time.time() + 1200) * 1000
            return all(job.queue_name == "packages" and (job.delay_until_epoch_ms or 0) > later for job in jobs)

        with queue_of(self.settings["CRASHBOT_DATABASE_URL"]) as queue:
            wait_for(is_empty, "the queue to empty", seconds, every=0.5)

    def log(self):
        return [json.loads(line) for line in self.log_file.read_text().splitlines()]
