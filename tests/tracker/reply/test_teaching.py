import re
from urllib.parse import parse_qs, urlsplit

import pytest
from typer.testing import CliRunner

from bot.cli import load_command
from tests.support.samples import NO_TRACE, QUESTION, crash, functions
from tests.tracker.nightly.support import export_crash


@pytest.fixture
def command(service):
    """Give a command, and return its comment and the bot's reaction to it."""

    def give(issue, text, author="maria"):
        comment = issue.comment(f"/crashbot {text}", author)
        service.settle()
        return comment, " ".join(comment.reactions or ())

    return give


def test_same_holds_for_this_report_and_later_ones_until_it_is_deleted(opened, command, service):
    issue = opened(*crash(2))
    comment, reaction = command(issue, "same #1")
    later = opened(*crash(2), author="bob")
    assert reaction == "+1" and "possible-duplicate" in issue.labels
    assert "same=1 " in issue.replies[0].body and "same=1 " in later.replies[0].body
    comment.delete(), service.settle()
    assert "possible-duplicate" not in issue.labels and "same=2 " in later.replies[0].body


@pytest.mark.parametrize(("author", "named"), [("maria", 2), ("alice", 1)])
def test_only_a_maintainers_not_holds_for_later_reports(opened, command, author, named):
    assert command(opened(*crash(1)), "not #1", author)[1] == "+1"
    assert f"same={named} " in opened(*crash(1), author="bob").replies[0].body


def test_not_a_crash_and_no_backtrace(opened, command):
    issue, bare = opened(*crash(2)), opened(*NO_TRACE)
    command(issue, "not-a-crash"), command(bare, "no-backtrace")
    later = opened(*crash(2), author="bob")
    assert (issue.labels, later.labels, later.replies, bare.labels) == ([], [], [], ["crash"])


@pytest.mark.parametrize(
    ("text", "author"),
    [
        ("not-a-crash", "alice"),
        ("help", "eve"),
        ("same #99", "maria"),
        ("same #2", "maria"),
        ("fixed-in soon", "maria"),
    ],
)
def test_a_refusal_is_acknowledged_too(opened, command, text, author):
    issue = opened(*crash(2))
    assert command(issue, text, author)[1] == "confused"
    assert issue.labels == ["crash"] and issue.replies == []


def test_a_stranger_cannot_spend_the_bots_writes(opened, command):
    issue = opened(*crash(2))
    assert [command(issue, "ignore", "eve")[1] for _ in range(5)] == ["confused"] * 3 + [""] * 2


def test_help_stays_until_the_next_command(opened, command):
    issue = opened(*QUESTION)
    command(issue, "help")
    assert "`/crashbot fixed-in X`" in issue.replies[0].body
    command(issue, "known")
    assert "/crashbot" not in issue.replies[0].body and "shows no crash" in issue.replies[0].body


def test_known_drafts_a_signature_that_works_when_it_is_committed(repo, opened, command, service):
    old = repo.issues[1]
    command(old, "known")
    link = urlsplit(re.search(r"new file\]\((\S+)\),", old.replies[0].body)[1])
    [path], [text] = parse_qs(link.query).values()
    assert link.path == "/acme/widgets/new/main" and text in old.replies[0].body
    repo.push({path: text}), service.settle()
    assert "Known crash" in old.replies[0].body and "new file" not in old.replies[0].body


def test_a_label_by_path(repo, opened, service):
    repo.push({".github/crashbot.yml": "labels:\n  paths:\n    widgets/export.py: area/export"}), service.settle()
    assert opened(*export_crash()).labels == ["crash", "area/export"]


def test_a_signature_is_drafted_from_an_issue_at_github(repo):
    done = CliRunner().invoke(load_command("signatures"), ["draft", "acme/widgets#1"], catch_exceptions=False)
    assert functions(1)[0] in done.output and "/acme/widgets/issues/1" in done.output
