"""An issue as the bot sees it, wherever it came from."""

import math
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Literal


@dataclass(frozen=True, slots=True)
class Comment:
    """Text added to an issue after its body: a comment, or an attached log."""

    body: str
    author: str | None = None
    by_maintainer: bool = False
    attachment: str | None = None
    """The file's name, when this is an attached log."""
    created_at: datetime | None = None
    url: str | None = None
    edited_at: datetime | None = None
    thumbs_up: int = 0


@dataclass(frozen=True, slots=True)
class Report:
    """One issue. A report read from a file has only a title and a body."""

    title: str
    body: str = ""
    number: int | None = None
    created_at: datetime | None = None
    author: str | None = None
    comments: tuple[Comment, ...] = ()
    state: Literal["open", "closed"] = "open"
    state_reason: str | None = None
    """GitHub's word for why it was closed: `completed`, `not_planned` or `duplicate`."""
    closed_at: datetime | None = None
    milestone: str | None = None
    duplicate_of: int | None = None
    """The issue that a maintainer marked as its original."""
    closed_by: str | None = None
    closing_commit: str | None = None
    closing_pull_request: int | None = None
    fixed_in: tuple[str, ...] = ()
    """The first release of each line that has its fix, as an issues file gives them."""
    released_at: datetime | None = None
    by_maintainer: bool = False
    """Its author is an owner, a member or a collaborator."""
    duplicate_elsewhere: str | None = None
    """The issue of another repository that a maintainer marked as its original, as `OWNER/REPO#N`."""
    title_runs_on: bool = False
    """The title is only the first line of a log, so a trace that starts there goes on in the body."""
    reopened_at: datetime | None = None
    """When it was last reopened, which cancels what was said of a fix before."""

    @property
    def as_filed(self) -> "Report":
        """The report without its comments, but with the logs that its body links to."""
        return replace(self, comments=tuple(it for it in self.comments if it.attachment and it.attachment in self.body))

    def is_stranger(self, comment: Comment) -> bool:
        """Whether a comment is known to come from neither the reporter nor a maintainer."""
        return comment.author is not None and comment.author != self.author and not comment.by_maintainer


def time_order(report: Report) -> tuple[float, int]:
    """Give a key that sorts the oldest issue first."""
    return report.created_at.timestamp() if report.created_at else -math.inf, report.number or 0
