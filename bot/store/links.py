"""The links from each repository to its neighbours, and the stored copies of the followed ones."""

from collections.abc import Collection, Sequence
from datetime import datetime

from sqlalchemy import delete, exists, or_, select, update
from sqlalchemy.orm import Session

from bot.github import models as github
from bot.store.tables import Checkpoint, Comment, CommentKind, Entry, Issue, Link, Repository, now
from bot.text.markers import ELSEWHERE, Marker


def of(session: Session, repository_id: int) -> dict[str, Link]:
    return {link.name: link for link in session.scalars(select(Link).where(Link.of(repository_id)))}


def copies(session: Session, target_ids: Collection[int]) -> dict[int, Repository]:
    """Give the copies of these repositories, by GitHub's id."""
    found = select(Repository).where(Repository.id.in_([-each for each in target_ids]))
    return {-row.id: row for row in session.scalars(found)} if target_ids else {}


def holders(session: Session, target_id: int | None = None) -> set[int]:
    """Give the ids of the repositories that link to `target_id`, or by default to any neighbour."""
    query = select(Link.repository_id)
    return set(session.scalars(query if target_id is None else query.where(Link.target_id == target_id)))


def save(session: Session, repository_id: int, name: str, found: github.Repository | None, *, followed: bool) -> None:
    """Store what GitHub shows under a name. `found` is None unless that is a public repository."""
    link = session.get(Link, (repository_id, name)) or Link(repository_id=repository_id, name=name)
    if link.target_id and not found:
        hide(session, link.target_id)
    link.is_followed, link.first_id = followed, found.id if found else link.first_id
    link.target_id, link.full_name = (found.id, found.full_name) if found else (None, None)
    session.add(link)
    if found and followed:
        copy = session.get(Repository, -found.id) or Repository(id=-found.id, installed_at=now(), writable=False)
        copy.full_name, copy.is_public = found.full_name, True
        session.add(copy)


def hide(session: Session, target_id: int) -> None:
    """Forget a repository that is no longer public: clear every link to it, and erase its copy."""
    session.execute(update(Link).where(Link.target_id == target_id).values(target_id=None, full_name=None))
    session.execute(update(Repository).where(Repository.id == target_id).values(is_public=False))
    session.execute(delete(Repository).where(Repository.id == -target_id))


def keep_only(session: Session, repository_id: int, names: Collection[str]) -> None:
    session.execute(delete(Link).where(Link.of(repository_id), Link.name.not_in(names)))


def erase_unfollowed(session: Session) -> None:
    """Erase the copies that nobody follows."""
    is_followed = exists().where(Link.is_followed, Link.target_id == -Repository.id)
    session.execute(delete(Repository).where(Repository.id < 0, ~is_followed))


def named_by_comments(session: Session, repository_id: int) -> dict[int, tuple[int, int]]:
    """Give, by issue, the id of the other repository that our comment names, and the number there."""
    marked = select(Comment.number, Comment.body).where(Comment.of(repository_id), Comment.kind == CommentKind.MARKED)
    markers = (
        (number, Marker.find(body)) for number, body in session.execute(marked.where(Comment.body.contains(ELSEWHERE)))
    )
    return {number: marker.elsewhere for number, marker in markers if marker and marker.elsewhere}


def with_unread_comments(session: Session, copy_id: int) -> Sequence[int]:
    """List a copy's crash reports whose comments have not been read since they changed, latest change first."""
    has_some = or_(Issue.comment_count > 0, exists().where(Comment.of(Issue.repository_id, Issue.number)))
    crashes = select(Issue.number).join(Entry, Entry.of(Issue.repository_id, Issue.number)).where(Entry.is_crash)
    unread = crashes.where(Issue.of(copy_id), Issue.looked_at.is_(None), has_some)
    return session.scalars(unread.order_by(Issue.updated_at.desc())).all()


def mark_comments_unread(session: Session, copy_id: int, listed: Sequence[github.Issue]) -> None:
    """Note which issues of a page have changed since they were stored."""
    times = {each.number: each.updated_at for each in listed}
    stored = session.execute(select(Issue.number, Issue.updated_at).where(Issue.of(copy_id), Issue.number.in_(times)))
    changed = [number for number, updated_at in stored if updated_at < times[number]]
    session.execute(update(Issue).where(Issue.of(copy_id), Issue.number.in_(changed)).values(looked_at=None))


def share_used_until(session: Session, installation_id: int) -> datetime | None:
    """Give the time up to which an installation has used its share of API calls for upstreams."""
    row = session.get(Checkpoint, f"upstream {installation_id}")
    return row.reached if row else None


def set_share_used_until(session: Session, installation_id: int, until: datetime) -> None:
    session.merge(Checkpoint(name=f"upstream {installation_id}", reached=until))
