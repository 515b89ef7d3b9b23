"""The only code that talks to the package index: a project's releases, and the bytes of the files that it lists."""

import json
import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any
from urllib.parse import urljoin, urlsplit

import requests
import urllib3
from packaging.utils import parse_sdist_filename, parse_wheel_filename
from packaging.version import Version
from pypi_simple import ACCEPT_JSON_PREFERRED, DistributionPackage, ProjectPage, UnsupportedRepoVersionError

from bot.packages.lookup.limits import Budget, IndexFailed, Unreadable

_SILENCE_SECONDS = 10
_MOST_REDIRECTS = 3
_CHUNK = 64 * 1024


@dataclass(frozen=True, slots=True)
class Release:
    version: Version
    url: str
    """Of the wheel that stands for the release. Empty if it has none."""
    yanked: bool = False
    python: str | None = None
    """The oldest Python that it takes."""


class Index:
    """One question's connection to an index. It sends no credentials, and all that it reads is counted."""

    def __init__(self, url: str, budget: Budget) -> None:
        self.budget = budget
        self._url = url.rstrip("/") + "/"
        self._session = requests.Session()
        self._session.headers["User-Agent"] = "crashbot"
        self._session.auth = lambda request: request  # or else requests would take a password from .netrc

    def close(self) -> None:
        self._session.close()

    def releases(self, distribution: str) -> list[Release]:
        """List the releases, oldest first. A project that the index lacks has none."""
        with self._get(f"{self._url}{distribution}/", {"Accept": ACCEPT_JSON_PREFERRED}) as response:
            if response.status_code == 404:
                return []
            if response.status_code != 200:
                raise IndexFailed(f"status {response.status_code}")
            body = self._body(response, self.budget.limits.piece)
        try:
            if "json" in response.headers.get("Content-Type", ""):
                page = ProjectPage.from_json_data(json.loads(body), response.url)
            else:
                page = ProjectPage.from_html(distribution, body, response.url)
        except (ValueError, UnsupportedRepoVersionError):
            raise IndexFailed("it is no simple package index") from None
        found = filter(None, (_release(distribution, file) for file in sorted(page.packages, key=_preference)))
        return sorted({release.version: release for release in found}.values(), key=lambda release: release.version)

    def begin(self, release: Release) -> int | bytes:
        """Give the size of the release's wheel, or the whole wheel if its server knows no ranges."""
        with self._file(release, 0, 0) as response:
            if response.status_code == 200:
                return self._body(response, self.budget.limits.wheel)
            self._body(response, 1)
            size = re.fullmatch(r"bytes 0-0/(\d{1,15})", response.headers.get("Content-Range", ""))
        if not size:
            raise Unreadable("its server does not give its size")
        return int(size[1])

    def part(self, release: Release, first: int, last: int) -> bytes:
        with self._file(release, first, last) as response:
            if not response.headers.get("Content-Range", "").startswith(f"bytes {first}-"):
                raise Unreadable("its server gave another range")
            return self._body(response, last - first + 1)

    @contextmanager
    def _file(self, release: Release, first: int, last: int) -> Iterator[requests.Response]:
        with self._get(release.url, {"Range": f"bytes={first}-{last}", "Accept-Encoding": "identity"}) as response:
            if response.status_code == 429 or response.status_code >= 500:
                raise IndexFailed(f"status {response.status_code}")
            if response.status_code not in (200, 206):
                raise Unreadable(f"status {response.status_code}")
            yield response

    @contextmanager
    def _get(self, url: str, headers: dict[str, str]) -> Iterator[requests.Response]:
        """Follow redirects only within the index's server, and that of the file which it listed."""
        servers = {urlsplit(url)[:2], urlsplit(self._url)[:2]}
        try:
            for _ in range(_MOST_REDIRECTS + 1):
                timeout = min(_SILENCE_SECONDS, self.budget.spend())
                request = self._session.prepare_request(requests.Request("GET", url, headers=headers))
                options: Mapping[str, Any] = self._session.merge_environment_settings(url, {}, True, None, None)
                # The session's own `send` reads a redirect's body, however long it is.
                with self._session.get_adapter(url).send(request, timeout=timeout, **options) as response:
                    if not response.is_redirect:
                        yield response
                        return
                    url = urljoin(url, response.headers["Location"])
                if urlsplit(url)[:2] not in servers:
                    raise IndexFailed("it redirects to another server")
        except (OSError, ValueError, urllib3.exceptions.HTTPError) as error:
            raise IndexFailed(type(error).__name__) from None
        raise IndexFailed("it redirects too often")

    def _body(self, response: requests.Response, most: int) -> bytes:
        length, body = response.headers.get("Content-Length", ""), bytearray()
        too_long = length.isdecimal() and int(length) > most
        # `read1` returns whatever has come, so a server that drips its bytes cannot outlast the time limit.
        while not too_long and (chunk := response.raw.read1(_CHUNK, decode_content=True)):
            self.budget.spend(fetched=len(chunk))
            body += chunk
            too_long = len(body) > most
        if too_long:
            raise Unreadable(f"it has more than {most} bytes")
        return bytes(body)


def _release(distribution: str, file: DistributionPackage) -> Release | None:
    is_wheel = file.filename.endswith(".whl")
    try:
        name, version, *_ = (parse_wheel_filename if is_wheel else parse_sdist_filename)(file.filename)
    except ValueError:
        return None
    if name != distribution or not file.url.startswith(("https://", "http://")) or len(version.public) > 60:
        return None
    python = re.search(r">=\s*(3\.[0-9]{1,2})", file.requires_python or "")
    return Release(Version(version.public), file.url if is_wheel else "", file.is_yanked, python[1] if python else None)


def _preference(file: DistributionPackage) -> tuple[bool, ...]:
    """Sort the wheel last that most reporters have: a pure one, or else that for Linux on x86-64."""
    name = file.filename
    return (
        not file.is_yanked,
        name.endswith(".whl"),
        name.endswith("py3-none-any.whl"),
        "manylinux" in name,
        "x86_64" in name,
    )
