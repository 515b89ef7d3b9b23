"""The schema. A change here needs a migration in `migrations/versions/`; a test compares the two."""

from datetime import UTC, datetime
from enum import StrEnum
from typing import Any, ClassVar

from sqlalchemy import (
    JSON,
    BigInteger,
    DateTime,
    Dialect,
    ForeignKey,
    ForeignKeyConstraint,
    Index,
    MetaData,
    Text,
    TypeDecorator,
    and_,
    false,
)
from sqlalchemy.orm import DeclarativeBase, Mapped, mapped_column
from sqlalchemy.sql import ColumnElement


def now() -> datetime:
    return datetime.now(UTC)


def storable(text: str) -> str:
    r"""Make text fit for both databases. Pasted logs hold NUL bytes, and JSON can spell half a surrogate pair.

    >>> storable("a\0b\ud800")
    'ab?'
    """
    return text.replace("\0", "").encode(errors="replace").decode()


class _Text(TypeDecorator[str]):
    impl = Text
    cache_ok = True

    def process_bind_param(self, value: str | None, dialect: Dialect) -> str | None:
        return None if value is None else storable(value)


class _Time(TypeDecorator[datetime]):
    """A time in UTC. SQLite would hand it back without its zone."""

    impl = DateTime
    cache_ok = True

    def process_bind_param(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value.astimezone(UTC).replace(tzinfo=None) if value else None

    def process_result_value(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value.replace(tzinfo=UTC) if value else None


class CommentKind(StrEnum):
    MARKED = "marked"  # It holds our marker, whoever wrote it.
    COMMAND = "command"  # It may hold a `/crashbot` command.
    PLAIN = "plain"


class LabelState(StrEnum):
    OURS = "ours"
    THEIRS = "theirs"  # A person added it.
    REMOVED = "removed"  # A person took it off.
    ADDING = "adding"  # This and the next last until GitHub has confirmed our write.
    REMOVING = "removing"


class Base(DeclarativeBase):
    metadata = MetaData(
        naming_convention={
            "pk": "pk_%(table_name)s",
            "fk": "fk_%(table_name)s_%(column_0_name)s",
            "ix": "ix_%(table_name)s_%(column_0_N_name)s",
        }
    )
    type_annotation_map: ClassVar[dict[Any, Any]] = {int: BigInteger, str: _Text, datetime: _Time}


class Installation(Base):
    """What all jobs of one installation share."""

    __tablename__ = "installations"

    id: Mapped[int] = mapped_column(primary_key=True, autoincrement=False)
    listed_at: Mapped[datetime | None]
    """When its repositories were last listed."""
    suspended: Mapped[bool] = mapped_column(default=False)
    limited_until: Mapped[datetime | None]
    """GitHub asked for no calls before this."""


class Repository(Base):
    __tablename__ = "repositories"

    id: Mapped[int] = mapped_column(primary_key=True, autoincrement=False)
    """GitHub's id, which outlives renames. The copy of an upstream has that id negated, and is never served."""
    full_name: Mapped[str]
    installation_id: Mapped[int] = mapped_column(default=0)
    """0 for a repository that is read with `GITHUB_TOKEN`."""
    installed_at: Mapped[datetime]
    """Earlier issues get no first comment unless someone asks."""
    stored_at: Mapped[datetime] = mapped_column(default=now)
    """Tells this row from an earlier one of the same repository that was erased."""
    writable: Mapped[bool] = mapped_column(default=True)
    """Not archived, and its issues are switched on."""

    files: Mapped[dict[str, str]] = mapped_column(JSON, default=dict)
    """The last good settings, signatures and templates, by path."""
    problems: Mapped[list[str]] = mapped_column(JSON, default=list)
    """Why the files on the default branch are not all in force."""
    checked_at: Mapped[datetime | None]
    """When the files were last read, or a copy was last polled to its end. None asks for that to be done again."""

    issue_cursor: Mapped[str | None]
    comment_cursor: Mapped[str | None]
    listed_through: Mapped[int] = mapped_column(default=0)
    """Every issue up to this number is stored, or left to a sync."""
    synced_at: Mapped[datetime | None]
    """When a sync last reached the end. None until the backfill is complete."""
    revision: Mapped[int] = mapped_column(default=0)
    """Counts changes to the index, so that each process can read just what it lacks."""
    default_branch: Mapped[str] = mapped_column(server_default="main")
    is_public: Mapped[bool] = mapped_column(server_default=false())
    """As GitHub last said. It is asked again before anything of the repository is written into another."""


class _OfRepository(Base):
    __abstract__ = True
    repository_id: Mapped[int] = mapped_column(
        ForeignKey("repositories.id", ondelete="CASCADE"), primary_key=True, sort_order=-2
    )

    @classmethod
    def of(cls, repository_id: Any, number: Any = None) -> ColumnElement[bool]:
        """Select the rows of a repository, or of one of its issues. For a join, pass another table's columns."""
        return and_(cls.repository_id == repository_id, *([] if number is None else [cls.__table__.c.number == number]))


class _OfIssue(_OfRepository):
    __abstract__ = True
    number: Mapped[int] = mapped_column(primary_key=True, sort_order=-1)


class Issue(_OfIssue):
    """GitHub's side of an issue."""

    __tablename__ = "issues"

    state: Mapped[str]
    state_reason: Mapped[str | None]
    locked: Mapped[bool]
    author: Mapped[str | None]
    by_bot: Mapped[bool]
    created_at: Mapped[datetime]
    updated_at: Mapped[datetime]
    closed_at: Mapped[datetime | None]
    comment_count: Mapped[int]
    duplicate_of: Mapped[int | None]
    """The original that GitHub's own duplicate mark names."""
    mark_unread: Mapped[bool] = mapped_column(default=False)
    """Closed as a duplicate, and GitHub has not been asked of what."""
    looked_at: Mapped[datetime | None]
    """When it was last fetched by itself, with all its comments."""
    version: Mapped[int] = mapped_column(default=1)
    """Counts changes to the issue, its attachments and everyone else's comments."""
    milestone: Mapped[str | None]
    labels: Mapped[list[str]] = mapped_column(JSON)
    title: Mapped[str]
    # Late, so that SQLite reads most columns without stepping over it.
    body: Mapped[str]
    by_maintainer: Mapped[bool] = mapped_column(server_default=false())
    duplicate_elsewhere: Mapped[str | None]
    """The original that GitHub's own mark names, if that is in another, public repository: `OWNER/REPO#N`."""
    crash_since: Mapped[datetime | None]
    """What was said or done up to this moment was about another crash, or in another repository."""
    checked_version: Mapped[int] = mapped_column(server_default="0")
    """The version for which `crash_since` was found. After an edit, that is the edit's time until the next check."""
    shown: Mapped[dict[str, str]] = mapped_column(JSON, server_default="{}")
    """A hash of the crash that the issue showed at each statement, and at its closing."""

    @property
    def mark_counts(self) -> bool:
        """Whether GitHub's duplicate mark, which has no date, is known to be about the crash that the issue shows."""
        return self.is_about_its_crash(self.closed_at or self.created_at)

    def is_about_its_crash(self, moment: datetime | None) -> bool:
        """Tell whether a comment or a closing from this moment is about the crash that the issue shows now."""
        return not (moment and self.crash_since and moment <= self.crash_since)


class Comment(_OfRepository):
    __tablename__ = "comments"
    __table_args__ = (Index(None, "repository_id", "number"), Index(None, "repository_id", "kind"))

    id: Mapped[int] = mapped_column(primary_key=True)
    node_id: Mapped[str]
    number: Mapped[int]
    kind: Mapped[CommentKind] = mapped_column(_Text)
    author: Mapped[str | None]
    by_bot: Mapped[bool]
    by_maintainer: Mapped[bool]
    created_at: Mapped[datetime]
    updated_at: Mapped[datetime]
    body: Mapped[str]
    thumbs_up: Mapped[int] = mapped_column(server_default="0")


class Attachment(_OfIssue):
    __tablename__ = "attachments"

    key: Mapped[str] = mapped_column(primary_key=True)
    """A hash of the URL, which may be too long for an index."""
    name: Mapped[str]
    author: Mapped[str | None]
    by_maintainer: Mapped[bool]
    place: Mapped[int]
    """Its place among the issue's attachments."""
    tries_left: Mapped[int]
    """0 once it has been read, or given up on."""
    text: Mapped[str | None]


class Entry(_OfIssue):
    """An issue's place in the index. Of an erased issue, this row stays with nothing but its number."""

    __tablename__ = "entries"
    __table_args__ = (Index(None, "repository_id", "revision"),)

    revision: Mapped[int]
    """The repository's revision at which the fingerprint last changed."""
    version: Mapped[int] = mapped_column(default=0)
    """The issue's version that it was made from."""
    reading: Mapped[str] = mapped_column(default="")
    """A hash of the knowledge, settings and model that it was made with."""
    is_crash: Mapped[bool] = mapped_column(default=False)
    erased_at: Mapped[datetime | None]
    fingerprint: Mapped[bytes | None]


class IssueState(_OfIssue):
    """Our side of an issue: what we did there, and what people decided."""

    __tablename__ = "cases"
    __table_args__ = (Index(None, "repository_id", "posting_at"),)

    opened_live: Mapped[bool] = mapped_column(default=False)
    """A webhook told of its opening, so it is not from before the installation."""
    comment_id: Mapped[int | None]
    comment_node_id: Mapped[str | None]
    posting_at: Mapped[datetime | None]
    """When we set out to post the first comment. GitHub may have taken it without saying so."""
    comment_deleted: Mapped[bool] = mapped_column(default=False)
    ignored: Mapped[bool] = mapped_column(default=False)
    asked_at: Mapped[datetime | None]
    """When a maintainer last asked for a verdict, which outranks the settings' reasons to stay silent."""
    rejected: Mapped[list[int]] = mapped_column(JSON, default=list)
    labels: Mapped[dict[str, LabelState]] = mapped_column(JSON, default=dict)
    """By lower-case name."""
    commands: Mapped[list[str]] = mapped_column(JSON, default=list)
    """The commands that have been obeyed or refused."""
    granted: Mapped[list[str]] = mapped_column(JSON, server_default="[]")
    """Those of them that were obeyed with a maintainer's rights, and so hold for later reports."""

    claims: Mapped[list[dict[str, Any]]] = mapped_column(JSON, server_default="[]")
    """The ruling on each claim of the last verdict, and what is kept of earlier ones: see `history/held.py`."""
    cited: Mapped[list[int]] = mapped_column(JSON, default=list)
    """The earlier issues that the last verdict named."""
    suggested: Mapped[list[int]] = mapped_column(JSON, default=list)
    """Every issue that a comment of ours has called the same crash."""
    requests: Mapped[list[str]] = mapped_column(JSON, default=list)
    """The ids of the requests that our comment makes."""
    judged_version: Mapped[int] = mapped_column(default=0)
    judged_revision: Mapped[int] = mapped_column(default=0)
    judged_setup: Mapped[str] = mapped_column(default="")
    """With the two above: what the last verdict that was fully written rested on."""

    judged_neighbours: Mapped[str] = mapped_column(server_default="")
    """A hash of the other repositories that it could see, and of their revisions."""

    thumbs_up: Mapped[int] = mapped_column(default=0)
    thumbs_down: Mapped[int] = mapped_column(default=0)
    maintainers_thumb: Mapped[int] = mapped_column(server_default="0")
    """Maintainers' thumbs up on our comment, less their thumbs down."""

    changes: Mapped[int] = mapped_column(server_default="0")
    """Counts changes to this row. A worker that has lost the issue's lock cannot save over another's."""
    __mapper_args__ = {"version_id_col": changes}  # noqa: RUF012


class Write(_OfIssue):
    """Our writes to an issue in the last hour."""

    __tablename__ = "writes"

    at: Mapped[datetime] = mapped_column(primary_key=True)
    calls: Mapped[int]
    author: Mapped[str | None]
    """Who caused them. None for a maintainer, and for a change that came from outside the issue."""
    is_reaction: Mapped[bool] = mapped_column(server_default=false())


class Closing(_OfIssue):
    """What closed an issue, and where in the history that lies."""

    __tablename__ = "closings"

    closed_at: Mapped[datetime]
    """Of the close that was read. The row is void once the issue has been reopened."""
    began_at: Mapped[datetime]
    """The earlier of the close and its commit."""
    reopened_at: Mapped[datetime | None]
    """The last reopening before this close."""
    closed_by: Mapped[str | None]
    commit: Mapped[str | None]
    pull_request: Mapped[int | None]
    basis: Mapped[str] = mapped_column(default="")
    """A hash of the releases and reverts that `traced_fix` was traced with."""
    traced_fix: Mapped[dict[str, Any] | None] = mapped_column("landing", JSON(none_as_null=True))


class StoredCommit(_OfRepository):
    __tablename__ = "commits"
    __table_args__ = (Index(None, "repository_id", "at"), Index(None, "repository_id", "is_revert"))

    oid: Mapped[str] = mapped_column(primary_key=True)
    at: Mapped[int]
    is_revert: Mapped[bool]
    links: Mapped[list[Any]] = mapped_column(JSON)
    """Its parents, change, pull request, and what it closes, copies and reverts, as in `bot.fixes.commits`."""


class Link(_OfRepository):
    """Another repository that the settings follow or a maintainer has named, as GitHub last showed it."""

    __tablename__ = "links"
    __table_args__ = (Index(None, "target_id"),)

    name: Mapped[str] = mapped_column(primary_key=True)
    """As it was written, in lower case."""
    is_followed: Mapped[bool]
    target_id: Mapped[int | None]
    """GitHub's id. This and the next are None unless it is public."""
    full_name: Mapped[str | None]
    first_id: Mapped[int | None]
    """The repository that the name stood for at first, and still does if someone else has taken the name since."""


class Memo(_OfRepository):
    """A small value that a job keeps between runs, such as its place."""

    __tablename__ = "memos"

    key: Mapped[str] = mapped_column(primary_key=True)
    value: Mapped[Any] = mapped_column(JSON)


class StoredReview(Base):
    """The reviewer's answer on one claim. Those on the exam and on files name no issue."""

    __tablename__ = "reviews"
    __table_args__ = (
        ForeignKeyConstraint(["repository_id", "number"], [Issue.repository_id, Issue.number], ondelete="CASCADE"),
        ForeignKeyConstraint(["earlier_id", "earlier_number"], [Issue.repository_id, Issue.number], ondelete="CASCADE"),
        Index(None, "repository_id", "number"),
        Index(None, "earlier_id", "earlier_number"),
    )

    key: Mapped[str] = mapped_column(primary_key=True)
    """A hash of the model, the claim and the prompt."""
    repository_id: Mapped[int | None]
    number: Mapped[int | None]
    earlier_id: Mapped[int | None]
    """With the next, the issue that a match names. The reason may quote it, so the row is erased with it too."""
    earlier_number: Mapped[int | None]
    asked_at: Mapped[datetime] = mapped_column(index=True)
    verdict: Mapped[str]
    reason: Mapped[str]


class Worker(Base):
    __tablename__ = "workers"

    id: Mapped[str] = mapped_column(primary_key=True)
    seen_at: Mapped[float]
    """Seconds since the epoch by the database's clock, so that hosts need not agree on the time."""


class Checkpoint(Base):
    """How far a chore of the whole service has got."""

    __tablename__ = "checkpoints"

    name: Mapped[str] = mapped_column(primary_key=True)
    reached: Mapped[datetime]
