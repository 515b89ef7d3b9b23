"""One request to GitHub: sent once, counted, and answered with data or a classified error.

PyGithub's object layer repeats failed POSTs, sleeps through rate limits and fetches objects behind attribute reads.
Each of these can post a comment twice or stall a worker, so only its requester and its authentication are used.
"""

import json
import threading
import time
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any
from urllib.parse import urlsplit

import requests
from github import Github
from github.Requester import Requester

from bot.errors import InputError
from bot.github import errors
from bot.github.models import Json, web_host

API_VERSION = "2022-11-28"
PAGE_SIZE = 100


@dataclass(frozen=True, slots=True)
class Server:
    """Where the API is, and how to behave towards it."""

    api_url: str = "https://api.github.com"
    timeout: int = 15
    write_interval: float = 1.0
    """Seconds between one credential's writes, as GitHub asks. This is the only wait inside a call."""
    limit_wait: float = 60.0
    """Seconds to wait after a rate limit for which GitHub names no time."""
    on_call: Callable[[str, int], None] | None = None
    """Called with each request's method and status, which is 0 when no answer came."""

    def __post_init__(self) -> None:
        if not web_host(self.api_url):
            raise InputError(f"GitHub's API address must be an http(s) URL, not {self.api_url!r}")


@dataclass(slots=True)
class Budget:
    """Counts one job's requests, and caps its writes."""

    max_writes: int | None = None
    reserve: int = 0
    """How many of the hour's calls this job leaves to others. At most a tenth of the quota is reserved."""
    calls: int = 0
    writes: int = 0

    def spend(self, *, write: bool) -> None:
        if write and self.max_writes is not None and self.writes >= self.max_writes:
            raise errors.BudgetSpent(f"the cap of {self.max_writes} writes is reached")
        self.calls += 1
        self.writes += write


class Credential:
    """A fixed token, or none. The App's credentials are subclasses that renew themselves."""

    def __init__(self, token: str | None = None) -> None:
        self._header = f"Bearer {token}" if token else None

    def authorization(self) -> str | None:
        """Give the value of the Authorization header."""
        return self._header

    def discard(self, authorization: str | None) -> bool:
        """Forget a value that GitHub refused. Gives True if a new one can be fetched."""
        return False


@dataclass(frozen=True, slots=True)
class Response:
    status: int
    headers: Mapping[str, str]
    data: Any

    @property
    def next_url(self) -> str | None:
        links = requests.utils.parse_header_links(self.headers.get("link", ""))
        return next((link["url"] for link in links if link.get("rel") == "next"), None)

    @property
    def message(self) -> str:
        """Give what GitHub said of a failure. "Validation Failed" has its reasons in a list."""
        if not isinstance(self.data, dict):
            return ""
        parts = [self.data, *(self.data.get("errors") or ())]
        return ": ".join(str(part["message"]) for part in parts if isinstance(part, dict) and part.get("message"))


@dataclass(slots=True)
class _Quota:
    """A rate limit, as GitHub last reported it. Ignoring one can get an App banned."""

    limit: float = float("inf")
    remaining: float = float("inf")
    reset: float = 0.0


class Transport:
    """Requests under one credential. Safe to share between threads."""

    def __init__(self, server: Server, credential: Credential) -> None:
        self.server = server
        self._credential = credential
        self._rest, self._graphql = _Quota(), _Quota()
        self._paused_until = self._next_write = 0.0
        self._pacing = threading.Lock()
        self._local = threading.local()

    @property
    def hourly_quota(self) -> float:
        return self._rest.limit

    @property
    def is_anonymous(self) -> bool:
        return self._credential.authorization() is None

    def request(
        self,
        method: str,
        url: str,
        *,
        query: Json | None = None,
        body: Json | None = None,
        budget: Budget | None = None,
    ) -> Response:
        """Send one request. `url` is a path under the API's address, or a link that GitHub gave."""
        budget = budget or Budget()
        is_graphql = url == self._requester.graphql_url
        quota = self._graphql if is_graphql else self._rest
        write = method != "GET" and not is_graphql and not url.endswith("/access_tokens")
        self._respect_limits(quota, budget.reserve)
        budget.spend(write=write)
        authorization = self._credential.authorization()
        if write:
            self._pace()
        response = self.send(method, url, query, body, authorization)
        # A 401 means that nothing was done, so this is the one case in which a write is safe to send again.
        if response.status == 401 and self._credential.discard(authorization):
            response = self.send(method, url, query, body, self._credential.authorization())
        if "x-ratelimit-remaining" in response.headers:
            quota.limit = _number(response.headers.get("x-ratelimit-limit"), quota.limit)
            quota.remaining = _number(response.headers["x-ratelimit-remaining"], quota.remaining)
            quota.reset = _number(response.headers.get("x-ratelimit-reset"), 0.0)
        if response.status >= 300:
            raise self._failure(f"{method} {urlsplit(url).path}", response)
        return response

    def pages(self, url: str, query: Json | None = None, budget: Budget | None = None) -> Iterator[Any]:
        """Yield each page of a list, fetched as it is asked for."""
        response = self.request("GET", url, query={"per_page": PAGE_SIZE, **(query or {})}, budget=budget)
        yield response.data
        while response.next_url:
            response = self.request("GET", response.next_url, budget=budget)
            yield response.data

    def graphql(self, query: str, variables: Json, budget: Budget | None = None, *, partial: bool = False) -> Json:
        """Run a query and give its data. What was not found is null, so one deleted issue does not fail a batch.

        With `partial`, an item that the credential may not see is null too.
        """
        body = {"query": query, "variables": variables}
        response = self.request("POST", self._requester.graphql_url, body=body, budget=budget)
        if not isinstance(response.data, dict):
            raise errors.Transient(f"{self.server.api_url} did not answer a query with an object")
        # A secondary limit comes with status 200 too, and has no type.
        if "rate limit" in response.message.lower():
            raise self._rate_limited(response)
        for error in response.data.get("errors") or ():
            kind, message = error.get("type"), f"GitHub refused a query: {error.get('message')}"
            if kind in ("RATE_LIMITED", "RATE_LIMIT"):
                raise self._rate_limited(response)
            if kind == "FORBIDDEN" and partial and len(error.get("path") or ()) > 1:
                continue
            if kind in ("FORBIDDEN", "INSUFFICIENT_SCOPES"):
                raise errors.Denied(message, 403)
            if kind != "NOT_FOUND":
                # A query that the schema rejects comes back with no `data` key; one that timed out has it.
                invalid = "data" not in response.data and "extensions" in error
                raise errors.Rejected(message) if invalid else errors.Transient(message)
        data: Json = response.data.get("data") or {}
        return data

    @property
    def _requester(self) -> Requester:
        # A requester keeps the pending request on its connection, so two threads would send each other's.
        if not hasattr(self._local, "requester"):
            self._local.requester = Github(
                base_url=self.server.api_url.rstrip("/"),
                timeout=self.server.timeout,
                user_agent="crashbot",
                retry=None,
                seconds_between_requests=None,
                seconds_between_writes=None,
                api_version=API_VERSION,
            ).requester
        requester: Requester = self._local.requester
        return requester

    def _respect_limits(self, quota: _Quota, reserve: int) -> None:
        spent = quota.remaining <= min(reserve, quota.limit / 10)
        until = max(self._paused_until, quota.reset if spent else 0.0)
        if until > time.time():
            raise errors.RateLimited(until)

    def _pace(self) -> None:
        with self._pacing:
            now = time.monotonic()
            turn = max(now, self._next_write)
            self._next_write = turn + self.server.write_interval
        time.sleep(turn - now)

    def send(self, method: str, url: str, query: Json | None, body: Json | None, authorization: str | None) -> Response:
        """Send the HTTP request without checking rate limits, and give the response whatever its status."""
        headers = {"Accept": "application/vnd.github+json"}
        if authorization:
            headers["Authorization"] = authorization
        status = 0
        try:
            # Of an absolute URL this uses the path alone, so a link cannot lead the token to another host.
            status, answer_headers, text = self._requester.requestJson(method, url, query, headers, body)
        except requests.RequestException as error:
            raise errors.Transient(f"no answer from {self.server.api_url}: {type(error).__name__}") from error
        except RuntimeError as error:  # PyGithub raises this for a redirect to another host, or a redirect loop.
            raise errors.Rejected(f"{self.server.api_url} redirects elsewhere: check the API's address") from error
        finally:
            if self.server.on_call:
                self.server.on_call(method, status)
        try:
            return Response(status, answer_headers, json.loads(text) if text or status in (200, 201) else None)
        except ValueError:
            if status < 300:
                raise errors.Transient(f"{self.server.api_url} did not answer with JSON", status) from None
            return Response(status, answer_headers, None)

    def _failure(self, request: str, response: Response) -> errors.GitHubError:
        status, said = response.status, response.message.lower()
        message = f"GitHub answered {request} with {status} {response.message}".strip()
        if status == 429 or (status == 403 and _is_rate_limit(response)):
            return self._rate_limited(response)
        if status >= 500 or status == 408:
            return errors.Transient(message, status)
        if status < 400:
            return errors.Moved(message, status)
        # A retired API version answers 410 as well, and must not look as if every issue had been deleted.
        if status in (404, 451) or (status == 410 and "version" not in said):
            return errors.Gone(message, status)
        if status == 403 and ("is locked" in said or "archived" in said):
            return errors.ReadOnly(message, status)
        if status in (401, 403):
            needs = response.headers.get("x-accepted-github-permissions")
            return errors.Denied(f"{message} (it needs {needs})" if needs else message, status)
        return errors.Rejected(message, status)

    def _rate_limited(self, response: Response) -> errors.RateLimited:
        headers, now = response.headers, time.time()
        if "retry-after" not in headers and headers.get("x-ratelimit-remaining") == "0":
            # `_respect_limits` already tracks this quota. Wait at least a second, in case our clock runs ahead.
            return errors.RateLimited(max(_number(headers.get("x-ratelimit-reset"), 0.0), now + 1), response.status)
        until = now + _number(headers.get("retry-after"), self.server.limit_wait)
        self._paused_until = max(self._paused_until, until)
        return errors.RateLimited(until, response.status)


def _is_rate_limit(response: Response) -> bool:
    return (
        "retry-after" in response.headers
        or response.headers.get("x-ratelimit-remaining") == "0"
        or "rate limit" in response.message.lower()
        or Requester.isRateLimitError(response.message)
    )


def _number(header: str | None, default: float) -> float:
    try:
        return float(header or default)
    except ValueError:
        return default
