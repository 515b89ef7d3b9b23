"""Who is calling, and what they may see."""

import time
from dataclasses import dataclass, field
from functools import cache

import jwt
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric import rsa

from tests.fake_github.issues import BOT
from tests.fake_github.messages import Refusal

IP_ALLOW_LIST = "The organization has an IP allow list enabled, and your IP address is not permitted."


@cache
def _key():
    return rsa.generate_private_key(public_exponent=65537, key_size=2048)


def private_key():
    form = serialization.PrivateFormat.TraditionalOpenSSL
    return _key().private_bytes(serialization.Encoding.PEM, form, serialization.NoEncryption()).decode()


@dataclass
class Token:
    kind: str
    """`app`, `installation`, `workflow`, `user` or `anonymous`."""
    login: str | None = None
    scope: object = None
    """The installation, or the workflow's repository."""
    permissions: dict = field(default_factory=dict)
    expires: float = float("inf")

    @property
    def account(self):
        """Tokens of one account share their rate limits."""
        return self.kind, self.scope or self.login

    def reaches(self, repo):
        if self.kind == "user":
            return self.login in repo.roles
        return self.scope is not None and self.scope in (repo, repo.installation)

    def sees(self, repo):
        return not repo.private or self.reaches(repo)

    def is_barred_from(self, repo):
        """An organisation with an IP allow list refuses any token, even for what it shows to callers without one."""
        return repo.has_ip_allow_list and self.kind != "anonymous" and not self.reaches(repo)

    def require(self, repo, permission, level):
        if level == "read" and not repo.private:
            return
        if self.kind == "anonymous":
            raise Refusal(401, "Requires authentication")
        if self.kind != "user" and not (self.reaches(repo) and self.permissions.get(permission) in (level, "write")):
            needs = {"x-accepted-github-permissions": f"{permission}={level}"}
            raise Refusal(403, "Resource not accessible by integration", needs)


def identify(github, header):
    if not header:
        return Token("anonymous")
    secret = header.partition(" ")[2]
    if secret.startswith("ey"):
        return _app(github, secret)
    token = github.tokens.get(secret)
    if token is None or token.expires <= time.time():
        raise Refusal(401, "Bad credentials")
    if token.kind == "installation":
        refuse_if_suspended(token.scope)
    return token


def refuse_if_suspended(installation):
    if installation.suspended_at:
        raise Refusal(403, "This installation has been suspended")


def _app(github, secret):
    try:
        claims = jwt.decode(secret, _key().public_key(), ["RS256"], options={"require": ["iat", "exp", "iss"]})
    except jwt.PyJWTError:
        raise Refusal(401, "A JSON web token could not be decoded") from None
    if claims["exp"] > time.time() + 600:
        raise Refusal(401, "'Expiration time' claim ('exp') is too far in the future")
    if str(claims["iss"]) != str(github.app_id):
        raise Refusal(401, "A JSON web token could not be decoded")
    return Token("app", BOT)
