"""`bot signatures`, run as a user would, in an empty repository."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from tests.knowledge.support import gdb, traceback

DOCS = Path(__file__).parents[2] / "docs"
JAM = "title: the feeder jams\nmatch: {message: feeder is jammed}\nexamples: {match: ['RuntimeError: feeder is jammed']}\n"
ENV = os.environ | {"CRASHBOT_MODEL": "none", "PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"}


@pytest.fixture
def run(tmp_path):
    def run(*command):
        return subprocess.run(command, cwd=tmp_path, env=ENV, capture_output=True, text=True, encoding="utf-8")

    return run


@pytest.fixture
def write(tmp_path):
    def write(name, text):
        file = tmp_path / name.replace("own/", ".github/crashbot/signatures/")
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(text, encoding="utf-8")
        return file

    return write


def issues(*bodies):
    rows = ({"number": n, "title": f"Issue {n}", "body": body} for n, body in enumerate(bodies, 1))
    return "".join(json.dumps(row | {"created_at": "2025-01-01T00:00:00Z"}) + "\n" for row in rows)


def blocks(page, language):
    return re.findall(rf"(?ms)^```{language}\n(.*?)^```$", (DOCS / page).read_text(encoding="utf-8"))


def test_the_five_minute_guide(run, tmp_path):
    done = run("sh", "-ec", "".join(blocks("signatures.md", "sh")))
    assert done.returncode == 0, done.stderr
    assert "OK: 1 signature and 0 rules, with 1 example" in done.stdout
    for said in ("fixed in widgets 1.5.0", "1.4.2, which is affected", "delete the empty sheet"):
        assert said in done.stdout
    saved = (tmp_path / ".github/crashbot/signatures/empty-sheet.yml").read_text(encoding="utf-8")
    assert blocks("signatures.md", "yaml")[0] in re.sub(r"(?m)^#.*\n", "", saved)


def test_the_guide_to_rules(run, write):
    rules = blocks("../signatures/README.md", "yaml")[0]
    write(".github/crashbot.yml", 'project: {name: widgets, oldest_supported: "2.0"}')
    write("own/compatibility/widgets.yml", rules)
    write("crash.md", "Segfault\n\nwidgets==1.9.0\nPySide6==6.7.0\nSegmentation fault (core dumped)")
    assert "OK: 0 signatures and 2 rules" in run("bot", "signatures", "check").stdout
    verdict = json.loads(run("bot", "classify", "crash.md", "--json").stdout)
    assert [note["id"] for note in verdict["notes"]] == ["widgets-qt", "oldest-supported"]


def test_list_shows_what_is_in_use(run, write):
    write("own/jam.yml", JAM)
    write(".github/crashbot.yml", "signatures: {disable: [cuda-out-of-memory]}")
    rows = {row["id"]: row for row in map(json.loads, run("bot", "signatures", "list", "--json").stdout.splitlines())}
    assert (rows["jam"]["origin"], rows["torch-python"]["type"]) == ("repository", "rule")
    assert "cuda-out-of-memory" not in rows
    assert re.search(r"c10d-store\S+ +bug +bundled .*fixed in torch 2.4.0", run("bot", "signatures", "list").stdout)


def test_check_says_why_an_example_fails(run, write):
    examples = {"match": [gdb("blit", "draw"), "Nice weather."], "no_match": [gdb("paint", "draw")]}
    write("jam.yml", f"title: t\nmatch: {{frames: paint}}\nexamples: {json.dumps(examples)}")
    done = run("bot", "signatures", "check", "jam.yml")
    assert done.returncode == 1 and "3 of 3 examples failed" in done.stderr
    assert "`frames` does not fit SIGSEGV with blit < draw" in done.stdout
    assert "not read as a crash" in done.stdout
    assert "no_match example 1: expected no match, got a likely match (frame paint)" in done.stdout


def test_check_warns_of_a_signature_that_matches_too_much(run, write):
    write("own/jam.yml", JAM)
    write("own/broad.yml", "title: t\nmatch: {frames: draw}")
    write("issues.jsonl", issues("RuntimeError: feeder is jammed", *(gdb(f"f{n}", "draw") for n in range(4)), "Hello"))
    done = run("bot", "signatures", "check", "--corpus", "issues.jsonl")
    assert done.returncode == 0 and "jam catches 1 of 5" in done.stdout
    assert "broad matches 80% of the crash reports" in done.stderr and "jam" not in done.stderr


def test_draft_prints_a_file_and_the_issues_that_it_catches(run, write):
    write("crash.md", f"Crash\n\n{gdb('blit', 'draw')}")
    write("issues.jsonl", issues(traceback("KeyError: 'a'"), gdb("blit", "draw", "paint")))
    done = run("bot", "signatures", "draft", "crash.md", "--corpus", "issues.jsonl")
    assert "#2 Issue 2" in done.stderr and "#1" not in done.stderr
    write("own/blit.yml", done.stdout)
    assert run("bot", "signatures", "check").stdout.startswith("OK: 1 signature")


@pytest.mark.parametrize(
    ("arguments", "error"),
    [
        (["check", "broken.yml"], "broken.yml:4: cuase: unknown key"),
        (["check", "gone.yml"], "gone.yml"),
        (["check", "calm.md"], "calm.md: no .yml"),
        (["draft", "calm.md"], "calm.md: no crash found"),
        (["draft", "bare.md"], "bare.md: no frame or message"),
        (["draft", "crash.md", "--id", "../up"], "--id"),
        (["draft", "crash.md", "--id", "jam", "--save"], "jam.yml: exists already"),
    ],
)
def test_bad_input_gets_one_line_and_loses_nothing(run, write, arguments, error):
    kept = write("own/jam.yml", JAM)
    write("broken.yml", JAM + "cuase: dust")
    write("calm.md", "Please add a dark theme\n\nThanks.")
    write("bare.md", "Crash\n\nSegmentation fault (core dumped)")
    write("crash.md", f"Crash\n\n{gdb('blit', 'draw')}")
    done = run("bot", "signatures", *arguments)
    assert (done.returncode, done.stdout, len(done.stderr.splitlines())) == (2, "", 1)
    assert error in done.stderr and kept.read_text(encoding="utf-8") == JAM


def test_a_report_that_only_a_signature_makes_a_crash_can_be_drafted_from(run, write):
    write("own/jam.yml", "title: the feeder jams\nmatch: {message: the paper feeder is jammed beyond repair}\n")
    write("report.md", "Printing stops\n\n```\n[12:00:01] the paper feeder is jammed beyond repair\n```\n")
    verdict = json.loads(run("bot", "classify", "report.md", "--json").stdout)
    assert verdict["is_crash"]
    assert not any("no crash" in line for line in verdict["decisions"])
    said = run("bot", "signatures", "draft", "report.md").stderr
    assert "report.md already matches jam" in said
    assert "no crash found" not in said
