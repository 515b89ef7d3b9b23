"""Keep the held claims and the digest in one issue of the repository, and obey the boxes that are ticked there.

Ticks are read from the issue's edit history. That shows who ticked, and keeps a tick that our own edit overwrote.
"""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cache
from itertools import pairwise

from bot.decision import SEAL_OF_KEY
from bot.github.errors import Gone, Moved, ReadOnly
from bot.github.models import Revision
from bot.history.model import Digest
from bot.history.views import held_list
from bot.history.views.digest_markdown import digest_markdown
from bot.history.views.held_list import Line
from bot.profile import Profile
from bot.store import mirror, nightly, writes
from bot.store.issues import DIGEST_TITLE
from bot.store.tables import now
from bot.text.markers import DIGEST_MARKER
from bot.tracker import feedback
from bot.tracker.feedback import stored_held
from bot.tracker.outcome import Changes
from bot.tracker.reply import limits
from bot.tracker.runtime import Tracker

_MARKER = f"{DIGEST_MARKER} v=1 -->"


@dataclass
class DigestIssue:
    """The issue as the store has it. It opens when a claim is first held, and stays closed once a person closes it."""

    tracker: Tracker
    profile: Profile
    number: int | None = None
    is_open: bool = True
    body: str = ""
    _ours: str | None = field(default=None, init=False)
    """The last body that we wrote, once the history has been read."""

    @classmethod
    def stored(cls, tracker: Tracker, profile: Profile) -> "DigestIssue":
        """Find the issue by marker and author, as anyone can paste the marker."""
        found = tracker.query(nightly.digest_issues)
        ours = min((it for it in found if it.author == tracker.repo.login()), key=lambda it: it.number, default=None)
        return cls(tracker, profile, *((ours.number, ours.state == "open", ours.body) if ours else ()))

    @property
    def is_wanted(self) -> bool:
        wanted = self.profile.settings.retriage.digest_issue
        if wanted is False or not (self.is_open and self.tracker.row().writable):
            return False
        return bool(wanted or self.number or self._lines())

    @property
    def is_outdated(self) -> bool:
        """Whether the store alone shows that the list must change."""
        return self.is_wanted and self._composed(None) != self.body.strip()

    def read_ticks(self) -> list[int]:
        """Store the ticks of those who may give commands, and list the issues that must be judged again for them."""
        if not (self.number and self.is_wanted):
            return []
        try:
            revisions = self.tracker.repo.issue_revisions(self.number)
        except (Gone, Moved):
            self._forget()
            return []
        login = self.tracker.repo.login()
        self._ours = next((each.body for each in reversed(revisions) if each.author == login), "")
        self.body = revisions[-1].body
        new = feedback.add_ticks(self.tracker, [*held_list.remembered_ticks(self._ours), *self._ticks(revisions)])
        ticked = {(tick.number, tick.seal) for tick in feedback.stored_ticks(self.tracker)}
        waiting = (it for it in stored_held(self.tracker, self.profile) if (it.issue.number, it.seal) in ticked)
        shown = {(line.number, line.seal) for each in revisions for line in held_list.lines_in(each.body)}
        remembered = held_list.remembered_ticks(self._ours)
        fresh = (tick for tick in new if tick not in remembered and (tick.number, tick.seal) in shown)
        return sorted({*(it.issue.number for it in waiting), *(tick.number for tick in fresh)})

    def write(self, digest: Digest | None, *, dry_run: bool) -> tuple[int | None, Changes] | None:
        """Write the list and, if one is given, the digest below it. Gives the number and the change, if any."""
        if not self.is_wanted:
            return None
        if not self.number:
            self._ask_for_it()
        before, body = self.body or None, self._composed(digest)
        if not self.is_open or self.body.strip() == body:
            return None
        if dry_run:
            return self.number, Changes(before, body)
        if not digest:  # Any reporter can change the list, and the digest comes only once a night.
            limits.check_shares(self.tracker, self.number or 0, None, "update")
        with suppress(ReadOnly):
            repo = self.tracker.repo
            issue = repo.edit_issue(self.number, body) if self.number else repo.create_issue(DIGEST_TITLE, body)
            with self.tracker.write() as (session, row):
                mirror.save_listed_issues(session, row, [issue], now())
                writes.record(session, self.tracker.id, issue.number, 1, None)
            return issue.number, Changes(before, body)
        return None

    def _ticks(self, revisions: list[Revision]) -> Iterator[held_list.Tick]:
        may_tick = cache(lambda login: not login.endswith("[bot]") and self.tracker.repo.can_triage(login))
        for before, after in pairwise(revisions):
            earlier = set(held_list.ticked(before.body))
            yield from (it for it in held_list.ticked(after.body) if it not in earlier and may_tick(after.author))

    def _lines(self) -> list[Line]:
        """List the lines. Those of an issue that a workflow run has judged since the store was saved are kept."""
        with self.tracker.read() as session:
            standing = held_list.lines_in(self.body if self._ours is None else self._ours)
            unjudged = nightly.unjudged(session, self.tracker.id, {line.number for line in standing})
        lines = [held_list.line_of(each, self.tracker.url) for each in stored_held(self.tracker, self.profile)]
        lines += [line for line in standing if line.number in unjudged]
        answered = {(tick.number, tick.covers) for tick in feedback.stored_ticks(self.tracker)}
        return [it for it in lines if answered.isdisjoint({(it.number, it.seal), (it.number, it.seal[:SEAL_OF_KEY])})]

    def _composed(self, digest: Digest | None) -> str:
        standing = held_list.without_section(self.body).replace(_MARKER, "").strip()
        rest = digest_markdown(replace(digest, held=())) if digest else standing
        return f"{_MARKER}\n{held_list.section(self._lines(), feedback.stored_ticks(self.tracker))}\n\n{rest}".strip()

    def _ask_for_it(self) -> None:
        """Ask GitHub before a second issue is made, since the store may be behind."""
        listed = (it for it in self.tracker.repo.issues_by(self.tracker.repo.login()) if DIGEST_MARKER in it.body)
        if found := min(listed, key=lambda it: it.number, default=None):
            self.number, self.is_open, self.body = found.number, found.state == "open", found.body
            self.read_ticks()

    def _forget(self) -> None:
        self.tracker.store(mirror.erase_issue, self.number or 0)
        self.number, self.body = None, ""


def update_held_list(
    tracker: Tracker,
    profile: Profile,
    judge: Callable[[int], object],
    *,
    was_edited: bool = False,
    digest: Digest | None = None,
    dry_run: bool = False,
) -> tuple[int | None, Changes] | None:
    """Obey the ticks, through `judge`, and write the list and the `digest`. With nothing to do, it makes no call."""
    with tracker.runtime.database.lock("digest", tracker.id):
        issue = DigestIssue.stored(tracker, profile)
        if not (was_edited or digest or issue.is_outdated):
            return None
        for number in issue.read_ticks():
            judge(number)
        return issue.write(digest, dry_run=dry_run or profile.settings.dry_run)
