"""One repository's issues, comments, labels and files."""

from base64 import b64decode
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import cache, partial
from typing import Literal
from urllib.parse import quote

import regex

from bot.errors import InputError
from bot.files.text import decode
from bot.github.errors import Denied, Gone, Moved
from bot.github.history import History
from bot.github.listing import Page, walk
from bot.github.models import Issue, IssueComment, Json, ProfileFiles, Repository
from bot.github.queries import Queries
from bot.github.source import ApiReader
from bot.github.transport import PAGE_SIZE, Budget, Response, Transport
from bot.settings import DEFAULTS_REPOSITORY, SETTINGS_FILE

_FULL_NAME = regex.compile(r"[A-Za-z0-9_][\w.-]*/(?!\.\.?$)[\w.-]+", regex.ASCII)
_MAX_FETCHED_FILES = 10
_MAX_FILE_BYTES = 500_000


def repo_path(full_name: str) -> str:
    if not _FULL_NAME.fullmatch(full_name):
        raise InputError(f"{full_name!r} is not a repository's name: write it as OWNER/REPO")
    return f"/repos/{full_name}"


class Repo(Queries):
    """A repository's API for one job, counted by `budget`. A method makes one call unless it says otherwise."""

    def __init__(self, transport: Transport, full_name: str, budget: Budget, login: Callable[[], str]) -> None:
        repo_path(full_name)
        super().__init__(transport, full_name, budget)
        self.login = login

    @property
    def history(self) -> History:
        return History(self._ask_many, self.full_name)

    @property
    def source(self) -> partial[ApiReader]:
        return partial(ApiReader, self._ask, self._get, self.full_name)

    @property
    def hourly_quota(self) -> float:
        """The credential's REST calls an hour, as GitHub last said. It is infinite where GitHub sets no limit."""
        return self._transport.hourly_quota

    @property
    def is_anonymous(self) -> bool:
        return self._transport.is_anonymous

    def info(self, id: int | None = None) -> Repository:
        """Look the repository up by its name or, if that is given, by its id."""
        repository = Repository.model_validate(self._get(f"/repositories/{id}" if id else self._path()).data)
        self.full_name = repository.full_name
        return repository

    def issue(self, number: int) -> Issue:
        data = self._get(self._path(f"/issues/{number}")).data
        self._expect_here(data["url"], number)
        return Issue.model_validate(data)

    def comments(self, number: int) -> list[IssueComment]:
        """List an issue's comments, oldest first. One call for each hundred."""
        rows = [row for page in self._pages(f"/issues/{number}/comments") for row in page]
        if rows:
            self._expect_here(rows[0]["issue_url"], number)
        return [IssueComment.model_validate(row) for row in rows]

    def create_comment(self, number: int, body: str) -> IssueComment:
        return IssueComment.model_validate(self._write("POST", f"/issues/{number}/comments", {"body": body}).data)

    def edit_comment(self, comment_id: int, body: str) -> IssueComment:
        return IssueComment.model_validate(self._write("PATCH", f"/issues/comments/{comment_id}", {"body": body}).data)

    def delete_comment(self, comment_id: int) -> None:
        """Delete a comment. It is no error if it is gone already."""
        with suppress(Gone):
            self._write("DELETE", f"/issues/comments/{comment_id}")

    def react(self, comment_id: int, content: Literal["+1", "confused"]) -> None:
        """React to a comment. It is no error if the reaction is there already."""
        self._write("POST", f"/issues/comments/{comment_id}/reactions", {"content": content})

    def add_labels(self, number: int, names: Iterable[str]) -> None:
        """Add labels to an issue. GitHub creates any that the repository lacks."""
        if labels := list(names):
            self._write("POST", f"/issues/{number}/labels", {"labels": labels})

    def remove_label(self, number: int, name: str) -> None:
        """Take a label off an issue, if it has it."""
        with suppress(Gone):
            self._write("DELETE", f"/issues/{number}/labels/{quote(name, safe='')}")

    def create_issue(self, title: str, body: str) -> Issue:
        return Issue.model_validate(self._write("POST", "/issues", {"title": title, "body": body}).data)

    def edit_issue(self, number: int, body: str) -> Issue:
        return Issue.model_validate(self._write("PATCH", f"/issues/{number}", {"body": body}).data)

    def can_triage(self, login: str) -> bool:
        try:
            data = self._get(self._path(f"/collaborators/{quote(login, safe='')}/permission")).data
        except Gone:
            return False
        # `permission` shows the triage role as "read", and `role_name` shows a custom role by its own name.
        rights = (data.get("user") or {}).get("permissions") or {}
        return (
            data["permission"] in ("admin", "write") or data.get("role_name") == "triage" or bool(rights.get("triage"))
        )

    def issue_pages(self, cursor: str | None = None) -> Iterator[Page[Issue]]:
        """Walk all issues and pull requests, oldest update first. One call a page."""
        return walk(self._get, self._path("/issues"), {"state": "all"}, Issue.model_validate, cursor)

    def comment_pages(self, cursor: str | None = None, size: int = PAGE_SIZE) -> Iterator[Page[IssueComment]]:
        """Walk all comments on issues and pull requests, oldest update first. One call a page."""
        return walk(self._get, self._path("/issues/comments"), {"per_page": size}, IssueComment.model_validate, cursor)

    def newest_issues(self) -> Iterator[list[Issue]]:
        """List issues and pull requests, latest update first. One call a page."""
        for page in self._pages("/issues", {"state": "all", "sort": "updated", "direction": "desc"}):
            yield [Issue.model_validate(row) for row in page]

    def older_issues(self, link: str | None = None) -> Page[Issue]:
        """Give one page of issues, latest update first. `link` is the `cursor` of the page before."""
        query = {"per_page": PAGE_SIZE, "state": "all", "sort": "updated", "direction": "desc"}
        response = self._get(link) if link else self._get(self._path("/issues"), query)
        return Page(
            [Issue.model_validate(row) for row in response.data], response.next_url or "", not response.next_url
        )

    def issues_by(self, login: str) -> list[Issue]:
        """List the issues that one account opened, newest first. One call for each hundred."""
        pages = self._pages("/issues", {"state": "all", "creator": login})
        issues = (Issue.model_validate(row) for page in pages for row in page)
        return [issue for issue in issues if not issue.is_pull_request]

    def duplicate_marks(self, numbers: Iterable[int]) -> dict[int, int | str | None]:
        """Find the original that a maintainer named for each issue. One call for each hundred.

        One in another, public repository is given as `OWNER/REPO#N`. An issue on which GitHub fails is left out.
        """

        @cache
        def is_maintainer(login: str) -> bool:
            with suppress(Denied):  # Only a credential with push access is told who has which rights.
                return self.can_triage(login)
            return False

        return self._marks(list(numbers), is_maintainer)

    def profile_files(self) -> ProfileFiles:
        """Read the settings file and everything in the bot's folder, from the default branch."""
        owners = Repo(
            self._transport, f"{self.full_name.partition('/')[0]}/{DEFAULTS_REPOSITORY}", self.budget, self.login
        )
        try:
            found = self._query_files(with_defaults=True)
        except Denied:  # GitHub may refuse a query that reaches beyond the credential's own repositories.
            found = self._query_files(with_defaults=False)
            return replace(self._completed(found), defaults=owners._settings_alone())
        return replace(self._completed(found), defaults=found.defaults and owners._completed(found.defaults))

    def _settings_alone(self) -> ProfileFiles | None:
        """Read the settings file without GraphQL. Gives None if no repository has this name."""
        name = self.full_name.lower()
        try:
            found, text = self.info(), self._text(SETTINGS_FILE)
        except (Denied, Gone) as error:
            return ProfileFiles({}, is_hidden=True) if isinstance(error, Denied) else None
        files = {} if text is None or found.private else {SETTINGS_FILE: text}
        return ProfileFiles(files, is_hidden=found.private and bool(text)) if found.full_name.lower() == name else None

    def _completed(self, found: ProfileFiles) -> ProfileFiles:
        # The query gives text only for UTF-8. Any other file takes a call of its own, for its bytes.
        others = [path for path in found.unreadable if path.lower().endswith((".yml", ".yaml", ".md"))]
        texts = {path: text for path in others[:_MAX_FETCHED_FILES] if (text := self._text(path)) is not None}
        unreadable = tuple(path for path in found.unreadable if path not in texts)
        return replace(found, files=found.files | texts, unreadable=unreadable)

    def _text(self, path: str) -> str | None:
        with suppress(Gone, InputError):
            data = self._get(self._path(f"/contents/{quote(path)}")).data
            if isinstance(data, dict) and data.get("encoding") == "base64" and data["size"] <= _MAX_FILE_BYTES:
                return decode(b64decode(data["content"]), path)
        return None

    def _path(self, tail: str = "") -> str:
        return repo_path(self.full_name) + tail

    def _get(self, url: str, query: Json | None = None) -> Response:
        return self._transport.request("GET", url, query=query, budget=self.budget)

    def _pages(self, tail: str, query: Json | None = None) -> Iterator[list[Json]]:
        return self._transport.pages(self._path(tail), query, self.budget)

    def _write(self, method: str, tail: str, body: Json | None = None) -> Response:
        try:
            return self._transport.request(method, self._path(tail), body=body, budget=self.budget)
        except Moved:
            # The redirect is not followed: it may lead to a transferred issue, and the comment must not be posted in
            # another repository. The write is repeated only if this same repository was renamed.
            if self.full_name == self.info().full_name:
                raise
        return self._transport.request(method, self._path(tail), body=body, budget=self.budget)

    def _expect_here(self, issue_url: str, number: int) -> None:
        """Raise `Moved` if an answer is about another repository's issue, as PyGithub follows redirects silently."""
        owner, name, _, found = issue_url.split("/")[-4:]
        place = f"{owner}/{name}"
        if int(found) == number and (place.lower() == self.full_name.lower() or place == self.info().full_name):
            return
        raise Moved(f"{self.full_name}#{number} has moved to {place}#{found}", 301)
