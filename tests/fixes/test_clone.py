from datetime import UTC, datetime

import pytest

from bot.errors import InputError
from bot.fixes.clone import read_clone
from tests.support.git import Git


@pytest.fixture
def git(tmp_path):
    git = Git(tmp_path / "widgets")
    git.release("v1.4.0")
    git.run("branch", "1.4")
    return git


def traced_fix(git, commit=None, **options):
    return read_clone(git.folder).traced_fix(5, commit, **options)


def test_a_fix_is_in_the_first_release_that_descends_from_it(git):
    fix = git.commit("Guard the cache (#7)")
    assert (traced_fix(git, fix).versions, traced_fix(git, fix[:8]).pull_request) == ((), 7)
    git.release("v1.5.0", "v1.5.1", "v1.6.0")
    assert traced_fix(git, fix).versions == ("1.5.0",)
    assert traced_fix(git, "0" * 40) is traced_fix(git) is None


def test_a_release_that_was_branched_before_the_fix_lacks_it(git):
    git.run("branch", "1.5")
    fix = git.commit()
    git.switch("1.5"), git.release("v1.5.0"), git.switch("main"), git.release("v1.6.0")
    assert traced_fix(git, fix).versions == ("1.6.0",)


@pytest.mark.parametrize(
    "backport",
    [
        lambda git, fix: git.pick(fix, "-x"),
        lambda git, fix: git.pick(fix),
        lambda git, fix: git.commit("[1.4] Guard the cache (#7) (#9)"),
        lambda git, fix: git.commit("Backport PR #7: guard it"),
        lambda git, fix: git.commit("Guard the old cache too\n\nFixes #5"),
    ],
)
def test_a_backport_counts_and_says_nothing_of_later_lines(git, backport):
    git.release("v1.5.0")
    fix = git.commit("Guard the cache (#7)")
    git.switch("1.4"), git.release("v1.4.1"), backport(git, fix), git.release("v1.4.2")
    assert (traced_fix(git, fix).versions, traced_fix(git, fix).onward) == (("1.4.2",), False)
    git.switch("main"), git.release("v1.6.0", "v1.7.0")
    assert (traced_fix(git, fix).versions, traced_fix(git, fix).onward) == (("1.4.2", "1.6.0"), True)


def test_a_fix_that_is_merged_forward_has_a_first_release_on_each_line(git):
    git.release("v1.5.0")
    git.switch("1.4")
    fix = git.commit()
    git.release("v1.4.1"), git.switch("main"), git.merge("1.4"), git.release("v1.5.1", "v1.6.0")
    assert traced_fix(git, fix).versions == ("1.4.1", "1.5.1")


def test_lines_that_inherit_a_fix_are_left_out_where_release_branches_are_merged_back(git):
    fix = git.commit("Guard the cache (#7)")
    git.release("v1.5.0", "v1.6.0", "v1.7.0")
    git.switch("1.4"), git.pick(fix, "-x"), git.switch("main"), git.merge("1.4"), git.release("v1.8.0")
    assert traced_fix(git, fix).versions == ("1.5.0",)
    git.switch("1.4"), git.release("v1.4.1"), git.switch("main"), git.merge("1.4"), git.release("v1.9.0")
    assert traced_fix(git, fix).versions == ("1.4.1", "1.5.0")


def test_an_attempt_from_before_a_reopening_is_no_fix_and_nor_is_its_later_backport(git):
    first = git.commit("Guard the cache, fixes #5")
    reopened = traced_fix(git).at
    git.switch("1.4"), git.pick(first), git.release("v1.4.1"), git.switch("main")
    assert traced_fix(git, reopened=reopened) is None
    second = git.commit("Guard it properly, fixes #5")
    git.release("v1.5.0")
    assert traced_fix(git, second, reopened=reopened).versions == ("1.5.0",)


def test_the_commits_of_a_merged_pull_request_can_be_picked_and_the_merge_reverted(git):
    git.switch("topic", "main")
    inner = git.commit("Guard the cache, fixes #5")
    git.switch("main")
    merge = git.merge("topic", "Merge pull request #7 from alice/topic")
    git.switch("1.4"), git.pick(inner, "-x"), git.release("v1.4.1"), git.switch("main")
    assert (traced_fix(git, merge).versions, traced_fix(git, merge).pull_request) == (("1.4.1",), 7)
    git.revert(merge, "-m", "1")
    assert traced_fix(git, merge).reverted and traced_fix(git).reverted


def test_a_reverted_fix_is_none_until_it_lands_again(git):
    fix = git.commit("Guard the cache, fixes #5")
    revert = git.revert(fix)
    git.release("v1.5.0")
    assert traced_fix(git, fix).reverted and traced_fix(git).reverted
    git.revert(revert), git.release("v1.6.0")
    assert traced_fix(git, fix).versions == traced_fix(git).versions == ("1.6.0",)


def test_a_pull_request_can_be_reverted_by_its_number_and_done_anew(git):
    fix = git.commit("Guard the cache (#7)")
    git.commit('Revert "Guard the cache" (#8)\n\nReverts acme/widgets#7'), git.release("v1.5.0")
    assert traced_fix(git, fix).reverted
    git.commit("Guard it properly\n\nFixes #5"), git.release("v1.6.0")
    assert traced_fix(git, fix).versions == ("1.6.0",)


def test_a_backport_that_was_reverted_leaves_the_others(git):
    fix = git.commit()
    git.release("v1.5.0"), git.switch("1.4"), git.revert(git.pick(fix, "-x")), git.release("v1.4.1")
    assert traced_fix(git, fix).versions == ("1.5.0",)


@pytest.mark.parametrize(
    ("message", "counts"),
    [
        ("Fixes #5", True),
        ("Guard it\n\ncloses: #4, resolved acme/widgets#5.", True),
        ("Fix https://github.com/acme/widgets/issues/5", True),
        ("Fixes #55", False),
        ("Fixes other/widgets#5", False),
        ("This does not fix #5", False),
        ("See #5, and the prefix #5", False),
    ],
)
def test_a_commit_names_the_issue_that_it_fixes(git, message, counts):
    git.run("remote", "add", "origin", "git@example.com:acme/widgets.git")
    git.commit(message), git.release("v1.5.0")
    assert bool(traced_fix(git)) == counts


def test_only_the_last_attempt_that_was_merged_counts(git):
    git.commit("Fixes #5"), git.release("v1.5.0")
    second = git.commit("Really fixes #5")
    git.release("v1.6.0"), git.switch("topic", "main"), git.commit("Another idea that fixes #5")
    assert (traced_fix(git).commit, traced_fix(git).versions) == (second, ("1.6.0",))
    assert traced_fix(git, opened=datetime(2025, 1, 1, tzinfo=UTC)) is None


def test_a_bare_clone_with_tags_of_one_second_and_a_new_scheme(tmp_path):
    git = Git(tmp_path / "widgets", clock=lambda: 1_700_000_000)
    git.release("2023.1")
    fix = git.commit()
    git.tag("2023.2", annotated=False), git.release("v1.0")
    git.run("clone", "--bare", ".", "../bare.git")
    assert read_clone(tmp_path / "bare.git").traced_fix(5, fix).versions == ("2023.2",)


def test_an_unusable_clone_gets_one_line(git, tmp_path):
    git.commit(), git.run("clone", "--depth=1", f"file://{git.folder}", "../shallow")
    git.run("clone", "--no-tags", ".", "../untagged")
    Git(tmp_path / "empty"), (git.folder / "src").mkdir()
    odd = Git(tmp_path / "odd")
    odd.release("nightly")
    causes = {"shallow": "is shallow", "untagged": "no tags", "empty": "no tags", "odd": "names a version"}
    for name, cause in (causes | {"widgets/src": "not a git repository", "absent": "no such folder"}).items():
        with pytest.raises(InputError, match=f"{name}: .*{cause}[^\n]*$"):
            read_clone(tmp_path / name)
