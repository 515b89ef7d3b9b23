"""Following an upstream, from the App and from the Action."""

import json

import pytest
from sqlalchemy import delete, select

from bot.cli import main
from bot.store.tables import Checkpoint, Issue
from bot.text.markers import Marker
from bot.tracker.classify import classify_remote
from bot.tracker.export import exported_lines
from bot.tracker.neighbours import copies
from tests.fake_github import Fault
from tests.fake_github.history import History
from tests.store.databases import either_kind
from tests.support.dependencies import mpi_crash, through
from tests.tracker.neighbours.support import FOLLOW, NAMED, SETTINGS, calls_to, library, said, served
from tests.tracker.nightly.support import QUESTION, Stage, days_ago

both_ways = pytest.mark.parametrize("world", ["app", "action"], indirect=True)


@pytest.fixture
def world(request, github, tmp_path):
    with served(request.param, github, tmp_path) as world:
        yield world


@pytest.fixture
def stage(github, tmp_path, request):
    with Stage(github, tmp_path, either_kind(request)) as stage:
        stage.settings(FOLLOW)
        yield stage


def report(world, **options):
    issue = world.repo.open_issue(*through("widgets"), **options)
    world.settle()
    return issue


def copied(stage):
    with stage.runtime.database.read() as session:
        return session.scalars(select(Issue.number).where(Issue.repository_id < 0).order_by(Issue.number)).all()


def new_hour(stage):
    with stage.runtime.database.write() as session:
        session.execute(delete(Checkpoint))


def mpi_life_cycle(github, world, tmp_path, title, body):
    engine = github.create_repo("vendor/TransformerEngine", installed=False)
    theirs = engine.open_issue(
        "Segfault in initialize_ub when the ranks are not started by mpirun",
        "Userbuffers cannot be set up under torchrun.\n\n"
        + mpi_crash("c10d::ProcessGroupMPI::createProcessGroupMPI", ""),
        at=days_ago(40),
    )
    github.advance(-86_400)
    history = History(engine, tmp_path / "git")
    history.release("v1.8")
    github.advance(3600)
    history.merge("Set up userbuffers without MPI", closes=theirs)
    history.release("v1.9")
    github.advance(82_800)
    upstream = "upstream:\n  - repository: vendor/TransformerEngine\n    packages: [transformer-engine]\n"
    world.repo.push({SETTINGS: upstream + "signatures:\n  disable: [tp-comm-overlap-mpi-bootstrap]\n"})
    world.night()
    issue = world.repo.open_issue(title, body)
    world.settle()
    assert "TransformerEngine issue 1" in said(issue) and "fixed in transformer-engine 1.9" in said(issue)
    assert "You have 1.5.0" in said(issue) and "Known crash" not in said(issue)
    assert issue.labels == ["crash", "upstream"] and theirs.replies == []
    return issue


@both_ways
def test_a_native_crash_is_found_upstream_with_the_release_that_fixes_it(github, world, tmp_path):
    body = mpi_crash("c10d::ProcessGroupMPI::createProcessGroupMPI", "Training dies at once. transformer-engine 1.5.0")
    mpi_life_cycle(github, world, tmp_path, "Crash with overlapping communication", body)


@both_ways
def test_the_comment_follows_the_upstream_issue_to_its_release(github, world, tmp_path):
    lib = library(github)
    history = History(lib, tmp_path / "git")
    history.release("v0.1.11")
    world.repo.push({SETTINGS: FOLLOW})
    world.night()
    issue = report(world)
    assert f"**Same crash as** {NAMED}: shared frames" in said(issue)
    assert (Marker.find(said(issue)).same, Marker.find(said(issue)).elsewhere) == ((), (lib.id, 1))
    github.advance(60)
    history.merge("Keep the start symbol", closes=lib.issues[1])
    world.night()
    assert "not yet in a release of gramlib" in said(issue)
    github.advance(60)
    history.release("v0.1.12"), issue.close()
    world.night()
    assert "fixed in gramlib 0.1.12" in said(issue) and "You have 0.1.11" in said(issue)
    assert not [call for call in calls_to(github, lib) if call.is_write] and len(issue.replies) == 1


@pytest.mark.parametrize(
    ("world", "fate"),
    [("app", "private"), ("action", "private"), ("app", "deleted"), ("action", "unfollowed"), ("app", "issue deleted")],
    indirect=["world"],
)
def test_a_comment_ceases_to_name_what_is_gone(github, world, fate):
    lib = library(github)
    world.repo.push({SETTINGS: FOLLOW})
    world.night()
    issue = report(world)
    issue.close()
    {
        "private": lib.set_private,
        "deleted": lib.delete,
        "unfollowed": lambda: world.repo.push({SETTINGS: ""}),
        "issue deleted": lib.issues[1].delete,
    }[fate]()
    world.night()
    assert "gramlib" not in said(issue) and str(lib.id) not in said(issue) and issue.labels == ["crash"]


@both_ways
def test_an_upstream_that_went_private_since_the_last_poll_is_not_named(github, world):
    lib = library(github)
    world.repo.push({SETTINGS: FOLLOW})
    world.night()
    lib.set_private()
    assert report(world).replies == []


def test_a_lost_cache_does_not_cost_a_comment_its_match(github, tmp_path, monkeypatch):
    with served("action", github, tmp_path) as world:
        lib = library(github)
        world.repo.push({SETTINGS: FOLLOW}), world.night()
        before = said(issue := report(world))
        world.workflow.cache = None
        issue.comment("Any news?"), world.settle()
        assert NAMED in before and said(issue) == before
        with github.quiet():
            for _ in range(300):
                github.advance(1), lib.open_issue("A change", pull_request=True)
        monkeypatch.setattr("bot.tracker.quotas.UPSTREAM_SHARE", 0.002)
        world.night()
        assert said(issue) == before


def test_a_later_upstream_issue_is_named_once_it_has_a_fix(github, stage):
    lib = github.create_repo("lib/gramlib", installed=False)
    stage.settle()
    issue = report(stage)
    github.advance(60)
    theirs = lib.open_issue(*through(None))
    stage.night()
    assert issue.replies == []
    github.advance(60)
    theirs.comment("Fixed in gramlib 0.1.12.", "maria"), theirs.close()
    stage.night()
    assert "fixed in gramlib 0.1.12" in said(issue)


@pytest.mark.parametrize("stage", ["sqlite", "postgresql"], indirect=True)
def test_one_copy_serves_all_followers_and_goes_with_the_last(github, stage):
    lib, other = library(github), github.create_repo("beta/gadgets")
    lib.issues[1].close()
    other.push({SETTINGS: "upstream: [Lib/Gramlib]"})
    stage.settle()
    assert copied(stage) == [1] and len(stage.runtime.repository_ids()) == 2
    github.calls.clear()
    stage.run("nightly")
    assert 0 < len(calls_to(github, lib)) <= 4
    stage.settings(""), stage.settle()
    assert copied(stage) == [1]
    github.uninstall(other.installation), stage.settle()
    assert copied(stage) == [] and "gramlib" not in stage.stored().lower()


def test_the_newest_issues_come_first_within_a_tenth_of_the_quota(github, stage):
    lib = github.create_repo("lib/gramlib", installed=False)
    lib.fill(10, pull_requests=1490)
    github.limits.quota = 100
    assert "copied further" in stage.night().notes[0]
    assert len(calls_to(github, lib)) <= 10
    numbers = [number for number, issue in lib.issues.items() if not issue.pull_request]
    assert copied(stage) == numbers[-len(copied(stage)) :] != numbers
    stage.night()
    assert len(calls_to(github, lib)) <= 2
    new_hour(stage), github.limits.reset()
    assert stage.night().notes == [] and copied(stage) == numbers


def test_an_upstream_with_an_ip_allow_list_is_read_without_a_token(github, stage):
    lib = library(github)
    lib.has_ip_allow_list = True
    lib.issues[1].comment("Fixed in 0.1.12", "maria"), lib.issues[1].close()
    stage.settle()
    assert "fixed in gramlib 0.1.12" in said(report(stage))


def test_an_upstream_that_fails_holds_up_no_reply_and_is_added_later(github, stage):
    library(github), stage.settle()
    github.faults.append(outage := Fault(502, path="gramlib", times=None))
    issue = stage.repo.open_issue(*through("widgets"))
    stage.webhook(issue)
    assert issue.labels == ["crash"] and issue.replies == []
    assert stage.night().failures == []
    outage.times = 0
    stage.night()
    assert NAMED in said(issue)


def test_a_repository_that_its_owners_defaults_list_does_not_follow_itself(github, stage):
    stage.settings("upstream: [Acme/Widgets]")
    stage.repo.open_issue(*QUESTION)
    assert stage.night().notes == [] and copied(stage) == []


def test_the_marker_forgets_a_private_upstream_even_if_a_template_never_showed_it(github, stage):
    lib = library(github)
    stage.repo.push({".github/crashbot/templates/comment.md": "Thanks for the report."}), stage.settle()
    issue = report(stage)
    assert str(lib.id) in said(issue)
    lib.set_private(), stage.night()
    assert str(lib.id) not in said(issue)


def test_a_copy_goes_back_only_so_far(github, stage, monkeypatch):
    monkeypatch.setattr(copies, "MAX_ISSUES", 15)
    github.create_repo("lib/gramlib", installed=False).fill(50, pull_requests=450)
    assert stage.night().notes == [] and len(copied(stage)) == 20


def test_a_renamed_upstream_keeps_its_copy(github, stage):
    lib = library(github)
    stage.settle(), lib.rename("lib/grammars"), stage.night()
    assert "`lib/grammars#1`" in said(report(stage))


def test_a_repository_on_another_host_is_never_asked_for(github, stage):
    lib = library(github)
    stage.settings("upstream: [https://github.example/lib/gramlib]")
    first = stage.repo.open_issue(*through("widgets"))
    first.comment("Duplicate of https://github.example/lib/gramlib/issues/1", "maria")
    stage.settle()
    assert "gramlib issue" not in said(report(stage)) and calls_to(github, lib) == []
    assert "upstream 1 is no public repository on" in stage.night().notes[0]


@pytest.mark.parametrize(
    ("world", "mark"), [("action", "comment"), ("app", "close"), ("app", "command")], indirect=["world"]
)
def test_a_maintainers_mark_is_remembered_without_following(github, world, mark):
    lib = library(github)
    world.night()
    first = report(world)
    if mark == "close":
        first.close(duplicate_of=lib.issues[1])
    else:
        first.comment({"comment": "Duplicate of", "command": "/crashbot same"}[mark] + " lib/gramlib#1", "maria")
    world.settle()
    later = report(world, author="bob")
    assert f"{NAMED}: a maintainer said so on `#1`" in said(later) and "upstream" not in later.labels
    world.night()
    assert NAMED in said(later)
    lib.set_private(), world.night()
    assert "lib/gramlib" not in said(later) + said(first)


@pytest.mark.parametrize(("author", "holds_for_others"), [("maria", True), ("alice", False)])
def test_a_rejected_match_stays_rejected(github, stage, author, holds_for_others):
    library(github), stage.settle()
    first = report(stage)
    command = first.comment("/crashbot not lib/gramlib#1", author)
    stage.settle()
    assert set(command.reactions) == {"+1"} and NAMED not in said(first) and first.labels == ["crash"]
    assert (NAMED not in said(report(stage, author="bob"))) == holds_for_others


def test_classify_leaves_out_a_match_that_the_reporter_rejected(github, stage, monkeypatch):
    library(github), stage.settle()
    issue = report(stage)
    for name, value in stage.env.items():
        monkeypatch.setenv(name, value)
    assert classify_remote(f"acme/widgets#{issue.number}", 5, {}).elsewhere
    issue.comment("/crashbot not lib/gramlib#1", issue.author), stage.settle()
    assert not classify_remote(f"acme/widgets#{issue.number}", 5, {}).elsewhere


def test_a_reporter_cannot_make_the_bot_look_repositories_up(github, stage):
    library(github), stage.settle()
    report(stage).comment("/crashbot not some/thing#1 some/other#2"), stage.settle()
    assert not [call for call in github.calls if "/some/" in call.path]


def test_an_ignored_issues_comment_is_withdrawn_too(github, stage):
    lib = library(github)
    stage.settle()
    issue = report(stage)
    issue.comment("/crashbot ignore", "maria"), stage.settle(), stage.night()
    assert NAMED in said(issue)
    lib.set_private(), stage.night()
    assert "gramlib" not in said(issue)


def test_an_export_has_the_mark_only_while_its_target_is_public(github, stage):
    lib = library(github)
    stage.repo.open_issue(*QUESTION).close(duplicate_of=lib.issues[1])
    stage.settle()
    assert json.loads(next(exported_lines(stage.runtime.tracker(stage.id))))["duplicate_elsewhere"] == "lib/gramlib#1"
    lib.set_private()
    assert "gramlib" not in next(exported_lines(stage.runtime.tracker(stage.id)))


def test_classify_and_doctor_know_the_upstreams(github, stage, monkeypatch, capsys):
    lib = library(github)
    stage.settle()
    stage.repo.open_issue(*through("widgets"))
    for name, value in stage.env.items():
        monkeypatch.setenv(name, value)

    def bot(*arguments):
        with pytest.raises(SystemExit):
            main(list(arguments))
        return capsys.readouterr().out

    assert "lib/gramlib#1 (open)" in bot("classify", "acme/widgets#1")
    lib.set_private()
    assert "its upstream lib/gramlib is no public repository" in " ".join(bot("doctor").split())


def test_a_deleted_issue_that_no_comment_names_leaves_the_copy(github, stage):
    lib = library(github)
    lib.open_issue(*QUESTION, at=days_ago(2))
    stage.night()
    lib.issues[1].delete()
    stage.night()
    assert copied(stage) == [2]


@pytest.mark.parametrize("fate", ["renamed", "renamed unseen", "deleted"])
def test_whoever_takes_an_upstreams_old_name_is_not_followed(github, stage, fate):
    lib = library(github)
    stage.night()
    issue = report(stage)
    lib.delete() if fate == "deleted" else lib.rename("lib/grammar")
    if fate != "renamed unseen":
        stage.night()
    taken = library(github)
    taken.issues[1].comment("/crashbot fixed-in 9.9.9", "maria")
    notes = stage.night().notes
    assert "9.9.9" not in said(issue) and str(taken.id) not in said(issue)
    assert ("lib/grammar#1" in said(issue)) == (fate != "deleted")
    assert [note for note in notes if "upstream 1 is" in note]
