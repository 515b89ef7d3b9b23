"""The workflows and the compose file, by their own tools."""

import json
import shutil
import subprocess

import pytest
import yaml

from tests.deploy.runner import ACTION, ROOT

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
