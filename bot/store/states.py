"""Our side of each issue. Only the holder of the issue's lock changes it, but for the thumbs."""

from datetime import datetime, timedelta

from sqlalchemy import and_, or_, select
from sqlalchemy.orm import Session

from bot.store.tables import Entry, Issue, IssueState, now


def get(session: Session, repository_id: int, number: int) -> IssueState:
    """The stored case, or a blank one that is stored when it is added to a session."""
    return session.get(IssueState, (repository_id, number)) or IssueState(
        repository_id=repository_id,
        number=number,
        opened_live=False,
        comment_deleted=False,
        ignored=False,
        rejected=[],
        labels={},
        commands=[],
        cited=[],
        suggested=[],
        requests=[],
    )


def postings_since(session: Session, repository_id: int, moment: datetime, besides: int) -> list[datetime]:
    """When other issues got their first comment, earliest first."""
    recent = select(IssueState.posting_at).where(
        IssueState.repository_id == repository_id, IssueState.posting_at > moment, IssueState.number != besides
    )
    return sorted(filter(None, session.scalars(recent)))


def affected_by(session: Session, repository_id: int, number: int) -> list[int]:
    """Of the issues judged before this one last changed: those whose comment names it, and later ones of today."""
    revision = select(Entry.revision).where(Entry.repository_id == repository_id, Entry.number == number)
    behind = _WITH_LOOKS.where(
        IssueState.repository_id == repository_id, IssueState.judged_revision < revision.scalar_subquery()
    )
    return [
        other
        for other, cited, looked_at in session.execute(behind)
        if number in cited or (other > number and _is_recent(looked_at))
    ]


def watched(session: Session, repository_id: int) -> set[int]:
    """The issues that do not wait for the night: those of today, and those whose comment names one that changed."""
    of_repository = _WITH_LOOKS.add_columns(IssueState.judged_revision).where(IssueState.repository_id == repository_id)
    rows = session.execute(of_repository).all()
    entries = select(Entry.number, Entry.revision).where(Entry.repository_id == repository_id)
    revisions = {entry.number: entry.revision for entry in session.execute(entries)}
    return {
        number
        for number, cited, looked_at, judged in rows
        if _is_recent(looked_at) or any(revisions.get(each, 0) > judged for each in cited)
    }


def _is_recent(moment: datetime | None) -> bool:
    return moment is not None and now() - moment < timedelta(days=1)


_WITH_LOOKS = (
    select(IssueState.number, IssueState.cited, Issue.looked_at)
    .join(Issue, and_(Issue.repository_id == IssueState.repository_id, Issue.number == IssueState.number))
    .where(or_(IssueState.comment_id.is_not(None), Issue.looked_at.is_not(None)))
)
