"""Run action.yml's steps as GitHub's runner would. Its `uses:` steps are imitated, on local folders."""

import os
import re
import shutil
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

import yaml

ROOT = Path(__file__).parents[2]
ACTION = yaml.safe_load((ROOT / "action.yml").read_text())

_MAY_WRITE_THE_CACHE = ("schedule", "workflow_dispatch", "push")


def download_settings():
    """How this machine reaches packages and models: all that a clean environment takes from ours."""
    wanted = re.compile(r"PIP_\w+|HF_HUB_(?!CACHE|OFFLINE)\w+|HF_ENDPOINT|SSL_CERT_\w+|\w+_CA_BUNDLE|(?i:\w+_proxy)")
    return {name: value for name, value in os.environ.items() if wanted.fullmatch(name)}


@dataclass
class Run:
    status: int
    log: str
    summary: str
    outputs: dict
    installed: bool


class Runner:
    """Each run gets an empty machine.

    Without `install`, the step that installs crashbot is left out, and the tests' own installation stands in.
    """

    def __init__(self, folder, github, repo, install):
        self.folder, self.github, self.repo, self.install = folder, github, repo, install
        self.temp = folder / "temp"
        self.action_path, self.python, self.env = ROOT, Path(sys.executable).resolve(), {}
        self.caches, self.symbols = {}, ACTION["inputs"]["symbols"]["default"]
        self.failing_downloads = 0
        """So many of the next downloads of the index fail, which the real action only logs."""
        self._runs = 0

    def run(self, event_name, event=b"{}"):
        self._runs += 1
        shutil.rmtree(self.temp, ignore_errors=True)
        self.temp.mkdir()
        (self.temp / "event.json").write_bytes(event)
        (self.temp / "summary.md").write_text("")
        context = {
            "runner.temp": str(self.temp),
            "github.event_name": event_name,
            "github.run_id": str(self._runs),
            "github.run_attempt": "1",
            **{f"inputs.{name}": each.get("default", "") for name, each in ACTION["inputs"].items()},
            "inputs.token": self.github.workflow_token(self.repo),
            "inputs.symbols": self.symbols,
            "steps.python.outputs.python-path": str(self.python),
        }
        status, log = 0, ""
        for step in ACTION["runs"]["steps"]:
            if holds(step["if"], context) if "if" in step else status == 0:
                if "uses" in step:
                    key = self._use(step["uses"].partition("@")[0], _filled(step["with"], context), event_name)
                    context[f"steps.{step.get('id')}.outputs.cache-matched-key"] = key or ""
                elif done := self._shell(step, context):
                    status, log = status or done.returncode, log + done.stdout + done.stderr
        outputs = _filled({name: output["value"] for name, output in ACTION["outputs"].items()}, context)
        installed = "steps.install.outputs.changed" in context
        return Run(status, log, (self.temp / "summary.md").read_text(), outputs, installed)

    def _shell(self, step, context):
        if step.get("id") == "install" and not self.install:
            (self.temp / "crashbot").mkdir(exist_ok=True)
            (self.temp / "crashbot/venv").symlink_to(sys.prefix)
            return None
        (output := self.temp / "output").write_text("")
        env = {
            **download_settings(),
            "PATH": os.defpath,
            "HOME": str(Path.home()),
            "RUNNER_TEMP": str(self.temp),
            "GITHUB_ACTIONS": "true",
            "GITHUB_WORKSPACE": str(self.folder),
            "GITHUB_ACTION_PATH": str(self.action_path),
            "GITHUB_OUTPUT": str(output),
            "GITHUB_API_URL": self.github.url,
            "GITHUB_REPOSITORY": self.repo.full_name,
            "GITHUB_EVENT_NAME": context["github.event_name"],
            "GITHUB_EVENT_PATH": str(self.temp / "event.json"),
            "GITHUB_STEP_SUMMARY": str(self.temp / "summary.md"),
            "CRASHBOT_ATTACHMENT_HOSTS": self.github.host,
            "CRASHBOT_WRITE_INTERVAL": "0",
            "CRASHBOT_PACKAGE_INDEX": "none",
            **self.env,
            **_filled(step.get("env", {}), context),
        }
        if not self.install:
            env.pop("HF_HOME", None)
            env["PYTHONPATH"] = str(ROOT)
        command = ["bash", "--noprofile", "--norc", "-eo", "pipefail", "-c", step["run"]]
        done = subprocess.run(command, env=env, cwd=self.folder, capture_output=True, text=True, timeout=600)
        for name, _, value in (line.partition("=") for line in output.read_text().splitlines()):
            context[f"steps.{step['id']}.outputs.{name}"] = value
        return done

    def _use(self, action, inputs, event_name):
        """Imitate an action, and give the key of the cache entry that it restored."""
        if action == "actions/cache/restore":
            if self.failing_downloads and "venv" not in inputs["key"]:
                self.failing_downloads -= 1
            elif found := [key for key in self.caches if key.startswith(inputs["restore-keys"])]:
                _copy(self.caches[found[-1]], inputs["path"])
                return found[-1]
        elif action == "actions/cache/save":
            assert event_name in _MAY_WRITE_THE_CACHE
            self.caches[inputs["key"]] = _copy(inputs["path"], self.folder / inputs["key"])
        else:
            assert action == "actions/setup-python"
        return None


def _copy(source, target):
    """Copy a folder. Installed packages are only linked, which is quicker: nothing changes them in place."""

    def copy_file(old, new):
        return (os.link if "site-packages" in old else shutil.copy2)(old, new)

    return shutil.copytree(source, target, symlinks=True, copy_function=copy_file)


def _filled(values, context):
    return {
        name: re.sub(r"\$\{\{ (\S+) }}", lambda found: context[found[1]], str(text)) for name, text in values.items()
    }


def holds(condition, context):
    """Evaluate a workflow's condition, of `!`, `&&`, `||`, `==` and `always()`. What the context lacks is null."""
    python = re.sub(r"\b(?:github|steps)\.[\w.-]+", lambda name: repr(context.get(name[0])), condition.strip("${} "))
    for theirs, ours in (("always()", "True"), ("&&", "and"), ("||", "or"), ("!", "not ")):
        python = python.replace(theirs, ours)
    return bool(eval(python))
