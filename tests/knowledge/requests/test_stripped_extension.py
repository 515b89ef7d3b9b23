"""From a stripped extension module to its C line, by the command of the bot's reply under the real gdb."""

import importlib.util
import json
import re
import sysconfig
from pathlib import Path

import pytest
from typer.testing import CliRunner

from bot.cli import load_command
from bot.match.index import Index
from bot.report import Report
from tests.knowledge.requests.test_round_trip import follow_the_reply, pytestmark, report_of, shell  # noqa: F401
from tests.render.support import command_in, verdict_for
from tests.support.profiles import triager

# ruff: noqa: F811

EXTENSION = """\
#include <Python.h>
static inline __attribute__((always_inline)) double cell(volatile double *cells) {
    return *cells;
}
static __attribute__((noinline)) double sum_column(double *cells) {
    return cell(cells) + 1;
}
static __attribute__((noinline)) void clear_column(volatile double *cells) {
    *cells = 0;
}
static PyObject *apply(PyObject *self, PyObject *is_sum) {
    double *volatile cells = NULL;
    if (is_sum == Py_True) return PyFloat_FromDouble(2 * sum_column(cells));
    clear_column(cells);
    Py_RETURN_NONE;
}
static PyMethodDef methods[] = {{"apply", apply, METH_O}, {0}};
static PyModuleDef module = {PyModuleDef_HEAD_INIT, "_ops", 0, -1, methods};
PyMODINIT_FUNC PyInit__ops(void) { return PyModule_Create(&module); }
"""
# One Python function leads to both faults, so only the native frames tell them apart.
CLI = "import os, sys\nfrom sheets import _ops\ndef evaluate():\n    if os.environ.get('RANK', '1') == '1':\n        _ops.apply(sys.argv[1] == 'sum')\n"
FAULTS = {"sum": [("cell", 3), ("sum_column", 6), ("apply", 13)], "clear": [("clear_column", 9), ("apply", 14)]}


@pytest.fixture
def installed(shell, tmp_path):
    """A shell with `sheets` installed in a virtual environment, and its debug file under `symbols/`."""
    package = tmp_path / f"venv/lib/python{sysconfig.get_python_version()}/site-packages/sheets"
    (tmp_path / "ops.c").write_text(EXTENSION)
    (tmp_path / ".gdbinit").write_text("set disable-randomization off")
    assert not shell(
        f"python -m venv --without-pip venv && mkdir symbols {package}"
        f" && gcc -O2 -g -shared -fPIC -Wl,--build-id -I{sysconfig.get_path('include')} ops.c -o {package}/_ops.so"
        f" && objcopy --only-keep-debug {package}/_ops.so symbols/anything && strip {package}/_ops.so"
    )
    (package / "cli.py").write_text(CLI)
    script = tmp_path / "venv/bin/sheets"
    script.write_text(f"#!{tmp_path}/venv/bin/python\nfrom sheets.cli import evaluate\nevaluate()\n")
    script.chmod(0o755)
    return lambda command: shell(f"export HOME=$PWD XDG_CONFIG_HOME=$PWD PATH=$PATH:$PWD/venv/bin\n{command}")


def classified(tmp_path, text, *options):
    """The verdict of `bot classify`, and the frames of its first trace that are not noise."""
    (tmp_path / "report.md").write_text(f"It crashes\n{text}")
    done = CliRunner().invoke(
        load_command("classify"), [str(tmp_path / "report.md"), "--json", *map(str, options)], catch_exceptions=False
    )
    verdict = json.loads(done.stdout)
    return verdict, [frame for frame in verdict["traces"][0]["frames"] if not frame["noise"]]


def assert_named(fault, text, tmp_path):
    verdict, frames = classified(tmp_path, text)
    assert [(it["function"], it["module"]) for it in frames[:3]] == [*[(None, "_ops.so")] * 2, ("evaluate", "sheets")]
    assert verdict["requests"] == []
    _, frames = classified(tmp_path, text, "--symbols", tmp_path / "symbols")
    assert [(it["function"], it["line"]) for it in frames[:-1]] == [*FAULTS[fault], ("evaluate", 5)]
    assert frames[0]["file"].endswith("ops.c")


def test_a_console_script_gives_its_functions_and_ten_runs_of_two_faults_give_two_groups(installed, tmp_path):
    reports = []
    for fault in FAULTS:
        body = report_of(f"sheets {fault}", installed)
        command = command_in(verdict_for(body).reply)
        installed(f"for run in $(seq 10); do (mkdir {fault}$run; cd {fault}$run\n{command}\n) & done; wait")
        answers = [f"```\n{(tmp_path / f'{fault}{run + 1}/backtrace.txt').read_text()}```" for run in range(10)]
        assert len({re.search(r"#0 +(0x\w+)", answer)[1] for answer in answers}) > 1
        assert_named(fault, body + answers[0], tmp_path)
        reports += [body + answer for answer in answers]
    index, groups = Index(), []
    for number, text in enumerate((text for pair in zip(reports[:10], reports[10:], strict=True) for text in pair), 1):
        made = triager().analyse(Report("It crashes", text, number)).fingerprint
        groups.append([match.number for match in index.search(made) if match.confidence == "likely"] or [number])
        index.add(made)
    assert groups == [[1], [2]] * 10


@pytest.mark.skipif(not importlib.util.find_spec("torch"), reason="needs PyTorch")
def test_a_worker_of_torchrun(installed, tmp_path):
    (tmp_path / "work.py").write_text((tmp_path / "venv/bin/sheets").read_text())
    packages = f"venv/lib/python{sysconfig.get_python_version()}/site-packages"
    launcher = "torchrun --nproc-per-node 2 --master-addr 127.0.0.1 --master-port 0"
    body = report_of(f"PYTHONPATH={packages} {launcher} work.py sum", installed)
    assert "ChildFailedError" in body
    _, answer = follow_the_reply(body, installed)
    _, frames = classified(tmp_path, body + answer, "--symbols", tmp_path / "symbols")
    assert [(it["function"], it["line"]) for it in frames[:-1]] == [*FAULTS["sum"], ("evaluate", 5)]


def test_a_crash_in_a_stripped_wheel_from_the_index_gets_no_invented_function(shell, tmp_path):
    (tmp_path / "talk.py").write_text("import zmq\ndef attach():\n    zmq.Socket.shadow(8)\nattach()\n")
    body = report_of("python talk.py", shell)
    _, answer = follow_the_reply(body, shell)
    libraries = Path(importlib.util.find_spec("zmq").origin).parents[1] / "pyzmq.libs"
    verdict, frames = classified(tmp_path, body + answer, "--symbols", libraries)
    assert (frames[0]["function"], frames[0]["library"], verdict["requests"]) == (None, "ZeroMQ", [])
    assert frames[0]["module"].startswith("libzmq")
    assert frames[0]["build_id"] in shell(f"readelf -n {libraries}/libzmq*")
    assert [it["function"] for it in frames if (it["file"] or "").endswith(".py")] == [
        "__init__",
        "shadow",
        "attach",
        "<module>",
    ]
