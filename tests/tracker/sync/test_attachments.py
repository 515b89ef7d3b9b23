"""Large logs are read whole, once."""

import gzip

import pytest
from sqlalchemy import select

from bot.store.tables import Attachment
from bot.tracker.sync.excerpt import MAX_CHARACTERS
from tests.support.samples import NO_TRACE, backtrace, chatter

pytestmark = pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)


def with_log(github, name, data):
    return NO_TRACE[0], f"{NO_TRACE[1]}\n\n{github.attach(name, data)}"


def test_a_backtrace_in_the_middle_of_a_log_over_5_mb_is_found(github, service, opened):
    log = f"{chatter(2_600_000)}{backtrace(1)}\n{chatter(2_600_000)}"
    issue = opened(*with_log(github, "run.log", log.encode()))
    assert "**Same crash as** #1" in issue.replies[0].body
    assert len(service.stored()) < 2 * MAX_CHARACTERS


def test_a_log_that_unpacks_past_the_limit_keeps_its_end(github, service, opened, monkeypatch):
    monkeypatch.setenv("CRASHBOT_ATTACHMENT_MAX_BYTES", "50000")
    service.restart()
    issue = opened(*with_log(github, "run.log.gz", gzip.compress((chatter(400_000) + backtrace(1)).encode())))
    assert "**Same crash as** #1" in issue.replies[0].body


def test_many_tracebacks_do_not_crowd_out_the_crash(github, opened):
    noise = [
        f'{chatter(6_000)}Traceback (most recent call last):\n  File "a.py", line 1, in f_{word}\nKeyError: 1\n'
        for word in map("".join, zip("abcdefghij" * 10, sorted("abcdefghij" * 10), strict=True))
    ]
    log = "".join([*noise[:50], backtrace(1), "\n", *noise[50:]])
    assert "**Same crash as** #1" in opened(*with_log(github, "run.log", log.encode())).replies[0].body


def test_a_log_that_an_earlier_release_stored_whole_is_cut_down_without_a_download(github, service, opened):
    issue = opened(*with_log(github, "run.log", b"Hello"))
    with service.runtime.database.write() as session:
        row = session.scalars(select(Attachment)).one()
        row.text, row.tries_left = chatter(600_000) + backtrace(1), 1  # As the migration leaves it.
    github.downloads.clear()
    issue.label("bug")
    service.settle()
    assert "**Same crash as** #1" in issue.replies[0].body
    assert len(service.stored()) < 2 * MAX_CHARACTERS
    assert not github.downloads
