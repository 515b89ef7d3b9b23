"""Matching stripped stacks by their instructions."""

import json

import pytest

from bot.match.fingerprint import Fingerprint
from bot.report import Comment
from tests.match.support import best_match, index_of, issue, printed
from tests.support.stripped import gdb_answer

SUM = gdb_answer(0x1148, 0x1195)
OTHER_BUILD = "0" * 39 + "1"


def plain(*frames, base=0x7FFFF7476000):
    """What `bt` alone prints. A frame is an offset, or an offset and a name."""
    lines = [
        f"#{at}  0x{base + offset:016x} in " + (f"{name[0]} (t=0x0) at ops.c:7" if name else "?? () from /env/_ops.so")
        for at, (offset, *name) in enumerate(each if isinstance(each, tuple) else (each,) for each in frames)
    ]
    return "\n".join(["```", "Program received signal SIGSEGV, Segmentation fault.", *lines, "```"])


STRIPPED = plain(0x115D, 0x11E7, 0x126C)
NAMED = plain((0x115D, "reduce_max"), (0x11E7, "dispatch"), (0x126C, "py_run"), base=0x7F0000000000)


def test_one_instruction_of_one_build_is_one_crash_whatever_calls_it():
    later = gdb_answer(0x1148, 0x1195, base=0x7F1234560000, caller="average")
    match = index_of(issue(1, SUM, "Sum dies")).search(printed(issue(2, later, "Crash on start", day=400)))[0]
    assert match.confidence == "likely"
    assert match.evidence == ("the same instruction, `_ops+0x1148` in build `71ef623212ab`",)


@pytest.mark.parametrize(
    ("later", "difference"),
    [
        (gdb_answer(0x1130, 0x117D), "both fail in `_ops`, but by other instructions of one build"),
        (gdb_answer(0x1148, 0x1195, build=OTHER_BUILD), "both fail in `_ops`, but stripped frames of different builds cannot be compared"),
    ],
)  # fmt: skip
def test_the_library_and_the_python_frames_make_a_crash_only_similar(later, difference):
    match = best_match(SUM, later)
    assert (match.confidence, match.evidence) == ("related", ("shared frame `columns.py:total`", difference))


def test_two_faults_under_one_python_function_keep_their_own_entries():
    clear = gdb_answer(0x1130, 0x117D)
    index = index_of(issue(1, SUM), issue(2, clear), issue(3, SUM), issue(4, clear))
    same = [(it.number, it.others) for it in index.search(printed(issue(5, clear))) if it.confidence == "likely"]
    assert same == [(2, (4,))]


def test_aborts_that_share_only_their_stripped_helpers_are_not_one_crash():
    first, second = (gdb_answer(0x1010, 0x1020, 0x1030, caller, signal="SIGABRT") for caller in (0x1148, 0x1130))
    assert best_match(first, second).confidence != "likely"
    assert best_match(first, first).confidence == "likely"


def test_offsets_without_a_build_id_match_across_formats():
    glibc = "Segmentation fault\n/env/_ops.so(+0x1148)[0x7f65d0301148]\n/env/_ops.so(+0x1195)[0x7f65d0301195]"
    assert best_match(SUM, glibc).confidence == "likely"
    assert best_match(SUM, glibc.replace("+0x1148", "+0x2148")).confidence != "likely"


def test_two_bare_addresses_prove_nothing():
    assert best_match(plain(0x115D, 0x11E7), plain(0x115D, 0x11E7)).confidence == "weak"


@pytest.mark.parametrize("others", [0, 4])
def test_a_stripped_copy_matches_an_issue_that_has_gained_symbols_and_learns_its_names(others):
    more = [Comment(plain((0x2000 + at, f"other_{at}x"), (0x3000, "run"))) for at in range(others)]
    original = issue(1, STRIPPED, "Segfault in amax", comments=(Comment(NAMED), *more))
    match = index_of(original).search(printed(issue(2, STRIPPED, "Training dies")))[0]
    assert match.confidence == "likely"
    assert match.evidence[0].endswith("named there as `reduce_max`, `dispatch`, `py_run`")


def test_a_python_stack_alone_matches_an_issue_that_has_the_native_one_too():
    named = SUM.replace("?? () from /env", "sum_column () from /env")
    match = best_match(named, SUM[SUM.index("Fatal Python") : SUM.index("Extension")])
    assert match.confidence == "likely"


def test_a_fingerprint_keeps_its_locations_and_one_stored_without_them_opens():
    made = printed(issue(1, SUM))
    assert Fingerprint.from_bytes(made.to_bytes()).crashes == made.crashes
    stored = json.loads(made.to_bytes()) | {"addresses": "AAAAAA=="}
    for crash in stored["crashes"]:
        del crash["locations"]
    assert Fingerprint.from_bytes(json.dumps(stored).encode()).own_crash.frames == made.own_crash.frames
