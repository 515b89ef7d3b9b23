"""Naming stripped frames from a folder, with real binaries and the real addr2line."""

import json
import os
import re
import shutil
import subprocess
import sys
import zipfile

import pytest
from typer.testing import CliRunner

from bot import symbols
from bot.cli import load_command
from bot.errors import InputError
from bot.extract import extract
from bot.knowledge.base import load_knowledge
from bot.report import Report
from bot.settings import ProjectSettings
from bot.symbols import SymbolFolder
from tests.cli.test_action import Workflow
from tests.support.stripped import gdb_answer

pytestmark = [
    pytest.mark.system,
    pytest.mark.skipif(sys.platform != "linux" or not shutil.which("gcc"), reason="needs gcc and binutils on Linux"),
]

SOURCE = """\
static inline __attribute__((always_inline)) int cell(int *cells) {
    return *(volatile int *)cells;
}
int exported(void) { return 1; }
static __attribute__((noinline)) int sum_column(int *cells) {
    return cell(cells) + 1;
}
int total(int *cells) {
    int sum = sum_column(cells);
    return sum + 1;
}
"""
NAMED = [("cell", "ops.c", 2), ("sum_column", "ops.c", 6), ("total", "ops.c", 9)]
PLAIN = [(None, None, None)] * 2


def run(command, folder):
    return subprocess.run(command, shell=True, cwd=folder, check=True, capture_output=True, text=True).stdout


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    """The folder of the build, and the report of a fault in `cell`."""
    folder = tmp_path_factory.mktemp("build")
    (folder / "ops.c").write_text(SOURCE)
    run(
        "gcc -O1 -fno-toplevel-reorder -g -shared -fPIC -Wl,--build-id ops.c -o full"
        " && gcc -O1 -fno-toplevel-reorder -g -shared -fPIC -Wl,--build-id=md5 ops.c -o other-build"
        " && objcopy --only-keep-debug --compress-debug-sections full debug"
        " && strip full -o stripped && strip --strip-debug full -o no-lines && strip -g -x full -o no-locals",
        folder,
    )
    code = run("objdump -d --no-show-raw-insn full", folder)
    fault = re.search(r"<sum_column>:\n(?:.*endbr64.*\n)? *(\w+):", code)[1]
    after_call = re.search(r"\t(?:call|bl)\s.*<sum_column>\n *(\w+):", code)[1]
    build = re.search(r"Build ID: (\w+)", run("readelf -n full", folder))[1]
    return folder, gdb_answer(int(fault, 16), int(after_call, 16), build=build)


def native_frames(built, folder):
    name_frames = SymbolFolder(folder)
    found = extract(Report("It crashes", built[1]), load_knowledge().frames, ProjectSettings(), symbols=name_frames)
    [trace] = found.traces
    frames = [frame for frame in trace.frames if not (frame.noise or frame.interpreted)]
    return [(it.function, it.file and it.file.rpartition("/")[2], it.line) for it in frames]


@pytest.mark.parametrize(
    ("files", "expected"),
    [
        ("full", NAMED),
        ("debug", NAMED),
        ("no-lines stripped other-build debug", NAMED),
        ("no-lines", [("sum_column", None, None), ("total", None, None)]),
        ("no-locals", [(None, None, None), ("total", None, None)]),
        ("stripped", PLAIN),
        ("other-build", PLAIN),
    ],
)
def test_frames_are_named_from_a_file_of_their_build_and_never_guessed(files, expected, built, tmp_path, caplog):
    (tmp_path / "deep").mkdir()
    (tmp_path / "README").write_text("Debug files")
    os.mkfifo(tmp_path / "pipe")
    for place, name in enumerate(files.split()):
        shutil.copy(built[0] / name, tmp_path / "deep" / f"-file {place}")
    assert native_frames(built, tmp_path) == expected
    assert ("no file has symbols" in caplog.text) == (expected == PLAIN)
    assert "skipped" not in caplog.text


def test_a_wheel_is_searched(built, tmp_path):
    with zipfile.ZipFile(tmp_path / "sheets.whl", "w", zipfile.ZIP_DEFLATED) as wheel:
        wheel.writestr("sheets/__init__.py", "")
        wheel.write(built[0] / "full", "sheets/_ops.so")
    assert native_frames(built, tmp_path) == NAMED


def test_damaged_files_are_named_and_give_the_plain_verdict(built, tmp_path, caplog):
    (tmp_path / "cut").write_bytes((built[0] / "debug").read_bytes()[:900])
    (tmp_path / "cut.whl").write_bytes(b"PK\x03\x04 and no more")
    (tmp_path / "junk").write_bytes(b"\x28\x01\0\0" + b"\x41" * 296)
    run(f"objcopy --update-section .debug_info=junk {built[0]}/full bad-dwarf", tmp_path)
    assert native_frames(built, tmp_path) == PLAIN
    for name in ("cut", "cut.whl", "bad-dwarf"):
        assert f"{tmp_path / name}: skipped: it is damaged" in caplog.text
    shutil.copy(built[0] / "debug", tmp_path)
    assert native_frames(built, tmp_path) == NAMED


def test_a_huge_file_is_refused_unread(built, tmp_path, caplog):
    os.truncate(shutil.copy(built[0] / "debug", tmp_path), 5 * 2**30)
    assert native_frames(built, tmp_path) == PLAIN
    assert "debug: skipped: it has 5.0 GiB, and the limit is 4 GiB" in caplog.text


def test_a_wheels_member_is_measured_unpacked(built, tmp_path, caplog, monkeypatch):
    monkeypatch.setattr(symbols, "MAX_BYTES", 100_000)
    with zipfile.ZipFile(tmp_path / "sheets.whl", "w", zipfile.ZIP_DEFLATED) as wheel:
        wheel.writestr("_ops.so", (built[0] / "full").read_bytes() + bytes(1_000_000))
    assert native_frames(built, tmp_path) == PLAIN
    assert "sheets.whl: _ops.so: skipped: it has" in caplog.text


def test_a_wrong_folder_and_a_missing_tool_are_named(tmp_path, monkeypatch):
    with pytest.raises(InputError, match="missing: no such folder"):
        SymbolFolder(tmp_path / "missing")
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(InputError, match="install GNU binutils"):
        SymbolFolder(tmp_path)


def test_the_action_names_a_trace_once_its_folder_has_the_build(built, github, tmp_path):
    github.advance(-3600)  # the nightly run leaves recent issues to their own runs
    workflow = Workflow(github, tmp_path)
    (folder := tmp_path / "symbols").mkdir()
    issue = workflow.repo.open_issue("Crash in a sum", f"```\n{built[1]}```")
    workflow.event()
    assert workflow.run("schedule", b"{}", "--symbols", str(folder)).exit_code == 0
    assert "--symbols" in issue.replies[0].body
    shutil.copy(built[0] / "debug", folder)
    assert workflow.run("schedule", b"{}", "--symbols", str(folder)).exit_code == 0
    [reply] = issue.replies
    assert "**The crash is in** `cell`" in reply.body and "ops.c:6" in reply.body and "--symbols" not in reply.body


def test_an_issue_at_github_is_named(built, github):
    repo = github.create_repo(installed=False)
    issue = repo.open_issue("Crash in a sum", f"```\n{built[1]}```")
    arguments = [f"{repo.full_name}#{issue.number}", "--json", "--symbols", str(built[0])]
    done = CliRunner().invoke(load_command("classify"), arguments, env=github.token_env(repo), catch_exceptions=False)
    assert [it["function"] for it in json.loads(done.stdout)["traces"][0]["frames"][:2]] == ["cell", "sum_column"]
