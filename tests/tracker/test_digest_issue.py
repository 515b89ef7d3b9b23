"""The list of held claims in the digest issue, through the App and through the Action."""

import re

import pytest

from bot.history.views.digest_json import digest_json
from bot.store.issues import DIGEST_TITLE
from bot.tracker.feedback import stored_held, stored_votes
from bot.tracker.nightly.digest import stored_digest
from bot.tracker.profile import load_profile
from tests.render.hostile import SECRET
from tests.render.support import Rendered
from tests.support.samples import crash, functions
from tests.tracker.neighbours.support import said, served
from tests.tracker.nightly.support import days_ago

SETTINGS = ".github/crashbot.yml"
HOLD_ALL = "say: {floor: 1}\n"


def staged(way, github, tmp_path):
    with served(way, github, tmp_path) as stage:
        with github.quiet():
            for family in (1, 2):
                stage.repo.open_issue(*crash(family), author="olga", at=days_ago(20))
        stage.repo.push({SETTINGS: HOLD_ALL})
        stage.settle(), stage.night()
        yield stage


@pytest.fixture(params=["app", "action"])
def stage(request, github, tmp_path):
    yield from staged(request.param, github, tmp_path)


@pytest.fixture
def app(github, tmp_path):
    yield from staged("app", github, tmp_path)


def report(stage, family=1, title=None, **options):
    issue = stage.repo.open_issue(title or crash(family)[0], crash(family)[1], **options)
    stage.settle()
    return issue


def digests(stage):
    return [issue for issue in stage.repo.issues.values() if issue.title == DIGEST_TITLE]


def listed(stage):
    [digest] = digests(stage)
    return sorted(map(int, re.findall(r"<!-- post (\d+) ", digest.body)))


def with_tick(body, verb, issue):
    ticked, count = re.subn(rf"- \[ \]( \w+ <!-- {verb} {issue.number} )", r"- [x]\1", body)
    assert count == 1
    return ticked


def tick(stage, verb, issue, by="maria"):
    [digest] = digests(stage)
    digest.edit(by=by, body=with_tick(digest.body, verb, issue))
    stage.settle()


def test_the_issue_opens_when_a_claim_is_first_held_and_a_tick_posts_it(stage):
    assert not digests(stage)
    first, second = report(stage, title="It stops at once"), report(stage, 2)
    assert not first.replies and first.labels == ["crash"] and listed(stage) == [first.number, second.number]
    assert f"`#{first.number}` `It stops at once` and `#1` `Segfault in" in digests(stage)[0].body
    tick(stage, "post", first)
    assert "**Same crash as** #1" in said(first) and "possible-duplicate" in first.labels
    assert listed(stage) == [second.number] and not second.replies
    first.comment("It is the same with a new file."), stage.settle()
    assert "**Same crash as** #1" in said(first)
    stage.night()
    assert "**Same crash as** #1" in said(first) and listed(stage) == [second.number]


def test_a_rejected_claim_stays_away(stage):
    issue = report(stage)
    tick(stage, "reject", issue)
    issue.comment("Any news?"), stage.settle()
    assert listed(stage) == []
    stage.night()
    assert listed(stage) == [] and not issue.replies


def test_a_line_goes_when_its_issue_closes(stage):
    issue = report(stage)
    issue.close(), stage.settle()
    assert listed(stage) == []


@pytest.mark.parametrize("by", ["mallory", "renovate[bot]"])
def test_a_tick_counts_only_from_someone_with_triage_rights(app, by):
    issue, other = report(app), report(app, 2)
    [digest] = digests(app)
    digest.edit(by=by, body=with_tick(digest.body, "post", issue))
    tick(app, "post", other)
    assert other.replies and not issue.replies
    assert listed(app) == [issue.number] and "[x]" not in digest.body


def test_a_tick_that_our_own_edit_overwrote_is_not_lost(github, stage):
    issue = report(stage)
    [digest] = digests(stage)
    ours = digest.body
    with github.quiet():
        digest.edit(by="maria", body=with_tick(ours, "post", issue))
        digest.edit(by=digest.author, body=f"{ours}\n")
    stage.night()
    assert "**Same crash as** #1" in said(issue) and listed(stage) == []


def test_a_tick_holds_only_for_the_text_that_was_shown(app):
    issue = report(app)
    [digest] = digests(app)
    seen = digest.body
    issue.edit(body=crash(1)[1].replace(functions(1)[1], "unseen_frame"))
    app.settle()
    assert digest.body != seen
    digest.edit(by="maria", body=with_tick(seen, "post", issue)), app.settle()
    assert not issue.replies and listed(app) == [issue.number]


def test_the_list_notifies_nobody_leaves_no_backlink_and_repeats_no_secret(app):
    report(app, title=f"@octocat see #2 and https://evil.test/x with {SECRET}")
    page = Rendered(digests(app)[0].body)
    assert not re.search(r"@|#\d", page.live) and not page.links and SECRET not in digests(app)[0].body


def test_the_list_is_short_and_the_rest_follows(app):
    issues = [app.repo.open_issue(*crash(1), author=f"user{n}") for n in range(17)]
    app.settle()
    assert len(listed(app)) == 15 and "2 more will follow" in digests(app)[0].body
    shown = next(each for each in issues if each.number in listed(app))
    tick(app, "reject", shown)
    assert len(listed(app)) == 15 and shown.number not in listed(app)


def test_the_settings_or_a_maintainer_keep_the_issue_away(app):
    app.repo.push({SETTINGS: f"{HOLD_ALL}retriage: {{digest_issue: false}}"})
    app.settle(), report(app), app.night()
    assert not digests(app)
    app.repo.push({SETTINGS: HOLD_ALL})
    app.settle(), app.night()
    [digest] = digests(app)
    digest.close()
    body = digest.body
    app.settle(), report(app, 2), app.night()
    assert digests(app) == [digest] and (digest.state, digest.body) == ("closed", body)


def test_commands_list_post_and_reject_claims(stage):
    issue = report(stage)
    issue.comment("/crashbot post same:1"), stage.settle()
    assert not issue.replies, "the reporter may not"
    issue.comment("/crashbot held", "maria"), stage.settle()
    assert "- `same:1`: Same crash as issue 1:" in said(issue) and "possible-duplicate" not in issue.labels
    issue.comment("/crashbot post same:1", "maria"), stage.settle()
    assert "**Same crash as** #1" in said(issue) and "Held" not in said(issue) and listed(stage) == []
    issue.comment("/crashbot reject same", "maria"), stage.settle()
    assert "Same crash" not in said(issue) and issue.labels == ["crash"]


def votes(app):
    app.night()
    return [(each.kind, each.is_welcome, each.weight) for each in stored_votes(app.stage.runtime.tracker(app.stage.id))]


def test_what_maintainers_do_is_a_vote_and_what_strangers_do_is_none(app):
    app.repo.push({SETTINGS: "say: {floor: 0.2}"}), app.settle()
    for family in (3, 4, 5):
        report(app, family, author="olga")
    marked, denied, unlabelled, thumbed, stranger = (report(app, n + 1, author=f"user{n}") for n in range(5))
    stranger.replies[0].react("-1", by="user4"), stranger.comment("/crashbot not #5", "user4"), app.settle()
    assert votes(app) == []
    marked.close(duplicate_of=app.repo.issues[1]), denied.comment("/crashbot not #2", "maria")
    unlabelled.unlabel("possible-duplicate"), thumbed.replies[0].react("+1", by="maria"), app.settle()
    assert votes(app) == [("same", True, 1), ("same", False, 1), ("same", False, 0.5), ("same", True, 0.5)]


def test_passes_earn_the_bot_more_say_and_the_digest_counts_them(app):
    tracker = app.stage.runtime.tracker(app.stage.id)

    def digest():
        return digest_json(stored_digest(tracker, load_profile(tracker)))

    def doubtful(n):
        return report(app, title=f"Problem {n}", author=f"user{n}")

    waiting = report(app, 2, title="Another problem")
    [before] = digest()["held"]
    for n in range(6):
        tick(app, "post", doubtful(n))
    app.night()
    [after] = digest()["held"]
    assert after["issue"]["number"] == waiting.number and after["chance"] > before["chance"]
    assert digest()["record"]["kinds"] == {"same": {"said": 6, "held": 1, "passed": 6, "rejected": 0}}
    assert "| same | 6 | 1 | 6 | 0 |" in digests(app)[0].body


def test_no_held_claim_about_a_repository_that_is_not_public_is_listed(app, monkeypatch):
    keys = ["same:1", "answer:1/7", "elsewhere:acme/vault#2", "answer:acme/vault#3/8"]
    fields = {"outcome": "held", "depends_on": [], "seal": "", "chance": 0.5, "text": "", "evidence": [], "title": ""}
    claims = [fields | {"key": key, "kind": key.partition(":")[0]} for key in keys]
    monkeypatch.setattr("bot.store.nightly.with_held_claims", lambda *_: [(9, "A crash", None, claims)])
    tracker = app.stage.runtime.tracker(app.stage.id)
    assert [each.key for each in stored_held(tracker, load_profile(tracker))] == keys[:2]
