"""Write a repository's stored issues as an issues file."""

import gzip
import json
import os
from pathlib import Path

from bot.errors import BotError, InputError
from bot.report import Report
from bot.store import issues
from bot.tracker.runtime import Tracker


def check_target(path: Path) -> None:
    """Before the sync, which can take an hour."""
    if path.is_dir():
        raise InputError(f"{path}: is a folder; --export takes a file's name")
    if not path.parent.is_dir():
        raise InputError(f"{path}: no such folder as {path.parent}")
    if not os.access(path if path.exists() else path.parent, os.W_OK):
        raise InputError(f"{path}: permission denied")


def export_issues(tracker: Tracker, path: Path) -> int:
    """Gives the number of issues. An earlier file is replaced only by a complete one."""
    is_stream = path.exists() and not path.is_file()
    draft = path if is_stream else path.resolve().with_name(f".{path.name}.part")
    opener = gzip.open if path.suffix == ".gz" else open
    count = 0
    try:
        with opener(draft, "wt", encoding="utf-8") as file, tracker.read() as session:
            for report in issues.reports(session, tracker.id):
                file.write(json.dumps(_row(report)) + "\n")
                count += 1
        if not is_stream:
            draft.replace(path.resolve())
    except OSError as error:
        raise BotError(f"{path}: cannot be written: {(error.strerror or str(error)).lower()}") from None
    finally:
        if not is_stream:
            draft.unlink(missing_ok=True)
    return count


def _row(report: Report) -> dict[str, object]:
    comments = [
        {"body": each.body, "author": each.author, "author_association": "MEMBER" if each.by_maintainer else "NONE"}
        for each in report.comments
    ]
    return {
        "number": report.number,
        "title": report.title,
        "body": report.body,
        "author": report.author,
        "created_at": report.created_at and report.created_at.isoformat(),
        "state": report.state,
        "state_reason": report.state_reason,
        "closed_at": report.closed_at and report.closed_at.isoformat(),
        "milestone": report.milestone,
        "duplicate_of": report.duplicate_of,
        "comments": comments,
    }
