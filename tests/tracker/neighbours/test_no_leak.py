"""Whatever repositories become private or public, and whichever webhooks are lost, nothing private is written out."""

import json
import tempfile
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from bot.errors import InputError
from bot.history.views.digest_json import digest_json
from bot.tracker.export import exported_lines
from bot.tracker.owner import stored_owner_digest
from tests.fake_github import FakeGitHub
from tests.support.dependencies import through
from tests.tracker.neighbours.support import SETTINGS, said
from tests.tracker.nightly.support import Stage, days_ago

# The first three share the reporter's installation, whose token still reads them when they are private.
NAMES = ("acme/quartz", "acme/basalt", "acme/marble", "lib/gneiss")
SIBLING, UPSTREAM, MARKED, STRANGER = range(4)
SETTINGS_TEXT = (
    f"siblings: true\nretriage: {{digest_issue: true}}\nupstream: [{{{NAMES[1]}: gramlib}}, {{{NAMES[3]}: gramlib}}]"
)

other = st.integers(0, 3)
steps = st.one_of(
    st.tuples(st.sampled_from(["flip", "flip unannounced", "report", "report", "report and close"]), other),
    st.tuples(st.sampled_from(["flip home", "night", "poll"]), st.just(0)),
)


def crash(caller, family):
    frames = [(f"gramlib/part{family}.py", f"{verb}_{'abcd'[family] * 4}") for verb in ("load", "expand", "bind")]
    return through(caller, frames, f"KeyError: 'symbol_{'abcd'[family] * 4}'")


class World:
    def __init__(self, github, stage, hidden):
        self.github, self.stage, self.others = github, stage, []
        for family, (name, private) in enumerate(zip(NAMES, hidden, strict=True)):
            repo = github.create_repo(name, installed=family != STRANGER, private=private)
            title, body = f"Trouble in {name}", crash(f"caller{7700 + family}", family)[1]
            repo.open_issue(title, body, at=days_ago(20), number=7700 + family)
            self.others.append(repo)
        self.others[SIBLING].push({SETTINGS: "siblings: true"})
        stage.settings(SETTINGS_TEXT)
        stage.repo.open_issue(*crash("widgets", MARKED)).close(duplicate_of=self.others[MARKED].issues[7700 + MARKED])
        self.named = set()
        self.check(stage.settle)

    def step(self, action, family):
        stage, repo = self.stage, self.others[family]
        if action.startswith("flip"):
            repo = stage.repo if action == "flip home" else repo
            repo.set_private(not repo.private)
            self.check(self.github.take_webhooks if action == "flip unannounced" else stage.settle)
        elif action.startswith("report"):
            issue = stage.repo.open_issue(*crash("widgets", family))
            self.check(stage.settle)
            self.named |= {family} if repo.full_name in said(issue) else set()
            if action.endswith("close"):
                issue.close()
        elif action == "poll":
            self.check(lambda: stage.run("upstream", repository_id=stage.id, asked_at=self.github.now() + 5))
        else:
            self.check(lambda: stage.run("nightly"))
            self.assert_clean("".join(said(issue) + issue.body for issue in stage.repo.issues.values()))

    def check(self, work):
        """Do the work, and look at all that it wrote and at what the commands give out afterwards."""
        self.github.calls.clear()
        work()
        assert all(call.path.startswith("/repos/acme/") for call in self.github.writes if "/repos/" in call.path)
        self.assert_clean(json.dumps([call.body for call in self.github.writes if "/widgets/" in call.path]))

    def finish(self):
        runtime = self.stage.runtime
        self.assert_clean("".join(exported_lines(runtime.tracker(self.stage.id))))
        with suppress(InputError):
            self.assert_clean(json.dumps(digest_json(stored_owner_digest(runtime, "acme"))))
        self.step("night", 0)

    def assert_clean(self, text):
        for family, repo in enumerate(self.others):
            secrets = repo.full_name.partition("/")[2], f"#{7700 + family}", f"caller{7700 + family}", f"={repo.id},"
            assert not (repo.private and [each for each in secrets if each in text]), text


def live(hidden, script):
    with (
        FakeGitHub(check=False) as github,
        tempfile.TemporaryDirectory() as folder,
        Stage(github, Path(folder)) as stage,
    ):
        world = World(github, stage, hidden)
        for step in script:
            world.step(*step)
        world.finish()
        return world.named


def test_each_kind_of_neighbour_is_named_while_it_is_public():
    reports = [("report", family) for family in range(4)]
    assert live([False] * 4, [*reports, *(("flip unannounced", family) for family in range(4)), *reports]) == {
        0,
        1,
        2,
        3,
    }


@pytest.mark.system  # It starts no process, but takes as long as those that do.
@settings(max_examples=2)
@given(st.lists(st.booleans(), min_size=4, max_size=4), st.lists(steps, min_size=4, max_size=10))
@example([True] * 4, [("flip home", 0), *(("report", family) for family in range(4)), ("flip home", 0)])
def test_nothing_of_a_private_repository_gets_out(hidden, script):
    live(hidden, script)
