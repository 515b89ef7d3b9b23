"""Each runtime is asked in its own way."""

import pytest

from tests.knowledge.requests.test_choose import asked

GURU = (
    "Guru Meditation Error: Core  1 panic'ed (LoadProhibited).\nBacktrace: 0x400d467a:0x3ffb1ea0 0x400d4b1c:0x3ffb1ee0"
)
OOPS = "BUG: kernel NULL pointer dereference, address: 08\nRIP: 0010:ring_fill+0xd1/0x200 [nic]"
# The report, the request, words in it, and what answers it.
ASKED = [
    (GURU, "decoded-stack", "idf.py monitor", "0x400d467a: total at /src/cart.c:3"),
    (f"Arduino IDE 2\n{GURU}", "decoded-stack", "Exception Decoder", "0x400d467a: loop() at /src/a.ino line 3"),
    ("E: mepc: 20028846\nE: >>> ZEPHYR FATAL ERROR 0: CPU exception on CPU 0", "decoded-stack", "addr2line", "E: call trace:\nE: 0: ra: 20028846 [total+0x30]"),
    ("thread 7 panic: integer overflow\n???:?:?: 0x7ff696a7e0aa in ??? (shop.exe)", "decoded-stack", "-Doptimize=Debug", "/a.zig:1:3: 0x11e5435 in total (shop)"),
    (OOPS, "kernel-call-trace", "journalctl -k", "Call Trace:\nring_init+0x2a/0x80 [nic]"),
    ("Crash dump is being written to: erl_crash.dump...done", "beam-crash-dump", "head -n 5", "Slogan: init terminating"),
]  # fmt: skip


@pytest.mark.parametrize(("body", "id", "words", "answer"), ASKED)
def test_a_runtime_has_its_own_request(body, id, words, answer):
    requests = asked(f"```\n{body}\n```")
    assert list(requests) == [id]
    assert words in requests[id] and "gdb" not in requests[id]
    assert not asked(f"```\n{body}\n{answer}\n```")


def test_an_obfuscated_dart_trace():
    frame = "abs 000000723d6346d7 virt 00000000001ed6d7 _kDartIsolateSnapshotInstructions+0x1e26d7"
    assert "flutter symbolize" in asked(f"Unhandled Exception: no\n#00 {frame}\n#01 {frame}")["decoded-stack"]


@pytest.mark.parametrize(
    ("body", "words"),
    [
        ("LOG:  server process (PID 326386) was terminated by signal 11: Segmentation fault", "coredumpctl dump"),
        ("[alert] 1#1: worker process 31 exited on signal 11 (core dumped)", "coredumpctl dump"),
        ("[ERROR] Worker (pid:31) was sent SIGSEGV!", "coredumpctl dump"),
        ("On my MacBook:\n *** caught segfault ***\nTraceback:\n 1: dyn.load(file)\n 2: library(shop)", "R -d lldb"),
        ("Program crashed with signal 11\nDumping the backtrace. Please\n[1] error(-1): no debug info", "debug_symbols=yes"),
        ("Crash reason:  SIGSEGV\nThread 0 (crashed)\n 0  shop + 0x3c460\n 1  shop + 0x3c470", "minidump_stackwalk"),
        ("$ swift run shop\nIllegal instruction (core dumped)", "SWIFT_BACKTRACE"),
    ],
)  # fmt: skip
def test_a_native_backtrace_is_not_always_got_with_run(body, words):
    text = asked(f"```\n{body}\n```")["native-backtrace"]
    assert words in text and "-ex run" not in text
