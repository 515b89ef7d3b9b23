"""Where a native frame lies in its binary, in each format that says."""

import json

import pytest

from bot.extract import extract
from bot.knowledge.base import load_knowledge
from bot.report import Report
from bot.settings import ProjectSettings
from tests.support.stripped import BUILD, gdb_answer

UUID = "3F2504E0-4F89-11D3-9A0C-0305E82C3301"
MACOS = f"""Exception Type: EXC_BAD_ACCESS (SIGSEGV)
Thread 0 Crashed:
0   libcodec.dylib   0x000000010d001a2b 0x10d000000 + 6699
1   libcodec.dylib   0x000000010d001b00 0x10d000000 + 6912

Thread 1:
0   libsystem_kernel.dylib   0x00007ff80a1b2c3d __workq_kernreturn + 10

Binary Images:
       0x10d000000 -        0x10d0fffff +libcodec.dylib (0) <{UUID}> /Users/USER/*/libcodec.dylib
"""
IPS = json.dumps(
    {
        "exception": {"type": "EXC_BAD_ACCESS"},
        "faultingThread": 0,
        "threads": [{"triggered": True, "frames": [{"imageOffset": 6699, "imageIndex": 0}]}],
        "usedImages": [{"name": "libcodec.dylib", "uuid": UUID.lower()}],
    }
)


def read(text):
    return extract(Report("It crashes", f"```\n{text}\n```"), load_knowledge().frames, ProjectSettings())


@pytest.mark.parametrize(
    ("text", "build_id"),
    [
        ("/lib/libcodec.so(+0x1a2b)[0x7f65d0301a2b]\n/lib/libcodec.so(+0x1b00)[0x7f65d0301b00]", None),
        ("frame #0: <unknown function> + 0x1a2b (0x7f3b6e701a2b in /lib/libcodec.so)", None),
        (f"==7==ERROR: AddressSanitizer: SEGV on unknown address 0x0\n#0 0x7f63dc301a2b  (/lib/libcodec.so+0x1a2b) (BuildId: {BUILD})", BUILD),
        (f"signal 11 (SIGSEGV), code 1\n#00 pc 00001a2b  /data/app/lib/libcodec.so (BuildId: {BUILD})", BUILD),
        ("Stack trace of thread 7:\n#0  0x00007f63dc301a2b n/a (libcodec.so + 0x1a2b)", None),
        (MACOS, UUID.replace("-", "").lower()),
        (IPS, UUID.replace("-", "").lower()),
        (gdb_answer(0x1A2B, 0x1B00), BUILD),
    ],
    ids=["glibc", "c10", "sanitizer", "tombstone", "coredumpctl", "macos", "ips", "gdb"],
)  # fmt: skip
def test_a_stripped_frame_has_its_offset_and_build_id(text, build_id):
    frame = read(text).primary.frames[0]
    assert (frame.function, frame.offset, frame.build_id) == (None, 0x1A2B, build_id)


def test_an_offset_from_a_function_is_not_one_from_the_binary():
    frames = read("./codec(codec+0x12)[0x55d0301a2b]\n./codec(main+0x4b)[0x55d0301b00]").primary.frames
    assert [(frame.address, frame.offset) for frame in frames] == [(0x55D0301A2B, None), (0x55D0301B00, None)]


def test_the_answer_to_our_request_is_one_crash():
    found = read(gdb_answer(0x1148, 0x1195))
    [trace] = found.traces
    assert [(it.function, it.module) for it in trace.frames if not it.noise] == [
        (None, "_ops.so"),
        (None, "_ops.so"),
        ("total", "sheets"),
        ("main", "sheets"),
    ]
    assert (found.kind, found.needs_native_backtrace) == ("SIGSEGV", False)


def test_a_list_of_images_belongs_to_the_run_above_it():
    earlier = gdb_answer(0x1100, 0x1195).partition("Build ")[0]
    ids = {
        it.frames[0].address % 0x1000: it.frames[0].build_id for it in read(earlier + gdb_answer(0x1148, 0x1195)).traces
    }
    assert ids == {0x100: None, 0x148: BUILD}


def test_the_stack_with_build_ids_outranks_the_python_stack_of_the_first_report():
    answer = gdb_answer(0x1148, 0x1195)
    first = answer[answer.index("Fatal Python") : answer.index("Extension")]
    assert read(f"{first}\nThen under gdb:\n{answer}").primary.format == "gdb"
