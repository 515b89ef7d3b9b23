"""`--review` on `bot classify` and `bot replay`."""

import json
import subprocess
import sys

import pytest
from typer.testing import CliRunner

from bot.cli import load_command
from tests.support.dependencies import through
from tests.support.reviewer import EXAM, Reply, completion, verdict
from tests.support.samples import QUESTION, crash

pytestmark = pytest.mark.usefixtures("short_exam")


def issues_file(path, *issues):
    rows = (
        {"number": number, "title": title, "body": body, "created_at": f"2025-01-0{number}T00:00:00Z", **dict(more)}
        for number, (title, body, *more) in enumerate(issues, 1)
    )
    path.write_text("".join(json.dumps(row) + "\n" for row in rows))
    return path


@pytest.fixture
def tracker(tmp_path):
    later = [("state", "closed"), ("closed_at", "2025-02-01T00:00:00Z")]
    return issues_file(tmp_path / "issues.jsonl", (*crash(1), *later), QUESTION, crash(1))


def run(command, *arguments):
    done = CliRunner().invoke(load_command(command), list(map(str, arguments)), catch_exceptions=False)
    assert done.exit_code == 0, done.output
    return done


def replayed(tracker, *options):
    return [json.loads(line) for line in run("replay", tracker, "--json", *options).stdout.splitlines()]


def claim(result, key="same:1"):
    return next(each for each in result["claims"] if each["key"] == key)


def test_a_drop_takes_a_match_out_of_the_reply_and_a_keep_raises_its_chance(reviewer, tracker, monkeypatch):
    plain = replayed(tracker)[-1]
    assert ("#1" in plain["reply"], reviewer.requests) == (True, [])
    assert claim(replayed(tracker, "--review")[-1])["chance"] > claim(plain)["chance"]
    monkeypatch.setenv("CRASHBOT_REVIEW_MODEL", "stricter")
    reviewer.answer = lambda _: "drop"
    dropped = replayed(tracker, "--review")[-1]
    assert (dropped["reply"], claim(dropped)["outcome"] != "said") == (None, True)
    assert len(reviewer.requests) == 2 * (EXAM + 1)


def test_a_back_test_says_what_it_needs_shows_nothing_from_later_and_asks_once(reviewer, tracker):
    assert f"needs {EXAM + 1} calls, with about " in run("replay", tracker, "--review").stderr
    [prompt] = reviewer.prompts
    assert "still open" in prompt
    assert "needs 0 calls" in run("replay", tracker, "--review").stderr
    assert len(reviewer.requests) == EXAM + 1


@pytest.mark.parametrize("failure", [Reply("", 404), completion(None, refusal="No."), completion("{"), "unsure"])
def test_no_opinion_changes_no_reply(reviewer, tracker, failure):
    reviewer.answer = lambda _: failure
    assert [each["reply"] for each in replayed(tracker, "--review")] == [each["reply"] for each in replayed(tracker)]
    replayed(tracker, "--review")
    assert len(reviewer.prompts) == (1 if failure == "unsure" else 2)


@pytest.mark.parametrize("examined", ["keep", "drop", Reply("", 404)])
def test_a_model_that_fails_the_exam_sees_no_report(reviewer, tracker, examined, caplog):
    reviewer.examined, reviewer.answer = lambda case: examined, lambda _: "drop"
    assert ("#1" in replayed(tracker, "--review")[-1]["reply"], reviewer.prompts) == (True, [])
    assert "the exam is not passed" in caplog.text
    caplog.clear()
    replayed(tracker, "--review")
    assert "the exam is not passed" in caplog.text


def test_the_words_are_explained_as_text_and_never_posted(reviewer, tracker, tmp_path):
    reviewer.answer = lambda _: verdict("keep", "Ask @olga \x1b[2J<script>alert(1)</script> zebra")
    (report := tmp_path / "report.md").write_text("\n".join(crash(1)))
    done = run("classify", report, "--corpus", tracker, "--review", "--comment", "--explain")
    assert ("Same crash as" in done.stdout, "zebra" in done.stdout) == (True, False)
    assert ("zebra" in done.stderr, "\x1b" in done.stderr) == (True, False)
    run("replay", tracker, "--review", "--html", page := tmp_path / "page.html")
    assert ("zebra" in page.read_text(), "<script>alert" in page.read_text()) == (True, False)


def test_an_issue_that_is_no_crash_costs_no_call(reviewer, tmp_path):
    (report := tmp_path / "report.md").write_text("\n".join(QUESTION))
    run("classify", report, "--review")
    assert reviewer.requests == []


def test_a_match_in_an_upstream_is_shown_with_that_issue(reviewer, tmp_path):
    theirs = issues_file(tmp_path / "theirs.jsonl", through(None, version="0.1.10"))
    ours = issues_file(tmp_path / "ours.jsonl", QUESTION, through("widgets", version="0.1.10"))
    replayed(ours, "--review", "--upstream", f"lib/gramlib={theirs}")
    assert any("earlier issue" in each for each in reviewer.prompts)


@pytest.mark.system
def test_without_the_option_nothing_of_the_reviewer_is_imported(reviewer, tmp_path):
    (report := tmp_path / "report.md").write_text("\n".join(crash(1)))
    command = [sys.executable, "-X", "importtime", "-m", "bot", "classify", report]
    imported = subprocess.run(command, capture_output=True, text=True, check=True, timeout=120).stderr
    assert "bot.triage" in imported
    assert not any(name in imported for name in ("bot.review", "sqlalchemy", " requests\n"))
