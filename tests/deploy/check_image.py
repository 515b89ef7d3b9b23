"""Build the Dockerfile's steps in a bare Debian, and have the result answer a crash report. Needs root.

debootstrap --variant=minbase --include=python3-venv,python-is-python3,ca-certificates bookworm BASE
python -m tests.deploy.check_image BASE [--target sentence-transformers] [--build-arg NAME=VALUE]
"""

import argparse
import os
import socket
import subprocess
import tempfile
import time
from pathlib import Path

from tests.deploy.dockerfile import Builder
from tests.deploy.runner import ROOT, download_settings
from tests.fake_github import FakeGitHub
from tests.tracker.nightly.support import CRASH, SAME_CRASH


def wait_for(condition, what, seconds=180):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline, f"{what}: not within {seconds} s"
        time.sleep(0.5)
    print(f"ok: {what}", flush=True)


def check(image):
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = str(probe.getsockname()[1])

    def local(name):
        """A chroot shares this machine's network, so the image's address becomes a free one on loopback."""
        return [
            word.replace("0.0.0.0", "127.0.0.1").replace(image.settings["EXPOSE"], port) for word in image.command(name)
        ]

    def is_healthy():
        return image.start(local("HEALTHCHECK"), stderr=subprocess.DEVNULL).wait() == 0

    assert image.settings["USER"] != "0"
    assert not is_healthy()
    model = "from bot.match.embedding import load_embedder; print('ok: offline, the model is', load_embedder().name)"
    assert image.start(["python", "-c", model]).wait() == 0
    with FakeGitHub() as github:
        env = github.app_env(image.path("/run")) | {"CRASHBOT_PRIVATE_KEY_FILE": "/run/app.pem"}
        os.chown(image.path("/run/app.pem"), int(image.settings["USER"]), -1)
        image.path("/run/app.pem").chmod(0o600)
        service = image.start([*image.command("ENTRYPOINT"), *local("CMD")], env)
        try:
            wait_for(is_healthy, "the health check passes")
            repo = github.create_repo()
            repo.open_issue(*CRASH)
            issue = repo.open_issue(*SAME_CRASH)
            assert set(github.deliver_all(f"http://127.0.0.1:{port}/webhook")) <= {200, 202}
            wait_for(lambda: issue.replies and "#1" in issue.replies[0].body, "a repeated crash gets its reply")
            assert image.path("/data/crashbot.db").exists()
            service.terminate()
            assert service.wait(10) in (0, -15)
            print("ok: it stops within ten seconds")
        finally:
            service.kill()


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("base", type=Path)
    parser.add_argument("--target", default="onnx")
    parser.add_argument("--build-arg", action="append", default=[])
    options = parser.parse_args()
    arguments = dict(each.split("=", 1) for each in options.build_arg)
    with tempfile.TemporaryDirectory() as folder:
        image = Builder(ROOT, options.base, Path(folder), arguments, download_settings()).build(options.target)
        subprocess.run(["du", "-sh", image.path("/opt")], check=True)
        check(image)


if __name__ == "__main__":
    main()
