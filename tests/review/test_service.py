"""The reviewer in the App, the Action and the nightly run."""

import time

import pytest
from typer.testing import CliRunner

from bot.cli import load_command
from tests.cli.test_action import Workflow
from tests.fake_github.repos import MAINTAINER
from tests.support.dependencies import through
from tests.support.reviewer import EXAM, Reply, verdict
from tests.support.samples import NO_TRACE, QUESTION, crash
from tests.tracker.neighbours.support import FOLLOW, SETTINGS, library

pytestmark = pytest.mark.usefixtures("short_exam")


@pytest.fixture
def configure(service, model, monkeypatch):
    def restart(**values):
        for name, value in ({"url": model.url, "model": "judge"} | values).items():
            monkeypatch.setenv(f"CRASHBOT_REVIEW_{name.upper()}", str(value))
        service.restart()

    restart()
    return restart


@pytest.fixture(autouse=True)
def _configured(request):
    if "repo" in request.fixturenames:
        request.getfixturevalue("configure")


def comment_writes(github):
    return [call.method for call in github.calls if call.method != "GET" and "/comments" in call.path]


def test_the_reporter_gets_one_comment_after_the_review(github, model, opened):
    writes_before = []
    model.answer = lambda _: writes_before.extend(comment_writes(github)) or verdict("keep", "zebra")
    [reply] = opened(*crash(1)).replies
    assert ("Same crash as" in reply.body, "zebra" in reply.body) == (True, False)
    assert (writes_before, comment_writes(github), len(model.prompts)) == ([], ["POST"], 1)


def test_a_dropped_claim_is_never_posted_and_a_maintainer_outranks_the_reviewer(github, model, opened, service):
    model.answer = lambda _: "drop"
    issue = opened(*crash(1))
    assert comment_writes(github) == []
    issue.comment("/crashbot same #1", author=MAINTAINER)
    service.settle()
    assert "#1" in issue.replies[0].body


@pytest.mark.parametrize("word", ["keep", "drop"])
def test_an_answer_is_reviewed_by_its_whole_comment_and_apart_from_its_match(model, repo, opened, service, word):
    repo.issues[1].comment(f"As a workaround, set `tiles = 1`.\n\n{'It helps. ' * 40}Zebra.", author=MAINTAINER)
    repo.issues[1].comment("Thanks, that worked!", author="olga")
    service.settle()
    model.answer = lambda prompt: word if "Zebra" in prompt else "keep"
    [reply] = opened(*crash(1)).replies
    assert ("Same crash as" in reply.body, "tiles = 1" in reply.body, len(model.prompts)) == (True, word == "keep", 2)


def test_only_an_edit_of_the_report_or_another_model_asks_again(model, repo, opened, service, configure):
    issue = opened(*crash(1))
    opened(*QUESTION)
    issue.comment("It happens every day.")
    issue.label("bug")
    repo.issues[1].close("not_planned")
    service.settle()
    service.restart()
    service.run("nightly")
    assert len(model.requests) == EXAM + 1
    issue.edit(body=f"It happens on Mondays as well.\n{issue.body}")
    service.settle()
    assert len(model.requests) == EXAM + 2
    configure(model="another")
    issue.comment("Any news?")
    service.settle()
    assert len(model.requests) == 2 * EXAM + 3


@pytest.mark.parametrize("erased", [1, 2])
def test_an_answer_is_erased_with_either_issue(model, repo, opened, service, erased):
    model.answer = lambda _: verdict("keep", "zebra")
    opened(*crash(1))
    assert "zebra" in service.stored()
    repo.issues[erased].delete()
    service.settle()
    assert "zebra" not in service.stored()


@pytest.mark.parametrize("where", ["examined", "answer"])
def test_an_outage_is_no_opinion_for_good(github, model, opened, service, where, caplog):
    setattr(model, where, lambda _: Reply("", 404))
    issue = opened(*crash(1))
    assert ("Same crash as" in issue.replies[0].body, "no second opinion" in caplog.text) == (True, True)
    model.examined, model.answer = lambda case: case.wanted, lambda _: "drop"
    issue.comment("Any news?")
    assert opened(*crash(1)).replies == []
    assert comment_writes(github) == ["POST"]


def test_a_model_that_keeps_everything_is_examined_once_and_sees_no_report(model, opened):
    model.examined = lambda case: "keep"
    assert all("Same crash as" in opened(*crash(1)).replies[0].body for _ in range(2))
    assert (len(model.requests), model.prompts) == (EXAM, [])


def test_a_slow_model_holds_no_lock_and_is_not_waited_for_past_the_deadline(model, repo, opened, service, configure):
    opened(*crash(1))
    configure(seconds=2)

    def slowly(_):
        with service.runtime.database.lock("issue", repo.id, 3, wait=False):
            was_free.append(True)
        time.sleep(3)
        return "drop"

    was_free, model.answer = [], slowly
    assert ("Same crash as" in opened(*crash(1)).replies[0].body, was_free) == (True, [True])


def test_the_deadline_includes_the_time_in_the_queue(model, repo, service, configure):
    configure(seconds=0.2)
    issue = repo.open_issue(*crash(1))
    service.receive()
    service.step()
    time.sleep(0.25)
    service.settle()
    assert (len(issue.replies), model.requests) == (1, [])


@pytest.mark.parametrize(("budget", "calls"), [("calls", 1), ("repository_calls", 1), ("author_calls", 2)])
def test_a_spent_budget_is_no_opinion(model, opened, configure, budget, calls):
    configure(**{budget: 1})
    issues = [opened(*crash(1), author=author) for author in ("ann", "ann", "bob")]
    assert (len(model.prompts), [len(each.replies) for each in issues]) == (calls, [1, 1, 1])


@pytest.mark.parametrize(
    ("is_private", "own", "owners", "is_sent"),
    [(True, "", "", False), (True, "", "review: true", False), (True, "review: true", "", True), (False, "review: false", "", False),
     (False, "", "review: false", False), (False, "review: true", "review: false", True)],
)  # fmt: skip
def test_private_text_is_sent_only_by_its_own_settings(github, model, repo, service, is_private, own, owners, is_sent):
    github.create_repo("acme/.github").push({SETTINGS: f"{owners}\ndry_run: false"})
    repo.push({SETTINGS: own})
    repo.set_private(is_private)
    service.settle()
    issue = repo.open_issue(*crash(1))
    service.settle()
    assert (bool(model.prompts), len(issue.replies)) == (is_sent, 1)


@pytest.mark.parametrize("hidden", ["ours", "theirs", None])
def test_a_repository_that_has_just_become_private_is_not_sent(github, model, repo, service, hidden):
    repositories = {"ours": repo, "theirs": library(github)}
    repo.push({SETTINGS: FOLLOW})
    service.settle()
    repo.open_issue(*through("widgets", version="0.1.10"))
    service.receive()
    service.step()
    if hidden:
        with github.quiet():
            repositories[hidden].set_private()
    service.settle()
    assert any("earlier issue" in each for each in model.prompts) == (hidden is None)


def test_an_issue_at_github_is_reviewed_on_request(github, model, repo):
    with github.quiet():
        repo.open_issue(*crash(1))
    model.answer = lambda _: "drop"
    comments = [
        CliRunner().invoke(load_command("classify"), ["acme/widgets#2", "--comment", *it]).stdout
        for it in ([], ["--review"])
    ]
    assert ["Same crash as" in each for each in comments] == [True, False]


@pytest.fixture
def workflow(github, reviewer, tmp_path, monkeypatch):
    monkeypatch.setenv("GITHUB_RUN_NUMBER", "500")
    github.advance(-7200)  # A nightly run leaves the last minutes' issues to their own runs.
    workflow = Workflow(github, tmp_path)
    workflow.repo.open_issue(*crash(1))
    workflow.night()
    return workflow


def test_the_action_is_examined_at_night_and_remembers_verdicts_in_its_comment(reviewer, workflow):
    assert len(reviewer.requests) == EXAM
    issue = workflow.repo.open_issue(*NO_TRACE)
    workflow.event()
    body, reviewer.answer = issue.replies[0].body, lambda _: "drop"
    issue.comment("It happens every day.")
    workflow.event()
    workflow.night()
    assert (len(reviewer.requests), issue.replies[0].body) == (EXAM + 1, body)


def test_the_action_counts_the_runs_since_the_night_against_the_budget(reviewer, workflow, monkeypatch):
    monkeypatch.setenv("GITHUB_RUN_NUMBER", "601")
    issue = workflow.repo.open_issue(*crash(1))
    workflow.event()
    assert (len(issue.replies), reviewer.prompts) == (1, [])


def test_the_action_counts_an_authors_issues_against_their_budget(reviewer, workflow, monkeypatch):
    monkeypatch.setenv("CRASHBOT_REVIEW_AUTHOR_CALLS", "1")
    for run, author in enumerate(("ann", "ann", "bob"), 501):
        monkeypatch.setenv("GITHUB_RUN_NUMBER", str(run))
        workflow.repo.open_issue(*NO_TRACE, author=author)
        workflow.event()
        assert len(reviewer.prompts) == 1 + (author == "bob")


def test_a_run_that_cannot_save_the_grade_takes_no_exam(reviewer, workflow, monkeypatch):
    monkeypatch.setenv("CRASHBOT_REVIEW_MODEL", "another")
    issue = workflow.repo.open_issue(*crash(1))
    workflow.event()
    assert (len(issue.replies), len(reviewer.requests)) == (1, EXAM)
    reviewer.examined = lambda case: "keep"
    assert "::warning title=crashbot::the reviewer changes nothing" in workflow.run("schedule").output


def test_a_slow_model_gets_a_limited_part_of_the_night(github, model, repo, opened, service, configure):
    opened(*crash(1))
    configure(seconds=0.5)
    model.answer = lambda _: time.sleep(0.6) or "keep"
    with github.quiet():
        issues = [repo.open_issue(*NO_TRACE) for _ in range(2)]
    for replies in ([1, 0], [1, 1]):
        service.run("nightly")
        assert [len(each.replies) for each in issues] == replies
