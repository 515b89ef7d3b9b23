from dataclasses import replace

import pytest

from bot.match.scoring import confidence
from tests.match.support import COUPON, FONT, backtrace, best_match, index_of, issue, printed, traceback

TORCHRUN = """```
Traceback (most recent call last):
  File "/env/lib/python3.11/site-packages/torch/distributed/run.py", line 803, in run
    elastic_launch(
  File "/env/lib/python3.11/site-packages/torch/distributed/launcher/api.py", line 268, in launch_agent
    raise ChildFailedError(
torch.distributed.elastic.multiprocessing.errors.ChildFailedError:
train.py FAILED
```"""
LIBRARY = """  File "/env/lib/python3.11/site-packages/tablelib/frame.py", line 40, in take_rows
    check(index)
  File "/env/lib/python3.11/site-packages/tablelib/checks.py", line 9, in check_bounds
    raise IndexError
IndexError: list index out of range"""


def test_the_same_crash_names_its_frames_and_message():
    match = best_match(COUPON, COUPON.replace("/srv/", "/home/me/").replace("line 7", "line 9"))
    assert match.confidence == "likely"
    assert match.evidence == (
        "shared frames `apply_discount.py:apply_discount`, `price_basket.py:price_basket`, `checkout.py:checkout`",
        "the same message, `KeyError: 'coupon_id'`",
    )


def test_paths_and_numbers_vary_within_one_crash():
    earlier, later = (
        traceback(f"OSError: manifest {path} is stale by {age} s", "verify_manifest", "sync")
        for path, age in (("/home/a/x/m.json", 12), ("/var/lib/y/z.json", 9071))
    )
    match = best_match(earlier, later)
    assert match.confidence == "likely"
    assert match.evidence[1] == "the same message, `manifest … is stale by … s`"


@pytest.mark.parametrize(
    ("later", "difference"),
    [
        (COUPON.replace("coupon_id", "taxRate"), "but the messages name different things"),
        (
            COUPON.replace("KeyError: 'coupon_id'", "ZeroDivisionError"),
            "but `ZeroDivisionError` here and `KeyError` there",
        ),
    ],
    ids=["message", "class"],
)
def test_the_same_frames_with_another_error_are_another_crash(later, difference):
    match = best_match(COUPON, later)
    assert match.confidence != "likely"
    assert match.evidence[-1] == difference


def test_the_same_crash_never_goes_on_with_but():
    match = best_match(FONT, FONT.replace("shape_run", "measure_run"))
    assert (match.confidence, match.evidence) == (
        "likely",
        ("shared frames `glyph_cache_evict`, `layout_paragraph`, `paint_page`",),
    )


def test_another_innermost_frame_is_another_crash():
    match = best_match(FONT, FONT.replace("glyph_cache_evict", "kerning_lookup"))
    assert match.confidence != "likely"
    assert match.evidence[-1] == "but the innermost frame is `kerning_lookup` here and `glyph_cache_evict` there"


def test_another_caller_of_a_shared_check_is_another_crash():
    earlier, later = (
        traceback("ValueError: ledger columns disagree", "check_columns", it) for it in ("merge", "pivot")
    )
    assert best_match(earlier, earlier).confidence == "likely"
    assert best_match(earlier, later).confidence != "likely"


@pytest.mark.parametrize(
    "messages",
    [
        ("set profile button", "unset profile button"),
        ("'Tensor' object has no attribute 'items'", "'NoneType' object has no attribute 'items'"),
        (
            "__init__() missing 1 required positional argument: 'n'",
            "__init__() missing 1 required positional argument: 'cfg'",
        ),
    ],
)
def test_another_name_in_one_template_is_another_crash(messages):
    earlier, later = (traceback(f"TypeError: {message}", "build_view", "show") for message in messages)
    assert best_match(earlier, later).confidence != "likely"


PANIC = "```\nthread 'main' panicked at crates/plan/src/{}:9:\ncalled `Option::unwrap()` on a `None` value\n{}```"
STACK = "stack backtrace:\n   0: rust_begin_unwind\n   1: plan::steps::order\n   2: plan::build\n"


def test_one_panic_line_is_strong_evidence_with_or_without_a_backtrace():
    titles = "Planning stops", "Cannot add a step"
    match = best_match(PANIC.format("steps.rs:88", ""), PANIC.format("steps.rs:88", STACK), titles)
    assert (match.confidence, match.evidence[0]) == ("likely", "the same panic in `steps.rs:88`")
    assert best_match(PANIC.format("steps.rs:88", ""), PANIC.format("steps.rs:301", ""), titles).confidence == "weak"


def test_two_checks_in_one_file_share_nothing_by_their_macro():
    earlier, later = (
        f"```\nPOOL_ASSERT: arena.cpp:{check}\nAborted (core dumped)\n```"
        for check in ("64: addr == NULL", "911: false")
    )
    assert (best_match(earlier, earlier).confidence, best_match(earlier, later).confidence) == ("likely", "weak")


def test_an_aborts_last_words_are_strong_evidence():
    body = "```\nloading atlas\natlas_pack: error: glyph sheet exceeds the texture budget\nAborted (core dumped)\n```"
    assert best_match(body, body, ("Dies on start", "Large fonts")).confidence == "likely"
    other = body.replace("glyph sheet exceeds the texture budget", "shader cache version mismatch")
    assert best_match(body, other).confidence == "weak"


def test_a_wrapper_matches_by_the_cause_printed_before_it():
    wrapper = traceback(
        "subprocess.CalledProcessError: Command 'ninja' returned non-zero exit status 1.", "run_ninja", "build"
    )
    one, another = (
        f"```\nkernels/rope.cu:41:7: error: {error}\n```\n{wrapper}"
        for error in ("identifier 'bfloat_pair' is undefined", "too few arguments to 'launch_grid'")
    )
    assert best_match(one, one).confidence == "likely"
    assert best_match(one, another).confidence == best_match(wrapper, wrapper).confidence == "weak"


def test_shutdown_noise_joins_nothing():
    noise = "Exception ignored in: <function bar.__del__>\n" + traceback(
        "TypeError: sprocket lock is gone", "close_bar", "__del__"
    )
    assert (
        best_match(
            f"{COUPON}\n{noise}", f"{traceback('ValueError: tax table is empty', 'load_taxes')}\n{noise}"
        ).confidence
        == "weak"
    )


def test_the_score_alone_decides_the_confidence():
    bodies = [COUPON, FONT, COUPON.replace("coupon_id", "taxRate"), FONT.replace("glyph_cache_evict", "kern"), TORCHRUN]
    index = index_of(*(issue(number, body) for number, body in enumerate(bodies, 1)))
    found = [match for body in bodies for match in index.search(printed(issue(9, body)))]
    assert {match.confidence for match in found} >= {"likely", "weak"}
    assert all(match.confidence == confidence(match.score) for match in found)


@pytest.mark.parametrize(
    "body",
    [
        "The settings dialog crashes whenever I pick a profile picture from the gallery.",
        "```\nSegmentation fault (core dumped)\n```",
        TORCHRUN,
        traceback("MemoryError", "load_batch"),
        traceback("RuntimeError: CUDA out of memory. Tried to allocate 2.00 GiB on the accelerator", "forward", "main"),
        traceback("RuntimeError: helper gradlew exited with code 1", "spawn_helper"),
        traceback("ZeroDivisionError: division by zero", "main"),
        "thread 'main' panicked at src/lib.rs:4:5:\nassertion `left == right` failed",
        backtrace("raise", "abort", "??"),
    ],
    ids=["prose", "bare", "launcher", "memory", "gpu-memory", "exit-status", "any-script", "stock-assertion", "abort"],
)
def test_equal_reports_without_hard_evidence_are_not_likely(body):
    title = "Crash in the profile picture gallery"
    assert best_match(body, body, (title, title)).confidence != "likely"


def test_two_bare_segfaults_are_not_worth_a_mention():
    body = "```\nSegmentation fault (core dumped)\n```"
    assert best_match(body, body).confidence == "weak"


def test_a_librarys_check_is_another_crash_for_each_caller():
    earlier, later = (traceback(LIBRARY, name) for name in ("export_invoices", "rank_sellers"))
    assert best_match(earlier, earlier).confidence == "likely"
    assert best_match(earlier, later).confidence != "likely"


def test_frames_that_top_many_crashes_of_this_repository_are_no_evidence():
    def crash(number):
        return issue(number, backtrace("report_bug", "raise_bug", f"pass_{chr(96 + number)}x", build=number))

    index = index_of(*map(crash, range(1, 13)))
    assert {each.confidence for each in index.search(printed(crash(13)))} == {"weak"}


def test_a_stack_without_symbols_is_known_by_its_addresses():
    stripped = backtrace(*["??"] * 10)
    match = best_match(stripped, stripped.replace("0x00007f3a", "0x00007e11"))
    assert (match.confidence, match.evidence[0]) == ("likely", "the same addresses in 10 frames")
    assert best_match(stripped, backtrace(*["??"] * 10, build=4)).confidence == "weak"


def known(report, id):
    return replace(printed(report), known={id: "A title"})


def test_one_known_crash_joins_reports_with_nothing_else_in_common():
    index = index_of()
    index.add(known(issue(1, FONT), "stale-cache"))
    index.add(known(issue(200, "It aborts."), "stale-cache"))
    (match,) = index.search(known(issue(900, COUPON), "stale-cache"))
    assert (match.number, match.others, match.confidence) == (1, (200,), "likely")
    assert match.evidence == ("both match the known crash `stale-cache`",)


def test_two_known_crashes_are_never_the_same():
    index = index_of()
    index.add(known(issue(1, FONT), "one"))
    assert index.search(known(issue(2, FONT), "another"))[0].confidence == "related"


def test_a_quotation_cannot_end_its_own_code_span():
    body = traceback("ValueError: widget `@team` rejected " + "sprocket " * 40, "fit_widget")
    message = best_match(body, body).evidence[1]
    assert message.count("`") == 2
    assert message.endswith("…`")


def test_a_secret_is_not_quoted_as_a_word_that_differs():
    earlier, later = (
        traceback(f"ValueError: broker refused password={secret}", "open_broker")
        for secret in ("hunterTwo99x", "swordFish77y")
    )
    match = best_match(earlier, later)
    assert match.confidence == "likely"
    assert not any(part in " ".join(match.evidence).lower() for part in ("hunter", "fish"))


SIZES = "NetError: src/blob.h:257: Check failed: blob.size() == shape.size() ({}) new and old shape do not match"


@pytest.mark.parametrize(
    ("earlier", "later", "same"),
    [
        (SIZES.format("4 vs. 2"), SIZES.format("4 vs. 2"), True),
        (SIZES.format("4 vs. 2"), SIZES.format("0 vs. 4096"), False),
        ("NetError: src/copy.cc:7: unknown dtype enum value", "NetError: src/copy.cc:9: unknown dtype enum value", True),
        ("NetError: src/copy.cc:7: unknown dtype enum value", "NetError: src/fuse.cu:7: unknown dtype enum value", False),
    ],
)  # fmt: skip
def test_other_values_or_another_file_part_two_reports_of_one_message(earlier, later, same):
    assert (best_match(f"```\n{earlier}\n```", f"```\n{later}\n```").confidence == "likely") == same


def test_exceptions_with_no_word_in_common_are_not_one_crash():
    earlier, later = (traceback(f"NetError: {text}", "call", "backward") for text in ("Invalid argument", "bad type"))
    assert best_match(earlier, later).confidence != "likely"


def test_an_error_that_only_points_to_the_log_matches_nothing():
    report = traceback("ConverterError: See console for info.", "run_converter", "convert")
    assert best_match(report, report).confidence == "weak"
