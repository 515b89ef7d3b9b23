"""Write planned changes to an issue. The intention is stored first, so that a crash at any point repeats nothing."""

import time
from dataclasses import replace

from bot.claims.decide import PASSED
from bot.github.errors import GitHubError, Transient
from bot.github.models import IssueComment
from bot.profile import Profile
from bot.store import mirror, reviews, states, writes
from bot.store.tables import Issue, IssueState, LabelState, now
from bot.text.markers import Marker
from bot.tracker.outcome import Changes, HourIsFull, Postponed
from bot.tracker.reply import limits
from bot.tracker.reply.plan import named_elsewhere
from bot.tracker.runtime import Tracker
from bot.verdict import Verdict

_UNANSWERED_POST_WAIT = 8
"""In units of `retry_seconds`, so 16 s by default. GitHub gives up on a request after 10 s."""


def save_state(tracker: Tracker, state: IssueState) -> None:
    with tracker.write() as (session, _):
        states.save(session, state)


def write(
    tracker: Tracker, profile: Profile, issue: Issue, state: IssueState, verdict: Verdict, changes: Changes
) -> None:
    """Write the comment, and then the labels. Over the hourly cap, add the `crash` label and raise `HourIsFull`."""
    for comment_id in changes.delete:
        tracker.repo.delete_comment(comment_id)
        with tracker.write() as (session, row):
            mirror.erase_comment(session, row, comment_id)
            writes.record(session, tracker.id, state.number, 1, changes.author)
    if changes.after:
        marker = Marker.of(tracker.id, changes.after, verdict.decision.same, state.rejected)
        waits = any(each.subject.resolution.answer == "unreleased" for each in verdict.decision.said("release"))
        waits |= bool(verdict.decision.said("answer"))
        passed = tuple(each.claim.seal for each in verdict.decision.rulings if each.reason == PASSED)
        marker = replace(marker, waits=waits, elsewhere=named_elsewhere(verdict), passed=passed)
        marker = replace(marker, mentioned=changes.mentioned, reviews=reviews.receipts(tracker.runtime.database, state))
        body, known = f"{marker}\n{changes.after}", state.comment_id
        try:
            written = tracker.repo.edit_comment(known, body) if known else _post(tracker, profile, state, body)
        except HourIsFull:
            write_labels(tracker, state, issue, limits.over_the_cap(profile, changes))
            raise
        with tracker.write() as (session, row):
            state.comment_id, state.comment_node_id = written.id, written.node_id
            session.add(state)
            mirror.save_own_comment(session, row, written)
            writes.record(session, tracker.id, state.number, 1, changes.author)
    write_labels(tracker, state, issue, changes)


def write_labels(tracker: Tracker, state: IssueState, issue: Issue, changes: Changes) -> None:
    if not (changes.add or changes.remove):
        return
    added, removed = [name.lower() for name in changes.add], [name.lower() for name in changes.remove]
    others = {name: owner for name, owner in state.labels.items() if name not in removed}
    state.labels = others | dict.fromkeys(added, LabelState.ADDING) | dict.fromkeys(removed, LabelState.REMOVING)
    save_state(tracker, state)
    for name in changes.remove:
        tracker.repo.remove_label(state.number, name)
    tracker.repo.add_labels(state.number, changes.add)
    state.labels = others | dict.fromkeys(added, LabelState.OURS)
    with tracker.write() as (session, row):
        session.add(state)
        mirror.save_labels(session, row, state.number, {*issue.labels, *changes.add} - {*changes.remove})
        writes.record(session, tracker.id, state.number, bool(added) + len(removed), changes.author)


def _post(tracker: Tracker, profile: Profile, state: IssueState, body: str) -> IssueComment:
    # A POST that got no answer may still be under way at GitHub, where a listing does not show it yet.
    if state.posting_at:
        safe_at = state.posting_at.timestamp() + _UNANSWERED_POST_WAIT * tracker.runtime.config.retry_seconds
        if time.time() < safe_at:
            raise Postponed("GitHub may yet take the comment that was sent", safe_at)
    # This transaction decides who posts: it fails for a worker whose state another has changed since it was read.
    with tracker.write() as (session, _):
        limits.check_cap(session, profile, state)
        state.posting_at = now()
        session.add(state)
    try:
        return tracker.repo.create_comment(state.number, body)
    except GitHubError as error:
        state.posting_at = now() if isinstance(error, Transient) else None
        save_state(tracker, state)
        raise
