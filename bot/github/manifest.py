"""Registering the App from a manifest: what it asks for, where a person confirms it, and the keys that come back."""

from ipaddress import ip_address
from pathlib import Path
from urllib.parse import urlsplit, urlunsplit

import regex
import yaml
from pydantic import Field

from bot.errors import InputError
from bot.github.errors import Gone
from bot.github.models import Json, Model, web_host, web_url
from bot.github.transport import Credential, Server, Transport

WANTED = yaml.safe_load(Path(__file__).with_suffix(".yml").read_bytes())

_MAX_NAME = 34


class Registration(Model):
    id: int
    name: str
    html_url: str
    pem: str = Field(repr=False)
    webhook_secret: str | None = Field(repr=False)


def manifest(name: str, webhook_url: str, *, public: bool = False) -> Json:
    if not 0 < len(name) <= _MAX_NAME:
        raise InputError(f"--name: an App's name has 1 to {_MAX_NAME} characters")
    hook = _webhook_url(webhook_url)
    site = urlsplit(hook)._replace(path="", query="").geturl()
    return {"name": name, "url": site, "hook_attributes": {"url": hook}, "public": public, **WANTED["manifest"]}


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
        data = Transport(server, Credential()).request("POST", f"/app-manifests/{code}/conversions").data
    except Gone:
        raise InputError("GitHub does not know this code: it works once, and for one hour") from None
    return Registration.model_validate(data)


def _webhook_url(url: str) -> str:
    """Check the webhook's address. A bare host gets the service's path."""
    if not (host := web_host(url.strip())):
        raise InputError(f"--webhook-url: expected an address such as https://HOST/webhook, not {url!r}")
    if _is_local(host):
        raise InputError(f"--webhook-url: GitHub cannot send to {host}: give the service's public address")
    parts = urlsplit(url.strip())
    return urlunsplit(parts if parts.path.strip("/") else parts._replace(path="/webhook"))


def _is_local(host: str) -> bool:
    try:
        return ip_address(host).is_loopback or ip_address(host).is_unspecified
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")
