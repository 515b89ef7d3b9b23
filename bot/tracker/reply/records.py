"""What became of a repository's issues, read from the store."""

import logging
from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import replace
from datetime import datetime
from functools import cache, lru_cache
from typing import Any

from bot.fixes.commands import corrections_of
from bot.fixes.records import FixHistory, IssueRecord, gather
from bot.fixes.sources import may_be_fixed
from bot.fixes.statements import read_statements
from bot.fixes.threads import is_harmless
from bot.github.errors import Denied, GitHubError
from bot.github.models import MAINTAINERS
from bot.profile import Profile
from bot.report import Comment, Report
from bot.store import fixes
from bot.store.issues import Thread, outline
from bot.store.tables import Closing
from bot.text.releases import Releases
from bot.tracker.reply import commands
from bot.tracker.runtime import Tracker
from bot.tracker.sync.fixes import learn_now
from bot.verdict import Answer

log = logging.getLogger(__name__)


class StoredLookup:
    """Looks issues up in the store alone."""

    behind = False
    """There was more to learn from GitHub than a reply can wait for."""

    def __init__(
        self, tracker: Tracker, profile: Profile, packages: Collection[str] = (), dates: Mapping[str, str] | None = None
    ) -> None:
        """`packages` are more names by which a maintainer may call the project, and `dates` its releases, if read."""
        self._tracker, self._profile = tracker, profile
        self._names = [*profile.settings.project.names, *packages]
        self._dates, self._refused = dates, set[str | None]()

    def __call__(self, needed: Collection[int], others: Collection[int]) -> FixHistory:
        return self._fix_history((*needed, *others), lambda login: False)

    def _fix_history(self, numbers: Collection[int], can_triage: Callable[[str], bool]) -> FixHistory:
        tracker, label = self._tracker, (self._profile.settings.labels.regression or "").lower()
        with tracker.read() as session:
            dates = fixes.releases(session, tracker.id) if self._dates is None else self._dates
            tags = fixes.tag_summary(session, tracker.id)
            pulls = fixes.pull_requests(session, tracker.id)
        releases = _releases(tuple(dates.items()), not self.behind and (tags is None or tags.is_current))

        def read(wanted: set[int]) -> Iterator[IssueRecord]:
            with tracker.read() as session:
                rows = list(fixes.outlines(session, tracker.id, wanted))
            for issue, comments, closing, state in rows:
                if not issue.is_about_its_crash(issue.closed_at):
                    continue
                said = [each for each in comments if issue.is_about_its_crash(each.created_at)]
                thread = Thread(tracker.repo.full_name, issue, said)
                report = _outline(thread, closing, tracker.url, self._refused, knows_tags=bool(dates or tags))
                corrections = corrections_of(commands.granted(thread, state, can_triage))
                record = IssueRecord.of(report, fixes.traced_fix(closing), corrections, releases, self._names)
                # An unread closing may hide a reopening. Only in an upstream that takes no token is it never read.
                is_unread = may_be_fixed(report) and not closing and (tracker.id > 0 or bool(dates or tags))
                is_regression = label in map(str.lower, issue.labels)
                record = replace(record, pull_requests=tuple(_pull_requests(report, pulls, tracker.url)))
                yield replace(record, fix=None if is_unread else record.fix, is_regression=is_regression)

        return FixHistory(gather(numbers, read), releases, families=tags.families if tags else {})


class LiveLookup(StoredLookup):
    """First asks GitHub about the issues that a reply rests on, since the store may be last night's."""

    def __call__(self, needed: Collection[int], others: Collection[int]) -> FixHistory:
        can_triage = cache(self._can_triage)
        fix_history = self._fix_history((*needed, *others), can_triage)
        originals = {same for record in fix_history.records.values() if (same := record.corrections.same)}
        resting = [fix_history.records[number] for number in {*needed, *originals} if number in fix_history.records]
        is_taught = any(record.corrections.fixed_in for record in resting)
        if is_learned := is_taught or any(record.report.state == "closed" for record in resting):
            numbers = [record.number for record in resting]
            self.behind = not learn_now(self._tracker, self._profile, numbers, is_taught=is_taught)
        # A statement or an answer takes the rights that a command does, which not every member or collaborator has.
        said = (each for it in resting if it.report.state == "closed" for each in it.report.comments)
        heard = [each for each in said if any(read_statements(each, self._names))]
        heard += [each.comment for it in resting for each in it.answers if each.comment.by_maintainer]
        self._refused = {each.author for each in heard if not can_triage(each.author or "", if_denied=True)}
        return self._fix_history((*needed, *others), can_triage) if is_learned or self._refused else fix_history

    def _can_triage(self, login: str, *, if_denied: bool = False) -> bool:
        try:
            return self._tracker.repo.can_triage(login)
        except GitHubError as error:
            log.warning("%s: the rights of %s cannot be read: %s", self._tracker.repo.full_name, login, error)
            return if_denied and isinstance(error, Denied)


def _outline(
    thread: Thread, closing: Closing | None, site: str, refused: Collection[str | None], *, knows_tags: bool
) -> Report:
    """Give an issue as a report without its text. Authors who were `refused` count as no maintainers."""
    issue = thread.issue
    page = f"{site}/issues/{issue.number}"
    said = [
        Comment(
            each.body,
            each.author,
            each.by_maintainer and each.author not in refused,
            created_at=each.created_at,
            url=f"{page}#issuecomment-{each.id}",
            edited_at=each.updated_at,
            thumbs_up=each.thumbs_up,
        )
        for each in thread.comments
    ]
    change = closing if issue.state_reason != "not_planned" else None
    return replace(
        outline(issue, [each.body for each in said if each.by_maintainer], thread.full_name),
        comments=tuple(said),
        milestone=issue.milestone if knows_tags else None,
        closed_by=closing.closed_by if closing else None,
        reopened_at=closing.reopened_at if closing else None,
        closing_commit=change.commit if change else None,
        closing_pull_request=change.pull_request if change else None,
    )


def _pull_requests(issue: Report, pulls: Mapping[str, Mapping[str, Any]], site: str) -> Iterator[Answer]:
    for number, pull in pulls.items() if issue.state == "open" else ():
        if issue.number in pull["closes"] and is_harmless(pull["title"]):
            role, url = pull["association"], f"{site}/pull/{number}"
            title = Comment(pull["title"], pull["author"], role in MAINTAINERS, url=url)
            is_known = role in (*MAINTAINERS, "CONTRIBUTOR")
            yield Answer(issue, title, "pull_request", title.body, {"contributor": is_known})


@lru_cache(maxsize=32)
def _releases(dates: tuple[tuple[str, str], ...], is_current: bool) -> Releases:
    read = {version: datetime.fromisoformat(at) for version, at in dates}
    return Releases(read, complete=True, is_current=is_current)
