"""The fake as a test sees it."""

import itertools
import secrets
import threading
import time
from contextlib import contextmanager
from datetime import datetime
from random import Random
from urllib.parse import quote

from bot.github.app import App
from bot.github.transport import Server
from tests.fake_github import auth, shapes
from tests.fake_github.contract import load_contract
from tests.fake_github.issues import ACTIONS, MAINTAINER, locked
from tests.fake_github.limits import Limits
from tests.fake_github.messages import Answer
from tests.fake_github.repos import Installation, Repo
from tests.fake_github.server import HttpServer
from tests.fake_github.webhooks import Webhook


class FakeGitHub:
    """A context manager. With `check`, leaving it fails if anything said or sent broke GitHub's descriptions."""

    app_id = 4242
    webhook_secret = "a secret for tests"

    def __init__(self, check=True, enterprise=False, seed=0):
        self.github = self
        self.mutex = threading.RLock()
        self.contract = load_contract() if check else None
        self.enterprise, self.random = enterprise, Random(seed)
        self.private_key = auth.private_key()
        self.repos, self.names, self.installations = {}, {}, {}
        self.tokens, self.manifests, self.hosted = {}, {}, {}
        self.calls, self.faults, self.deliveries, self.breaches = [], [], [], []
        self.downloads = []
        """Requests for files and web pages, which are not API calls."""
        self.limits = Limits()
        self.permissions = {"issues": "write", "metadata": "read", "contents": "read", "pull_requests": "read"}
        self.events = ["issues", "issue_comment", "push", "repository", "installation_target", "release"]
        self.token_seconds = 3600
        self.knows_duplicate_of = True
        """False for an older Enterprise Server."""
        self.webhook_url = None
        self._webhooks, self._is_quiet, self._offset = [], False, 0
        # Above 2**31, as GitHub's are.
        self.next_id = itertools.count(3_000_000_001).__next__

    def __enter__(self):
        self._http = HttpServer(self)
        self.host = f"127.0.0.1:{self._http.server_port}"
        self.web_url = f"http://{self.host}"
        self.url = self.web_url + "/api/v3" * self.enterprise
        threading.Thread(target=self._http.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self._http.stop()
        assert not self.breaches, "\n".join(dict.fromkeys(self.breaches))

    def now(self):
        return int(time.time() + self._offset)

    def moment(self, at):
        return int(at.timestamp()) if isinstance(at, datetime) else at or self.now()

    def advance(self, seconds):
        """Move the clock that dates issues and comments. Tokens and limits keep to real time."""
        self._offset += seconds

    @property
    def writes(self):
        return [call for call in self.calls if call.is_write and call.took_effect]

    # Credentials

    def server(self, **options):
        return Server(self.url, **{"write_interval": 0, "limit_wait": 1, **options})

    def app(self, **options):
        return App(self.server(**options), self.app_id, self.private_key)

    def issue_token(self, prefix, token):
        secret = prefix + secrets.token_hex(18)
        self.tokens[secret] = token
        return secret

    def user_token(self, login=MAINTAINER):
        return self.issue_token("ghp_", auth.Token("user", login))

    def workflow_token(self, repo, **permissions):
        permissions = permissions or {"issues": "write", "contents": "read", "pull_requests": "read"}
        return self.issue_token("ghs_", auth.Token("workflow", ACTIONS, repo, permissions))

    @locked
    def revoke_tokens(self, installation=None):
        for token in self.tokens.values():
            if token.kind == "installation" and installation in (None, token.scope):
                token.expires = 0

    def env(self):
        return {
            "CRASHBOT_GITHUB_API_URL": self.url,
            "CRASHBOT_ATTACHMENT_HOSTS": self.host,
            "CRASHBOT_PACKAGE_INDEX": "none",
            "CRASHBOT_WRITE_INTERVAL": "0",
        }

    def app_env(self, folder):
        key = folder / "app.pem"
        key.write_text(self.private_key)
        return self.env() | {
            "CRASHBOT_APP_ID": str(self.app_id),
            "CRASHBOT_PRIVATE_KEY_FILE": str(key),
            "CRASHBOT_WEBHOOK_SECRET": self.webhook_secret,
            "CRASHBOT_HOURLY_WRITES": "1000000",
            "CRASHBOT_INDEX_CACHE": str(folder / "indexes"),
        }

    def token_env(self, repo):
        return self.env() | {"GITHUB_TOKEN": self.workflow_token(repo)}

    # Repositories and installations

    @locked
    def create_repo(self, full_name="acme/widgets", installed=True, private=False):
        repo = Repo(self, full_name, private)
        self.repos[repo.id] = self.names[full_name.lower()] = repo
        if installed:
            self.install(repo)
        return repo

    @locked
    def install(self, repo, at=None):
        """Install the App on the repository's owner, or add the repository to the owner's installation."""
        repo.installation = next((each for each in self.installations.values() if each.owner == repo.owner), None)
        if repo.installation:
            repo.installation.updated_at = self.moment(at)
            self._emit_selection(repo.installation, "added", repo)
        else:
            repo.installation = Installation(self, repo.owner, self.moment(at))
            self.installations[repo.installation.id] = repo.installation
            self._emit_installation(repo.installation, "created")
        return repo.installation

    @locked
    def remove(self, repo):
        self._emit_selection(repo.installation, "removed", repo)
        repo.installation = None

    @locked
    def uninstall(self, installation):
        self._emit_installation(installation, "deleted")
        self.revoke_tokens(installation)
        del self.installations[installation.id]
        for repo in installation.repos:
            repo.installation = None

    @locked
    def suspend(self, installation, suspended=True):
        installation.suspended_at = self.now() if suspended else None
        self._emit_installation(installation, "suspend" if suspended else "unsuspend")

    def _emit_installation(self, installation, action):
        repositories = [shapes.repository_stub(repo) for repo in installation.repos]
        payload = {"installation": shapes.installation(installation), "repositories": repositories}
        self.emit("installation", action, MAINTAINER, lambda: payload)

    def _emit_selection(self, installation, action, repo):
        payload = {
            "installation": shapes.installation(installation),
            "repository_selection": "selected",
            "requester": None,
            "repositories_added": [],
            "repositories_removed": [],
        } | {f"repositories_{action}": [shapes.repository_stub(repo)]}
        self.emit("installation_repositories", action, MAINTAINER, lambda: payload)

    # Attachments

    def host_file(self, path, data=b"", status=200, headers=None):
        self.hosted[path] = Answer(status, data, {"content-type": "text/plain", **(headers or {})})
        return self.web_url + path

    def attach(self, name, data):
        place = f"{self.next_id()}/{quote(name)}"
        stored = self.host_file(f"/storage/{place}", data)
        return self.host_file(f"/user-attachments/files/{place}", status=302, headers={"location": stored})

    # Webhooks

    @contextmanager
    def quiet(self):
        """What happens inside queues no webhook."""
        before, self._is_quiet = self._is_quiet, True
        try:
            yield
        finally:
            self._is_quiet = before

    def emit(self, event, action, sender, payload):
        if self._is_quiet:
            return
        payload = ({"action": action} if action else {}) | payload() | {"sender": shapes.user(self, sender or "ghost")}
        if self.contract:
            self.breaches += self.contract.check_webhook(event, payload)
        self._webhooks.append(Webhook(event, payload, self.webhook_secret))

    @locked
    def take_webhooks(self):
        """Those queued since the last call. Nothing is sent unless a test delivers it."""
        hooks, self._webhooks = self._webhooks, []
        return hooks

    def deliver(self, hook, url=None, redelivery=False):
        status = hook.send(url or self.webhook_url)
        self.deliveries.append((hook.attempt(self.next_id(), shapes.iso(self.now()), status, redelivery), hook))
        return status

    def deliver_all(self, url=None):
        return [self.deliver(hook, url) for hook in self.take_webhooks()]

    def redeliver(self, hook):
        threading.Thread(target=self.deliver, args=(hook, None, True), daemon=True).start()
