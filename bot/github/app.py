"""GitHub as the App sees it: its installations, their tokens, and the webhooks that did not arrive."""

import threading
import time
from collections.abc import Callable, Iterator
from datetime import datetime
from functools import cache
from itertools import chain, takewhile

from github import Auth
from jwt import PyJWTError

from bot.errors import InputError
from bot.github.client import Client
from bot.github.models import Delivery, Grants, Installation
from bot.github.repo import repo_path
from bot.github.transport import Credential, Server, Transport

_RENEW_SECONDS = 120


class _AppKey(Credential):
    def __init__(self, app_id: int | str, private_key: str) -> None:
        try:
            self._auth = Auth.AppAuth(app_id, private_key)
            self._renew()
        # PyGithub asserts that neither is empty, and a public key fails only when it is asked to sign.
        except (PyJWTError, ValueError, TypeError, AssertionError, AttributeError):
            raise InputError("the App needs an id and an unencrypted RSA private key in PEM format") from None

    def _renew(self) -> None:
        # Loading the key takes tens of milliseconds, so each JWT is reused for part of its five minutes.
        self._header = f"Bearer {self._auth.create_jwt()}"
        self._renew_at = time.time() + _RENEW_SECONDS

    def authorization(self) -> str | None:
        if time.time() >= self._renew_at:
            self._renew()
        return self._header


class _InstallationToken(Credential):
    """An installation's token, renewed as needed. PyGithub's version keeps a revoked token, and is not thread-safe."""

    def __init__(self, app: Transport, installation_id: int) -> None:
        self._app = app
        self._path = f"/app/installations/{installation_id}/access_tokens"
        self._lock = threading.Lock()
        self._header, self._renew_at = None, 0.0

    def authorization(self) -> str:
        with self._lock:
            if self._header is None or time.time() >= self._renew_at:
                data = self._app.request("POST", self._path).data
                self._header = f"Bearer {data['token']}"
                expiry = datetime.fromisoformat(data["expires_at"]).timestamp()
                self._renew_at = expiry - min(_RENEW_SECONDS, (expiry - time.time()) / 4)
            return self._header

    def discard(self, authorization: str | None) -> bool:
        with self._lock:
            if self._header == authorization:
                self._header = None
        return True


class App:
    """The App's own API. It holds the tokens, so keep one for the life of the process. Threads can share it."""

    def __init__(self, server: Server, app_id: int | str, private_key: str) -> None:
        self._server = server
        self._transport = Transport(server, _AppKey(app_id, private_key))
        self._clients: dict[int, Client] = {}
        self.login: Callable[[], str] = cache(lambda: f"{self._transport.request('GET', '/app').data['slug']}[bot]")
        """Gives the name under which the App's comments appear."""

    def client(self, installation_id: int) -> Client:
        """Give the installation's client. Its token is fetched when it is first needed."""
        if installation_id not in self._clients:
            transport = Transport(self._server, _InstallationToken(self._transport, installation_id))
            self._clients.setdefault(installation_id, Client(transport, self.login))
        return self._clients[installation_id]

    def installations(self) -> list[Installation]:
        return list(map(Installation.model_validate, chain.from_iterable(self._transport.pages("/app/installations"))))

    def installation(self, installation_id: int) -> Installation:
        return Installation.model_validate(self._transport.request("GET", f"/app/installations/{installation_id}").data)

    def installation_for(self, full_name: str) -> Installation:
        """Find the installation that covers a repository. Raises `Gone` if there is none."""
        return Installation.model_validate(self._transport.request("GET", f"{repo_path(full_name)}/installation").data)

    def grants(self) -> Grants:
        return Grants.model_validate(self._transport.request("GET", "/app").data)

    def deliveries(self) -> Iterator[Delivery]:
        """List the attempts to deliver webhooks, newest first. One call for each hundred."""
        return map(Delivery.model_validate, chain.from_iterable(self._transport.pages("/app/hook/deliveries")))

    def failed_deliveries(self, since: datetime | None = None) -> list[Delivery]:
        """List the latest attempt of each webhook that never got a 2xx, oldest first. GitHub keeps three days."""
        attempts = list(takewhile(lambda each: not since or each.delivered_at >= since, self.deliveries()))
        arrived = {each.guid for each in attempts if each.arrived}
        return list({each.guid: each for each in reversed(attempts) if each.guid not in arrived}.values())

    def redeliver(self, delivery_id: int) -> None:
        self._transport.request("POST", f"/app/hook/deliveries/{delivery_id}/attempts")
