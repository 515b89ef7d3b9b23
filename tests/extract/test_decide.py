import pytest

from tests.extract.support import read


@pytest.mark.parametrize(
    ("body", "kind", "asks"),
    [
        ("The container stops with exit code 139.", "SIGSEGV", True),
        ("Process finished with exit code -1073741819 (0xC0000005)", "SIGSEGV", True),
        ("run.sh: line 3: 1234 Bus error               python a.py", "SIGBUS", True),
        ("zsh: illegal hardware instruction  ./app", "SIGILL", True),
        ("[1]    6914 abort      ./app", "SIGABRT", True),
        ("Floating point exception (core dumped)", "SIGFPE", True),
        ("Speicherzugriffsfehler (Speicherabzug geschrieben)", "SIGSEGV", True),
        ("srun: error: node2: task 3: Segmentation fault", "SIGSEGV", True),
        (
            "mpirun noticed that process rank 1 with PID 0 on node n exited on signal 11 (Segmentation fault).",
            "SIGSEGV",
            True,
        ),
        (
            "RuntimeError: DataLoader worker (pid 18) is killed by signal: Bus error. It is possible that workers are out of shared memory",
            "SIGBUS",
            True,
        ),
        ("process 0 terminated with signal SIGABRT", "SIGABRT", True),
        ("<SpawnProcess name='SpawnProcess-1' pid=7 parent=6 stopped exitcode=-SIGSEGV>", "SIGSEGV", True),
        ("malloc(): corrupted top size", "SIGABRT", True),
        (
            "terminate called after throwing an instance of 'std::bad_alloc'\n  what():  std::bad_alloc\nAborted (core dumped)",
            "std::bad_alloc",
            True,
        ),
        ("It segfaults when I close the window.", "SIGSEGV", True),
        ("$ python train.py\nKilled", "SIGKILL", False),
        ("The pod exits with code 137", "SIGKILL", False),
        ("I get `ValueError: too many values to unpack`", "ValueError", False),
        ("The app crashes when I rotate the phone.", None, False),
        ("程序一运行就崩溃", None, False),
    ],
)
def test_a_crash_without_a_trace(body, kind, asks):
    found = read(body)
    assert (found.is_crash, found.kind, found.needs_native_backtrace) == (True, kind, asks)


@pytest.mark.parametrize(
    ("title", "body"),
    [
        ("Show the traceback in colour", "A traceback is hard to read."),
        ("Add a handler for segmentation faults", "When a worker segfaults we print nothing."),
        ("[Feature] Catch KeyError: give a hint", "Today it says KeyError: 'a'."),
        ("The crash reporter's dialog is too small", ""),
        ("Wrong result of sum", "There is no crash, and it does not segfault. The number is wrong."),
        (
            "Wrong result of sum",
            "<!-- If it crashes, attach a backtrace -->\nIf the program crashed, please attach the log.\n- [ ] It crashes",
        ),
        ("Wrong result of sum", "try:\n    f()\nexcept ValueError: pass"),
        ("Build fails", "make: *** [all] Error 2\nexit code 1\nAborted!"),
        ("The job was cancelled", "exitcode: -15, Signal 15 (SIGTERM) received"),
        ("Restart workers after a crash", "If a worker segfaults, the job stops for good."),
        ("Raise ValueError when the size is negative", "It returns an empty list."),
        ("Autosave", "My editor crashed last week. It would be nice to save every minute."),
        ("Support core files", "Users often report exit code 139 and nothing else."),
        ("It hangs", "Nothing is printed."),
        ("Rename ConfigError", "The name is misleading."),
        ("ICE candidates are sent twice", ""),
    ],
)
def test_no_crash(title, body):
    assert not read(body, title).is_crash


@pytest.mark.parametrize(
    ("title", "kind"),
    [
        ("Core dump on start", None),
        ("SIGBUS in mmap", "SIGBUS"),
        ("Panic when saving", "panic"),
        ("KeyError when saving", "KeyError"),
        ("Add button crashes the app", None),
    ],
)
def test_the_title_alone(title, kind):
    found = read("", title)
    assert (found.is_crash, found.kind) == (True, kind)


@pytest.mark.parametrize("output", ["Segmentation fault (core dumped)", "```\nSegmentation fault (core dumped)\n```"])
def test_real_output_counts_under_a_title_that_reads_like_a_wish(output):
    assert read(output, "Handle empty input").kind == "SIGSEGV"


def test_a_watchdogs_timeout_is_a_hang_that_counts():
    found = read("[Rank 5] Watchdog caught collective operation timeout: WorkNCCL(SeqNum=9)")
    assert (found.is_crash, found.hang, found.needs_native_backtrace) == (True, True, False)
