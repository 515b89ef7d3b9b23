"""Download the text logs attached to an issue. Anyone can write a link, so every host is checked, on redirects too."""

import logging
import time
import zlib
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from urllib.parse import unquote, urljoin

import regex
import requests
import urllib3
from urllib3.util import parse_url

from bot.github.errors import Transient

log = logging.getLogger(__name__)

DEFAULT_HOSTS = (
    "github.com",
    "objects.githubusercontent.com",
    "github-production-repository-file-5c1aeb.s3.amazonaws.com",
    "github-production-user-asset-6210df.s3.amazonaws.com",
)
MAX_BYTES = 25_000_000
"""GitHub takes no larger file, but one may unpack to more."""

_MAX_TIMES_OVER = 20
_CHUNK = 1_000_000
_MAX_REDIRECTS = 5
_TIMEOUT_SECONDS = 20
_LOOPBACK = ("127.0.0.1", "localhost", "[::1]")

# https://github.com/user-attachments/files/123/crash.log, and the older https://github.com/o/r/files/123/crash.log
_LINK = regex.compile(
    r"https?://[\w.:\[\]-]{1,260}/(?:user-attachments|[\w.-]{1,100}/[\w.-]{1,100})/files/[0-9]{1,20}/"
    r"(?<name>[\w.%+~-]{1,255}\.(?:log|txt|out|err|md|json)(?:\.gz)?)(?![\w%+~-]|\.\w)",
    regex.IGNORECASE,
)


@dataclass(frozen=True, slots=True)
class Attachment:
    url: str
    name: str


class _Unusable(Exception):
    pass


def find_attachments(text: str, hosts: Collection[str] = DEFAULT_HOSTS) -> list[Attachment]:
    """Find the text files that a body or a comment links to on these hosts, each once."""
    found = {link[0]: unquote(link["name"]) for link in _LINK.finditer(text)}
    return [Attachment(url, name) for url, name in found.items() if _is_allowed(url, hosts)]


def download(
    attachment: Attachment, hosts: Collection[str] = DEFAULT_HOSTS, max_bytes: int = MAX_BYTES
) -> bytes | None:
    """Download a file, and unpack it if it is gzipped. Gives None if it is missing, far too large or on another host.

    Of a file over `max_bytes`, the middle is left out.
    No credential is sent, so a private repository's files are missing. Raises `Transient` if a later try may work.
    """
    try:
        data = _fetch(attachment.url, hosts, max_bytes)
        return _both_ends(_gunzip(data), max_bytes) if data.startswith(b"\x1f\x8b") else data
    except _Unusable as reason:
        # The name is the reporter's text, and stays out of the log.
        log.info("an attachment was not read: %s", reason)
        return None
    except (requests.RequestException, urllib3.exceptions.HTTPError) as error:
        raise Transient(f"an attachment could not be fetched: {type(error).__name__}") from error


def _is_allowed(url: str, hosts: Collection[str]) -> bool:
    try:
        # Use the parser that makes the connection, because two parsers can disagree on a URL's host.
        parts = parse_url(url)
    except ValueError:
        return False
    secure = parts.scheme == "https" or (parts.scheme == "http" and parts.host in _LOOPBACK)
    place = parts.host if parts.scheme == "https" and parts.port == 443 else parts.netloc
    return secure and not parts.auth and place in {host.lower() for host in hosts}


def _fetch(url: str, hosts: Collection[str], max_bytes: int) -> bytes:
    deadline = time.monotonic() + _TIMEOUT_SECONDS
    for _ in range(_MAX_REDIRECTS + 1):
        if not _is_allowed(url, hosts):
            raise _Unusable("it leads to a host that is not on the list")
        with (
            _Session() as session,
            session.get(url, stream=True, allow_redirects=False, timeout=_TIMEOUT_SECONDS) as response,
        ):
            if response.is_redirect:
                url = _follow(url, response.headers["location"])
            elif response.status_code >= 500 or response.status_code == 429:
                raise Transient(f"an attachment's host answered {response.status_code}", response.status_code)
            elif response.status_code != 200:
                raise _Unusable(f"its host answered {response.status_code}")
            else:
                return _both_ends(_chunks(response, deadline), max_bytes)
    raise _Unusable("too many redirects")


class _Session(requests.Session):
    def __init__(self) -> None:
        super().__init__()
        # Without an `auth` of its own, a session adds the credentials that ~/.netrc has for the host.
        self.auth = lambda request: request

    def get_redirect_target(self, resp: requests.Response) -> None:
        """Hide redirects from requests, which would read their whole body even when told not to follow them."""


def _follow(url: str, location: str) -> str:
    try:
        return urljoin(url, location)
    except ValueError:
        raise _Unusable("it redirects to no valid address") from None


def _chunks(response: requests.Response, deadline: float) -> Iterator[bytes]:
    for chunk in response.iter_content(16_384):
        yield chunk
        if time.monotonic() > deadline:
            raise Transient(f"an attachment took more than {_TIMEOUT_SECONDS} s")


def _gunzip(data: bytes) -> Iterator[bytes]:
    stream = zlib.decompressobj(wbits=31)
    try:
        while chunk := stream.decompress(data, _CHUNK):
            yield chunk
            data = stream.unconsumed_tail
    except zlib.error:
        raise _Unusable("it is a broken gzip file") from None


def _both_ends(chunks: Iterable[bytes], max_bytes: int) -> bytes:
    """Join the chunks, cutting the middle if they are too long: a log starts with versions and ends with the crash."""
    head, tail, total = bytearray(), bytearray(), 0
    for chunk in chunks:
        if (total := total + len(chunk)) > _MAX_TIMES_OVER * max_bytes:
            raise _Unusable(f"it is larger than {_MAX_TIMES_OVER * max_bytes} bytes")
        room = max_bytes // 4 - len(head)
        head += chunk[:room]
        tail += chunk[room:]
        # Cut an even number of bytes, so that UTF-16 stays aligned.
        del tail[: max(len(head) + len(tail) - max_bytes + 1, 0) // 2 * 2]
    return bytes(head + tail)
