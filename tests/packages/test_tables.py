"""The script that derives the rows of the torch tables, run with the real pip."""

import os
import subprocess
import sys
from pathlib import Path

import yaml

ROOT = Path(__file__).parents[2]


def test_it_adds_the_rows_of_a_new_release_and_keeps_the_others(index, tmp_path):
    for file in (ROOT / "signatures" / "compatibility").glob("*.yml"):
        (tmp_path / file.name).write_bytes(file.read_bytes())
    linux = "cp311-cp311-manylinux_2_28_x86_64"
    index.release("torch", "2.40.0", {}, tag=linux, metadata="Requires-Dist: nvidia-cudnn-cu13==9.0\n")
    index.release("torchvision", "0.49.0", {}, metadata="Requires-Dist: torch==2.39.0\n")
    index.release("torchvision", "0.49.1", {}, metadata="Requires-Dist: torch>=2.39\n")
    index.release("torchaudio", "2.11.1", {}, metadata="Requires-Dist: torch>=2.11\n")
    env = {name: value for name, value in os.environ.items() if not name.startswith("PIP_")}
    env |= {"PIP_CONFIG_FILE": os.devnull, "PIP_INDEX_URL": index.url, "PIP_NO_CACHE_DIR": "1", "PIP_DISABLE_PIP_VERSION_CHECK": "1"}  # fmt: skip
    command = [sys.executable, ROOT / ".ci" / "torch_tables.py", "--folder", tmp_path, "--pythons", "3.11", "3.12"]
    subprocess.run(command, env=env, check=True, cwd=tmp_path)

    def rules(folder):
        files = (yaml.load(file.read_text(), yaml.BaseLoader) for file in folder.glob("*.yml"))
        return {rule["id"]: rule for file in files for rule in file["rules"]}

    after = rules(tmp_path)
    added = {id: row for id, rule in after.items() if (row := rule.get("table", {}).get("rows", {}).pop("2.40", None))}
    assert added == {
        "torch-python": ">=3.11, <=3.11",
        "torch-pypi-driver": ">=580",
        "torch-torchvision": ">=0.49.1",
        "torch-torchaudio": "2.11",
    }
    before = rules(ROOT / "signatures" / "compatibility")
    before["torch-torchvision"]["when"]["versions"]["torchvision"] = ">=0.14, <=0.49"
    assert after == before
