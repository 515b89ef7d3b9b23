"""Learn from what maintainers do on an issue, and pass it on to the comments that name the issue."""

from contextlib import suppress

from bot.github.errors import Denied, Rejected, Transient
from bot.profile import Profile
from bot.store import entries, fixes, issues, writes
from bot.store.issues import Thread
from bot.store.tables import IssueState
from bot.text.markers import DUPLICATE_OF
from bot.tracker.reply import commands
from bot.tracker.runtime import Tracker
from bot.tracker.sync import attachments, fetch
from bot.tracker.sync.fixes import learn_now, read_refs


def obey_commands(tracker: Tracker, profile: Profile, thread: Thread, state: IssueState, *, dry_run: bool) -> None:
    """Apply the new commands to the state, fetch what they need, and acknowledge them."""

    def is_issue(number: int) -> bool:
        fetch.recall(tracker, profile, [number])
        with tracker.read() as session:
            return issues.thread(session, tracker.id, number) is not None

    answers = commands.obey(thread, state, tracker.repo.can_triage, is_issue)
    obeyed = {each.command.verb for each, is_obeyed in answers.items() if is_obeyed}
    if "retriage" in obeyed:
        attachments.forget_failures(tracker, thread)
    if obeyed & {"known", "fixed-in"}:  # For the default branch's name, and for whether the version is out.
        with suppress(Denied, Rejected, Transient):
            read_refs(tracker, profile)
    if answers and not dry_run and (calls := commands.acknowledge(tracker.repo, thread, answers)):
        with tracker.write() as (session, _):
            writes.record(session, tracker.id, state.number, calls)


def pass_on(tracker: Tracker, profile: Profile, thread: Thread, state: IssueState) -> bool:
    """Note a change of a closed, reopened or taught issue, and learn its fix. False if a sync must do the rest."""
    is_marked = any(each.by_maintainer and DUPLICATE_OF.search(each.body) for each in thread.comments)
    was_closed = thread.issue.state == "closed" or thread.issue.state_reason == "reopened"
    if not (was_closed or state.granted or is_marked or thread.issue.duplicate_elsewhere):
        return True
    with tracker.write() as (session, row):
        fixes.mark_changed(session, row, [state.number])
        is_unread = any(each.Closing is None for each in fixes.closed(session, tracker.id, [state.number]))
        stored = entries.stored_fingerprints(session, tracker.id, [state.number] * is_unread)
    return not any(each.is_crash for each in stored.values()) or learn_now(tracker, profile, [state.number])
