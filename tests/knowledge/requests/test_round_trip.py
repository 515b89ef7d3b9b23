"""Do as the bot says: run the command in its reply on a program that really crashes, and send the output back."""

import os
import resource
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from bot.render.comment import render_comment
from tests.render.support import command_in, verdict_for

pytestmark = pytest.mark.skipif(
    sys.platform != "linux" or not (shutil.which("gdb") and shutil.which("gcc")), reason="needs gdb and gcc on Linux"
)

LIBRARY = "int decode_block(int *block) { return *block; }\nint decode_image(void) { return decode_block(0) + 1; }\n"
CRASH = "import ctypes\ndef crash():\n    ctypes.CDLL('./libcodec.so').decode_image()\n"
FILES = {
    "codec.c": LIBRARY,
    "main.c": "int decode_image(void);\nint main(int count, char **words) { return count == 3 ? decode_image() : 0; }\n",
    # They crash only when given their arguments, so a command that loses one finds nothing.
    "app.py": CRASH + "import sys\nif sys.argv[1:] == ['--name', 'two words']:\n    crash()\n",
    "test_codec.py": CRASH + "def test_decode():\n    crash()\n",
    "rank.py": CRASH + "import os, sys\nif os.environ[sys.argv[1]] == '1':\n    crash()\n",
    "pool.py": CRASH
    + """
if __name__ == '__main__':
    import multiprocessing, subprocess
    subprocess.run(['true'])  # gdb's follow-fork-mode would follow this child
    worker = multiprocessing.get_context('spawn').Process(target=crash)
    worker.start()
    worker.join()
    print(worker)
""",
    "core.py": "# not a core file",
}


@pytest.fixture
def shell(tmp_path):
    for name, text in FILES.items():
        (tmp_path / name).write_text(text)
    environment = {name: value for name, value in os.environ.items() if not name.startswith(("PYTEST", "PYTHON"))} | {
        "PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}",
        "LC_ALL": "C",
        "DEBUGINFOD_URLS": (tmp_path / "no-symbols").as_uri(),
        "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1",
        "OMPI_ALLOW_RUN_AS_ROOT": "1",
        "OMPI_ALLOW_RUN_AS_ROOT_CONFIRM": "1",
    }

    def run(command):
        """What a terminal would show."""
        process = subprocess.Popen(
            ["bash", "-c", f"ulimit -S -c 0\n{command}\ntrue"],
            cwd=tmp_path,
            env=environment,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            start_new_session=True,
        )
        try:
            return process.communicate(timeout=300)[0]
        except subprocess.TimeoutExpired:
            os.killpg(process.pid, signal.SIGKILL)
            raise

    assert not run("gcc -g -shared -fPIC -o libcodec.so codec.c && gcc -g -o viewer main.c codec.c")
    return run


def report_of(command, shell):
    return f"It dies every time.\n\n```\n$ {command}\n{shell(command)}```\n"


def follow_the_reply(body, shell, comments=()):
    """Returns the reply, and the file that it asks for."""
    verdict = verdict_for(body, comments=comments)
    assert [request.id for request in verdict.requests] == ["native-backtrace"]
    reply = render_comment(verdict)
    shell(command_in(reply))
    asked = "$(grep -l 'received signal' gdb.rank*.txt)" if "gdb.rank*.txt" in reply else "backtrace.txt"
    return reply, f"```\n{shell(f'cat {asked}')}```"


def assert_answered(body, *comments, caller="crash"):
    verdict = verdict_for(body, comments=comments)
    assert [frame.function for frame in verdict.traces[0].frames if not frame.noise][:2] == [
        "decode_block",
        "decode_image",
    ]
    assert next((frame.function for frame in verdict.traces[0].frames if frame.interpreted), None) == caller
    assert verdict.kind == "SIGSEGV"
    assert verdict.requests == []


def skip_without_core_files():
    pattern = Path("/proc/sys/kernel/core_pattern").read_text().strip()
    if pattern not in ("core", "core.%p") or resource.getrlimit(resource.RLIMIT_CORE)[1] != resource.RLIM_INFINITY:
        pytest.skip("needs core files: sysctl kernel.core_pattern=core")


@pytest.mark.parametrize(
    "command",
    ["python app.py --name 'two words'", 'python -m app --name "two words"', "pytest -q test_codec.py", "./viewer a b"],
)
def test_one_process(command, shell):
    body = report_of(command, shell)
    assert_answered(body, follow_the_reply(body, shell)[1], caller=None if "viewer" in command else "crash")


def test_a_spawned_worker(shell):
    skip_without_core_files()
    body = report_of("python pool.py", shell)
    assert_answered(body, follow_the_reply(body, shell)[1])


@pytest.mark.skipif(not shutil.which("ompi_info"), reason="needs Open MPI")
def test_an_mpi_rank(shell):
    body = report_of("mpirun -np 2 --oversubscribe python rank.py OMPI_COMM_WORLD_RANK", shell)
    assert_answered(body, follow_the_reply(body, shell)[1])


def test_gdb_on_the_parent_of_the_crashing_process(shell):
    skip_without_core_files()
    body = "A segmentation fault, I think. Can you help?\n\n```\n$ python pool.py\n```"
    _, attempt = follow_the_reply(body, shell)
    assert "No stack." in attempt
    attempt = "\n".join(line for line in attempt.split("\n") if "exitcode" not in line)
    reply, answer = follow_the_reply(body, shell, [attempt])
    assert "`No stack.` means" in reply
    assert_answered(body, attempt, answer)


def test_gdb_on_a_script(shell, tmp_path):
    script = tmp_path / "convert"
    script.write_text(f"#!{sys.executable}\n{FILES['app.py']}")
    script.chmod(0o755)
    body = report_of("./convert --name 'two words'", shell)
    attempt = f"```\n{shell('gdb -q -batch -ex run -ex bt --args ./convert')}```"
    reply, answer = follow_the_reply(body, shell, [attempt])
    assert "`not in executable format` means" in reply
    assert_answered(body, attempt, answer)


def test_the_file_is_short_and_has_no_argument_or_variable(shell, tmp_path):
    (tmp_path / "codec.c").write_text(LIBRARY.replace("(0)", '(0, "hunter2")').replace("*block)", "*block, char *key)"))
    (tmp_path / "loud.py").write_text(f"{CRASH}print('step\\n' * 5000, flush=True)\ncrash()")
    assert not shell("gcc -g -shared -fPIC -o libcodec.so codec.c")
    body = "A segmentation fault. Can you help?\n\n```\n$ python loud.py\n```"
    _, answer = follow_the_reply(body, shell)
    assert answer.count("\n") <= 1001 and "hunter2" not in answer and "LC_ALL" not in answer
    assert_answered(body, answer)
