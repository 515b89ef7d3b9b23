"""The workflows and the compose file, by their own tools."""

import ast
import json
import re
import shutil
import subprocess
import sys
import tomllib
from importlib.metadata import packages_distributions

import pytest
import yaml
from packaging.requirements import Requirement
from packaging.specifiers import SpecifierSet
from packaging.utils import canonicalize_name

from tests.deploy.runner import ACTION, ROOT, holds

EXAMPLE = ROOT / "examples/workflow.yml"


def tool(name):
    return shutil.which(name) or pytest.skip(f"{name} is not installed")


def actionlint(*paths, cwd=ROOT):
    return subprocess.run([tool("actionlint"), *paths], cwd=cwd, capture_output=True, text=True).stdout


def test_the_workflows_pass_actionlint():
    assert actionlint(EXAMPLE, *(ROOT / ".github/workflows").glob("*.yml")) == ""


@pytest.mark.parametrize(("extra", "passes"), [("", True), ("${{ github.event.issue.title }}", False)])
def test_the_actions_steps_pass_actionlint(tmp_path, extra, passes):
    # It does not read a composite action's steps, so they are given to it as a job.
    steps = [*ACTION["runs"]["steps"], {"run": f"echo {extra}"}]
    workflow = {
        "on": {"workflow_call": {"inputs": {name: {"type": "string"} for name in ACTION["inputs"]}}},
        "jobs": {"action": {"runs-on": "ubuntu-latest", "steps": steps}},
    }
    (tmp_path / "steps.yml").write_text(yaml.safe_dump(workflow))
    complaints = actionlint("steps.yml", cwd=tmp_path)
    assert (complaints == "") is passes, complaints


def test_no_expression_reaches_a_shell():
    assert not any("${{" in step.get("run", "") for step in ACTION["runs"]["steps"])
    assert "github.event." not in yaml.safe_dump(ACTION)


def test_the_workflow_to_copy_is_the_one_we_use():
    example, ours = (yaml.safe_load(path.read_text()) for path in (EXAMPLE, ROOT / ".github/workflows/crashbot.yml"))
    assert ours["jobs"]["crashbot"].pop("steps")[-1] == {"uses": "./"}
    del example["jobs"]["crashbot"]["steps"]
    assert example == ours


@pytest.mark.parametrize(
    ("event", "starts"),
    [
        ({}, True),
        ({"sender.type": "Bot"}, True),
        ({"comment": {"id": 1}, "sender.type": "User"}, True),
        ({"comment": {"id": 1}, "sender.type": "Bot"}, False),
        ({"comment": {"id": 1}, "sender.type": "User", "issue.pull_request": {"url": ""}}, False),
    ],
)
def test_a_bots_comment_and_a_pull_request_start_no_job(event, starts):
    condition = yaml.safe_load(EXAMPLE.read_text())["jobs"]["crashbot"]["if"]
    assert holds(condition, {f"github.event.{name}": value for name, value in event.items()}) is starts


def test_no_step_uses_an_action_that_needs_a_removed_node():
    first_on_node_24 = {
        "actions/checkout": 5,
        "actions/setup-python": 6,
        "actions/cache": 5,
        "mamba-org/setup-micromamba": 3,
    }
    text = "".join(path.read_text() for path in (ROOT / "action.yml", *(ROOT / ".github/workflows").glob("*.yml")))
    used = re.findall(r"uses: ([\w-]+/[\w-]+)\S*@(?:\w{40} # )?v(\d+)", text)
    assert used and [name for name, major in used if int(major) < first_on_node_24[name]] == []


def test_the_action_names_each_action_that_it_uses_by_commit():
    used = [step["uses"] for step in ACTION["runs"]["steps"] if "uses" in step]
    assert used and [name for name in used if not re.fullmatch(r"[\w/-]+@[0-9a-f]{40}", name)] == []


def test_the_action_and_the_image_have_the_newest_python_that_the_project_allows():
    """An older one cannot parse the packages that use newer syntax."""
    allowed = SpecifierSet(tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["requires-python"])
    newest = [*allowed.filter(f"3.{minor}" for minor in range(50))][-1]
    assert ACTION["runs"]["steps"][0]["with"]["python-version"] == newest
    assert re.findall(r"FROM python:([\d.]+)", (ROOT / "Dockerfile").read_text()) == [newest]


def test_the_docs_show_how_a_release_workflow_starts_ours():
    """A release that a workflow's token publishes starts no run, but a dispatch with that token does."""
    docs = "".join(page.read_text() for page in (ROOT / "docs").glob("*.md"))
    assert "gh workflow run crashbot.yml" in docs and "actions: write" in docs
    assert "workflow_dispatch:" in EXAMPLE.read_text()


def test_ci_refuses_a_shallow_checkout_before_it_does_anything(tmp_path):
    # With only these two on the PATH, a script without the guard cannot get as far as pip and its endless clone.
    (tmp_path / "bin").mkdir()
    for name in ("git", "dirname"):
        (tmp_path / "bin" / name).symlink_to(tool(name))
    (tmp_path / ".ci").mkdir()
    shutil.copy(ROOT / ".ci/run", tmp_path / ".ci")
    subprocess.run(["git", "init", "-q", tmp_path], check=True)
    (tmp_path / ".git/shallow").write_text("1" * 40 + "\n")
    env = {"PATH": str(tmp_path / "bin")}
    done = subprocess.run([tool("bash"), tmp_path / ".ci/run"], env=env, capture_output=True, text=True, timeout=20)
    assert (done.returncode, "fetch-depth: 0" in done.stderr) == (2, True)
    steps = yaml.safe_load((ROOT / ".github/workflows/ci.yml").read_text())["jobs"]["check"]["steps"]
    assert steps[0]["with"]["fetch-depth"] == 0
    assert "--torch-backend cpu" in steps[-1]["env"]["INSTALL_TORCH"]


def declared(*extras):
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    lines = [*project["dependencies"], *(line for extra in extras for line in project["optional-dependencies"][extra])]
    return {canonicalize_name(each.name): each for each in map(Requirement, lines)}


def test_every_imported_package_is_declared():
    nodes = [node for path in (ROOT / "bot").rglob("*.py") for node in ast.walk(ast.parse(path.read_bytes()))]
    modules = [alias.name for node in nodes if isinstance(node, ast.Import) for alias in node.names]
    modules += [node.module for node in nodes if isinstance(node, ast.ImportFrom)]
    foreign = {name.partition(".")[0] for name in modules} - {*sys.stdlib_module_names}
    foreign -= {"bot", "pydantic_core", "sentence_transformers", "transformers", "torch"}
    owners, names = packages_distributions(), declared().keys()
    assert [module for module in foreign if names.isdisjoint(map(canonicalize_name, owners[module]))] == []


def test_the_action_and_the_image_install_pinned_versions_that_the_project_allows():
    pins = dict(line.split("==") for line in (ROOT / "constraints.txt").read_text().splitlines() if line[0] != "#")
    pins = {canonicalize_name(name): version for name, version in pins.items()}
    assert [name for name, wanted in declared().items() if pins.get(name, "0") not in wanted.specifier] == []
    installs = re.findall(r'pip install .* "?\.(?:\[.*)?$', (ROOT / "Dockerfile").read_text(), re.MULTILINE)
    assert ["--constraint constraints.txt" in line for line in installs] == [True, True]


def test_the_readme_shows_that_workflow():
    assert EXAMPLE.read_text() in (ROOT / "README.md").read_text()


def test_compose_gives_each_process_its_settings(tmp_path):
    shutil.copy(ROOT / "compose.yaml", tmp_path)
    (tmp_path / "crashbot.env").write_text("CRASHBOT_APP_ID=7\nCRASHBOT_PRIVATE_KEY_FILE='/my files/crashbot.pem'\n")
    command = [tool("docker-compose"), "config", "--format", "json"]
    refused = subprocess.run(command, cwd=tmp_path, env={}, capture_output=True, text=True)
    assert "put POSTGRES_PASSWORD in a file named .env" in refused.stderr

    (tmp_path / ".env").write_text("POSTGRES_PASSWORD=p@ss/word\n")
    services = json.loads(subprocess.check_output(command, cwd=tmp_path, env={}))["services"]
    for role in ("web", "worker"):
        env = services[role]["environment"]
        assert services[role]["command"][:3] == ["serve", "--role", role]
        assert (env["CRASHBOT_APP_ID"], env["CRASHBOT_PRIVATE_KEY_FILE"]) == ("7", "/run/secrets/private_key")
        assert env["PGPASSWORD"] == services["database"]["environment"]["POSTGRES_PASSWORD"] == "p@ss/word"
