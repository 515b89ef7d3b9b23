"""`bot serve` as a process, over HTTP, with its durable queue."""

import resource
import socket
import subprocess
import threading
from datetime import timedelta

import pytest

from bot.service import queue as queue_module
from tests.fake_github import Fault
from tests.service.fault_run import fault_run
from tests.store.databases import postgres
from tests.support.process import BOT, SCALED_DOWN, Service, environment, queue_of, wait_for
from tests.support.samples import LAUNCHER_DUMP, LAUNCHER_GDB, NO_TRACE, crash

only_sqlite = pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
only_postgresql = pytest.mark.parametrize("database_url", ["postgresql"], indirect=True)


def status_line(service, head, chunks=()):
    with socket.create_connection(("127.0.0.1", service.port), timeout=30) as connection:
        connection.sendall(f"POST /webhook HTTP/1.1\r\nHost: x\r\nX-Hub-Signature-256: x\r\n{head}\r\n\r\n".encode())
        for chunk in chunks:
            connection.sendall(b"%x\r\n%s\r\n" % (len(chunk), chunk))
        return connection.recv(12)


def test_from_a_webhook_to_a_comment_and_a_clean_stop(github, settings, tmp_path, monkeypatch):
    with github.quiet():
        repo = github.create_repo()
        repo.open_issue("compare_set crashes", LAUNCHER_GDB, at=github.now() - 86_400)
    chatty = {"CRASHBOT_LOG_LEVEL": "debug", "CRASHBOT_REDELIVERY_SECONDS": "1"}
    with Service(settings | SCALED_DOWN | chatty, tmp_path) as service:
        github.webhook_url = service.ready().webhook_url
        issue = repo.open_issue("The launcher segfaults", LAUNCHER_DUMP)
        [hook] = github.take_webhooks()
        assert [github.deliver(hook), github.deliver(hook)] == [202, 202]
        wait_for(lambda: service.metric("crashbot_jobs_total", kind="issue", result="done"))
        [reply] = issue.replies
        assert "torch 2.4.0" in reply.body
        assert "**Same crash as** #1" in reply.body
        assert service.metric("crashbot_looks_total") == service.metric("crashbot_comments_total") == 1
        assert service.http.get("/healthz").status_code == 200

        # Neither body is ever completed, so an answer shows that it was not waited for.
        assert status_line(service, f"Content-Length: {25 * 2**20 + 1}") == b"HTTP/1.1 413"
        assert status_line(service, "Transfer-Encoding: chunked", [bytes(2**20)] * 25 + [b"x"]) == b"HTTP/1.1 413"

        missed = repo.open_issue(*NO_TRACE)
        assert set(github.deliver_all(f"{service.url}/elsewhere")) == {404}
        wait_for(lambda: missed.replies, "the failed delivery to be sent again")
        assert service.stop() == 0
    assert service.log()[-1]["message"] == "stopped"
    text = service.log_file.read_text()
    assert not [each for each in (*github.tokens, github.webhook_secret, "_call_store", "launcher") if each in text]

    with queue_of(settings["CRASHBOT_DATABASE_URL"]) as queue:
        queue.prune()
        assert queue._client.list_workflows(status="SUCCESS")
        monkeypatch.setattr(queue_module, "_KEEP_FINISHED", timedelta(0))
        queue.prune()
        assert not queue._client.list_workflows(status="SUCCESS")


@only_postgresql
def test_a_peer_takes_over_and_the_nightly_pass_runs_once(github, settings, tmp_path):
    repo = github.create_repo()
    settings = settings | SCALED_DOWN | {"CRASHBOT_MODEL": "none"}
    nightly = settings | {"CRASHBOT_RETRIAGE_SCHEDULE": "*/2 * * * * *"}
    with Service(settings, tmp_path, "web") as web, Service(settings, tmp_path, "worker") as doomed:
        github.webhook_url = web.ready().webhook_url
        assert doomed.ready().http.post("/webhook").status_code == 404
        killed = threading.Event()
        github.faults.append(
            Fault(method="POST", path="/comments$", after=True, run=lambda: (doomed.kill(), killed.set()))
        )
        issue = repo.open_issue(*NO_TRACE)
        assert set(github.deliver_all()) == {202}
        assert killed.wait(90)
        assert web.metric("crashbot_queued_jobs", state="running") >= 1
        with Service(nightly, tmp_path, "worker") as one, Service(nightly, tmp_path, "worker") as two:
            peers = one.ready(), two.ready()
            wait_for(lambda: sum(peer.metric("crashbot_jobs_taken_over_total") for peer in peers), "the takeover")
            wait_for(lambda: issue.labels)
            assert len(issue.replies) == 1
            with github.quiet():
                unheard = repo.open_issue(*NO_TRACE)
            wait_for(lambda: unheard.replies, "the nightly pass")
            passes = sum(peer.metric("crashbot_jobs_total", kind="nightly") for peer in peers)
            with queue_of(settings["CRASHBOT_DATABASE_URL"]) as queue:
                ticks = [job.input["args"][0] for job in queue._client.list_workflows(name="nightly")]
            assert 0 < passes <= len(ticks) == len(set(ticks))


@only_postgresql
def test_503_while_the_database_is_away_and_nothing_lost_after(github, settings, tmp_path):
    repo = github.create_repo()
    name = settings["CRASHBOT_DATABASE_URL"].rpartition("/")[2]
    away = threading.Event()

    def shut_out():
        postgres().execute(f"ALTER DATABASE {name} ALLOW_CONNECTIONS false")
        postgres().execute(f"SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = '{name}'")
        away.set()

    with Service(settings | SCALED_DOWN | {"CRASHBOT_MODEL": "none"}, tmp_path) as service:
        github.webhook_url = service.ready().webhook_url
        github.deliver_all()
        github.faults.append(Fault(method="POST", path="/comments$", after=True, run=shut_out))
        during = repo.open_issue(*NO_TRACE)
        github.deliver_all()
        assert away.wait(90)
        after = repo.open_issue(*crash(1))
        hook = github.take_webhooks()[-1]
        assert github.deliver(hook) == 503
        assert [service.http.get(path).status_code for path in ("/readyz", "/healthz", "/metrics")] == [503, 200, 200]
        postgres().execute(f"ALTER DATABASE {name} ALLOW_CONNECTIONS true")
        assert github.deliver(hook) == 202
        wait_for(lambda: during.labels and after.labels)
        assert len(during.replies) == 1


@only_sqlite
def test_a_job_that_outlasts_the_shutdown_is_finished_by_the_next_process(github, settings, tmp_path):
    repo = github.create_repo()
    settings = settings | SCALED_DOWN | {"CRASHBOT_MODEL": "none", "CRASHBOT_SHUTDOWN_SECONDS": "0"}
    with Service(settings, tmp_path) as service:
        stopped = []
        github.faults.append(Fault(502, path="/issues/1$", run=lambda: stopped.append(service.stop())))
        issue = repo.open_issue(*NO_TRACE)
        github.deliver_all(service.ready().webhook_url)
        assert wait_for(lambda: stopped) == [0]
        service.start()
        wait_for(lambda: issue.replies)
        second = subprocess.run(
            [BOT, "serve", "--port", "0"], env=environment(settings), capture_output=True, text=True, timeout=90
        )
        assert second.returncode == 1
        assert "several processes need PostgreSQL" in second.stderr


def test_a_model_host_that_hangs_holds_up_no_reply_and_a_store_that_takes_no_writes_is_not_ready(
    github, settings, tmp_path
):
    repo, url = github.create_repo(), settings["CRASHBOT_DATABASE_URL"]
    with socket.create_server(("127.0.0.1", 0)) as hub:
        hanging = {"HF_ENDPOINT": f"http://127.0.0.1:{hub.getsockname()[1]}", "HF_HUB_CACHE": str(tmp_path / "hub")}
        hanging |= {"HF_HUB_ETAG_TIMEOUT": "600", "HF_HUB_OFFLINE": "0", "no_proxy": "127.0.0.1"}
        with Service(settings | SCALED_DOWN | hanging, tmp_path) as service:
            issue = repo.open_issue(*NO_TRACE)
            github.deliver_all(service.ready().webhook_url)
            wait_for(lambda: issue.replies)
            assert "until the model has loaded" in service.log_file.read_text()
            if url.startswith("sqlite"):
                resource.prlimit(service.process.pid, resource.RLIMIT_FSIZE, (0, 0))
            else:
                name = url.rpartition("/")[2]
                postgres().execute(f"ALTER DATABASE {name} SET default_transaction_read_only = on")
                postgres().execute(f"SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = '{name}'")
            assert [service.http.get(path).status_code for path in ("/readyz", "/healthz")] == [503, 200]


def test_the_short_fault_run(database_url, tmp_path):
    result = fault_run(database_url, tmp_path, deliveries=80, kills=1, restarts=1)
    assert result.problems == []
    assert result.reports >= 15
    assert result.accepted_despite_error > 0 and result.commands > 0 and result.swaps > 0
