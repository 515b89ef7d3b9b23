"""A failed attempt gets another way, or no further request."""

import pytest

from tests.knowledge.requests.test_choose import SEGV, UNNAMED, WATCHDOG, WORKER, asked, raised
from tests.render.support import command_in, verdict_for
from tests.support.stripped import BUILD, gdb_answer

LINUX = f"Ubuntu 22.04\n$ python a.py\n{SEGV}"
MACOS = "OS: macOS 14.2\n% python a.py\nzsh: segmentation fault  python a.py"
NO_STACK = (
    "process 7 is executing new program: /usr/bin/python3.11\n[Inferior 1 (process 7) exited normally]\nNo stack."
)
NO_CORE = "/home/me/: Is a directory.\nNo stack."
UNTRACED = "warning: Could not trace the inferior process.\nwarning: ptrace: Operation not permitted\nDuring startup program exited with code 127.\nNo stack."
REFUSED = "error: process exited with status -1 (attach failed (Not allowed to attach to process.))"


def request(body, *attempts):
    return asked(body, comments=[f"```\n{each}\n```" for each in attempts]).get("native-backtrace")


@pytest.mark.parametrize(
    ("body", "attempts", "expected"),
    [
        (LINUX, [NO_STACK], "ulimit -c unlimited"),
        (f"$ torchrun --nproc-per-node 2 a.py\n{WORKER}", [NO_STACK], "ulimit -c unlimited"),
        (f"$ sheets sum\n{SEGV}", [NO_STACK], "print(sys.executable)"),
        (LINUX, [UNTRACED], "ulimit -c unlimited"),
        (LINUX, [NO_STACK, NO_CORE], "/var/lib/apport/coredump"),
        (LINUX, [NO_STACK, NO_CORE, f"bash: coredumpctl: command not found\n{NO_CORE}"], "coredumpctl dump"),
        (MACOS, [REFUSED], "DiagnosticReports"),
        (MACOS, ["* thread #1, stop reason = EXC_BAD_ACCESS (code=1)\n* frame #0: 0x0000000100003f50 _ops.so`___lldb_unnamed_symbol12 + 16"], "DiagnosticReports"),
    ],
    ids=["no-stack", "no-stack-in-a-rank", "no-stack-in-a-script", "untraced", "no-core", "no-coredumpctl", "lldb-refused", "lldb-stripped"],
)  # fmt: skip
def test_a_command_that_failed_is_not_given_again(body, attempts, expected):
    commands = [command_in(request(body, *attempts[:count])) for count in range(len(attempts) + 1)]
    assert len(set(commands)) == len(commands)
    assert expected in commands[-1]


@pytest.mark.parametrize(
    ("body", "attempts"),
    [
        (LINUX, [gdb_answer(0x1148, 0x1195)]),
        (LINUX, [gdb_answer(0x1148, 0x1195, build="None")]),
        (LINUX, [gdb_answer()]),
        (LINUX, [f"{UNNAMED}\nPython scripting is not supported in this copy of GDB."]),
        (LINUX, [NO_STACK, NO_CORE, f"No coredumps found.\n{NO_CORE}"]),
        (LINUX, [f"==7==ERROR: AddressSanitizer: SEGV on unknown address 0x0\n#0 0x7f63dc301a2b  (/lib/libcodec.so+0x1a2b) (BuildId: {BUILD})"]),
        ("C:\\app> viewer.exe a.png\nException code: 0xc0000005", ["00 000000a1`4b2ff6c8 00007ff6`1a2b3c4d viewer+0x1a2b\n01 000000a1`4b2ff6d0 00007ff6`1a2b3d00 viewer+0x1b00"]),
    ],
    ids=["build-ids", "no-build-id", "interpreter-only", "gdb-without-python", "no-dump", "sanitizer", "windows"],
)  # fmt: skip
def test_nothing_more_is_asked_of_someone_who_can_give_no_more(body, attempts):
    assert request(body)
    assert request(body, *attempts) is None


def test_bare_addresses_from_visual_studio_get_a_debugger_that_gives_offsets():
    stack = "viewer.exe!00007ff61a2b3c4d()\nviewer.exe!00007ff61a2b3d00()\nviewer.exe!00007ff61a2b3e10()"
    text = request(f"C:\\app> viewer.exe a.png\nException code: 0xc0000005\n{stack}")
    assert "give their offsets" in text and command_in(text).startswith("procdump")


def test_a_program_that_was_not_found_is_not_taken_for_a_crashing_child():
    text = request(LINUX, "/usr/bin/env: ‘YOUR_PROGRAM’: No such file or directory\nNo stack.")
    assert text.startswith("The program was not found.") and "ulimit" not in text


def test_without_a_debugger_only_the_python_stack_is_asked_for():
    [first] = verdict_for(f"I cannot install gdb here.\n```\n{LINUX}\n```").requests
    assert command_in(first.text) == "PYTHONFAULTHANDLER=1 python a.py"
    stack = 'Fatal Python error: Segmentation fault\nCurrent thread 0x01 (most recent call first):\n  File "a.py", line 1 in run'
    assert verdict_for(f"I cannot install gdb here.\n```\n{LINUX}\n{stack}\n```").requests == []


def test_our_own_command_in_a_report_gives_the_same_command():
    command = command_in(request(LINUX))
    assert command_in(request(f"$ {command}\nbash: gdb: command not found\n{SEGV}")) == command


@pytest.mark.parametrize("body", [f"{LINUX}\n{NO_CORE}", "[ERROR] Worker (pid:31) was sent SIGSEGV!"])
def test_coredumpctl_is_named_with_its_package_and_with_apports_folder(body):
    text = request(body)
    assert "`systemd-coredump` package" in text and "/var/lib/apport/coredump" in text


def test_julia_is_not_run_under_gdb_which_would_stop_at_its_collectors_signal():
    text = request(f"$ julia -t 8 model.jl\n{SEGV}")
    assert command_in(text) == "julia -t 8 model.jl > backtrace.txt 2>&1" and "lldb" not in text


def test_an_environment_of_uv_is_not_expected_to_have_pip():
    error = raised("ImportError: /env/site-packages/_demo.so: undefined symbol: _Z1fv", "uv run a.py")
    assert "; uv pip list;" in command_in(asked(error)["package-versions"])
    assert command_in(asked(f"$ uv run a.py\n{WATCHDOG}")["hang-stacks"]).startswith("uv tool install py-spy\n")


def test_sudo_is_given_py_spys_path():
    assert 'sudo "$(command -v py-spy)" dump --native' in command_in(asked(WATCHDOG)["hang-stacks"])


@pytest.mark.parametrize("mention", ["# TORCH_PATH = $(HOME)/torch", "It works in PyTorch.", "import torch"])
def test_torchs_environment_is_asked_for_only_where_torch_is_in_the_failure(mention):
    assert "collect_env" not in request(f"import mxnet\n{mention}\n{LINUX}")
