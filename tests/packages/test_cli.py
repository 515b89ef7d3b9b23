"""`--online`."""

import json
import os
import subprocess
import sys

import pytest

from tests.packages.support import publish
from tests.packages.test_pipeline import BODY


@pytest.mark.parametrize("command", ["classify", "replay"])
def test_only_online_asks_the_index_and_only_once(index, tmp_path, command):
    publish(index, "+-")
    row = {"number": 1, "title": "It fails", "body": BODY, "created_at": "2025-01-01T00:00:00Z"}
    (tmp_path / "input").write_text(json.dumps(row) if command == "replay" else f"It fails\n{BODY}")
    env = os.environ | {"CRASHBOT_PACKAGE_INDEX": index.url, "XDG_CACHE_HOME": str(tmp_path), "CRASHBOT_MODEL": "none"}

    def run(*options):
        index.served.clear()
        arguments = [sys.executable, "-m", "bot", command, str(tmp_path / "input"), "--json", *options]
        reply = json.loads(subprocess.run(arguments, env=env, capture_output=True, check=True).stdout)["reply"]
        return "Install `gadget<2.0`" in (reply or ""), bool(index.served)

    assert [run(), run("--online"), run("--online")] == [(False, False), (True, True), (True, False)]
