"""Registering the App from a manifest: what it asks for, where a person confirms it, and the keys that come back."""

from dataclasses import dataclass, field
from ipaddress import ip_address
from urllib.parse import urlsplit, urlunsplit

import regex

from bot.errors import InputError
from bot.github.client import FixedToken
from bot.github.errors import Gone
from bot.github.models import Json, web_url
from bot.github.transport import Server, Transport

PERMISSIONS = {"issues": "write", "metadata": "read", "contents": "read", "pull_requests": "read"}
"""Contents is for the settings file, the commits and the tags. Pull requests are for the one that closed an issue."""
EVENTS = ["issues", "issue_comment", "push", "repository", "installation_target", "release"]
"""GitHub always sends `installation` and `installation_repositories`, and refuses a manifest that lists them."""
OPTIONAL = {
    "installation_target": "an owner's new name is noticed late",
    "pull_requests": "in a private repository, a fix that came by pull request may name no release",
    "release": "comments that wait for a release are edited only at night",
}
"""The permissions and events that the bot can do without, each with what is then lost."""

_MAX_NAME = 34


@dataclass(frozen=True, slots=True)
class Registration:
    app_id: int
    name: str
    html_url: str
    private_key: str = field(repr=False)
    webhook_secret: str | None = field(repr=False)


def manifest(name: str, webhook_url: str, *, public: bool = False) -> Json:
    if not 0 < len(name) <= _MAX_NAME:
        raise InputError(f"--name: an App's name has 1 to {_MAX_NAME} characters")
    hook = _webhook_url(webhook_url)
    return {
        "name": name,
        "description": "Reads crash reports: known crashes, earlier issues with the same crash, missing backtraces.",
        "url": urlsplit(hook)._replace(path="", query="").geturl(),
        "hook_attributes": {"url": hook},
        "public": public,
        "default_permissions": PERMISSIONS,
        "default_events": EVENTS,
    }


def registration_page(api_url: str, organization: str | None) -> str:
    """Give the page to which a browser posts the manifest."""
    if organization is not None and not regex.fullmatch(r"[\w-]+", organization, regex.ASCII):
        raise InputError(f"--org: {organization!r} is not an organization's name")
    owner = f"/organizations/{organization}" if organization else ""
    return f"{web_url(api_url)}{owner}/settings/apps/new"


def convert(server: Server, code: str) -> Registration:
    """Trade the code from GitHub's redirect for the App's keys. This works once."""
    if not regex.fullmatch(r"\w+", code, regex.ASCII):
        raise InputError("the code is the letters and digits after `code=` in the browser's address bar")
    try:
        data = Transport(server, FixedToken(None)).request("POST", f"/app-manifests/{code}/conversions").data
    except Gone:
        raise InputError("GitHub does not know this code: it works once, and for one hour") from None
    return Registration(data["id"], data["name"], data["html_url"], data["pem"], data["webhook_secret"])


def _webhook_url(url: str) -> str:
    """Check the webhook's address. A bare host gets the service's path."""
    try:
        parts = urlsplit(url.strip())
        host = parts.hostname if parts.scheme in ("http", "https") and parts.port != 0 else None
    except ValueError:
        host = None
    if not host:
        raise InputError(f"--webhook-url: expected an address such as https://HOST/webhook, not {url!r}")
    if _is_local(host):
        raise InputError(f"--webhook-url: GitHub cannot send to {host}: give the service's public address")
    return urlunsplit(parts if parts.path.strip("/") else parts._replace(path="/webhook"))


def _is_local(host: str) -> bool:
    try:
        return ip_address(host).is_loopback or ip_address(host).is_unspecified
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")
