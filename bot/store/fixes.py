"""What closed each issue, and the releases that hold its fix. A new fix changes no fingerprint in the index."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass
from datetime import datetime
from typing import Any

from pydantic import TypeAdapter
from sqlalchemy import and_, delete, or_, select, update
from sqlalchemy.orm import Session, defer

from bot.fixes.commands import without_hidden
from bot.fixes.commits import closed_issues
from bot.fixes.graph import TracedFix
from bot.github import models as github
from bot.github.history import Closer
from bot.store import memos
from bot.store.tables import Closing, Comment, CommentKind, Entry, Issue, IssueState, Memo, Repository, storable

READ_AGAIN = "read again"
"""In a closing's `basis`: GitHub may have more to tell of it."""

_RELEASES, _TAG_SUMMARY = "history.releases", "history.tags"
_PULL_REQUESTS = "pull_requests"
_TRACED_FIX: TypeAdapter[TracedFix | None] = TypeAdapter(TracedFix | None)
_BATCH = 500
_MOST_CLOSED = 10
_OF_THIS_CLOSE = and_(Closing.of(Issue.repository_id, Issue.number), Closing.closed_at == Issue.closed_at)


@dataclass(frozen=True, slots=True)
class TagSummary:
    """What a repository's tags showed when they were last read whole."""

    families: dict[str, bool]
    """The names that tags bear before their versions, each with whether the releases are among its tags."""
    is_current: bool = True
    """False while GitHub has tags that have not been read."""


def closed(session: Session, repository_id: int, among: Collection[int] | None) -> Sequence[Any]:
    """List closed issues that are no duplicates, with their `Closing` if it has been read, latest first.

    By default these are all the crash reports.
    """
    query = select(Issue.number, Issue.created_at, Issue.closed_at, Issue.state_reason, Closing)
    query = query.outerjoin(Closing, _OF_THIS_CLOSE).where(Issue.of(repository_id), Issue.closed_at.is_not(None))
    query = query.where(Issue.state == "closed", or_(Issue.state_reason.is_(None), Issue.state_reason != "duplicate"))
    if among is None:
        crashes = query.join(Entry, Entry.of(Issue.repository_id, Issue.number))
        rows = list(session.execute(crashes.where(or_(Entry.is_crash, Closing.number.is_not(None)))))
    else:
        rows = [row for each in _in_batches(query, Issue.number, among) for row in session.execute(each)]
    return sorted(rows, key=lambda row: row.closed_at, reverse=True)


def save_closers(session: Session, repository: Repository, closers: Mapping[int, tuple[datetime, Closer]]) -> None:
    """Store the closers, each with the time of the close that it was read for."""
    existing = select(Issue.number).where(Issue.of(repository.id), Issue.number.in_(closers))
    numbers = session.scalars(existing).all()
    session.execute(delete(Closing).where(Closing.of(repository.id), Closing.number.in_(numbers)))
    for number in numbers:
        closed_at, closer = closers[number]
        fields = {"closed_by": closer.login, "commit": closer.commit, "pull_request": closer.pull_request}
        began = min(closed_at, closer.committed_at or closed_at)
        times = {"closed_at": closed_at, "began_at": began, "reopened_at": closer.reopened_at}
        session.add(Closing(repository_id=repository.id, number=number, **times, **fields))
    mark_changed(session, repository, numbers)


def read_closers_without_commit_again(session: Session, repository_id: int) -> None:
    session.execute(update(Closing).where(Closing.of(repository_id), Closing.commit.is_(None)).values(basis=READ_AGAIN))


def save_traced_fixes(
    session: Session,
    repository: Repository,
    basis: str,
    traced_fixes: Mapping[int, tuple[str | None, TracedFix | None]],
) -> None:
    """Store traced fixes, each with the closing commit that it was traced from."""
    changed = []
    for row in session.scalars(select(Closing).where(Closing.of(repository.id), Closing.number.in_(traced_fixes))):
        commit, found = traced_fixes[row.number]
        if commit == row.commit:
            value = _TRACED_FIX.dump_python(found, mode="json")
            changed += [row.number] * (value != row.traced_fix)
            row.basis, row.traced_fix = basis, value
    mark_changed(session, repository, changed)


def traced_fix(closing: Closing | None) -> TracedFix | None:
    return _TRACED_FIX.validate_python(closing.traced_fix) if closing else None


def releases(session: Session, repository_id: int) -> dict[str, str]:
    """Give the time of each release in ISO form, by version."""
    return dict(memos.get(session, repository_id, _RELEASES) or {})


def releases_of_all(session: Session, repository_ids: Collection[int]) -> dict[int, dict[str, str]]:
    found = select(Memo.repository_id, Memo.value).where(Memo.repository_id.in_(repository_ids), Memo.key == _RELEASES)
    rows = session.execute(found.order_by(Memo.repository_id)) if repository_ids else ()
    return {row.repository_id: row.value for row in rows}


def tag_summary(session: Session, repository_id: int) -> TagSummary | None:
    kept = memos.get(session, repository_id, _TAG_SUMMARY)
    return TagSummary(**kept) if kept else None


def save_releases(
    session: Session, repository: Repository, dates: Mapping[str, str], summary: TagSummary | None
) -> None:
    """Store the releases. If they have changed, comments that name a closed or corrected issue are judged again."""
    if dates == releases(session, repository.id) and summary == tag_summary(session, repository.id):
        return
    memos.put(session, repository.id, _TAG_SUMMARY, asdict(summary) if summary else {})
    memos.put(session, repository.id, _RELEASES, dict(dates))
    states = session.execute(select(IssueState.number, IssueState.cited).where(IssueState.of(repository.id)))
    cited = {number for _, numbers in states for number in numbers}
    taught = select(Comment.number).where(Comment.of(repository.id), Comment.kind == CommentKind.COMMAND)
    named = {row.number for row in closed(session, repository.id, cited)} | (cited & set(session.scalars(taught)))
    mark_changed(session, repository, named)


def pull_requests(session: Session, repository_id: int) -> dict[str, dict[str, Any]]:
    """Give, by number, the open pull requests that are ready for review and would close an issue."""
    return dict(memos.get(session, repository_id, _PULL_REQUESTS) or {})


def save_pull_requests(session: Session, repository: Repository, listed: Sequence[github.Issue]) -> None:
    """Note which issues the pull requests would close. The list of issues holds them, so they cost no call."""
    before = pull_requests(session, repository.id) if listed else {}
    after = {number: each for number, each in before.items() if all(it.number != int(number) for it in listed)}
    for pull in (each for each in listed if each.state == "open" and not each.draft):
        if closes := closed_issues(without_hidden(pull.body).lower(), repository.full_name.lower())[:_MOST_CLOSED]:
            who = {"author": pull.author, "association": pull.author_association}
            after[str(pull.number)] = {"closes": list(closes), "title": storable(pull.title), **who}
    if changed := [each for each in (*before.items(), *after.items()) if before.get(each[0]) != after.get(each[0])]:
        memos.put(session, repository.id, _PULL_REQUESTS, after)
        mark_changed(session, repository, [number for _, each in changed for number in each["closes"]], crashes=True)


def mark_changed(session: Session, repository: Repository, numbers: Collection[int], *, crashes: bool = False) -> None:
    """Give the issues, or only the `crashes`, a new revision, so that comments which name them are judged again."""
    query = select(Entry).where(Entry.of(repository.id), *[Entry.is_crash] * crashes).options(defer(Entry.fingerprint))
    for batch in _in_batches(query, Entry.number, numbers):
        for entry in session.scalars(batch):
            repository.revision += 1
            entry.revision = repository.revision


def outlines(
    session: Session, repository_id: int, numbers: Collection[int]
) -> Iterator[tuple[Issue, list[Comment], Closing | None, IssueState | None]]:
    """Yield issues without their bodies, each with the comments that people wrote, oldest first."""
    query = select(Issue, Closing, IssueState).options(defer(Issue.body)).outerjoin(Closing, _OF_THIS_CLOSE)
    query = query.outerjoin(IssueState, IssueState.of(Issue.repository_id, Issue.number)).where(Issue.of(repository_id))
    counts = Comment.kind != CommentKind.MARKED
    for batch in _in_batches(query, Issue.number, numbers):
        rows = session.execute(batch).all()
        comments: dict[int, list[Comment]] = {issue.number: [] for issue, _, _ in rows}
        said = select(Comment).where(Comment.of(repository_id), Comment.number.in_(comments), counts, ~Comment.by_bot)
        for comment in sorted(session.scalars(said), key=lambda each: (each.created_at, each.id)):
            comments[comment.number].append(comment)
        yield from ((issue, comments[issue.number], closing, state) for issue, closing, state in rows)


def _in_batches(query: Any, column: Any, numbers: Collection[int]) -> Iterator[Any]:
    ordered = sorted(set(numbers))
    return (query.where(column.in_(ordered[start : start + _BATCH])) for start in range(0, len(ordered), _BATCH))
