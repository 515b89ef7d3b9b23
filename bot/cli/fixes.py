"""`bot fixes`: the releases that have each issue's fix."""

import json
import logging
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

import typer

from bot.cli.common import load_profile
from bot.files.issues import read_issues
from bot.fixes.clone import read_clone
from bot.fixes.records import Archive
from bot.render.safe import plain, printable
from bot.report import Report
from bot.text.words import count

log = logging.getLogger(__name__)


def fixes(issues: str, git: Path, as_json: bool = False, project: str | None = None) -> None:
    """For each fixed issue, print the first release of each line that has its fix."""
    names = load_profile(project, None).settings.project.names
    graph, reports = read_clone(git, names), read_issues(issues)
    for report in reports:
        if report.closing_commit and not graph.find(report.closing_commit):
            log.warning("#%s: %s has no commit %s", report.number, git, printable(report.closing_commit[:64]))
    titles = {report.number: report.title for report in reports}
    rows = list(fixed_issues(reports, Archive(reports, names, graph)))
    for row in rows:
        print(json.dumps(row) if as_json else _line(row, titles[row["number"]]))
    if not as_json:
        released = sum(bool(row["fixed_in"]) for row in rows)
        typer.echo(f"{count(len(reports), 'issue')}, {released:,} with a released fix", err=True)


def fixed_issues(reports: Iterable[Report], archive: Archive) -> Iterator[dict[str, Any]]:
    """Give a row for each issue of which a fix is known, or was until it was reverted."""
    for report in reports:
        record = archive.record(report)
        if (fix := record.fix) and (fix.versions or record.traced_fix):
            commit, pull_request, source = fix.commit, fix.pull_request, fix.source
        elif (traced_fix := record.traced_fix) and traced_fix.reverted:
            commit, pull_request, source = traced_fix.commit, traced_fix.pull_request, "commit"
        else:
            if traced_fix:
                log.warning("#%s: the history and the issue name different releases, so none is claimed", report.number)
            continue
        yield {
            "number": report.number,
            "commit": commit,
            "fixed_in": [each.shown for each in fix.versions if archive.releases.is_out(each)] if fix else [],
            "pull_request": pull_request,
            "source": source,
            "reverted": fix is None,
        }


def _line(row: dict[str, Any], title: str) -> str:
    releases = ", ".join(row["fixed_in"]) or ("reverted" if row["reverted"] else "in no tag")
    source = (row["commit"] or "the file")[:10] if row["source"] == "commit" else row["source"]
    return f"#{row['number']:<6} {releases:<18} {printable(source):<10}  {plain(title, 70)}"
