"""Build the digest of a repository from the store, with no call to GitHub."""

import hashlib
import json
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from pydantic import TypeAdapter

from bot.history import model
from bot.history.digest import TrackerSnapshot, record, survey
from bot.history.held import record_by_kind
from bot.history.model import Digest, Record, Waiting
from bot.history.owner import Part
from bot.profile import Profile
from bot.store import memos, nightly
from bot.store.issues import outline
from bot.store.tables import IssueState, LabelState, now
from bot.tracker import feedback
from bot.tracker.nightly.own_comments import THUMBS_AGE
from bot.tracker.profile import profile_problems
from bot.tracker.questions import answerers
from bot.tracker.reply.records import StoredLookup
from bot.tracker.runtime import Tracker
from bot.tracker.sync import indexing

_SURVEY = f"{memos.DERIVED}digest"
_FORMAT = 3

_Survey = tuple[Digest, list[tuple[int, int]], list[int]]
"""The digest without the bot's record, the maintainers' duplicate marks, and the crashes since the installation."""
_JSON = TypeAdapter(_Survey)


def stored_digest(tracker: Tracker, profile: Profile) -> Digest:
    states, issues = tracker.query(nightly.all_states), tracker.query(nightly.issue_headers)
    rejected = {state.number: state.rejected for state in states if state.rejected}
    digest, marks, watched = _cached_survey(tracker, profile, rejected)
    waiting = [
        Waiting(model.IssueHeading(issue.number, issue.title, "open", issue.created_at), request, state.posting_at)
        for state in sorted(states, key=lambda state: state.number)
        if state.comment_id and not state.ignored and (issue := issues.get(state.number)) and issue.state == "open"
        if (request := next(filter(profile.knowledge.recipes.backtraces.__contains__, state.requests), None))
    ]
    score, problems = _record(profile, states, dict(marks), watched), tuple(profile_problems(tracker))
    held = tuple(feedback.stored_held(tracker, profile))
    kinds = record_by_kind(it[:2] for it in feedback.answers(tracker, profile))
    return replace(digest, as_of=now(), waiting=tuple(waiting), held=held, record=score, kinds=kinds, problems=problems)


def stored_part(tracker: Tracker, profile: Profile) -> Part:
    """Give what an owner's digest needs of one repository."""
    return Part(_source(tracker, profile, tracker.url, {}), stored_digest(tracker, profile))


def _cached_survey(tracker: Tracker, profile: Profile, rejected: dict[int, list[int]]) -> _Survey:
    """Survey the crashes. That searches the index for each, so the result is kept until its inputs change."""
    row = tracker.row()
    url = tracker.url
    version, kept = tracker.query(nightly.index_version), tracker.query(memos.get, _SURVEY)
    basis = [_FORMAT, url, *version, str(row.installed_at), profile.content_hash, sorted(rejected.items())]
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
        # If the revision has changed, an issue may have been erased, and its title must not be stored again.
        if current.revision == row.revision:
            memos.put(session, tracker.id, _SURVEY, {"key": key, "survey": _JSON.dump_python(found, mode="json")})
    return found


def _source(tracker: Tracker, profile: Profile, url: str, rejected: dict[int, list[int]]) -> TrackerSnapshot:
    index = indexing.current_index(tracker)
    reports = {
        number: replace(outline(issue), title=each.title, state=each.state, duplicate_of=each.duplicate_of)
        for number, issue in tracker.query(nightly.issue_headers).items()
        if (each := index.get(number))
    }
    name = tracker.row().full_name
    return TrackerSnapshot(
        name,
        url,
        reports,
        index,
        partial(indexing.analyses, tracker, profile),
        rejected,
        profile,
        StoredLookup(tracker, profile),
        answerers(tracker, profile),
    )


def _record(profile: Profile, states: Sequence[IssueState], marks: dict[int, int], watched: list[int]) -> Record:
    """Score the bot's matches. One is rejected by `/crashbot not`, or by taking its label off."""
    label = (profile.settings.labels.possible_duplicate or "").lower()
    claims: dict[int, list[int]] = {number: [] for number in watched}
    claims |= {state.number: state.suggested for state in states if state.suggested}
    rejected = [
        each.number
        for each in states
        if {*each.suggested} & {*each.rejected} or each.labels.get(label) == LabelState.REMOVED
    ]
    recent = [state for state in states if state.posting_at and state.posting_at > now() - THUMBS_AGE]
    return replace(
        record(claims, dict.fromkeys(marks.values()) | marks, rejected),
        thumbs_up=sum(state.thumbs_up for state in recent),
        thumbs_down=sum(state.thumbs_down for state in recent),
    )
