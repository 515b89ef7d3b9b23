import subprocess

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.knowledge.requests.command import parse_command
from bot.knowledge.requests.prompts import find_command


@pytest.mark.parametrize(
    "line",
    [
        "$ python a.py -v",
        "$python a.py -v",
        "(venv) me@box:~/app$ python a.py -v",
        "[root@node1 app]# python a.py -v",
        "me@Mac app % python a.py -v",
        "➜  app git:(main) ✗ python a.py -v",
        "PS C:\\Users\\me> python a.py -v",
        "(base) C:\\app>python a.py -v",
        "!python a.py -v",
        "> python a.py -v",
        "python a.py -v",
        "python a.py \\\n    -v",
        "3. Run python a.py -v",
        "When I run `python a.py -v` it dies.",
        "$ time python a.py -v  # the second run",
        "$ gdb --args python a.py -v",
        "$ pip install demo\n$ python a.py -v\n$ nvidia-smi",
        "$ python works.py\nok\n$ python a.py -v",
        "run.sh: line 3:  4242 Segmentation fault      (core dumped) python a.py -v",
    ],
)
def test_the_command_is_found(line):
    command = find_command(f"Segmentation fault at start\n{line}\nSegmentation fault\n$ python --version\n$ ls")
    assert (command.program, command.harmless) == (("python", "a.py", "-v"), True)


def test_a_command_after_the_crash_counts_if_there_is_none_before():
    assert find_command("Title\nSegmentation fault\n$ ./app one\n$ ./app two").rest == ("./app", "one")


@pytest.mark.parametrize(
    "line",
    [
        "python version : 3.12",
        "python a.py crashes with a segfault",
        "pytest is slow",
        "torchrun fails for me.",
        "$ python -m torch.utils.collect_env",
        "./src/main.c:12: warning: unused variable",
        "$ python3 -m venv .venv",
        "$ rustc --version=verbose",
        "Segmentation fault\n$ getconf PAGESIZE",
        "It costs 5$ a month",
    ],
)
def test_prose_and_asides_are_no_command(line):
    assert find_command(f"Title\n{line}" + "\nSegmentation fault" * ("Segm" not in line)) is None


@pytest.mark.parametrize(
    ("line", "launcher", "program"),
    [
        ("torchrun --standalone --nproc_per_node 2 a.py --nnodes 3", "torchrun --standalone --nproc_per_node 2", "python a.py --nnodes 3"),
        ("torchrun --nproc-per-node=2 -m demo.train x", "torchrun --nproc-per-node=2", "python -m demo.train x"),
        ("torchrun --no_python ./app", "torchrun", "./app"),
        ("python3 -m torch.distributed.run --nnodes 1 a.py", "python3 -m torch.distributed.run --nnodes 1", "python3 a.py"),
        ("mpirun -np 4 --mca btl self,vader --hostfile ./hosts ./app in", "mpirun -np 4 --mca btl self,vader --hostfile ./hosts", "./app in"),
        ("mpiexec -n 2 --oversubscribe ./app", "mpiexec -n 2 --oversubscribe", "./app"),
        ("mpirun -n 2 -x A=b solver in", "mpirun -n 2 -x A=b", "solver in"),
        ("srun --gres=gpu:2 -l python a.py", "srun --gres=gpu:2 -l", "python a.py"),
        ("pytest tests/a.py::test_b[c-1]", "", "python -m pytest tests/a.py::test_b[c-1]"),
        ("./train.py 1", "", "python ./train.py 1"),
    ],
)  # fmt: skip
def test_launchers_are_parted_from_the_program(line, launcher, program):
    command = parse_command(line)
    assert (" ".join(command.cluster + command.torchrun), " ".join(command.program)) == (launcher, program)
    assert command.harmless


@pytest.mark.parametrize(
    "line",
    [
        "CUDA_VISIBLE_DEVICES=0,1 uv run python a.py --lr=1e-4 --max-tokens 8",
        "python -c 'import torch'",
        "python train.py --lr 0.1 --arch resnet50 --dtype=bfloat16 data/train2017",
        "python a.py -c config.yml --init tcp://localhost:2345",
        'python .\\tools\\a.py "C:\\My Data\\in.txt"',
        "~/bin/viewer --title 'two words'",
    ],
)
def test_harmless(line):
    assert parse_command(line).harmless


@pytest.mark.parametrize(
    "line",
    [
        *(
            f"python a.py {rest}"
            for rest in ("; id", "&& id", "| tee log", "> out", "< in", "&", "$(id)", "`id`", "$HOME")
        ),
        *(
            f"python a.py {rest}"
            for rest in ('"$(id)"', "%PATH%", "!!", "*", "{a,b}", "'open", "a\\", "a\u202eb", "...")
        ),
        *(f"python a.py {rest}" for rest in ("--token abc", "--password=abc", "https://a.test/x", "x" * 700)),
        "HF_TOKEN=abc python a.py",
        *(f"./client {rest}" for rest in ("-phunter", "-u admin:secret", "--login hunter2", "admin Summer2024")),
        "DB_LOGIN=hunter2 ./client",
        "LD_PRELOAD=./x.so python a.py",
        "python -c 'exit()'",
        "python -c 'import os; os.abort()'",
        "python -m pip install demo",
        "node -e 'a'",
        "sudo ./app",
        "rm -r data",
        "/bin/rm -r data",
        "'r'm -r data",
        "r\\m -r data",
        "mpirun -np 1 rm -r data",
        "mpirun --oversubscribe rm -r ./data",
        "torchrun --no-python rm -r data",
        "uv run rm -r data",
        "bash -c 'a b'",
    ],
)
def test_not_harmless(line):
    assert not parse_command(line).harmless


@given(st.lists(st.text("ab-=/ '\"\\$`;&|<>(){}*?#!~\n\t", max_size=5), min_size=1, max_size=3))
def test_whatever_is_harmless_has_no_meaning_for_a_shell(arguments):
    command = parse_command(" ".join(["./app", *arguments]))
    if command.harmless:
        line = " ".join(command.rest)
        assert not set(line) & set("$`;&|<>(){}#!\n")
        assert subprocess.run(["sh", "-n", "-c", line], check=False).returncode == 0
