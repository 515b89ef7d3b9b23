"""Look-ups by the App."""

# ruff: noqa: F811

import threading
import time
from functools import partial

import pytest

from bot.packages.answers import Answers
from bot.store import answers
from tests.packages.support import publish
from tests.packages.test_pipeline import BODY
from tests.store.databases import either_database_url  # noqa: F401
from tests.support.fixtures import opened, repo, service, settings  # noqa: F401

ANSWER, OFFLINE = "Install `gadget<2.0`", "likely do not match"


@pytest.fixture(autouse=True)
def served(service, index, monkeypatch):
    publish(index, "+-")
    monkeypatch.setenv("CRASHBOT_PACKAGE_INDEX", index.url)
    service.restart()


def test_the_reply_does_not_wait_and_is_edited_when_the_answer_comes(github, service, repo, index):
    index.open.clear()
    issue = repo.open_issue("It fails", BODY)
    service.receive()
    service.step()
    assert OFFLINE in issue.replies[0].body and index.served == []
    working = threading.Thread(target=service.settle)
    working.start()
    while not index.served and working.is_alive():
        time.sleep(0.01)
    assert OFFLINE in issue.replies[0].body
    index.open.set()
    working.join()
    [reply] = issue.replies
    assert ANSWER in reply.body
    assert [each for each in index.served if "Authorization" in each.headers] == []


def test_a_question_is_asked_once(github, service, opened, index):
    opened("It fails", BODY)
    service.restart()
    index.served.clear()
    github.calls.clear()
    assert ANSWER in opened("Again", BODY).replies[0].body
    assert index.served == [] and "PATCH" not in [call.method for call in github.writes]


@pytest.mark.parametrize(
    ("private", "setting", "asks"), [(True, "null", False), (True, "true", True), (False, "false", False)]
)
def test_a_repository_decides(service, repo, opened, index, private, setting, asks):
    repo.push({".github/crashbot.yml": f"packages: {{look_up: {setting}}}"})
    service.settle()
    repo.private = private
    assert (ANSWER if asks else OFFLINE) in opened("It fails", BODY).replies[0].body
    assert bool(index.served) == asks


def test_an_absent_index_is_tried_once_more_an_hour_later(service, opened, index, monkeypatch):
    index.status = 503
    issue = opened("It fails", BODY)
    assert OFFLINE in issue.replies[0].body
    index.status, now = None, time.time
    [waiting] = [order for order in service.jobs if order.job.kind == "questions"]
    with monkeypatch.context() as patch:
        patch.setattr("bot.tracker.questions.Answers", partial(Answers, clock=lambda: now() + 3602))
        service.run("questions", repository_id=waiting.job.repository_id, number=issue.number, again=True)
    assert waiting.not_before > now() + 3500 and ANSWER in issue.replies[0].body


def test_a_repositorys_hour_has_room_for_sixty_questions(service, repo, opened, index):
    with service.runtime.database.write() as session:
        for number in range(70):
            moment = time.time() - (0 if number < 59 else 4000)
            answers.put(session, repo.id, str(number), f'{{"asked_at": {moment}}}')
    assert ANSWER in opened("It fails", BODY).replies[0].body
    index.served.clear()
    assert OFFLINE in opened("Another", BODY.replace("spin", "twist")).replies[0].body
    assert index.served == []
