"""The only code that talks to the package index: a project's releases, and the bytes of the files that it lists."""

import json
import re
from collections.abc import Mapping
from typing import Any, NamedTuple
from urllib.parse import urljoin, urlsplit

import requests
import urllib3
from packaging.utils import parse_sdist_filename, parse_wheel_filename
from packaging.version import Version
from pypi_simple import ACCEPT_JSON_PREFERRED, DistributionPackage, ProjectPage, parse_links_stream

from bot.packages.lookup.limits import Budget, IndexFailed, Unreadable

_SILENCE_SECONDS = 10
_MOST_REDIRECTS = 3
_CHUNK = 64 * 1024
# Most reporters have the pure wheel, or else that for Linux on x86-64.
_PREFERRED = (".whl", "py3-none-any.whl", "manylinux", "x86_64")


class Release(NamedTuple):
    version: Version
    url: str
    """Of the wheel that stands for the release. Empty if it has none."""
    yanked: str | None = None
    """Why all its files were yanked, which may be empty. None if they were not."""
    python: str | None = None
    """The oldest Python that it takes."""


class Index:
    """One question's connection to an index. It sends no credentials, and all that it reads is counted."""

    def __init__(self, url: str, budget: Budget) -> None:
        self._url, self.budget, self.session = url.rstrip("/") + "/", budget, requests.Session()
        self.session.headers["User-Agent"] = "crashbot"
        self.session.auth = lambda request: request  # or else requests would take a password from .netrc

    def releases(self, distribution: str) -> list[Release]:
        """List the releases, oldest first. A project that the index lacks has none."""
        response, body = self.get(f"{self._url}{distribution}/", {"Accept": ACCEPT_JSON_PREFERRED})
        if response.status_code == 404:
            return []
        try:
            response.raise_for_status()
            if "json" in response.headers.get("Content-Type", ""):
                files = ProjectPage.from_json_data(json.loads(body), response.url).packages
            else:
                files = list(map(DistributionPackage.from_link, parse_links_stream([body], response.url, "utf-8")))
        except Exception as error:
            raise IndexFailed(f"its page cannot be read ({type(error).__name__})") from None
        files.sort(key=lambda file: (not file.is_yanked, *(part in file.filename for part in _PREFERRED)))
        found = filter(None, (_release(distribution, file) for file in files))
        return sorted({release.version: release for release in found}.values())

    def get(self, url: str, headers: dict[str, str]) -> tuple[requests.Response, bytes]:
        """Fetch an address. Redirects are followed only within its server and the index's."""
        servers = {urlsplit(url)[:2], urlsplit(self._url)[:2]}
        try:
            for _ in range(_MOST_REDIRECTS + 1):
                request = self.session.prepare_request(requests.Request("GET", url, headers=headers))
                options: Mapping[str, Any] = self.session.merge_environment_settings(url, {}, True, None, None)
                timeout = min(_SILENCE_SECONDS, self.budget.spend())
                # The session's own `send` reads a redirect's body, however long it is.
                with self.session.get_adapter(url).send(request, timeout=timeout, **options) as response:
                    if response.status_code == 429 or response.status_code >= 500:
                        raise IndexFailed(f"status {response.status_code}")
                    if not response.is_redirect:
                        return response, self._body(response)
                    url = urljoin(url, response.headers["Location"])
                if urlsplit(url)[:2] not in servers:
                    raise IndexFailed("it redirects to another server")
        except (OSError, ValueError, urllib3.exceptions.HTTPError) as error:
            raise IndexFailed(type(error).__name__) from None
        raise IndexFailed("it redirects too often")

    def _body(self, response: requests.Response) -> bytes:
        length, body = int(response.headers.get("Content-Length", 0)), bytearray()
        # `read1` returns whatever has come, so a server that drips its bytes cannot outlast the time limit.
        while max(length, len(body)) <= self.budget.response:
            if not (chunk := response.raw.read1(_CHUNK, decode_content=True)):
                return bytes(body)
            self.budget.spend(fetched=len(chunk))
            body += chunk
        raise Unreadable(f"it has more than {self.budget.response} bytes")


def _release(distribution: str, file: DistributionPackage) -> Release | None:
    is_wheel = file.filename.endswith(".whl")
    try:
        name, version, *_ = (parse_wheel_filename if is_wheel else parse_sdist_filename)(file.filename)
    except ValueError:
        return None
    if name != distribution or not file.url.startswith(("https://", "http://")) or len(version.public) > 60:
        return None
    python = re.search(r">=\s*(3\.[0-9]{1,2})", file.requires_python or "")
    yanked = (file.yanked_reason or "") if file.is_yanked else None
    return Release(Version(version.public), file.url if is_wheel else "", yanked, python[1] if python else None)
