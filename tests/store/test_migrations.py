"""What the migrations mend in the data of earlier releases."""

import sqlite3
from contextlib import closing

from sqlalchemy import select

from bot.store.database import open_database
from bot.store.tables import Attachment, Issue, IssueState, Repository
from tests.compat import outside, stored


def migrated(release, folder, script):
    url = stored.restore_database(outside.releases()[release] / "sqlite", folder)
    with closing(sqlite3.connect(stored.sqlite_file(url))) as connection:
        connection.executescript(script)
    return closing(open_database(url))


def test_the_first_releases_data_is_mended(tmp_path):
    script = """
        INSERT INTO comments SELECT repository_id, CAST(json_extract(commands, '$[0]') AS INTEGER), '', number, 'command',
            'someone', FALSE, number = 11, posting_at, posting_at, '/crashbot not' FROM cases WHERE number IN (11, 12);
        UPDATE issues SET duplicate_of = 1, mark_unread = FALSE WHERE number = 2;
        UPDATE attachments SET text = hex(zeroblob(200000));
        UPDATE repositories SET issue_cursor = '1970-01-01T00:00:00Z';
    """
    with migrated(0, tmp_path, script) as database, database.read() as session:
        granted = {state.number: state.granted for state in session.scalars(select(IssueState)) if state.granted}
        assert [(number, key.partition(" ")[2]) for number, [key] in granted.items()] == [(11, "not 2")]
        assert session.scalar(select(Issue.mark_unread).where(Issue.number == 2))
        assert set(session.scalars(select(Attachment.tries_left))) == {1}
        repository = session.scalars(select(Repository)).one()
        assert repository.issue_cursor is None and repository.comment_cursor


def test_the_text_that_was_kept_of_a_closed_issue_goes_and_its_edits_are_checked(tmp_path):
    script = """UPDATE issues SET text_at_close = '["Initech", ""]' WHERE number = 2"""
    with migrated(1, tmp_path, script) as database, database.read() as session:
        issue = session.scalars(select(Issue).where(Issue.number == 2)).first()
        assert issue.crash_since == issue.updated_at and issue.checked_version != issue.version
        assert "Initech" not in repr(session.connection().exec_driver_sql("SELECT * FROM issues").all())
