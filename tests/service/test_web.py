"""The routes and their bad input."""

import hashlib
import hmac
import json
import threading
import time
from concurrent.futures import ThreadPoolExecutor, wait
from urllib.parse import urlencode

import pytest
from fastapi.testclient import TestClient

from bot.service import precedence, web
from tests.support.process import wait_for

SECRET = "It's a Secret to Everybody"
OPENED = {
    "action": "opened",
    "installation": {"id": 5},
    "repository": {"id": 6, "full_name": "acme/widgets"},
    "issue": {"number": 7, "title": "A private title", "body": "A private body"},
}


class Recorder:
    def __init__(self):
        self.stored = []

    def put_all(self, jobs):
        self.stored.extend((key, scheduled.job) for scheduled, key in jobs)


@pytest.fixture
def queue():
    return Recorder()


@pytest.fixture
def post(queue):
    client = TestClient(web.create_app(queue, SECRET))

    def send(body, event="issues", **headers):
        body = body if isinstance(body, bytes) else json.dumps(body).encode()
        signed = {
            "x-github-event": event,
            "x-github-delivery": "d-1",
            "x-hub-signature-256": "sha256=" + hmac.new(SECRET.encode(), body, hashlib.sha256).hexdigest(),
        } | {name.replace("_", "-"): value for name, value in headers.items()}
        return client.post("/webhook", content=body, headers={k: v for k, v in signed.items() if v is not None})

    return send


def test_a_job_holds_ids_and_no_text(post, queue):
    assert post(OPENED).status_code == 202
    [(_, job)] = queue.stored
    assert (job.kind, job.installation_id, job.repository_id, job.number, job.opened) == ("issue", 5, 6, 7, True)
    assert "private" not in job.model_dump_json()


def test_a_redelivery_has_the_same_key_and_another_event_has_not(post, queue):
    for payload in (OPENED, OPENED, OPENED | {"action": "edited"}):
        post(payload)
    first, again, other = (key for key, _ in queue.stored)
    assert first == again != other


def test_a_form_is_read_too(post, queue):
    form = "application/x-www-form-urlencoded"
    assert post(urlencode({"payload": json.dumps(OPENED)}).encode(), content_type=form).status_code == 202
    assert post(OPENED, content_type=form).status_code == 202


@pytest.mark.parametrize("signature", [None, "", "sha256=", "sha256=" + "0" * 64, "sha1=abc", b"sha256=\xe9"])
def test_a_wrong_or_absent_signature_gets_401(post, queue, signature):
    assert post(OPENED, x_hub_signature_256=signature).status_code == 401
    assert not queue.stored


def test_githubs_own_example_passes_the_signature_check(post):
    signature = "sha256=757107ea0eb2509fc211221cce984b8a37570b6d7586c22c46f4379c8b043e17"
    assert post(b"Hello, World!", x_hub_signature_256=signature).json() == {"detail": "the body is not valid JSON"}


@pytest.mark.parametrize(
    "body",
    [b"", b"{", b"\xff\xfe{", b"[]", b"null", b"[" * 100_000, {"action": "opened"}]
    + [OPENED | {"issue": issue} for issue in (None, [], {"number": "7"}, {"number": 2**70}, {"number": -1})],
    ids=lambda body: str(body)[-24:],
)
def test_bad_json_gets_400(post, queue, body):
    assert post(body).status_code == 400
    assert not queue.stored


@pytest.mark.parametrize(
    ("event", "body"), [("ping", {}), ("sponsorship", OPENED), (None, OPENED), ("issues", {"action": "new"})]
)
def test_an_unknown_event_is_acknowledged(post, queue, event, body):
    assert post(body, event).status_code == 200
    assert not queue.stored


@pytest.mark.parametrize("failures", [0, 1, 99])
def test_deliveries_that_arrive_during_a_write_share_the_next_and_only_stored_ones_are_taken(post, queue, failures):
    released, writes, store = threading.Event(), [], queue.put_all

    def put_all(jobs):
        writes.append(len(jobs))
        released.wait(30)
        if 1 < len(writes) <= 1 + failures:
            raise OSError
        store(jobs)

    queue.put_all = put_all
    with ThreadPoolExecutor(8) as pool:
        answers = [pool.submit(post, OPENED, x_github_delivery="0")]
        wait_for(lambda: writes)
        answers += [pool.submit(post, OPENED, x_github_delivery=str(nth)) for nth in range(1, 8)]
        time.sleep(1)
        released.set()
    taken = {str(nth) for nth, each in enumerate(answers) if each.result().status_code == 202}
    assert "0" in taken and len(taken) == max(8 - failures, 1) and max(writes) > 1
    assert taken <= {key.partition(":")[0] for key, _ in queue.stored}


def test_jobs_pause_while_a_delivery_waits(post, queue, monkeypatch):
    monkeypatch.setattr(precedence, "_LONGEST_PAUSE", 60)
    monkeypatch.setattr(precedence, "_HEAD_START", 60)
    writing, released = threading.Event(), threading.Event()
    queue.put_all = lambda jobs: (writing.set(), released.wait(30))
    with ThreadPoolExecutor(2) as pool:
        answer = pool.submit(post, OPENED)
        assert writing.wait(30)
        query = pool.submit(precedence.give_way)
        assert not wait([query], 0.3).done
        released.set()
        assert answer.result().status_code == 202 and wait([query], 30).done


def test_a_job_that_cannot_be_stored_gets_503(post, queue, monkeypatch):
    queue.stored = None
    assert post(OPENED).status_code == 503
    released = threading.Event()
    monkeypatch.setattr(web, "STORE_SECONDS", 0.05)
    queue.put_all = lambda *_: released.wait()
    assert post(OPENED).status_code == 503
    released.set()
