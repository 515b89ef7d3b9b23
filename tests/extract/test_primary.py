import pytest

from bot.extract import extract
from bot.files.text import parse_report
from bot.report import Comment
from bot.settings import ProjectSettings
from tests.extract.support import read, rules
from tests.extract.test_clean import SAMPLES


def traceback(function, last, source="run()"):
    return f'Traceback (most recent call last):\n  File "/app/a.py", line 1, in {function}\n    {source}\n{last}\n'


LAUNCHER = traceback("launch_agent", "torch.distributed.elastic.multiprocessing.errors.ChildFailedError:")


@pytest.mark.parametrize(
    "other",
    [
        LAUNCHER,
        traceback("launch_agent", "", source="raise ChildFailedError("),
        traceback("reraise", "KeyError: Caught KeyError in DataLoader worker process 0."),
        traceback("barrier", "RuntimeError: [gloo] Connection closed by peer [10.0.0.2]:4312") * 7,
    ],
)
def test_the_cause_beats_what_other_processes_say_of_it(other):
    assert read(other + SAMPLES["python"]).primary.frames[0].function == "load"


@pytest.mark.parametrize(
    ("status", "kind", "asks"), [(-11, "SIGSEGV", True), (-9, "SIGKILL", False), (1, "ChildFailedError", False)]
)
def test_a_launchers_traceback_alone_takes_the_kind_from_the_exit_code(status, kind, asks):
    found = read(f"failed (exitcode: {status}) local_rank: 0\n{LAUNCHER}")
    assert (found.kind, found.needs_native_backtrace) == (kind, asks)


def test_a_fault_beats_an_exception_that_was_logged_before_it():
    assert read(SAMPLES["python"] + "\n" + SAMPLES["faulthandler"]).kind == "SIGSEGV"


def test_the_title_chooses_among_exceptions():
    assert read(SAMPLES["python"] + "\n" + traceback("save", "OSError: full"), "OSError on save").kind == "OSError"


def test_a_backtrace_in_the_reporters_comment_answers_the_request():
    found = read(
        SAMPLES["faulthandler"], comments=[Comment("Thanks", "keeper", True), Comment(SAMPLES["gdb"], "reporter")]
    )
    assert (found.primary.format, found.primary.origin, found.needs_native_backtrace) == ("gdb", "comment 2", False)


def test_a_strangers_paste_changes_nothing():
    found = read(SAMPLES["faulthandler"], comments=[Comment("torch==1.0.0\n" + SAMPLES["gdb"], "stranger")])
    assert (found.primary.format, found.needs_native_backtrace, found.versions) == ("faulthandler", True, {})
    assert not read("How do I install it?", comments=[Comment(SAMPLES["gdb"], "stranger")]).is_crash


def test_quoting_a_trace_does_not_repeat_it():
    assert read(SAMPLES["python"], comments=[Comment(SAMPLES["python"], "reporter")]).primary.count == 1


PANIC = "thread 'main' panicked at src/lib.rs:20:10:"


def test_a_title_never_runs_on_into_the_body_nor_outranks_its_trace():
    assert read("### Summary\nIt happens hourly.", PANIC).message is None
    whole = read(f"### Summary\nthread 'io' panicked at src/io.rs:7:1:\nno pipe\n\n{PANIC}\nio failed", PANIC)
    assert [trace.message for trace in whole.traces] == ["no pipe", "io failed"]


def test_a_log_may_start_its_trace_on_the_first_line():
    found = extract(parse_report(f"{PANIC}\nthe cart is empty"), rules(), ProjectSettings())
    assert found.message == "the cart is empty"


def test_the_exceptions_by_which_a_framework_steers_are_not_the_cause():
    chain = [traceback("poll", "anyio.WouldBlock"), traceback("receive", "anyio.EndOfStream")]
    link = "\nDuring handling of the above exception, another exception occurred:\n"
    found = read(link.join([*chain, traceback("resize", "ValueError: wrong mode")]))
    assert (found.kind, found.primary.role) == ("ValueError", "fault")
    assert read(chain[1]).kind == "EndOfStream"
