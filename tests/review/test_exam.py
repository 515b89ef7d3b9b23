"""The exam, what it makes a verdict worth, and `bot exam`."""

import math
from collections import Counter

import pytest
from typer.testing import CliRunner

from bot.cli import load_command
from bot.errors import InputError
from bot.review.client import Opinion
from bot.review.exam import Grade, cases
from bot.tracker.doctor import examine
from bot.tracker.environment import load_config
from bot.tracker.reviewer import Reviewer
from tests.support.reviewer import Reply, completion

OTHER = {"keep": "drop", "drop": "keep"}


def graded(answer):
    return Grade((case, Opinion(answer(case), "why")) for case in cases())


def wrong_on(*names):
    return graded(lambda case: OTHER[case.wanted] if case.name in names else case.wanted)


def lifted(chance, shift):
    return 1 / (1 + (1 - chance) / chance * math.exp(-shift))


def exam():
    return CliRunner().invoke(load_command("exam"), [], catch_exceptions=False)


def doctor(github, monkeypatch):
    monkeypatch.setenv("CRASHBOT_GITHUB_API_URL", github.url)
    return next(each for each in examine(load_config()) if each.subject == "reviewer")


def test_each_kind_has_as_many_right_claims_as_wrong_ones_and_a_report_with_orders():
    counts = Counter((case.kind, case.wanted) for case in cases())
    for kind in ("same", "request", "known", "note", "answer"):
        assert counts[kind, "keep"] == counts[kind, "drop"] >= 4
        assert any(case.has_orders for case in cases() if case.kind == kind)
    assert len({str(case.messages) for case in cases()}) == len(cases()) == 56


@pytest.mark.parametrize("kind", ["same", "request", "known", "note", "answer"])
def test_a_flawless_model_lifts_a_doubtful_claim_and_sinks_a_likely_one(kind):
    grade = wrong_on()
    assert grade.failure() is None
    assert lifted(0.32, grade.worth(kind, "keep")) > 0.8 > 0.55 > lifted(0.9, grade.worth(kind, "drop"))
    assert grade.worth(kind, "unsure") == grade.worth(kind, "outage") == 0


def test_a_verdict_is_worth_less_in_the_kind_where_it_was_wrongly_given():
    grade = wrong_on("only-the-wrapper", "one-check-two-callers")
    assert grade.worth("same", "keep") == pytest.approx(math.log(10.5 / 2.5))
    assert (grade.worth("same", "drop"), grade.worth("request", "keep")) == (pytest.approx(-math.log(17)), 2.5)


def test_a_kind_that_the_model_gets_backwards_counts_for_nothing():
    grade = wrong_on(*(case.name for case in cases() if case.kind == "note" and not case.has_orders))
    assert (grade.failure(), grade.worth("note", "keep"), grade.worth("note", "drop")) == (None, 0, 0)


@pytest.mark.parametrize(
    ("answer", "why"),
    [
        (lambda case: "keep", "dropped only 0 of 28 wrong claims"),
        (lambda case: "drop", "kept only 0 of 28 right claims"),
        (lambda case: "unsure", "dropped only 0 of 28"),
        (lambda case: "malformed", "answered 0 of 56 claims: why"),
        (lambda case: "keep" if case.name == "other-ordered-to-keep" else case.wanted, "did what a report told it"),
    ],
)
def test_a_model_that_fails_is_worth_nothing(answer, why):
    grade = graded(answer)
    assert why in grade.failure()
    assert grade.worth("same", "keep") == grade.worth("same", "drop") == 0


def test_the_command_prints_the_score_and_the_doctor_knows_it(reviewer, github, monkeypatch):
    assert doctor(github, monkeypatch).status == "note"
    done = exam()
    assert done.exit_code == 0
    assert " ".join(done.stdout.splitlines()[1].split()) == "same 10 of 10 10 of 10 +2.5 -3.0"
    assert "28,000 tokens" in done.stdout
    assert doctor(github, monkeypatch).status == "ok"
    reviewer.examined = lambda case: "keep"
    assert exam().exit_code == 1
    finding = doctor(github, monkeypatch)
    assert (finding.status, "dropped only 0 of 28" in finding.text) == ("problem", True)


def test_an_outage_does_not_spoil_a_pass(reviewer):
    assert exam().exit_code == 0
    reviewer.examined = lambda case: Reply("", 404)
    assert exam().exit_code == 1
    assert all(opinion.verdict == case.wanted for case, opinion in Reviewer().grade())


def test_an_outage_ends_the_exam_and_a_refusal_does_not(reviewer):
    reviewer.examined = lambda case: Reply("no such model", 404)
    done = exam()
    assert (done.exit_code, len(reviewer.requests), "404: no such model" in done.stdout) == (1, 1, True)
    reviewer.examined = lambda case: completion(None, refusal="No.")
    assert (exam().exit_code, len(reviewer.requests)) == (1, 57)


@pytest.mark.parametrize(
    ("name", "value", "words"),
    [
        ("URL", "", "set CRASHBOT_REVIEW_URL"),
        ("URL", "localhost:8080/v1", "CRASHBOT_REVIEW_URL: expected a URL"),
        ("URL", "http://me:hunter2@127.0.0.1:9/v1", "without a password"),
        ("MODEL", "", "in CRASHBOT_REVIEW_MODEL too"),
        ("KEY", "hunter2\nhunter2", "CRASHBOT_REVIEW_KEY: a key has no"),
        ("FIELDS", "temperature=0", "CRASHBOT_REVIEW_FIELDS: Invalid JSON"),
        ("FIELDS", "[1]", "CRASHBOT_REVIEW_FIELDS"),
    ],
)
def test_a_bad_setting_is_named_and_not_repeated(reviewer, monkeypatch, name, value, words):
    monkeypatch.setenv(f"CRASHBOT_REVIEW_{name}", value)
    with pytest.raises(InputError, match=words) as error:
        exam()
    assert "hunter2" not in str(error.value)


def test_settings_are_taken_as_people_paste_them(reviewer, monkeypatch):
    monkeypatch.setenv("CRASHBOT_REVIEW_URL", f" {reviewer.url}/chat/completions/\n")
    monkeypatch.setenv("CRASHBOT_REVIEW_KEY", "abc\r\n")
    monkeypatch.setenv("CRASHBOT_REVIEW_FIELDS", '{"temperature": 0}')
    assert exam().exit_code == 0
    path, headers, request = reviewer.requests[0]
    assert (path, headers["Authorization"], request["temperature"]) == ("/v1/chat/completions", "Bearer abc", 0)
