"""Keep the copy of GitHub's issues and comments.

A page of a listing may be older than what a single fetch has stored since. So each page comes with the time of its
request, and never overwrites anything newer. Callers lock the repository's row, which serialises its writers.
"""

from collections.abc import Collection, Sequence
from datetime import datetime
from typing import Any

from sqlalchemy import delete, func, select, update
from sqlalchemy.orm import Session, defer

from bot.github import models as github
from bot.store.fixes import mark_changed, save_pull_requests
from bot.store.memos import DERIVED
from bot.store.tables import (
    Attachment,
    Closing,
    Comment,
    CommentKind,
    Entry,
    Issue,
    IssueState,
    Memo,
    Repository,
    now,
    storable,
)
from bot.text.markers import Marker, duplicate_reference


def save_listed_issues(
    session: Session, repository: Repository, listed: Sequence[github.Issue], asked_at: datetime
) -> None:
    save_pull_requests(session, repository, [each for each in listed if each.is_pull_request])
    issues = {issue.number: issue for issue in listed if not issue.is_pull_request}
    stored = _issues(session, repository, issues, with_body=True)
    for number in issues.keys() - _erased_since(session, repository, issues, asked_at):
        if not _is_stale(issues[number].updated_at, stored.get(number), asked_at):
            _save_issue(session, repository, stored.get(number), issues[number])


def save_listed_comments(
    session: Session, repository: Repository, listed: Sequence[github.IssueComment], asked_at: datetime
) -> None:
    comments = {comment.id: comment for comment in listed if not comment.on_pull_request}
    numbers = {comment.issue_number for comment in comments.values()}
    erased = _erased_since(session, repository, numbers, asked_at)
    issues = _issues(session, repository, numbers, with_body=False)
    known = select(Comment).where(Comment.of(repository.id), Comment.id.in_(comments))
    stored = {row.id: row for row in session.scalars(known)}
    versions = {number: issue.version for number, issue in issues.items()}
    for comment in comments.values():
        issue = issues.get(comment.issue_number)
        overtaken = issue and issue.looked_at and issue.looked_at > asked_at and comment.updated_at <= issue.updated_at
        if comment.issue_number not in erased and not overtaken:
            _save_comment(session, repository, issue, stored.get(comment.id), comment)
    changed = [number for number, issue in issues.items() if issue.version != versions[number]]
    mark_changed(session, repository, changed, crashes=True)  # A comment may be an answer, or say that one failed.


def save_thread(
    session: Session, repository: Repository, issue: github.Issue, comments: Sequence[github.IssueComment]
) -> None:
    """Store a freshly fetched issue with all its comments, and erase the stored comments that are not among them."""
    row = _save_issue(session, repository, session.get(Issue, (repository.id, issue.number)), issue)
    save_comments(session, repository, row, comments)
    if issue.number == repository.listed_through + 1:
        repository.listed_through = issue.number


def save_comments(
    session: Session, repository: Repository, row: Issue, comments: Sequence[github.IssueComment]
) -> None:
    """Store all of an issue's comments, in place of those that it had."""
    row.looked_at, version = now(), row.version
    of_issue = select(Comment).where(Comment.of(repository.id, row.number))
    stored = {each.id: each for each in session.scalars(of_issue)}
    for comment in {each.id: each for each in comments}.values():
        _save_comment(session, repository, row, stored.pop(comment.id, None), comment)
    for deleted in stored.values():
        session.delete(deleted)
        row.version += 1
    mark_changed(session, repository, [row.number] * (row.version != version), crashes=True)


def save_own_comment(session: Session, repository: Repository, comment: github.IssueComment) -> None:
    """Store our comment. The issue's version stays, as our own writing is no reason to judge it again."""
    _save_comment(session, repository, None, session.get(Comment, (repository.id, comment.id)), comment)
    stored = select(func.count()).where(Comment.of(repository.id, comment.issue_number))
    if issue := session.get(Issue, (repository.id, comment.issue_number)):
        issue.comment_count = session.scalar(stored) or 0


def save_marks(session: Session, repository: Repository, marks: dict[int, int | str | None]) -> None:
    for number, row in _issues(session, repository, marks, with_body=False).items():
        here, elsewhere = (None, mark) if isinstance(mark := marks[number], str) else (mark, None)
        row.version += _assign(row, {"duplicate_of": here, "duplicate_elsewhere": elsewhere})
        row.mark_unread = False


def save_crash_since(
    session: Session, repository: Repository, found: dict[Issue, tuple[datetime | None, dict[str, str]]]
) -> None:
    """Store what checks of these issues' edits found. An issue that has changed since it was read stays unchecked."""
    rows = _issues(session, repository, [issue.number for issue in found], with_body=False)
    for issue, (moment, shown) in found.items():
        if row := rows.get(issue.number):
            row.shown = shown
        if row and row.version == issue.version:
            if _assign(row, {"crash_since": moment}):
                row.version += 1
                mark_changed(session, repository, [row.number])
            row.checked_version = row.version


def erase_issue(session: Session, repository: Repository, number: int) -> None:
    """Erase an issue. An empty entry stays as a tombstone, for other processes' indexes and for running syncs."""
    for table in (Issue, Comment, Attachment, Closing, IssueState, Entry):
        session.execute(delete(table).where(table.of(repository.id, number)))
    _forget_derived(session, repository)
    repository.revision += 1
    session.add(Entry(repository_id=repository.id, number=number, revision=repository.revision, erased_at=now()))


def erase_comment(session: Session, repository: Repository, comment_id: int) -> None:
    session.execute(delete(Comment).where(Comment.of(repository.id), Comment.id == comment_id))


def save_labels(session: Session, repository: Repository, number: int, names: Collection[str]) -> None:
    """Store an issue's labels after our own change of them."""
    session.execute(update(Issue).where(Issue.of(repository.id, number)).values(labels=sorted(names)))


def save_attachment(session: Session, row: Attachment, *, linked: bool = True) -> None:
    """Store an attachment, or erase one that is no longer linked. Either changes the issue's report."""
    (session.merge if linked else session.delete)(row)
    session.execute(update(Issue).where(Issue.of(row.repository_id, row.number)).values(version=Issue.version + 1))


def _forget_derived(session: Session, repository: Repository) -> None:
    """Drop the saved index and digest, which hold issues' titles."""
    session.execute(delete(Memo).where(Memo.of(repository.id), Memo.key.startswith(DERIVED)))


def _save_issue(session: Session, repository: Repository, row: Issue | None, issue: github.Issue) -> Issue:
    if row is None:
        row = Issue(repository_id=repository.id, number=issue.number, version=0, mark_unread=False)
        session.add(row)
    elif (row.title, row.body) != (storable(issue.title), storable(issue.body)):
        row.crash_since = issue.updated_at
        if row.title not in issue.title:
            _forget_derived(session, repository)
    # The issue's JSON does not show a duplicate mark, so any update may mean that the mark has changed.
    if row.updated_at != issue.updated_at or row.state_reason != issue.state_reason:
        row.mark_unread |= issue.state_reason == "duplicate" or bool(row.duplicate_of or row.duplicate_elsewhere)
    row.updated_at, row.comment_count = issue.updated_at, issue.comment_count
    row.version += _assign(
        row,
        {
            "title": storable(issue.title),
            "body": storable(issue.body),
            "author": issue.author,
            "by_maintainer": issue.by_maintainer,
            "by_bot": issue.author_is_bot,
            "state": issue.state,
            "state_reason": issue.state_reason,
            "locked": issue.locked,
            "labels": sorted(map(storable, issue.labels)),
            "milestone": issue.milestone and storable(issue.milestone),
            "created_at": issue.created_at,
            "closed_at": issue.closed_at,
        },
    )
    return row


def _save_comment(
    session: Session, repository: Repository, issue: Issue | None, row: Comment | None, comment: github.IssueComment
) -> None:
    if row is None:
        row = Comment(repository_id=repository.id, id=comment.id, number=comment.issue_number)
        session.add(row)
    elif comment.updated_at < row.updated_at:
        return
    row.node_id, row.created_at, row.updated_at = comment.node_id, comment.created_at, comment.updated_at
    body = storable(comment.body)
    unmarked = CommentKind.COMMAND if "/crashbot" in body.lower() else CommentKind.PLAIN
    row.kind = CommentKind.MARKED if Marker.find(body) else unmarked
    row.author, row.by_bot = comment.author, comment.author_is_bot
    thumbs_up = 0 if row.by_bot or row.kind == CommentKind.MARKED else comment.thumbs_up
    if _assign(row, {"body": body, "by_maintainer": comment.by_maintainer, "thumbs_up": thumbs_up}) and issue:
        issue.version += 1
        # The author may be a private member of the organisation, which only GitHub's own mark shows.
        if duplicate_reference(body, repository.full_name):
            issue.mark_unread = True


def _assign(row: Issue | Comment, values: dict[str, Any]) -> bool:
    """Set the row's values, and tell whether any changed."""
    changed = {name: value for name, value in values.items() if getattr(row, name) != value}
    for name, value in changed.items():
        setattr(row, name, value)
    return bool(changed)


def _is_stale(updated_at: datetime, row: Issue | None, asked_at: datetime) -> bool:
    if row is None or updated_at > row.updated_at:
        return False
    # GitHub's times are whole seconds, so two versions of an issue can share one.
    return updated_at < row.updated_at or (row.looked_at is not None and row.looked_at > asked_at)


def _issues(session: Session, repository: Repository, numbers: Collection[int], *, with_body: bool) -> dict[int, Issue]:
    wanted = select(Issue).where(Issue.of(repository.id), Issue.number.in_(numbers))
    return {row.number: row for row in session.scalars(wanted if with_body else wanted.options(defer(Issue.body)))}


def _erased_since(session: Session, repository: Repository, numbers: Collection[int], moment: datetime) -> set[int]:
    erased = select(Entry.number).where(Entry.of(repository.id), Entry.number.in_(numbers), Entry.erased_at >= moment)
    return set(session.scalars(erased))
