"""What one owner's repositories share: matches, defaults and a digest."""

import json

import pytest

from bot.cli import main
from bot.tracker.profile import load_profile, profile_problems
from tests.store.databases import either_kind
from tests.support.dependencies import through
from tests.tracker.neighbours.support import SETTINGS, said
from tests.tracker.nightly.support import CRASH, NO_TRACE, OTHER_CRASH, SIGNATURE, SIGNATURE_FILE, Stage, days_ago

OPT_IN = {SETTINGS: "siblings: true"}


@pytest.fixture
def stage(github, tmp_path, request):
    with Stage(github, tmp_path, either_kind(request)) as stage:
        yield stage


def sibling(github, name="acme/gadgets", **options):
    repo = github.create_repo(name, **options)
    repo.open_issue(*through("gadgets"), at=days_ago(20))
    return repo


def report(stage, texts=None):
    stage.settle()
    issue = stage.repo.open_issue(*(texts or through("widgets")))
    stage.settle()
    return issue


@pytest.mark.parametrize(
    ("ours", "theirs", "name", "private", "is_named"),
    [
        (OPT_IN, OPT_IN, "acme/gadgets", False, True),
        (OPT_IN, {}, "acme/gadgets", False, False),
        ({}, OPT_IN, "acme/gadgets", False, False),
        (OPT_IN, OPT_IN, "beta/gadgets", False, False),
        (OPT_IN, OPT_IN, "acme/gadgets", True, False),
    ],
)
def test_public_siblings_match_if_both_opt_in(github, stage, ours, theirs, name, private, is_named):
    sibling(github, name, private=private).push(theirs), stage.repo.push(ours)
    issue = report(stage)
    assert ("gadgets issue 1" in said(issue)) == is_named and issue.labels == ["crash"]


def test_a_siblings_fix_counts_only_for_a_reporter_who_runs_its_code(github, stage):
    stage.repo.push(OPT_IN)
    for name in ("gadgets", "gramlib"):
        (repo := sibling(github, f"acme/{name}")).push(OPT_IN)
        repo.issues[1].comment("Fixed in 0.1.12", "maria"), repo.issues[1].close()
        reply = said(report(stage))
        assert f"{name} issue 1" in reply and ("0.1.12" in reply) == (name == "gramlib")


def test_a_match_in_a_sibling_can_be_rejected(github, stage):
    sibling(github).push(OPT_IN), stage.repo.push(OPT_IN)
    issue = report(stage)
    assert "gadgets" in said(issue)
    issue.comment("/crashbot not acme/gadgets#1"), stage.settle()
    assert "gadgets" not in said(issue)


@pytest.mark.parametrize("change", ["private", "opts out", "uninstalled"])
def test_a_sibling_that_leaves_is_taken_out_of_comments_at_once(github, stage, change):
    other = sibling(github)
    other.push(OPT_IN), stage.repo.push(OPT_IN)
    issue = report(stage)
    assert "gadgets" in said(issue)
    {"private": other.set_private, "opts out": lambda: other.push({SETTINGS: ""})}.get(
        change, lambda: github.remove(other)
    )()
    stage.settle()
    assert "gadgets" not in said(issue)


def profile(stage):
    return load_profile(stage.runtime.tracker(stage.id), refresh=True)


def test_the_owners_files_are_defaults_key_by_key(github, stage):
    shared = "project: {name: everything, packages: [acme]}\nlabels: {crash: boom, regression: back}\nsiblings: true"
    github.create_repo("acme/.github", installed=False).push(
        {SETTINGS: shared, SIGNATURE_FILE: SIGNATURE, ".github/crashbot/templates/details.md": "Ask us at the forum."}
    )
    stage.settings("labels: {regression: null}")
    settings = profile(stage).settings
    assert (settings.labels.crash, settings.labels.regression, settings.siblings) == ("boom", None, True)
    assert settings.project.names == ["widgets", "acme"]
    issue = report(stage, CRASH)
    assert "fixed in widgets 1.4.0" in said(issue) and "Ask us at the forum." in said(issue)
    stage.repo.push({".github/crashbot/signatures/own.yml": SIGNATURE.replace("1.4.0", "1.5.0")})
    stage.settle()
    assert "fixed in widgets 1.5.0" in said(issue) and profile_problems(stage.runtime.tracker(stage.id)) == []


def test_a_push_to_the_defaults_reaches_every_repository_and_a_private_one_counts_for_nothing(github, stage):
    defaults = github.create_repo("acme/.github")
    issue = report(stage, CRASH)
    defaults.push({SIGNATURE_FILE: SIGNATURE}), stage.settle()
    assert "old documents" in said(issue)
    defaults.set_private(), stage.settle()
    assert "old documents" not in said(issue) and "old documents" not in repr(
        stage.runtime.tracker(stage.id).row().files
    )


def test_a_broken_default_is_named_and_its_last_good_text_stays(github, stage):
    defaults = github.create_repo("acme/.github", installed=False)
    defaults.push({SETTINGS: "labels: {crash: boom}"}), profile(stage)
    defaults.push({SETTINGS: "lables: {crash: bang}"})
    assert profile(stage).settings.labels.crash == "boom"
    [problem] = profile_problems(stage.runtime.tracker(stage.id))
    assert problem.startswith("owner's .github repository: .github/crashbot.yml:1: lables: unknown key")


def test_defaults_that_were_never_readable_may_ask_for_a_dry_run(github, stage):
    github.create_repo("acme/.github", installed=False).push({SETTINGS: "dry_run: true\nlables: x"})
    assert profile(stage).settings.dry_run


@pytest.mark.parametrize(("is_installed", "was_public"), [(True, False), (True, True), (False, True)])
def test_a_dry_run_in_defaults_that_are_private_still_holds(github, stage, is_installed, was_public):
    defaults = github.create_repo("acme/.github", installed=is_installed, private=not was_public)
    defaults.push({SETTINGS: "dry_run: true"}), stage.settle(), profile(stage)
    defaults.set_private(), stage.settle()
    issue = stage.repo.open_issue(*NO_TRACE)
    stage.settle()
    assert [note for note in stage.night().notes if "that repository is private or gone" in note]
    assert (issue.replies, issue.labels) == ([], [])
    defaults.set_private(False), defaults.push({SETTINGS: None}), stage.night()
    assert len(issue.replies) == 1


@pytest.mark.parametrize("text", [None, "dry_run: true", "labels: {crash: boom}"])
def test_defaults_that_a_query_may_not_reach_are_read_without_one(github, stage, text):
    defaults = github.create_repo("acme/.github", installed=False)
    defaults.refuses_queries = True
    defaults.push({SETTINGS: text})
    issue = report(stage, CRASH)
    assert issue.labels == {None: ["crash"], "dry_run: true": []}.get(text, ["boom"])


@pytest.fixture
def bot(stage, monkeypatch, capsys):
    for name, value in stage.env.items():
        monkeypatch.setenv(name, value)

    def run(*arguments):
        with pytest.raises(SystemExit) as exit:
            main([str(each) for each in arguments])
        return exit.value.code, *capsys.readouterr()

    return run


def test_an_owners_digest_has_one_group_for_a_crash_that_spans_repositories(github, stage, bot, tmp_path):
    sibling(github), sibling(github, "acme/vault", private=True), sibling(github, "beta/gadgets")
    for texts in (through("widgets"), through("widgets"), OTHER_CRASH, OTHER_CRASH):
        stage.repo.open_issue(*texts)
    stage.settle()
    digest = json.loads(bot("digest", "acme", "--json")[1])
    groups = {it["id"]: [(each["repository"], each["number"]) for each in it["issues"]] for it in digest["groups"]}
    assert groups == {
        "gadgets#1": [("gadgets", 1), ("widgets", 1), ("widgets", 2)],
        "widgets#3": [("widgets", 3), ("widgets", 4)],
    }
    assert digest["repositories"] == ["acme/gadgets", "acme/widgets"] and digest["crashes"] == 5
    text = bot("digest", "acme")[1]
    assert "in 2 repositories" in text and "Also in `widgets#1`" in text and "vault" not in text
    assert "vault#1" in bot("digest", "acme", "--private")[1]
    assert bot("digest", "acme", "--html", tmp_path / "page.html")[0] == 0
    assert f'href="{github.web_url}/acme/gadgets/issues/1"' in (tmp_path / "page.html").read_text()
    assert "neither a file nor the owner" in bot("digest", "nobody")[2]


def test_a_maintainers_word_joins_and_parts_the_owners_groups(github, stage, bot):
    sibling(github).open_issue(*CRASH, at=days_ago(19))
    stage.repo.open_issue(*through("widgets")).comment("/crashbot not acme/gadgets#1", "maria")
    stage.repo.open_issue(*OTHER_CRASH).comment("Duplicate of acme/gadgets#2", "maria")
    stage.settle()
    [group] = json.loads(bot("digest", "acme", "--json")[1])["groups"]
    assert [(each["repository"], each["number"]) for each in group["issues"]] == [("gadgets", 2), ("widgets", 2)]


def test_the_digest_suggests_an_upstream_until_it_is_followed(github, stage, bot):
    for nth, package in enumerate(["torch"] * 4 + ["gramlib"] * 3 + ["rare"]):
        stage.repo.open_issue(
            *through("widgets", [(f"{package}/core.py", f"step{nth}")], f"KeyError: 'k{nth}'")
        ).close()
    stage.settle()
    assert json.loads(bot("digest", "acme/widgets", "--json")[1])["upstreams"] == [
        {"package": "torch", "reports": 4, "repository": "pytorch/pytorch"},
        {"package": "gramlib", "reports": 3, "repository": None},
    ]
    stage.settings("upstream: [pytorch/pytorch]"), stage.settle()
    text = bot("digest", "acme/widgets")[1]
    assert "Upstreams worth following (1)" in text and "| `gramlib` | 3 | not known |" in text


def test_the_doctor_names_private_defaults(github, stage, bot):
    github.create_repo("acme/.github", private=True).push({SETTINGS: "dry_run: true"})
    status, out, _ = bot("doctor", "acme/widgets")
    assert status == 1 and "private or gone" in " ".join(out.split())
