"""The bot's state for each issue. Only the holder of the issue's lock changes it, except for the thumbs."""

from collections.abc import Sequence
from datetime import datetime
from typing import Any

from sqlalchemy import or_, select
from sqlalchemy.exc import IntegrityError
from sqlalchemy.orm import Session

from bot.store.database import Contended
from bot.store.tables import Comment, CommentKind, Entry, Issue, IssueState
from bot.text.markers import WAITS

_COLUMNS = (
    *(Issue.number, Issue.state, Issue.version, Issue.created_at, Issue.looked_at, Entry.is_crash),
    *(IssueState.opened_live, IssueState.asked_at, IssueState.cited),
    *(IssueState.judged_version, IssueState.judged_revision, IssueState.judged_setup, IssueState.judged_neighbours),
)


def get(session: Session, repository_id: int, number: int) -> IssueState:
    """Give the stored state, or a blank one that is stored when it is added to a session."""
    names = ("rejected", "commands", "granted", "claims", "cited", "suggested", "requests")
    lists: dict[str, list[Any]] = {name: [] for name in names}
    flags = dict.fromkeys(("opened_live", "comment_deleted", "ignored"), False)
    stored = session.get(IssueState, (repository_id, number))
    return stored or IssueState(repository_id=repository_id, number=number, labels={}, **lists, **flags)


def save(session: Session, state: IssueState) -> None:
    """Store a state. Raises `Contended` if another worker has stored or changed it since it was read."""
    session.add(state)
    try:
        session.flush()
    except IntegrityError:
        raise Contended("another worker has come to the issue meanwhile") from None


def postings_since(session: Session, repository_id: int, moment: datetime, besides: int) -> list[datetime]:
    """List when other issues got their first comment, earliest first."""
    others = select(IssueState.posting_at).where(IssueState.of(repository_id), IssueState.number != besides)
    return sorted(filter(None, session.scalars(others.where(IssueState.posting_at > moment))))


def last_verdicts(session: Session, repository_id: int, fetched_since: datetime | None) -> Sequence[Any]:
    """List the indexed issues by number, each with what its last verdict rested on, which is None without one.

    With `fetched_since`, list only those that were fetched since then or have our comment.
    """
    query = select(*_COLUMNS).join(Entry, Entry.of(Issue.repository_id, Issue.number)).where(Issue.of(repository_id))
    query = query.join(IssueState, IssueState.of(Issue.repository_id, Issue.number), isouter=not fetched_since)
    if fetched_since:
        query = query.where(or_(IssueState.comment_id.is_not(None), Issue.looked_at > fetched_since))
    return session.execute(query.order_by(Issue.number)).all()


def with_comment(session: Session, repository_id: int, kind: CommentKind) -> set[int]:
    """Give the issues that have a comment of this kind."""
    return set(session.scalars(select(Comment.number).where(Comment.of(repository_id), Comment.kind == kind)))


def waiting_for_release(session: Session, repository_id: int) -> set[int]:
    """Give the issues whose comment says that the fix is not yet released."""
    marked = select(Comment.number).where(Comment.of(repository_id), Comment.kind == CommentKind.MARKED)
    return set(session.scalars(marked.where(Comment.body.contains(WAITS))))
