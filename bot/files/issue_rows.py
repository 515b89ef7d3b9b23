"""One issue of an issues file, in our own spelling, in that of `gh issue list --json`, or in the REST API's."""

import re
from collections.abc import Mapping
from datetime import datetime
from typing import Any

from bot.files.dates import parse_date
from bot.report import Comment, Report

_MAINTAINERS = {"OWNER", "MEMBER", "COLLABORATOR"}
_NUMBER = re.compile(r"#?(\d{1,15})(?:\.0)?")
_MARK = re.compile(r"^\s*duplicate of #(\d{1,15})\b", re.IGNORECASE | re.MULTILINE)  # GitHub's own convention
_OUR_MARKER = "<!-- crashbot"


def read_row(row: object) -> Report | None:
    """None for a pull request, which the REST API lists among the issues. Raises `ValueError` with the cause."""
    fields = _fields(row, "an issue")
    if fields.get("pullrequest"):
        return None
    if (number := _number(fields, "number")) is None:
        raise ValueError("`number` is missing")
    if "title" not in fields and "body" not in fields:
        raise ValueError("both `title` and `body` are missing")
    state = _text(fields, "state").strip().lower() or "open"
    if state not in ("open", "closed"):
        raise ValueError(f"`state` must be open or closed, not {state[:40]!r}")
    comments = _comments(fields.get("comments"))
    original = _number(fields, "duplicate_of") or _marked_original(comments)
    return Report(
        title=_text(fields, "title"),
        body=_text(fields, "body"),
        number=number,
        created_at=_date(fields, "created_at"),
        author=_author(fields),
        comments=comments,
        state="closed" if state == "closed" else "open",
        state_reason=_text(fields, "state_reason").lower() or None,
        closed_at=_date(fields, "closed_at") if state == "closed" else None,
        milestone=_named(fields.get("milestone"), "title"),
        duplicate_of=original if original != number else None,
    )


def _fields(row: object, what: str) -> dict[str, Any]:
    if not isinstance(row, dict):
        raise ValueError(f"{what} must be a JSON object, not {repr(row)[:40]}")
    return {_key(name): value for name, value in row.items()}


def _key(name: str) -> str:
    """The same for `created_at` and `createdAt`."""
    return name.strip().lower().replace("_", "")


def _text(fields: Mapping[str, Any], name: str) -> str:
    value = fields.get(_key(name))
    if isinstance(value, dict | list | bool):
        raise ValueError(f"`{name}` must be text, not {repr(value)[:40]}")
    if value is None or value != value:  # pandas writes NaN for an empty cell
        return ""
    return str(value).encode(errors="replace").decode()  # JSON can carry half of a surrogate pair


def _number(fields: Mapping[str, Any], name: str) -> int | None:
    value = fields.get(_key(name))
    if isinstance(value, dict):
        value = value.get("number")
    if value is None or value == "" or value != value:
        return None
    if not (found := _NUMBER.fullmatch(str(value).strip())):
        raise ValueError(f"`{name}` must be an issue's number, not {repr(value)[:40]}")
    return int(found[1])


def _date(fields: Mapping[str, Any], name: str) -> datetime | None:
    text = _text(fields, name).strip()
    try:
        return parse_date(text) if text else None
    except ValueError as error:
        raise ValueError(f"`{name}`: {error}") from None


def _named(value: object, key: str) -> str | None:
    name = value.get(key) if isinstance(value, dict) else value
    return str(name) if name else None


def _author(fields: Mapping[str, Any]) -> str | None:
    return _named(fields.get("author") or fields.get("user"), "login")


def _comments(value: object) -> tuple[Comment, ...]:
    if value is None or isinstance(value, int | float):  # the REST API gives their count
        return ()
    if not isinstance(value, list):
        raise ValueError(f"`comments` must be a list, not {repr(value)[:40]}")
    comments = []
    for each in value:
        fields = {"body": each} if isinstance(each, str | None) else _fields(each, "a comment")
        body, author = _text(fields, "body"), _author(fields)
        if body and _OUR_MARKER not in body and not (author or "").endswith("[bot]"):
            comments.append(Comment(body, author, _text(fields, "author_association").upper() in _MAINTAINERS))
    return tuple(comments)


def _marked_original(comments: tuple[Comment, ...]) -> int | None:
    marks = [int(found[1]) for each in comments if each.by_maintainer and (found := _MARK.search(each.body))]
    return marks[-1] if marks else None
