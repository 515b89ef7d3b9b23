"""The portable request, and each way in which real servers answer it badly."""

import time

import pytest

from bot.review.client import Client
from tests.support.reviewer import FakeReviewer, Reply, completion, verdict

KEY = "plain-words-key"
MESSAGES = [{"role": "system", "content": "Judge."}, {"role": "user", "content": "a crash " * 500}]
DROP = '{"reason": "Another cause.", "verdict": "drop"}'


@pytest.fixture
def waits(monkeypatch):
    """The pauses between tries, which pass at once."""
    seconds = []
    monkeypatch.setattr("tenacity.nap.time", type("Clock", (), {"sleep": staticmethod(seconds.append)}))
    return seconds


def ask(model, *replies, seconds=120, **options):
    rest = iter(replies)
    model.answer = lambda _: next(rest)
    return Client(model.url, "judge", **{"key": KEY} | options).ask(MESSAGES, seconds)


def test_the_request_has_only_what_every_provider_accepts(model):
    opinion = ask(model, verdict("keep", "One cause."))
    assert (opinion.verdict, opinion.reason, opinion.tokens) == ("keep", "One cause.", 500)
    [(path, headers, request)] = model.requests
    assert (path, headers["Authorization"]) == ("/v1/chat/completions", f"Bearer {KEY}")
    assert request.keys() == {"model", "messages", "response_format"}
    form = request["response_format"]
    assert (form["type"], form["json_schema"]["strict"]) == ("json_schema", True)
    schema = form["json_schema"]["schema"]
    assert list(schema["properties"]) == schema["required"] == ["reason", "verdict"]
    assert schema["additionalProperties"] is False


def test_the_operator_adds_fields_but_cannot_replace_the_prompt(model):
    ask(model, "keep", fields={"reasoning_effort": "none", "messages": []})
    assert (model.requests[0][2]["reasoning_effort"], model.requests[0][2]["messages"]) == ("none", MESSAGES)


@pytest.mark.parametrize(
    "reply",
    [
        completion(f'<think>Perhaps {{"verdict": "keep"}}.\nNo.</think>\n{DROP}'),
        completion(DROP, reasoning_content="Perhaps keep."),
        completion(DROP, reasoning="Perhaps keep."),
        completion(f"```json\n{DROP}\n```\n"),
        completion(DROP.replace("drop", "Drop")),
        completion(DROP, usage={"prompt_tokens": 0}),
        Reply({"choices": [{"message": {"content": DROP}}]}),
    ],
)
def test_an_answer_is_read_past_thoughts_fences_and_case(model, reply):
    assert ask(model, reply).verdict == "drop"


@pytest.mark.parametrize(
    ("reply", "failure"),
    [
        (completion("", "length", reasoning="Let me think"), "truncated"),
        (completion(DROP, usage={"prompt_tokens": 200}), "truncated"),
        (completion(None, refusal="I cannot help."), "refusal"),
        (completion(DROP, "content_filter"), "refusal"),
        (completion("", "refusal"), "refusal"),
        (Reply({"error": {"type": "exceed_context_size_error"}}, 400), "refusal"),
        (Reply([{"error": {"code": 400, "message": "Unknown name"}}], 400), "refusal"),
        (Reply({"error": {"code": "insufficient_quota"}}, 429), "outage"),
        (Reply("no such model", 404), "outage"),
        (completion("I would keep it."), "malformed"),
        (completion(f"The report says {DROP}"), "malformed"),
        (completion(DROP.replace("drop", "maybe")), "malformed"),
        (completion('{"verdict": "keep"}'), "malformed"),
        (completion('{"reason": 1, "verdict": ["keep"]}'), "malformed"),
        (completion(None), "malformed"),
        (Reply("<html>Sign in</html>"), "malformed"),
        (Reply({"choices": []}), "malformed"),
        (Reply("[" * 2_000_000), "malformed"),
    ],
)
def test_a_failure_is_no_opinion_and_is_not_tried_again(model, reply, failure):
    opinion = ask(model, reply)
    assert (opinion.verdict, len(model.requests)) == (failure, 1)


@pytest.mark.parametrize(
    ("reply", "wait"),
    [
        *((Reply("busy", status), 1) for status in (408, 429, 500, 503, 529)),
        (Reply("busy", 429, {"Retry-After": "7"}), 7),
        (Reply([{"error": {"details": [{"retryDelay": "34s"}]}}], 429), 34),
    ],
)
def test_a_busy_server_is_tried_again_when_it_says(model, waits, reply, wait):
    assert (ask(model, reply, "keep").verdict, waits) == ("keep", [wait])


def test_tries_are_few_and_stay_within_the_deadline(model, waits):
    assert (ask(model, *[Reply("busy", 503)] * 9).verdict, len(model.requests)) == ("outage", 3)
    waits.clear()
    assert (ask(model, Reply("busy", 429, {"Retry-After": "3600"})).verdict, waits) == ("outage", [])


def test_a_server_that_is_down_slow_or_dripping_is_an_outage(model):
    assert ask(model, Reply(" " * 500 + "{}", drip_seconds=0.02), seconds=0.2).verdict == "outage"
    model.answer = lambda _: time.sleep(1) or "keep"
    assert Client(model.url, "judge").ask(MESSAGES, 0.1).verdict == "outage"
    with FakeReviewer() as gone:
        pass
    assert "cannot be reached" in Client(gone.url, "judge").ask(MESSAGES, 5).reason


@pytest.mark.parametrize("status", [301, 302, 307, 308])
def test_a_redirect_takes_neither_the_key_nor_the_report_elsewhere(model, status):
    with FakeReviewer() as other:
        opinion = ask(model, Reply("", status, {"Location": f"{other.url}/chat/completions"}))
        assert ("redirect" in opinion.reason, other.requests) == (True, [])


def test_no_other_credential_is_sent(model, monkeypatch, tmp_path):
    (tmp_path / "netrc").write_text("machine 127.0.0.1 login me password other")
    monkeypatch.setenv("NETRC", str(tmp_path / "netrc"))
    monkeypatch.setenv("OPENAI_API_KEY", "other")
    ask(model, "keep", key="")
    ask(model, "keep")
    assert [headers.get("Authorization") for _, headers, _ in model.requests] == [None, f"Bearer {KEY}"]


def test_the_key_is_in_no_reason_and_no_log(model, caplog):
    caplog.set_level("DEBUG")
    refused, echoed = ask(model, Reply(f"I do not know {KEY}", 401)), ask(model, verdict("keep", f"See {KEY}"))
    assert "401: I do not know" in refused.reason
    assert KEY not in f"{refused} {echoed} {caplog.text} {Client(model.url, 'judge', KEY)}"
