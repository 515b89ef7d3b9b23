"""The cause behind a wrapper, and whose failure a crash is."""

import pytest

from bot.errors import InputError
from bot.render.as_json import verdict_json
from tests.knowledge.support import gdb, traceback
from tests.render.support import verdict_for

SITE = "/env/lib/python3.11/site-packages"
FAILED = traceback("subprocess.CalledProcessError: Command 'make' returned non-zero exit status 2.", "setup.py:build")
WARNING = "Failed to import shop._C: libcudart.so.12: cannot open shared object file\n"


def judged(body, **options):
    return verdict_for(f"```\n{body}\n```", settings="project: {name: shop}", **options)


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        (f"a.c:3:1: warning: unused\na.c:9:2: error: unknown type name 'uint128'\n{FAILED}", "unknown type name 'uint128'"),
        ("KeyError: 'rope_scaling'\n" + traceback("AsyncEngineDeadError: Background loop is stopped."), "'rope_scaling'"),
        ("ValueError: cache too small\n" + traceback("asyncio.exceptions.CancelledError"), "cache too small"),
        (WARNING + traceback("ImportError: cannot import name 'ops' from 'shop'"), "libcudart.so.12"),
        ("pool: not enough space in the arena\nSegmentation fault (core dumped)", "not enough space"),
        ("thread 'io' panicked at src/net.rs:7:1:\nsocket table is full\nthread 'main' panicked at src/run.rs:9:1:\nexecutor failed, was there a panic?: Any { .. }", "socket table is full"),
    ],
    ids=["compiler", "dead-engine", "cancelled", "loader", "last-words", "wrapper-panic"],
)  # fmt: skip
def test_the_crash_is_what_was_printed_before_the_wrapper(body, cause):
    assert cause in judged(body).extraction.message


@pytest.mark.parametrize(
    "body",
    [
        WARNING + traceback("ModuleNotFoundError: No module named 'yaml'"),
        "$ ./shop --on-error: fail\nSegmentation fault (core dumped)",
        "warning: cannot lock memory\nSegmentation fault (core dumped)",
    ],
    ids=["another-package", "command", "warning"],
)
def test_other_lines_before_an_error_are_not_its_cause(body):
    assert judged(body).extraction.cause is None


def test_a_repository_adds_a_wrapper_and_keeps_a_bundled_one():
    body = "KeyError: 'sku'\n" + traceback("JobFailed: the job did not finish")
    assert judged(body).kind == "JobFailed"
    assert judged(body, files={"messages/own.yml": "wrappers: {kinds: [JobFailed]}"}).kind == "KeyError"
    assert judged(FAILED, files={"messages/own.yml": "keep: {kinds: [CalledProcessError]}"}).traces[0].role == "fault"
    with pytest.raises(InputError, match=r"messages/own\.yml:1: wrapers: unknown key"):
        judged(body, files={"messages/own.yml": "wrapers: {}"})


def test_signatures_that_were_grouped_in_a_folder_called_messages_stay_signatures():
    files = {"messages/jam.yml": "title: A jam\nmatch: {message: widget jammed}"}
    assert [match.id for match in judged(traceback("RuntimeError: widget jammed"), files=files).known] == ["jam"]


@pytest.mark.parametrize(
    ("body", "owner", "dependency"),
    [
        (traceback("KeyError: 1", "a.py:main", f"{SITE}/shop/cart.py:add"), "project", None),
        (traceback("KeyError: 1", f"{SITE}/shop/cart.py:add", f"{SITE}/tablelib/frame.py:take"), "dependency", "tablelib"),
        (gdb("gram::advance").replace("/usr/lib/libwidgets.so", f"{SITE}/gramlib/_core.abi3.so"), "dependency", "gramlib"),
        (traceback("OSError: [Errno 28] No space left on device", f"{SITE}/shop/cart.py:save"), "environment", None),
        (traceback("KeyError: 1", f"{SITE}/shop/hooks.py:call", "/home/me/mine.py:on_sale"), "user", None),
        ("$ shop run mine.py\n" + traceback("KeyError: 1", "/home/me/mine.py:total"), "user", None),
        (traceback("KeyError: 1", "/app/views.py:total"), "unknown", None),
    ],
)  # fmt: skip
def test_the_verdict_says_whose_failure_it_is(body, owner, dependency):
    assert verdict_json(judged(body))["fault"] == {"owner": owner, "dependency": dependency, "illustrates": False}


@pytest.mark.parametrize("title", ["[Feature] Stream large carts", "Confusing error message for a large cart"])
def test_an_error_that_only_illustrates_a_request_gets_no_reply(title):
    body = traceback("torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB")
    assert verdict_json(judged(body))["reply"]
    verdict = verdict_json(judged(body, title=title))
    assert (verdict["fault"]["illustrates"], verdict["reply"]) == (True, None)
