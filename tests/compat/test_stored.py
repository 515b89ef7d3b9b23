"""What an earlier release stored opens whole: its database, its queued jobs and its comments."""

import json
import re
import sqlite3
from contextlib import closing, contextmanager
from types import SimpleNamespace

import pytest

from tests.compat import internals, outside, stored
from tests.compat.shapes import breaks, kept
from tests.fake_github import BOT, FakeGitHub
from tests.fake_github.history import History
from tests.fake_index import FakeIndex
from tests.store.databases import KINDS
from tests.support.process import SCALED_DOWN, Service
from tests.support.samples import crash

pytestmark = pytest.mark.system


@contextmanager
def restored(folder, scratch):
    """The tracker and the database as the release left them, with each issue under the name of its part."""
    with FakeGitHub(check=False) as github:
        repo = stored.restore_github(github, folder, scratch)
        parts = json.loads((folder.parent / "parts.json").read_text())
        database = {"CRASHBOT_DATABASE_URL": stored.restore_database(folder, scratch)}
        yield SimpleNamespace(
            folder=folder,
            github=github,
            repo=repo,
            database=database,
            settings=outside.NOWHERE | github.app_env(scratch) | SCALED_DOWN | database,
            before={reply.id: reply.body for issue in repo.issues.values() for reply in issue.replies},
            **{part: repo.issues[number] for part, number in parts.items()},
        )


@pytest.fixture
def old(release, tmp_path):
    with restored(release / "sqlite", tmp_path) as world:
        yield world


# One worker runs all tests of one database, so that the service is started once for them.
@pytest.fixture(scope="module", params=[pytest.param(kind, marks=pytest.mark.xdist_group(kind)) for kind in KINDS])
def served(release, request, tmp_path_factory):
    """After today's `bot serve` has worked off the old queue, with no new webhook."""
    scratch = tmp_path_factory.mktemp("served")
    port = outside.INDEX_PORTS[request.param]
    with restored(release / request.param, scratch) as world, FakeIndex(port=port) as index:
        outside.publish(index, "doodad"), outside.publish(index, "gadget")
        world.index = index
        world.settings["CRASHBOT_PACKAGE_INDEX"] = index.url
        world.jobs = stored.jobs(world.database["CRASHBOT_DATABASE_URL"])
        # The bot could otherwise learn from these what the stored cases must tell it.
        world.unlabelled.timeline.clear()
        world.deleted.timeline.clear()
        with Service(world.settings, scratch) as world.service:
            world.service.ready().idle(300)
            yield world


def named(issue):
    """The issues that the bot's only comment calls the same crash, as the repository's own template prints them."""
    [reply] = issue.replies
    return [int(number) for number in re.findall(r"same\.number=(\d+);", reply.body)]


def sql(world, statement):
    with closing(sqlite3.connect(stored.sqlite_file(world.database["CRASHBOT_DATABASE_URL"]))) as database, database:
        return database.execute(statement).fetchall()


def test_the_running_job_and_the_queued_ones_are_done(served):
    assert 1 in named(served.running)
    assert 5 in named(served.queued)
    assert {"kind: crash", "seen-before"} <= set(served.queued.labels)
    assert [line for line in served.service.log() if line["level"].lower() == "error"] == []
    now = stored.jobs(served.database["CRASHBOT_DATABASE_URL"])
    unfinished = [job for job, state in served.jobs.items() if state != "SUCCESS"]
    # A job that finished over a day ago has been pruned, and these have only just finished.
    assert len(unfinished) > 5 and {now.get(job) for job in unfinished} == {"SUCCESS"}


def test_what_only_later_releases_stored_still_holds(served):
    if not hasattr(served, "asking"):
        assert served.folder.parent == outside.releases()[0]
        return
    assert "`doodad<2.0`" in served.asking.replies[0].body, "the queued look-up"
    assert "`gadget<2.0`" in served.looked_up.replies[0].body
    assert {name.partition("-")[0] for name in served.index.opened} == {"doodad"}, "the stored answer"
    assert "elsewhere.link=gramlib issue 1" in served.downstream.replies[0].body, "the copy of the upstream"
    assert "elsewhere.link=gramlib issue 2" in served.linked.replies[0].body, "the maintainer's link"
    assert named(served.repeat) == [9], "an issue that was edited after it was closed"
    assert "same.fixed_in=1.3.0;" in served.repeat.replies[0].body
    assert served.no_crash.labels == []


def test_the_old_comment_is_edited_and_its_label_taken_off(served):
    assert 1 in named(served.answered)
    assert served.answered.replies[0].id in served.before
    assert "wants-trace" not in served.answered.labels


def test_a_rejected_match_stays_rejected(served):
    assert 2 not in named(served.rejected)
    assert 3 not in named(served.unmarked), "only the database knows of this one"
    assert "seen-before" not in served.rejected.labels + served.unmarked.labels


def test_what_people_undid_stays_undone(served):
    assert served.unlabelled.labels == ["kind: crash"]
    assert served.deleted.replies == []
    [reply] = served.ignored.replies
    assert reply.body == served.before[reply.id]


def test_the_routes(served, release):
    served.waiting.edit(title="Segfault at every start")
    hook = served.github.take_webhooks()[-1]
    old = json.loads((release / "routes.json").read_text())
    assert kept(old, outside.routes(served.service, hook)) == old


def test_an_old_issue_is_found_by_its_stored_fingerprint_alone(old):
    sql(old, "UPDATE issues SET title = 'Blank', body = '' WHERE number = 1")
    old.repo.issues[1].title, old.repo.issues[1].body = "Blank", ""
    [verdict] = outside.json_lines(outside.bot(f"classify acme/widgets#{old.running.number} --json", old.settings))
    likely = [each for each in verdict["duplicates"] if each["confidence"] == "likely"]
    assert (1, crash(1)[0]) in [(each["number"], each["title"]) for each in likely]


def test_fingerprints_keep_every_field(old):
    fingerprints = [data for (data,) in sql(old, "SELECT fingerprint FROM entries WHERE fingerprint IS NOT NULL")]
    assert len(fingerprints) > 10
    for data in fingerprints:
        # Nothing compares `addresses` any more, since frames have their build's offsets.
        fields = {key: value for key, value in json.loads(data).items() if key not in ("format", "addresses")}
        assert fields["vector"] or not fields["crashes"]
        assert kept(fields, internals.reread_fingerprint(data)) == fields


def test_jobs_keep_every_kind_and_field(release):
    jobs = outside.json_lines((release / "jobs.jsonl").read_text())
    renamed = [job | {"kind": {"package": "questions"}.get(job["kind"], job["kind"])} for job in jobs]
    assert jobs and kept(jobs, [internals.reread_job(job) for job in jobs]) == renamed


def test_the_mirror_is_whole(old, tmp_path):
    """GitHub's copy of the oldest issue is blanked, so its text can come only from the database."""
    old.repo.issues[1].body = old.repo.issues[1].comments[0].body = ""
    outside.bot("sync acme/widgets --export export.jsonl", old.settings, cwd=tmp_path)
    texts = (
        re.sub(r"127\.0\.0\.1:\d+", "", (folder / "export.jsonl").read_text()) for folder in (old.folder, tmp_path)
    )
    before, after = (outside.json_lines(text)[:8] for text in texts)
    assert kept(before, after) == before


def test_the_digest_of_the_old_database(old):
    if hasattr(old, "repeat"):  # The fix of an issue that was edited after its closing would wait for a sync.
        sql(old, "UPDATE issues SET text_at_close = NULL")
    [before] = json.loads((old.folder / "digest.json").read_text())
    [after] = outside.json_lines(outside.bot("digest acme/widgets --json", old.database))
    assert breaks(before, after) == []
    assert (after["issues"], after["crashes"]) == (before["issues"], before["crashes"])
    assert after["record"]["rejected"] == before["record"]["rejected"] > 0
    assert old.waiting.number in [each["issue"]["number"] for each in after["waiting"]]
    assert [7, old.attached.number] in [[issue["number"] for issue in group["issues"]] for group in after["groups"]]


def test_the_markers_outlive_a_lost_database(old, tmp_path):
    outside.bot("retriage", old.settings | {"CRASHBOT_DATABASE_URL": f"sqlite:///{tmp_path}/empty.db"})
    assert 1 in named(old.answered)
    assert old.answered.replies[0].id in old.before
    assert 2 not in named(old.rejected)
    assert len([issue for issue in old.repo.issues.values() if issue.author == BOT]) == 1, "one digest issue"


def test_the_fixes_of_old_issues_are_learned_in_the_background(old, tmp_path):
    """Issue 1 is made one that was closed before the upgrade, so that no event or listing tells of it."""
    history, fixed = old.repo.history or History(old.repo, tmp_path / "git"), old.repo.issues[1]
    fixed.state, fixed.state_reason, fixed.closed_at = "closed", "completed", fixed.updated_at
    fixed.timeline.append(("closed", "maria", None, fixed.closed_at))
    sql(old, "UPDATE issues SET state = 'closed', state_reason = 'completed', closed_at = updated_at WHERE number = 1")
    history.closers[1] = 99, history.git.commit("Check the glyph")
    history.git.release("v1.3.1")
    with Service(old.settings, tmp_path) as service:
        service.ready().idle(300)
    assert "fixed_in=1.3.1;" in old.answered.replies[0].body
