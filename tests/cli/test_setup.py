import html
import os
import re
import shutil
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest
import requests
from typer.testing import CliRunner

from bot.cli import load_command
from bot.errors import InputError

HOOK = "https://bot.example.org"


@contextmanager
def started(github, folder, *arguments):
    command = [Path(sys.executable).with_name("bot"), "setup", "--no-browser", "--dir", folder, *arguments]
    env = os.environ | github.env()
    with subprocess.Popen(
        command, env=env, umask=0, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True
    ) as process:
        try:
            process.stderr.readline()
            yield process, process.stderr.readline().strip()
        finally:
            process.kill()


def confirm(start_url):
    """Do what a browser does, up to GitHub's redirect, and give that redirect's address."""
    action, manifest = re.search(r'action="(.*?)".*value="(.*?)"', requests.get(start_url).text).groups()
    return requests.post(action, {"manifest": html.unescape(manifest)}, allow_redirects=False).headers["location"]


def invoke(github, *arguments):
    return CliRunner().invoke(
        load_command("setup"), [*map(str, arguments), "--no-browser"], env=github.env(), catch_exceptions=False
    )


def test_the_app_is_registered_and_its_secrets_are_private_and_work(github, tmp_path):
    folder = tmp_path / "my secrets"
    with started(github, folder, "--webhook-url", HOOK, "--org", "acme") as (process, url):
        back = confirm(url)
        for wrong in (url.partition("?")[0], back.replace("state=", "state=é")):
            page = requests.get(wrong)
            assert (page.status_code, url.partition("state=")[2] in page.text) == (400, False)
        assert "/apps/crashbot/installations/new" in requests.get(back).text
        said = "".join(process.communicate(timeout=30))
    assert process.returncode == 0
    assert github.webhook_secret not in said and "PRIVATE KEY" not in said
    assert {path.name: path.stat().st_mode & 0o777 for path in folder.iterdir()} == {
        "crashbot.env": 0o600,
        "crashbot.pem": 0o600,
    }

    (manifest,) = github.manifests.values()
    assert github.downloads[0].path == "/organizations/acme/settings/apps/new"
    assert (manifest["name"], manifest["hook_attributes"], manifest["public"]) == (
        "crashbot-acme",
        {"url": f"{HOOK}/webhook"},
        False,
    )
    assert manifest["default_permissions"] == {
        "issues": "write",
        "metadata": "read",
        "contents": "read",
        "pull_requests": "read",
    }

    load = re.search(r"set -a;.*set \+a;", said)[0]
    use = """from bot.tracker.environment import load_config; from bot.github.app import App, Server
c = load_config(); print(App(Server(c.github_api_url), *c.app_credentials()).login(), c.webhook_secret.get_secret_value())"""
    used = subprocess.check_output(
        ["sh", "-c", f'{load} "$0" -c "$1"', sys.executable, use], env=github.env(), text=True
    )
    assert used == f"crashbot[bot] {github.webhook_secret}\n"
    assert f"CRASHBOT_GITHUB_API_URL={github.url}\n" in (folder / "crashbot.env").read_text()


def test_a_real_browser_gets_through(github, tmp_path):
    from playwright.sync_api import sync_playwright

    chromium = shutil.which("chromium") or pytest.skip("chromium is not installed")
    with (
        started(github, tmp_path, "--webhook-url", HOOK, "--name", 'a "<b>') as (process, url),
        sync_playwright() as playwright,
    ):
        page = playwright.chromium.launch(executable_path=chromium).new_page()
        page.goto(url, wait_until="commit")
        assert page.locator("h1").inner_text() == "crashbot is registered"
        assert process.wait(30) == 0
    assert [manifest["name"] for manifest in github.manifests.values()] == ['a "<b>']


def test_an_interrupted_setup_is_finished_from_the_address_bar(github, tmp_path):
    with started(github, tmp_path, "--webhook-url", HOOK) as (_, url):
        back = confirm(url)
    assert invoke(github, "--dir", tmp_path, "--code", back).exit_code == 0
    assert (tmp_path / "crashbot.pem").read_text() == github.private_key
    with pytest.raises(InputError, match="works once"):
        invoke(github, "--dir", tmp_path / "again", "--code", back)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ([], "--webhook-url is missing"),
        (["--webhook-url", "bot.example.org"], "expected an address"),
        (["--webhook-url", "http://localhost:8000/webhook"], "GitHub cannot send to localhost"),
        (["--webhook-url", "http://[::1]/webhook"], "GitHub cannot send"),
        (["--webhook-url", HOOK, "--org", "acme/widgets"], "--org"),
        (["--webhook-url", HOOK, "--name", "x" * 35], "--name"),
        (["--code", "../user"], "after `code=`"),
    ],
)
def test_bad_options(github, tmp_path, arguments, cause):
    with pytest.raises(InputError, match=cause):
        invoke(github, "--dir", tmp_path, *arguments)
    assert github.calls == []


def test_the_code_is_not_spent_if_the_secrets_could_not_be_kept(github, tmp_path):
    (tmp_path / "crashbot.pem").write_text("an earlier key")
    for folder, cause in ((tmp_path, "crashbot.pem exists"), (tmp_path / "crashbot.pem/inside", "cannot write in")):
        with pytest.raises(InputError, match=cause):
            invoke(github, "--dir", folder, "--code", "abc")
    assert (github.calls, (tmp_path / "crashbot.pem").read_text()) == ([], "an earlier key")
