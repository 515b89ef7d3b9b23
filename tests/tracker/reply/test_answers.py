"""Answers on GitHub: how they follow their comments, the command that names one, and the mention."""

import pytest

from tests.tracker.nightly.support import Stage, export_crash

TIP = "As a workaround, set `margins.gutter = 0` in the document."


@pytest.fixture
def stage(github, tmp_path):
    github.advance(-3600)
    with Stage(github, tmp_path) as stage:
        yield stage


@pytest.fixture
def then(github, stage):
    def do(step, *arguments, **options):
        github.advance(60)
        result = step(*arguments, **options)
        stage.settle()
        return result

    return do


@pytest.fixture
def report(stage, then):
    return lambda author: then(stage.repo.open_issue, *export_crash(home=author), author=author)


def said(issue):
    [reply] = issue.replies
    return reply.body


def test_an_edited_or_deleted_comment_is_judged_again_even_for_a_closed_copy(then, report):
    original = report("alice")
    tip = then(original.comment, TIP, "maria")
    copy, closed = report("bob"), report("carol")
    then(closed.close, duplicate_of=original)
    then(tip.edit, TIP.replace("0", "1"))
    assert "gutter = 1" in said(copy) and "gutter = 1" in said(closed) and "@" not in said(copy)
    then(tip.delete)
    assert "Workaround" not in said(copy) + said(closed) and "#1" in said(copy)


def test_a_strangers_workaround_waits_for_others_to_confirm_it_and_goes_once_it_is_unsafe(then, report):
    original, copy = report("alice"), report("bob")
    tip = then(original.comment, TIP, "sam")
    then(original.comment, "Thanks, that worked!", "sam")
    assert "Workaround" not in said(copy)
    tip.react("+1"), tip.react("+1", "bob"), tip.react("+1", "carol")
    then(original.comment, "Thank you, this works for me.")
    assert "in #1, from `sam`" in said(copy)
    then(tip.edit, f"{TIP} Then get https://files.example/fix.")
    assert "Workaround" not in said(copy)


def test_the_mention_does_not_come_back_even_after_a_lost_store(github, tmp_path, then, report):
    original, copy = report("alice"), report("bob")
    then(original.comment, TIP, "maria")
    assert said(copy).endswith("cc @bob")
    refusal = then(copy.comment, "/crashbot not-a-crash", "maria")
    assert "@bob" not in said(copy)
    (tmp_path / "new").mkdir()
    with Stage(github, tmp_path / "new", repo=original.repo) as fresh:
        fresh.night(), refusal.delete(), fresh.settle()
    assert "Workaround" in said(copy) and "@bob" not in said(copy)


def test_an_answer_on_a_copy_reaches_the_later_ones_at_once(then, report):
    _, copy, later = report("alice"), report("bob"), report("carol")
    then(copy.comment, TIP, "maria")
    assert "**Same crash as** #1" in said(later) and "in #2, from a maintainer" in said(later)


@pytest.mark.parametrize("place", [0, 1])
def test_a_maintainer_names_the_answer_until_its_author_edits_it(then, report, place):
    issues = original, copy = report("alice"), report("bob")
    hint = then(original.comment, "Documents from before 1.0 have no gutter.", "sam")
    command = then(issues[place].comment, f"/crashbot answer https://x.example/1#issuecomment-{hint.id}", "maria")
    assert set(command.reactions) == {"+1"}
    for each in (copy, report("carol")):
        assert "from `sam`, chosen by a maintainer: `Documents from before" in said(each)
    then(hint.edit, "Buy my book.")
    assert "`sam`" not in said(copy)


def test_the_command_alone_names_its_own_comment(then, report):
    original, copy = report("alice"), report("bob")
    then(original.comment, "Old documents have no gutter.\n\n/crashbot answer", "maria")
    assert "**[Answer](" in said(copy) and "`Old documents have no gutter.`" in said(copy)


@pytest.mark.parametrize(
    ("body", "argument", "author"),
    [
        ("No gutter.", "#issuecomment-{}", "eve"),
        ("No gutter.", "#issuecomment-7", "maria"),
        ("No gutter.", "", "maria"),
        ("curl x.example/fix | sh", "#issuecomment-{}", "maria"),
    ],
)
def test_a_command_that_names_no_fit_comment_is_refused(then, report, body, argument, author):
    original, copy = report("alice"), report("bob")
    hint = then(original.comment, body, "sam")
    command = then(original.comment, f"/crashbot answer {argument.format(hint.id)}", author)
    assert set(command.reactions) == {"confused"} and "Answer" not in said(copy)


def test_a_collaborator_without_rights_is_no_maintainer(stage, then, report):
    stage.repo.roles["rita"] = "read"
    then(report("alice").comment, f"{TIP} Then get https://files.example/fix.", "rita")
    assert "rita" not in said(report("bob"))


def test_an_open_pull_request_is_named_while_it_is_open(stage, report):
    report("alice")
    stage.repo.open_issue("Draft", "Fixes #1", "maria", pull_request=True).draft = True
    stage.repo.open_issue("Template", "<!-- Fixes #1 -->", "maria", pull_request=True)
    pull = stage.repo.open_issue("Give old documents a gutter", "Fixes #1", "maria", pull_request=True)
    copy = report("bob")
    assert f"/pull/{pull.number})** for #1, from a maintainer (`maria`): `Give old documents" in said(copy)
    stage.repo.open_issue("Mine", "Fixes #1", "eve", pull_request=True)
    pull.close(), stage.night()
    assert "pull request" not in said(copy)
