import os
import subprocess
import sys
import threading
from hashlib import sha256
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from huggingface_hub.constants import HF_HUB_CACHE

from bot.match.embedding import DEFAULT_MODEL, load_embedder
from tests.deploy.runner import ROOT


class Hub(BaseHTTPRequestHandler):
    """Serves the model from this machine's copy, and warns as the real hub warns a client without a token."""

    def do_HEAD(self):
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


def test_the_first_download_shows_no_warning_of_the_hubs(tmp_path):
    assert load_embedder(DEFAULT_MODEL)
    with ThreadingHTTPServer(("127.0.0.1", 0), Hub) as hub:
        threading.Thread(target=hub.serve_forever, args=(0.01,), daemon=True).start()
        env = {"PATH": os.defpath, "HF_ENDPOINT": f"http://127.0.0.1:{hub.server_port}", "HF_HOME": str(tmp_path)}
        env["CRASHBOT_PACKAGE_INDEX"] = "none"
        command = [sys.executable, "-m", "bot", "classify", "examples/issue.md", "--corpus", "examples/earlier"]
        done = subprocess.run(command, env=env, cwd=ROOT, capture_output=True, text=True, timeout=120)
        hub.shutdown()
    assert done.returncode == 0 and list(tmp_path.rglob("*.onnx")), done.stderr
    assert "warning" not in done.stderr.lower() and "unauthenticated" not in done.stderr
