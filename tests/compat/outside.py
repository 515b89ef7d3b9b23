"""The bot as its users reach it. `record.py` saves what these give, and the tests compare it with today's."""

import io
import json
import re
import subprocess
from contextlib import redirect_stdout, suppress
from importlib.metadata import distribution
from pathlib import Path

from tests.support.process import BOT, environment

RELEASES = Path(__file__).with_name("releases")
NOWHERE = {"CRASHBOT_GITHUB_API_URL": "http://127.0.0.1:9", "CRASHBOT_PACKAGE_INDEX": "none"}
"""For commands that make no call. The address is fixed because a stored digest is kept for one address."""

INDEX_PORTS = {"sqlite": 18471, "postgresql": 18472}
"""Where the fake package index listens, for each kind of database. A stored answer is kept for one address."""

JSON_COMMANDS = {
    # Every issue is listed, so that the order of weak matches cannot decide which keys have a value.
    "classify": "classify ../report.md --corpus ../issues.jsonl --top 10 --project gizmo --json",
    "replay": "replay ../issues.jsonl --json",
    "digest": "digest ../issues.jsonl --json",
    "signatures": "signatures list --signatures .github/crashbot/signatures --json",
}


def releases():
    return sorted(RELEASES.glob("[0-9]*"), key=lambda folder: int(folder.name.partition("-")[0]))


def publish(index, package):
    """Release 2.0 of the package drops `spin`."""
    for version, source in (("1.0", "def spin(): ..."), ("2.0", "def turn(): ...")):
        index.release(package, version, {f"{package}/__init__.py": source})


def bot(arguments, settings=None, cwd=None):
    """What the command prints. It must succeed."""
    env = environment(NOWHERE | (settings or {}))
    done = subprocess.run([BOT, *arguments.split()], env=env, cwd=cwd, capture_output=True, text=True, timeout=120)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def json_lines(text):
    return [json.loads(line) for line in text.splitlines()]


def flags(command):
    """The flags in a command's help. It runs in this process, which saves a start of Python for each."""
    with redirect_stdout(io.StringIO()) as printed, suppress(SystemExit):
        distribution("crashbot").entry_points["bot"].load()([*command.split(), "--help"])
    text = re.sub(r"\x1b\[[\d;]*m", "", printed.getvalue())
    return sorted(set(re.findall(r"(?<![\w-])--[a-z][a-z-]+", text)))


def routes(service, hook):
    """The status of each route's answer, with its JSON. `hook` is a webhook that the bot acts on."""
    answers = {f"GET {path}": service.http.get(path) for path in ("/healthz", "/readyz")}
    for name, headers in (("queued", {}), ("ignored", {"X-GitHub-Event": "ping"})):
        answers[f"POST /webhook, {name}"] = service.http.post(
            "/webhook", content=hook.body, headers=hook.headers | headers
        )
    found = {name: [answer.status_code, answer.json()] for name, answer in answers.items()}
    found["POST /webhook, unsigned"] = service.http.post("/webhook", content=hook.body).status_code
    metrics = re.findall(r"(?m)^# TYPE (crashbot_\w+(?<!_created)) (\w+)", service.http.get("/metrics").text)
    return found | {"GET /metrics": dict(metrics)}
