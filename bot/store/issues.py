"""Read stored issues back, as reports."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import islice

from sqlalchemy import func, select
from sqlalchemy.orm import Session

from bot import report
from bot.store.tables import Attachment, Comment, CommentKind, Entry, Issue, Repository
from bot.text.markers import DIGEST_MARKER, marked_original, without_our_quotes

_BATCH = 200


@dataclass(frozen=True, slots=True)
class Thread:
    """An issue with all that hangs on it."""

    full_name: str
    issue: Issue
    comments: list[Comment] = field(default_factory=list)
    attachments: list[Attachment] = field(default_factory=list)

    @property
    def is_digest(self) -> bool:
        return DIGEST_MARKER in self.issue.body

    @property
    def by_people(self) -> list[Comment]:
        return [comment for comment in self.comments if not comment.by_bot and comment.kind != CommentKind.MARKED]

    def report(self) -> report.Report:
        issue = self.issue
        ours = [each.body for each in self.comments if each.kind == CommentKind.MARKED]
        said = [report.Comment(without_our_quotes(it.body, ours), it.author, it.by_maintainer) for it in self.by_people]
        marks = [each.body for each in said if each.by_maintainer]
        attached = [
            report.Comment(each.text, each.author, each.by_maintainer, each.name)
            for each in self.attachments
            if each.text
        ]
        return report.Report(
            title=issue.title,
            body=issue.body,
            number=issue.number,
            created_at=issue.created_at,
            author=issue.author,
            comments=(*said, *attached),
            state="closed" if issue.state == "closed" else "open",
            state_reason=issue.state_reason,
            closed_at=issue.closed_at,
            milestone=issue.milestone,
            duplicate_of=issue.duplicate_of or marked_original(marks, issue.number, issue.state_reason, self.full_name),
        )


def threads(session: Session, repository_id: int, numbers: Iterable[int] | None = None) -> Iterator[Thread]:
    """Yield those of `numbers` that are stored, in their order. By default all, lowest number first."""
    full_name = session.scalar(select(Repository.full_name).where(Repository.id == repository_id)) or ""
    if numbers is None:
        every = select(Issue.number).where(Issue.of(repository_id)).order_by(Issue.number)
        numbers = session.scalars(every).all()
    rest = iter(numbers)
    while batch := list(islice(rest, _BATCH)):
        yield from _read(session, repository_id, full_name, batch)


def thread(session: Session, repository_id: int, number: int) -> Thread | None:
    return next(threads(session, repository_id, [number]), None)


def reports(session: Session, repository_id: int, numbers: Iterable[int] | None = None) -> Iterator[report.Report]:
    return (each.report() for each in threads(session, repository_id, numbers) if not each.is_digest)


def counts(session: Session, repository_id: int) -> tuple[int, int]:
    """Count the indexed issues, and the crash reports among them."""
    indexed = select(func.count()).where(Entry.of(repository_id), Entry.fingerprint.is_not(None))
    return session.scalar(indexed) or 0, session.scalar(indexed.where(Entry.is_crash)) or 0


def _read(session: Session, repository_id: int, full_name: str, numbers: Sequence[int]) -> list[Thread]:
    # The issue first: its version may then be older than its comments, which costs a second reading and no more.
    issues = select(Issue).where(Issue.of(repository_id), Issue.number.in_(numbers))
    found = {issue.number: Thread(full_name, issue) for issue in session.scalars(issues)}
    comments = select(Comment).where(Comment.of(repository_id), Comment.number.in_(found))
    # Sorted here, because SQLite would answer an ORDER BY by walking all the repository's comments.
    for comment in sorted(session.scalars(comments), key=lambda each: (each.created_at, each.id)):
        found[comment.number].comments.append(comment)
    attachments = select(Attachment).where(Attachment.of(repository_id), Attachment.number.in_(found))
    for attachment in session.scalars(attachments.order_by(Attachment.place)):
        found[attachment.number].attachments.append(attachment)
    return [found[number] for number in numbers if number in found]
