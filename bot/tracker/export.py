"""Turn a repository's stored issues into the lines of an issues file."""

import json
from collections.abc import Iterator

from bot.github.models import web_url
from bot.report import Report
from bot.store import issues
from bot.tracker.runtime import Tracker


def exported_lines(tracker: Tracker) -> Iterator[str]:
    site = f"{web_url(tracker.runtime.config.github_api_url)}/{tracker.repo.full_name}"
    with tracker.read() as session:
        yield from (json.dumps(_row(report, site)) + "\n" for report in issues.reports(session, tracker.id))


def _row(report: Report, site: str) -> dict[str, object]:
    comments = [
        {"body": each.body, "author": each.author, "author_association": "MEMBER" if each.by_maintainer else "NONE"}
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
