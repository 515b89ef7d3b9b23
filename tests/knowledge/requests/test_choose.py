import re
import subprocess

import pytest

from bot.errors import InputError
from bot.knowledge.base import load_knowledge
from bot.match.index import Index
from bot.report import Report
from tests.render.support import command_in, verdict_for
from tests.support.profiles import triage, triager

SEGV = "Segmentation fault (core dumped)"
WORKER = "ERROR:torch.distributed.elastic.multiprocessing.api:failed (exitcode: -11) local_rank: 0 (pid: 7) of binary: /usr/bin/python"
STOPPED = "Program received signal SIGSEGV, Segmentation fault."
UNNAMED = f"{STOPPED}\n#0  0x0000555555555131 in ?? ()\n#1  0x0000555555555149 in ?? ()"
NAMED = f"{STOPPED}\n#0  0x0000555555555131 in decode_block (p=0x0) at codec.c:1\n#1  0x0000555555555149 in main () at main.c:2"
GDB = "--args env PYTHONFAULTHANDLER=1"
PANIC = "$ cargo run\nthread 'main' panicked at /home/me/.cargo/registry/src/index/tables-1.2.0/src/open.rs:4:5:\nno such table\nnote: run with `RUST_BACKTRACE=1` environment variable to display a backtrace"
PICTURE = "![image](https://github.com/user-attachments/assets/1b2c)"
WATCHDOG = "[E ProcessGroupNCCL.cpp:563] [Rank 1] Watchdog caught collective operation timeout: WorkNCCL(SeqNum=4, OpType=ALLREDUCE, NumelIn=1, NumelOut=1, Timeout(ms)=600000) ran for 600027 milliseconds before timing out."


def raised(error, command="python a.py"):
    return f'$ {command}\nTraceback (most recent call last):\n  File "/home/me/a.py", line 3, in step\n    run()\n{error}\n'


ILLEGAL = "RuntimeError: CUDA error: an illegal memory access was encountered\nFor debugging consider passing CUDA_LAUNCH_BLOCKING=1."


def asked(body, **options):
    return {request.id: request.text for request in verdict_for(f"```\n{body}\n```", **options).requests}


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        (f"$ python3 a.py -n 2\n{SEGV}", f"{GDB} python3 a.py -n 2 > backtrace.txt 2>&1"),
        (f"$ A=1 uv run a.py\n{SEGV}", "A=1 uv run gdb -q -batch"),
        (f"$ viewer in.png\n{SEGV}", f"{GDB} viewer in.png >"),
        (f"$ python a.py | tee log\n{SEGV}", f"{GDB} YOUR_COMMAND >"),
        (f"$ cd app && python a.py\n{SEGV}", f"{GDB} YOUR_COMMAND >"),
        (f"$ ./run.sh\n{SEGV}", f"{GDB} YOUR_COMMAND >"),
        (f"import numpy as np\n{SEGV}", f"{GDB} YOUR_COMMAND"),
        (f"/home/me/.pyenv/versions/3.11.7\n$ python a.py\n{SEGV}", f"{GDB} python a.py"),
        (f'$ demo serve\nFatal Python error: Segmentation fault\n\nCurrent thread 0x01 (most recent call first):\n  File "/home/me/demo/a.py", line 1 in run\n  File "/home/me/bin/demo", line 8 in <module>\n{SEGV}', f"{GDB} demo serve"),
        (f"$ torchrun --nproc-per-node 2 a.py\n{WORKER}", "torchrun --nproc-per-node 2 --no-python bash -c 'exec "),
        (f"$ torchrun --nproc-per-node $N a.py\n{WORKER}", "torchrun YOUR_OPTIONS --no-python bash -c"),
        (f"$ bash train.sh\n{WORKER}", "torchrun YOUR_OPTIONS --no-python bash -c"),
        (f"$ srun -N 2 torchrun --nnodes 2 a.py\n{WORKER}", "srun -N 2 torchrun --nnodes 2 --no-python bash -c"),
        ("$ torchrun --nnodes 1 a.py\nzsh: segmentation fault (core dumped)  torchrun --nnodes", f"{GDB} torchrun --nnodes 1 a.py >"),
        (f"$ srun -n 4 ./solver\nsrun: error: node1: task 0: {SEGV}", "gdb.rank$SLURM_PROCID.txt\" 2>&1' _ \\\n  gdb"),
        ("mpirun noticed that process rank 1 with PID 0 on node a exited on signal 11 (Segmentation fault).", "mpirun YOUR_OPTIONS bash -c"),
        (f"$ accelerate launch a.py\n{WORKER}", "(ulimit -c unlimited; PYTHONFAULTHANDLER=1 accelerate launch a.py)"),
        (raised("torch.multiprocessing.spawn.ProcessExitedException: process 0 terminated with signal SIGSEGV"), "(ulimit -c unlimited; PYTHONFAULTHANDLER=1 python a.py)"),
        (f"mp.spawn(run)\n$ python a.py\n{SEGV}", f"{GDB} python a.py"),
        ("OS: macOS 14.2\n% python a.py\nzsh: segmentation fault  python a.py", 'lldb --batch -O "settings set target.process.stop-on-exec false" -o run -k "thread backtrace all" -k quit -- python a.py'),
        ("C:\\app> python a.py\nWindows fatal exception: access violation", "cdb -o -g -G python a.py"),
        ("C:\\app> viewer.exe a.png\nException code: 0xc0000005", "procdump -e -x . viewer.exe a.png"),
        (f"import os\n# me@box:~/work$ srun python other.py\nif __name__ == '__main__':\n    run()\n{SEGV}", f"{GDB} YOUR_COMMAND"),
        ('$ uv venv\n$ uv pip install frames\n$ python -c "import frames"\nzsh: segmentation fault  python -c "import frames"', f'{GDB} python -c "import frames"'),
        (f"$ ./server --port 80\n$ curl localhost\n$ python client.py\n{SEGV}", f"{GDB} ./server --port 80"),
        (f"$ tool sync\n{SEGV}", f"{GDB} tool sync"),
        ("$ ./app\nptrace: Operation not permitted.\nNo stack.\nAborted (core dumped)", f"{GDB} ./app"),
        (f"$ ./app\n{UNNAMED}", "o.build_id"),
        ("F/libc    ( 1234): Fatal signal 11 (SIGSEGV) at 0x00000000 (code=1)", "adb logcat -b crash -d"),
    ],
)  # fmt: skip
def test_the_command_fits_the_report(body, expected):
    command = command_in(asked(body)["native-backtrace"])
    assert expected in command
    assert subprocess.run(["sh", "-n", "-c", command], check=False).returncode == 0


@pytest.mark.parametrize(
    ("more", "expected"),
    [
        ("bash: gdb: command not found", "gdb is not installed"),
        ("warning: Could not trace the inferior process.\nwarning: ptrace: Operation not permitted", "SYS_PTRACE"),
        ("/home/me/core: No such file or directory.\nNo stack.", "coredumpctl dump"),
        (STOPPED, "only when told to with `bt`"),
        ("$ docker run --rm demo", "inside the container"),
        ("DataLoader worker (pid 7) is killed by signal: Segmentation fault.", "num_workers=0"),
        ('  File "/env/site-packages/torch/nn/module.py", line 3 in forward', "torch.utils.collect_env"),
    ],
)
def test_the_request_says_what_to_change(more, expected):
    body = f"$ python a.py\n{SEGV}\n"
    assert expected not in asked(body)["native-backtrace"]
    assert expected in asked(body + more)["native-backtrace"]


@pytest.mark.parametrize(
    ("body", "id", "expected", "answer"),
    [
        (SEGV, "native-backtrace", "gdb", NAMED),
        ("$ python a.py\nKilled", "kill-evidence", "dmesg -T", "Out of memory: Killed process 7 (python)"),
        (WATCHDOG, "nccl-logs", "NCCL_DEBUG=INFO", "node1:7:7 [0] NCCL INFO Bootstrap : Using eth0"),
        (WATCHDOG, "hang-stacks", "dump --native", 'Process 7: python a.py\nPython v3.11.7 (/usr/bin/python)\n\nThread 7 (idle): "MainThread"\n    wait (a.py:3)\n    <module> (a.py:9)'),
        (raised(ILLEGAL), "cuda-blocking", "CUDA_LAUNCH_BLOCKING=1 python a.py", "========= COMPUTE-SANITIZER"),
        (raised(ILLEGAL, "CUDA_LAUNCH_BLOCKING=1 python a.py"), "cuda-blocking", "memcheck python a.py", "========= COMPUTE-SANITIZER"),
        (raised('RuntimeError: n > 0 INTERNAL ASSERT FAILED at "a.cpp":1'), "torch-cpp-frames", "TORCH_SHOW_CPP_STACKTRACES=1 python a.py", "Exception raised from f at a.cpp:1"),
        (raised("ImportError: /env/site-packages/_demo.so: undefined symbol: _ZN4demo4openEv"), "package-versions", "pip list", "Package    Version\ndemo       1.0"),
    ],
)  # fmt: skip
def test_each_request_is_made_until_it_is_answered(body, id, expected, answer):
    requests = asked(body)
    assert expected in requests[id]
    assert id == "native-backtrace" or "native-backtrace" not in requests
    assert id not in asked(body, comments=[f"```\n{answer}\n```"])


def test_a_picture_is_asked_for_as_text_unless_there_is_a_trace():
    assert [request.id for request in verdict_for(PICTURE, title="Crash on start").requests] == ["trace-as-text"]
    assert verdict_for(f"{PICTURE}\n\n{raised('KeyError: 1')}").requests == []


@pytest.mark.parametrize(
    ("title", "body"),
    [
        ("It crashes", "pool.c:41: pool_take: Assertion `n > 0' failed.\nAborted (core dumped)"),
        ("It crashes", "terminate called after throwing an instance of 'std::runtime_error'\n  what():  bad header\nAborted (core dumped)"),
        ("It crashes", f"load: failed to open model.bin\n{SEGV}"),
        ("It crashes", "Memory access fault by GPU node-1\nstill running\n.\n.\n.\n.\nAborted (core dumped)"),
        ("It crashes", f"```\nThe root cause is a freed list.\n```\n{SEGV}"),
        ("It crashes", f"$ kill -SEGV $$\n{SEGV}"),
        ("It crashes", f"nvcc error : 'ptxas' died due to signal 11\n.\n.\n.\n.\n{SEGV}"),
        ("Flaky test: test_pool", SEGV),
        ("It crashes", "thread 'main' panicked at src/plan.rs:4:5:\nno such table"),
    ],
    ids=["assertion", "exception", "last-words", "gpu", "stated", "deliberate", "compiler", "flaky", "own-panic"],
)  # fmt: skip
def test_nothing_is_asked_that_would_not_help(title, body):
    assert asked(body, title=title) == {}


def test_an_unexplained_fault_is_asked_about_even_with_a_reproducer():
    stock = (
        "terminate called after throwing an instance of 'std::out_of_range'\n  what():  map::at\nAborted (core dumped)"
    )
    for crash in (SEGV, stock):
        assert list(asked(f"To reproduce:\n$ ./app --fast\n{crash}")) == ["native-backtrace"]


def test_a_crash_that_is_only_mentioned_in_passing_is_not_asked_about():
    story = "Yesterday I ran my script and it gave a segfault."
    assert verdict_for(story, title="Prereleases satisfy the wrong range").requests == []
    assert verdict_for(story, title="The reader dies on large files").requests


def test_a_maintainer_is_asked_nothing():
    assert triage(triager(), Report("It crashes", SEGV, by_maintainer=True), Index()).requests == []


def test_a_picture_is_not_asked_for_when_the_error_is_there_as_text():
    assert verdict_for(f"{PICTURE}\n\n```\nKeyError: 'sku'\n```", title="Crash on start").requests == []


@pytest.mark.parametrize("body", [PANIC, raised(""), "cart.lua:3: attempt to index a nil value"])
def test_a_runtimes_error_without_its_stack_is_not_asked_about(body):
    assert asked(body) == {}


def test_settings_and_signatures_that_name_a_retired_request_load(caplog):
    settings = "signatures:\n  disable: [full-trace, runtime-stack, rust-backtrace]"
    own = "title: No table\ncause: It is missing.\nrequest: rust-backtrace\nmatch:\n  message: no such table"
    verdict = verdict_for(f"```\n{PANIC}\n```", settings=settings, files={"no-table.yml": own})
    assert ([match.id for match in verdict.signatures], verdict.requests, caplog.text) == (["no-table"], [], "")


def test_a_request_file_that_names_a_retired_fact_loads(caplog):
    own = OWN.replace("or hang", "or panic").replace("unless: doctor-output", "unless: [reproducer, php-error]")
    assert "doctor" in asked(SEGV, files={"requests/own.yml": own})
    assert "'panic' is no longer bundled" in caplog.text
    assert asked(PANIC, files={"requests/own.yml": own}) == {}
    defined = own.replace("facts:", "facts:\n  panic: {message: '^panic:'}")
    assert list(asked(PANIC, files={"requests/own.yml": defined})) == ["doctor"]


def test_torchrun_as_the_outermost_frame_means_that_the_launcher_died():
    stack = 'Fatal Python error: Aborted\nCurrent thread 0x01 (most recent call first):\n  File "/v/a.py", line 1 in join\n  File "/v/bin/torchrun", line 8 in <module>'
    text = asked(stack)["native-backtrace"]
    assert text.startswith("torchrun itself crashed") and "--no-python" not in text


def test_an_ordinary_exception_needs_nothing():
    assert asked(raised("KeyError: 'name'")) == {}


def test_no_recipe_asks_for_a_core_file():
    for rule in load_knowledge().recipes.requests:
        for recipe in rule.recipes:
            words = f"{recipe.text} {recipe.then}"
            if re.search(r"core|procdump", recipe.command or ""):
                assert re.search(r"never the core file|Do not upload the dump", words)


def test_every_request_that_a_signature_names_exists():
    knowledge = load_knowledge()
    named = {answer.request for signature in knowledge.signatures for answer in (signature, *signature.variants)}
    assert {None} < named <= {None, *knowledge.recipes.ids}


def test_a_repository_says_how_to_get_symbols():
    settings = "project:\n  symbols: Install `demo-dbg` {first}."
    assert (
        asked(UNNAMED, settings=settings)["native-backtrace"].split("\n")[0].count("Install `demo-dbg` {first}.") == 1
    )
    assert "Install `demo-dbg`" in asked(SEGV, settings=settings)["native-backtrace"]


def test_a_repository_switches_a_request_off():
    assert asked(SEGV, settings="signatures:\n  disable: [native-backtrace]") == {}


OWN = """\
facts:
  doctor-output:
    text: '^demo doctor'
requests:
  - id: doctor
    summary: Please run the doctor
    when: native-fault or hang
    unless: doctor-output
    recipes:
      - text: 'Paste the output of:'
        command: demo doctor -- {command}
"""


def test_a_repository_adds_a_request():
    files = {"requests/own.yml": OWN}
    assert command_in(asked(f"$ ./app 1\n{SEGV}", files=files)["doctor"]) == "demo doctor -- ./app 1"
    assert "doctor" not in asked(f"{SEGV}\ndemo doctor 1.0", files=files)


def test_a_repository_replaces_a_bundled_request():
    requests = asked(SEGV, files={"requests/own.yml": OWN.replace("id: doctor", "id: native-backtrace")})
    assert command_in(requests["native-backtrace"]) == "demo doctor -- YOUR_COMMAND"


@pytest.mark.parametrize(
    ("old", "new", "error"),
    [
        ("or hang", "or hnag", "own.yml:7: no fact is called 'hnag'"),
        ("{command}", "{comand}", "own.yml:11: nothing fills {comand}"),
        ("'^demo doctor'", "'('", "own.yml:3: facts.doctor-output.text: not a valid regular expression"),
        ("unless:", "unles:", "own.yml:8: requests.0.unles: unknown key"),
    ],
)
def test_a_mistake_is_named_with_its_line(old, new, error):
    with pytest.raises(InputError, match=re.escape(error)):
        load_knowledge({"requests/own.yml": OWN.replace(old, new)})


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        ("$ ./app\nIllegal instruction (core dumped)", {"cpu-flags"}),
        ("$ ./app\nIllegal instruction (core dumped)\nflags : fpu sse4_2 avx avx2", {"native-backtrace"}),
        ("On aarch64:\n$ ./app\nIllegal instruction (core dumped)", {"native-backtrace"}),
        ("OMP: Error #15: Initializing libiomp5.so, but found libomp.so already initialized.\nAborted (core dumped)", set()),
        ("terminate called after throwing an instance of 'std::bad_alloc'\n  what():  std::bad_alloc\nAborted", set()),
        (raised("OSError: /usr/lib/liblapack.so.3: undefined symbol: dgemm_"), set()),
        ("pip install demo==1.2\n" + raised("ImportError: /env/site-packages/_demo.so: undefined symbol: _Z1fv"), set()),
    ],
)  # fmt: skip
def test_only_what_would_tell_something_new_is_asked(body, expected):
    assert set(asked(body)) == expected


@pytest.mark.parametrize("words", ["I am working on a fix.", "See https://jenkins.example.org/job/main/12"])
def test_nothing_is_asked_of_someone_who_has_the_crash_in_hand(words):
    assert verdict_for(f"```\n$ ./app\n{SEGV}\n```\n{words}").requests == []


@pytest.mark.parametrize(
    ("title", "line", "expected"),
    [
        ("It crashes", "Fatal signal 11 (SIGSEGV), code 1, fault addr 0x0 in tid 28", "adb logcat -b crash"),
        ("It crashes", f"#include <net.h>\n{SEGV}", f"{GDB} YOUR_COMMAND"),
        ("Segfault in the C++ API", SEGV, f"{GDB} YOUR_COMMAND"),
    ],
)
def test_a_python_librarys_name_does_not_put_python_into_the_command(title, line, expected):
    [request] = verdict_for(f"I use PyTorch.\n```\n{line}\n```", title=title).requests
    assert expected in command_in(request.text)


def test_the_interpreter_alone_is_no_command_to_debug():
    request = asked(f"$ python3\n>>> import demo\n{SEGV}")["native-backtrace"]
    assert f"{GDB} YOUR_COMMAND" in command_in(request)
