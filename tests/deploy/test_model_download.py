import os
import subprocess
import sys
import threading
from hashlib import sha256
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest
from huggingface_hub.constants import HF_HUB_CACHE

from bot.match.embedding import DEFAULT_MODEL, load_embedder
from tests.deploy.runner import ROOT

pytestmark = pytest.mark.system


class Hub(BaseHTTPRequestHandler):
    """Serves the model from this machine's copy, and warns as the real hub warns a client without a token."""

    def do_HEAD(self):
        if self.server.token and self.headers["Authorization"] != f"Bearer {self.server.token}":
            self.send_response(429)
            self.send_header("RateLimit", '"resolvers";r=0;t=0')
            self.send_header("Content-Length", "0")
            self.end_headers()
            return b""
        revision, _, name = self.path.partition("/resolve/")[2].partition("/")
        path = Path(HF_HUB_CACHE, f"models--{DEFAULT_MODEL.replace('/', '--')}", "snapshots", revision, name)
        data = path.read_bytes() if path.is_file() else b""
        self.send_response(200 if data else 404)
        self.send_header("X-HF-Warning", "unauthenticated; You are sending unauthenticated requests to the HF Hub.")
        self.send_header("X-Repo-Commit", revision)
        self.send_header("ETag", f'"{sha256(data).hexdigest()}"')
        self.send_header("Content-Length", str(len(data)))
        self.end_headers()
        return data

    def do_GET(self):
        self.wfile.write(self.do_HEAD())


def classify(home, wanted_token=None, **settings):
    """Run the bot on a machine that has yet to download the model."""
    assert load_embedder(DEFAULT_MODEL)
    with ThreadingHTTPServer(("127.0.0.1", 0), Hub) as hub:
        hub.token = wanted_token
        threading.Thread(target=hub.serve_forever, args=(0.01,), daemon=True).start()
        env = {"PATH": os.defpath, "HF_ENDPOINT": f"http://127.0.0.1:{hub.server_port}", "HF_HOME": str(home)}
        env |= {"CRASHBOT_PACKAGE_INDEX": "none", **settings}
        command = [sys.executable, "-m", "bot", "classify", "examples/issue.md", "--corpus", "examples/earlier"]
        done = subprocess.run(command, env=env, cwd=ROOT, capture_output=True, text=True, timeout=120)
        hub.shutdown()
    assert done.returncode == 0, done.stderr
    return done.stderr


def test_the_first_download_shows_no_warning_of_the_hubs(tmp_path):
    said = classify(tmp_path)
    assert list(tmp_path.rglob("*.onnx")) and "warning" not in said.lower() and "unauthenticated" not in said


def test_a_limited_address_is_told_of_the_token_and_gets_the_model_with_it(tmp_path):
    assert "set HF_TOKEN" in classify(tmp_path, "made-up")
    assert not list(tmp_path.rglob("*.onnx"))
    assert "warning" not in classify(tmp_path, "made-up", HF_TOKEN="made-up") and list(tmp_path.rglob("*.onnx"))


def test_the_image_is_given_the_token_as_a_secret_that_no_layer_keeps():
    downloads = [step for step in (ROOT / "Dockerfile").read_text().split("\nRUN ") if "load_embedder" in step]
    secret = "--mount=type=secret,id=hf_token HF_TOKEN_PATH=/run/secrets/hf_token "
    assert [step.startswith(secret) for step in downloads] == [True, True]
