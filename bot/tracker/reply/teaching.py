"""Learn from what maintainers do on an issue, and pass it on to the comments that name the issue."""

import logging
from collections import Counter
from contextlib import suppress
from datetime import timedelta

from bot.fixes.commands import Command
from bot.fixes.threads import find_answers, is_harmless
from bot.github.errors import Denied, Gone, Moved, ReadOnly, Rejected, Transient
from bot.profile import Profile
from bot.store import entries, fixes, issues, writes
from bot.store.issues import Thread
from bot.store.tables import Comment, CommentKind, IssueState, now
from bot.text.markers import DUPLICATE_OF
from bot.tracker.outcome import LimitReached
from bot.tracker.reply import commands, limits
from bot.tracker.runtime import Tracker
from bot.tracker.sync import attachments, fetch
from bot.tracker.sync.fixes import learn_now, read_refs

log = logging.getLogger(__name__)

_MOST_REACTIONS = 3
"""So many of one stranger's commands on an issue get a reaction."""
_FRESH = timedelta(days=2)


def obey_commands(tracker: Tracker, profile: Profile, thread: Thread, state: IssueState, *, dry_run: bool) -> None:
    """Apply the new commands to the state, fetch what they need, and acknowledge them."""

    def exists(command: Command) -> bool:
        number = int(command.argument)
        if command.verb == "same":
            fetch.recall(tracker, profile, [number])
            return tracker.query(issues.thread, number) is not None
        with tracker.read() as session:
            row = session.get(Comment, (tracker.id, number))
        return bool(row and not row.by_bot and (row.by_maintainer or is_harmless(row.body)))

    answers = commands.obey(thread, state, tracker.repo.can_triage, exists)
    obeyed = {each.command.verb for each, is_obeyed in answers.items() if is_obeyed}
    if "retriage" in obeyed:
        attachments.forget_failures(tracker, thread)
    if "fixed-in" in obeyed:  # To tell whether the version is out.
        with suppress(Denied, Rejected, Transient):
            read_refs(tracker, profile)
    if not dry_run:
        _acknowledge(tracker, thread, state, answers)


def _acknowledge(tracker: Tracker, thread: Thread, state: IssueState, answers: dict[commands.Given, bool]) -> None:
    """React to each comment with a thumbs-up, or a puzzled face if a command in it was refused, as shares allow."""
    answered = {each.comment.id for each in answers if each.comment.updated_at > now() - _FRESH}
    refused = {each.comment.id for each, is_obeyed in answers.items() if not is_obeyed}
    earlier = Counter[str | None]()
    for comment in (each for each in thread.by_people if each.kind == CommentKind.COMMAND):
        earlier[comment.author] += 1
        author = limits.payer(comment, state)
        if comment.id not in answered or (author and earlier[author] > _MOST_REACTIONS):
            continue
        try:
            limits.check_shares(tracker, state.number, author, "reaction" if author else "update")
            with tracker.write() as (session, _):
                writes.record(session, tracker.id, state.number, 1, author, is_reaction=bool(author))
            tracker.repo.react(comment.id, "confused" if comment.id in refused else "+1")
        except (LimitReached, Denied, Gone, Moved, ReadOnly, Rejected, Transient) as error:
            log.info("%s#%d: a command is not acknowledged: %s", thread.full_name, state.number, error)


def pass_on(tracker: Tracker, profile: Profile, thread: Thread, state: IssueState) -> bool:
    """Note a change of a closed, reopened or taught issue, and learn its fix. False if a sync must do the rest."""
    if state.suggested and (state.granted or any(find_answers(thread.report(), profile.settings.project.names))):
        with tracker.write() as (session, row):  # The other copies name the same original, and not this issue.
            fixes.mark_changed(session, row, state.suggested)
    is_marked = any(each.by_maintainer and DUPLICATE_OF.search(each.body) for each in thread.comments)
    was_closed = thread.issue.state == "closed" or thread.issue.state_reason == "reopened"
    if not (was_closed or state.granted or is_marked or thread.issue.duplicate_elsewhere):
        return True
    with tracker.write() as (session, row):
        fixes.mark_changed(session, row, [state.number])
        is_unread = any(each.Closing is None for each in fixes.closed(session, tracker.id, [state.number]))
        stored = entries.stored_fingerprints(session, tracker.id, [state.number] * is_unread)
    return not any(each.is_crash for each in stored.values()) or learn_now(tracker, profile, [state.number])
