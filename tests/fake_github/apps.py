"""The REST routes of the App itself: its registration, installations, tokens and deliveries."""

import json
import re
import secrets
import time
from functools import partial
from urllib.parse import parse_qs, urlencode

from tests.fake_github import paging, shapes
from tests.fake_github.auth import Token, refuse_if_suspended
from tests.fake_github.issues import BOT
from tests.fake_github.messages import Answer, Refusal, not_found


def find(call):
    """The handler for a call, taking (github, call, token), or None if the call is about a repository."""
    for method, pattern, kind, handler in _ROUTES:
        if method == call.method and (found := re.fullmatch(pattern, call.path)):
            return partial(_guarded, kind, handler, found.groups())
    return None


def _guarded(kind, handler, values, github, call, token):
    if kind in (None, token.kind):
        return handler(github, call, token, *values)
    if token.kind == "anonymous" or kind == "app":
        raise Refusal(401, "Bad credentials")
    raise Refusal(403, "Resource not accessible by integration")


def register(github, call):
    """The web page on which a person confirms a manifest. Here nobody needs to click."""
    manifest = json.loads(parse_qs(call.body.decode())["manifest"][0])
    if "url" not in manifest or re.match(r"https?://(localhost|127\.)", manifest["hook_attributes"]["url"]):
        return Answer(422, b"Invalid GitHub App configuration")
    if {"installation", "installation_repositories"} & {*manifest["default_events"]}:
        return Answer(422, b"Default events unsupported")
    code = secrets.token_hex(20)
    github.manifests[code] = manifest
    return Answer(302, headers={"location": f"{manifest['redirect_url']}?{urlencode({'code': code, **call.query})}"})


def _convert(github, call, token, code):
    if code not in github.manifests or github.manifests[code].get("converted"):
        raise not_found()
    github.manifests[code]["converted"] = True
    keys = {
        "pem": github.private_key,
        "webhook_secret": github.webhook_secret,
        "client_id": "Iv1",
        "client_secret": "s",
    }
    return Answer(201, shapes.app(github) | keys)


def _installation(github, installation_id):
    if int(installation_id) not in github.installations:
        raise not_found()
    return github.installations[int(installation_id)]


def _list_installations(github, call, token):
    installations = list(github.installations.values())
    return paging.numbered(call, f"{github.url}/app/installations", installations, shapes.installation)


def _get_installation(github, call, token, installation_id):
    return Answer(200, shapes.installation(_installation(github, installation_id)))


def _installation_of(github, call, token, name):
    repo = github.names.get(name.lower())
    if not repo or not repo.installation:
        raise not_found()
    return Answer(200, shapes.installation(repo.installation))


def _mint(github, call, token, installation_id):
    installation = _installation(github, installation_id)
    refuse_if_suspended(installation)
    expires = int(time.time() + github.token_seconds)
    secret = github.issue_token(
        f"ghs_{github.app_id}_", Token("installation", BOT, installation, installation.permissions, expires)
    )
    return Answer(201, {"token": secret, "expires_at": shapes.iso(expires)})


def _list_repositories(github, call, token):
    answer = paging.numbered(call, f"{github.url}/installation/repositories", token.scope.repos, shapes.repository)
    answer.body = {"total_count": len(token.scope.repos), "repositories": answer.body}
    return answer


def _list_deliveries(github, call, token):
    return paging.by_cursor(
        call, f"{github.url}/app/hook/deliveries", [each for each, _ in reversed(github.deliveries)]
    )


def _redeliver(github, call, token, delivery_id):
    hook = next((hook for attempt, hook in github.deliveries if attempt["id"] == int(delivery_id)), None)
    if hook is None:
        raise not_found()
    github.redeliver(hook)
    return Answer(202, {})


def _rate_limit(github, call, token):
    quota = {"limit": 60, "remaining": 60, "reset": github.now() + 3600, "used": 0}
    return Answer(200, {"resources": {"core": quota, "search": quota}, "rate": quota})


_ROUTES = [
    ("GET", r"/rate_limit", None, _rate_limit),
    ("GET", r"/app", "app", lambda github, call, token: Answer(200, shapes.app(github))),
    ("GET", r"/app/installations", "app", _list_installations),
    ("GET", r"/app/installations/(\d+)", "app", _get_installation),
    ("POST", r"/app/installations/(\d+)/access_tokens", "app", _mint),
    ("GET", r"/repos/([^/]+/[^/]+)/installation", "app", _installation_of),
    ("GET", r"/app/hook/deliveries", "app", _list_deliveries),
    ("POST", r"/app/hook/deliveries/(\d+)/attempts", "app", _redeliver),
    ("POST", r"/app-manifests/(\w+)/conversions", None, _convert),
    ("GET", r"/installation/repositories", "installation", _list_repositories),
    ("GET", r"/user", "user", lambda github, call, token: Answer(200, shapes.profile(github, token.login))),
]
