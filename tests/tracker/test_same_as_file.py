"""An issues file and the store give the same report for the same issue."""

import json

import pytest

from bot.files.issues import read_issues
from bot.store import issues
from bot.text.markers import Marker

OURS = f"{Marker.of(1, 'x')}\nHeads up! You have widgets 2.3.1, and it is *mended* in 2.4.0.\n\n`KeyError: 'a'`"
SITE = "https://github.com"


@pytest.mark.parametrize(
    ("said", "read_as", "original"),
    [
        ("Duplicate of #1", None, 1),
        ("Duplicate of: #1", None, 1),
        (f"Duplicate of {SITE}/acme/widgets/issues/1", None, 1),
        (f"Duplicate of {SITE}/acme/gadgets/issues/1", None, None),
        ("Duplicate of #1?", None, None),
        ("> You have widgets 2.3.1, and it is mended in 2.4.0.\n\nI see.", "\nI see.", None),
        ("> **Version note:** torch 2.5.1 needs Python 3.9.\n\nI see.", "\nI see.", None),
        ("> KeyError: 'a'\n\nMine too.", None, None),
    ],
)
def test_marks_and_quotations_are_read_alike(repo, service, tmp_path, said, read_as, original):
    issue = repo.open_issue("A question", "Why?", author="olga")
    issue.comment(OURS, author="github-actions[bot]")
    issue.comment(said, author="maria")
    service.settle()
    with service.runtime.database.read() as session:
        (stored,) = issues.reports(session, repo.id, [issue.number])
    written = stored.comments[0].created_at.isoformat()
    row = {
        "number": issue.number,
        "url": f"{SITE}/acme/widgets/issues/{issue.number}",
        "title": "A question",
        "body": "Why?",
        "author": {"login": "olga"},
        "createdAt": stored.created_at.isoformat(),
        "comments": [
            {"body": OURS, "author": {"login": "github-actions"}},
            {"body": said, "author": {"login": "maria"}, "authorAssociation": "MEMBER", "createdAt": written},
        ],
    }
    (path := tmp_path / "issues.json").write_text(json.dumps([row]))
    assert read_issues(path) == [stored]
    assert ([each.body for each in stored.comments], stored.duplicate_of) == ([read_as or said], original)
