"""Fixtures for the tests of the service and of the work on a tracker."""

import logging
import os

import pytest

from tests.support.samples import crash
from tests.support.service import InlineService


@pytest.fixture
def settings(github, database_url, tmp_path, monkeypatch):
    """The environment of a service, which is also set in this process."""
    values = github.app_env(tmp_path) | {"CRASHBOT_DATABASE_URL": database_url, "CRASHBOT_RETRY_SECONDS": "0.005"}
    for name in list(os.environ):
        if name.startswith(("CRASHBOT_", "GITHUB_TOKEN")):
            monkeypatch.delenv(name)
    for name, value in values.items():
        monkeypatch.setenv(name, value)
    return values


@pytest.fixture
def service(github, settings, caplog):
    caplog.set_level(logging.INFO, "bot")
    with InlineService(github) as service:
        yield service
    assert not [record.getMessage() for record in caplog.get_records("call") if record.exc_info]


@pytest.fixture
def repo(github, service):
    """Installed and synced, with one crash report from before the installation."""
    repo = github.create_repo("acme/widgets", installed=False)
    with github.quiet():
        repo.open_issue(*crash(1), author="olga", at=github.now() - 86_400)
    github.install(repo)
    service.settle()
    github.calls.clear()
    return repo


@pytest.fixture
def opened(repo, service):
    """Open an issue, and let the service deal with it."""

    def open_issue(title, body, **options):
        issue = repo.open_issue(title, body, **options)
        service.settle()
        return issue

    return open_issue
