"""Make our comment and labels on one issue agree with what it says today.

Every event comes down to this, and it starts from GitHub's present state, so order and repeats do not matter.
"""

import logging
import time
from collections.abc import Collection, Hashable
from contextlib import suppress
from dataclasses import dataclass, replace

from bot.claims.review import Review
from bot.decision import Decision
from bot.extract.model import Extraction
from bot.github.errors import Denied, Gone, Moved, RateLimited, ReadOnly, Rejected, Transient
from bot.history.held import remembered
from bot.match.index import Index
from bot.match.vectors import Embedder
from bot.profile import Profile
from bot.render.comment import NOTHING_LEFT
from bot.store import reviews, states
from bot.store.database import Contended
from bot.store.issues import Thread
from bot.store.tables import Comment, IssueState, LabelState
from bot.tracker.outcome import Changes, NeedsGitHub, Outcome, Postponed, Result
from bot.tracker.questions import still_open
from bot.tracker.reply import commands, labels, limits, own_comment, publish, teaching
from bot.tracker.reply.burst import label_burst
from bot.tracker.reply.on_request import with_requested
from bot.tracker.reply.own_comment import marker_of
from bot.tracker.reply.plan import plan, reason_to_keep_out
from bot.tracker.reply.records import LiveLookup, StoredLookup
from bot.tracker.reply.search import Search
from bot.tracker.reply.sources import sources_of
from bot.tracker.reply.stale import judged_with, stale_issues
from bot.tracker.runtime import Tracker
from bot.tracker.sync import attachments, fetch, indexing
from bot.triage import Analysis, NeighbourSearch, Triager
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
    asked: Collection[Hashable] = (),
) -> Outcome:
    """Judge an issue, and write what has changed. Raises GitHub's errors and `Postponed` if a later try may do better.

    `opened`: a webhook told of the issue's opening. `old`: an issue from before the installation may get a first
    comment. `trust_store`: GitHub is asked only if the stored copy shows something to do. Without `wait`, an
    issue that another worker has is postponed. Of slow answers, only the stored ones are used, and nothing waits for
    the questions that have just been `asked`.
    """
    dry_run = dry_run or profile.settings.dry_run
    task = _Task(tracker, number, profile, opened, old, dry_run, tracker.runtime.embedder(), wait, asked)
    try:
        with tracker.runtime.database.lock("issue", tracker.id, number, wait=wait):
            try:
                outcome = (_StoredPass if trust_store else _Pass)(task).run()
            except NeedsGitHub:
                outcome = _Pass(task).run()
    except Contended as error:
        raise Postponed(str(error), time.time()) from None
    verdict = outcome.verdict
    if verdict and verdict.burst and verdict.decision.same and outcome.result == "done" and not dry_run:
        label_burst(tracker, profile, verdict.burst, number)
    if not trust_store:
        outcome.follow_ups = stale_issues(tracker, profile, urgent=True, cause=number)
    return outcome


@dataclass(frozen=True, slots=True)
class _Task:
    tracker: Tracker
    number: int
    profile: Profile
    opened: bool
    old: bool
    dry_run: bool
    embedder: Embedder | None
    wait: bool
    asked: Collection[Hashable]


class _Pass:
    """One pass over an issue: observe, gather, decide, plan and publish."""

    thread: Thread
    ours: list[Comment]
    search: Search
    revision: int
    """Of the index that the verdict rests on."""

    def __init__(self, task: _Task) -> None:
        self.task, self.tracker, self.profile = task, task.tracker, task.profile
        self.is_behind = False
        # Before the issue, so that whatever another worker does from here on makes saving the state fail.
        self.state = self.tracker.query(states.get, task.number)

    def run(self) -> Outcome:
        if absent := self.observe():
            return Outcome(absent, bears_on_list=absent == "gone")
        row, ignore = self.tracker.row(), self.profile.settings.ignore
        self.revision = row.revision
        if reason := reason_to_keep_out(row, self.thread, self.state, ignore, old=self.task.old):
            self.keep_out()
            return self._record(Outcome("digest" if self.thread.is_digest else reason))
        analysis, lookup, neighbours = self.gather()
        verdict = self.decide(analysis, lookup, neighbours)
        if self._awaits_answers(verdict):
            return Outcome("waiting", verdict)
        return self.publish(verdict, self.plan(verdict))

    def observe(self) -> Result | None:
        """Fetch the issue, and take in what people have done there. Gives a result if it is no issue."""
        try:
            thread = fetch.fetch_thread(self.tracker, self.task.number)
        except (Gone, Moved):
            return "gone"
        if thread is None:
            return "pull-request"
        self._take_in(thread)
        teaching.obey_commands(self.tracker, self.profile, thread, self.state, dry_run=self.task.dry_run)
        publish.save_state(self.tracker, self.state)
        self._open_search()
        return None

    def keep_out(self) -> None:
        """Index an issue on which the bot may not write. Only a name that has become private is taken back."""
        indexing.index_threads(self.tracker, self.profile, [self.thread])
        if self.search.must_withdraw and not self.task.dry_run:
            with suppress(ReadOnly, Gone, Moved):
                silent, changes = Verdict(self.task.number, Extraction()), Changes(after=NOTHING_LEFT)
                publish.write(self.tracker, self.profile, self.thread.issue, self.state, silent, changes)

    def gather(self) -> tuple[Analysis, StoredLookup, NeighbourSearch]:
        """Fetch the attached logs and the issues that may be missing from the index, and read the report."""
        tracker, profile = self.tracker, self.profile
        if not attachments.are_current(tracker, self.thread):
            attachments.refresh(tracker, self.thread)
            self.thread = fetch.stored_thread(tracker, self.task.number)
        self.is_behind = not fetch.prepare_index(tracker, profile, self.task.number)
        if (marker := marker_of(next(iter(self.ours), None))) and marker.same:
            fetch.recall(tracker, profile, marker.same)
        return self._analyse(), LiveLookup(tracker, profile), self.search.live

    def decide(self, analysis: Analysis, lookup: StoredLookup, neighbours: NeighbourSearch) -> Verdict:
        tracker, index = self.tracker, Index()
        if analysis.extraction.is_crash:
            index, self.revision = tracker.runtime.indexes.current(tracker.id, tracker.stored_at)
        sources = sources_of(tracker, self.profile, self.thread, self.state, index, lookup, neighbours)
        verdict = Triager(self.profile, self.task.embedder).judge(analysis, sources)
        self.is_behind |= lookup.behind or not self.search.is_complete
        return verdict

    def plan(self, verdict: Verdict) -> Changes:
        """Give the writes that bring the issue into line with the verdict. Raises `LimitReached` if they must wait."""
        issue, state, names = self.thread.issue, self.state, self.profile.settings.labels
        text = with_requested(self.tracker, self.profile, self.thread, state, verdict)
        wanted, author = labels.wanted(verdict, names, issue.labels), limits.author_of_change(self.thread, state)
        changes = replace(plan(issue, state, self.ours, verdict, text, wanted), author=author)
        strange = labels.of_unknown_origin(issue.labels, state.labels, names)
        if changes and not self.task.dry_run:
            limits.check(self.tracker, self.profile, state, changes)
        if changes.add or changes.remove or (changes.after and not self.ours) or strange:
            state.labels = state.labels | dict.fromkeys(strange, LabelState.THEIRS)
            self._apply_timeline(state)
            changes = replace(plan(issue, state, self.ours, verdict, text, wanted), author=author)
        return changes

    def publish(self, verdict: Verdict, changes: Changes) -> Outcome:
        if self.task.dry_run and changes:
            log.info("%s#%d: dry run, would %s", self.thread.full_name, self.task.number, changes)
            publish.save_state(self.tracker, self.state)
            return Outcome("dry-run", verdict, changes, behind=self.is_behind)
        try:
            publish.write(self.tracker, self.profile, self.thread.issue, self.state, verdict, changes)
        except ReadOnly:
            return Outcome("locked", verdict)
        except (Gone, Moved) as error:
            # The issue or our comment has gone since it was read. The next try finds out which.
            raise Transient(str(error)) from error
        return self._record(Outcome("done", verdict, changes, behind=self.is_behind))

    def _awaits_answers(self, verdict: Verdict) -> bool:
        """Tell whether to wait for open questions: a first comment that nobody asked for waits only for a review."""
        awaited = [each for each in still_open(self.tracker, self.profile, verdict) if each not in self.task.asked]
        waits_for_any = self.ours or self.state.asked_at
        return any(waits_for_any or isinstance(each, Review) for each in awaited) and not self.search.must_withdraw

    def _take_in(self, thread: Thread) -> None:
        self.thread, state = thread, self.state
        state.opened_live |= self.task.opened
        self.ours = own_comment.find(thread, state, self.tracker.repo.login)
        own_comment.adopt(state, next(iter(self.ours), None))
        state.labels = labels.observed(state.labels, thread.issue.labels)

    def _open_search(self) -> None:
        marker = marker_of(next(iter(self.ours), None))
        reviews.recall(self.tracker.runtime.database, self.state, marker.reviews if marker else ())
        self.search = Search(self.tracker, self.profile, marker.elsewhere if marker else None, self.task.wait)

    def _analyse(self) -> Analysis:
        return indexing.index_threads(self.tracker, self.profile, [self.thread])[self.task.number]

    def _apply_timeline(self, state: IssueState) -> None:
        """Record what people did to our labels and our comment between our visits."""
        repo = self.tracker.repo
        try:
            events = repo.issue_events(self.task.number)
        except (Denied, Gone, Rejected, Transient, RateLimited) as error:
            # Of an issue that we have followed since it was opened, the store knows what matters.
            if isinstance(error, Transient | RateLimited) and not state.opened_live:
                raise
            log.warning("%s#%d: the timeline cannot be read: %s", repo.full_name, self.task.number, error)
            return
        login = repo.login() if events else ""
        state.labels = labels.recorded(state.labels, events, login, self.profile.settings.labels)
        deletions = [event.at for event in events if event.kind == "comment_deleted" and event.subject == login]
        if deletions and not state.comment_id and not (state.asked_at and state.asked_at >= max(deletions)):
            state.comment_deleted = True

    def _record(self, outcome: Outcome) -> Outcome:
        """Store the decision, and what it rests on, so that `stale_issues` can tell when that has changed."""
        thread, state = self.thread, self.state
        verdict, before = outcome.verdict, state.claims
        state.claims = remembered(before, verdict.decision if verdict else Decision())
        outcome.bears_on_list = any(each["outcome"] == "held" for each in (*before, *state.claims))
        if verdict and (state.comment_id or verdict.decision.held):
            named = [each.claim.subject.number for each in verdict.decision.rulings if each.claim.kind == "same"]
            named += [it.subject.issue.number for it in verdict.decision.said("answer") if verdict.decision.same]
            state.cited = sorted({*named, *(it.number for it in verdict.duplicates if it.confidence != "weak")})
        if verdict and state.comment_id:
            state.suggested = sorted({*state.suggested, *verdict.decision.same})
            state.requests = verdict.awaited
        if state.judged_version != thread.issue.version:
            outcome.behind |= not teaching.pass_on(self.tracker, self.profile, thread, state)
        state.judged_version, state.judged_revision = thread.issue.version, self.revision
        state.judged_setup = judged_with(self.tracker, self.profile, self.task.old, self.task.embedder)
        state.judged_neighbours = self.search.key
        publish.save_state(self.tracker, state)
        return outcome


class _StoredPass(_Pass):
    """A pass with no call to GitHub. It raises `NeedsGitHub` as soon as there is something to fetch or to write."""

    def observe(self) -> None:
        try:
            thread = fetch.stored_thread(self.tracker, self.task.number)
        except Gone:
            raise NeedsGitHub from None
        self._take_in(thread)
        # A listing never tells of a deleted comment, but the count does.
        if commands.pending(thread, self.state) or len(thread.comments) != thread.issue.comment_count:
            raise NeedsGitHub
        self._open_search()

    def keep_out(self) -> None:
        if self.search.must_withdraw:
            super().keep_out()

    def gather(self) -> tuple[Analysis, StoredLookup, NeighbourSearch]:
        if not attachments.are_current(self.tracker, self.thread):
            raise NeedsGitHub
        return self._analyse(), StoredLookup(self.tracker, self.profile), self.search.stored

    def publish(self, verdict: Verdict, changes: Changes) -> Outcome:
        if changes:
            raise NeedsGitHub
        return super().publish(verdict, changes)

    def _apply_timeline(self, state: IssueState) -> None:
        raise NeedsGitHub
