"""Read one row of an issues file, in our own spelling, in that of `gh issue list --json`, or in the REST API's."""

import re
from datetime import datetime
from typing import Annotated, Any, Literal

from pydantic import AliasChoices, AliasPath, BaseModel, BeforeValidator, Field, ValidationError, model_validator

from bot.files.dates import parse_date
from bot.report import Comment, Report
from bot.text.markers import Marker, marked_original, without_our_quotes

_MAINTAINERS = {"OWNER", "MEMBER", "COLLABORATOR"}
_REPOSITORY = re.compile(r"([\w.-]+/[\w.-]+)/issues/\d")
_EXPECTED = {"string": "text", "int": "an issue's number", "literal": "open or closed", "list": "a list"}

# JSON can carry half of a surrogate pair.
_Text = Annotated[str, BeforeValidator(lambda it: it.encode(errors="replace").decode() if isinstance(it, str) else it)]
_Date = Annotated[datetime, BeforeValidator(parse_date)]
_Number = Annotated[int, Field(ge=0, lt=10**15), BeforeValidator(lambda it: str(it).strip().removeprefix("#"))]


def _at(*paths: str, default: Any = None) -> Any:
    """Declare a field that is read from the first of these dotted paths that the row has."""
    return Field(default, validation_alias=AliasChoices(*(AliasPath(*path.split(".")) for path in paths)))


class _Post(BaseModel, coerce_numbers_to_str=True):
    """What an issue and a comment share."""

    body: _Text = ""
    author: _Text | None = _at("author.login", "user.login", "author", "user")
    association: str = _at("authorassociation", default="")
    url: str = _at("htmlurl", "url", default="")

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


class _Issue(_Post):
    number: _Number
    title: _Text = ""
    created_at: _Date | None = _at("createdat")
    closed_at: _Date | None = _at("closedat")
    state: Annotated[Literal["open", "closed"], BeforeValidator(lambda it: str(it).strip().lower())] = "open"
    state_reason: str = _at("statereason", default="")
    milestone: _Text | None = _at("milestone.title", "milestone")
    duplicate_of: _Number | None = _at("duplicateof.number", "duplicateof")
    pull_request: object = _at("pullrequest")
    # The REST API gives the comments' count in place of a list.
    comments: Annotated[
        list[Annotated[_Post, BeforeValidator(lambda it: {"body": it} if isinstance(it, str | None) else it)]],
        BeforeValidator(lambda it: [] if isinstance(it, int | float) else it),
    ] = []


def read_row(row: object) -> Report | None:
    """Turn a row into a report, or into None if it is a pull request. Raises `ValueError` with the cause."""
    try:
        issue = _Issue.model_validate(row)
    except ValidationError as error:
        raise ValueError(_cause(error)) from None
    if issue.pull_request:
        return None
    ours = [each.body for each in issue.comments if Marker.find(each.body)]
    comments = tuple(
        Comment(without_our_quotes(each.body, ours), each.author, each.association.upper() in _MAINTAINERS)
        for each in issue.comments
        if each.body and each.body not in ours and not (each.author or "").endswith("[bot]")
    )
    reason = issue.state_reason.lower() or None
    repository = _REPOSITORY.search(" ".join(each.url for each in (issue, *issue.comments)))
    said = [each.body for each in comments if each.by_maintainer]
    original = issue.duplicate_of or marked_original(said, issue.number, reason, repository and repository[1])
    return Report(
        **issue.model_dump(include={"title", "body", "number", "created_at", "author", "state", "milestone"}),
        comments=comments,
        state_reason=reason,
        closed_at=issue.closed_at if issue.state == "closed" else None,
        duplicate_of=original if original != issue.number else None,
    )


def _cause(error: ValidationError) -> str:
    first = error.errors()[0]
    names = {name.replace("_", ""): name for name in _Issue.model_fields}
    field = ".".join(str(names.get(str(step), step)) for step in first["loc"])
    if expected := _EXPECTED.get(first["type"].partition("_")[0]):
        return f"`{field}` must be {expected}, not {repr(first['input'])[:40]}"
    cause = first["msg"].removeprefix("Value error, ")
    return f"`{field}` is missing" if first["type"] == "missing" else f"`{field}`: {cause}" if field else cause
