import pytest

from tests.extract.support import read

CHECKS = [
    "/src/io.c:123: SHOP_ASSERT(n > 0) failed",
    "SHOP_ASSERT: C:\\src\\io.c:123: n > 0",
    "src/io.cpp:12: fatal error",
    "app: io.c:12: read_all: Assertion `n > 0' failed.",
    "Assertion failed: (n > 0), function read_all, file io.c, line 12.",
    'ASSERT: "n > 0" in file io.cpp, line 12',
    "Assertion failure: n > 0, at /src/io.cpp:12",
    'TRAP: failed Assert("n > 0"), File: "io.c", Line: 12, PID: 7',
    "Assertion failed: n > 0 (io.c: read_all: 12)",
    "io.c:12:read_all: assertion failed: (n > 0)",
]
STACK = "\n#0  0x00007f3c1a2b4c10 in wait4 () from /lib/libc.so.6\n#1  0x00007f3c1a2b4c20 in read_all () at io.c:123"


@pytest.mark.parametrize("after", ["", "\nAborted (core dumped)", STACK])
@pytest.mark.parametrize("line", CHECKS)
def test_a_failed_check_is_the_message(line, after):
    found = read(line + after)
    assert (found.kind, found.message, found.failed_check) == ("SIGABRT", line, True)


@pytest.mark.parametrize(
    "prefix", ["F0102 03:04:05.678901  91 ", "2024-01-02 03:04:05.678: F ", "[12:34:0102/030405.678:FATAL:"]
)
@pytest.mark.parametrize("after", ["", "\n*** Check failure stack trace: ***\n    @     0x7fb01bb7ea5f  io::Read()"])
def test_a_fatal_log_line_keeps_its_place(prefix, after):
    found = read(f"{prefix}io.cc:12] Check failed: n > 0{after}")
    assert (found.kind, found.message) == ("SIGABRT", "io.cc:12] Check failed: n > 0")


def test_last_words_count_only_beside_an_abort():
    line = "src/io.cpp:12: the buffer is too small"
    assert not read(line).is_crash
    assert read(f"{line}\nzsh: abort      ./app").message == line


@pytest.mark.parametrize(
    "text",
    [
        "src/io.c:12:10: fatal error: zlib.h: No such file or directory",
        "src/io.c:12: fatal error: zlib.h: No such file or directory",
        "SHOP_ASSERT(n > 0);",
        "I killed the process with Ctrl-C, and the kernel restarts fine.",
    ],
)
def test_what_is_no_death(text):
    assert not read(text).is_crash


def test_a_check_that_throws_is_no_abort():
    found = read("shop.ShopError: [03:04:05] src/io.cc:12: Check failed: n > 0")
    assert (found.kind, found.native_fault) == ("ShopError", False)


@pytest.mark.parametrize("fence", ["", "```"])
@pytest.mark.parametrize(
    ("line", "kind"),
    [
        ("[1]    4242 segmentation fault (core dumped)  ./app", "SIGSEGV"),
        ("zsh: trace trap  ./app", "SIGTRAP"),
        ("zsh: IOT instruction (core dumped)  ./app", "SIGABRT"),
        (" *** caught illegal operation ***", "SIGILL"),
        (" *** Break *** segmentation violation", "SIGSEGV"),
        ("[critical][backtrace] Caught Segmentation fault, suspect faulting address 0x0", "SIGSEGV"),
        ("panic(main thread): Segmentation fault at address 0x0", "SIGSEGV"),
        ("[0]PETSC ERROR: Caught signal number 11 SEGV: Segmentation Violation", "SIGSEGV"),
        ("app.service: Main process exited, code=dumped, status=6/ABRT", "SIGABRT"),
        ("traps: app[12] trap invalid opcode ip:55d0 sp:7ffc error:0", "SIGILL"),
        ("forrtl: severe (174): SIGSEGV, segmentation fault occurred", "SIGSEGV"),
        ("Fatal error: exception Not_found", "Not_found"),
        ("Kernel panic - not syncing: Attempted to kill init!", "panic"),
        ("PHP Fatal error:  Cannot redeclare shop() in /app/a.php on line 3", None),
        ("The kernel for a.ipynb appears to have died. It will restart automatically.", None),
        ("Error in attention: not enough values to unpack (expected 8, got 4)", "ValueError"),
        ("Cannot read properties of undefined (reading 'total')", "TypeError"),
    ],
)
def test_a_death_in_a_fence_or_outside(line, kind, fence):
    found = read(f"{fence}\n{line}\n{fence}")
    assert (found.is_crash, found.kind) == (True, kind)


@pytest.mark.parametrize(
    ("prose", "kind"),
    [
        ("Reading this file gives a segfault.", "SIGSEGV"),
        ("The process keeps being killed at random points.", None),
        ("On a large input the kernel restarts every time.", None),
    ],
)
def test_a_death_in_prose(prose, kind):
    found = read(prose)
    assert (found.is_crash, found.kind) == (True, kind)


@pytest.mark.parametrize(
    "banner",
    [
        "CLR: Assert failure(PID 11 [0x000b], Thread: 52 [0x34]): n > 0\n    File: D:\\src\\threads.cpp:79",
        "* Assertion at jit-info.c:918, condition `!ji->async' not met",
        "Process terminated. Assertion failed.",
        "#  guarantee(n > 0) failed: must be positive",
        "# Fatal error in ../../src/heap/heap.cc, line 777",
        "Debug Assertion Failed!",
    ],
)
def test_a_runtimes_failed_assertion_is_a_crash(banner):
    assert read(f"```\n{banner}\n```").is_crash


def test_an_exception_may_be_quoted_as_its_repr_but_a_line_of_code_is_none():
    found = read('It fails with error `ValueError("no such type (fp8)")`. Why?')
    assert (found.kind, found.message) == ("ValueError", "no such type (fp8)")
    assert not read('```\nreturn ValueError("no such type")\n```').is_crash
