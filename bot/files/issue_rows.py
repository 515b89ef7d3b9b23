"""Read one row of an issues file, in our own spelling, in that of `gh issue list --json`, or in the REST API's."""

import re
from datetime import datetime
from typing import Annotated, Any, Literal

from pydantic import (
    AfterValidator,
    AliasChoices,
    AliasPath,
    BaseModel,
    BeforeValidator,
    Field,
    PlainValidator,
    TypeAdapter,
    ValidationError,
    model_validator,
)

from bot.files.dates import parse_date
from bot.report import Comment, Report
from bot.text.markers import DIGEST_MARKER, Marker, marked_original, without_our_quotes
from bot.text.references import Reference

_MAINTAINERS = {"OWNER", "MEMBER", "COLLABORATOR"}
# On a comment, `gh` gives a bot's bare name and no other sign.
_BOTS = {"github-actions", "dependabot", "renovate", "stale", "mergify", "codecov", "dosubot", "pytorch-bot", "lock"}
_ISSUE_URL = re.compile(r"(https?://(?!api\.)[\w.:-]+/([\w.-]+/[\w.-]+))/issues/\d")
_EXPECTED = {"string": "text", "int": "an issue's number", "literal": "open or closed", "list": "a list"}

# JSON can carry half of a surrogate pair.
_Text = Annotated[str, BeforeValidator(lambda it: it.encode(errors="replace").decode() if isinstance(it, str) else it)]
_Date = Annotated[datetime, BeforeValidator(parse_date)]
_Number = Annotated[int, Field(ge=0, lt=10**15), BeforeValidator(lambda it: str(it).strip().removeprefix("#"))]
_NUMBER = TypeAdapter[int](_Number)


def _versions(value: object) -> object:
    """Take one version, or several with commas between them, for a list."""
    each = value if isinstance(value, list) else value.replace(",", " ").split() if isinstance(value, str) else [value]
    if any(isinstance(it, float) for it in each):
        raise ValueError("a version needs quotes: without them, JSON cannot tell 1.10 from 1.1")
    return each


def _original(value: object) -> int | Reference:
    """Read a number, OWNER/REPO#N, an address, or an issue as GraphQL gives it."""
    if isinstance(value, dict):
        name = value["repository"].get("nameWithOwner") if isinstance(value.get("repository"), dict) else None
        value = value.get("url") or (f"{name}#{value.get('number')}" if name else value.get("number"))
    return Reference.read(value) if isinstance(value, str) and "/" in value else _NUMBER.validate_python(value)


def _at(*paths: str, default: Any = None) -> Any:
    """Declare a field that is read from the first of these dotted paths that the row has."""
    return Field(default, validation_alias=AliasChoices(*(AliasPath(*path.split(".")) for path in paths)))


class _Post(BaseModel, coerce_numbers_to_str=True):
    """What an issue and a comment share."""

    body: _Text = ""
    author: _Text | None = _at("author.login", "user.login", "author", "user")
    is_bot: object = _at("author.is_bot", "user.type")
    association: str = _at("authorassociation", default="")
    url: str = _at("htmlurl", "url", default="")
    created_at: _Date | None = _at("createdat")
    edited_at: _Date | None = _at("updatedat")
    thumbs_up: int | None = _at("reactions.+1")

    @model_validator(mode="before")
    @classmethod
    def _filled(cls, row: dict[str, Any]) -> dict[str, Any]:
        """Spell `created_at` and `createdAt` alike, and drop empty cells, for which pandas writes NaN."""
        if not isinstance(row, dict):
            raise ValueError(f"an issue or a comment must be a JSON object, not {repr(row)[:40]}")
        fields = {key.strip().lower().replace("_", ""): value for key, value in row.items()}
        if cls is _Issue and not {"title", "body"} & fields.keys():
            raise ValueError("both `title` and `body` are missing")
        return {key: it for key, it in fields.items() if it == it and it not in (None, "", {}, {"login": None})}

    @property
    def login(self) -> str | None:
        """The author, with `[bot]` after an App's name as the REST API has it. `gh` leaves that out."""
        name = self.author or ""
        is_bot = self.is_bot in (True, "Bot") or name.startswith("app/") or name in _BOTS
        return f"{name.removeprefix('app/').removesuffix('[bot]')}[bot]" if is_bot else self.author

    @property
    def by_maintainer(self) -> bool:
        return self.association.upper() in _MAINTAINERS


class _Issue(_Post):
    number: _Number
    title: _Text = ""
    closed_at: _Date | None = _at("closedat")
    state: Annotated[Literal["open", "closed"], BeforeValidator(lambda it: str(it).strip().lower())] = "open"
    state_reason: str = _at("statereason", default="")
    milestone: _Text | None = _at("milestone.title", "milestone")
    duplicate_of: Annotated[int | Reference, PlainValidator(_original)] | None = _at("duplicateof")
    duplicate_elsewhere: Annotated[int | Reference, PlainValidator(_original)] | None = _at("duplicateelsewhere")
    closed_by: _Text | None = _at("closedby.login", "closedby")
    closing_commit: Annotated[_Text, AfterValidator(lambda it: it.strip().lower())] | None = _at("closingcommit")
    closing_pull_request: _Number | None = _at("closingpullrequest")
    fixed_in: Annotated[list[_Text], BeforeValidator(_versions)] = _at("fixedin", default=[])
    reopened_at: _Date | None = _at("reopenedat")
    released_at: _Date | None = _at("releasedat")
    pull_request: object = _at("pullrequest")
    # The REST API gives the comments' count in place of a list.
    comments: Annotated[
        list[Annotated[_Post, BeforeValidator(lambda it: {"body": it} if isinstance(it, str | None) else it)]],
        BeforeValidator(lambda it: [] if isinstance(it, int | float) else it),
    ] = []


def read_row(row: object) -> tuple[Report, str | None] | None:
    """Give a row's report, with its repository's address if the row has it. Raises `ValueError` with the cause.

    A pull request and the bot's own digest give None.
    """
    try:
        issue = _Issue.model_validate(row)
    except ValidationError as error:
        raise ValueError(_cause(error)) from None
    if issue.pull_request or issue.body.startswith(DIGEST_MARKER):
        return None
    ours = [each.body for each in issue.comments if Marker.find(each.body)]
    comments = tuple(
        Comment(
            without_our_quotes(each.body, ours),
            each.login,
            each.by_maintainer,
            created_at=each.created_at,
            url=each.url or None,
            edited_at=each.edited_at,
            thumbs_up=each.thumbs_up or 0,
        )
        for each in issue.comments
        if each.body and each.body not in ours and not (each.login or "").endswith("[bot]")
    )
    reason = issue.state_reason.lower() or None
    found = _ISSUE_URL.search(" ".join(each.url for each in (issue, *issue.comments)))
    said = [each.body for each in comments if each.by_maintainer]
    stated, elsewhere = issue.duplicate_of, issue.duplicate_elsewhere
    if isinstance(stated, Reference):
        is_here = found and stated.place.key == found[2].lower()
        stated, elsewhere = (stated.number, elsewhere) if is_here else (None, stated)
    original = stated or marked_original(said, issue.number, reason, found and found[2])
    report = Report(
        **issue.model_dump(include={"title", "body", "number", "created_at", "state", "milestone"}),
        author=issue.login,
        by_maintainer=issue.by_maintainer,
        **issue.model_dump(include={"closed_by", "closing_commit", "closing_pull_request", "released_at"}),
        reopened_at=issue.reopened_at,
        fixed_in=tuple(issue.fixed_in),
        comments=comments,
        state_reason=reason,
        closed_at=issue.closed_at if issue.state == "closed" else None,
        duplicate_of=original if original != issue.number else None,
        duplicate_elsewhere=str(elsewhere) if isinstance(elsewhere, Reference) else None,
    )
    return report, found and found[1]


def _cause(error: ValidationError) -> str:
    first = error.errors()[0]
    names = {name.replace("_", ""): name for name in _Issue.model_fields}
    field = ".".join(str(names.get(str(step), step)) for step in first["loc"])
    if expected := _EXPECTED.get(first["type"].partition("_")[0]):
        return f"`{field}` must be {expected}, not {repr(first['input'])[:40]}"
    cause = first["msg"].removeprefix("Value error, ")
    return f"`{field}` is missing" if first["type"] == "missing" else f"`{field}`: {cause}" if field else cause
