"""A project whose history is read from a clone and through the API, which must give the same answers."""

from functools import cache

import pytest

from bot.fixes.clone import read_clone
from bot.knowledge.notes import project_version
from bot.profile import build_profile
from bot.report import Report
from bot.source.place import place, source_question
from bot.triage import Triager
from tests.fake_github import FakeGitHub
from tests.fake_github.history import History
from tests.support.git import Git


@cache
def triager_of(name):
    return Triager(build_profile(project=name))


class Project:
    def __init__(self, git, repo=None):
        self.git, self.repo = git, repo

    def commit(self, files, message="Tidy up", tag=None):
        """Write files, or delete those whose text is None."""
        for path, text in files.items():
            file = self.git.folder / path
            file.parent.mkdir(parents=True, exist_ok=True)
            file.unlink() if text is None else file.write_text(text, newline="")
        commit = self.git.commit(message)
        return self.git.tag(tag) if tag else commit

    def place(self, text, version=None, until=None, name="widgets"):
        triager = triager_of(name)
        found = triager.read(Report("Crash", f"{name} version: {version}\n" * bool(version) + f"```\n{text}\n```"))
        reader = read_clone(self.git.folder)
        if self.repo:
            reader = self.repo.source(None, reader.tagged)
        question = source_question(found.extraction, project_version(found.extraction, triager.profile.settings), until)
        placement = place(question, reader)
        return placement if placement.frames else None


@pytest.fixture
def clone(tmp_path):
    return Project(Git(tmp_path / "git"))


@pytest.fixture(params=["clone", "api"])
def project(request, clone):
    if request.param == "clone":
        yield clone
        return
    with FakeGitHub() as github:
        hosted = github.create_repo("acme/widgets")
        History(hosted, clone.git.folder)
        clone.repo, clone.calls = github.app().client(hosted.installation.id).repo("acme/widgets"), github.calls
        yield clone
