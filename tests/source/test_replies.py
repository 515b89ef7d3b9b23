"""Source in the commands' output, and in the replies of the App and the Action."""

# ruff: noqa: F811

import json
from types import SimpleNamespace

import pytest

from bot.cli import main
from bot.tracker.classify import classify_remote
from tests.cli.test_action import Workflow
from tests.fake_github import Fault
from tests.fake_github.history import History
from tests.fake_github.issues import MAINTAINER
from tests.source.conftest import Project
from tests.source.test_changes import GUARDED, start
from tests.source.test_place import traceback
from tests.store.databases import database_url  # noqa: F401
from tests.support.fixtures import opened, repo, service, settings  # noqa: F401

TITLE, FOLD = "KeyError when a row has no name", "Where this is in the source"


def body(version="1.0.0", **options):
    return f"widgets version: {version}\n" * bool(version) + f"\n```\n{traceback(**options)}\n```"


def publish(project, wait=lambda: None):
    """Give the first release's commit, and the fix that the second one has."""
    project.commit({"widgets/export.py": "", "widgets/cli.py": ""}, tag="v0.9.0")
    start(project)
    first = project.git.run("rev-parse", "HEAD")
    wait()
    return first, project.commit({"widgets/export.py": GUARDED}, "Allow rows without a name (#7)", tag="v1.1.0")


@pytest.fixture
def bot(clone, tmp_path, monkeypatch, capsys):
    clone.git.run("remote", "add", "origin", "git@github.com:acme/widgets.git")
    monkeypatch.chdir(tmp_path)

    def run(command, *rows):
        rows = [{"number": n, "title": TITLE, "created_at": "2024-02-01", **row} for n, row in enumerate(rows, 1)]
        (tmp_path / "issues.jsonl").write_text("\n".join(map(json.dumps, rows)))
        with pytest.raises(SystemExit) as exit:
            main([*command.split(), "--project", "widgets", "--git", "git"])
        assert exit.value.code == 0
        return capsys.readouterr().out

    return run


def test_the_commands_show_the_line_and_it_starts_no_comment(bot, clone, tmp_path):
    first, fix = publish(clone)
    url, words = f"https://github.com/acme/widgets/blob/{first}/widgets/export.py#L9", "widgets/export.py:9 at 1.0.0"
    (tmp_path / "new.md").write_text(f"{TITLE}\n{body()}")
    verdict = json.loads(bot("classify new.md --json"))
    line, [change] = verdict["source"][0], verdict["source"][0]["changed_by"]
    assert (line["path"], line["line"], line["commit"], line["release"]) == ("widgets/export.py", 9, first, "1.0.0")
    assert (change["commit"], change["pull_request"], change["release"]) == (fix, 7, "1.1.0")
    assert verdict["reply"] is None
    assert f"{words}, changed by {fix[:9]} (#7) in 1.1.0" in bot("classify new.md")
    rows = [{"body": body(), "created_at": "2024-01-05"}, {"body": body()}]
    early, late = map(json.loads, bot("replay issues.jsonl --json", *rows).splitlines())
    assert early["source"][0]["changed_by"] == [] and early["reply"] is None
    change = f"{fix} (pull request [7](https://redirect.github.com/acme/widgets/pull/7)), released in `1.1.0`"
    assert f"\n\n{url}\n\nThat line was changed later by:\n- {change}" in late["reply"]
    assert f"]({url})" in bot("digest issues.jsonl", *rows)
    assert json.loads(bot("digest issues.jsonl --json", *rows))["groups"][0]["source"]["url"] == url
    for command, sought in (("digest", url), ("replay", words)):
        bot(f"{command} issues.jsonl --html page.html", *rows[: 2 if command == "digest" else 1])
        assert sought in (tmp_path / "page.html").read_text()


def test_the_lines_tell_whether_a_reporter_without_a_version_has_the_fix(bot, clone):
    _, fix = publish(clone)
    fixed = {"body": body(), "state": "closed", "created_at": "2024-01-05", "closed_at": "2024-01-07"}

    def status(closing_commit, **options):
        rows = (fixed | {"closing_commit": closing_commit}, {"body": body(None, **options)})
        return json.loads(bot("replay issues.jsonl --json", *rows).splitlines()[1])["duplicates"][0]["status"]

    assert status(fix) == "affected"
    assert status(fix, text='name = row.get("name")') == "past-fix"
    assert status(fix, shift=5) == "unknown"
    elsewhere = clone.commit({"widgets/other.py": ""}, tag="v1.2.0")
    assert status(elsewhere, text='name = row.get("name")') == "unknown"


def test_the_lines_tell_of_an_unreleased_fix_but_never_overrule_a_release(bot, clone):
    publish(clone)
    fix = clone.commit({"widgets/export.py": "import os\n" + GUARDED})
    fixed = {"body": body(), "state": "closed", "created_at": "2024-01-05", "closing_commit": fix}

    def verdict(version, **options):
        rows = (fixed, {"body": body(version, text='name = row.get("name")', **options)})
        return json.loads(bot("replay issues.jsonl --json", *rows).splitlines()[1])

    assert [verdict("1.2.0.dev0", shift=shift)["regression"] for shift in (0, 1)] == [False, True]
    clone.git.tag("v1.2.0")
    upgraded = verdict("1.2.0")
    assert upgraded["regression"] and upgraded["source"][0]["release"] == "1.1.0"


@pytest.fixture
def published(github, service, repo, tmp_path):
    commits = publish(Project(History(repo, tmp_path / "git").git), lambda: github.advance(5))
    service.run("sync", repository_id=repo.id)
    github.calls.clear()
    return commits


def source_calls(github):
    names = ("query Source", "query Refs")
    return [it for it in github.calls if "/git/" in it.path or any(name in str(it.body) for name in names)]


def test_the_app_places_a_trace_once_and_folds_it_into_a_reply(github, service, opened, published):
    assert opened(TITLE, body()).replies == []
    assert 0 < len(source_calls(github)) <= 5
    service.restart(), github.calls.clear()
    [reply] = opened(TITLE, body()).replies
    assert f"/acme/widgets/blob/{published[0]}/widgets/export.py#L9" in reply.body and published[1] in reply.body
    assert source_calls(github) == [] and "PATCH" not in [call.method for call in github.writes]
    assert "title()" not in service.stored()


def test_the_app_edits_its_question_about_the_version_into_advice(service, opened, published, repo):
    repo.history.close(opened(TITLE, body()), published[1], 7)
    service.settle()
    [reply] = opened(TITLE, body(None)).replies
    assert "The lines of your trace show an earlier version: please upgrade to 1.1.0" in reply.body
    assert "The lines of the trace fit release `1.0.0`" in reply.body


def test_source_can_be_switched_off(github, service, opened, published, repo):
    repo.push({".github/crashbot.yml": "say: {source: false}"})
    opened(TITLE, body())
    [reply] = opened(TITLE, body()).replies
    assert FOLD not in reply.body and not [call for call in source_calls(github) if "Refs" not in str(call.body)]


def test_an_issue_on_github_is_placed_by_classify(published, repo):
    verdict = classify_remote(f"acme/widgets#{repo.open_issue(TITLE, body()).number}", 5, {})
    assert (verdict.source.frames[0].commit, verdict.source.frames[0].line) == (published[0], 9)


def test_a_maintainer_asks_where(github, service, opened, published):
    issues = opened(TITLE, body()), opened("Another", body(shift=5).replace("KeyError: 'name'", "OSError: full"))
    issues[0].comment("/crashbot where", author="stranger"), service.settle()
    assert issues[0].replies == []
    for issue, said in zip(issues, (f"<details open><summary>{FOLD}", "cannot place"), strict=True):
        issue.comment("/crashbot where", author=MAINTAINER), service.settle()
        [reply] = issue.replies
        assert said in reply.body


def test_a_failure_delays_no_reply_and_is_tried_again_in_an_hour(github, service, opened, published, monkeypatch):
    github.faults.append(Fault(502, path="/git/trees/", times=None))
    opened(TITLE, body())
    [reply] = (issue := opened(TITLE, body())).replies
    assert FOLD not in reply.body
    github.faults.clear()
    [again] = [order for order in service.jobs if order.job.kind == "questions"]
    monkeypatch.setattr("bot.tracker.source.time", SimpleNamespace(time=lambda: again.not_before))
    service.run("questions", repository_id=again.job.repository_id, number=issue.number, again=True)
    assert [FOLD in each.body for each in issue.replies] == [True]


def test_the_action_places_a_trace(github, tmp_path):
    github.advance(-3600)
    workflow = Workflow(github, tmp_path)
    publish(Project(History(workflow.repo, tmp_path / "git").git))
    workflow.repo.open_issue(TITLE, body(None))
    workflow.night()
    issue = workflow.repo.open_issue(TITLE, body(), author="ana")
    workflow.event()
    [reply] = issue.replies
    assert FOLD in reply.body and 0 < len(source_calls(github)) <= 5 and len(github.calls) <= 20
