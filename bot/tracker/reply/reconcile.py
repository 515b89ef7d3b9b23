"""Look at one issue, and make our comment and labels agree with what it says today.

Every event comes down to this, and it starts from GitHub's present state, so order and repeats do not matter.
"""

import logging
from dataclasses import dataclass

from bot.github.errors import Denied, Gone, Moved, ReadOnly, Rejected, Transient
from bot.match.index import Index
from bot.profile import Profile
from bot.render.comment import NOTHING_LEFT, render_comment
from bot.settings import IgnoreSettings
from bot.store import states
from bot.store.issues import Thread
from bot.store.tables import Comment, Issue, IssueState
from bot.text import patterns
from bot.text.markers import Marker, without_marker
from bot.tracker.outcome import Changes, Outcome, Result
from bot.tracker.reply import commands, labels, publish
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
) -> Outcome:
    """Raises GitHub's errors and `Postponed` where a later try may do better. Any look can be repeated safely.

    `opened`: a webhook told of the issue's opening. `old`: an issue from before the installation may get a first
    comment. `trust_store`: GitHub is asked only if the stored copy shows something to do.
    """
    with tracker.runtime.database.lock("issue", tracker.id, number):
        one = _Look(tracker, number, profile, opened, old, dry_run or profile.settings.dry_run)
        outcome = (one.from_store() if trust_store else None) or one.from_github()
    with tracker.read() as session:
        outcome.follow_ups = states.affected_by(session, tracker.id, number)
    return outcome


def judged_with(profile: Profile, old: bool) -> str:
    return f"{profile.content_hash}+old" if old else profile.content_hash


@dataclass(slots=True)
class _Look:
    tracker: Tracker
    number: int
    profile: Profile
    opened: bool
    old: bool
    dry_run: bool
    revision: int = 0
    """Of the index that the verdict rests on."""

    def from_store(self) -> Outcome | None:
        """None if there is something to fetch or to write."""
        try:
            thread = fetch.stored_thread(self.tracker, self.number)
        except Gone:
            return None
        case = self._case()
        ours = self._find_comment(thread, case)
        # A listing never tells of a deleted comment, but the count does.
        if commands.pending(thread, case) or len(thread.comments) != thread.issue.comment_count:
            return None
        if result := self._reason_to_keep_out(thread, case, ours):
            return self._finish(thread, case, Outcome(result))
        if not attachments.are_current(self.tracker, thread):
            return None
        verdict = self._judge(thread, case)
        case.labels = labels.observed(case.labels, thread.issue.labels)
        if self._plan(thread, case, ours, verdict) or self._has_strange_label(thread, case):
            return None
        return self._finish(thread, case, Outcome("done", verdict))

    def from_github(self) -> Outcome:
        try:
            thread = fetch.fetch_thread(self.tracker, self.number)
        except (Gone, Moved):
            return Outcome("gone")
        if thread is None:
            return Outcome("pull-request")
        case = self._case()
        ours = self._find_comment(thread, case)
        case.labels = labels.observed(case.labels, thread.issue.labels)
        if "retriage" in commands.obey(thread, case, self.tracker.repo.can_triage):
            attachments.forget_failures(self.tracker, thread)
        publish.save_case(self.tracker, case)
        if result := self._reason_to_keep_out(thread, case, ours):
            indexing.index_threads(self.tracker, self.profile, [thread])
            return self._finish(thread, case, Outcome(result))
        if not attachments.are_current(self.tracker, thread):
            attachments.refresh(self.tracker, thread)
            thread = fetch.stored_thread(self.tracker, self.number)
        complete = fetch.prepare_index(self.tracker, self.profile, self.number)
        if (marker := self._marker(ours)) and marker.same:
            fetch.recall(self.tracker, self.profile, marker.same)
        outcome = self._answer(thread, case, ours, self._judge(thread, case))
        outcome.behind = not complete
        return outcome

    def _answer(self, thread: Thread, case: IssueState, ours: Comment | None, verdict: Verdict) -> Outcome:
        changes = self._plan(thread, case, ours, verdict)
        if changes.add or changes.remove or (changes.after and not ours) or self._has_strange_label(thread, case):
            self._read_timeline(thread, case, ours)
            changes = self._plan(thread, case, ours, verdict)
        if self.dry_run and changes:
            log.info("%s#%d: dry run, would %s", thread.full_name, self.number, changes)
            publish.save_case(self.tracker, case)
            return Outcome("dry-run", verdict, changes)
        try:
            if changes.after:
                marker = Marker.of(self.tracker.id, changes.after, _same(verdict), case.rejected)
                publish.comment(self.tracker, self.profile, case, marker, changes.after)
            publish.labels(self.tracker, case, thread.issue, changes)
        except ReadOnly:
            return Outcome("locked", verdict)
        except (Gone, Moved) as error:
            # The issue or our comment has gone since it was read. The next look finds out which.
            raise Transient(str(error)) from error
        return self._finish(thread, case, Outcome("done", verdict, changes))

    def _case(self) -> IssueState:
        with self.tracker.read() as session:
            case = states.get(session, self.tracker.id, self.number)
        case.opened_live |= self.opened
        return case

    def _find_comment(self, thread: Thread, case: IssueState) -> Comment | None:
        """By marker and author, as anyone can paste the marker. One that we know of and do not find was deleted."""
        marked = [each for each in thread.comments if each.kind == "marked"]
        # By id as well, for a comment from which a maintainer has edited the marker away.
        ours = next((each for each in thread.comments if each.id == case.comment_id), None)
        ours = ours or next((each for each in marked if each.author == self.tracker.repo.login()), None)
        if ours is None:
            if case.comment_id:
                case.comment_id, case.comment_node_id, case.comment_deleted = None, None, True
                case.posting_at, case.cited, case.requests = None, [], []
            return None
        case.comment_id, case.comment_node_id, case.comment_deleted = ours.id, ours.node_id, False
        case.posting_at = case.posting_at or ours.created_at
        if marker := self._marker(ours):
            case.rejected = sorted({*case.rejected, *marker.rejected})
            case.suggested = sorted({*case.suggested, *marker.same})
        return ours

    def _marker(self, ours: Comment | None) -> Marker | None:
        marker = Marker.find(ours.body) if ours else None
        return marker if marker and marker.repository_id == self.tracker.id else None

    def _reason_to_keep_out(self, thread: Thread, case: IssueState, ours: Comment | None) -> Result | None:
        issue, row = thread.issue, self.tracker.row()
        self.revision = row.revision
        if case.ignored or thread.is_digest or (not case.asked_at and _is_ignored(issue, self.profile.settings.ignore)):
            return "ignored"
        if issue.locked or not row.writable:
            return "locked"
        is_new = case.opened_live or self.old or issue.created_at >= row.installed_at.replace(microsecond=0)
        return None if ours or case.asked_at or (is_new and issue.state == "open") else "silent"

    def _judge(self, thread: Thread, case: IssueState) -> Verdict:
        runtime, profile = self.tracker.runtime, self.profile
        analysis = indexing.index_threads(self.tracker, profile, [thread])[self.number]
        index = Index()
        if analysis.extraction.is_crash:
            index, self.revision = runtime.indexes.current(self.tracker.id, self.tracker.stored_at)
        return Triager(profile, runtime.embedder()).judge(analysis, index, rejected=case.rejected)

    def _plan(self, thread: Thread, case: IssueState, ours: Comment | None, verdict: Verdict) -> Changes:
        text = render_comment(verdict, self.profile.templates)
        if ours:
            text = text or NOTHING_LEFT
            marker = Marker.find(ours.body)
            if marker and marker.text == Marker.of(self.tracker.id, text).text:
                text = None
        elif case.comment_deleted:
            text = None
        want = labels.wanted(verdict, self.profile.settings.labels)
        add, remove = labels.differences(want, thread.issue.labels, case.labels)
        if thread.issue.state == "closed" or case.comment_deleted:
            add = ()
        return Changes(without_marker(ours.body) if ours else None, text, add, remove)

    def _has_strange_label(self, thread: Thread, case: IssueState) -> bool:
        return labels.of_unknown_origin(thread.issue.labels, case.labels, self.profile.settings.labels)

    def _read_timeline(self, thread: Thread, case: IssueState, ours: Comment | None) -> None:
        """Before a first comment or a change of labels, see what people did while we were not looking."""
        try:
            events = self.tracker.repo.issue_events(self.number)
        except (Denied, Gone, Rejected) as error:
            log.warning("%s#%d: the timeline cannot be read: %s", thread.full_name, self.number, error)
            events = []
        login = self.tracker.repo.login() if events else ""
        names = self.profile.settings.labels
        owners = labels.recorded(case.labels, events, login, names)
        unknown = {
            name.lower(): "theirs" for name in thread.issue.labels if labels.of_unknown_origin([name], {}, names)
        }
        case.labels = unknown | owners
        deletions = [event.at for event in events if event.kind == "comment_deleted" and event.subject == login]
        if deletions and not ours and not (case.asked_at and case.asked_at >= max(deletions)):
            case.comment_deleted = True

    def _finish(self, thread: Thread, case: IssueState, outcome: Outcome) -> Outcome:
        """Record what the issue's state rests on, so that the nightly pass can tell when that has changed."""
        if (verdict := outcome.verdict) and case.comment_id:
            case.cited = [issue.number for issue in verdict.duplicates if issue.confidence != "weak"]
            case.suggested = sorted({*case.suggested, *_same(verdict)})
            case.requests = [request.id for request in verdict.requests]
        case.judged_version, case.judged_revision = thread.issue.version, self.revision
        case.judged_setup = judged_with(self.profile, self.old)
        publish.save_case(self.tracker, case)
        return outcome


def _same(verdict: Verdict) -> list[int]:
    return [issue.number for issue in verdict.same]


def _is_ignored(issue: Issue, ignore: IgnoreSettings) -> bool:
    return (
        (ignore.bots and issue.by_bot)
        or (issue.author or "").lower() in {author.lower().removeprefix("@") for author in ignore.authors}
        or not {name.lower() for name in issue.labels}.isdisjoint(name.lower() for name in ignore.labels)
        or any(patterns.search(pattern, issue.title) for pattern in ignore.titles)
    )
