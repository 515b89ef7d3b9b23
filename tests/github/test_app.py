import time
from datetime import UTC, datetime, timedelta

import pytest

from bot.errors import InputError
from bot.github.app import App
from bot.github.client import Client
from bot.github.errors import Denied, Gone
from tests.fake_github import ACTIONS, BOT, FakeGitHub


def minted(github):
    return sum(call.path.endswith("/access_tokens") for call in github.calls)


def test_a_token_is_used_until_shortly_before_it_expires(github, hosted):
    github.token_seconds = 3
    repo = github.app().client(hosted.installation.id).repo("acme/widgets")
    repo.info(), repo.info()
    assert minted(github) == 1
    time.sleep(3)
    repo.info()
    assert minted(github) == 2
    assert 401 not in [call.status for call in github.calls]


def test_a_token_that_expires_early_is_replaced_and_the_write_is_made_once(github, hosted, repo):
    issue = hosted.open_issue("Crash")
    github.revoke_tokens()
    repo.create_comment(1, "Hello")
    assert [call.status for call in github.calls] == [401, 201, 201]
    assert len(issue.replies) == 1


def test_a_suspended_and_a_removed_installation(github, hosted, repo):
    installation = hosted.installation
    github.suspend(installation)
    assert github.app().installation(installation.id).suspended
    with pytest.raises(Denied, match="suspended"):
        repo.info()
    github.uninstall(installation)
    with pytest.raises(Gone):
        repo.info()
    with pytest.raises(Gone):
        github.app().installation_for("acme/widgets")


def test_installations_and_repositories_past_one_page():
    with FakeGitHub(check=False) as github:
        for n in range(101):
            github.create_repo(f"owner{n}/widgets"), github.create_repo(f"acme/widgets{n}")
        app = github.app()
        assert len({each.id for each in app.installations()}) == 102
        assert len({each.id for each in app.client(app.installation_for("acme/widgets0").id).repositories()}) == 101


def test_failed_deliveries_are_those_that_never_arrived(github, hosted):
    up, down = github.host_file("/up", status=202), github.host_file("/down", status=503)
    old, lost, late, fine = (github.take_webhooks()[-1] for _ in range(4) if hosted.open_issue("Crash"))
    github.advance(-7200)
    github.deliver(old, down)
    github.advance(7200)
    for hook, url in [(lost, down), (late, down), *[(fine, up)] * 120, (late, up), (lost, down)]:
        github.deliver(hook, url)
    app = github.app()
    assert [each.guid for each in app.failed_deliveries()] == [old.guid, lost.guid]
    (failed,) = app.failed_deliveries(datetime.now(UTC) - timedelta(hours=1))
    assert failed.id == github.deliveries[-1][0]["id"]

    github.webhook_url = up
    app.redeliver(failed.id)
    for _ in range(500):
        if github.deliveries[-1][0]["redelivery"]:
            break
        time.sleep(0.01)
    assert [each.guid for each in app.failed_deliveries()] == [old.guid]


@pytest.mark.parametrize(
    "key", ["", "not a key", "-----BEGIN RSA PRIVATE KEY-----\nAAAA\n-----END RSA PRIVATE KEY-----\n"]
)
def test_a_bad_private_key(github, key):
    with pytest.raises(InputError, match="RSA private key"):
        App(github.server(), 1, key)


def test_a_key_saved_on_windows(github):
    assert App(github.server(), github.app_id, github.private_key.replace("\n", "\r\n")).login() == BOT


def test_the_key_of_another_app(github):
    with pytest.raises(Denied, match="401"):
        App(github.server(), github.app_id + 1, github.private_key).login()


def test_each_kind_of_token_knows_its_name(github, hosted, client):
    assert client.login() == BOT
    assert Client.with_token(github.server(), github.user_token("maria") + "\n").login() == "maria"
    assert Client.with_token(github.server(), github.workflow_token(hosted)).login() == ACTIONS


def test_a_bad_token(github, hosted):
    with pytest.raises(Denied, match="Bad credentials"):
        Client.with_token(github.server(), "ghp_wrong").repo("acme/widgets").info()
    with pytest.raises(InputError, match="characters"):
        Client.with_token(github.server(), "ghp_…")


def test_without_a_token_only_public_issues_are_seen(github, hosted):
    hosted.open_issue("Crash"), github.create_repo("acme/secret", private=True).open_issue("Crash")
    client = Client.with_token(github.server(), None)
    assert client.repo("acme/widgets").issue(1).title == "Crash"
    with pytest.raises(Gone):
        client.repo("acme/secret").issue(1)
