"""What the service refuses to start with."""

import socket
import subprocess

import pytest

from bot.errors import BotError, InputError
from bot.service.server import serve
from bot.tracker.environment import load_config
from tests.support.process import BOT, environment

pytestmark = pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)


@pytest.mark.parametrize(
    ("name", "value", "cause"),
    [
        ("WEBHOOK_SECRET", " ", "CRASHBOT_WEBHOOK_SECRET is not set"),
        ("APP_ID", "", "CRASHBOT_APP_ID is not set"),
        ("APP_ID", "crashbot", "CRASHBOT_APP_ID: Input should be a valid integer"),
        ("PRIVATE_KEY_FILE", "/no/such.pem", "/no/such.pem: No such file"),
        ("PRIVATE_KEY_FILE", __file__, "RSA private key in PEM format"),
        ("GITHUB_API_URL", "ghe.example", "CRASHBOT_GITHUB_API_URL: expected a URL"),
        ("DATABASE_URL", "crashbot.db", "CRASHBOT_DATABASE_URL: expected"),
        ("ATTACHMENT_HOSTS", "https://ghe.example/", "host names, not URLs"),
        ("WORKERS", "0", "CRASHBOT_WORKERS"),
        ("RETRY_SECONDS", "nan", "CRASHBOT_RETRY_SECONDS"),
    ],
)
def test_a_bad_setting_is_named(settings, monkeypatch, name, value, cause):
    monkeypatch.setenv(f"CRASHBOT_{name}", value)
    with pytest.raises(InputError, match=cause):
        serve(load_config(), "127.0.0.1", 0)


def test_roles_need_postgresql(settings):
    with pytest.raises(InputError, match="--role web needs PostgreSQL"):
        serve(load_config(), "127.0.0.1", 0, "web")


def test_a_port_in_use_is_named(settings):
    with socket.create_server(("127.0.0.1", 0)) as taken, pytest.raises(BotError, match="address already in use"):
        serve(load_config(), *taken.getsockname())


@pytest.mark.parametrize(
    ("name", "value"), [("CRASHBOT_WEBHOOK_SECRET", ""), ("CRASHBOT_RETRIAGE_SCHEDULE", "at night")]
)
def test_the_command_says_one_line_and_exits_2(settings, name, value):
    run = subprocess.run(
        [BOT, "serve", "--port", "0"],
        env=environment(settings | {name: value}),
        capture_output=True,
        text=True,
        timeout=90,
    )
    assert run.returncode == 2
    [line] = run.stderr.splitlines()
    assert name in line
