"""What of a stored thread counts as its report."""

import pytest

from bot.store import issues
from tests.support.samples import NO_TRACE, QUESTION, backtrace, crash

ADDITIONS = {
    "body": lambda issue: issue.edit(body=f"{crash(2)[1]}\n\n{issue.body}"),
    "all": lambda issue: issue.edit(title=crash(2)[0], body=crash(2)[1]),
    "comment": lambda issue: issue.comment(backtrace(2)),
    "edited comment": lambda issue: issue.comments[0].edit(backtrace(2)),
    "log": lambda issue: issue.edit(body=f"{issue.body}\n{issue.github.attach('a.log', backtrace(2).encode())}"),
}


@pytest.fixture
def fixed(github, service, repo):
    issue = repo.open_issue("It crashes", f"My token is hunter2.\n{NO_TRACE[1]}")
    issue.comment("Any news?")
    issue.close(milestone="1.4.0")
    service.settle()
    issue.comment("/crashbot retriage", author="maria")
    service.settle()
    github.advance(5)
    return issue


@pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
@pytest.mark.parametrize("addition", ADDITIONS)
def test_a_crash_that_is_added_to_a_fixed_issue_is_not_called_fixed(service, opened, fixed, addition):
    ADDITIONS[addition](fixed)
    service.settle()
    assert opened(*crash(2), author="bob").replies == []


def test_a_maintainer_may_add_one_and_reopening_lets_the_reporters_count(service, opened, fixed):
    fixed.comment(backtrace(3), author="maria")
    service.settle()
    assert f"#{fixed.number}" in opened(*crash(3)).replies[0].body
    fixed.comments[-1].delete()
    fixed.edit(body=crash(2)[1])
    service.settle()
    assert "hunter2" not in service.stored()
    fixed.reopen()
    service.settle()
    assert f"#{fixed.number}" in opened(*crash(2)).replies[0].body


@pytest.mark.parametrize("body", ["{marker}\n{crash}", "The digest begins with `{marker}`.\n\n{crash}"])
def test_a_report_that_quotes_the_digests_marker_is_a_report(opened, body):
    issue = opened(crash(1)[0], body.format(marker="<!-- crashbot:digest v=1 -->", crash=crash(1)[1]))
    assert "**Same crash as** #1" in issue.replies[0].body


def test_strangers_cannot_make_a_report_as_long_as_they_like(github, service, repo):
    with github.quiet():
        issue = repo.open_issue(*QUESTION)
        for _ in range(12):
            issue.comment("x" * 60_000, author="mallory")
    issue.comment(backtrace(1))
    service.settle()
    with service.runtime.database.read() as session:
        comments = issues.thread(session, repo.id, issue.number).report().comments
    assert (len(comments), comments[-1].body) == (9, backtrace(1))
