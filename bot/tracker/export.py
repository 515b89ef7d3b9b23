"""Turn a repository's stored issues into the lines of an issues file."""

import json
from collections.abc import Iterator
from contextlib import suppress
from functools import cache

from bot.fixes.records import FixHistory
from bot.github.errors import GitHubError
from bot.report import Report
from bot.store import issues
from bot.text.references import Reference
from bot.tracker import quotas
from bot.tracker.neighbours.visibility import find_public
from bot.tracker.profile import stored_profile
from bot.tracker.reply.records import StoredLookup
from bot.tracker.runtime import Tracker


def exported_lines(tracker: Tracker) -> Iterator[str]:
    lookup = StoredLookup(tracker, stored_profile(tracker))

    @cache
    def is_public(full_name: str) -> bool:
        with suppress(GitHubError):
            return bool(find_public(tracker, full_name, quotas.background(read_only=True)))
        return False

    with tracker.read() as session:
        for report in issues.reports(session, tracker.id):
            more = _closing(lookup((), [report.number or 0]), report.number or 0) if report.state == "closed" else {}
            if report.duplicate_elsewhere and is_public(Reference.read(report.duplicate_elsewhere).place.full_name):
                more["duplicate_elsewhere"] = report.duplicate_elsewhere
            yield json.dumps(_row(report, tracker.url) | more) + "\n"


def _closing(fix_history: FixHistory, number: int) -> dict[str, object]:
    """Give the fields of a fix that came from GitHub's history. Its other sources are in the exported row already."""
    record = fix_history.records.get(number)
    fix = record.fix if record and record.fix and record.fix.source == "commit" else None
    dates = [fix_history.releases.date(each) for each in fix.versions] if fix else []
    fields = {
        "closed_by": record and record.report.closed_by,
        "reopened_at": record and record.report.reopened_at and record.report.reopened_at.isoformat(),
        "closing_commit": fix and fix.commit,
        "closing_pull_request": fix and fix.pull_request,
        "fixed_in": fix and [each.shown for each in fix.versions],
        "released_at": min((date.isoformat() for date in dates if date), default=None),
    }
    return {name: value for name, value in fields.items() if value}


def _row(report: Report, site: str) -> dict[str, object]:
    comments = [
        {"body": each.body, "author": each.author, "author_association": "MEMBER" if each.by_maintainer else "NONE"}
        | ({"created_at": each.created_at.isoformat()} if each.created_at else {})
        for each in report.comments
    ]
    return {
        "number": report.number,
        "url": f"{site}/issues/{report.number}",
        "title": report.title,
        "body": report.body,
        "author": report.author,
        "author_association": "MEMBER" if report.by_maintainer else "NONE",
        "created_at": report.created_at and report.created_at.isoformat(),
        "state": report.state,
        "state_reason": report.state_reason,
        "closed_at": report.closed_at and report.closed_at.isoformat(),
        "milestone": report.milestone,
        "duplicate_of": report.duplicate_of,
        "comments": comments,
    }
