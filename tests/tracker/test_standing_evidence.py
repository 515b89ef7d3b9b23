"""A reply names a release only on evidence that still stands. The service runs against a fake GitHub with real git."""

import re
from dataclasses import dataclass
from random import Random

import pytest

from tests.fake_github import Fault
from tests.fake_github.history import History
from tests.support.dependencies import through
from tests.support.git import DAY
from tests.tracker.neighbours.support import FOLLOW, NAMED, library, said
from tests.tracker.nightly.support import Stage, export_crash, login_crash

UNRELEASED = "unreleased"


class World:
    """A project at 1.0.0 with one crash report. Each step takes an hour."""

    def __init__(self, stage, folder):
        self.stage, self.repo, self.history = stage, stage.repo, History(stage.repo, folder / "git")
        self.repo.roles["rita"] = "read"
        self.history.release("v1.0.0")
        self.issue = self.then(self.repo.open_issue, *export_crash(version="1.0.0"))

    def then(self, step, *arguments, **options):
        self.stage.github.advance(3600)
        result = step(*arguments, **options)
        self.stage.settle()
        return result

    def report(self, version="1.0.0"):
        return self.then(self.repo.open_issue, *export_crash(version=version), author="bob")


def claim(issue):
    """The release that the reply names, `UNRELEASED`, or None."""
    text = re.sub(r"`[^`]*`", "", said(issue))  # An answer's quotation is its author's claim.
    assert "same crash as" in text.lower()
    named = re.search(r"fixed in (?:gramlib )?(\d[\d.]*\d)", text)
    return named[1] if named else UNRELEASED if "not yet" in text else None


@pytest.fixture
def world(github, tmp_path):
    github.advance(-5 * DAY)
    with Stage(github, tmp_path) as stage:
        yield World(stage, tmp_path)


@pytest.mark.parametrize("source", ["commit", "linked pull request", "comment", "command", "milestone"])
def test_a_reopening_cancels_what_came_before_it(world, source):
    issue, history = world.issue, world.history
    if source == "commit":
        world.then(history.git.commit, "Fixes #1")
    elif source == "linked pull request":
        world.then(history.merge, "Mend it", linked=issue)
    elif source != "milestone":
        world.then(issue.comment, "Fixed in 1.1.0" if source == "comment" else "/crashbot fixed-in 1.1.0", "maria")
    world.then(issue.close, milestone="1.1.0"), world.then(history.release, "v1.1.0")
    copy = world.report()
    assert claim(copy) == "1.1.0"
    world.then(issue.reopen)
    assert claim(copy) is None
    world.then(issue.close)
    later = world.report("1.1.0")
    assert claim(copy) is claim(later) is None and "regression" not in later.labels


def test_a_robots_closing_is_no_fix(world):
    world.then(world.history.release, "v1.1.0"), world.then(world.issue.close, milestone="1.1.0", by="stale[bot]")
    assert claim(world.report()) is None


def test_no_release_is_named_while_the_closing_cannot_be_read(world):
    world.stage.github.faults.append(Fault(502, when=lambda call: "query Closings" in str(call.body), times=None))
    world.then(world.history.release, "v1.1.0"), world.then(world.issue.close, milestone="1.1.0", by="stale[bot]")
    assert claim(world.report()) is None


def test_a_statement_takes_the_same_rights_as_a_command(world):
    world.then(world.history.release, "v1.1.0")
    world.then(world.issue.comment, "Fixed in 1.1.0, so there is nothing left to do here.", "rita")
    world.then(world.issue.close, by="alice")
    copy = world.report()
    assert claim(copy) is None and "maintainer" not in said(copy)


@pytest.mark.parametrize("words", ["This is a numpy bug. It was fixed in 1.26.4.", "Fixed in 6.5.1."])
def test_another_packages_version_is_not_waited_for(world, words):
    world.then(world.issue.comment, words, "maria"), world.then(world.issue.close)
    assert claim(world.report()) is None


def test_a_fix_is_unreleased_only_while_the_tags_can_tell(world):
    git = world.history.git
    world.then(world.history.merge, "Mend it", closes=world.issue)
    assert [claim(world.report(each)) for each in ("1.0.0", "1.1.0.dev0", "1.6.0")] == [UNRELEASED, UNRELEASED, None]
    remark = world.then(world.issue.comment, "Fixed in 1.1.0, which is on PyPI now", "maria")
    assert claim(world.report()) is None
    world.then(remark.delete)
    git.switch("releases", "v1.0.0"), git.run("merge", "--squash", "main"), world.then(world.history.release, "v1.1.0")
    assert claim(world.report()) is None


def test_a_project_that_has_stopped_tagging_proves_nothing(github, tmp_path):
    github.advance(-500 * DAY)
    with Stage(github, tmp_path) as stage:
        world = World(stage, tmp_path)
        github.advance(499 * DAY)
        world.then(world.history.merge, "Mend it", closes=world.issue)
        assert claim(world.report()) is None


@pytest.mark.parametrize(
    ("before", "after", "words", "expected"),
    [
        ("v0.1.11", "v0.1.12", None, "0.1.12"),
        ("toolkit-0.3.0", "gramlib-0.1.12 toolkit-0.3.1", None, None),
        ("toolkit-0.3.0", "toolkit-0.3.1", "Fixed in 0.3.1", None),
        ("v0.3.0", "gramlib==0.1.12", None, None),
        ("toolkit-0.3.0", "gramlib-0.1.12 toolkit-0.3.1", "Fixed in gramlib 0.1.12", "0.1.12"),
    ],
)
def test_an_upstreams_tags_count_only_for_their_own_package(github, tmp_path, before, after, words, expected):
    with Stage(github, tmp_path) as stage:
        toolkit = library(github, "lib/toolkit")
        history = History(toolkit, tmp_path / "git")
        history.release(before), history.merge("Mend it", closes=toolkit.issues[1]), history.git.release(*after.split())
        if words:
            toolkit.issues[1].comment(words, "maria")
        stage.settings(FOLLOW.replace("lib/gramlib", "lib/toolkit")), stage.settle()
        issue = stage.repo.open_issue(*through("widgets"))
        stage.settle()
        assert NAMED.split("(")[1].replace("gramlib", "toolkit") in said(issue) and claim(issue) == expected


@dataclass
class Evidence:
    version: str
    """A fix ships in the release that follows it."""
    needs_closing: bool = True
    comment: object = None
    is_standing: bool = True
    is_sufficient: bool = True


class Player:
    """Plays random events, and keeps its own account of the evidence, without the bot's code."""

    def __init__(self, world, seed):
        self.world, self.issue, self.random = world, world.issue, Random(seed)
        self.minor, self.evidence, self.is_plain, self.log = 0, [], True, []

    @property
    def upcoming(self):
        return f"1.{self.minor + 1}.0"

    def play(self):
        either = [self.state, self.state, self.command, self.deny, self.edit, self.noise, self.swap, *[self.tag] * 3]
        opened = [self.merge, self.merge, self.link, self.close, self.close, self.close]
        event = self.random.choice(either + (opened if self.issue.state == "open" else [self.reopen] * 2))
        self.log.append((event.__name__, self.world.then(event)))

    def merge(self):
        self.world.history.merge(f"Mend it {len(self.log)}", closes=self.issue)
        self.evidence.append(Evidence(self.upcoming))

    def link(self):
        self.world.history.merge(f"Mend it {len(self.log)}", linked=self.issue)
        self.evidence.append(Evidence(self.upcoming))

    def close(self):
        by, planned = self.random.choice(["maria", "maria", "alice", "stale[bot]"]), self.random.random() < 0.5
        self.issue.close(by=by, milestone=self.upcoming if planned else None)
        if by == "maria" and self.issue.milestone:
            self.evidence.append(Evidence(self.issue.milestone, is_sufficient=planned and self.is_plain))
        return by, self.issue.milestone

    def reopen(self):
        self.issue.reopen()
        self.evidence.clear()

    def state(self, words="Fixed in {}.", needs_closing=True):
        version = f"1.{self.random.randint(1, self.minor + 1)}.0"
        comment = self.issue.comment(words.format(version), "maria")
        self.evidence.append(Evidence(version, needs_closing, comment))
        self.is_plain = False
        return version

    def command(self):
        return self.state("/crashbot fixed-in {}", needs_closing=False)

    def deny(self):
        self.issue.comment(self.random.choice(["That did not fix it.", "I can still reproduce this."]), "maria")
        self.evidence.clear()

    def edit(self):
        if written := [each for each in self.evidence if each.comment and each.is_standing]:
            taken_back = self.random.choice(written)
            taken_back.comment.edit("I am looking into it.")
            taken_back.is_standing = False
            self.log.append(taken_back.version)

    def swap(self):
        """The reporter shows another crash for a while, of which nobody has said anything."""
        title, body = login_crash()
        body = f"widgets version: 1.0.0\n\n{body}"
        before = {"title": self.issue.title, "body": self.issue.body}
        self.world.then(self.issue.edit, title=title, body=body)
        other = self.world.then(self.world.repo.open_issue, title, body, author="carol")
        assert not re.search("fixed in|not yet", said(other)), self.log
        self.world.then(self.issue.edit, **before)

    def noise(self):
        version = f"1.{max(self.minor, 1)}.0"
        author, words = self.random.choice(
            [("mallory", "Fixed in {}"), ("rita", "Fixed in {}"), ("maria", "A numpy bug. It was fixed in {}.")]
        )
        self.issue.comment(words.format(version), author)
        self.world.history.git.release(f"cli-7.{len(self.log)}.0")
        return author

    def tag(self):
        self.world.history.release(f"v{self.upcoming}")
        self.minor += 1

    def standing(self):
        return [it for it in self.evidence if it.is_standing and (self.issue.state == "closed" or not it.needs_closing)]

    def check(self, issue):
        """Gives whether this was a plain case: a closed issue with one piece of evidence, whose release is out."""
        standing = self.standing()
        supported = [UNRELEASED if each.version == self.upcoming else each.version for each in standing]
        assert claim(issue) in (None, *supported), self.log
        is_plain = self.issue.state == "closed" and len(self.evidence) == len(standing) == 1
        is_plain = is_plain and standing[0].is_sufficient and supported != [UNRELEASED]
        assert not is_plain or claim(issue) == supported[0], self.log
        return is_plain


@pytest.mark.parametrize("seed", range(6))
def test_in_a_random_history_no_release_is_named_without_support(world, seed):
    player, watcher = Player(world, seed), world.report()
    for _ in range(20):
        player.play()
        player.check(watcher)
    player.check(world.report())
