"""The digest of a repository in the store. Makes no call to GitHub."""

import hashlib
import json
from collections.abc import Sequence
from dataclasses import replace

from pydantic import TypeAdapter
from sqlalchemy import and_, func, select

from bot.github.models import web_url
from bot.history import model as data
from bot.history.digest import Source, record, survey
from bot.history.model import Digest, Record, Waiting
from bot.profile import Profile
from bot.report import Report
from bot.store import memos
from bot.store.tables import Entry, Issue, IssueState, now
from bot.tracker.nightly.own_comments import THUMBS_AGE
from bot.tracker.runtime import Tracker
from bot.tracker.sync import indexing

_SURVEY = f"{memos.DERIVED}digest"
_FORMAT = 1

_Survey = tuple[Digest, list[tuple[int, int]], list[int]]
"""The digest without our own doings, the maintainers' duplicate marks, and the crash reports since the installation."""
_JSON = TypeAdapter(_Survey)


def stored_digest(tracker: Tracker, profile: Profile) -> Digest:
    with tracker.read() as session:
        cases = session.scalars(select(IssueState).where(IssueState.repository_id == tracker.id)).all()
    digest, marks, watched = _kept_survey(
        tracker, profile, {case.number: case.rejected for case in cases if case.rejected}
    )
    return replace(
        digest, as_of=now(), waiting=_waiting(tracker, profile), record=_record(profile, cases, dict(marks), watched)
    )


def _kept_survey(tracker: Tracker, profile: Profile, rejected: dict[int, list[int]]) -> _Survey:
    """A survey searches the index for every crash, so it is kept for as long as nothing that it rests on changes."""
    row = tracker.row()
    url = f"{web_url(tracker.runtime.config.github_api_url)}/{row.full_name}"
    # Not the repository's revision, which the digest's own issue raises.
    indexed = select(func.count(), func.max(Entry.revision)).where(
        Entry.repository_id == tracker.id, Entry.fingerprint.is_not(None)
    )
    with tracker.read() as session:
        index, kept = session.execute(indexed).one(), memos.get(session, tracker.id, _SURVEY)
    basis = [_FORMAT, url, *index, str(row.installed_at), profile.content_hash, sorted(rejected.items())]
    key = hashlib.sha256(json.dumps(basis).encode()).hexdigest()
    if kept and kept["key"] == key:
        return _JSON.validate_python(kept["survey"])
    source = _source(tracker, profile, url, rejected)
    reports = source.reports
    found = (
        survey(source, now()),
        [(number, report.duplicate_of) for number, report in reports.items() if report.duplicate_of],
        [number for number in source.crashes() if (reports[number].created_at or row.installed_at) >= row.installed_at],
    )
    with tracker.write() as (session, current):
        # Else an issue may have been erased meanwhile, and its title must not come back.
        if current.revision == row.revision:
            memos.put(session, tracker.id, _SURVEY, {"key": key, "survey": _JSON.dump_python(found, mode="json")})
    return found


def _source(tracker: Tracker, profile: Profile, url: str, rejected: dict[int, list[int]]) -> Source:
    index = indexing.current_index(tracker)
    dates = select(Issue.number, Issue.created_at, Issue.closed_at).where(Issue.repository_id == tracker.id)
    with tracker.read() as session:
        reports = {
            number: Report(
                each.title,
                number=number,
                created_at=created_at,
                state=each.state,
                state_reason=each.state_reason,
                closed_at=closed_at,
                milestone=each.milestone,
                duplicate_of=each.duplicate_of,
            )
            for number, created_at, closed_at in session.execute(dates.order_by(Issue.number))
            if (each := index.get(number))
        }
    return Source(
        tracker.row().full_name,
        url,
        reports,
        index,
        lambda numbers: indexing.analyses(tracker, profile, numbers),
        rejected,
        profile,
    )


def _waiting(tracker: Tracker, profile: Profile) -> tuple[Waiting, ...]:
    asked = (
        select(IssueState.number, IssueState.requests, IssueState.posting_at, Issue.title, Issue.created_at)
        .join(Issue, and_(Issue.repository_id == IssueState.repository_id, Issue.number == IssueState.number))
        .where(
            IssueState.repository_id == tracker.id,
            IssueState.comment_id.is_not(None),
            ~IssueState.ignored,
            Issue.state == "open",
        )
    )
    with tracker.read() as session:
        return tuple(
            Waiting(data.Issue(row.number, row.title, "open", row.created_at), request, row.posting_at)
            for row in session.execute(asked.order_by(IssueState.number))
            if (request := next(filter(profile.knowledge.recipes.backtraces.__contains__, row.requests), None))
        )


def _record(profile: Profile, cases: Sequence[IssueState], marks: dict[int, int], watched: list[int]) -> Record:
    """A match is rejected by `/crashbot not`, or by taking its label off."""
    label = (profile.settings.labels.possible_duplicate or "").lower()
    claims: dict[int, list[int]] = {number: [] for number in watched}
    claims |= {case.number: case.suggested for case in cases if case.suggested}
    rejected = [
        case.number for case in cases if set(case.suggested) & set(case.rejected) or case.labels.get(label) == "removed"
    ]
    recent = [case for case in cases if case.posting_at and case.posting_at > now() - THUMBS_AGE]
    return replace(
        record(claims, dict.fromkeys(marks.values()) | marks, rejected),
        thumbs_up=sum(case.thumbs_up for case in recent),
        thumbs_down=sum(case.thumbs_down for case in recent),
    )
