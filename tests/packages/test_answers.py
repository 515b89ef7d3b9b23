"""Stored answers."""

import sys
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from pydantic import ValidationError

from bot.errors import InputError
from bot.packages.answers import HOUR, Answers, Folder, index_address, local_answers
from bot.packages.question import Question
from tests.packages.support import publish, question
from tests.support.process import wait_for


def answers(index, folder, hours=0, **keys):
    return Answers(index.url, Folder(folder), clock=lambda: time.time() + hours * HOUR, **keys)


@pytest.mark.parametrize(("history", "status", "kept", "asked_again"), [("+-", None, 160, None), ("--", None, 160, 170), ("+-", 503, 0.9, 1.1)])  # fmt: skip
def test_a_question_is_asked_again_only_if_its_answer_may_change(index, tmp_path, history, status, kept, asked_again):
    publish(index, history)
    index.status = status
    assert answers(index, tmp_path).stored(question()) is None
    first = answers(index, tmp_path).ask(question())
    index.served.clear()
    assert (answers(index, tmp_path, kept).ask(question()), index.served) == (first, [])
    if asked_again:
        index.status = None
        publish(index, "--+")
        assert answers(index, tmp_path, asked_again).ask(question()).after == "3.0"


def test_an_hour_has_room_for_so_many_questions(index, tmp_path):
    publish(index, "+-")
    given = [answers(index, tmp_path, per_hour=2).ask(question(name=name)) for name in ("a", "b", "c", "a")]
    assert [bool(answer) for answer in given] == [True, True, False, True]
    assert answers(index, tmp_path, 1.1, per_hour=2).ask(question(name="c"))


def test_a_look_up_that_is_running_is_no_failure_to_another_job(index, tmp_path):
    publish(index, "+-")
    index.open.clear()
    with ThreadPoolExecutor(1) as pool:
        running, other = pool.submit(answers(index, tmp_path).ask, question()), answers(index, tmp_path)
        wait_for(lambda: index.served, "the look-up")
        seen = other.is_open(question()), other.stored(question())
        index.open.set()
    assert seen == (True, None) and other.stored(question()) == running.result()


def test_a_look_up_that_outlasts_its_deadline_is_ended(index, tmp_path, monkeypatch, caplog):
    monkeypatch.setattr("bot.packages.answers._MOST_SECONDS", 1)
    index.open.clear()
    assert answers(index, tmp_path).ask(question()).outcome == "failed"
    assert "ran out of time" in caplog.text


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux caps a process's memory")
def test_a_look_up_that_needs_too_much_memory_fails_alone(index, tmp_path, monkeypatch):
    page = b'{"meta": {"api-version": "1.0"}, "name": "gadget", "files": [], "more": [' + b"{}," * 12_000_000 + b"{}]}"
    monkeypatch.setattr(index, "page", lambda project: (page, "application/json"))
    assert answers(index, tmp_path).ask(question()).outcome == "failed"


def test_a_damaged_record_is_replaced(index, tmp_path):
    publish(index, "+-")
    (tmp_path / f"{question().key(index.url)}.json").write_bytes(b'{"asked_at": \xff')
    assert answers(index, tmp_path).ask(question()).before == "1.0"


def test_a_cache_folder_that_cannot_be_made_costs_only_a_warning(index, tmp_path, caplog):
    publish(index, "+-")
    (tmp_path / "file").touch()
    assert answers(index, tmp_path / "file" / "packages").ask(question()).before == "1.0"
    assert "cannot be kept" in caplog.text


def test_a_stored_answer_keeps_its_key_and_its_layout(tmp_path):
    record = '{"asked_at":1.0,"answer":{"outcome":"found","before":"1.0","removed":"2.0"}}'
    (tmp_path / "b7274ea5d8136d31fa1f02d844f55bb4.json").write_text(record)
    assert Answers("http://127.0.0.1:9/simple", Folder(tmp_path)).stored(question()).removed == "2.0"


@pytest.mark.parametrize("name", ["../admin", "a/b", "a?b", "Gadget", "", "a" * 101, "gadget\n"])
def test_only_a_valid_name_can_be_asked_about(name):
    with pytest.raises(ValidationError):
        Question(kind="name", distribution=name, module="gadget", name="spin")


def test_the_address_of_an_index():
    given = (" None ", "", None, "http://127.0.0.1:9/simple/")
    assert [index_address(each) for each in given] == [None, "", "", "http://127.0.0.1:9/simple"]


@pytest.mark.parametrize("setting", ["off", "file:///simple", "http://", "http://127.0.0.1:x", "http://me:hunter2@127.0.0.1:9"])  # fmt: skip
def test_a_bad_address_is_refused_and_not_repeated(setting):
    with pytest.raises(InputError, match="CRASHBOT_PACKAGE_INDEX") as error:
        index_address(setting)
    assert "hunter2" not in str(error.value)


def test_online_without_an_index_is_an_error(monkeypatch):
    monkeypatch.setenv("CRASHBOT_PACKAGE_INDEX", "none")
    with pytest.raises(InputError, match="--online needs a package index"):
        local_answers()
