import sqlite3
from contextlib import closing

import pytest
from typer.testing import CliRunner

from bot.cli import load_command
from bot.store.database import open_database
from tests.fake_github import Fault
from tests.store.databases import empty_database


class Deployment:
    def __init__(self, github, folder):
        self.github, self.folder, self.repo = github, folder, github.create_repo()
        self.path = folder / "data/crashbot.db"
        self.env = github.app_env(folder) | {"CRASHBOT_DATABASE_URL": f"sqlite:///{self.path}", "GITHUB_TOKEN": None}
        self.deliver(202)

    def deliver(self, status):
        self.repo.open_issue("Crash")
        self.github.deliver(self.github.take_webhooks()[-1], self.github.host_file("/webhook", status=status))

    def doctor(self, *arguments):
        return CliRunner().invoke(load_command("doctor"), list(arguments), env=self.env, catch_exceptions=False)

    def damage(self):
        self.path.parent.mkdir(), self.path.write_bytes(b"no database" * 999)

    def upgrade(self):
        open_database(self.env["CRASHBOT_DATABASE_URL"]).close()
        with closing(sqlite3.connect(self.path)) as connection, connection:
            connection.execute("UPDATE alembic_version SET version_num = 'v9999'")


@pytest.fixture
def it(github, tmp_path):
    return Deployment(github, tmp_path)


def test_a_sound_deployment_passes_and_nothing_is_written(it):
    done = it.doctor()
    subjects = [line.split()[1] for line in done.stdout.splitlines() if line.startswith("ok")]
    assert subjects == ["clock:", "key:", "permissions:", "deliveries:", "acme/widgets:", "database:", "model:"]
    assert (done.exit_code, it.github.writes, it.path.parent.exists()) == (0, [], False)
    assert it.github.webhook_secret not in done.output


@pytest.mark.parametrize("kind", ["sqlite", "postgresql"])
def test_a_database_before_and_after_the_first_start(it, kind):
    it.env["CRASHBOT_DATABASE_URL"] = url = empty_database(kind, it.folder)
    assert "will be set up" in it.doctor().stdout
    open_database(url).close()
    assert "is up to date" in it.doctor().stdout


FAULTS = {
    "clock": (lambda it: it.github.advance(-600), "s ahead of GitHub's", "Synchronise"),
    "id": (lambda it: it.env.update(CRASHBOT_APP_ID="7"), "key: GitHub answered GET /app with 401", "CRASHBOT_APP_ID"),
    "key": (lambda it: (it.folder / "app.pem").write_text("?"), "RSA private key", "generate a new key"),
    "secret": (lambda it: it.env.update(CRASHBOT_WEBHOOK_SECRET=None), "it is not set", "CRASHBOT_WEBHOOK_SECRET"),
    "permission": (lambda it: it.github.permissions.update(issues="read"), "issues: write", "Permissions & events"),
    "event": (lambda it: it.github.events.remove("issue_comment"), "the event issue_comment", "Permissions & events"),
    "grant": (lambda it: it.repo.installation.permissions.pop("contents"), "not granted", "must accept"),
    "suspended": (lambda it: it.github.suspend(it.repo.installation), "it is suspended", "Unsuspend"),
    "uninstalled": (lambda it: it.github.uninstall(it.repo.installation), "not installed", "/installations/new"),
    "401": (lambda it: it.deliver(401), "1 of the last 2 did not arrive", "CRASHBOT_WEBHOOK_SECRET"),
    "404": (lambda it: it.deliver(404), "the answer was 404", "with /webhook"),
    "502": (lambda it: it.deliver(502), "the answer was 502", "Start `bot serve`"),
    "outage": (lambda it: it.github.faults.append(Fault(0, times=None)), "no answer from", "CRASHBOT_GITHUB_API_URL"),
    "settings": (lambda it: it.repo.push({".github/crashbot.yml": "\nx: 1"}), "crashbot.yml:2: x", "Mend the file"),
    "damaged": (Deployment.damage, "is damaged", "restore a backup"),
    "newer": (Deployment.upgrade, "a later release", "Upgrade crashbot"),
    "no folder": (lambda it: it.path.parent.touch(), "cannot be written", "CRASHBOT_DATABASE_URL"),
    "no server": (
        lambda it: it.env.update(CRASHBOT_DATABASE_URL=f"postgresql://bot:zanzibar@/x?host={it.folder}"),
        "database: connection",
        "the server runs",
    ),
    "model": (lambda it: it.env.update(CRASHBOT_MODEL=str(it.folder)), "model: it cannot be loaded", "CRASHBOT_MODEL"),
}


@pytest.mark.parametrize(("spoil", "text", "remedy"), FAULTS.values(), ids=FAULTS)
def test_each_fault_is_named_once_with_its_remedy(it, spoil, text, remedy):
    spoil(it)
    done = it.doctor()
    lines = done.stdout.splitlines()
    [place] = [place for place, line in enumerate(lines) if line.startswith("problem")]
    assert text in lines[place] and remedy in lines[place + 1]
    assert (done.exit_code, lines[-1], "zanzibar" in done.output) == (1, "1 problem found.", False)
    assert "database:" in done.stdout and "model:" in done.stdout


def test_what_is_no_fault_is_a_note(it):
    it.github.events.remove("installation_target"), it.deliver(503), it.deliver(202)
    it.repo.push({".github/crashbot.yml": "dry_run: true"})
    done = it.doctor("acme/widgets")
    notes = [line.split()[1] for line in done.stdout.splitlines() if line.startswith("note")]
    assert (done.exit_code, notes) == (0, ["permissions:", "deliveries:", "acme/widgets:"])


def test_an_installation_from_before_fixes_is_told_what_it_misses(it):
    it.github.events.remove("release"), it.repo.installation.permissions.pop("pull_requests")
    done = it.doctor()
    assert done.exit_code == 0 and "edited only at night" in done.stdout and "may name no release" in done.stdout


def test_with_a_token_or_with_nothing(it):
    it.env |= {"CRASHBOT_APP_ID": None, "CRASHBOT_PRIVATE_KEY_FILE": None}
    assert "there are no credentials" in it.doctor().stdout
    it.env["GITHUB_TOKEN"] = "ghp_wrong"
    assert "Bad credentials" in it.doctor().stdout
    it.env["GITHUB_TOKEN"] = it.github.user_token()
    assert "acme/widgets: it has the default settings" in it.doctor("acme/widgets").stdout
    assert "no such repository" in it.doctor("acme/other").stdout
