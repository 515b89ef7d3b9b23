"""What the bot reads of GitHub's objects, which have the same shapes in the API and in webhooks."""

from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Annotated, Any, Literal
from urllib.parse import urlsplit

from pydantic import AliasPath, BaseModel, BeforeValidator, ConfigDict, Field

Json = dict[str, Any]

GHOST = "ghost"
"""GitHub's name for a deleted account. Some answers give null in its place."""
MAINTAINERS = ("OWNER", "MEMBER", "COLLABORATOR")


def format_time(moment: datetime) -> str:
    return f"{moment.astimezone(UTC):%Y-%m-%dT%H:%M:%SZ}"


def web_host(url: str) -> str | None:
    """Give the host of an http(s) address, or None for any other text."""
    try:
        parts = urlsplit(url)
        return parts.hostname if parts.scheme in ("http", "https") and parts.port != 0 else None
    except ValueError:
        return None


def web_url(api_url: str) -> str:
    """Give the address of the web site that belongs to an API.

    >>> [web_url(url) for url in ("https://api.github.com", "https://api.acme.ghe.com", "https://api.example/api/v3")]
    ['https://github.com', 'https://acme.ghe.com', 'https://api.example']
    """
    api = urlsplit(api_url)
    return f"{api.scheme}://{api.netloc if api.path.strip('/') else api.netloc.removeprefix('api.')}"


class Model(BaseModel):
    # Errors go to logs, and the input holds reporters' text.
    model_config = ConfigDict(frozen=True, hide_input_in_errors=True)


class Repository(Model):
    id: int
    full_name: str
    private: bool = True
    archived: bool = False
    has_issues: bool = True
    default_branch: str = "main"


class Grants(Model):
    """What the App asks for, or what one installation has agreed to."""

    permissions: dict[str, str] = {}
    events: tuple[str, ...] = ()
    html_url: str = ""


class Installation(Grants):
    id: int
    updated_at: datetime
    suspended: Annotated[bool, BeforeValidator(bool)] = Field(False, validation_alias="suspended_at")


class Delivery(Model):
    """One attempt to deliver a webhook. All attempts for one webhook share its `guid`."""

    id: int
    guid: str
    delivered_at: datetime
    status_code: int

    @property
    def arrived(self) -> bool:
        return 200 <= self.status_code < 300


class _Post(Model):
    id: int
    body: Annotated[str, BeforeValidator(lambda body: body or "")] = ""
    author: str = Field(GHOST, validation_alias=AliasPath("user", "login"))
    author_type: str = Field("User", validation_alias=AliasPath("user", "type"))
    author_association: str = "NONE"
    created_at: datetime
    updated_at: datetime

    @property
    def author_is_bot(self) -> bool:
        return self.author_type == "Bot"

    @property
    def by_maintainer(self) -> bool:
        """Guess from the author's association. It misses private members, and must not be used to check rights."""
        return self.author_association in MAINTAINERS


_Label = Annotated[str, BeforeValidator(lambda label: label if isinstance(label, str) else label["name"])]


class Issue(_Post):
    number: int
    title: str
    state: Literal["open", "closed"] = "open"
    state_reason: str | None = None
    labels: tuple[_Label, ...] = ()
    milestone: str | None = Field(None, validation_alias=AliasPath("milestone", "title"))
    locked: bool = False
    comment_count: int = Field(0, validation_alias="comments")
    is_pull_request: Annotated[bool, BeforeValidator(lambda _: True)] = Field(False, validation_alias="pull_request")
    draft: bool | None = False
    closed_at: datetime | None = None


class IssueComment(_Post):
    node_id: str
    issue_number: Annotated[int, BeforeValidator(lambda url: url.split("/")[-1])] = Field(validation_alias="issue_url")
    html_url: str = ""
    thumbs_up: int = Field(0, validation_alias=AliasPath("reactions", "+1"))

    @property
    def on_pull_request(self) -> bool:
        # The page's address is the only field that tells: https://github.com/o/r/pull/7#issuecomment-1
        return self.html_url.split("/")[-2:-1] == ["pull"]


@dataclass(frozen=True, slots=True)
class IssueEvent:
    kind: Literal["labeled", "unlabeled", "comment_deleted"]
    actor: str
    subject: str
    """The label's name, or the login of the deleted comment's author."""
    at: datetime


@dataclass(frozen=True, slots=True)
class Edit:
    field: Literal["title", "body"]
    at: datetime
    before: str | None
    """The text that it replaced. None if that was deleted from the history, or lies too far back."""


@dataclass(frozen=True, slots=True)
class EditHistory:
    edits: list[Edit]
    """The reporter's own, oldest first for each field. Anyone else who can edit an issue has write access."""
    transferred_at: datetime | None


@dataclass(frozen=True, slots=True)
class Thumbs:
    up: int
    down: int
    given: tuple[tuple[str, bool], ...] = ()
    """Who gave the first ones, each with whether it is up."""


@dataclass(frozen=True, slots=True)
class Revision:
    """An issue's body after one edit."""

    author: str
    body: str


@dataclass(frozen=True, slots=True)
class ProfileFiles:
    """The bot's files on a repository's default branch."""

    files: dict[str, str]
    """Text by path from the repository's root."""
    unreadable: tuple[str, ...] = ()
    """Paths of files that are binary or too large."""
    misplaced: tuple[str, ...] = ()
    """Paths of files that look as if they were meant to be the settings file, such as `.github/crashbot.yaml`."""
    is_hidden: bool = False
    """There may be settings, but the repository is private or refuses to show them."""
    defaults: "ProfileFiles | None" = None
    """The files of the owner's public `.github` repository."""
