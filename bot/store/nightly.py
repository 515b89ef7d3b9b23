"""The queries of the nightly run and its digest."""

from collections.abc import Collection, Sequence
from datetime import datetime
from typing import Any

from sqlalchemy import Text, cast, func, select
from sqlalchemy.orm import Session, defer

from bot.store.tables import Comment, CommentKind, Entry, Issue, IssueState
from bot.text.markers import DIGEST_MARKER


def all_states(session: Session, repository_id: int) -> Sequence[IssueState]:
    return session.scalars(select(IssueState).where(IssueState.of(repository_id))).all()


def answered(session: Session, repository_id: int) -> Sequence[IssueState]:
    """List the states of the issues that have our comment, latest comment first."""
    ours = select(IssueState).where(IssueState.of(repository_id), IssueState.comment_id.is_not(None))
    return session.scalars(ours.order_by(IssueState.posting_at.desc())).all()


def answers_since(session: Session, repository_id: int, moment: datetime) -> list[tuple[datetime, datetime]]:
    """List when each issue that got our comment after `moment` was opened, and when it got it."""
    recent = select(Issue.created_at, IssueState.posting_at).join(
        IssueState, IssueState.of(repository_id, Issue.number)
    )
    ours = recent.where(Issue.of(repository_id), IssueState.comment_id.is_not(None), IssueState.posting_at > moment)
    return [(opened_at, posted_at) for opened_at, posted_at in session.execute(ours) if posted_at]


def issue_headers(session: Session, repository_id: int) -> dict[int, Issue]:
    """Load every issue without its body, lowest number first."""
    issues = select(Issue).where(Issue.of(repository_id)).options(defer(Issue.body))
    return {issue.number: issue for issue in session.scalars(issues.order_by(Issue.number))}


def unrecorded_comments(session: Session, repository_id: int) -> Sequence[Comment]:
    """List the comments with our marker on issues where we know of no comment of ours."""
    known = select(IssueState.number).where(IssueState.of(repository_id), IssueState.comment_id.is_not(None))
    marked = select(Comment).where(Comment.of(repository_id), Comment.kind == CommentKind.MARKED)
    return session.scalars(marked.where(Comment.number.not_in(known)).order_by(Comment.id)).all()


def has_comment(session: Session, repository_id: int, comment_id: int) -> bool:
    return session.get(Comment, (repository_id, comment_id)) is not None


def opened_since(session: Session, repository_id: int, moment: datetime) -> set[int]:
    issues = select(Issue.number).where(Issue.of(repository_id), Issue.created_at >= moment)
    return set(session.scalars(issues))


def updated_since(session: Session, repository_id: int, moment: datetime) -> set[int]:
    issues = select(Issue.number).where(Issue.of(repository_id), Issue.updated_at > moment)
    return set(session.scalars(issues))


def index_version(session: Session, repository_id: int) -> tuple[int, int]:
    """Give the index's size and last revision. An edit of the digest issue changes neither."""
    indexed = select(func.count(), func.max(Entry.revision)).where(Entry.fingerprint.is_not(None))
    count, revision = session.execute(indexed.where(Entry.of(repository_id))).one()
    return count, revision


def digest_issues(session: Session, repository_id: int) -> Sequence[Issue]:
    """List the issues that hold the digest's marker, whoever wrote them."""
    return session.scalars(select(Issue).where(Issue.of(repository_id), Issue.body.contains(DIGEST_MARKER))).all()


def with_held_claims(session: Session, repository_id: int) -> Sequence[Any]:
    """List the number, title, date and claims of the open issues that have a held claim and have not changed since."""
    query = select(Issue.number, Issue.title, Issue.created_at, IssueState.claims).where(Issue.of(repository_id))
    query = query.join(IssueState, IssueState.of(repository_id, Issue.number))
    is_held = cast(IssueState.claims, Text).contains('"outcome": "held"')
    return session.execute(
        query.where(Issue.state == "open", IssueState.judged_version == Issue.version, is_held)
    ).all()


def unjudged(session: Session, repository_id: int, numbers: Collection[int]) -> set[int]:
    """Pick the open issues that have changed since their last verdict in this store, or have none."""
    query = select(Issue.number).outerjoin(IssueState, IssueState.of(repository_id, Issue.number))
    query = query.where(Issue.of(repository_id), Issue.number.in_(numbers), Issue.state == "open")
    return set(session.scalars(query.where(func.coalesce(IssueState.judged_version, 0) != Issue.version)))


def maintainers(session: Session, repository_id: int) -> set[str]:
    """Give the logins that have written an issue or a comment as an owner, a member or a collaborator."""
    posts = (select(table.author).where(table.of(repository_id), table.by_maintainer) for table in (Issue, Comment))
    return {login for query in posts for login in session.scalars(query.distinct()) if login}
