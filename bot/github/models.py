"""What the bot reads of GitHub's objects. The API and webhooks give the same shapes, so `parse` serves both."""

from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any, Literal, Self
from urllib.parse import urlsplit

import regex

Json = dict[str, Any]

GHOST = "ghost"
"""GitHub's name for a deleted account. Some answers give null in its place."""


def parse_time(value: str | int) -> datetime:
    return datetime.fromtimestamp(value, UTC) if isinstance(value, int) else datetime.fromisoformat(value)


def format_time(moment: datetime) -> str:
    return f"{moment.astimezone(UTC):%Y-%m-%dT%H:%M:%SZ}"


def web_url(api_url: str) -> str:
    """Where the pages are that belong to an API.

    >>> [web_url(url) for url in ("https://api.github.com", "https://api.acme.ghe.com", "https://api.example/api/v3")]
    ['https://github.com', 'https://acme.ghe.com', 'https://api.example']
    """
    api = urlsplit(api_url)
    return f"{api.scheme}://{api.netloc if api.path.strip('/') else api.netloc.removeprefix('api.')}"


def _author(data: Json) -> tuple[str, bool]:
    user = data.get("user") or {}
    return user.get("login") or GHOST, user.get("type") == "Bot"


@dataclass(frozen=True, slots=True)
class Repository:
    id: int
    full_name: str
    private: bool = False
    archived: bool = False
    has_issues: bool = True
    default_branch: str | None = None
    html_url: str | None = None

    @classmethod
    def parse(cls, data: Json) -> Self:
        return cls(
            id=data["id"],
            full_name=data["full_name"],
            private=data.get("private", False),
            archived=data.get("archived", False),
            has_issues=data.get("has_issues", True),
            default_branch=data.get("default_branch"),
            html_url=data.get("html_url"),
        )


@dataclass(frozen=True, slots=True)
class Installation:
    id: int
    account: str
    created_at: datetime
    updated_at: datetime
    suspended: bool

    @classmethod
    def parse(cls, data: Json) -> Self:
        account = data.get("account") or {}
        name = account.get("login") or account.get("slug") or GHOST
        created_at, updated_at = (
            parse_time(data["created_at"]),
            parse_time(data.get("updated_at") or data["created_at"]),
        )
        return cls(data["id"], name, created_at, updated_at, data.get("suspended_at") is not None)


@dataclass(frozen=True, slots=True)
class Issue:
    id: int
    number: int
    title: str
    body: str
    author: str
    author_is_bot: bool
    state: Literal["open", "closed"]
    state_reason: str | None
    labels: tuple[str, ...]
    milestone: str | None
    locked: bool
    comment_count: int
    is_pull_request: bool
    created_at: datetime
    updated_at: datetime
    closed_at: datetime | None
    html_url: str

    @classmethod
    def parse(cls, data: Json) -> Self:
        author, is_bot = _author(data)
        return cls(
            id=data["id"],
            number=data["number"],
            title=data["title"],
            body=data.get("body") or "",
            author=author,
            author_is_bot=is_bot,
            state="closed" if data.get("state") == "closed" else "open",
            state_reason=data.get("state_reason"),
            labels=tuple(each if isinstance(each, str) else each["name"] for each in data.get("labels") or ()),
            milestone=(data.get("milestone") or {}).get("title"),
            locked=data.get("locked", False),
            comment_count=data.get("comments", 0),
            is_pull_request="pull_request" in data,
            created_at=parse_time(data["created_at"]),
            updated_at=parse_time(data["updated_at"]),
            closed_at=parse_time(data["closed_at"]) if data.get("closed_at") else None,
            html_url=data.get("html_url", ""),
        )


@dataclass(frozen=True, slots=True)
class IssueComment:
    id: int
    node_id: str
    issue_number: int
    body: str
    author: str
    author_is_bot: bool
    association: str
    on_pull_request: bool
    created_at: datetime
    updated_at: datetime

    @property
    def by_maintainer(self) -> bool:
        """A hint that costs no call. It is no permission, and it misses an organisation's private members."""
        return self.association in ("OWNER", "MEMBER", "COLLABORATOR")

    @classmethod
    def parse(cls, data: Json) -> Self:
        author, is_bot = _author(data)
        return cls(
            id=data["id"],
            node_id=data["node_id"],
            issue_number=int(data["issue_url"].rpartition("/")[2]),
            body=data.get("body") or "",
            author=author,
            author_is_bot=is_bot,
            association=data.get("author_association", "NONE"),
            # The page's address is the only field that tells: https://github.com/o/r/pull/7#issuecomment-1
            on_pull_request=data.get("html_url", "").split("/")[-2:-1] == ["pull"],
            created_at=parse_time(data["created_at"]),
            updated_at=parse_time(data["updated_at"]),
        )


@dataclass(frozen=True, slots=True)
class IssueEvent:
    kind: Literal["labeled", "unlabeled", "comment_deleted"]
    actor: str
    subject: str
    """The label's name, or the login of the deleted comment's author."""
    at: datetime


@dataclass(frozen=True, slots=True)
class Thumbs:
    up: int
    down: int


@dataclass(frozen=True, slots=True)
class ProfileFiles:
    """The bot's files on a repository's default branch."""

    version: str
    """Changes whenever any of the files does."""
    files: dict[str, str]
    """Text by path from the repository's root."""
    unreadable: tuple[str, ...] = ()
    """Paths of files that are binary, or too large for GitHub to send whole."""


@dataclass(frozen=True, slots=True)
class Delivery:
    id: int
    guid: str
    event: str
    delivered_at: datetime


# Duplicate of #12 | duplicate of acme/widgets#12 | Duplicate of https://github.com/acme/widgets/issues/12
_DUPLICATE_OF = regex.compile(
    r"^ {0,3}duplicate of:? +(?:(?<repo>[\w.-]+/[\w.-]+)?#|https?://[^/\s]+/(?<repo>[\w.-]+/[\w.-]+)/issues/)"
    r"(?<number>[0-9]{1,9})\b(?! *\?)",
    regex.IGNORECASE | regex.MULTILINE,
)


def duplicate_reference(body: str, full_name: str) -> int | None:
    """The issue of this repository that a comment declares to be the original. A guess or a quotation is none.

    >>> duplicate_reference("Thanks!\\nDuplicate of #12.", "acme/widgets")
    12
    >>> [duplicate_reference(text, "acme/widgets") for text in ("Duplicate of #12?", "Duplicate of other/repo#12")]
    [None, None]
    """
    for found in _DUPLICATE_OF.finditer(body):
        if (found["repo"] or full_name).lower() == full_name.lower():
            return int(found["number"])
    return None
