import logging
import textwrap

import pytest

from bot.knowledge import report_facts
from bot.knowledge.base import load_knowledge
from bot.knowledge.matching import recognise
from bot.report import Comment
from bot.text import patterns
from tests.knowledge.support import found, gdb, matches, read, traceback

JAMMED = "title: the feeder jams\nmatch: {message: feeder ... is jammed}\n"
ERROR = "RuntimeError: feeder 7 is jammed"
OTHER = traceback("KeyError: 'tray'")


@pytest.mark.parametrize(
    ("body", "confidence"),
    [
        (traceback(ERROR), "likely"),
        (ERROR, "likely"),
        ("RuntimeError: FEEDER 7 is\n  jam\nmed", "likely"),
        (traceback("RuntimeError: feeder 7 is\njammed"), "likely"),
        (f"When I print, I get `{ERROR}`.", "likely"),
        ("feeder 7 is jammed\nSegmentation fault (core dumped)", "related"),
        (f"feeder 7 is jammed\n{OTHER}", "related"),
        (traceback("RuntimeError: printing failed because of this error:\nfeeder 7 is jammed"), "likely"),
        (
            f"{OTHER}\nDuring handling of the above exception, another exception occurred:\n\n{traceback(ERROR)}",
            "likely",
        ),
        (f"Unlike `feeder 7 is jammed`, this one stays:\n{OTHER}", None),
        (f"I had `feeder 7 is jammed` but that is fixed.\n{OTHER}", None),
        (f'```\nif "feeder 7 is jammed" in str(error):\n    retry()\n```\n{OTHER}', None),
        (OTHER, None),
    ],
)
def test_a_message_counts_as_far_as_it_is_the_crash(body, confidence):
    assert found(body, JAMMED).get("own") == confidence


@pytest.mark.parametrize(
    ("title", "body", "is_crash"),
    [
        ("Printing stops", "The log ends with:\nFATAL feeder 7 is jammed", True),
        ("feeder 7 is jammed", "What now?", True),
        ("Printing is slow", "There is no `feeder 7 is jammed` in the log.", False),
        ("[Feature request] Retry", "FATAL feeder 7 is jammed", False),
    ],
)
def test_a_known_message_makes_a_crash(title, body, is_crash):
    extraction = read(body, title)
    assert not extraction.is_crash
    facts, recognised = recognise(extraction, load_knowledge({"own.yml": JAMMED}))
    assert facts.extraction.is_crash == bool(recognised) == is_crash
    assert sum(line.startswith("It is") for line in facts.extraction.decisions) == 1


def test_a_crash_that_the_message_leads_to_casts_no_doubt():
    assert found(f"feeder 7 is jammed\n{OTHER}", JAMMED + "leads_to: KeyError") == {"own": "likely"}


@pytest.mark.parametrize(
    ("condition", "fits"),
    [
        ("frames: [draw, main_loop]", True),
        ("frames: [main_loop, draw]", False),
        ("frames: Canvas::draw", True),
        ("frames: anvas::draw", False),
        ("frames: 'ui::*::dr*'", True),
        ("innermost: blit", True),
        ("innermost: draw", False),
        ("frames: {module: 'libwidgets*', function: blit}", True),
        ("frames: {module: libother.so}", False),
        ("frames: draw, kind: SIGABRT", False),
        ("frames: draw, without: libwidgets", False),
        ("frames: draw, versions: {widgets: '*'}", False),
        ("frames: draw, os: windows", False),
    ],
)
def test_conditions_on_a_stack(condition, fits):
    body = gdb("blit", "ui::Canvas::draw", "paint", "main_loop")
    assert ("own" in found(body, f"title: t\nmatch: {{{condition}}}")) == fits


def test_only_the_reporters_own_trace_matches():
    own = "title: t\nmatch: {frames: blit}"
    assert found(OTHER, own, comments=[Comment(gdb("blit", "draw"), author="stranger")]) == {}
    assert found("It crashes.", own, comments=[Comment(gdb("blit", "draw"), author="reporter")]) == {"own": "likely"}


@pytest.mark.parametrize(
    ("versions", "confidence", "status"),
    [
        ("", "likely", "unknown"),
        ("widgets==1.4.0", "likely", "affected"),
        ("widgets==1.5.1", "likely", "past-fix"),
        ("widgets==1.5", "likely", "unknown"),
        ("widgets==0.9.0", "related", "unknown"),
    ],
)
def test_status(versions, confidence, status):
    own = JAMMED + "affected: {widgets: '>=1.0, <1.5.1'}\nfixed_in: widgets 1.5.1"
    (match,) = matches(f"{versions}\n{traceback(ERROR)}", own)
    assert (match.confidence, match.status) == (confidence, status)


def test_a_variant_replaces_only_its_own_keys():
    own = JAMMED + textwrap.dedent("""
        cause: dust
        workaround: clean it
        fixed_in: widgets 2.0
        variants: [{when: {text: labels}, cause: glue, fixed_in: null}]
    """)
    (match,) = matches(f"I print labels.\n{ERROR}", own)
    assert (match.cause, match.workaround, match.fixed_in) == ("glue", "clean it", None)


def test_a_known_cause_hides_a_symptom():
    worker = "RuntimeError: DataLoader worker (pid 7) is killed by signal: Segmentation fault."
    (symptom,) = matches(worker)
    assert (symptom.symptom, symptom.specific, symptom.cause) == (True, False, None)
    assert found(f"{gdb('blit', 'draw')}\n{worker}", "title: t\nmatch: {frames: blit}") == {"own": "likely"}


def test_a_pattern_that_never_ends_is_stopped_and_the_others_still_match(caplog, monkeypatch):
    monkeypatch.setattr(patterns, "TIMEOUT_SECONDS", 0.05)
    body = f"RuntimeError: CUDA error: device-side assert triggered\n{'a' * 80}!"
    with caplog.at_level(logging.WARNING):
        assert list(found(body, "title: t\nmatch: {text: {regex: '(a|aa|aaa)+$'}}")) == ["cuda-device-side-assert"]
    assert "ran out of time" in caplog.text


def test_many_slow_patterns_share_one_budget(caplog, monkeypatch):
    monkeypatch.setattr(patterns, "TIMEOUT_SECONDS", 0.05)
    monkeypatch.setattr(report_facts, "BUDGET_SECONDS", 0.5)
    slow = ", ".join(f"{{regex: '(a|aa|aaa)+$|b{number}c'}}" for number in range(50))
    own = f"title: t\nmatch: [&slow {{text: [{slow}]}}{', *slow' * 49}]"
    with caplog.at_level(logging.WARNING):
        assert list(found(f"RuntimeError: device-side assert triggered\n{'a' * 80}!", own)) == [
            "cuda-device-side-assert"
        ]
    assert "were not tried" in caplog.text
    assert len(caplog.records) < 100
