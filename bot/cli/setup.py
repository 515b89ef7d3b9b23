"""`bot setup`: register the GitHub App and write its secrets."""

import os
import secrets
import shlex
import tempfile
import threading
import webbrowser
from functools import partial
from pathlib import Path
from urllib.parse import parse_qs

import typer

from bot.errors import BotError, InputError
from bot.github.handshake import Handshake
from bot.github.manifest import Registration, convert, manifest, registration_page
from bot.github.transport import Server
from bot.tracker.environment import OperatorConfig, load_config

_SETTINGS = "crashbot.env"
_KEY = "crashbot.pem"
_WAIT_SECONDS = 3600


def setup(
    webhook_url: str | None = None,
    org: str | None = None,
    name: str | None = None,
    folder: Path = Path(),
    public: bool = False,
    port: int = 0,
    no_browser: bool = False,
    code: str | None = None,
) -> None:
    """Register a GitHub App with the least permissions, and write its secrets."""
    api_url = load_config().github_api_url
    folder = folder.expanduser().absolute()

    def finish(code: str) -> Registration:
        registration = convert(Server(api_url), code)
        _save(registration, folder, api_url)
        return registration

    if code:
        _prepare(folder)
        registration = finish(parse_qs(code.partition("?")[2]).get("code", [code])[0].strip())
    elif webhook_url:
        page = registration_page(api_url, org)
        wanted = manifest(name or (f"crashbot-{org}"[:34] if org else "crashbot"), webhook_url, public=public)
        _prepare(folder)
        with Handshake(wanted, page, port, finish) as handshake:
            typer.echo(
                f"Open this address in a browser, and confirm the App on GitHub:\n  {handshake.start_url}", err=True
            )
            if not no_browser:
                # A text-mode browser does not return until it is closed.
                threading.Thread(target=webbrowser.open, args=(handshake.start_url,), daemon=True).start()
            registration = handshake.wait(_WAIT_SECONDS)
    else:
        raise InputError("--webhook-url is missing: the address at which GitHub will reach `bot serve`")
    typer.echo(
        f"Registered {registration.name}, and wrote {_SETTINGS} and {_KEY} in {folder}. Next:\n"
        f"  1. set -a; . {shlex.quote(str(folder / _SETTINGS))}; set +a; bot serve\n"
        f"  2. Install the App: {registration.html_url}/installations/new"
    )


def _prepare(folder: Path) -> None:
    """Check that the secrets can be saved before GitHub is asked: it shows them only once."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError as error:
        raise InputError(f"--dir: cannot write in {folder}: {error.strerror}") from None
    for path in (folder / _SETTINGS, folder / _KEY):
        if os.path.lexists(path):
            raise InputError(f"{path} exists: move it away, or choose another --dir")


def _save(registration: Registration, folder: Path, api_url: str) -> None:
    values = {
        "APP_ID": str(registration.id),
        "PRIVATE_KEY_FILE": str(folder / _KEY),
        "WEBHOOK_SECRET": registration.webhook_secret or secrets.token_hex(20),
    }
    if api_url != OperatorConfig.model_fields["github_api_url"].default:
        values["GITHUB_API_URL"] = api_url
    settings = "".join(f"CRASHBOT_{name}={shlex.quote(value)}\n" for name, value in values.items())
    try:
        for name, text in ((_KEY, registration.pem), (_SETTINGS, settings)):
            with open(folder / name, "x", encoding="utf-8", opener=partial(os.open, mode=0o600)) as file:
                file.write(text)
    except OSError as error:
        raise BotError(
            f"{registration.html_url} is registered, but its secrets could not be written in {folder}: "
            f"{error.strerror}. Make a new private key and webhook secret in the App's settings"
        ) from None
    if not registration.webhook_secret:
        typer.echo(f"GitHub made no webhook secret: copy the one in {_SETTINGS} to the App's settings.", err=True)
