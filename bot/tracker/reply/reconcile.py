"""Make our comment and labels on one issue agree with what it says today.

Every event comes down to this, and it starts from GitHub's present state, so order and repeats do not matter.
"""

import logging
import time
from contextlib import suppress
from dataclasses import dataclass, replace

from bot.extract.model import Extraction
from bot.github.errors import Denied, Gone, Moved, RateLimited, ReadOnly, Rejected, Transient
from bot.match.embedder import Embedder
from bot.match.index import Index
from bot.profile import Profile
from bot.render.comment import NOTHING_LEFT, render_comment
from bot.store import states
from bot.store.database import Contended
from bot.store.issues import Thread
from bot.store.tables import IssueState, LabelState
from bot.tracker import packages
from bot.tracker.outcome import Changes, Outcome, Postponed
from bot.tracker.reply import commands, labels, limits, own_comment, publish, teaching
from bot.tracker.reply.burst import label_burst
from bot.tracker.reply.on_request import with_requested
from bot.tracker.reply.plan import plan, reason_to_keep_out
from bot.tracker.reply.records import LiveLookup, StoredLookup
from bot.tracker.reply.search import Search
from bot.tracker.reply.stale import judged_with, stale_issues
from bot.tracker.runtime import Tracker
from bot.tracker.sync import attachments, fetch, indexing
from bot.triage import Triager
from bot.verdict import Verdict

log = logging.getLogger(__name__)


def reconcile(
    tracker: Tracker,
    number: int,
    profile: Profile,
    *,
    opened: bool = False,
    old: bool = False,
    trust_store: bool = False,
    dry_run: bool = False,
    wait: bool = True,
    look_up: bool = False,
) -> Outcome:
    """Judge an issue, and write what has changed. Raises GitHub's errors and `Postponed` if a later try may do better.

    `opened`: a webhook told of the issue's opening. `old`: an issue from before the installation may get a first
    comment. `trust_store`: GitHub is asked only if the stored copy shows something to do. Without `wait`, an
    issue that another worker has is postponed. `look_up`: the package index is asked before anything is written;
    otherwise only its stored answers are used.
    """
    dry_run = dry_run or profile.settings.dry_run
    reconciler = _Reconciler(tracker, number, profile, opened, old, dry_run, tracker.runtime.embedder(), look_up, wait)
    try:
        with tracker.runtime.database.lock("issue", tracker.id, number, wait=wait):
            outcome = (reconciler.run(offline=True) if trust_store else None) or reconciler.run(offline=False)
    except Contended as error:
        raise Postponed(str(error), time.time()) from None
    assert outcome
    if outcome.verdict and outcome.verdict.burst and outcome.result == "done" and not dry_run:
        label_burst(tracker, profile, outcome.verdict.burst, number)
    if not trust_store:
        outcome.follow_ups = stale_issues(tracker, profile, urgent=True, cause=number)
    return outcome


@dataclass(frozen=True, slots=True)
class _Reconciler:
    tracker: Tracker
    number: int
    profile: Profile
    opened: bool
    old: bool
    dry_run: bool
    embedder: Embedder | None
    look_up: bool
    wait: bool

    def run(self, *, offline: bool) -> Outcome | None:
        """Reconcile the issue. `offline` uses the store alone, and gives None if there is more to fetch or to write."""
        tracker, profile, names = self.tracker, self.profile, self.profile.settings.labels
        # Before the issue, so that whatever another worker does from here on makes saving the state fail.
        with tracker.read() as session:
            state = states.get(session, tracker.id, self.number)
        try:
            thread = (fetch.stored_thread if offline else fetch.fetch_thread)(tracker, self.number)
        except (Gone, Moved):
            return None if offline else Outcome("gone")
        if thread is None:
            return Outcome("pull-request")
        state.opened_live |= self.opened
        ours = own_comment.find(thread, state, tracker.repo.login)
        own_comment.adopt(state, first := next(iter(ours), None))
        # A listing never tells of a deleted comment, but the count does.
        if offline and (commands.pending(thread, state) or len(thread.comments) != thread.issue.comment_count):
            return None
        state.labels = labels.observed(state.labels, thread.issue.labels)
        if not offline:
            teaching.obey_commands(tracker, profile, thread, state, dry_run=self.dry_run)
            publish.save_state(tracker, state)

        row, marker = tracker.row(), own_comment.marker_of(first)
        search = Search(tracker, profile, marker.elsewhere if marker else None, self.wait)
        if result := reason_to_keep_out(row, thread, state, profile.settings.ignore, old=self.old):
            if not offline:
                indexing.index_threads(tracker, profile, [thread])
            if search.must_withdraw and not self.dry_run:
                with suppress(ReadOnly, Gone, Moved):
                    silent = Verdict(self.number, Extraction())
                    publish.write(tracker, profile, thread.issue, state, silent, Changes(after=NOTHING_LEFT))
            return self._finish(thread, state, row.revision, search, Outcome(result))
        if not attachments.are_current(tracker, thread):
            if offline:
                return None
            attachments.refresh(tracker, thread)
            thread = fetch.stored_thread(tracker, self.number)
        complete = offline or fetch.prepare_index(tracker, profile, self.number)
        if not offline and marker and marker.same:
            fetch.recall(tracker, profile, marker.same)
        analysis = indexing.index_threads(tracker, profile, [thread])[self.number]
        index, revision = Index(), row.revision
        if analysis.extraction.is_crash:
            index, revision = tracker.runtime.indexes.current(tracker.id, tracker.stored_at)
        lookup = (StoredLookup if offline else LiveLookup)(tracker, profile)
        verdict = Triager(profile, self.embedder).judge(analysis, index, rejected=state.rejected, lookup=lookup)
        verdict = replace(verdict, marks=(*commands.rejected_elsewhere(thread, state), *verdict.marks))
        if not (found := (search.stored if offline else search.live)(verdict, analysis)):
            return None
        verdict = found
        complete &= not lookup.behind and search.is_complete
        verdict = packages.answered(tracker, profile, verdict, look_up=self.look_up)

        text = with_requested(render_comment(verdict, profile.templates), tracker, profile, thread, state, verdict)
        wanted = labels.wanted(verdict, names, thread.issue.labels)
        changes = plan(thread.issue, state, ours, verdict, text, wanted)
        strange = labels.of_unknown_origin(thread.issue.labels, state.labels, names)
        if changes and not self.dry_run:
            limits.check(tracker, profile, thread.issue, state, changes)
        if offline and (changes or strange):
            return None
        if changes.add or changes.remove or (changes.after and not ours) or strange:
            state.labels = state.labels | dict.fromkeys(strange, LabelState.THEIRS)
            self._apply_timeline(state)
            changes = plan(thread.issue, state, ours, verdict, text, wanted)
        if self.dry_run and changes:
            log.info("%s#%d: dry run, would %s", thread.full_name, self.number, changes)
            publish.save_state(tracker, state)
            return Outcome("dry-run", verdict, changes, behind=not complete)
        try:
            publish.write(tracker, profile, thread.issue, state, verdict, changes)
        except ReadOnly:
            return Outcome("locked", verdict)
        except (Gone, Moved) as error:
            # The issue or our comment has gone since it was read. The next try finds out which.
            raise Transient(str(error)) from error
        return self._finish(thread, state, revision, search, Outcome("done", verdict, changes, behind=not complete))

    def _apply_timeline(self, state: IssueState) -> None:
        """Record what people did to our labels and our comment between our visits."""
        repo = self.tracker.repo
        try:
            events = repo.issue_events(self.number)
        except (Denied, Gone, Rejected, Transient, RateLimited) as error:
            # Of an issue that we have followed since it was opened, the store knows what matters.
            if isinstance(error, Transient | RateLimited) and not state.opened_live:
                raise
            log.warning("%s#%d: the timeline cannot be read: %s", repo.full_name, self.number, error)
            return
        login = repo.login() if events else ""
        state.labels = labels.recorded(state.labels, events, login, self.profile.settings.labels)
        deletions = [event.at for event in events if event.kind == "comment_deleted" and event.subject == login]
        if deletions and not state.comment_id and not (state.asked_at and state.asked_at >= max(deletions)):
            state.comment_deleted = True

    def _finish(self, thread: Thread, state: IssueState, revision: int, search: Search, outcome: Outcome) -> Outcome:
        """Record what the verdict rests on, so that `stale_issues` can tell when that has changed."""
        if (verdict := outcome.verdict) and state.comment_id:
            state.cited = [issue.number for issue in verdict.duplicates if issue.confidence != "weak"]
            state.suggested = sorted({*state.suggested, *(issue.number for issue in verdict.same)})
            state.requests = [request.id for request in verdict.requests]
        if state.judged_version != thread.issue.version:
            outcome.behind |= not teaching.pass_on(self.tracker, self.profile, thread, state)
        state.judged_version, state.judged_revision = thread.issue.version, revision
        state.judged_setup = judged_with(self.profile, self.old, self.embedder)
        state.judged_neighbours = search.key
        publish.save_state(self.tracker, state)
        return outcome
