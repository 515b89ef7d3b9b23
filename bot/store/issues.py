"""Read stored issues back, as reports."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from itertools import accumulate, islice

from sqlalchemy import func, select
from sqlalchemy.orm import Session

from bot import report
from bot.store.tables import Attachment, Comment, CommentKind, Entry, Issue, Repository
from bot.text.markers import DIGEST_MARKER, marked_original, without_our_quotes

DIGEST_TITLE = "Crash digest"

_BATCH = 200
_MAX_COMMENT_CHARACTERS = 500_000
_NEVER = datetime.max.replace(tzinfo=UTC)


@dataclass(frozen=True, slots=True)
class Thread:
    """An issue with its comments and attachments."""

    full_name: str
    issue: Issue
    comments: list[Comment] = field(default_factory=list)
    attachments: list[Attachment] = field(default_factory=list)

    @property
    def is_digest(self) -> bool:
        """Whether this is the bot's digest issue. If the bot runs with a person's token, that person is its author."""
        issue = self.issue
        if issue.by_bot:
            return DIGEST_MARKER in issue.body
        return issue.body.startswith(DIGEST_MARKER) and (issue.by_maintainer or issue.title == DIGEST_TITLE)

    @property
    def by_people(self) -> list[Comment]:
        return [comment for comment in self.comments if not comment.by_bot and comment.kind != CommentKind.MARKED]

    @property
    def statements(self) -> list[Comment]:
        """The comments that may say something of the crash with a maintainer's rights."""
        return [each for each in self.by_people if each.by_maintainer or each.kind == CommentKind.COMMAND]

    @property
    def evidence(self) -> list[Comment]:
        """The comments that are part of the report.

        After an issue is closed only maintainers' comments count, or anyone could make another crash pass for fixed. If
        there is too much text, the reporter's and the maintainers' comments are kept first, and then the latest.
        """
        issue = self.issue
        closed_at = issue.closed_at if issue.state == "closed" else None
        found = [each for each in self.by_people if each.by_maintainer or each.updated_at <= (closed_at or _NEVER)]
        ranked = sorted(found, key=lambda each: (not (each.by_maintainer or each.author == issue.author), -each.id))
        sizes = accumulate(len(each.body) for each in ranked)
        kept = {each.id for each, size in zip(ranked, sizes, strict=True) if size <= _MAX_COMMENT_CHARACTERS}
        return [each for each in found if each.id in kept]

    def report(self) -> report.Report:
        issue = self.issue
        ours = [each.body for each in self.comments if each.kind == CommentKind.MARKED]
        said = [
            report.Comment(without_our_quotes(it.body, ours), it.author, it.by_maintainer, created_at=it.created_at)
            for it in self.evidence
        ]
        marks = [it.body for it in self.evidence if it.by_maintainer and issue.is_about_its_crash(it.created_at)]
        attached = [
            report.Comment(each.text, each.author, each.by_maintainer, each.name)
            for each in self.attachments
            if each.text
        ]
        return replace(outline(issue, marks, self.full_name), body=issue.body, comments=(*said, *attached))


def outline(issue: Issue, marks: Sequence[str] = (), full_name: str | None = None) -> report.Report:
    """Give an issue as a report without its body and comments. Maintainers' `marks` may name its original."""
    marked = issue.duplicate_of if issue.mark_counts else None
    return report.Report(
        title=issue.title,
        number=issue.number,
        created_at=issue.created_at,
        author=issue.author,
        by_maintainer=issue.by_maintainer,
        state="closed" if issue.state == "closed" else "open",
        state_reason=issue.state_reason,
        closed_at=issue.closed_at,
        milestone=issue.milestone,
        duplicate_of=marked or marked_original(marks, issue.number, issue.state_reason, full_name),
        duplicate_elsewhere=issue.duplicate_elsewhere if issue.mark_counts else None,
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
    # Read the issue before its comments. A change in between then only causes the issue to be indexed again.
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
