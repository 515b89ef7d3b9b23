"""A program or a file that follows an earlier release's user docs keeps working."""

import json
import subprocess
import sys
from functools import cache

import pytest

from tests.compat import outside
from tests.compat.shapes import breaks
from tests.support.process import environment

pytestmark = pytest.mark.system


@cache
def printed(release, name):
    return outside.json_lines(outside.bot(outside.JSON_COMMANDS[name], cwd=release / "checkout"))


def test_the_python_api(release):
    command, env = [sys.executable, release / "documented.py"], environment(outside.NOWHERE)
    done = subprocess.run(command, env=env, capture_output=True, text=True, timeout=120)
    assert done.returncode == 0, done.stderr


@pytest.mark.parametrize("name", outside.JSON_COMMANDS)
def test_json_keeps_its_keys_and_their_types(release, name):
    old, new = outside.json_lines((release / f"{name}.out.jsonl").read_text()), printed(release, name)
    assert breaks(old, new) == []
    assert {each["schema"] for each in new} == {each["schema"] for each in old}


def test_commands_keep_their_flags(release):
    old = json.loads((release / "flags.json").read_text())
    undocumented = {"--install-completion", "--show-completion"}
    lost = {command: set(old[command]) - undocumented - set(outside.flags(command)) for command in old}
    assert {command: flags for command, flags in lost.items() if flags} == {}


def test_own_signatures_and_rules_load_and_pass_their_examples(release):
    listed = {row["id"]: row["origin"] for row in printed(release, "signatures")}
    old = outside.json_lines((release / "signatures.out.jsonl").read_text())
    own = {row["id"] for row in old if row["origin"] == "repository"}
    assert "spooler-gave-up" in own, "the signature in facts/"
    assert {id for id, origin in listed.items() if origin == "repository"} == own
    assert "cuda-out-of-memory" not in listed, "the settings disable it"
    outside.bot("signatures check", cwd=release / "checkout")


def test_own_frame_rules_apply(release):
    verdict = printed(release, "replay")[6]
    library, trampoline, runtime, *_ = verdict["traces"][0]["frames"]
    assert (library["library"], trampoline["noise"], runtime["owner"]) == ("Sprocket", True, "runtime")
    assert verdict["library"]["name"] == "Sprocket"


def test_own_templates_get_their_values(release):
    """Loading them tries every variable on sample verdicts. Here they show what the repository's own files say."""
    [verdict] = printed(release, "classify")
    expected = ["From our own templates. answered=True", "known.id=`empty-archive`;", "known.status=affected;"]
    expected += ["known.specific=True;", "known.fixed_in=gizmo 1.4.0;", "known.workaround=Skip empty archives.;"]
    expected += ["same.state=open;", "requests.id=archive-listing;", "gizmo list --sprocket", "Install `gizmo-dbg`."]
    expected += ["crash.kind=`SIGSEGV`;", "crash.count=1;"]
    assert [text for text in expected if text not in verdict["reply"]] == []
    assert "gizmo-needs-sprocket" in [note["id"] for note in printed(release, "replay")[6]["notes"]]
