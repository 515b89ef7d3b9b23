import pytest

from bot.fixes.commands import UNKNOWN, parse
from tests.store.databases import empty_database
from tests.support.samples import NO_TRACE, backtrace, crash


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        ("/crashbot retriage", [("retriage", None)]),
        ("Thanks.\r\n  /CrashBot  Ignore please\r\n", [("ignore", None)]),
        ("/crashbot not #12.", [("not", 12)]),
        ("/crashbot not 12 and #13, because #14 is", [("not", 12), ("not", 13)]),
        (
            "/crashbot not https://github.com/acme/widgets/issues/7 acme/widgets#8 other/repo#9",
            [("not", 7), ("not", 8), ("not", "other/repo#9")],
        ),
        ("/crashbot not #99999999999999999999", []),
        ("/crashbot not", []),
        ("/crashbot ignored", []),
        pytest.param("/crashbot not" + "," * 65_000, [], id="commas"),
        ("Try `/crashbot ignore`", []),
        ("```\n/crashbot ignore\n```\n/crashbot retriage", [("retriage", None)]),
        ("<!--\n/crashbot ignore\n-->", []),
    ],
)
def test_parse(body, expected):
    found = [
        (verb, int(number) if number.isdecimal() else number or None)
        for verb, number in parse(body, "acme/widgets")
        if verb != UNKNOWN
    ]
    assert found == expected


def test_the_reporter_may_reject_a_match_and_a_stranger_may_not(service, opened):
    issue = opened(*crash(1))
    issue.comment("/crashbot not #1", author="mallory")
    service.settle()
    assert "#1:" in issue.replies[0].body
    command = issue.comment("/crashbot not #1")
    service.settle()
    command.delete()
    service.settle()
    assert "#1" not in issue.replies[0].body
    assert issue.labels == ["crash"]


def test_ignore_needs_triage_rights_and_lasts_until_retriage(github, service, repo, opened):
    repo.roles["tom"] = "triage"
    issue = opened(*NO_TRACE)
    issue.comment("/crashbot ignore")
    issue.edit(body=crash(1)[1])
    service.settle()
    assert "Same crash as" in issue.replies[0].body
    issue.comment("/crashbot ignore", author="tom")
    issue.edit(body=NO_TRACE[1])
    github.calls.clear()
    service.settle()
    assert all(call.path.endswith("/reactions") for call in github.writes)
    assert len([call for call in github.calls if call.path.endswith("/permission")]) == 1
    issue.comment("/crashbot retriage", author="tom")
    service.settle()
    assert "Same crash as" not in issue.replies[0].body


def test_retriage_answers_an_old_issue_and_brings_back_a_deleted_comment(github, service, repo):
    old = repo.issues[1]
    old.edit(body=NO_TRACE[1])
    old.comment("/crashbot retriage", author="olga")
    service.settle()
    assert not old.replies
    for _ in range(2):
        old.comment("/crashbot retriage", author="maria")
        service.settle()
        [reply] = old.replies
        reply.delete()
        service.settle()
        assert not old.replies


def test_peoples_choices_outlive_the_database(github, service, repo, opened, monkeypatch, tmp_path):
    rejected, unlabelled, silenced, ignored = (opened(*crash(1)) for _ in range(4))
    command = rejected.comment("/crashbot not #1")
    service.settle()
    command.delete()
    unlabelled.unlabel("crash")
    silenced.replies[0].delete()
    ignored.comment("/crashbot ignore", author="maria")
    ignored.edit(body=NO_TRACE[1])
    github.take_webhooks()
    github.calls.clear()
    monkeypatch.setenv("CRASHBOT_DATABASE_URL", empty_database("sqlite", tmp_path))
    service.restart()
    for issue in (rejected, unlabelled, silenced, ignored):
        issue.comment("Any news?")
    service.settle()
    assert [call.path for call in github.writes if call.method != "PATCH" and "/reactions" not in call.path] == []
    assert "#1" not in rejected.replies[0].body
    assert "Same crash as" in ignored.replies[0].body


def test_retriage_tries_a_missing_attachment_again(github, service, opened):
    path = "/user-attachments/files/1/gdb.txt"
    issue = opened(NO_TRACE[0], f"{NO_TRACE[1]}\n\n{github.host_file(path, status=404)}")
    github.host_file(path, backtrace(1).encode())
    issue.comment("/crashbot retriage", author="maria")
    service.settle()
    assert "**Same crash as** #1" in issue.replies[0].body
