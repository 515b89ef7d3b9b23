"""Look-ups by the App."""

# ruff: noqa: F811

import threading
import time
from functools import partial

import pytest

from bot.packages.answers import Answers
from bot.store import memos
from tests.packages.support import SITE, publish, traceback
from tests.packages.test_pipeline import BODY
from tests.store.databases import either_database_url  # noqa: F401
from tests.support.fixtures import opened, repo, service, settings  # noqa: F401

ANSWER, OFFLINE = "Install `gadget<2.0`", "likely do not match"


@pytest.fixture(autouse=True)
def served(service, repo, index, monkeypatch):
    """The floor is so low that the note which lacks the index's answer is said too."""
    repo.push({".github/crashbot.yml": "say: {floor: 0.5}"})
    service.settle()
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


def test_a_later_report_has_no_wheel_read_again(github, service, opened, index):
    opened("It fails", BODY)
    service.restart(), github.advance(60), index.served.clear()
    assert ANSWER in opened("Again", BODY).replies[0].body
    assert [each.path for each in index.served] == ["/simple/gadget/"]


def test_a_release_that_was_yanked_since_the_look_up_is_not_named(github, opened, index):
    publish(index, "--++")
    assert "Install `gadget>=3.0`" in opened("It fails", BODY).replies[0].body
    index.files["gadget-3.0-py3-none-any.whl"].yanked = True
    github.advance(60)
    assert "Install `gadget>=4.0`" in opened("Again", BODY).replies[0].body


@pytest.mark.parametrize("listed", ["gadget-sdk==2.0", "pygadget==2.0"])
def test_a_distribution_that_may_not_be_the_reporters_is_not_advised(opened, index, listed):
    publish(index, "-+")
    for version, source in (("2.0", ""), ("3.0", "spin = 1")):
        index.release("pygadget", version, {"gadget/__init__.py": source})
    assert OFFLINE in opened("It fails", BODY.replace("gadget==2.0", listed)).replies[0].body
    assert index.served == []


@pytest.mark.parametrize("form", ["json", "html"])
def test_a_yanked_release_in_the_failure_is_noted_with_its_reason_as_text(opened, index, form):
    index.form = form
    index.release("pandas", "3.0.3", {})
    index.release("pandas", "3.0.4", {}, yanked="Segfaults in `datetime` code, @maria\n[see](https://example.com/x)")
    error = traceback("ValueError: no such day", f"{SITE}/pandas/core/dates.py")
    assert opened("It fails", f"{error}\npandas==3.0.3").replies == []
    assert opened("It stops", f"{traceback('KeyError: 1', '/home/me/run.py')}\npandas==3.0.4").replies == []
    [reply] = opened("Segfault with pandas 3.0.4", "Segmentation fault (core dumped)").replies
    assert "You have `pandas` 3.0.4, which has been yanked. Install `pandas!=3.0.4`." in reply.body
    assert "reason: `Segfaults in datetime code, maria`" in reply.body


@pytest.mark.parametrize(
    ("private", "setting", "asks"), [(True, "null", False), (True, "true", True), (False, "false", False)]
)
def test_a_repository_decides(service, repo, opened, index, private, setting, asks):
    repo.push({".github/crashbot.yml": f"say: {{floor: 0.5}}\npackages: {{look_up: {setting}}}"})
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
            memos.put(session, repo.id, f"packages.{number}", {"asked_at": moment})
    assert ANSWER in opened("It fails", BODY).replies[0].body
    index.served.clear()
    assert OFFLINE in opened("Another", BODY.replace("spin", "twist")).replies[0].body
    assert index.served == []
