"""What a maintainer taught, and what a fix fixed, belongs to the crash that the issue showed at the time."""

import json

import pytest

from bot.tracker.export import exported_lines
from bot.tracker.nightly.digest import stored_digest
from bot.tracker.profile import stored_profile
from tests.fake_github import Fault
from tests.support.dependencies import through
from tests.tracker.neighbours.support import FOLLOW, SETTINGS, library, said, served
from tests.tracker.nightly.support import QUESTION, Stage, days_ago, export_crash, login_crash

FIRST = export_crash(version="1.4.1")
OTHER = login_crash()[0], f"widgets version: 1.4.1\n\n{login_crash()[1]}"
FIXED = "/crashbot fixed-in 1.4.2"


@pytest.fixture
def world(request, github, tmp_path, monkeypatch):
    monkeypatch.setenv("CRASHBOT_MODEL", "none")
    with served(getattr(request, "param", "app"), github, tmp_path) as world:
        world.night()
        yield world


@pytest.fixture
def stage(github, tmp_path, monkeypatch):
    monkeypatch.setenv("CRASHBOT_MODEL", "none")
    with Stage(github, tmp_path) as stage:
        stage.settle()
        yield stage


both_ways = pytest.mark.parametrize("world", ["app", "action"], indirect=True)


def then(world, act):
    """Do something a few seconds later, and let the bot see it."""
    world.repo.github.advance(5)
    done = act()
    world.settle()
    return done


def report(world, texts, author="bob"):
    return then(world, lambda: world.repo.open_issue(*texts, author=author))


def swap(issue, texts=OTHER):
    issue.edit(title=texts[0], body=texts[1])


def fix(issue):
    issue.comment("Fixed in 1.4.2.", "maria")
    issue.close()


@both_ways
@pytest.mark.parametrize("teach", [fix, lambda issue: issue.comment(FIXED, "maria")], ids=["closed", "command"])
def test_a_fix_is_not_claimed_for_a_crash_that_was_edited_in(world, teach):
    issue = report(world, FIRST, "mallory")
    then(world, lambda: teach(issue))
    assert "1.4.2" in said(report(world, FIRST))
    then(world, lambda: swap(issue))
    assert "1.4.2" not in said(report(world, OTHER, "carol"))


@both_ways
def test_an_edit_that_leaves_the_crash_alone_keeps_the_fix(world):
    issue = report(world, FIRST, "alice")
    then(world, lambda: fix(issue))
    then(world, lambda: issue.edit(title=f"[solved] {issue.title}", body=f"{issue.body}\n\nEdit: thank you!"))
    assert "1.4.2" in said(report(world, FIRST))


@pytest.mark.parametrize("way", ["body", "comment", "log"])
def test_not_a_crash_does_not_silence_a_crash_that_came_later(github, world, way):
    issue = report(world, QUESTION, "mallory")
    then(world, lambda: issue.comment("/crashbot not-a-crash", "maria"))
    log = github.attach("run.log", OTHER[1].encode())
    then(world, lambda: swap(issue) if way == "body" else issue.comment(log if way == "log" else OTHER[1], "mallory"))
    assert "crash" in report(world, OTHER).labels


def test_a_crash_that_was_hidden_when_the_issue_was_closed_is_not_fixed(world):
    issue = report(world, (FIRST[0], f"{FIRST[1]}\n<!--\n{OTHER[1]}\n-->"), "mallory")
    then(world, lambda: fix(issue))
    then(world, lambda: issue.edit(body=OTHER[1]))
    assert report(world, OTHER).replies == []


@pytest.mark.parametrize("mark", ["/crashbot same #1", "Duplicate of #1", "closed"])
def test_a_duplicate_does_not_pass_its_originals_fix_on_to_another_crash(world, mark):
    original, issue = report(world, FIRST), report(world, FIRST, "mallory")
    then(world, lambda: fix(original))
    then(world, lambda: issue.close(duplicate_of=original) if mark == "closed" else issue.comment(mark, "maria"))
    then(world, lambda: swap(issue))
    assert "#1" not in said(report(world, OTHER, "carol"))


def test_a_mark_on_another_repositorys_issue_stays_with_its_crash(github, world):
    library(github, "lib/other")
    issue = report(world, FIRST, "mallory")
    then(world, lambda: issue.comment("/crashbot same lib/other#1", "maria"))
    assert "a maintainer said so" in said(issue)
    then(world, lambda: swap(issue))
    assert "lib/other" not in said(report(world, OTHER)) + said(issue)


def test_a_command_counts_again_when_its_crash_is_put_back_and_a_new_one_counts_at_once(world):
    issue = report(world, FIRST, "alice")
    then(world, lambda: issue.comment(FIXED, "maria"))
    then(world, lambda: swap(issue))
    then(world, lambda: swap(issue, FIRST))
    assert "1.4.2" in said(report(world, FIRST))
    then(world, lambda: swap(issue))
    then(world, lambda: issue.comment("/crashbot fixed-in 1.4.3", "maria"))
    assert "1.4.3" in said(report(world, OTHER))


@pytest.mark.parametrize("cover", ["deleted revision", "many edits", "same second", "no history"])
def test_a_swap_cannot_be_covered_up(github, world, cover):
    issue = report(world, FIRST, "mallory")
    comment = then(world, lambda: issue.comment(FIXED, "maria"))
    github.advance(comment.created_at - github.now() if cover == "same second" else 5)
    issue.edit(body=OTHER[1])
    for nth in range(25 if cover == "many edits" else 0):
        issue.edit(body=f"{OTHER[1]}\n{nth}")
    if cover == "deleted revision":
        issue.delete_revision(0)
    if cover == "no history":
        github.faults.append(Fault(422, when=lambda call: "query Edits" in str(call.body), times=None))
    world.settle()
    assert "1.4.2" not in said(report(world, OTHER))


@both_ways
@pytest.mark.parametrize("cover", ["deleted revision", "many edits", "many titles", "swaps"])
def test_a_reporter_cannot_cancel_a_fix_by_burying_the_text_that_it_was_given_for(world, cover):
    issue = report(world, FIRST, "mallory")
    then(world, lambda: (issue.comment(FIXED, "maria"), issue.close()))
    world.night()  # Only a nightly run of the Action keeps what it has seen.
    then(world, lambda: issue.edit(body=f"{FIRST[1]}\nThanks."))
    if cover == "deleted revision":
        issue.delete_revision(0)
    for nth in range(0 if cover == "deleted revision" else 25):
        if cover == "swaps":
            swap(issue)
        swap(issue, (f"{FIRST[0]} {nth}", FIRST[1]) if cover == "many titles" else (FIRST[0], f"{FIRST[1]}\n{nth}"))
    world.settle()
    assert "1.4.2" in said(report(world, FIRST))
    then(world, lambda: swap(issue))
    assert "1.4.2" not in said(report(world, OTHER))


def test_a_third_persons_paste_cancels_nothing(world):
    issue = report(world, FIRST, "alice")
    then(world, lambda: issue.comment(FIXED, "maria"))
    then(world, lambda: issue.comment(OTHER[1], "mallory"))
    assert "1.4.2" in said(report(world, FIRST))


@both_ways
@pytest.mark.parametrize("is_swapped", [False, True])
def test_an_upstream_issue_that_was_swapped_between_two_polls(github, world, is_swapped):
    lib = github.create_repo("lib/gramlib", installed=False)
    world.repo.push({SETTINGS: FOLLOW})
    world.night()
    crash = through(None, version="0.1.10")
    theirs = lib.open_issue(*(OTHER if is_swapped else crash), author="mallory", at=days_ago(1))
    theirs.comment("Fixed in 0.1.12.", "maria"), theirs.close()
    github.advance(60)
    swap(theirs, (crash[0], f"{crash[1]}\n\nThanks."))
    world.night()
    assert ("0.1.12" in said(report(world, through("widgets", version="0.1.11")))) != is_swapped


def test_commands_do_not_follow_an_issue_into_another_repository(github, stage):
    target = github.create_repo("acme/gadgets")
    target.open_issue(*OTHER, author="olga")
    target.open_issue(*FIRST, author="olga")
    report(stage, OTHER), report(stage, OTHER)
    issue = report(stage, FIRST)
    then(stage, lambda: issue.comment("/crashbot same #1\n/crashbot not #2", "maria"))
    moved = then(stage, lambda: issue.transfer(target))
    later = then(stage, lambda: target.open_issue(*FIRST, author="carol"))
    assert "same=2 " in said(moved) and "same=2 " in said(later)


def test_text_that_a_maintainer_took_out_of_a_closed_issue_leaves_the_store_and_the_fix_stays(stage):
    issue = report(stage, (f"{FIRST[0]} at Initech", f"Our login is hunter2.\n\n{FIRST[1]}"), "alice")
    report(stage, FIRST)
    then(stage, lambda: fix(issue))
    tracker = stage.runtime.tracker(stage.id)
    assert "Initech" in repr(stored_digest(tracker, stored_profile(tracker)))
    then(stage, lambda: issue.edit(by="maria", title=FIRST[0], body=FIRST[1]))
    assert "Initech" not in stage.stored() and "hunter2" not in stage.stored()
    assert json.loads(next(exported_lines(tracker)))["title"] == FIRST[0]
    assert "Initech" not in repr(stored_digest(tracker, stored_profile(tracker)))
    assert "1.4.2" in said(report(stage, FIRST, "carol"))
