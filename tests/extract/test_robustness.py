"""No text breaks extraction. benchmarks/extraction.py shows that the cost is linear."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.extract import extract
from bot.extract.formats import python
from bot.extract.frames import MOST_FRAMES
from bot.report import Report
from bot.settings import ProjectSettings
from tests.extract.support import read, rules
from tests.extract.test_clean import SAMPLES

LINES = [line for sample in SAMPLES.values() for line in sample.split("\n")]
PIECES = st.one_of(
    st.sampled_from(LINES),
    st.builds(
        lambda line, start, length: line[start : start + length],
        st.sampled_from(LINES),
        st.integers(0, 30),
        st.integers(0, 60),
    ),
    st.text(st.characters(), max_size=10),
    st.sampled_from(["```", "\\n", "<!--", "9" * 5000, "\ud800", "İ", "Version", "python 3.1"]),
)


@settings(max_examples=300)
@given(title=PIECES, pieces=st.lists(st.tuples(PIECES, st.sampled_from(["\n", "\n", " ", ""])), max_size=25))
def test_no_text_raises(title, pieces):
    found = read("".join(piece + end for piece, end in pieces), title, name="app")
    assert found.decisions


def test_a_parser_that_fails_costs_only_its_own_trace(monkeypatch, caplog):
    def broken(document):
        raise IndexError

    monkeypatch.setattr(python, "find", broken)
    found = extract(Report("Two traces", SAMPLES["python"] + "\n" + SAMPLES["gdb"]), rules(), ProjectSettings())
    assert [trace.format for trace in found.traces] == ["gdb"]
    assert "the python parser failed" in found.warnings[0]
    assert found.warnings == caplog.messages


def test_very_many_frames():
    frames = read("\n".join(f"#{n}  0x0000555555555160 in step_{n} ()" for n in range(5000))).primary.frames
    assert (len(frames), frames[0].function) == (MOST_FRAMES, "step_0")


@pytest.mark.parametrize("depth", [3, 300, 30_000])
def test_deeply_nested_templates(depth):
    frame = read(
        f"#0  0x0000555555555160 in ns::Box{'<ns::Box' * depth}{' >' * depth}::open (this=0x1) at box.h:7"
    ).primary.frames[0]
    assert (frame.function, frame.line) == ("ns::Box::open", 7)


def test_a_trace_after_a_huge_line():
    assert read("x " * 200_000 + "\n" + SAMPLES["python"]).kind == "KeyError"
