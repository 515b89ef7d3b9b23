"""Poll a repository's upstreams within a share of its quota, and erase those that are private or no longer followed."""

from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import datetime, timedelta

from bot.github.errors import GitHubError
from bot.github.transport import Budget
from bot.profile import Profile
from bot.store import links
from bot.store.tables import Link, Repository, now
from bot.text.references import RepositoryName
from bot.tracker import quotas
from bot.tracker.neighbours import copies, visibility
from bot.tracker.outcome import NotStored
from bot.tracker.profile import listed_upstreams
from bot.tracker.runtime import Tracker
from bot.tracker.sync.indexing import current_index
from bot.tracker.sync.pages import Step

_HOUR = timedelta(hours=1)


def followed(tracker: Tracker, profile: Profile) -> dict[str, RepositoryName]:
    """Give the upstreams in the settings by their labels, without any on another host."""
    return {label: it.place for label, it in listed_upstreams(tracker, profile).items() if it.place.is_on(tracker.host)}


def is_needed(tracker: Tracker, profile: Profile) -> bool:
    return bool(profile.settings.upstream or tracker.query(links.of))


def poll(tracker: Tracker, profile: Profile, since: datetime, stop: Callable[[], bool] = lambda: False) -> list[str]:
    """Update the copies that have not been polled `since` that time. Gives a message for each failure."""
    if not is_needed(tracker, profile):
        return []
    places, run = followed(tracker, profile), _Poll(tracker, since, stop)
    try:
        run.tidy({place.key for place in places.values()})
        run.copy([it for label, place in places.items() if (it := run.due(label, place))])
    finally:
        run.charge_share()
    return run.notes


@dataclass(frozen=True, slots=True)
class _Upstream:
    label: str
    copy: Tracker


@dataclass(slots=True)
class _Poll:
    tracker: Tracker
    since: datetime
    stop: Callable[[], bool]
    budget: Budget = field(default_factory=lambda: quotas.background(read_only=True))
    notes: list[str] = field(default_factory=list)
    unfinished: set[int] = field(default_factory=set)

    def tidy(self, names: set[str]) -> None:
        """Drop the upstreams that are no longer followed, and check that the other named neighbours are public."""
        tracker = self.tracker
        with tracker.runtime.database.lock("links"), tracker.write() as (session, _):
            named = {target for target, _ in links.named_by_comments(session, tracker.id).values()}
            marked = [it for it in links.of(session, tracker.id).values() if it.first_id and not it.is_followed]
            links.keep_only(session, tracker.id, {*names, *(link.name for link in marked)})
            links.erase_unfollowed(session)
        tracker.runtime.drop_erased()
        for link in marked:
            if (link.target_id in named or not link.target_id) and link.name not in names:
                with self._noting_failure("a repository that a comment names"):
                    visibility.check(tracker, RepositoryName(link.name), self.budget, followed=False)

    def due(self, label: str, place: RepositoryName) -> _Upstream | None:
        """Check that an upstream is public, and give its copy unless that is up to date."""
        with self.tracker.read() as session:
            link = session.get(Link, (self.tracker.id, place.key))
            row = session.get(Repository, -link.target_id) if link and link.is_followed and link.target_id else None
        if not self._is_fresh(row):
            with self._noting_failure(label):
                copy = visibility.check(self.tracker, place, self.budget, followed=True)
                if copy and not self._is_fresh(copy.row()):
                    return _Upstream(label, copy)
        return None

    def copy(self, upstreams: list[_Upstream]) -> None:
        """Copy each upstream's changes. Then spend the rest of the share on older issues, comments and fixes."""
        revisions = {each.copy.id: each.copy.row().revision for each in upstreams}
        self._in_turn([(each, copies.changes(each.copy)) for each in upstreams])
        rest = upstreams
        while rest := [each for each in rest if each.copy.id not in self.unfinished]:
            growing = [each for each in rest if each.copy.row().synced_at is None]
            parts = copies.older_issues, copies.comments, copies.fixes
            self._in_turn([(each, part(each.copy)) for each in rest for part in parts])
            rest = growing  # Their older issues have brought more comments and fixes.
        for each in upstreams:
            with self._noting_failure(each.label):
                self._finish(each.copy, revisions[each.copy.id])

    def charge_share(self) -> None:
        """Charge the calls to the share. It refills in an hour, so spending half advances its clock half an hour."""
        installation_id = self.tracker.row().installation_id
        with self.tracker.runtime.database.lock("links"), self.tracker.runtime.database.write() as session:
            start = max(filter(None, (links.share_used_until(session, installation_id), now() - _HOUR)))
            links.set_share_used_until(session, installation_id, start + _HOUR * self.budget.calls / self._share)
        self.tracker.repo.budget.calls += self.budget.calls

    @property
    def _share(self) -> float:
        return max(quotas.UPSTREAM_SHARE * min(self.tracker.repo.hourly_quota, quotas.USUAL_CALLS), 1)

    def _allowance(self) -> float:
        with self.tracker.read() as session:
            used_until = links.share_used_until(session, self.tracker.row().installation_id)
        return self._share * min((now() - used_until) / _HOUR if used_until else 1, 1)

    def _in_turn(self, work: list[tuple[_Upstream, Iterator[Step]]]) -> None:
        turns, allowance = deque(work), self._allowance()
        while turns:
            upstream, steps = turn = turns.popleft()
            most = min(allowance, quotas.ANONYMOUS_UPSTREAM_CALLS) if upstream.copy.repo.is_anonymous else allowance
            if self.budget.calls >= most or self.stop():
                self.unfinished.add(upstream.copy.id)
            if upstream.copy.id not in self.unfinished:
                with self._noting_failure(upstream.label, upstream.copy.id):
                    turns.extend([turn] if next(steps, None) else [])

    def _finish(self, copy: Tracker, revision_before: int) -> None:
        named = self.tracker.query(links.named_by_comments).values()
        allowance = self._allowance()
        copies.forget_deleted(
            copy, {number for target, number in named if target == -copy.id}, lambda: self.budget.calls >= allowance
        )
        if copy.id in self.unfinished:
            self.notes += ["upstreams are copied further in a later poll"] * (not self.notes and not self.stop())
        else:
            with copy.write() as (_, row):
                row.checked_at = now()
        if copy.row().revision != revision_before:
            current_index(copy)
            copy.runtime.indexes.save(copy.id)

    def _is_fresh(self, copy: Repository | None) -> bool:
        return bool(copy and copy.checked_at and copy.checked_at >= self.since)

    @contextmanager
    def _noting_failure(self, label: str, copy_id: int = 0) -> Iterator[None]:
        """Record a failure and go on. GitHub's message is left out, as it names the repository."""
        try:
            yield
        except (GitHubError, NotStored) as error:
            self.unfinished.add(copy_id)
            cause = getattr(error, "status", None) or type(error).__name__
            self.notes.append(f"{label} cannot be read for now ({cause})")
