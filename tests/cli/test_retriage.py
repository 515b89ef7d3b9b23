"""`bot retriage` and `bot digest`."""

import json
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from typer.testing import CliRunner

from bot.cli import load_command
from bot.errors import InputError
from tests.fake_github import Fault
from tests.tracker.nightly.support import BACKTRACE, CRASH, NO_TRACE, QUESTION, SAME_CRASH, Stage, days_ago


@pytest.fixture
def stage(github, tmp_path):
    with Stage(github, tmp_path) as stage, github.quiet():
        yield stage


def run(command, env, *arguments):
    unset = dict.fromkeys(("GITHUB_TOKEN", "CRASHBOT_APP_ID", "CRASHBOT_PRIVATE_KEY_FILE"))
    return CliRunner().invoke(load_command(command), list(map(str, arguments)), env=unset | env, catch_exceptions=False)


def test_every_installed_repository_is_done_though_one_fails(stage):
    repos = [stage.github.create_repo(name) for name in ("abacus/broken", "zebra/fine")]
    issues = [repo.open_issue(*NO_TRACE) for repo in (*repos, stage.repo)]
    stage.github.faults.append(Fault(500, path="abacus/broken/issues", times=None))
    done = run("retriage", stage.env)
    assert [len(issue.replies) for issue in issues] == [0, 1, 1]
    assert "zebra/fine#1: post a comment, add the label crash" in done.stdout
    assert done.exit_code == 1
    assert "Not done:\n  abacus/broken: GitHub answered GET" in done.stderr


def test_a_pass_that_is_killed_as_it_posts_repeats_nothing(stage):
    issues = [stage.repo.open_issue(*NO_TRACE) for _ in range(2)]
    stage.github.faults.append(Fault(0, "POST", "/comments$", after=True, run=lambda: process.kill()))
    process = subprocess.Popen([Path(sys.executable).with_name("bot"), "retriage"], env=os.environ | stage.env)
    assert process.wait(120) == -signal.SIGKILL
    assert run("retriage", stage.env).exit_code == 0
    assert [(len(issue.replies), "needs-backtrace" in issue.labels) for issue in issues] == [(1, True)] * 2


def test_a_dry_run_shows_each_change_as_a_diff(stage):
    issue = stage.repo.open_issue(*NO_TRACE)
    assert run("retriage", stage.env, "acme/widgets").exit_code == 0
    first_line = issue.replies[0].body.splitlines()[1]
    issue.comment(BACKTRACE)
    stage.github.calls.clear()
    done = run("retriage", stage.env, "acme/widgets", "--dry-run")
    assert (done.exit_code, stage.github.writes) == (0, [])
    assert done.stdout.startswith(
        "acme/widgets#1: edit the comment, remove the label needs-backtrace\n--- current\n+++ proposed\n"
    )
    assert f"\n-{first_line}\n" in done.stdout and "1 would change" in done.stdout


def test_the_cap_can_be_set_for_one_run(stage):
    stage.repo.open_issue(*NO_TRACE)
    done = run("retriage", stage.env, "--max-writes", 0)
    assert (done.exit_code, stage.github.writes) == (0, [])
    assert "the cap of 0 writes is reached" in done.stderr


@pytest.mark.parametrize("quota", [0, 5])
@pytest.mark.parametrize("arguments", [[], ["acme/widgets"]])
def test_out_of_quota(stage, arguments, quota):
    stage.repo.fill(1, pull_requests=500)
    stage.github.limits.quota = quota
    done = run("retriage", stage.env, *arguments)
    assert done.exit_code == 1
    assert " until 20" in done.stderr.partition("Not done:")[2]


def test_a_token_works_on_the_repository_that_is_named(github, tmp_path):
    repo = github.create_repo(installed=False)
    env = github.token_env(repo) | {"CRASHBOT_DATABASE_URL": f"sqlite:///{tmp_path}/db"}
    old = repo.open_issue(*NO_TRACE, at=days_ago(1))
    with pytest.raises(InputError, match="name a repository"):
        run("retriage", env)
    run("retriage", env, "acme/widgets")
    new = repo.open_issue(*NO_TRACE)
    assert (run("retriage", env).exit_code, len(old.replies), len(new.replies)) == (0, 0, 1)


def test_a_token_does_not_comment_beside_the_app(stage):
    issue = stage.repo.open_issue(*NO_TRACE)
    stage.night()
    env = stage.github.env() | {
        "GITHUB_TOKEN": stage.github.user_token(),
        "CRASHBOT_DATABASE_URL": stage.env["CRASHBOT_DATABASE_URL"],
    }
    with pytest.raises(InputError, match="is served by the App"):
        run("retriage", env, "acme/widgets")
    assert len(issue.comments) == 1


def test_bad_usage(stage):
    with pytest.raises(InputError, match="no credentials"):
        run("retriage", stage.github.env())
    with pytest.raises(InputError, match="OWNER/REPO"):
        run("retriage", stage.env, "widgets")
    with pytest.raises(InputError, match="not installed"):
        run("retriage", stage.env, "acme/other")
    with pytest.raises(InputError, match="run `bot sync acme/widgets` first"):
        run("digest", stage.env, "acme/widgets")


def test_the_digest_of_a_synced_repository_needs_no_call(stage, tmp_path):
    stage.repo.open_issue(*CRASH), stage.repo.open_issue(*SAME_CRASH)
    stage.night()
    stage.github.calls.clear()
    assert "acme/widgets" in run("digest", stage.env).stdout
    assert (
        json.loads(run("digest", stage.env, "ACME/widgets", "--json", "--html", tmp_path / "d.html").stdout)[
            "repository"
        ]
        == "acme/widgets"
    )
    assert "measure_margin" in (tmp_path / "d.html").read_text()
    assert stage.github.calls == []


def test_the_digest_of_an_issues_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    rows = [
        {"number": number, "title": title, "body": body, "created_at": f"2024-03-0{number}T12:00:00Z"}
        for number, (title, body) in enumerate((CRASH, SAME_CRASH, NO_TRACE, QUESTION), 1)
    ]
    rows[1]["duplicate_of"] = 1
    path = tmp_path / "widgets.jsonl"
    path.write_text("\n".join(map(json.dumps, rows)))
    found = json.loads(run("digest", {}, path, "--json").stdout)
    assert (found["repository"], found["as_of"][:10], found["record"]["confirmed"]) == ("widgets", "2024-03-04", 1)
    with pytest.raises(InputError, match="would overwrite"):
        run("digest", {}, path, "--html", path)
    with pytest.raises(InputError, match=r"missing\.jsonl"):
        run("digest", {}, "data/missing.jsonl")
