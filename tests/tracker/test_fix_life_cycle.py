"""A crash from its report to its return, on a fake GitHub whose history is a real git repository."""

import pytest

from tests.cli.test_action import Workflow
from tests.fake_github.history import History
from tests.support.git import DAY
from tests.tracker.nightly.support import Stage, export_crash


@pytest.fixture(params=["app", "action"])
def world(request, github, tmp_path):
    """The repository, and a function that lets the bot deal with all that has happened."""
    github.advance(-40 * DAY)
    if request.param == "app":
        with Stage(github, tmp_path) as stage:
            yield stage.repo, stage.settle
        return
    workflow = Workflow(github, tmp_path)
    workflow.night()  # The only one, so that every later run starts from a store that knows nothing.

    def settle():
        for hook in github.take_webhooks():
            if hook.payload["sender"]["type"] != "Bot":
                done = workflow.run(hook.event, hook.body)
                assert done.exit_code == 0, done.output

    yield workflow.repo, settle


def said(issue):
    [reply] = issue.replies
    return reply.body


def test_a_report_its_fix_the_release_a_backport_and_the_regression(github, world, tmp_path):
    repo, settle = world
    history = History(repo, tmp_path / "git")

    def then(step, *arguments, **options):
        github.advance(3 * DAY)
        result = step(*arguments, **options)
        settle()
        return result

    def report(version, author):
        return then(repo.open_issue, *export_crash(version=version), author=author)

    then(history.release, "v1.4.1"), then(history.release, "v1.5.0")
    original = report("1.5.0", "alice")
    assert original.replies == [] and original.labels == ["crash"]
    fix = then(history.merge, "Give old documents a gutter", closes=original)

    early, closed, old_line = report("1.5.0", "bob"), report("1.5.0", "carol"), report("1.4.1", "dave")
    assert "#1 (fixed by #2)" in said(early) and "not yet released" in said(early)
    assert early.labels == ["crash", "possible-duplicate"]
    then(closed.close, duplicate_of=original)

    then(history.release, "v1.5.1")
    for waited in (early, closed):
        assert "#1 (fixed in 1.5.1 by #2)" in said(waited) and "You have 1.5.0: please upgrade to 1.5.1" in said(waited)
    assert "You have 1.4.1: please upgrade to 1.5.1" in said(old_line)

    history.git.switch("1.4", "v1.4.1"), history.git.pick(fix, "-x")
    then(history.release, "v1.4.2")
    late = report("1.4.1", "erin")
    assert "#1 (fixed in 1.4.2 by #2)" in said(late) and "You have 1.4.1: please upgrade to 1.4.2" in said(late)
    assert late.labels == ["crash", "possible-duplicate"]
    assert "upgrade to 1.4.2" in said(old_line) and "upgrade to 1.5.1" in said(early)

    history.git.switch("main")
    then(history.release, "v1.6.0")
    back = report("1.6.0", "frank")
    assert "**Possible regression:** same crash as #1 (fixed in 1.5.1 by #2)" in said(back)
    assert "You have 1.6.0" in said(back) and "reported again" not in said(back)
    assert back.labels == ["crash", "regression"]
    assert f"reported again in #{back.number}" in said(report("1.6.0", "grace"))


def test_a_report_a_copy_a_workaround_the_release_one_mention_and_a_failed_upgrade(github, world, tmp_path):
    repo, settle = world
    history, texts = History(repo, tmp_path / "git"), []

    def then(step, *arguments, **options):
        github.advance(DAY)
        result = step(*arguments, **options)
        settle()
        texts.extend(reply.body for issue in list(repo.issues.values())[1:2] for reply in issue.replies)
        return result

    then(history.release, "v1.5.0")
    original = then(repo.open_issue, *export_crash(version="1.5.0"))
    copy = then(repo.open_issue, *export_crash(version="1.5.0", home="bob"), author="bob")
    assert "**Same crash as** #1" in said(copy) and "@" not in said(copy)

    tip = then(original.comment, "As a workaround, set `margins.gutter = 0` in the document.", "maria")
    assert f"#issuecomment-{tip.id})** in #1, from a maintainer (`maria`): `As a workaround, set" in said(copy)
    assert said(copy).endswith("cc @bob")
    late = then(repo.open_issue, *export_crash(version="1.5.0", home="carol"), author="carol")
    assert "[Workaround]" in said(late) and "@" not in said(late)

    then(history.merge, "Give old documents a gutter", closes=original)
    assert "not yet released" in said(copy) and "[Workaround]" in said(copy) and "@" not in said(late)
    then(history.release, "v1.5.1")
    assert "please upgrade to 1.5.1" in said(copy) and "please upgrade to 1.5.1" in said(late)
    assert said(late).endswith("cc @carol")

    then(copy.comment, "I upgraded to 1.5.1 and it still crashes.", "bob")
    assert "**Possible regression:**" in said(copy) and "You have 1.5.1" in said(copy)
    assert copy.labels == ["crash", "regression"] and late.labels == ["crash", "possible-duplicate"]
    # GitHub notifies whenever an edit adds a mention.
    assert [text.count("@bob") for text in texts] == [0] + [1] * (len(texts) - 1)


def test_a_correction_holds_for_the_next_report(github, world):
    repo, settle = world
    github.advance(40 * DAY)
    first = repo.open_issue(*export_crash())
    command = first.comment("/crashbot fixed-in 1.4.3", "maria")
    settle()
    later = repo.open_issue(*export_crash(version="1.4.1"), author="bob")
    settle()
    assert set(command.reactions) == {"+1"} and "please upgrade to 1.4.3" in said(later)


def test_a_burst_labels_its_root_at_once_and_a_person_can_undo_that(github, world):
    repo, settle = world
    github.advance(40 * DAY)

    def report(author):
        issue = repo.open_issue(*export_crash(), author=author)
        settle()
        return issue

    root, _, _ = map(report, ("alice", "bob", "bob"))
    assert root.labels == ["crash"]
    report("carol"), root.comment("Any news?"), settle()
    assert root.labels == ["crash", "crash-burst"]
    root.unlabel("crash-burst"), report("dave")
    assert root.labels == ["crash"]
