import pytest

from tests.store.databases import either_database_url  # noqa: F401
from tests.support.fixtures import opened, repo, service, settings  # noqa: F401
from tests.support.reviewer import SHORT_EXAM, FakeReviewer


@pytest.fixture
def model():
    with FakeReviewer() as fake:
        yield fake


@pytest.fixture
def reviewer(model, monkeypatch, tmp_path):
    """The fake, named in the environment of a command."""
    monkeypatch.setenv("CRASHBOT_REVIEW_URL", model.url)
    monkeypatch.setenv("CRASHBOT_REVIEW_MODEL", "judge")
    monkeypatch.setenv("CRASHBOT_DATABASE_URL", f"sqlite:///{tmp_path}/crashbot.db")
    monkeypatch.setenv("CRASHBOT_MODEL", "none")
    return model


@pytest.fixture
def short_exam(monkeypatch):
    """The whole exam would take most of each test's time."""
    for module in ("bot.cli.exam", "bot.tracker.reviewer", "bot.review.exam"):
        monkeypatch.setattr(f"{module}.cases", lambda: SHORT_EXAM)
