"""GitHub as one token sees it."""

from collections.abc import Callable
from datetime import datetime
from email.utils import parsedate_to_datetime
from functools import cache
from typing import Self

from bot.errors import InputError
from bot.github.errors import Denied
from bot.github.models import Repository
from bot.github.repo import Repo
from bot.github.transport import Budget, Credential, Server, Transport


class Client:
    """The API under one credential. Threads should share it, so that they all see one rate limit."""

    def __init__(self, transport: Transport, login: Callable[[], str]) -> None:
        self._transport = transport
        self.login = login
        """Gives the name under which this client's comments appear."""

    @classmethod
    def with_token(cls, server: Server, token: str | None) -> Self:
        """Make a client for a fixed token. Without one, only public issues can be read."""
        token = token and token.strip()
        if token and not (token.isascii() and token.isprintable()):
            raise InputError("the GitHub token holds characters that no token has")
        transport = Transport(server, Credential(token))
        return cls(transport, cache(lambda: _token_login(transport)))

    def repo(self, full_name: str, budget: Budget | None = None) -> Repo:
        return Repo(self._transport, full_name, budget or Budget(), self.login)

    def server_time(self) -> datetime | None:
        """Read GitHub's clock, with a call that counts against no quota."""
        date = self._transport.send("GET", "/rate_limit", None, None, None).headers.get("date")
        return parsedate_to_datetime(date) if date else None

    def repositories(self) -> list[Repository]:
        """List the repositories of the installation that this client acts for."""
        pages = self._transport.pages("/installation/repositories")
        return [Repository.model_validate(each) for page in pages for each in page["repositories"]]


def _token_login(transport: Transport) -> str:
    try:
        return str(transport.request("GET", "/user").data["login"])
    except Denied as error:
        if error.status != 403:
            raise
    # A workflow's token and an App's are no users. Only GraphQL says who they are.
    login = str(transport.graphql("query Viewer { viewer { login } }", {})["viewer"]["login"])
    return login if login.endswith("[bot]") else f"{login}[bot]"
