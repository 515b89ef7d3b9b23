from dataclasses import replace
from pathlib import Path

import pytest

from bot.extract.model import Extraction
from bot.files.text import read_report
from bot.render.comment import NOTHING_LEFT, THANKS, last_line, render_comment
from bot.render.samples import SAMPLES
from bot.report import Report
from bot.verdict import Duplicate, Resolution, SignatureMatch, Verdict
from tests.match.support import traceback
from tests.render.support import Rendered, concluded, verdict_for

CRASH = Extraction(is_crash=True, kind="SIGSEGV")
KNOWN = SignatureMatch(
    "a", "likely", "affected", "Empty archives crash", type="bug", cause="No check", fixed_in="demo 1.1"
)
SAME = Duplicate(41, "Crash", 0.9, "likely", ("same frame `inflate`",))
CLOSED = replace(SAME, state="closed", state_reason="completed")


def reply_to(verdict):
    return verdict.reply if verdict.decision.rulings else concluded(verdict).reply


def first_line(verdict):
    return Rendered(reply_to(verdict)).unfolded_lines[0]


@pytest.mark.parametrize(
    "verdict",
    [
        Verdict(1, CRASH),
        Verdict(1, CRASH, [replace(KNOWN, confidence="related")], [replace(SAME, confidence="related")]),
        Verdict(1, CRASH, duplicates=[replace(SAME, confidence="weak")]),
    ],
)
def test_silence_when_nothing_is_certain(verdict):
    assert concluded(verdict, settings="").reply is None


@pytest.mark.parametrize(
    ("changes", "expected"),
    [
        ({}, "Known crash, fixed in demo 1.1: Empty archives crash."),
        ({"status": "past-fix"}, "Looks like a known crash that was fixed in demo 1.1: Empty archives crash."),
        ({"fixed_in": None}, "Known crash: Empty archives crash."),
        ({"fixed_in": None, "type": "class"}, "Known problem: Empty archives crash."),
        ({"fixed_in": None, "type": "symptom"}, "Known symptom: Empty archives crash."),
    ],
)
def test_a_known_crash_opens_the_reply(changes, expected):
    assert first_line(Verdict(1, CRASH, [replace(KNOWN, **changes)], [SAME])) == expected


def test_an_inferred_cause_is_only_likely():
    assert "\nCause: No check." in reply_to(Verdict(1, CRASH, [KNOWN]))
    assert "\nLikely cause: No check." in reply_to(Verdict(1, CRASH, [replace(KNOWN, inferred=True)]))


@pytest.mark.parametrize(
    ("issue", "fix", "expected"),
    [
        (SAME, None, "**Same crash as** #41: same frame `inflate`."),
        (CLOSED, "upgrade", "please upgrade to 1.1 or later"),
        (CLOSED, "regression", "**Possible regression:** same crash as #41 (fixed in 1.1)"),
        (CLOSED, "ask", "Which version are you running?"),
    ],
)
def test_an_earlier_issue_is_named_with_its_fix(issue, fix, expected):
    assert expected in reply_to(
        Verdict(99, CRASH, duplicates=[replace(issue, resolution=Resolution(fix, fix and "1.1"))])
    )


def test_the_comment_does_not_change_with_another_issues_state_or_copies():
    issues = SAME, replace(SAME, others=(1, 2)), replace(CLOSED, state_reason="not_planned")
    assert len({reply_to(Verdict(99, CRASH, duplicates=[issue])) for issue in issues}) == 1


@pytest.mark.parametrize(
    ("key", "words"),
    [
        ("matches", "Same crash as"),
        ("known_crashes", "Known crash"),
        ("notes", "Version note"),
        ("requests", "native backtrace"),
    ],
)
def test_each_part_of_a_reply_can_be_switched_off(key, words):
    segv = "torch==2.4.0\ntorchaudio==2.3.0\nSegmentation fault (core dumped)"
    files = {"jam.yml": "title: A jam\nmatch: {message: widget jammed}"}
    other = traceback("KeyError: 'sku'", "add_item", "fill_cart", "checkout")
    body, earlier = {
        "matches": (other, other),
        "known_crashes": (traceback("RuntimeError: widget jammed", "turn"), ""),
    }.get(key, (segv, ""))
    options = {"earlier": [Report("It crashes", earlier, 1)], "files": files}
    assert words in reply_to(verdict_for(body, settings="say: {floor: 0.4}", **options))
    assert words not in (reply_to(verdict_for(body, settings=f"say: {{floor: 0.4, {key}: false}}", **options)) or "")


@pytest.mark.parametrize("words", ["It is the usual jam.", "See https://github.com/acme/gears/issues/7."])
def test_a_known_crash_that_the_reporter_has_named_is_not_repeated(words):
    signature = "title: A jam\nmatch: {message: widget jammed}\nnamed_by: usual jam\nsources: https://github.com/acme/gears/issues/7"
    body, files = traceback("RuntimeError: widget jammed", "turn"), {"jam.yml": signature}
    assert "A jam" in reply_to(verdict_for(body, files=files))
    assert reply_to(verdict_for(f"{words}\n\n{body}", files=files)) is None


def test_an_answered_request_is_thanked_for_in_one_line():
    answered = Verdict(99, CRASH)
    assert last_line("Please send a backtrace", ["native-backtrace"], answered) == THANKS
    assert last_line(THANKS, [], answered) == THANKS
    assert last_line("Same crash as #41", [], answered) == NOTHING_LEFT


def test_a_weak_match_is_never_shown():
    assert "#41" not in reply_to(Verdict(1, CRASH, [KNOWN], [replace(SAME, confidence="weak")]))


def test_links_to_other_repositories_leave_no_backlink():
    match = replace(
        KNOWN,
        cause="See up/stream#5 and https://github.com/up/stream/pull/6.",
        sources=("https://github.com/up/stream/issues/7",),
    )
    links = Rendered(reply_to(Verdict(1, CRASH, [match]))).links
    assert sorted(links) == [
        f"https://redirect.github.com/up/stream/{path}" for path in ("issues/5", "issues/7", "pull/6")
    ]


def test_the_request_for_a_backtrace_names_the_fix_that_it_stands_beside():
    alone = verdict_for("```\n$ ./app\nSegmentation fault (core dumped)\n```")
    assert "./app" in reply_to(alone) and "gdb" not in Rendered(reply_to(alone)).unfolded
    beside = Rendered(concluded(replace(alone, signatures=[KNOWN])).reply).unfolded
    assert "gdb" not in beside
    assert "Still crashing on demo 1.1 or later? Please send a native backtrace" in beside


def test_a_fault_in_a_third_party_library_names_it():
    body = """```
Program received signal SIGSEGV, Segmentation fault.
#0  0x00007ffff7f01234 in __memcpy_avx_unaligned () from /lib/x86_64-linux-gnu/libc.so.6
#1  0x00007ffff7e05678 in ncclCommInitRank () from /lib/x86_64-linux-gnu/libnccl.so.2
#2  0x0000555555555149 in load_picture (path=0x0) at /src/viewer/main.c:12
```"""
    line = first_line(verdict_for(body, settings="project: {name: viewer}\nsay: {floor: 0.5}"))
    assert "third-party library" in line
    assert "ncclCommInitRank" in line
    assert "libnccl.so.2, called from load_picture" in line
    own = verdict_for(body, settings="project: {name: nccl}\nsay: {floor: 0.5}")
    assert reply_to(own) is None


@pytest.mark.parametrize("verdict", SAMPLES)
def test_even_the_fullest_reply_is_short(verdict):
    assert len(Rendered(render_comment(verdict)).unfolded_lines) <= 12


def test_replies_to_real_reports_are_short():
    reports = map(read_report, sorted(Path(__file__).parents[1].glob("cases/*.md")))
    replies = [
        reply for it in reports if (reply := reply_to(verdict_for(it.body, title=it.title, settings="say: {floor: 0}")))
    ]
    assert len(replies) > 20
    assert max(len(Rendered(reply).unfolded_lines) for reply in replies) <= 12
