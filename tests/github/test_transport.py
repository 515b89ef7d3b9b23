import sys
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from bot.errors import InputError
from bot.github.client import Client
from bot.github.errors import BudgetSpent, Denied, Gone, RateLimited, Rejected, Transient
from bot.github.transport import Budget, Server
from tests.fake_github import FakeGitHub, Fault


@pytest.mark.parametrize("status", [500, 502, 503, 0])
def test_a_write_that_fails_after_it_was_accepted_is_not_sent_again(github, hosted, repo, status):
    issue = hosted.open_issue("Crash")
    github.faults.append(Fault(status, "POST", after=True, times=None))
    with pytest.raises(Transient):
        repo.create_comment(1, "Hello")
    assert [reply.body for reply in issue.replies] == ["Hello"]


def test_a_write_that_times_out_is_not_sent_again(github, hosted):
    issue = hosted.open_issue("Crash")
    github.faults.append(Fault(method="POST", path="comments", after=True, delay=1.5))
    with pytest.raises(Transient, match="Timeout"):
        github.app(timeout=1).client(hosted.installation.id).repo("acme/widgets").create_comment(1, "Hello")
    assert len(issue.replies) == 1


@pytest.mark.parametrize(
    ("fault", "error"),
    [
        (Fault(200, body=b"<html>Sign in to the proxy</html>"), Transient),
        (Fault(200, body=b""), Transient),
        (Fault(502, body=b"<html>Unicorn</html>"), Transient),
        (Fault(408), Transient),
        (Fault(404), Gone),
        (Fault(451), Gone),
        (Fault(410, message="API version 2022-11-28 is not supported"), Rejected),
        (Fault(422), Rejected),
        (Fault(403, message="Resource not accessible by integration"), Denied),
        (Fault(401, times=2), Denied),
    ],
)
def test_failures_are_sorted_by_what_to_do_next(github, repo, fault, error):
    github.faults.append(fault)
    with pytest.raises(error):
        repo.info()


@pytest.mark.parametrize(
    ("status", "retry_after", "wait"), [(403, 30, 30), (429, 30, 30), (403, None, 60), (429, None, 60)]
)
def test_a_secondary_limit_stops_every_call_without_sleeping(github, hosted, status, retry_after, wait):
    client = github.app(limit_wait=60).client(hosted.installation.id)
    github.faults.append(Fault(status, "GET", retry_after=retry_after))
    before = time.time()
    with pytest.raises(RateLimited) as limited:
        client.repo("acme/widgets").info()
    assert before + wait <= limited.value.until <= time.time() + wait
    github.calls.clear()
    with pytest.raises(RateLimited):
        client.repo("acme/widgets").profile_files()
    assert github.calls == []


def test_calls_go_on_after_a_limit(github, hosted, repo):
    hosted.open_issue("Crash")
    github.limits.window, github.limits.writes_per_minute = 60, 1
    repo.create_comment(1, "One")
    with pytest.raises(RateLimited) as limited:
        repo.create_comment(1, "Two")
    time.sleep(limited.value.until - time.time() + 0.05)
    assert repo.create_comment(1, "Two").body == "Two"


def test_a_spent_quota_is_not_called_on_and_leaves_the_other_alone(github, repo):
    github.limits.quota = 2
    repo.info()
    with pytest.raises(RateLimited) as limited:
        repo.info()
    assert len(github.calls) == 1
    assert limited.value.until > time.time() + 3000
    assert repo.profile_files().files == {}


@pytest.mark.parametrize("call", ["info", "profile_files"])
def test_a_quota_that_another_process_spent(github, hosted, repo, call):
    github.limits.quota = 0
    with pytest.raises(RateLimited) as limited:
        getattr(repo, call)()
    assert limited.value.until > time.time() + 3000


@pytest.mark.parametrize(("reserve", "left"), [(2, 2), (500, 4)])
def test_a_background_job_leaves_a_reserve_of_at_most_a_tenth(github, client, repo, reserve, left):
    github.limits.quota = 40
    background = client.repo("acme/widgets", Budget(reserve=reserve))
    with pytest.raises(RateLimited):
        while True:
            background.info()
    assert background.budget.calls == 40 - 1 - left
    assert repo.info().full_name == "acme/widgets"


def test_a_budget_caps_writes_and_counts_calls(github, hosted, client):
    hosted.open_issue("Crash")
    repo = client.repo("acme/widgets", Budget(max_writes=1))
    repo.create_comment(1, "One")
    with pytest.raises(BudgetSpent, match="1 writes"):
        repo.add_labels(1, ["crash"])
    repo.profile_files(), repo.info()
    assert (repo.budget.calls, repo.budget.writes, len(github.calls)) == (3, 1, 3)


def test_writes_are_spaced_and_reads_are_not(github, hosted, monkeypatch):
    hosted.open_issue("Crash")
    repo = github.app(write_interval=1000).client(hosted.installation.id).repo("acme/widgets")
    waits = []
    monkeypatch.setattr("bot.github.transport.time.sleep", waits.append)
    repo.create_comment(1, "One"), repo.info(), repo.profile_files(), repo.create_comment(1, "Two")
    assert [round(wait, -3) for wait in waits] == [0, 1000]


def test_threads_that_share_a_client_send_each_write_once():
    interval = sys.getswitchinterval()
    with FakeGitHub(check=False) as github, ThreadPoolExecutor(8) as pool:
        hosted = github.create_repo()
        issue = hosted.open_issue("Crash")
        repo = github.app().client(hosted.installation.id).repo("acme/widgets")
        sys.setswitchinterval(1e-5)
        try:
            answers = list(pool.map(lambda n: repo.create_comment(1, str(n)).body, range(80)))
        finally:
            sys.setswitchinterval(interval)
    assert answers == sorted((reply.body for reply in issue.replies), key=int) == [str(n) for n in range(80)]
    assert sum(call.path.endswith("/access_tokens") for call in github.calls) == 1


def test_enterprise_server_has_other_paths():
    with FakeGitHub(enterprise=True) as github:
        hosted = github.create_repo()
        hosted.fill(150)
        hosted.push({".github/crashbot.yml": "dry_run: true"})
        hosted.rename("acme/gadgets")
        repo = github.app().client(hosted.installation.id).repo("acme/widgets")
        assert sum(map(len, repo.newest_issues())) == 150
        assert repo.profile_files().files == {".github/crashbot.yml": "dry_run: true"}
        assert repo.create_comment(1, "Hello").issue_number == 1


def test_the_token_never_follows_a_redirect_or_a_link_to_another_server(github, repo):
    with FakeGitHub(check=False) as other:
        github.host_file("/repos/acme/widgets", status=301, headers={"location": f"{other.url}/repos/acme/widgets"})
        github.host_file(
            "/repos/acme/widgets/issues", b"[]", headers={"link": f'<{other.url}/repos/acme/other>; rel="next"'}
        )
        with pytest.raises(Rejected, match="redirects elsewhere"):
            repo.info()
        with pytest.raises(Gone):
            list(repo.newest_issues())
        assert other.calls == []


def test_a_server_that_is_down():
    with FakeGitHub(check=False) as github:
        statuses = []
        client = Client.with_token(github.server(on_call=lambda *call: statuses.append(call)), None)
    with pytest.raises(Transient, match=r"no answer from http://127\.0\.0\.1"):
        client.repo("acme/widgets").info()
    assert statuses == [("GET", 0)]


@pytest.mark.parametrize("url", ["", "127.0.0.1", "ftp://127.0.0.1", "http://", "http://127.0.0.1:port"])
def test_a_bad_address(url):
    with pytest.raises(InputError, match="http"):
        Server(url)
